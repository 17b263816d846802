//! `check`: the faults of some packs, or what they hold.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::short_key;
use crate::cli::environment::Environment;
use crate::cli::failure::{Failure, print_to_stderr};
use crate::content::{Content, ContentError, Fault};
use crate::data::Collection;
use crate::save::PackChoice;

pub(crate) fn check(environment: &Environment, paths: &[PathBuf]) -> Result<(), Failure> {
    let choice = PackChoice {
        given: [&environment.packs.given, paths].concat(),
        ..PackChoice::default()
    };
    let checked = Content::load(choice.for_new_game());
    let mut output = io::stdout().lock();
    if environment.common.json {
        writeln!(output, "{}", json_report(&checked))?;
        checked?;
        return Ok(());
    }
    let content = checked?;
    for warning in content.warnings() {
        print_to_stderr(&format!("warning: {warning}"));
    }
    // The first pack is the shipped one.
    for (index, pack) in content.packs().iter().enumerate().skip(1) {
        writeln!(output, "{}: ok: {}", pack.name(), contents(&content, index))?;
    }
    Ok(())
}

fn json_report(checked: &Result<Content, ContentError>) -> Value {
    let list = |faults: &[Fault]| faults.iter().map(json_fault).collect::<Value>();
    match checked {
        Ok(content) => json!({ "ok": true, "errors": [], "warnings": list(content.warnings()) }),
        Err(error) => json!({ "ok": false, "errors": list(error.faults()), "warnings": [] }),
    }
}

fn json_fault(fault: &Fault) -> Value {
    let (line, column) = fault.position.unzip();
    json!({
        "file": fault.file,
        "line": line,
        "column": column,
        "path": fault.path,
        "message": fault.message,
    })
}

/// `2 enemies, 1 card (1 replacing earlier content)`.
fn contents(content: &Content, pack: usize) -> String {
    let mut parts = Vec::new();
    for collection in content.collections() {
        let held = content.holdings(pack, collection);
        if held.entries == 0 {
            continue;
        }
        let mut part = counted(held.entries, collection);
        if held.replacing > 0 {
            part += &format!(" ({} replacing earlier content)", held.replacing);
        }
        parts.push(part);
    }
    if parts.is_empty() {
        return "no entries".into();
    }
    parts.join(", ")
}

fn counted(count: usize, collection: Collection) -> String {
    let noun = match count {
        1 => collection.noun,
        _ => short_key(collection),
    };
    format!("{count} {}", noun.replace('_', " "))
}
