//! The one table of bindings. It feeds dispatch, the footer, help and `config.json`.

use std::collections::BTreeMap;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::data::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Left,
    Right,
    Up,
    Down,
    Next,
    Previous,
    Confirm,
    Back,
    EndTurn,
    Undo,
    Hint,
    Inspect,
    Log,
    Deck,
    Map,
    PageUp,
    PageDown,
    Attack,
    Heavy,
    Block,
    Dodge,
    Run,
    Pause,
    Retry,
    Delete,
    Save,
    Help,
    Quit,
    /// Chooses the item at this place: the key `1` is 0, and `0` is 9.
    Digit(usize),
}

/// Each action with its name in `config.json`, its keys, and what it does.
pub(super) const BINDINGS: [(Action, &str, &[&str], &str); 28] = [
    (Action::Left, "left", &["left", "h"], "move left"),
    (Action::Right, "right", &["right", "l"], "move right"),
    (Action::Up, "up", &["up", "k"], "move up"),
    (Action::Down, "down", &["down", "j"], "move down"),
    (Action::Next, "next", &["tab"], "move on"),
    (Action::Previous, "previous", &["backtab"], "move back"),
    (
        Action::Confirm,
        "confirm",
        &["enter", "space"],
        "play the card, pick the target, or choose",
    ),
    (Action::Back, "back", &["esc"], "back out, or open the menu"),
    (Action::EndTurn, "turn_end", &["t"], "end the turn"),
    (
        Action::Undo,
        "undo",
        &["u"],
        "undo, as far back as the last draw or roll",
    ),
    (
        Action::Hint,
        "hint",
        &["a"],
        "advice: show what a careful player would do",
    ),
    (
        Action::Inspect,
        "inspect",
        &["i"],
        "inspect fighters, statuses, cards and piles",
    ),
    (Action::Log, "log", &["o"], "open the whole log"),
    (Action::Deck, "deck", &["d"], "show your deck"),
    (Action::Map, "map", &["m"], "show the map"),
    (Action::PageUp, "page_up", &["pageup"], "scroll up"),
    (Action::PageDown, "page_down", &["pagedown"], "scroll down"),
    (
        Action::Attack,
        "attack",
        &["z"],
        "in a duel, the light attack",
    ),
    (
        Action::Heavy,
        "heavy",
        &["x"],
        "in a duel, the heavy attack",
    ),
    (
        Action::Block,
        "block",
        &["c"],
        "in a duel, block or parry (Space and ↑ too)",
    ),
    (Action::Dodge, "dodge", &["v"], "in a duel, dodge (↓ too)"),
    (
        Action::Run,
        "run",
        &["b"],
        "in a duel, run the way you last moved",
    ),
    (Action::Pause, "pause", &["p"], "in a duel, pause"),
    (
        Action::Retry,
        "retry",
        &["r"],
        "reroll the selected die; when a game is over, retry the same seed",
    ),
    (
        Action::Delete,
        "delete",
        &["delete", "backspace"],
        "in the list of saves, delete one",
    ),
    (Action::Save, "save", &["s"], "save under a name"),
    (Action::Help, "help", &["?"], "help"),
    (Action::Quit, "quit", &["q"], "save and quit (Ctrl-C too)"),
];

/// Each digit's name in `config.json`, and its keys.
/// The second is what an AZERTY keyboard has in its place.
const DIGITS: [(&str, [&str; 2]); 10] = [
    ("digit_1", ["1", "&"]),
    ("digit_2", ["2", "é"]),
    ("digit_3", ["3", "\""]),
    ("digit_4", ["4", "'"]),
    ("digit_5", ["5", "("]),
    ("digit_6", ["6", "-"]),
    ("digit_7", ["7", "è"]),
    ("digit_8", ["8", "_"]),
    ("digit_9", ["9", "ç"]),
    ("digit_0", ["0", "à"]),
];

/// Every action, with its name and its default keys.
fn defaults() -> impl Iterator<Item = (Action, &'static str, &'static [&'static str])> {
    let digits = DIGITS
        .iter()
        .enumerate()
        .map(|(place, (name, keys))| (Action::Digit(place), *name, &keys[..]));
    BINDINGS
        .iter()
        .map(|(action, name, keys, _)| (*action, *name, *keys))
        .chain(digits)
}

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

fn parse(name: &str) -> Result<KeyCode, String> {
    let lower = name.trim().to_lowercase();
    let mut letters = lower.chars();
    match (letters.next(), letters.as_str()) {
        (Some(letter), "") if !text::steers(letter) => Ok(KeyCode::Char(letter)),
        (Some('f'), number) if matches!(number.parse(), Ok(1..=12)) => {
            Ok(KeyCode::F(number.parse().unwrap_or(1)))
        }
        _ => (NAMED_KEYS
            .iter()
            .find(|(known, ..)| *known == lower)
            .map(|(_, code, _)| *code))
        .ok_or_else(|| text::unknown("key", name, NAMED_KEYS.iter().map(|(known, ..)| *known))),
    }
}

fn label(code: KeyCode) -> String {
    let named = NAMED_KEYS.iter().find(|(_, known, _)| *known == code);
    named.map_or_else(
        || code.to_string().to_uppercase(),
        |(.., label)| (*label).to_owned(),
    )
}

/// The first key of each digit, for labelling the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DigitKeys([Option<KeyCode>; 10]);

impl Default for DigitKeys {
    fn default() -> Self {
        Self(DIGITS.map(|(_, [digit, _])| parse(digit).ok()))
    }
}

impl DigitKeys {
    /// The key that chooses the item at a place, or a blank if there is none.
    pub fn label(self, place: usize) -> String {
        self.0
            .get(place)
            .copied()
            .flatten()
            .map_or_else(|| " ".into(), label)
    }

    /// The keys for so many items: `1-4`, or where they are rebound, each one.
    pub fn range(self, count: usize) -> String {
        let count = count.min(self.0.len());
        match count {
            _ if self.0[..count] != Self::default().0[..count] => {
                (0..count).map(|place| self.label(place)).collect()
            }
            0 => String::new(),
            1 => "1".into(),
            10 => "1-9,0".into(),
            _ => format!("1-{count}"),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Keymap(Vec<(KeyCode, Action)>);

impl Default for Keymap {
    fn default() -> Self {
        let bound = |(action, _, keys): (Action, &str, &'static [&str])| {
            keys.iter()
                .filter_map(move |key| Some((parse(key).ok()?, action)))
        };
        Self(defaults().flat_map(bound).collect())
    }
}

impl Keymap {
    /// The defaults, with some actions' keys replaced.
    /// A key is taken from the action that had it by default.
    pub fn with(changes: &BTreeMap<String, Vec<String>>) -> Result<Self, String> {
        let mut chosen: Vec<(KeyCode, Action)> = Vec::new();
        let mut keymap = Self::default();
        for (name, keys) in changes {
            let names: Vec<&str> = defaults().map(|(_, known, _)| known).collect();
            let known = defaults().find(|(_, known, _)| known == name);
            let (action, ..) = &known.ok_or_else(|| text::not_one_of("action", name, &names))?;
            keymap.0.retain(|(_, bound)| bound != action);
            for key in keys {
                let code = parse(key).map_err(|cause| format!("{name}: {cause}"))?;
                if chosen
                    .iter()
                    .any(|(taken, other)| *taken == code && other != action)
                {
                    return Err(format!("{} is bound twice", label(code)));
                }
                chosen.push((code, *action));
            }
        }
        keymap
            .0
            .retain(|(code, _)| chosen.iter().all(|(taken, _)| taken != code));
        keymap.0.extend(chosen);
        // Any other action can be done without, or reached from the menu.
        let needed = [Action::Confirm, Action::Back, Action::EndTurn];
        match BINDINGS
            .iter()
            .find(|(action, ..)| needed.contains(action) && keymap.labels(*action).is_empty())
        {
            Some((_, name, ..)) => Err(format!("that leaves {name} with no key")),
            None => Ok(keymap),
        }
    }

    pub fn action(&self, key: KeyEvent) -> Option<Action> {
        let code = match key.code {
            _ if is_chord(key) => return None,
            KeyCode::Char(letter) => KeyCode::Char(letter.to_lowercase().next()?),
            code => code,
        };
        self.0
            .iter()
            .find(|(bound, _)| *bound == code)
            .map(|(_, action)| *action)
    }

    pub fn labels(&self, action: Action) -> Vec<String> {
        self.0
            .iter()
            .filter(|(_, bound)| *bound == action)
            .map(|(code, _)| label(*code))
            .collect()
    }

    pub fn digits(&self) -> DigitKeys {
        let first_key = |place| {
            self.0
                .iter()
                .find(|(_, bound)| *bound == Action::Digit(place))
                .map(|(code, _)| *code)
        };
        DigitKeys(std::array::from_fn(first_key))
    }

    /// What to tell a player who has pressed a letter that is not bound.
    pub fn hint_for(&self, key: KeyEvent) -> Option<String> {
        let letter = key
            .code
            .as_char()
            .filter(|letter| letter.is_alphabetic() && !is_chord(key))?;
        let help = Some(self.label(Action::Help)).filter(|key| !key.is_empty());
        let help = help.map_or_else(String::new, |key| format!(" {key} lists the keys."));
        let layout = if letter.is_ascii() {
            ""
        } else {
            " Try a Latin keyboard layout."
        };
        Some(format!("\"{letter}\" does nothing.{layout}{help}"))
    }

    /// Its first key, or nothing if it has none.
    pub fn label(&self, action: Action) -> String {
        self.labels(action).into_iter().next().unwrap_or_default()
    }
}

/// Whether Ctrl, Alt or the like is held.
pub(super) fn is_chord(key: KeyEvent) -> bool {
    // That is how Windows reports AltGr, which never gives a plain letter or digit.
    let is_alt_gr = cfg!(windows)
        && key
            .modifiers
            .contains(KeyModifiers::CONTROL | KeyModifiers::ALT)
        && key
            .code
            .as_char()
            .is_some_and(|letter| !letter.is_ascii_alphanumeric() && letter != ' ');
    !key.modifiers.difference(KeyModifiers::SHIFT).is_empty() && !is_alt_gr
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_key_parses_and_is_bound_once() {
        let Keymap(bound) = Keymap::default();
        assert_eq!(
            bound.len(),
            defaults().map(|(_, _, keys)| keys.len()).sum::<usize>()
        );
        for (place, (code, _)) in bound.iter().enumerate() {
            assert!(
                bound[..place].iter().all(|(earlier, _)| earlier != code),
                "{code} is bound twice"
            );
        }
    }
}
