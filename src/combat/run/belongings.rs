//! What a fight can do to a campaign's hero: its relics, its gold, and actions that wait for the
//! fight's end.

use super::Scope;
use crate::combat::defs::StatusKind;
use crate::combat::{Context, Event, Kit, MAX_ERRANDS, StatusId, saturate};
use crate::data::Owner;

impl<K: Kit> Scope<'_, K> {
    /// Gives the change that was made: none outside a campaign, and never more than there is.
    pub(crate) fn change_gold(&mut self, change: i64, context: &Context<'_>) -> i64 {
        let Some(before) = self.state.gold else {
            return 0;
        };
        let gold = saturate(i64::from(before) + change);
        self.state.gold = Some(gold);
        let change = i64::from(gold) - i64::from(before);
        if change != 0 {
            self.emit(|| Event::GoldChanged {
                change,
                gold,
                cause: context.cause.cloned(),
            });
        }
        change
    }

    /// Leaves an `action` effect for the campaign, which carries it out once no fight is running.
    pub(crate) fn defer(&mut self, written: &serde_json::Value) {
        if self.state.gold.is_some()
            && self.state.errands.len() < MAX_ERRANDS
            && let Ok(action) = self.rules.defs.saved_effects(Owner::Shipped, written)
        {
            self.state.errands.push(action);
        }
    }

    /// Gives the hero a relic for good, and says whether it is new.
    /// An id that is not a relic's is never new.
    pub fn grant(&mut self, relic: StatusId) -> bool {
        let def = self.rules.defs.status(relic);
        let is_new = def.kind == StatusKind::Relic && !self.state.relics.contains(&relic);
        if is_new {
            let place = match def.modifier {
                Some(_) => self.scene().modifiers().len(),
                None => self.state.relics.len(),
            };
            self.state.relics.insert(place, relic);
            self.state.watch_status(self.rules, relic);
        }
        is_new
    }
}
