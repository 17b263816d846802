//! Scoring a battle by how things will stand once the enemies have carried out their threats.

use super::battle::Battle;
use super::board::Placed;
use super::field::Goal;
use super::ground::DistanceMap;
use crate::combat::{FightResult, FighterId, Side};

// The evaluation, in points of the hero's health.
/// For a fight that is won or lost.
const DECISIVE: f64 = 1e4;
const ENEMY_STANDING: f64 = -8.0;
const ENEMY_HP: f64 = -0.7;
const LEADER_HP: f64 = -1.6;
const ALLY_STANDING: f64 = 14.0;
const ALLY_HP: f64 = 0.6;
/// The hero's last points of health count this much more.
const LOW_HP_BONUS: f64 = 0.6;
const LOW_HP: f64 = 15.0;
const WARD_HP: f64 = 0.9;
/// A reinforcement that has been kept out will try again, so it counts for this share of an enemy.
const STILL_TO_COME: f64 = 0.75;
/// For each time that a bonus aim is served.
const BONUS_STEP: f64 = 2.0;
/// When the goal is to survive, this replaces the hero's other terms.
const SURVIVOR_HP: f64 = 1.5;
/// The cost of each step from the enemies, for each turn that has passed. Closing in counts for
/// more as time goes on, so that no bot hangs back for ever.
const DISTANCE_COST: f64 = 0.1;
const MAX_TURNS_COUNTED: u32 = 40;
/// Only the steps between these two count.
const NEAR: u32 = 2;
const FAR: u32 = 12;

pub(crate) struct Appraiser {
    to_targets: DistanceMap,
}

impl Appraiser {
    /// For what can come of this turn.
    pub fn of(battle: &Battle) -> Self {
        Self {
            to_targets: battle
                .board()
                .ground
                .distances(battle.targets().into_iter()),
        }
    }

    /// Whether a score is that of a lost fight.
    pub fn is_a_loss(score: f64) -> bool {
        score < -DECISIVE / 2.0
    }

    pub fn score(&self, battle: &Battle) -> f64 {
        self.score_and_drop(battle.clone())
    }

    /// For a copy that is not needed again.
    pub fn score_and_drop(&self, mut after: Battle) -> f64 {
        let turn = after.combat().turn();
        after.resolve_threats();

        let board = after.board();
        let units = &after.combat().rules().tables().units;
        let mut total = 0.0;
        for unit in &board.placed {
            total += self.unit_value(&after, unit, turn);
        }
        for coming in &board.reinforcements {
            total += STILL_TO_COME * (ENEMY_HP * f64::from(units[coming.unit].hp) + ENEMY_STANDING);
        }
        if let Some(bonus) = board.bonus {
            total += BONUS_STEP * f64::from(bonus.done.min(bonus.count));
        }
        match after.result() {
            Some(FightResult::Lost) => total - DECISIVE,
            Some(FightResult::Won) => DECISIVE + f64::from(after.hp(FighterId::HERO)),
            None => total,
        }
    }

    fn unit_value(&self, battle: &Battle, unit: &Placed, turn: u32) -> f64 {
        let hp = f64::from(battle.hp(unit.id));
        if hp == 0.0 {
            return 0.0;
        }
        let goal = battle.board().goal;
        if unit.id.side() == Side::Enemy {
            let is_leader = goal == Goal::Leader(unit.id);
            let per_hp = if is_leader { LEADER_HP } else { ENEMY_HP };
            return per_hp * hp + ENEMY_STANDING;
        }

        if battle.board().ward == Some(unit.id) {
            return WARD_HP * hp + LOW_HP_BONUS * hp.min(LOW_HP);
        }
        let is_hero = unit.id == FighterId::HERO;
        if is_hero && matches!(goal, Goal::Survive(_)) {
            return SURVIVOR_HP * hp;
        }
        let health_value = if is_hero {
            hp + LOW_HP_BONUS * hp.min(LOW_HP)
        } else {
            ALLY_HP * hp + ALLY_STANDING
        };
        let turns = f64::from(turn.min(MAX_TURNS_COUNTED));
        let steps = f64::from(self.to_targets.at(unit.at).clamp(NEAR, FAR) - NEAR);
        health_value - DISTANCE_COST * turns * steps
    }
}
