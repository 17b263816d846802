//! `lessons.json`: the names of the lessons that the player has been shown.
//!
//! Losing it costs only a lesson seen twice, so no failure is reported.

use std::collections::BTreeSet;

use serde_json::json;

use super::{Store, disk};
use crate::data::decode;

const FILE: &str = "lessons.json";

impl Store {
    pub fn lessons_shown(&self) -> BTreeSet<String> {
        let read = || {
            let bytes = disk::read(&self.folder(FILE).ok()?).ok()?;
            serde_json::from_str(&decode(&bytes).ok()?).ok()
        };
        read().unwrap_or_default()
    }

    pub fn keep_lessons_shown(&self, names: &BTreeSet<String>) {
        if self.autosaves
            && let Ok(path) = self.folder(FILE)
        {
            let keep_old = false;
            disk::write(&path, format!("{}\n", json!(names)).as_bytes(), keep_old).ok();
        }
    }
}
