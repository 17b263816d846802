//! `forewarned compendium`.

use std::io::{self, BufWriter, Write};

use serde_json::json;

use super::environment::Environment;
use super::failure::Failure;
use crate::data::text::{nearest, quoted};
use crate::modes::compendium::{Entry, Search, compendium};

pub(super) fn print(environment: &Environment, words: &[String]) -> Result<(), Failure> {
    let content = environment.content()?;
    let entries = compendium(&content, environment.progress().figures());
    let typed = words.join(" ");
    let found = Search::new(&typed).among(&entries).into_iter();
    let found: Vec<&Entry> = found.map(|index| &entries[index]).collect();
    let mut output = BufWriter::new(io::stdout().lock());
    if environment.common.json {
        writeln!(output, "{}", json!(found))?;
    } else if found.is_empty() {
        write!(output, "Nothing in the compendium has {}.", quoted(&typed))?;
        if let Some(name) = nearest(&typed, entries.iter().map(|it| it.name.as_str())) {
            write!(output, " Did you mean {}?", quoted(name))?;
        }
        writeln!(output)?;
    } else {
        let paragraphs: Vec<String> = found.into_iter().map(paragraph).collect();
        writeln!(output, "{}", paragraphs.join("\n\n"))?;
    }
    Ok(output.flush()?)
}

fn paragraph(entry: &Entry) -> String {
    let section = entry.section.name();
    let mut lines = vec![format!("{} ({section}: {})", entry.name, entry.facts)];
    if !entry.text.is_empty() {
        lines.push(entry.text.clone());
    }
    let notes = entry.notes.iter();
    lines.extend(notes.map(|(term, meaning)| format!("{term}: {meaning}")));
    lines.extend(
        entry
            .figures_in_words()
            .map(|it| format!("In your runs: {it}.")),
    );
    lines.join("\n  ")
}
