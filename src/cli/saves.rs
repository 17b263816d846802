//! `forewarned saves`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::environment::Environment;
use super::failure::Failure;
use super::table;
use crate::data::text::clean_path;
use crate::save::Listed;

pub(super) fn list(environment: &Environment) -> Result<(), Failure> {
    let root = environment.store.root()?;
    let saves = environment.store.list();
    if environment.common.json {
        let entries: Value = saves.iter().map(save_as_json).collect();
        writeln!(io::stdout(), "{entries}")?;
    } else if saves.is_empty() {
        let root = clean_path(root);
        writeln!(io::stdout(), "There are no saved games in {root}.")?;
    } else {
        let heading = ["name", "mode", "hero", "health", "last played", "progress"];
        let mut rows = vec![table::row(&heading)];
        rows.extend(saves.iter().map(save_row));
        table::print(&rows, &[])?;
    }
    Ok(())
}

fn save_as_json(save: &Listed) -> Value {
    let (mut entry, mode) = match save.header() {
        Ok(header) => (json!(header.summary), Some(header.mode)),
        Err(cause) => (json!({ "error": cause }), None),
    };
    entry["name"] = json!(save.name.to_string());
    entry["played"] = json!(save.played);
    entry["mode"] = json!(mode);
    entry
}

fn save_row(save: &Listed) -> Vec<String> {
    match save.header() {
        Ok(header) => {
            let summary = header.summary.clone();
            let health = summary.health().unwrap_or_default();
            vec![
                save.name.to_string(),
                header.mode.to_string(),
                summary.hero,
                health,
                save.age(),
                summary.progress,
            ]
        }
        Err(cause) => vec![
            save.name.to_string(),
            "?".into(),
            "?".into(),
            "?".into(),
            save.age(),
            format!("can't be read: {cause}"),
        ],
    }
}
