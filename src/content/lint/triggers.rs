//! Triggers on an event that their bearer never hears.

use super::Linter;
use crate::combat::Status;
use crate::combat::defs::{ITEMS, OMENS, RELICS, STATUSES, StatusKind, TIERS, Trigger, signal};
use crate::content::campaign_signals::is_between_fights;
use crate::data::Owner;
use crate::kits::KitName;
use crate::kits::relics::PICKUP;

impl<'a> Linter<'a> {
    pub(super) fn check_triggers(&mut self) {
        for (status, _) in self.added(STATUSES, &self.content.definitions().statuses) {
            for trigger in &status.triggers {
                self.check_in_a_fight(trigger, "a status");
            }
        }
        for kit in self.kits {
            for (piece, _) in self.added_pieces(kit) {
                for trigger in &piece.triggers {
                    self.check_in_a_fight(trigger, "a card");
                    self.check_kit(trigger, Some(kit.name));
                }
            }
        }
        for (keepsake, kit) in self.added_keepsakes() {
            for trigger in &keepsake.triggers {
                self.check_kit(trigger, kit);
                if keepsake.kind == StatusKind::Item && trigger.on == PICKUP {
                    self.never_heard(trigger, "an item", "it is for relics, omens and tiers");
                }
            }
        }
    }

    /// The relics, items, omens' parts and hardships, each with the only kit that is offered it.
    pub(super) fn added_keepsakes(&self) -> Vec<(&'a Status, Option<KitName>)> {
        let content = self.content;
        let mut all = Vec::new();
        for (relic, _) in self.added(RELICS, content.relics()) {
            all.push((relic.status, relic.kit));
        }
        for (item, _) in self.added(ITEMS, content.items()) {
            all.push((item.status, item.kit));
        }
        for (omen, _) in self.added(OMENS, content.omens()) {
            all.extend([(omen.bane, omen.kit), (omen.boon, omen.kit)]);
        }
        for (tier, _) in self.added(TIERS, content.tiers()) {
            all.push((tier.hardship, None));
        }
        let with_status = |(id, kit)| (content.definitions().status(id), kit);
        all.into_iter().map(with_status).collect()
    }

    /// For a bearer that lasts only as long as a fight. It does hear of the win.
    fn check_in_a_fight(&mut self, trigger: &Trigger, bearer: &str) {
        if is_between_fights(trigger.on) && trigger.on != signal::COMBAT_WON {
            self.never_heard(trigger, bearer, "that happens between fights");
        }
    }

    fn check_kit(&mut self, trigger: &Trigger, kit: Option<KitName>) {
        let raiser = self.kits.iter().find(|it| it.events.contains(&trigger.on));
        if let (Some(kit), Some(raiser)) = (kit, raiser)
            && raiser.name != kit
        {
            let reason = format!("that happens only with {}", raiser.name);
            self.never_heard(trigger, &format!("a hero with {kit}"), &reason);
        }
    }

    fn never_heard(&mut self, trigger: &Trigger, bearer: &str, reason: &str) {
        if trigger.owner == Owner::Shipped {
            let message = format!("{bearer} never hears \"{}\": {reason}", trigger.on);
            self.faults.warning(trigger.at, message);
        }
    }
}
