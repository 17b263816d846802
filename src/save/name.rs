//! A save's name: text that can only ever be a file in the saves folder.

use std::fmt;
use std::path::Path;

use crate::data::text;
use crate::modes::ModeName;

const AUTO: &str = "auto-";
const MOST_BYTES: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SaveName(String);

impl SaveName {
    /// A name that a player typed, to save under.
    pub fn typed(name: &str) -> Result<Self, String> {
        let name = name.trim();
        let name = name.strip_suffix(".json").unwrap_or(name);
        if name.is_empty() {
            Err("a save needs a name".into())
        } else if name.len() > MOST_BYTES {
            Err("that name is too long".into())
        } else if name.chars().any(is_forbidden) {
            Err(r#"a name can't hold any of /\:*?"<>|"#.into())
        } else if name.starts_with(['.', '-']) || name.ends_with('.') {
            Err("a name can't begin with a dot or a dash, or end with a dot".into())
        } else if name.to_ascii_lowercase().starts_with(AUTO) {
            Err(format!(
                "names that begin with {AUTO} are kept for autosaves"
            ))
        } else if is_windows_device(name) {
            Err("Windows keeps that name for a device".into())
        } else {
            Ok(Self(name.into()))
        }
    }

    pub(super) fn auto(mode: ModeName, number: u64) -> Self {
        Self(format!("{AUTO}{mode}-{number}"))
    }

    /// The name of a file in the saves folder, if it is a save.
    pub(super) fn of_file(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_suffix(".json")?;
        if name.is_empty() || name.starts_with('.') {
            return None;
        }
        Some(Self(name.into()))
    }

    /// An autosave's number.
    pub(super) fn number(&self) -> Option<u64> {
        self.0.strip_prefix(AUTO)?.rsplit('-').next()?.parse().ok()
    }

    pub fn is_auto(&self) -> bool {
        self.number().is_some()
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

fn is_forbidden(letter: char) -> bool {
    text::steers(letter) || r#"/\:*?"<>|"#.contains(letter)
}

/// Such as `NUL` or `com1`, with any extension.
fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default();
    let stem = stem.to_ascii_uppercase();
    match stem.strip_suffix(|last: char| last.is_ascii_digit()) {
        Some(port) => ["COM", "LPT"].contains(&port),
        None => ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str()),
    }
}

impl fmt::Display for SaveName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&text::clean(&self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_name_can_not_leave_the_folder_or_pass_for_an_autosave() {
        for bad in [
            "",
            " ",
            "..",
            "../x",
            "a/b",
            "a\\b",
            "/etc",
            "C:x",
            ".hidden",
            "Auto-1",
            "nul",
            "COM1.a",
            "a\u{1b}b",
            &"x".repeat(200),
        ] {
            assert!(SaveName::typed(bad).is_err(), "{bad:?}");
        }
        assert_eq!(
            SaveName::typed(" before the boss 鬼.json ")
                .unwrap()
                .as_str(),
            "before the boss 鬼"
        );
    }
}
