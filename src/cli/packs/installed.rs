//! `packs`: what is installed, in the order in which it is loaded.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use super::check::json_fault;
use crate::cli::environment::Environment;
use crate::cli::failure::{Failure, way_out};
use crate::cli::table;
use crate::content::{Pack, load_order};
use crate::data::keywords;
use crate::data::text::clean_path;
use crate::save::{Broken, PackChoice};

keywords! {
    enum State as "state" {
        On = "on",
        Off = "off",
        Broken = "broken",
        /// A later one gives itself the same name.
        Superseded = "superseded",
    }
}

#[derive(Serialize)]
struct Installed {
    name: String,
    version: Option<String>,
    text: Option<String>,
    requires: Vec<String>,
    file: String,
    state: State,
    errors: Vec<Value>,
}

pub(crate) fn list_installed(environment: &Environment) -> Result<(), Failure> {
    let folder = environment.store.packs_folder()?;
    let choice = PackChoice {
        given: Vec::new(),
        ..environment.packs.clone()
    };
    let (_, broken) = choice.load_what_is_sound();
    let installed = survey(&choice, &broken);
    let passed_over = environment.store.passed_over_in_packs();
    let passed_over: Vec<String> = passed_over
        .iter()
        .map(|it| PackChoice::name_of(it))
        .collect();
    let mut output = io::stdout();
    if environment.common.json {
        let report = json!({ "folder": clean_path(&folder), "packs": installed, "passed_over": passed_over });
        return Ok(writeln!(output, "{report}")?);
    }

    if installed.is_empty() {
        writeln!(output, "No pack is installed in {}.", clean_path(&folder))?;
        writeln!(output, "To install one: forewarned packs add PATH")?;
    } else {
        let mut rows = vec![table::row(&["name", "version", "state", "file", "about"])];
        rows.extend(installed.into_iter().map(row));
        table::print(&rows, &[])?;
    }
    for broken in &broken {
        writeln!(output, "{}", way_out(broken))?;
        for fault in broken.faults.iter().take(1) {
            writeln!(output, "  {fault}")?;
        }
    }
    for name in passed_over {
        let reason = "a pack is a .json file, a .zip, or a folder with something in it";
        writeln!(output, "{name} is passed over: {reason}.")?;
    }
    Ok(())
}

fn survey(choice: &PackChoice, broken: &[Broken]) -> Vec<Installed> {
    let paths = &choice.installed;
    let packs: Vec<Pack> = paths.iter().map(Pack::read).collect();
    let mut installed = Vec::new();
    for index in load_order(&packs) {
        let pack = &packs[index];
        let faults = broken
            .iter()
            .find(|it| it.path == paths[index])
            .map(|it| &it.faults);
        let supersedes =
            |later: usize| !choice.is_off(&paths[later]) && pack.is_same_pack(&packs[later]);
        let state = match faults {
            Some(_) => State::Broken,
            None if choice.is_off(&paths[index]) => State::Off,
            None if (index + 1..packs.len()).any(supersedes) => State::Superseded,
            None => State::On,
        };
        let manifest = pack.manifest();
        installed.push(Installed {
            name: pack.title(),
            version: manifest.and_then(|it| it.version.clone()),
            text: manifest.and_then(|it| it.text.clone()),
            requires: manifest.map_or_else(Vec::new, |it| it.requires.clone()),
            file: PackChoice::name_of(&paths[index]),
            state,
            errors: faults.into_iter().flatten().map(json_fault).collect(),
        });
    }
    installed
}

fn row(pack: Installed) -> Vec<String> {
    vec![
        pack.name,
        pack.version.unwrap_or_default(),
        pack.state.to_string(),
        pack.file,
        pack.text.unwrap_or_default(),
    ]
}
