//! Pointing out a command that has not been given yet, for advice and in replays.

use super::Presenter;
use crate::modes::HeroCommand;
use crate::modes::view::Stage;
use crate::text::skirmish;
use crate::text::words::at_target;
use crate::tui::duel;
use crate::tui::kits::kit_panes;

impl Presenter {
    /// Selects what a command would play or choose, and puts it into words.
    pub(super) fn point_at_command(&mut self, command: HeroCommand) -> String {
        if let Stage::Fight(fight) = &mut self.view.stage
            && let Some(play) = kit_panes(fight.kit).point_at(command, &mut self.focus, fight)
        {
            return play;
        }
        match (command, &self.view.stage) {
            (_, Stage::Skirmish(view)) if let Some(order) = command.as_order() => {
                self.cursor.point_at(order, view);
                skirmish::order(view, order)
            }
            (HeroCommand::Choose { option }, Stage::Fight(fight)) => {
                self.focus.point_at_option(option, fight);
                let offer = fight.options.get(option);
                format!("choose {}", offer.map_or("", |offer| &offer.label))
            }
            (HeroCommand::UseItem { item, target }, Stage::Fight(fight)) => {
                let at = at_target(fight, target);
                self.focus.target = target.or(self.focus.target);
                // An open aim keeps the selection.
                if !fight.is_aiming() {
                    self.focus.item = Some(item);
                }
                format!("use {}{at}", self.item_name(item))
            }
            (HeroCommand::UseItem { item, .. }, _) => {
                self.focus.item = Some(item);
                format!("use {}", self.item_name(item))
            }
            (HeroCommand::AimItem { item }, _) => format!("aim {}", self.item_name(item)),
            (HeroCommand::Choose { option }, Stage::Choice(choice) | Stage::Map(choice)) => {
                self.option = option;
                self.further = None;
                format!("choose {}, {}", option + 1, choice.options[option].label)
            }
            (HeroCommand::Pick { target }, Stage::Fight(fight)) => {
                self.focus.target = Some(target);
                format!("pick {}", fight.name_of(target))
            }
            _ if let Some(command) = command.in_duel() => duel::told(command),
            (HeroCommand::Cancel, _) => "put it back".into(),
            _ => "end the turn".into(),
        }
    }

    fn item_name(&self, place: usize) -> &str {
        let item = self.view.player.items.get(place);
        item.map_or("an item", |item| &item.name)
    }
}
