//! `check`: the faults of some packs, or what they hold.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::cli::environment::Environment;
use crate::cli::failure::{Failure, print_to_stderr};
use crate::content::{Content, ContentError, Fault, Pack, Replacement};
use crate::data::Collection;
use crate::save::PackChoice;

pub(crate) fn check(environment: &Environment, paths: &[PathBuf]) -> Result<(), Failure> {
    let choice = environment.packs.and(paths);
    let checked = match choice.given.is_empty() {
        true => Content::load(choice.for_new_game()),
        false => environment.content_to_work_on(paths),
    };
    let findings = checked
        .as_ref()
        .map(|content| Findings::of(content, &choice));
    if environment.common.json {
        writeln!(io::stdout(), "{}", json_report(findings))?;
        checked?;
        return Ok(());
    }
    let findings = findings.map_err(ContentError::clone)?;
    findings.warn();
    let mut output = io::stdout().lock();
    for replacement in &findings.replacements {
        writeln!(output, "note: {}", replacement.in_words())?;
    }
    for index in &findings.packs {
        let name = findings.content.packs()[*index].name();
        writeln!(output, "{name}: ok: {}", contents(findings.content, *index))?;
    }
    if findings.packs.is_empty() {
        writeln!(
            output,
            "No installed pack is on. To check another: forewarned check PATH"
        )?;
    }
    Ok(())
}

/// What there is to say of the packs that were given, or if none was, of the installed ones.
pub(super) struct Findings<'a> {
    content: &'a Content,
    /// Indices into the content's packs.
    pub packs: Vec<usize>,
    warnings: Vec<&'a Fault>,
    pub replacements: Vec<Replacement<'a>>,
}

impl<'a> Findings<'a> {
    pub fn of(content: &'a Content, choice: &PackChoice) -> Self {
        let is_beneath = |pack: &Pack| !choice.given.is_empty() && !choice.has_given(pack);
        // The first pack is the shipped one.
        let (beneath, packs): (Vec<usize>, _) =
            (1..content.packs().len()).partition(|it| is_beneath(&content.packs()[*it]));
        let is_of_another = |fault| beneath.iter().any(|it| content.packs()[*it].has(fault));
        let mut replacements = content.replacements();
        replacements.retain(|it| !is_beneath(it.later) || !is_beneath(it.earlier));
        Self {
            content,
            packs,
            warnings: content
                .warnings()
                .iter()
                .filter(|it| !is_of_another(it))
                .collect(),
            replacements,
        }
    }

    pub fn warn(&self) {
        for warning in &self.warnings {
            print_to_stderr(&format!("warning: {warning}"));
        }
    }
}

fn json_report(findings: Result<Findings<'_>, &ContentError>) -> Value {
    match findings {
        Ok(found) => json!({
            "ok": true,
            "errors": [],
            "warnings": found.warnings.into_iter().map(json_fault).collect::<Value>(),
            "replaced": found.replacements.iter().map(json_replacement).collect::<Value>(),
        }),
        Err(error) => json!({
            "ok": false,
            "errors": error.faults().iter().map(json_fault).collect::<Value>(),
            "warnings": [],
            "replaced": [],
        }),
    }
}

fn json_replacement(replacement: &Replacement<'_>) -> Value {
    json!({
        "collection": replacement.collection.key,
        "id": replacement.entry.id(),
        "pack": replacement.earlier.title(),
        "by": replacement.later.title(),
    })
}

pub(super) fn json_fault(fault: &Fault) -> Value {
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
pub(super) fn contents(content: &Content, pack: usize) -> String {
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
        _ => collection.short_key(),
    };
    format!("{count} {}", noun.replace('_', " "))
}
