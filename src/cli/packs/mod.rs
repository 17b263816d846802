//! The modder's commands: `check`, `test`, `list`, `schema` and `new-pack`.

mod check;
mod list;
mod new_pack;
mod test;

use std::io::{self, Write};

pub(super) use check::check;
pub(super) use list::list;
pub(super) use new_pack::new_pack;
pub(super) use test::test;

use crate::content::Content;
use crate::data::Collection;

pub(super) fn schema() -> io::Result<()> {
    writeln!(io::stdout(), "{:#}", Content::schema())
}

/// `enemies` for `turn_enemies`.
fn short_key(collection: Collection) -> &'static str {
    collection.key.trim_start_matches("turn_")
}
