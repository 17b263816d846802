//! The card report's policy in a fight. It tries each play by the real rules, finishes the turn by
//! the rollout policy, and looks at what the enemies' turn leaves. So it needs no guess at what a
//! condition, a waiting list, a changed plan or an item will do.

use super::best_by;
use super::estimate::incoming_damage;
use super::fight::{
    blind_clone, distinct_choices, enemy_health, evaluate, flight_cost, hero_statuses_worth,
    items_worth,
};
use super::policy::{Nature, Plans, RolloutPolicy};
use super::rollout::finish_turn_with;
use crate::combat::{Budget, Combat};
use crate::modes::HeroCommand;
use crate::modes::fight;
use crate::rng::Seed;

/// A deck that plays for ever must not hold up the report.
const MOST_PLAYS_A_TURN: u32 = 30;

// In points of the hero's health.
/// For each point of damage that is coming in the next turn. A blow that is put off still counts,
/// unless the enemies are likely to fall first.
const MOST_THREAT_COST: f64 = 0.9;
const LEAST_THREAT_COST: f64 = 0.1;
const ENERGY_WORTH: f64 = 2.0;
/// For each card or die that the next turn starts with.
const HELD_WORTH: f64 = 1.0;
/// For each point of the enemies' health, which tells how long a power has to pay.
const POWER_WORTH: f64 = 0.15;
const MOST_POWER_WORTH: f64 = 15.0;
/// What an item is kept back for as a fight starts. It falls to 0 with the enemies' health.
const BETTER_MOMENT_WORTH: f64 = 4.0;
/// The damage that a turn is taken to deal, until the fight has shown more.
const LEAST_PACE: f64 = 12.0;
/// Given back for each point of the enemies' health that the next turn will take anyway. Finishing
/// them a little sooner is not worth a blow.
const LAST_TURN_REBATE: f64 = 0.5;
/// A win that comes only as the next turn starts: about what a new hand and its energy count for.
const LATE_WIN_WORTH: f64 = 8.0;
/// Scores that are this close are equal.
const TOLERANCE: f64 = 1e-6;

/// When the hero's items are used.
#[derive(Clone, Copy)]
pub(super) enum Items {
    /// When they save more than they would in a later fight.
    Sparingly,
    /// At a good moment of this fight.
    InThisFight,
}

pub(super) struct Careful {
    seed: Seed,
    items: Items,
    turn: u32,
    plays: u32,
}

impl Careful {
    pub fn new(seed: Seed, items: Items) -> Self {
        Self {
            seed,
            items,
            turn: 0,
            plays: 0,
        }
    }

    /// A fight must be running.
    pub fn choose<K: RolloutPolicy>(&mut self, combat: &Combat<K>) -> HeroCommand {
        if self.turn != combat.turn() {
            self.turn = combat.turn();
            self.plays = 0;
        }
        self.plays += 1;
        let mut choices = distinct_choices(combat);
        let nature = |choice: &HeroCommand| K::nature_of(combat, *choice);
        choices.retain(|choice| nature(choice) != Nature::BadGamble);
        if choices.len() == 1 || self.plays > MOST_PLAYS_A_TURN {
            return HeroCommand::EndTurn;
        }
        if let Some(gamble) = choices.iter().find(|it| nature(it) == Nature::GoodGamble) {
            return *gamble;
        }
        let future = self.seed.child(self.turn.into()).child(self.plays.into());
        let mut now = blind_clone(combat, future);
        now.charge_to(&Budget::for_a_choice());
        self.best_of(&choices, &now)
    }

    fn best_of<K: RolloutPolicy>(&self, choices: &[HeroCommand], now: &Combat<K>) -> HeroCommand {
        // A change of plans is made only where it has been tried as a choice of its own.
        let finish_turn = |combat: &mut Combat<K>| finish_turn_with(combat, Plans::LeaveAlone);
        let score = |choice: &HeroCommand| self.score(now, *choice, finish_turn);
        let scores: Vec<f64> = choices.iter().map(score).collect();
        let top = scores.iter().copied().fold(f64::MIN, f64::max);
        let scored = choices.iter().copied().zip(scores);
        let leaders = scored.filter(|(_, score)| *score >= top - TOLERANCE);
        let leaders: Vec<HeroCommand> = leaders.map(|(choice, _)| choice).collect();
        // The rollout policy plays whatever it can, and so may spoil a good start with a bad play.
        // Such a play is left for last, where it must do better than ending the turn.
        let finalists = match leaders[..] {
            [HeroCommand::EndTurn] => choices,
            [only] => return only,
            _ => &leaders,
        };
        let end_turn = |combat: &mut Combat<K>| drop(combat.end_turn());
        let alone = |choice: &HeroCommand| self.score(now, *choice, end_turn);
        best_by(finalists.iter().copied(), alone).unwrap_or(HeroCommand::EndTurn)
    }

    fn score<K: RolloutPolicy>(
        &self,
        now: &Combat<K>,
        choice: HeroCommand,
        finish: impl Fn(&mut Combat<K>),
    ) -> f64 {
        let mut after = now.clone();
        let _ = fight::apply(&mut after, choice);
        if after.active() && after.turn() == now.turn() {
            finish(&mut after);
        }
        let mut score = outcome_worth(now, &after);
        if after.active() && K::nature_of(now, choice) == Nature::Power {
            score += (POWER_WORTH * enemy_health(now)).min(MOST_POWER_WORTH);
        }
        if matches!(self.items, Items::InThisFight) && after.hero().stands() {
            let kept = after.scene().items().len() as f64;
            score += kept * BETTER_MOMENT_WORTH * share_to_beat(now) - items_worth(&after);
        }
        score
    }
}

/// `after` is the start of the next turn, or the end of the fight.
fn outcome_worth<K: RolloutPolicy>(now: &Combat<K>, after: &Combat<K>) -> f64 {
    if after.active() {
        return evaluate(after) + next_turn_worth(after, pace(now));
    }
    let hero = after.hero();
    // Only a win in this very turn is better than anything else.
    let is_late = after.stats().turns > now.turn();
    if hero.stands() && (is_late || hero.has_fled()) {
        let kept = f64::from(hero.hp()) + items_worth(after) + hero_statuses_worth(now);
        return kept + LATE_WIN_WORTH - flight_cost(after);
    }
    evaluate(after)
}

/// The damage that the hero has dealt in a turn.
fn pace<K: RolloutPolicy>(combat: &Combat<K>) -> f64 {
    let dealt = f64::from(combat.stats().damage_dealt);
    (dealt / f64::from(combat.turn().max(1))).max(LEAST_PACE)
}

/// What the hero has, and faces, as its next turn starts.
fn next_turn_worth<K: RolloutPolicy>(combat: &Combat<K>, pace: f64) -> f64 {
    let unblocked = incoming_damage(combat).saturating_sub(combat.hero().block());
    let turns_to_win = enemy_health(combat) / pace;
    let threat_cost = (turns_to_win - 0.5).clamp(LEAST_THREAT_COST, MOST_THREAT_COST);
    ENERGY_WORTH * f64::from(combat.energy())
        + HELD_WORTH * combat.kit().held() as f64
        + LAST_TURN_REBATE * enemy_health(combat).min(pace)
        - threat_cost * f64::from(unblocked)
}

/// How much of their health the enemies have left, from 0 to 1.
fn share_to_beat<K: RolloutPolicy>(combat: &Combat<K>) -> f64 {
    let whole: f64 = combat.enemies().map(|it| f64::from(it.max_hp())).sum();
    enemy_health(combat) / whole.max(1.0)
}
