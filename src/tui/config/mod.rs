//! Reading and writing `config.json`, which has the player's settings and keys.

mod settings;

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstRootNode};
use serde_json::{Value, json};

pub(super) use self::settings::{DuelSpeed, Settings, Speed, ThemeName};
use super::keys::Keymap;
use crate::data::{decode, from_json, parse, text};
use crate::save;

#[derive(Clone, Debug, Default)]
pub(crate) struct Config {
    pub(super) settings: Settings,
    pub(super) keymap: Keymap,
    /// Where a change is written; `None` if there is no folder for it.
    pub(super) path: Option<PathBuf>,
    /// What is read while there is no file at `path`.
    fallback: Option<PathBuf>,
    /// The settings as they were last read or written.
    on_disk: Settings,
    /// Why the file is not in use. It is then never written over.
    pub warning: Option<String>,
}

impl Config {
    /// Reads `path`, or `fallback` if there is no such file. Changes are written to `path`.
    pub fn load(path: PathBuf, fallback: Option<&Path>) -> Self {
        let mut config = Self {
            path: Some(path.clone()),
            fallback: fallback.map(Path::to_owned),
            ..Self::default()
        };
        let source = config.source(&path);
        match read_text(source).and_then(|text| parse_config(&text)) {
            Ok((settings, keymap)) => {
                config.on_disk = settings.clone();
                config.settings = settings;
                config.keymap = keymap;
            }
            Err(cause) => {
                let warning = format!(
                    "config.json is broken, so the defaults are in use: {cause} ({})",
                    source.display()
                );
                config.warning = Some(text::clean(&warning));
            }
        }
        config
    }

    pub fn packs_off(&self) -> &BTreeSet<String> {
        &self.settings.packs_off
    }

    /// `name` is the installed pack's file name. Only a change is written.
    pub fn switch_pack(&mut self, name: String, is_on: bool) -> Result<(), String> {
        let off = &mut self.settings.packs_off;
        let has_changed = if is_on {
            off.remove(&name)
        } else {
            off.insert(name)
        };
        if has_changed { self.write() } else { Ok(()) }
    }

    /// The file to read.
    fn source<'a>(&'a self, path: &'a Path) -> &'a Path {
        match &self.fallback {
            Some(fallback) if !path.exists() => fallback,
            _ => path,
        }
    }

    /// Edits the changed settings into the file, so that the player's comments and edits stay.
    pub(super) fn write(&mut self) -> Result<(), String> {
        const BROKEN: &str = "config.json is broken and is left as it is";
        let Some(path) = &self.path else {
            return Err("there is no home folder to keep it in".into());
        };
        let text = read_text(self.source(path))?;
        if self.warning.is_some() || parse_config(&text).is_err() {
            return Err(BROKEN.into());
        }
        let file = CstRootNode::parse(&text, &ParseOptions::default()).map_err(|_| BROKEN)?;
        self.apply_changes(&file);
        save::write_whole(path, file.to_string().as_bytes(), false)
            .map_err(|error| error.to_string())?;
        self.on_disk = self.settings.clone();
        Ok(())
    }

    fn apply_changes(&self, file: &CstRootNode) {
        let object = file.object_value_or_set();
        let old = json!(self.on_disk);
        let new = json!(self.settings);
        for (key, value) in new.as_object().into_iter().flatten() {
            if old[key] == *value {
                continue;
            }
            if let Some(member) = object.get(key) {
                member.set_value(to_cst(value));
            } else {
                object.append(key, to_cst(value));
            }
        }
    }
}

/// The same value, in the form that the comment-preserving editor takes.
fn to_cst(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => CstInputValue::Bool(*flag),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(to_cst).collect()),
        Value::Object(members) => CstInputValue::Object(
            members
                .iter()
                .map(|(key, value)| (key.clone(), to_cst(value)))
                .collect(),
        ),
    }
}

/// A missing file reads as one with no settings.
fn read_text(path: &Path) -> Result<String, String> {
    match save::read_whole(path) {
        Ok(bytes) => decode(&bytes).map_err(|_| "it is not UTF-8 text".into()),
        Err(error) => match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Ok("{}\n".into()),
            _ => Err(error.to_string()),
        },
    }
}

fn parse_config(text: &str) -> Result<(Settings, Keymap), String> {
    let tree = parse(text, 0).map_err(|fault| {
        let line = line_number(text, fault.at.offset);
        format!("line {line}: {}", fault.message)
    })?;
    let settings: Settings = from_json(&tree.to_value())?;
    let keymap = Keymap::with(&settings.keys).map_err(|cause| format!("keys: {cause}"))?;
    Ok((settings, keymap))
}

fn line_number(text: &str, offset: u32) -> usize {
    let before = text.get(..offset as usize).unwrap_or_default();
    before.matches('\n').count() + 1
}
