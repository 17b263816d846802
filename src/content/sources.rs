//! The files of some packs, parsed, and the way from a place in one to its line and column.

use super::manifest::load_order;
use super::pack::File;
use super::position::Position;
use super::{Fault, Pack};
use crate::data::{Faults, Finding, MAX_VALUES, Node, Owner, Place, measure, parse_measured};

/// In all the packs of one game together.
const MOST_VALUES: usize = 2 * MAX_VALUES;

/// Every file of every pack. A [`Place`] names its file by its index here.
pub(super) struct Sources<'a>(Vec<Source<'a>>);

pub(super) struct Source<'a> {
    /// Its pack's index among those given.
    pub pack: usize,
    pub author: Owner,
    file: &'a File,
    /// `None` if it could not be parsed.
    pub root: Option<Node>,
}

impl<'a> Sources<'a> {
    /// The packs come in load order, each with its index among those given.
    pub fn parse(packs: impl IntoIterator<Item = (usize, &'a Pack)>, faults: &mut Faults) -> Self {
        let mut sources = Vec::new();
        let mut values = 0;
        for (index, pack) in packs {
            for file in &pack.files {
                let number = sources.len() as u32;
                let root = match pack.author {
                    Owner::Shipped => parse_measured(&file.text, number),
                    Owner::User => parse_within_limit(&file.text, number, &mut values),
                };
                if let Err(found) = &root {
                    faults.error(found.at, &found.message);
                }
                sources.push(Source {
                    pack: index,
                    author: pack.author,
                    file,
                    root: root.ok(),
                });
            }
        }
        Self(sources)
    }

    pub fn of_all(packs: &'a [Pack], faults: &mut Faults) -> Self {
        let order = load_order(packs).into_iter();
        Self::parse(order.map(|index| (index, &packs[index])), faults)
    }

    /// The files of each pack that has any.
    pub fn by_pack(&self) -> impl Iterator<Item = &[Source<'a>]> {
        self.0.chunk_by(|one, next| one.pack == next.pack)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Source<'a>> {
        self.0.iter()
    }

    pub fn all_parsed(&self) -> bool {
        self.iter().all(|source| source.root.is_some())
    }

    pub fn file_name(&self, at: Place) -> &str {
        &self.0[at.file as usize].file.name
    }

    /// Turns findings into faults. They must be in reading order, so that each file is gone
    /// through once.
    pub fn locate(&self, findings: impl Iterator<Item = Finding>) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut reached = Place::default();
        let mut position = Position::START;
        for found in findings {
            let source = &self.0[found.at.file as usize];
            if found.at.file != reached.file {
                reached.offset = 0;
                position = Position::START;
            }
            let passed = reached.offset as usize..found.at.offset as usize;
            position = position.after(source.file.text.get(passed).unwrap_or_default());
            reached = found.at;
            let path = source.root.as_ref().map(|root| root.path_to(found.at));
            faults.push(Fault {
                file: source.file.name.clone(),
                position: Some(position.into()),
                path: path.unwrap_or_default(),
                message: found.message,
            });
        }
        faults
    }
}

/// `values` counts those of all the files so far.
fn parse_within_limit(text: &str, file: u32, values: &mut usize) -> Result<Node, Finding> {
    *values += measure(text, file)?;
    if *values > MOST_VALUES {
        let message = "with this file the packs hold more than 4,000,000 values in all";
        return Err(Finding::error(Place { file, offset: 0 }, message.into()));
    }
    parse_measured(text, file)
}
