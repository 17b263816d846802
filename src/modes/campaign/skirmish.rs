//! A skirmish on the campaign's map, with the hero's health carried in and out.

use super::{Campaign, FightOutcome, Task};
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

    /// The indices of the skirmish maps that belong to it.
    pub(super) fn fields_of_the_act(&self) -> Vec<usize> {
        let maps = self.content.maps_in_play();
        let of_the_act = maps.filter(|(_, map)| map.act == Some(self.act));
        of_the_act.map(|(index, _)| index).collect()
    }

    /// One that the act's map does not have yet, if there is such a one.
    pub(super) fn draw_field(&mut self) -> Option<usize> {
        let mut fields = self.fields_of_the_act();
        self.combat.streams_mut().shuffle(SKIRMISHES, &mut fields);
        let is_named = |field: &usize| self.contents.iter().any(|it| it.field == Some(*field));
        fields.into_iter().min_by_key(is_named)
    }

    /// Says whether the act has a map, and its fight began.
    pub(super) fn start_skirmish(&mut self) -> bool {
        let named = self.contents_here().and_then(|it| it.field);
        let Some(field) = named.or_else(|| self.draw_field()) else {
            return false;
        };
        let map = &self.content.maps()[field];
        let seed = Seed(self.combat.streams_mut().below(SKIRMISHES, u32::MAX).into());
        let hero = self.combat.hero();
        let carried = Some((hero.name(), hero.hp(), hero.max_hp()));
        let rules = self.content.tactics_rules();
        let recording = self.combat.is_recording();
        let Ok(mut battle) = Battle::begin(rules, map, carried, seed, recording) else {
            return false;
        };
        battle.forbid_stalemate();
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
            self.chronicle.record_fight(FightOutcome::Lost);
            return;
        }
        let outcome = FightOutcome::won_with(battle.combat().stats());
        self.chronicle.record_fight(outcome);
        self.fights_won = self.fights_won.saturating_add(1);
        if lost > 0 {
            self.news
                .push(format!("The skirmish cost you {lost} health."));
        }
        self.give_rewards(Rank::Normal, Rank::Elite);
    }
}
