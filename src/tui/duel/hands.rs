//! From one player's keys to what its fighter tries.

use crossterm::event::{KeyCode, KeyEvent};

use crate::melee::{Command, Direction, Duellist, State};
use crate::modes::view::DuellistView;
use crate::tui::keys::Action;
use crate::tui::screen::Input;

/// A fighter who has run away turns back to the foe after this many steps with no key.
const TURN_BACK_AFTER: u32 = 26;

/// When two people play, these stand in for the bound keys. Indexed by [`Duellist`].
pub(super) const SHARED_KEYS_IN_WORDS: [&str; 2] = [
    "A D move, W block, S dodge, F attack, G heavy, R hold, T breaker",
    "← → move, ↑ block, ↓ dodge, K attack, L heavy, I hold, O breaker",
];

/// Whose key it is, when two people play, and what it means.
pub(super) fn shared_key(key: KeyEvent) -> Option<(Duellist, Action)> {
    use Duellist::{First, Second};
    let code = match key.code {
        KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
        code => code,
    };
    Some(match code {
        KeyCode::Char('a') => (First, Action::Left),
        KeyCode::Char('d') => (First, Action::Right),
        KeyCode::Char('w') => (First, Action::Block),
        KeyCode::Char('s') => (First, Action::Dodge),
        KeyCode::Char('f') => (First, Action::Attack),
        KeyCode::Char('g') => (First, Action::Heavy),
        KeyCode::Char('r') => (First, Action::Hold),
        KeyCode::Char('t') => (First, Action::Breaker),
        KeyCode::Left => (Second, Action::Left),
        KeyCode::Right => (Second, Action::Right),
        KeyCode::Up => (Second, Action::Block),
        KeyCode::Down => (Second, Action::Dodge),
        KeyCode::Char('k') => (Second, Action::Attack),
        KeyCode::Char('l') => (Second, Action::Heavy),
        KeyCode::Char('i') => (Second, Action::Hold),
        KeyCode::Char('o') => (Second, Action::Breaker),
        _ => return None,
    })
}

#[derive(Default)]
pub(super) struct Hands {
    /// The newest key since the last step.
    pub pressed: Option<Command>,
    /// The way that the player last walked, and so the way that the run key runs.
    last_direction: Option<Direction>,
    idle_steps: u32,
}

impl Hands {
    /// `forward` is the way from `own` to its foe.
    pub fn command_for(
        &mut self,
        input: &Input,
        own: &DuellistView,
        forward: Direction,
    ) -> Option<Command> {
        Some(match input {
            Input::Action(Action::Attack) | Input::Digit(0) => Command::Attack,
            Input::Action(Action::Heavy) | Input::Digit(1) => Command::Heavy,
            Input::Action(Action::Block | Action::Confirm | Action::Up) | Input::Digit(2) => {
                if own.can_feint {
                    Command::Feint
                } else {
                    Command::Block
                }
            }
            Input::Action(Action::Dodge | Action::Down) | Input::Digit(3) => Command::Dodge,
            Input::Action(Action::Hold) | Input::Digit(4) => Command::Hold,
            Input::Action(Action::Breaker) | Input::Digit(5) => Command::Breaker,
            Input::Action(Action::Feint) | Input::Digit(6) => Command::Feint,
            Input::Action(Action::Left) => self.walk(Direction::Left),
            Input::Action(Action::Right) => self.walk(Direction::Right),
            Input::Action(Action::Run) => Command::Run(self.last_direction.unwrap_or(forward)),
            _ => return None,
        })
    }

    fn walk(&mut self, direction: Direction) -> Command {
        self.last_direction = Some(direction);
        Command::Move(direction)
    }

    /// What the fighter tries in the next step.
    pub fn next_command(&mut self, own: &DuellistView, forward: Direction) -> Option<Command> {
        let faces_away = own.facing != forward && own.state == State::Free;
        let turn_back = Command::Face(forward);
        let Some(pressed) = self.pressed else {
            self.idle_steps = self.idle_steps.saturating_add(1);
            let has_waited = self.idle_steps > TURN_BACK_AFTER;
            return (faces_away && has_waited).then_some(turn_back);
        };
        self.idle_steps = 0;
        // Anything but running is meant for the foe, so it waits a step for the turn.
        if faces_away && !matches!(pressed, Command::Run(_)) {
            return Some(turn_back);
        }
        self.pressed.take()
    }
}

/// What to tell a player who could act, but not as this command says.
pub(super) fn why_not(command: Command, own: &DuellistView) -> Option<String> {
    let cost = match command {
        Command::Attack => Some(own.light.stamina),
        Command::Heavy => Some(own.heavy.stamina),
        Command::Hold => own.held.map(|swing| swing.stamina),
        Command::Breaker => own.breaker.map(|swing| swing.stamina),
        Command::Feint => own.feint_stamina,
        Command::Dodge => Some(own.dodge_stamina),
        Command::Run(_) => Some(own.run_stamina),
        _ => return None,
    };
    match cost {
        _ if own.busy_for > 0 => None,
        None => Some(format!("The {} has no such move.", own.weapon)),
        Some(_) if command == Command::Feint => {
            Some("A feint breaks off a wind-up, so begin an attack first.".into())
        }
        Some(cost) if cost > own.stamina => Some(format!(
            "That needs {cost} stamina. Give ground, and it comes back."
        )),
        Some(_) => None,
    }
}
