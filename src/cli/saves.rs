//! `forewarned saves` and `forewarned history`.

use std::io::{self, Write};

use serde_json::json;

use super::failure::Failure;
use super::setting::Setting;
use super::table;
use crate::data::text::clean;
use crate::save::Listed;

pub(super) fn list(setting: &Setting) -> Result<(), Failure> {
    let root = setting.store.root()?;
    let saves = setting.store.list();
    if setting.common.json {
        let entry = |save: &Listed| {
            let mut entry = save.header().as_ref().map_or_else(
                |cause| json!({ "error": cause }),
                |header| json!(header.summary),
            );
            entry["name"] = json!(save.name.to_string());
            entry["played"] = json!(save.played);
            entry["mode"] = json!(save.header().as_ref().ok().map(|header| header.mode));
            entry
        };
        return Ok(writeln!(
            io::stdout(),
            "{}",
            saves.iter().map(entry).collect::<serde_json::Value>()
        )?);
    }
    if saves.is_empty() {
        return Ok(writeln!(
            io::stdout(),
            "There are no saved games in {}.",
            clean(&root.display().to_string())
        )?);
    }
    let row = |save: &Listed| match save.header() {
        Ok(header) => {
            let summary = header.summary.clone();
            vec![
                save.name.to_string(),
                header.mode.to_string(),
                summary.hero,
                format!("{}/{}", summary.hp, summary.max_hp),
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
    };
    let heading = ["name", "mode", "hero", "health", "last played", "progress"]
        .map(String::from)
        .to_vec();
    Ok(table::print(
        &[heading]
            .into_iter()
            .chain(saves.iter().map(row))
            .collect::<Vec<_>>(),
        &[],
    )?)
}

pub(super) fn history(setting: &Setting) -> io::Result<()> {
    let runs = setting.store.history();
    if setting.common.json {
        return writeln!(io::stdout(), "{}", json!(runs));
    }
    if runs.is_empty() {
        return writeln!(io::stdout(), "No campaign has ended yet.");
    }
    let row = |run: &crate::save::Run| {
        let reloaded = if run.reloaded {
            " A named save was loaded."
        } else {
            ""
        };
        vec![
            run.date(),
            run.record.result.to_string(),
            format!("seed {}", run.seed),
            format!("{}{reloaded}", run.record.cause),
        ]
    };
    table::print(&runs.iter().map(row).collect::<Vec<_>>(), &[])
}
