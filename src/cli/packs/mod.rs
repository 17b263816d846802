//! The modder's commands: `packs`, `check`, `test`, `list`, `schema` and `new-pack`.

mod change;
mod check;
mod installed;
mod list;
mod new_pack;
mod test;

use std::io::{self, Write};

pub(super) use change::change;
pub(super) use check::check;
pub(super) use installed::list_installed;
pub(super) use list::list;
pub(super) use new_pack::new_pack;
pub(super) use test::test;

use super::failure::Failure;
use crate::content::{Content, Pack};
use crate::data::text;

pub(super) fn schema() -> io::Result<()> {
    writeln!(io::stdout(), "{:#}", Content::schema())
}

/// The index of the one pack that a person means. A whole file name goes before any other match.
fn find_pack(packs: &[Pack], noun: &str, typed: &str) -> Result<usize, Failure> {
    let matching = |is_meant: &dyn Fn(&Pack) -> bool| -> Vec<usize> {
        (0..packs.len())
            .filter(|it| is_meant(&packs[*it]))
            .collect()
    };
    let by_file = matching(&|pack| pack.file_name() == typed || pack.name() == typed);
    let by_name = matching(&|pack| pack.answers_to(typed));
    match (&by_file[..], &by_name[..]) {
        ([only], _) | ([], [only]) => Ok(*only),
        ([], []) => {
            let titles: Vec<String> = packs.iter().map(Pack::title).collect();
            let titles: Vec<&str> = titles.iter().map(String::as_str).collect();
            Err(Failure::Usage(text::not_one_of(noun, typed, &titles)))
        }
        _ => {
            let paths: Vec<&str> = by_name.iter().map(|it| packs[*it].name()).collect();
            let typed = text::quoted(typed);
            let paths = text::listed(&paths, "or");
            Err(Failure::Usage(format!(
                "{typed} could be {paths}; say which"
            )))
        }
    }
}
