//! What a mode reads and sets of a hero beyond the public calls.

use super::{Combat, Effects, FighterId, Kit, Scene, StatusId};

impl<'a, K: Kit> Scene<'a, K> {
    /// In the order in which commands name them.
    pub(crate) fn items(self) -> &'a [StatusId] {
        &self.state.items
    }

    /// The parts of a campaign's omens and tiers, oldest first.
    pub(crate) fn modifiers(self) -> &'a [StatusId] {
        let kept = &self.state.relics;
        let is_modifier = |id: &StatusId| self.definitions().status(*id).modifier.is_some();
        &kept[..kept.partition_point(is_modifier)]
    }

    /// `None` outside a campaign.
    pub(crate) fn gold(self) -> Option<u32> {
        self.state.gold
    }

    pub(crate) fn has_errands(self) -> bool {
        !self.state.errands.is_empty()
    }
}

impl<K: Kit> Combat<K> {
    /// For an ally who came to the fight hurt. It is no event.
    pub(crate) fn set_starting_health(&mut self, id: FighterId, hp: u32) {
        if self.state.stands(id) {
            let body = &mut self.state.bodies[id];
            body.hp = hp.clamp(1, body.max_hp);
        }
    }

    /// Like [`Combat::carry_health`], for the hero's maximum.
    pub(crate) fn carry_max_health(&mut self, max_hp: u32) {
        let hero = &mut self.state.bodies[FighterId::HERO];
        hero.max_hp = max_hp.max(1);
        hero.hp = hero.hp.min(hero.max_hp);
    }

    pub(crate) fn set_gold(&mut self, gold: u32) {
        self.state.gold = Some(gold);
    }

    /// The oldest `action` effect that waits to be carried out.
    pub(crate) fn take_errand(&mut self) -> Option<Effects> {
        let errands = &mut self.state.errands;
        (!errands.is_empty()).then(|| errands.remove(0))
    }

    /// In place of the energy that the next turn would start with.
    pub(crate) fn set_first_energy(&mut self, energy: u32) {
        self.state.next_energy = Some(energy);
    }

    /// A relic or a modifier.
    pub(crate) fn remove_keepsake(&mut self, keepsake: StatusId) {
        let state = &mut self.state;
        state.relics.retain(|kept| *kept != keepsake);
        state.relic_counters.retain(|it| it.status != keepsake);
    }

    /// The item is left behind, unused.
    pub(crate) fn drop_item(&mut self, place: usize) {
        self.state.take_item(place);
    }

    pub(crate) fn drop_items(&mut self) {
        while !self.state.items.is_empty() {
            self.state.take_item(0);
        }
    }
}
