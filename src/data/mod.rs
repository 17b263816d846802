//! Reading JSON that people wrote: a tree with positions, tolerant raw types, ids and faults.

mod catalog;
mod collection;
mod faults;
mod fields;
pub(crate) mod fnv;
pub(crate) mod keywords;
mod node;
mod parse;
mod read;
pub(crate) mod record;
mod slot;
pub(crate) mod text;
mod word;

pub(crate) use catalog::{Catalog, find_move};
pub(crate) use collection::{Collection, Owner};
pub(crate) use faults::{Faults, Finding, Severity};
pub(crate) use fields::Fields;
pub(crate) use keywords::keywords;
pub(crate) use node::{Kind, Member, Node, Place};
pub(crate) use parse::{
    MAX_FILE_BYTES, MAX_VALUES, check_size, decode, measure, parse, parse_measured,
};
pub(crate) use read::{Either, Id, Map, Read, Schemas, Thousandths, Written};
pub(crate) use record::record;
pub(crate) use slot::Slot;
pub(crate) use word::OwnedWord;
pub use word::{Named, Word};

/// Reads one value that came without a file, such as an argument on the wire.
/// The error lists the first few faults, each with its path.
pub(crate) fn read_value<Raw: Read, T>(
    value: &serde_json::Value,
    check: impl FnOnce(&Slot<Raw>, &mut Faults) -> Option<T>,
) -> Result<T, String> {
    const MOST_LISTED: usize = 10;

    let node = Node::from_value(value);
    let mut faults = Faults::default();
    let raw = Slot::read(&node, &mut faults);
    let checked = check(&raw, &mut faults);
    let with_path = |found: Finding| {
        let path = node.path_to(found.at);
        if path.is_empty() {
            found.message
        } else {
            format!("{path}: {}", found.message)
        }
    };
    let errors: Vec<String> = faults
        .into_findings()
        .into_iter()
        .filter(|found| found.severity == Severity::Error)
        .take(MOST_LISTED)
        .map(with_path)
        .collect();
    match checked {
        Some(checked) if errors.is_empty() => Ok(checked),
        _ => Err(errors.join("; ")),
    }
}

/// Reads a value that this program wrote. The error has the path of what is wrong.
pub(crate) fn from_json<T: serde::de::DeserializeOwned>(
    value: &serde_json::Value,
) -> Result<T, String> {
    serde_path_to_error::deserialize(value)
        .map_err(|error| text::clean(&error.to_string()).chars().take(400).collect())
}
