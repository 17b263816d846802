//! What each key or click does to the selection, and the command that it stands for.

use super::presenter::Presenter;
use crate::combat::Tone;
use crate::modes::versus::Step;
use crate::modes::{Versus, VersusCommand};
use crate::text::versus::refusal;
use crate::tui::keys::Action;
use crate::tui::navigate::navigate;
use crate::tui::screen::Input;
use crate::tui::spot::Spot;
use crate::tui::ui::Ui;
use crate::turns::{Entry, Match, Seat};

/// Whether an input means "go on", where there is nothing to choose.
pub(super) fn goes_on(input: &Input) -> bool {
    matches!(input, Input::Action(Action::Confirm) | Input::Click(_))
}

impl Presenter {
    /// Moves the selection, and gives the command that the input stands for, if any.
    pub(super) fn input(
        &mut self,
        input: &Input,
        play: &Match<Versus>,
        ui: &mut Ui,
    ) -> Option<Entry<VersusCommand>> {
        if self.view.step == Step::Reveal {
            let seat = play.active_players().iter().next()?;
            let command = VersusCommand::NextRound;
            return goes_on(input).then_some(Entry { seat, command });
        }
        let seat = self.view.you?;
        let command = if self.view.step == Step::Choose {
            self.choose_champion(input)?
        } else {
            self.choose_move(input, seat, play.game(), ui)?
        };
        Some(Entry { seat, command })
    }

    fn choose_champion(&mut self, input: &Input) -> Option<VersusCommand> {
        let champions = &self.view.champions;
        if !navigate(&mut self.row, champions.len(), input) {
            return None;
        }
        let champion = champions[self.row].id.id().into();
        Some(VersusCommand::Choose { champion })
    }

    fn choose_move(
        &mut self,
        input: &Input,
        seat: Seat,
        game: &Versus,
        ui: &mut Ui,
    ) -> Option<VersusCommand> {
        if *input == Input::Action(Action::EndTurn) && !self.view.simultaneous {
            return Some(VersusCommand::EndTurn);
        }
        if self.change_target(input, seat) {
            return None;
        }
        let you = self.view.seat(seat);
        // The row after the moves is for playing none.
        if !navigate(&mut self.row, you.moves().len() + 1, input) {
            return None;
        }
        let Some(chosen) = you.moves().get(self.row) else {
            return Some(if self.view.simultaneous {
                VersusCommand::Wait
            } else {
                VersusCommand::EndTurn
            });
        };
        if let Some(why_not) = refusal(you, chosen) {
            ui.say(Tone::Bad, why_not);
            return None;
        }
        Some(game.command_for(self.row, self.target?))
    }

    /// Says whether the input was one for choosing a target.
    fn change_target(&mut self, input: &Input, seat: Seat) -> bool {
        let foes = self.view.foes(seat);
        match *input {
            // There are at most two foes, so either direction leads to the other.
            Input::Action(Action::Left | Action::Right | Action::Next | Action::Previous)
                if foes.len() > 1 =>
            {
                self.target = foes.into_iter().find(|foe| Some(*foe) != self.target);
                true
            }
            Input::Click(Some(Spot::Fighter(id))) => {
                let clicked = foes
                    .into_iter()
                    .find(|foe| self.view.seat(*foe).fighter == id);
                self.target = clicked.or(self.target);
                true
            }
            _ => false,
        }
    }
}
