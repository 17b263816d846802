//! What each key and click does while a choice is open.

use super::{Spread, Standing};
use crate::combat::Tone;
use crate::modes::HeroCommand;
use crate::tui::focus::Reply;
use crate::tui::keys::Action;
use crate::tui::navigate::navigate;
use crate::tui::screen::{Flow, Input};
use crate::tui::ui::Ui;

impl Spread<'_> {
    pub(in crate::tui::fight) fn input(
        &self,
        input: &Input,
        selected: &mut usize,
        ui: &mut Ui,
    ) -> Reply {
        let option = match *input {
            Input::Action(Action::EndTurn) if self.done.is_some() => self.done,
            Input::Action(Action::EndTurn) => {
                ui.say(Tone::Bad, "There is a choice to make first.");
                None
            }
            _ if navigate(selected, self.places(), input) => {
                if let Some(why_not) = self.refusal_at(*selected) {
                    ui.say(Tone::Bad, why_not);
                }
                self.option_at(*selected)
            }
            _ => None,
        };
        match option {
            Some(option) => Reply::Send(HeroCommand::Choose { option }),
            None => Flow::Stay.into(),
        }
    }

    pub(super) fn refusal_at(&self, place: usize) -> Option<String> {
        let laid = self.cards.get(place)?;
        let name = &laid.card.name;
        match laid.standing {
            Standing::Option(_) => None,
            Standing::Chosen => Some(format!("{name} is chosen already.")),
            Standing::Unfit => Some(format!("{name} can't be chosen for this.")),
        }
    }
}
