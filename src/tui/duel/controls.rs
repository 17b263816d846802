//! Running a duel: the clock decides how many steps pass, and the keys only what is tried in them.

use std::time::{Duration, Instant};

use super::pane::DuelPane;
use crate::combat::Tone;
use crate::melee::{Command, Direction, STEPS_A_SECOND, State};
use crate::modes::duel::{BEAT, HasDuel};
use crate::modes::{DuelCommand, DuelInput, DuelView};
use crate::save::Session;
use crate::tui::input::Guard;
use crate::tui::keys::Action;
use crate::tui::screen::Input;
use crate::tui::ui::Ui;
use crate::turns::Seat;

/// After a longer stall the rest is dropped, so that nobody is hit by what they could not see.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);
/// A fighter who has run away turns back to the foe after this many steps with no key.
const TURN_BACK_AFTER: u32 = 26;

pub(in crate::tui) struct Controls {
    /// When the last step was due; `None` while time stands still.
    last_step: Option<Instant>,
    /// The newest key since the last step.
    pressed: Option<Command>,
    /// The way that the player last walked, and so the way that the run key runs.
    last_direction: Option<Direction>,
    idle_steps: u32,
    unsaved_steps: u32,
}

impl Controls {
    /// Starts paused.
    pub fn new(pane: &mut DuelPane) -> Self {
        pane.paused = true;
        Self {
            last_step: None,
            pressed: None,
            last_direction: None,
            idle_steps: 0,
            unsaved_steps: 0,
        }
    }

    pub fn pause<G: HasDuel>(&mut self, pane: &mut DuelPane, session: &Session<G>) {
        self.last_step = None;
        self.pressed = None;
        pane.paused = true;
        session.save_soon();
    }

    /// Whether a key now would be a move, and not the one that begins.
    pub fn is_live(&self, ui: &Ui) -> bool {
        self.last_step.is_some() || ui.config.settings.duel_speed.is_step_mode()
    }

    fn command_for(&mut self, input: &Input, view: &DuelView) -> Option<Command> {
        Some(match input {
            Input::Action(Action::Attack) | Input::Digit(0) => Command::Attack,
            Input::Action(Action::Heavy) | Input::Digit(1) => Command::Heavy,
            Input::Action(Action::Block | Action::Confirm | Action::Up) | Input::Digit(2) => {
                Command::Block
            }
            Input::Action(Action::Dodge | Action::Down) | Input::Digit(3) => Command::Dodge,
            Input::Action(Action::Left) => self.walk(Direction::Left),
            Input::Action(Action::Right) => self.walk(Direction::Right),
            Input::Action(Action::Run) => {
                Command::Run(self.last_direction.unwrap_or(view.forward()))
            }
            _ => return None,
        })
    }

    fn walk(&mut self, direction: Direction) -> Command {
        self.last_direction = Some(direction);
        Command::Move(direction)
    }

    /// Says whether the input was the duel's.
    pub fn input<G: HasDuel>(
        &mut self,
        input: &Input,
        pane: &mut DuelPane,
        session: &mut Session<G>,
        ui: &mut Ui,
    ) -> bool {
        if is_over(session) {
            return false;
        }
        if *input == Input::Action(Action::Inspect) {
            pane.shows_hitboxes = !pane.shows_hitboxes;
            return true;
        }
        let command = self.command_for(input, &pane.view);
        let is_time_key = matches!(
            input,
            Input::Action(Action::Pause | Action::EndTurn | Action::Next)
        );
        if command.is_none() && !is_time_key {
            return false;
        }

        if ui.config.settings.duel_speed.is_step_mode() {
            self.pressed = command;
            self.advance(BEAT, pane, session, ui);
            session.save_soon();
        } else if pane.paused {
            self.last_step = Some(ui.now);
            pane.paused = false;
        } else if *input == Input::Action(Action::Pause) {
            self.pause(pane, session);
        } else if command.is_some() {
            self.pressed = command;
        }
        if let Some(warning) = command.and_then(|command| stamina_warning(command, &pane.view)) {
            ui.say(Tone::Bad, warning);
        }
        true
    }

    /// Plays the steps that are due, and says when the next is.
    pub fn tick<G: HasDuel>(
        &mut self,
        pane: &mut DuelPane,
        session: &mut Session<G>,
        ui: &mut Ui,
    ) -> Option<Instant> {
        if is_over(session) {
            return None;
        }
        let step_time = ui.config.settings.duel_speed.step()?;
        let earliest = ui.now.checked_sub(LONGEST_CATCH_UP).unwrap_or(ui.now);
        let start = self.last_step?.max(earliest);
        let elapsed = ui.now.saturating_duration_since(start);
        let steps = (elapsed.as_nanos() / step_time.as_nanos()) as u32;
        let last_step = start + step_time * steps;
        self.last_step = Some(last_step);

        self.advance(steps, pane, session, ui);
        if self.unsaved_steps >= STEPS_A_SECOND || is_over(session) {
            self.unsaved_steps = 0;
            session.save_soon();
        }
        Some(last_step + step_time)
    }

    fn advance<G: HasDuel>(
        &mut self,
        steps: u32,
        pane: &mut DuelPane,
        session: &mut Session<G>,
        ui: &mut Ui,
    ) {
        for _ in 0..steps {
            let input = DuelInput::from(self.next_command(&pane.view));
            let command = G::duel_command(DuelCommand::Step { input, steps: 1 });
            let Ok(events) = session.dispatch_unsaved(Seat::FIRST, command) else {
                return;
            };
            self.unsaved_steps += 1;
            let events: Vec<_> = events.iter().filter_map(G::duel_event).collect();
            if !events.is_empty() {
                // The commentary needs the message's row.
                ui.message = None;
            }
            if is_over(session) {
                ui.guard = Guard::after_a_duel(ui.now);
            }
            let Some(game) = session.play().game().any_duel() else {
                return;
            };
            pane.show(game, &events);
        }
    }

    /// What the player's fighter tries in the next step.
    fn next_command(&mut self, view: &DuelView) -> Option<Command> {
        let faces_away = view.you.facing != view.forward() && view.you.state == State::Free;
        let turn_back = Command::Face(view.forward());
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

fn is_over<G: HasDuel>(session: &Session<G>) -> bool {
    session.play().game().duel().is_none()
}

/// What to tell a player who could act, but lacks the stamina for this command.
fn stamina_warning(command: Command, view: &DuelView) -> Option<String> {
    let cost = match command {
        Command::Attack => view.you.light.stamina,
        Command::Heavy => view.you.heavy.stamina,
        Command::Dodge => view.you.dodge_stamina,
        Command::Run(_) => view.you.run_stamina,
        _ => return None,
    };
    let can_act = view.you.busy_for == 0 && !view.round_over;
    if !can_act || cost <= view.you.stamina {
        return None;
    }
    Some(format!(
        "That needs {cost} stamina. Give ground, and it comes back."
    ))
}
