//! What a run is worth. Nothing counts more than once a room, so no part can be farmed.

use super::{Campaign, FightOutcome};
use crate::combat::{FightResult, Rank};
use crate::content::MOST_FLOORS;
use crate::modes::map::RoomKind;
use crate::modes::view::{Feat, Score, ScorePart};

const FLOOR_POINTS: u32 = 10;
const ELITE_POINTS: u32 = 30;
const BOSS_POINTS: u32 = 80;
const UNHARMED_FIGHT_POINTS: u32 = 15;
const UNHARMED_BOSS_POINTS: u32 = 75;
const VICTORY_POINTS: u32 = 300;
const POINTS_A_PERCENT_OF_HEALTH: u32 = 1;
const PERCENT_A_TIER: u32 = 10;

/// Of an act that the chronicle knows nothing of, since the first release played it.
const FLOORS_OF_A_RELEASE_ACT: usize = 8;

impl Campaign {
    /// What the run has earned so far. A room counts once the hero is done with it.
    pub(crate) fn score(&self) -> Score {
        let is_won = self.result == Some(FightResult::Won);
        let hero = self.combat.hero();
        let health = u64::from(hero.hp()) * 100 / u64::from(hero.max_hp().max(1));
        let health = if is_won { health as usize } else { 0 };
        let feats = [
            (Feat::Floors, self.floors_cleared(), FLOOR_POINTS),
            (Feat::Elites, self.elites_beaten(), ELITE_POINTS),
            (Feat::Bosses, self.bosses_beaten(), BOSS_POINTS),
            (
                Feat::UnharmedFights,
                self.fights(FightOutcome::Unharmed, |kind| kind != RoomKind::Boss),
                UNHARMED_FIGHT_POINTS,
            ),
            (
                Feat::UnharmedBosses,
                self.fights(FightOutcome::Unharmed, |kind| kind == RoomKind::Boss),
                UNHARMED_BOSS_POINTS,
            ),
            (Feat::Victory, usize::from(is_won), VICTORY_POINTS),
            (Feat::HealthLeft, health, POINTS_A_PERCENT_OF_HEALTH),
        ];
        let mut parts = Vec::new();
        for (feat, count, points_each) in feats {
            let count = u32::try_from(count).unwrap_or(u32::MAX);
            parts.push(ScorePart {
                feat,
                count,
                points: count.saturating_mul(points_each),
            });
        }
        let percent = self.origin.tier.saturating_mul(PERCENT_A_TIER);
        parts.push(ScorePart {
            feat: Feat::Tier,
            count: self.origin.tier,
            points: total(&parts).saturating_mul(percent) / 100,
        });
        parts.retain(|part| part.points > 0);
        Score {
            total: total(&parts),
            parts,
        }
    }

    /// How many floors an act had, that the hero has left behind.
    pub(super) fn floors_of_past_act(&self, act: u32) -> usize {
        let mut visits = self.chronicle.visits.newest_first();
        let last = visits.find(|visit| visit.act == act);
        last.map_or(FLOORS_OF_A_RELEASE_ACT, |visit| {
            visit.floor.min(MOST_FLOORS)
        })
    }

    fn floors_cleared(&self) -> usize {
        let past_acts = self.content.acts_played().filter(|act| *act < self.act);
        let earlier: usize = past_acts.map(|act| self.floors_of_past_act(act)).sum();
        let is_cleared = self.is_on_the_map() || self.result == Some(FightResult::Won);
        earlier + self.trail.len().saturating_sub(usize::from(!is_cleared))
    }

    fn bosses_beaten(&self) -> usize {
        let past_acts = self.content.acts_played().filter(|act| *act < self.act);
        let passed = past_acts.count() + usize::from(self.result == Some(FightResult::Won));
        passed.saturating_sub(self.fights(FightOutcome::Avoided, |kind| kind == RoomKind::Boss))
    }

    /// All that were met but those known not to be beaten, which serves a partial chronicle too.
    fn elites_beaten(&self) -> usize {
        let encounters = self.content.encounters();
        let met = self
            .fought
            .iter()
            .filter(|it| encounters[**it].rank == Rank::Elite);
        let is_elite = |kind| kind == RoomKind::Elite;
        let is_undecided =
            self.is_in_a_room() && is_elite(self.room_kind()) && !self.is_on_the_map();
        let unbeaten = self.fights(FightOutcome::Avoided, is_elite)
            + self.fights(FightOutcome::Lost, is_elite)
            + usize::from(is_undecided);
        met.count().saturating_sub(unbeaten)
    }

    /// How many rooms of some kinds had a fight that went this way.
    fn fights(&self, outcome: FightOutcome, counts: impl Fn(RoomKind) -> bool) -> usize {
        let visits = self.chronicle.visits.newest_first();
        visits
            .filter(|it| it.fight == Some(outcome) && counts(it.kind))
            .count()
    }
}

fn total(parts: &[ScorePart]) -> u32 {
    let points = parts.iter().map(|part| part.points);
    points.fold(0, u32::saturating_add)
}
