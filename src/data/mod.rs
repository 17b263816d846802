//! Reading JSON that people wrote: a tree with positions, tolerant raw types, ids and faults.

mod catalog;
mod faults;
mod node;
mod parse;
mod read;
mod record;
pub(crate) mod text;
mod word;

pub(crate) use catalog::{Catalog, Collection, find_move};
pub(crate) use faults::{Faults, Finding, Severity};
pub(crate) use node::{Kind, Member, Node, Place};
pub(crate) use parse::{
    MAX_FILE_BYTES, MAX_VALUES, check_size, decode, measure, parse, parse_measured,
};
pub(crate) use read::{Either, Id, Map, Read, Schemas, Slot, Thousandths};
pub(crate) use record::{Fields, keywords, record};
pub use word::{Named, Word};

/// Reads one value that came without a file, such as an argument on the wire.
/// The error words every fault with its path.
pub(crate) fn read_value<Raw: Read, T>(
    value: &serde_json::Value,
    check: impl FnOnce(&Slot<Raw>, &mut Faults) -> Option<T>,
) -> Result<T, String> {
    let node = Node::from_value(value);
    let mut faults = Faults::default();
    let raw = Slot::read(&node, &mut faults);
    let checked = check(&raw, &mut faults);
    let errors = faults
        .into_findings()
        .into_iter()
        .filter(|found| found.severity == Severity::Error);
    let lines: Vec<String> = errors
        .take(10)
        .map(|found| match node.path_to(found.at) {
            path if path.is_empty() => found.message,
            path => format!("{path}: {}", found.message),
        })
        .collect();
    match checked {
        Some(checked) if lines.is_empty() => Ok(checked),
        _ => Err(lines.join("; ")),
    }
}

/// Reads a value that this program wrote. The error has the path of what is wrong.
pub(crate) fn from_json<T: serde::de::DeserializeOwned>(
    value: &serde_json::Value,
) -> Result<T, String> {
    serde_path_to_error::deserialize(value)
        .map_err(|error| text::clean(&error.to_string()).chars().take(400).collect())
}
