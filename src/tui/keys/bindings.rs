//! The one table of bindings. It feeds dispatch, the footer, help and `config.json`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Action {
    Left,
    Right,
    Up,
    Down,
    Next,
    Previous,
    Confirm,
    Back,
    EndTurn,
    Items,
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
    Hold,
    Breaker,
    Feint,
    Block,
    Dodge,
    Run,
    Pause,
    Retry,
    Delete,
    Save,
    Compendium,
    Help,
    Quit,
    /// Chooses the item at this index: the key `1` is 0, and `0` is 9.
    Digit(usize),
}

/// An action and its default keys.
pub(in crate::tui) struct Binding {
    pub action: Action,
    /// What `config.json` calls the action.
    pub name: &'static str,
    pub keys: &'static [&'static str],
    pub help: &'static str,
}

const fn bind(
    action: Action,
    name: &'static str,
    keys: &'static [&'static str],
    help: &'static str,
) -> Binding {
    Binding {
        action,
        name,
        keys,
        help,
    }
}

/// Every action but the digits.
pub(in crate::tui) const BINDINGS: &[Binding] = &[
    bind(Action::Left, "left", &["left", "h"], "move left"),
    bind(Action::Right, "right", &["right", "l"], "move right"),
    bind(Action::Up, "up", &["up", "k"], "move up"),
    bind(Action::Down, "down", &["down", "j"], "move down"),
    bind(Action::Next, "next", &["tab"], "move on"),
    bind(Action::Previous, "previous", &["backtab"], "move back"),
    bind(
        Action::Confirm,
        "confirm",
        &["enter", "space"],
        "play the card, pick the target, or choose",
    ),
    bind(Action::Back, "back", &["esc"], "back out, or open the menu"),
    bind(
        Action::EndTurn,
        "turn_end",
        &["t"],
        "end the turn, or be done with a choice",
    ),
    bind(
        Action::Items,
        "items",
        &["f"],
        "select an item, or the next one",
    ),
    bind(
        Action::Undo,
        "undo",
        &["u"],
        "undo, as far back as the last draw or roll",
    ),
    bind(
        Action::Hint,
        "hint",
        &["a"],
        "advice: show what a careful player would do",
    ),
    bind(
        Action::Inspect,
        "inspect",
        &["i"],
        "inspect fighters, statuses, cards and piles",
    ),
    bind(Action::Log, "log", &["o"], "open the whole log"),
    bind(Action::Deck, "deck", &["d"], "show your deck"),
    bind(Action::Map, "map", &["m"], "show the map"),
    bind(Action::PageUp, "page_up", &["pageup"], "scroll up"),
    bind(Action::PageDown, "page_down", &["pagedown"], "scroll down"),
    bind(
        Action::Attack,
        "attack",
        &["z"],
        "in a duel, the light attack",
    ),
    bind(
        Action::Heavy,
        "heavy",
        &["x"],
        "in a duel, the heavy attack",
    ),
    bind(
        Action::Hold,
        "hold",
        &["w"],
        "in a duel, a heavy attack that waits",
    ),
    bind(
        Action::Breaker,
        "breaker",
        &["g"],
        "in a duel, the blow that no guard stops",
    ),
    bind(
        Action::Feint,
        "feint",
        &["e"],
        "in a duel, break off your wind-up (block does too)",
    ),
    bind(
        Action::Block,
        "block",
        &["c"],
        "in a duel, block or parry (Space and ↑ too)",
    ),
    bind(Action::Dodge, "dodge", &["v"], "in a duel, dodge (↓ too)"),
    bind(
        Action::Run,
        "run",
        &["b"],
        "in a duel, run the way you last moved",
    ),
    bind(Action::Pause, "pause", &["p"], "in a duel, pause"),
    bind(
        Action::Retry,
        "retry",
        &["r"],
        "reroll the selected die; when a game is over, retry the same seed; in the history, replay",
    ),
    bind(
        Action::Delete,
        "delete",
        &["delete", "backspace"],
        "in the list of saves, delete one",
    ),
    bind(Action::Save, "save", &["s"], "save under a name"),
    bind(
        Action::Compendium,
        "compendium",
        &["/"],
        "look anything up in the compendium",
    ),
    bind(Action::Help, "help", &["?"], "help"),
    bind(Action::Quit, "quit", &["q"], "save and quit (Ctrl-C too)"),
];

/// The help has one line for all ten, so they have none of their own.
const fn digit(index: usize, name: &'static str, keys: &'static [&'static str]) -> Binding {
    bind(Action::Digit(index), name, keys, "")
}

/// The second key of each is what an AZERTY keyboard has in the digit's place.
pub(super) const DIGITS: &[Binding; 10] = &[
    digit(0, "digit_1", &["1", "&"]),
    digit(1, "digit_2", &["2", "é"]),
    digit(2, "digit_3", &["3", "\""]),
    digit(3, "digit_4", &["4", "'"]),
    digit(4, "digit_5", &["5", "("]),
    digit(5, "digit_6", &["6", "-"]),
    digit(6, "digit_7", &["7", "è"]),
    digit(7, "digit_8", &["8", "_"]),
    digit(8, "digit_9", &["9", "ç"]),
    digit(9, "digit_0", &["0", "à"]),
];

pub(super) fn all() -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().chain(DIGITS)
}
