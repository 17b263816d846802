//! From the terminal's events to a screen's inputs, less those that were not meant.

use std::time::Instant;

use crossterm::event::{Event, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::App;
use crate::tui::input::{Guard, Press, Stake};
use crate::tui::keys::Action;
use crate::tui::screen::{Flow, Input, Screen};
use crate::tui::spot::Spot;

impl App {
    /// Takes an event that happened at this time, and says whether the screen may have changed.
    pub(in crate::tui) fn handle(&mut self, event: Event, at: Instant) -> bool {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => {
                self.repeats.let_go();
                false
            }
            Event::Key(key) => {
                let stake = self.stake_of(key);
                let presses = self.repeats.take(Press { key, at }, stake);
                self.press_all(presses)
            }
            Event::Mouse(mouse) if self.wants_mouse() => {
                let is_click = matches!(mouse.kind, MouseEventKind::Down(_));
                let earlier = if is_click {
                    self.repeats.release()
                } else {
                    Vec::new()
                };
                self.press_all(earlier)
                    | self
                        .read_mouse(mouse)
                        .is_some_and(|input| self.admit(input, at))
            }
            Event::Paste(text) if self.top().takes_text() => self.admit(Input::Paste(text), at),
            Event::Resize(..) => true,
            Event::FocusLost => {
                self.interrupt();
                true
            }
            _ => false,
        }
    }

    /// Acts on the keys that were kept back and have proved deliberate.
    /// No earlier event may still be waiting.
    pub(in crate::tui) fn release_keys(&mut self, now: Instant) {
        if self.repeats.due().is_some_and(|due| due <= now) {
            let presses = self.repeats.release();
            self.press_all(presses);
        }
    }

    /// Once advice has come, gives it the Confirm that was waiting. Says whether it did.
    pub(super) fn follow_advice(&mut self) -> bool {
        let is_due = self.takes_advice && !self.screens[0].awaits_advice();
        if is_due {
            self.act(Input::Action(Action::Confirm));
        }
        is_due
    }

    fn top(&self) -> &dyn Screen {
        &*self.screens[self.screens.len() - 1]
    }

    fn stake_of(&self, key: KeyEvent) -> Stake {
        match self.read_key(key) {
            _ if self.top().takes_every_key(&self.ui) => Stake::Nothing,
            Input::Action(Action::EndTurn) => Stake::Turn,
            input if input.commits() => Stake::Play,
            _ => Stake::Nothing,
        }
    }

    fn press_all(&mut self, presses: Vec<Press>) -> bool {
        let mut has_changed = false;
        for Press { key, at } in presses {
            has_changed |= self.admit(self.read_key(key), at);
            // The next must meet any guard that this one raises.
            self.screens[0].animate(&mut self.ui);
        }
        has_changed
    }

    /// Hands an input to the top screen, unless it was made blind.
    /// Says whether the screen may have changed.
    fn admit(&mut self, input: Input, at: Instant) -> bool {
        if self.too_small && input != Input::Action(Action::Quit) {
            return false;
        }
        if input.commits() && !self.top().takes_every_key(&self.ui) && self.ui.guard.stops(at) {
            let is_explained = self.ui.guard.needs_explaining();
            if is_explained {
                self.note("This is a new screen. Let the keys rest for a moment, then choose.");
            }
            return is_explained;
        }
        if !matches!(input, Input::Hover(_) | Input::Wheel(_)) {
            self.ui.guard.notice(at);
        }
        self.ui.pressed = at;
        if input == Input::Action(Action::Confirm) && self.top().awaits_advice() {
            self.takes_advice = true;
        } else {
            self.act(input);
        }
        true
    }

    fn act(&mut self, input: Input) {
        if !matches!(input, Input::Hover(None)) {
            self.ui.message = None;
            self.takes_advice &=
                matches!(input, Input::Hover(_)) && self.screens[0].awaits_advice();
            self.note = match input {
                Input::Key(key) if !self.top().takes_text() => self.ui.config.keymap.hint_for(key),
                _ => None,
            };
        }
        let chooses = input.commits() || matches!(input, Input::Key(key) if key.code.is_enter());
        let count = self.screens.len();
        let flow = self.screens[count - 1].input(input, &mut self.ui);
        let starts_a_game = matches!(flow, Flow::Load(_) | Flow::Prepare(_));
        self.follow(flow);
        // A second tap would fall on the screen beneath.
        let uncovers = self.screens.len() < count || (starts_a_game && self.screens.len() == 1);
        if chooses && uncovers {
            self.ui.guard = Guard::for_a_stage(self.ui.now);
        }
    }

    fn read_key(&self, key: KeyEvent) -> Input {
        match self
            .ui
            .config
            .keymap
            .action(key)
            .filter(|_| !self.top().takes_text())
        {
            Some(Action::Digit(place)) => Input::Digit(place),
            Some(action) => Input::Action(action),
            None => Input::Key(key),
        }
    }

    fn read_mouse(&mut self, mouse: MouseEvent) -> Option<Input> {
        let at = Position::new(mouse.column, mouse.row);
        let spot = self
            .spots
            .iter()
            .rev()
            .find(|(area, _)| area.contains(at))
            .map(|(_, spot)| *spot);
        match (mouse.kind, spot) {
            (MouseEventKind::Down(MouseButton::Left), Some(Spot::Action(action))) => {
                Some(Input::Action(action))
            }
            (MouseEventKind::Down(MouseButton::Left), _) => Some(Input::Click(spot)),
            (MouseEventKind::Down(MouseButton::Right), _) => Some(Input::Action(Action::Back)),
            (MouseEventKind::Moved, _) => {
                (std::mem::replace(&mut self.hovered, spot) != spot).then_some(Input::Hover(spot))
            }
            (MouseEventKind::ScrollUp, _) => Some(Input::Wheel(-3)),
            (MouseEventKind::ScrollDown, _) => Some(Input::Wheel(3)),
            _ => None,
        }
    }
}
