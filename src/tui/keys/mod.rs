//! Which key does what.

mod bindings;
mod digits;
mod names;

use std::collections::BTreeMap;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

pub(super) use self::bindings::{Action, BINDINGS};
pub(super) use self::digits::DigitKeys;
use crate::data::text;

/// These must have a key.
const ESSENTIAL: [Action; 3] = [Action::Confirm, Action::Back, Action::EndTurn];
/// Settings that are older than these actions may have taken their keys.
const GIVEN_A_SPARE_KEY: [Action; 4] =
    [Action::Items, Action::Hold, Action::Breaker, Action::Feint];

#[derive(Clone, Debug)]
pub(super) struct Keymap(Vec<(KeyCode, Action)>);

impl Default for Keymap {
    fn default() -> Self {
        let mut bound = Vec::new();
        for binding in bindings::all() {
            let codes = binding.keys.iter().filter_map(|key| names::parse(key).ok());
            bound.extend(codes.map(|code| (code, binding.action)));
        }
        Self(bound)
    }
}

impl Keymap {
    /// The defaults, with some actions' keys replaced.
    /// A key is taken from the action that had it by default.
    pub fn with(changes: &BTreeMap<String, Vec<String>>) -> Result<Self, String> {
        let mut keymap = Self::default();
        let mut chosen = Self(Vec::new());
        for (name, keys) in changes {
            let action = action_named(name)?;
            keymap.0.retain(|(_, bound)| *bound != action);
            for key in keys {
                let code = names::parse(key).map_err(|cause| format!("{name}: {cause}"))?;
                if chosen.action_of(code).is_some_and(|other| other != action) {
                    return Err(format!("{} is bound twice", names::label(code)));
                }
                chosen.0.push((code, action));
            }
        }
        keymap
            .0
            .retain(|(code, _)| chosen.action_of(*code).is_none());
        keymap.0.extend(chosen.0);
        keymap.check_essentials()?;
        for binding in BINDINGS {
            if GIVEN_A_SPARE_KEY.contains(&binding.action) && !changes.contains_key(binding.name) {
                keymap.bind_a_spare_key(binding.action);
            }
        }
        Ok(keymap)
    }

    /// The first free function key, if the action has none.
    fn bind_a_spare_key(&mut self, action: Action) {
        let spare = (1..=12)
            .map(KeyCode::F)
            .find(|it| self.action_of(*it).is_none());
        if self.first_key(action).is_none() {
            self.0.extend(spare.map(|code| (code, action)));
        }
    }

    fn check_essentials(&self) -> Result<(), String> {
        for binding in BINDINGS {
            if ESSENTIAL.contains(&binding.action) && self.first_key(binding.action).is_none() {
                return Err(format!("that leaves {} with no key", binding.name));
            }
        }
        Ok(())
    }

    pub fn action(&self, key: KeyEvent) -> Option<Action> {
        if is_chord(key) {
            return None;
        }
        let code = match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_lowercase().next()?),
            code => code,
        };
        self.action_of(code)
    }

    fn action_of(&self, code: KeyCode) -> Option<Action> {
        let (_, action) = self.0.iter().find(|(bound, _)| *bound == code)?;
        Some(*action)
    }

    fn keys(&self, action: Action) -> impl Iterator<Item = KeyCode> {
        let bound = self.0.iter().filter(move |(_, bound)| *bound == action);
        bound.map(|(code, _)| *code)
    }

    fn first_key(&self, action: Action) -> Option<KeyCode> {
        self.keys(action).next()
    }

    pub fn labels(&self, action: Action) -> Vec<String> {
        self.keys(action).map(names::label).collect()
    }

    /// The label of an action's first key; empty if it has none.
    pub fn label(&self, action: Action) -> String {
        self.first_key(action).map(names::label).unwrap_or_default()
    }

    pub fn digits(&self) -> DigitKeys {
        DigitKeys(std::array::from_fn(|index| {
            self.first_key(Action::Digit(index))
        }))
    }

    /// What to tell a player who has pressed a letter that is not bound.
    pub fn hint_for(&self, key: KeyEvent) -> Option<String> {
        let letter = key.code.as_char()?;
        if !letter.is_alphabetic() || is_chord(key) {
            return None;
        }
        let mut hint = format!("\"{letter}\" does nothing.");
        if !letter.is_ascii() {
            hint += " Try a Latin keyboard layout.";
        }
        let help = self.label(Action::Help);
        if !help.is_empty() {
            hint += &format!(" {help} lists the keys.");
        }
        Some(hint)
    }
}

fn action_named(name: &str) -> Result<Action, String> {
    if let Some(binding) = bindings::all().find(|binding| binding.name == name) {
        return Ok(binding.action);
    }
    let known: Vec<&str> = bindings::all().map(|binding| binding.name).collect();
    Err(text::not_one_of("action", name, &known))
}

/// Whether Ctrl, Alt or the like is held.
pub(super) fn is_chord(key: KeyEvent) -> bool {
    let held = key.modifiers.difference(KeyModifiers::SHIFT);
    !held.is_empty() && !is_alt_gr(key)
}

/// Windows reports AltGr as Ctrl and Alt. AltGr never gives a plain letter or digit.
fn is_alt_gr(key: KeyEvent) -> bool {
    let has_both = key
        .modifiers
        .contains(KeyModifiers::CONTROL | KeyModifiers::ALT);
    let is_symbol = |letter: char| !letter.is_ascii_alphanumeric() && letter != ' ';
    cfg!(windows) && has_both && key.code.as_char().is_some_and(is_symbol)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn an_action_that_older_settings_leave_with_no_key_gets_a_spare() {
        let with = |json| Keymap::with(&serde_json::from_str(json).unwrap()).unwrap();
        let keymap = with(r#"{"undo": ["f"], "turn_end": ["e"], "help": ["f1"]}"#);
        assert_eq!(keymap.labels(Action::Items), ["F2"]);
        assert_eq!(keymap.labels(Action::Feint), ["F3"]);
        assert_eq!(keymap.labels(Action::Hold), ["W"]);
        assert!(with(r#"{"items": []}"#).labels(Action::Items).is_empty());
    }

    #[test]
    fn every_default_key_parses_and_is_bound_once() {
        let Keymap(bound) = Keymap::default();
        let listed: usize = bindings::all().map(|binding| binding.keys.len()).sum();
        assert_eq!(bound.len(), listed);

        let mut seen = HashSet::new();
        for (code, _) in bound {
            assert!(seen.insert(code), "{code} is bound twice");
        }
    }
}
