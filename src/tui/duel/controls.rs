//! Running a duel: the clock decides how many steps pass, and the keys only what is tried in them.

use std::time::{Duration, Instant};

use super::DuelPane;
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
/// A fighter who has run away turns back to the foe once it has been told nothing for this many
/// steps.
const TURN_BACK_AFTER: u32 = 26;

pub(in crate::tui) struct Controls {
    /// When the last step was due; `None` while time stands still.
    last_step: Option<Instant>,
    /// The newest key since the last step.
    pressed: Option<Command>,
    /// The way that the run key runs: as the last pace went, or at the foe.
    way: Option<Direction>,
    idle_steps: u32,
    unsaved_steps: u32,
}

impl Controls {
    /// Paused.
    pub fn new(pane: &mut DuelPane) -> Self {
        pane.paused = true;
        Self {
            last_step: None,
            pressed: None,
            way: None,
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
        self.last_step.is_some() || ui.config.settings.duel_speed.step().is_none()
    }

    fn command_for(&mut self, input: &Input, view: &DuelView) -> Option<Command> {
        Some(match input {
            Input::Action(Action::Attack) | Input::Digit(0) => Command::Attack,
            Input::Action(Action::Heavy) | Input::Digit(1) => Command::Heavy,
            Input::Action(Action::Block | Action::Confirm | Action::Up) | Input::Digit(2) => {
                Command::Block
            }
            Input::Action(Action::Dodge | Action::Down) | Input::Digit(3) => Command::Dodge,
            Input::Action(Action::Left) => Command::Move(*self.way.insert(Direction::Left)),
            Input::Action(Action::Right) => Command::Move(*self.way.insert(Direction::Right)),
            Input::Action(Action::Run) => Command::Run(self.way.unwrap_or(view.forward())),
            _ => return None,
        })
    }

    /// Says whether the input was the duel's.
    pub fn input<G: HasDuel>(
        &mut self,
        input: &Input,
        pane: &mut DuelPane,
        session: &mut Session<G>,
        ui: &mut Ui,
    ) -> bool {
        if session.play().game().duel().is_none() {
            return false;
        }
        let command = self.command_for(input, &pane.view);
        let by_steps = ui.config.settings.duel_speed.step().is_none();
        let waits = matches!(
            input,
            Input::Action(Action::Pause | Action::EndTurn | Action::Next)
        );
        match command {
            _ if *input == Input::Action(Action::Inspect) => pane.overlay ^= true,
            None if !waits => return false,
            _ if by_steps => {
                self.pressed = command;
                self.advance(BEAT, pane, session, ui);
                session.save_soon();
            }
            _ if pane.paused => (self.last_step, pane.paused) = (Some(ui.now), false),
            None if *input == Input::Action(Action::Pause) => self.pause(pane, session),
            _ => self.pressed = command.or(self.pressed),
        }
        if let Some(why_not) = command.and_then(|command| out_of_breath(command, &pane.view)) {
            ui.say(Tone::Bad, why_not);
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
        session.play().game().duel()?;
        let step = ui.config.settings.duel_speed.step()?;
        let last = self
            .last_step?
            .max(ui.now.checked_sub(LONGEST_CATCH_UP).unwrap_or(ui.now));
        let due = (ui.now.saturating_duration_since(last).as_nanos() / step.as_nanos()) as u32;
        self.last_step = Some(last + step * due);
        self.advance(due, pane, session, ui);
        if self.unsaved_steps >= STEPS_A_SECOND || session.play().game().duel().is_none() {
            self.unsaved_steps = 0;
            session.save_soon();
        }
        self.last_step.map(|last| last + step)
    }

    fn advance<G: HasDuel>(
        &mut self,
        steps: u32,
        pane: &mut DuelPane,
        session: &mut Session<G>,
        ui: &mut Ui,
    ) {
        for _ in 0..steps {
            let view = &pane.view;
            let pressed = self.pressed.take();
            self.idle_steps = if pressed.is_some() {
                0
            } else {
                self.idle_steps.saturating_add(1)
            };
            let is_turned = view.you.facing != view.forward() && view.you.state == State::Free;
            let command = match pressed {
                None if is_turned && self.idle_steps > TURN_BACK_AFTER => {
                    Some(Command::Face(view.forward()))
                }
                // Anything but running is meant for the foe, so it waits a step for the turn.
                Some(command) if is_turned && !matches!(command, Command::Run(_)) => {
                    self.pressed = Some(command);
                    Some(Command::Face(view.forward()))
                }
                command => command,
            };
            let command = G::duel_command(DuelCommand::Step {
                input: DuelInput::from(command),
                steps: 1,
            });
            let Ok(events) = session.dispatch_unsaved(Seat::FIRST, command) else {
                return;
            };
            self.unsaved_steps += 1;
            let events: Vec<_> = events.iter().filter_map(G::duel_event).collect();
            ui.message.take_if(|_| !events.is_empty());
            if session.play().game().duel().is_none() {
                ui.guard = Guard::after_a_duel(ui.now);
            }
            match session.play().game().any_duel() {
                Some(game) => pane.show(game, &events),
                None => return,
            }
        }
    }
}

fn out_of_breath(command: Command, view: &DuelView) -> Option<String> {
    let cost = match command {
        Command::Attack => view.you.light.stamina,
        Command::Heavy => view.you.heavy.stamina,
        Command::Dodge => view.you.dodge_stamina,
        Command::Run(_) => view.you.run_stamina,
        _ => 0,
    };
    (cost > view.you.stamina && view.you.busy_for == 0 && !view.round_over)
        .then(|| format!("That needs {cost} stamina. Give ground, and it comes back."))
}
