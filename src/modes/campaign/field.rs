//! A skirmish on the campaign's map, with the hero's health carried in and out.

use super::{Campaign, Task};
use crate::combat::{FighterId, Rank};
use crate::kits::tactics::Battle;
use crate::rng::{Seed, Stream};

const FIELDS: Stream = Stream::new("skirmishes");

impl Campaign {
    /// Says whether the act has a map, and its fight began.
    pub(super) fn open_skirmish(&mut self) -> bool {
        let content = self.content.clone();
        let maps: Vec<_> = content
            .maps()
            .iter()
            .filter(|map| map.act == Some(self.act))
            .collect();
        let Some(map) = maps.get(self.combat.streams_mut().index(FIELDS, maps.len())) else {
            return false;
        };
        let seed = Seed(self.combat.streams_mut().below(FIELDS, u32::MAX).into());
        let hero = self.combat.hero();
        let carried = Some((hero.name(), hero.hp(), hero.max_hp()));
        let Ok(battle) = Battle::begin(
            content.tactics_rules(),
            map,
            carried,
            seed,
            self.combat.is_recording(),
        ) else {
            return false;
        };
        self.site = map.named.to_string();
        self.battle = Some(Box::new(battle));
        self.agenda.push(Task::Skirmish);
        true
    }

    /// The battle is kept until the next choice, for its log.
    pub(super) fn settle_skirmish(&mut self) {
        self.agenda.pop();
        let Some(battle) = &self.battle else { return };
        let (left, most) = battle.health(FighterId::HERO);
        let had = self.combat.hero().hp();
        self.totals += battle.combat().stats();
        self.combat
            .add_max_hp(
                FighterId::HERO,
                most.saturating_sub(self.combat.hero().max_hp()),
            )
            .ok();
        self.combat.carry_health(left);
        if left > 0 {
            self.fights_won = self.fights_won.saturating_add(1);
            self.news.extend(
                (left < had).then(|| format!("The skirmish cost you {} health.", had - left)),
            );
            self.take_spoils(Rank::Normal, Rank::Elite);
        }
    }

    /// The skirmish, while it runs.
    pub(crate) fn skirmish(&self) -> Option<&Battle> {
        self.battle
            .as_deref()
            .filter(|_| self.task() == Some(&Task::Skirmish))
    }
}
