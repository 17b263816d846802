//! `packs add`, `remove`, `off` and `on`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::check::{Findings, contents};
use super::find_pack;
use crate::cli::arguments::PackChange;
use crate::cli::environment::Environment;
use crate::cli::failure::{Failure, print_to_stderr, shell_word};
use crate::content::Pack;
use crate::data::text::{clean_path, listed, quoted};
use crate::save::{PackChoice, SaveName};

/// What has been done.
struct Done {
    pack: Pack,
    path: PathBuf,
    sentence: String,
}

pub(crate) fn change(mut environment: Environment, change: &PackChange) -> Result<(), Failure> {
    environment.store.root()?;
    environment.packs.given.clear();
    let done = match change {
        PackChange::Add { path } => add(&mut environment, path)?,
        PackChange::Remove { name } => remove(&environment, name)?,
        PackChange::Off { name } => switch(&mut environment, name, false)?,
        PackChange::On { name } => switch(&mut environment, name, true)?,
    };
    let report = match environment.common.json {
        true => json!({ "ok": true, "name": done.pack.title(), "path": clean_path(&done.path) })
            .to_string(),
        false => done.sentence,
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn add(environment: &mut Environment, source: &Path) -> Result<Done, Failure> {
    let earlier = earlier_copies(environment, &Pack::read(source))?;
    environment
        .packs
        .installed
        .retain(|path| !earlier.contains(path));
    let choice = environment.packs.and(&[source.into()]);
    let content = environment.content_to_work_on(&choice.given)?;
    let findings = Findings::of(&content, &choice);
    findings.warn();
    if let Some(clashes) = content.clashes() {
        print_to_stderr(&format!("warning: {clashes}"));
    }

    // What is copied is what has been checked.
    let index = content.packs().len() - 1;
    let pack = content.packs()[index].clone();
    let replaced: Vec<&Path> = earlier.iter().map(PathBuf::as_path).collect();
    let is_there = |path: &&Path| Pack::read(path).fingerprint() == pack.fingerprint();
    let (path, outcome) = match replaced.iter().copied().find(is_there) {
        Some(path) => (path.into(), "is installed already"),
        None if replaced.is_empty() => (environment.store.install(&pack, &[])?, "is installed"),
        None => (
            environment.store.install(&pack, &replaced)?,
            "takes the place of its earlier copy",
        ),
    };
    set_switch(environment, &path, true)?;
    let name = quoted(&pack.title());
    let sentence = format!(
        "{name} {outcome}, at {}: {}.",
        clean_path(&path),
        contents(&content, index)
    );
    Ok(Done {
        pack,
        path,
        sentence,
    })
}

/// The installed packs that are this one. Only a pack that has a name can have versions.
fn earlier_copies(environment: &Environment, pack: &Pack) -> Result<Vec<PathBuf>, Failure> {
    let mut copies = Vec::new();
    for path in &environment.packs.installed {
        let installed = Pack::read(path);
        if installed.is_same_pack(pack) || installed.fingerprint() == pack.fingerprint() {
            copies.push(path.clone());
        } else if pack.manifest().is_none() && PackChoice::name_of(path) == pack.file_name() {
            let file = shell_word(&pack.file_name());
            return Err(Failure::Other(format!(
                "another {file} is installed, and this one has no \"pack\" to tell them apart; \
                 rename it, or first run `forewarned packs remove {file}`"
            )));
        }
    }
    Ok(copies)
}

fn remove(environment: &Environment, name: &str) -> Result<Done, Failure> {
    let (pack, path) = find_installed(environment, name)?;
    let saves = environment.store.saves_with(&pack);
    environment.store.uninstall(&path)?;
    if !saves.is_empty() {
        let names: Vec<String> = saves.iter().map(SaveName::to_string).collect();
        print_to_stderr(&format!(
            "warning: these saves use it, and may not load until it is added again: {}",
            listed(&names, "and")
        ));
    }
    warn_of_dependants(environment, &pack);
    let sentence = format!(
        "{} is removed from {}.",
        quoted(&pack.title()),
        clean_path(&path)
    );
    Ok(Done {
        pack,
        path,
        sentence,
    })
}

fn switch(environment: &mut Environment, name: &str, is_on: bool) -> Result<Done, Failure> {
    let (pack, path) = find_installed(environment, name)?;
    set_switch(environment, &path, is_on)?;
    if !is_on {
        warn_of_dependants(environment, &pack);
    }
    let state = if is_on { "on" } else { "off" };
    let sentence = format!("{} is {state} for new games.", quoted(&pack.title()));
    Ok(Done {
        pack,
        path,
        sentence,
    })
}

fn set_switch(environment: &mut Environment, path: &Path, is_on: bool) -> Result<(), Failure> {
    let switched = environment
        .config
        .switch_pack(PackChoice::name_of(path), is_on);
    switched.map_err(|cause| Failure::Other(format!("the setting can't be kept: {cause}")))
}

fn warn_of_dependants(environment: &Environment, required: &Pack) {
    for pack in environment.packs.for_new_game() {
        if pack.requires(required) {
            let name = quoted(&pack.title());
            print_to_stderr(&format!("warning: {name} requires it; switch that off too"));
        }
    }
}

/// The name is only ever compared, so it can't lead out of the folder.
fn find_installed(environment: &Environment, name: &str) -> Result<(Pack, PathBuf), Failure> {
    let paths = &environment.packs.installed;
    let mut packs: Vec<Pack> = paths.iter().map(Pack::read).collect();
    // A link's own name is not that of what it leads to.
    let index = match paths
        .iter()
        .position(|path| PackChoice::name_of(path) == name)
    {
        Some(index) => index,
        None => find_pack(&packs, "installed pack", name)?,
    };
    Ok((packs.swap_remove(index), paths[index].clone()))
}
