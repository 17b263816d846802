//! What a mode reads and sets of a hero beyond the public calls.

use std::hash::{Hash, Hasher};

use super::defs::Action;
use super::{Combat, Effects, Event, Fighter, FighterId, Kit, Scene, Side, StatusId};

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

    /// Whether an action does anything in this kind of fight.
    pub(crate) fn allows(self, action: &Action) -> bool {
        self.rules.allows(action)
    }

    pub(crate) fn has_errands(self) -> bool {
        !self.state.errands.is_empty()
    }

    pub(crate) fn is_elaborate(self) -> bool {
        self.state.is_elaborate
    }

    /// Each waiting list with its source, oldest first.
    pub(crate) fn waiting(self) -> impl Iterator<Item = (FighterId, &'a Effects)> {
        let lists = self.state.waiting.iter();
        lists.map(|waiting| (waiting.source, &waiting.list.effects))
    }

    /// The waiting lists that will run in the enemies' coming turn, with their sources.
    pub(crate) fn due_from_enemies(self) -> impl Iterator<Item = (FighterId, &'a Effects)> {
        let lists = self.state.waiting.iter();
        let due = lists.filter(|it| it.source.side() == Side::Enemy && it.turns <= 1);
        due.map(|waiting| (waiting.source, &waiting.list.effects))
    }

    /// A fighter of this fight or of the last, until the next starts or the game is loaded.
    pub(crate) fn lingering(self, id: FighterId) -> Option<Fighter<'a>> {
        let is_there = id.index() < self.state.bodies.side(id.side()).len();
        is_there.then(|| self.known(id))
    }

    /// Equal where items, gold, plans and waiting lists are.
    pub(crate) fn hash_plans(self, hasher: &mut impl Hasher) {
        (self.state.gold, self.state.errands.len()).hash(hasher);
        for item in self.items() {
            item.0.hash(hasher);
        }
        for waiting in &self.state.waiting {
            (waiting.source, waiting.target, waiting.turns).hash(hasher);
        }
        for fighter in self.combatants() {
            let plan = &fighter.body.plan;
            (plan.intent, &plan.foresight).hash(hasher);
        }
    }
}

impl<K: Kit> Combat<K> {
    /// For one who came to the fight hurt. It is no event.
    pub(crate) fn carry_health_of(&mut self, id: FighterId, hp: u32) {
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

    /// `None` if the fight can reach no content that asks the player, changes the lasting deck or
    /// counts events. Otherwise, the filter bits of the events that what is in it counts.
    /// It is taken to reach everything, unless a mode knows better.
    pub(crate) fn set_reach(&mut self, counted: Option<u64>) {
        self.state.is_elaborate = counted.is_some();
        self.state.counted_in_reach = counted.unwrap_or(0);
        self.state.counted = counted.map_or(0, |_| self.rules.defs.counted.bits());
        self.state.watched |= self.state.counted;
    }

    /// For a bot's imagined fight: stops counting events that only something found at random could
    /// ask about.
    pub(crate) fn count_less(&mut self) {
        if self.state.counted & !self.state.counted_in_reach != 0 {
            self.state.counted &= self.state.counted_in_reach;
            self.state.rewatch(&self.rules);
        }
    }

    /// In place of the energy that the next turn would start with.
    pub(crate) fn set_first_energy(&mut self, energy: u32) {
        self.state.next_energy = Some(energy);
    }

    pub(crate) fn lift_modifier(&mut self, modifier: StatusId) {
        let state = &mut self.state;
        state.relics.retain(|kept| *kept != modifier);
        state.relic_counters.retain(|it| it.status != modifier);
    }

    /// The item is left behind, unused.
    pub(crate) fn drop_item(&mut self, place: usize) {
        let state = &mut self.state;
        let item = state.items.remove(place);
        if !state.items.contains(&item) {
            state.relic_counters.retain(|it| it.status != item);
        }
    }

    pub(crate) fn drop_items(&mut self) {
        self.state.items.clear();
    }

    /// The events since they were last taken, which stay to be taken.
    pub(crate) fn events(&self) -> &[Event<K::Event>] {
        &self.work.events
    }
}
