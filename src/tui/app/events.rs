//! Turning the terminal's events into a screen's inputs, and dropping accidental ones.

use std::time::Instant;

use crossterm::event::{Event, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::App;
use crate::tui::input::{Guard, Press, Stake};
use crate::tui::keys::Action;
use crate::tui::screen::{Flow, Input, Screen};
use crate::tui::spot::Spot;

/// How far one notch of the wheel scrolls.
const WHEEL_LINES: isize = 3;

impl App {
    /// Takes an event that happened at this time, and says whether the screen may have changed.
    pub(in crate::tui) fn handle(&mut self, event: Event, at: Instant) -> bool {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => {
                self.repeats.key_released();
                false
            }
            Event::Key(key) => {
                let stake = self.stake_of(key);
                let presses = self.repeats.filter(Press { key, at }, stake);
                self.press_all(presses)
            }
            Event::Mouse(mouse) if self.wants_mouse() => self.handle_mouse(mouse, at),
            Event::Paste(text) if self.top().takes_text() => self.admit(Input::Paste(text), at),
            Event::Resize(..) => true,
            Event::FocusLost => {
                self.interrupt();
                true
            }
            _ => false,
        }
    }

    /// Acts on the pending keys, once it is clear that they were not repeats.
    /// Call it only when no earlier event is waiting to be handled.
    pub(in crate::tui) fn release_keys(&mut self, now: Instant) {
        if self.repeats.due().is_some_and(|due| due <= now) {
            let presses = self.repeats.take_pending();
            self.press_all(presses);
        }
    }

    /// Once advice has come, gives it the Confirm that was waiting. Says whether it did.
    pub(super) fn follow_advice(&mut self) -> bool {
        let is_due = self.confirm_awaits_advice && !self.screens[0].awaits_advice();
        if is_due {
            self.act(Input::Action(Action::Confirm));
        }
        is_due
    }

    fn top(&self) -> &dyn Screen {
        &*self.screens[self.screens.len() - 1]
    }

    fn handle_mouse(&mut self, mouse: MouseEvent, at: Instant) -> bool {
        let mut has_changed = false;
        if matches!(mouse.kind, MouseEventKind::Down(_)) {
            // Keys that were pressed before the click must act before it.
            let pending = self.repeats.take_pending();
            has_changed |= self.press_all(pending);
        }
        if let Some(input) = self.read_mouse(mouse) {
            has_changed |= self.admit(input, at);
        }
        has_changed
    }

    fn stake_of(&self, key: KeyEvent) -> Stake {
        if self.top().takes_every_key(&self.ui) {
            return Stake::Nothing;
        }
        match self.read_key(key) {
            Input::Action(Action::EndTurn) => Stake::Turn,
            input if input.commits() => Stake::Play,
            _ => Stake::Nothing,
        }
    }

    fn press_all(&mut self, presses: Vec<Press>) -> bool {
        let mut has_changed = false;
        for Press { key, at } in presses {
            has_changed |= self.admit(self.read_key(key), at);
            // The next key must meet any guard that this one raises.
            self.screens[0].animate(&mut self.ui);
        }
        has_changed
    }

    /// Hands an input to the top screen, unless the player had no time to see that screen.
    /// Says whether the screen may have changed.
    fn admit(&mut self, input: Input, at: Instant) -> bool {
        if self.too_small && input != Input::Action(Action::Quit) {
            return false;
        }
        let is_guarded = input.commits() && !self.top().takes_every_key(&self.ui);
        if is_guarded && self.ui.guard.stops(at) {
            if !self.ui.guard.needs_explaining() {
                return false;
            }
            self.note("This is a new screen. Let the keys rest for a moment, then choose.");
            return true;
        }
        if !input.is_passive() {
            self.ui.guard.notice(at);
        }
        self.ui.pressed = at;
        if input == Input::Action(Action::Confirm) && self.top().awaits_advice() {
            self.confirm_awaits_advice = true;
        } else {
            self.act(input);
        }
        true
    }

    fn act(&mut self, input: Input) {
        if input != Input::Hover(None) {
            self.dismiss_notices(&input);
        }
        let is_typed_enter = matches!(input, Input::Key(key) if key.code.is_enter());
        let chooses = input.commits() || is_typed_enter;
        let depth = self.screens.len();
        let flow = match input {
            Input::Action(Action::Compendium) => Flow::Compendium,
            _ => self.screens[depth - 1].input(input, &mut self.ui),
        };
        let asks_for_a_game = matches!(flow, Flow::Load(_) | Flow::Prepare(_));
        self.follow(flow);

        // The second press of a double tap would land on the screen that has just appeared.
        let has_closed_an_overlay = self.screens.len() < depth;
        let has_opened_a_game = asks_for_a_game && self.screens.len() == 1;
        if chooses && (has_closed_an_overlay || has_opened_a_game) {
            self.ui.guard = Guard::for_a_stage(self.ui.now);
        }
    }

    /// Clears what lasts only until the next input. An unbound letter gets a note of its own.
    fn dismiss_notices(&mut self, input: &Input) {
        self.ui.message = None;
        let is_hover = matches!(input, Input::Hover(_));
        if !is_hover || !self.screens[0].awaits_advice() {
            self.confirm_awaits_advice = false;
        }
        self.note = match input {
            Input::Key(key) if !self.top().takes_text() => self.ui.config.keymap.hint_for(*key),
            _ => None,
        };
    }

    fn read_key(&self, key: KeyEvent) -> Input {
        if self.top().takes_text() {
            return Input::Key(key);
        }
        match self.ui.config.keymap.action(key) {
            Some(Action::Digit(index)) => Input::Digit(index),
            Some(action) => Input::Action(action),
            None => Input::Key(key),
        }
    }

    fn read_mouse(&mut self, mouse: MouseEvent) -> Option<Input> {
        let spot = self.spot_at(Position::new(mouse.column, mouse.row));
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => match spot {
                Some(Spot::Action(action)) => Some(Input::Action(action)),
                _ => Some(Input::Click(spot)),
            },
            MouseEventKind::Down(MouseButton::Right) => Some(Input::Action(Action::Back)),
            MouseEventKind::Moved if spot != self.hovered => {
                self.hovered = spot;
                Some(Input::Hover(spot))
            }
            MouseEventKind::ScrollUp => Some(Input::Wheel(-WHEEL_LINES)),
            MouseEventKind::ScrollDown => Some(Input::Wheel(WHEEL_LINES)),
            _ => None,
        }
    }

    /// The spot that was drawn last is on top.
    fn spot_at(&self, position: Position) -> Option<Spot> {
        let (_, spot) = self
            .spots
            .iter()
            .rfind(|(area, _)| area.contains(position))?;
        Some(*spot)
    }
}
