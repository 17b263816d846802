//! What keys are called, in `config.json` and on screen.

use crossterm::event::KeyCode;

use crate::data::text;

/// Each key's name in `config.json`, its code, and its label on screen.
const NAMED_KEYS: [(&str, KeyCode, &str); 16] = [
    ("left", KeyCode::Left, "←"),
    ("right", KeyCode::Right, "→"),
    ("up", KeyCode::Up, "↑"),
    ("down", KeyCode::Down, "↓"),
    ("tab", KeyCode::Tab, "Tab"),
    ("backtab", KeyCode::BackTab, "Shift-Tab"),
    ("enter", KeyCode::Enter, "Enter"),
    ("space", KeyCode::Char(' '), "Space"),
    ("esc", KeyCode::Esc, "Esc"),
    ("pageup", KeyCode::PageUp, "PgUp"),
    ("pagedown", KeyCode::PageDown, "PgDn"),
    ("home", KeyCode::Home, "Home"),
    ("end", KeyCode::End, "End"),
    ("insert", KeyCode::Insert, "Ins"),
    ("delete", KeyCode::Delete, "Del"),
    ("backspace", KeyCode::Backspace, "Backspace"),
];

pub(super) fn parse(name: &str) -> Result<KeyCode, String> {
    let lower = name.trim().to_lowercase();
    if let Ok(letter) = lower.parse::<char>()
        && !text::steers(letter)
    {
        return Ok(KeyCode::Char(letter));
    }
    if let Some(number) = lower.strip_prefix('f')
        && let Ok(number @ 1..=12) = number.parse()
    {
        return Ok(KeyCode::F(number));
    }
    match NAMED_KEYS.iter().find(|(known, ..)| *known == lower) {
        Some((_, code, _)) => Ok(*code),
        None => {
            let names = NAMED_KEYS.iter().map(|(known, ..)| *known);
            Err(text::unknown("key", name, names))
        }
    }
}

pub(super) fn label(code: KeyCode) -> String {
    match NAMED_KEYS.iter().find(|(_, known, _)| *known == code) {
        Some((.., label)) => (*label).to_owned(),
        None => code.to_string().to_uppercase(),
    }
}
