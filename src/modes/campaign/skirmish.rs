//! A skirmish on the campaign's map, with the hero's health carried in and out.

use super::{Campaign, Task};
use crate::combat::{FighterId, Rank};
use crate::kits::tactics::Battle;
use crate::rng::{Seed, Stream};

const SKIRMISHES: Stream = Stream::new("skirmishes");

impl Campaign {
    /// The skirmish, while it runs.
    pub(crate) fn skirmish(&self) -> Option<&Battle> {
        match self.task() {
            Some(Task::Skirmish) => self.battle.as_deref(),
            _ => None,
        }
    }

    /// Says whether the act has a map, and its fight began.
    pub(super) fn start_skirmish(&mut self) -> bool {
        let maps = self.content.maps().iter();
        let maps: Vec<_> = maps.filter(|map| map.act == Some(self.act)).collect();
        let streams = self.combat.streams_mut();
        let Some(map) = maps.get(streams.index(SKIRMISHES, maps.len())) else {
            return false;
        };
        let seed = Seed(streams.below(SKIRMISHES, u32::MAX).into());
        let hero = self.combat.hero();
        let carried = Some((hero.name(), hero.hp(), hero.max_hp()));
        let rules = self.content.tactics_rules();
        let recording = self.combat.is_recording();
        let Ok(battle) = Battle::begin(rules, map, carried, seed, recording) else {
            return false;
        };
        self.site = map.named.to_string();
        self.battle = Some(Box::new(battle));
        self.agenda.push(Task::Skirmish);
        true
    }

    /// The battle is kept until the next choice, for its log.
    pub(super) fn finish_skirmish(&mut self) {
        self.agenda.pop();
        let Some(battle) = &self.battle else { return };
        self.totals += battle.combat().stats();
        let (hp, max_hp) = battle.health(FighterId::HERO);
        let lost = self.combat.hero().hp().saturating_sub(hp);
        let grown = max_hp.saturating_sub(self.combat.hero().max_hp());
        self.combat.add_max_hp(FighterId::HERO, grown).ok();
        self.combat.carry_health(hp);
        if hp == 0 {
            return;
        }
        self.fights_won = self.fights_won.saturating_add(1);
        if lost > 0 {
            self.news
                .push(format!("The skirmish cost you {lost} health."));
        }
        self.give_rewards(Rank::Normal, Rank::Elite);
    }
}
