//! Pointing out a command that has not been given yet, for advice and in replays.

use super::Presenter;
use crate::combat::FighterId;
use crate::modes::HeroCommand;
use crate::modes::fight::FightView;
use crate::modes::view::Stage;
use crate::text::{skirmish, words};
use crate::tui::duel;

impl Presenter {
    /// Selects what a command would play or choose, and puts it into words.
    pub(super) fn point_at_command(&mut self, command: HeroCommand) -> String {
        match (command, &mut self.view.stage) {
            (
                HeroCommand::Use { gear, dice, .. } | HeroCommand::AimGear { gear, dice },
                Stage::Fight(fight),
            ) => {
                let target = if let HeroCommand::Use { target, .. } = command {
                    target
                } else {
                    None
                };
                self.focus
                    .select_die(dice.places().last().unwrap_or(0), fight);
                self.focus.point_at(fight.aiming.unwrap_or(gear), target);
                let at = at_target(fight, target);
                format!(
                    "put {} into {}{at}",
                    words::pips(fight, dice),
                    fight.gear[gear].card.name
                )
            }
            (HeroCommand::Reroll { die }, Stage::Fight(fight)) => {
                self.focus.select_die(die, fight);
                format!(
                    "reroll the {}",
                    fight.dice.iter().flatten().nth(die).unwrap_or(&0)
                )
            }
            (HeroCommand::Choose { option }, Stage::Choice(choice) | Stage::Map(choice)) => {
                self.option = option;
                format!("choose {}, {}", option + 1, choice.options[option].label)
            }
            (HeroCommand::Play { card, target }, Stage::Fight(fight)) => {
                self.focus.point_at(fight.aiming.unwrap_or(card), target);
                format!(
                    "play {}{}",
                    fight.hand[card].card.name,
                    at_target(fight, target)
                )
            }
            (HeroCommand::Aim { card }, Stage::Fight(fight)) => {
                format!("aim {}", fight.hand[card].card.name)
            }
            (HeroCommand::Pick { target }, Stage::Fight(fight)) => {
                self.focus.point_at(self.focus.card, Some(target));
                format!("pick {}", fight.call(target))
            }
            (command, _) if let Some(command) = command.in_duel() => duel::told(command),
            (command, Stage::Skirmish(view)) if let Some(order) = command.as_order() => {
                self.cursor.point_at(order, view);
                skirmish::order(view, order, |_| "the marked tile".into())
            }
            (HeroCommand::Cancel, _) => "put it back".into(),
            _ => "end the turn".into(),
        }
    }
}

/// ` at Burr`, or nothing if there is no target.
fn at_target(fight: &FightView, target: Option<FighterId>) -> String {
    match target {
        Some(id) => format!(" at {}", fight.call(id)),
        None => String::new(),
    }
}
