//! What the draws of a command may have changed, for a forecast whose outcomes are too many to try.
//!
//! Such a forecast runs the command once. An effect whose targets depend on a draw is applied to
//! every target that it could have. Those fighters are then "in doubt": they never fall, and no
//! number that is read from them is known. Whatever is not in doubt at the end is the same in every
//! outcome. [`uncertain`](super::uncertain) runs the effects.

use crate::combat::defs::{Effect, FighterStat, Subject, Value};
use crate::combat::state::{Body, State};
use crate::combat::{Context, FighterId, Kit, Side, Target};

/// How far ahead the numbers of effects are still known, from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Horizon {
    /// To the end of the command.
    #[default]
    Open,
    /// To the end of the running list. Triggers wait for that, so they can't change it.
    ThisList,
    /// No further number is known.
    Reached,
}

/// What a command's draws may have changed so far.
#[derive(Debug, Default)]
pub(in crate::combat) struct Doubt {
    /// Those whose health, block or statuses a draw may have changed.
    fighters: Vec<FighterId>,
    /// Someone's statuses are among what is unknown.
    pub(super) statuses: bool,
    /// Something may have happened that this run does not follow, to anyone.
    everyone: bool,
    /// The fight may have ended before the running list.
    pub(super) may_be_over: bool,
    pub(super) horizon: Horizon,
    /// How many of the run's draws the fields above account for.
    pub(super) draws: usize,
}

impl Doubt {
    /// For a run that is to know nothing, and cost nothing.
    pub fn total() -> Self {
        Self {
            everyone: true,
            horizon: Horizon::Reached,
            ..Self::default()
        }
    }

    /// Whether a fighter is in doubt.
    pub fn covers(&self, id: FighterId) -> bool {
        self.everyone || self.fighters.contains(&id)
    }

    /// Whether all of a side's fighters may be down, though this run has kept some standing.
    pub fn may_be_wiped_out<K: Kit>(&self, state: &State<K>, side: Side) -> bool {
        if self.everyone {
            return true;
        }
        match side {
            Side::Player => self.covers(FighterId::HERO),
            Side::Enemy => {
                let is_down_or_in_doubt = |(index, body): (usize, &Body)| {
                    !body.stands() || self.covers(FighterId::at(side, index))
                };
                let mut bodies = state.bodies.side(side).iter().enumerate();
                self.has_fighters() && bodies.all(is_down_or_in_doubt)
            }
        }
    }

    pub fn cover_everyone(&mut self) {
        self.everyone = true;
    }

    /// Whether a draw may have changed any fighter that this run follows.
    pub(super) fn has_fighters(&self) -> bool {
        !self.fighters.is_empty()
    }

    pub(super) fn add(&mut self, ids: impl IntoIterator<Item = FighterId>) {
        for id in ids {
            if !self.fighters.contains(&id) {
                self.fighters.push(id);
            }
        }
    }

    /// Puts everyone in doubt, and brings the horizon at least this near.
    pub(super) fn lose_track(&mut self, horizon: Horizon) {
        self.everyone = true;
        self.horizon = self.horizon.max(horizon);
    }

    /// Accounts for any draw that no effect has accounted for, and for any use of hidden
    /// information.
    pub fn catch_up<K: Kit>(&mut self, state: &State<K>) {
        let Some(script) = state.streams.script() else {
            return;
        };
        if script.used() > self.draws {
            self.lose_track(Horizon::Reached);
        }
        // In a driven fight the kit decides what follows from a fall.
        let is_driven = state.fight.as_ref().is_some_and(|fight| fight.driven);
        if script.secret || (is_driven && self.has_fighters()) {
            self.lose_track(Horizon::ThisList);
        }
    }

    /// Moves on to a new list of effects, before which the fight may have ended.
    pub(super) fn begin_list<K: Kit>(&mut self, state: &State<K>) {
        self.catch_up(state);
        if self.may_be_wiped_out(state, Side::Player) || self.may_be_wiped_out(state, Side::Enemy) {
            self.may_be_over = true;
        }
        if self.horizon == Horizon::ThisList {
            self.lose_track(Horizon::Reached);
        }
    }

    /// A target that includes every fighter whom this one may turn out to be.
    pub(super) fn widened<K: Kit>(
        &self,
        target: Target,
        context: &Context<'_>,
        state: &State<K>,
    ) -> Target {
        let is_listed = |id: FighterId| self.fighters.contains(&id);
        match target {
            Target::RandomEnemy => Target::AllEnemies,
            Target::RandomAlly => Target::AllAllies,
            Target::OtherEnemies if self.may_retarget(context) => Target::AllEnemies,
            Target::WeakestAlly if state.living(context.source.side()).any(is_listed) => {
                Target::AllAllies
            }
            Target::Chosen if self.may_retarget(context) => Target::AllEnemies,
            _ => target,
        }
    }

    /// A target that nobody picked is the first enemy who stands, so a fall may change it.
    fn may_retarget(&self, context: &Context<'_>) -> bool {
        let is_heros_action = context.direct && context.source == FighterId::HERO;
        let is_picked = is_heros_action || context.targets.is_some();
        if is_picked || context.source.side() != Side::Player {
            return false;
        }
        context
            .target
            .is_some_and(|id| id.side() == Side::Enemy && self.fighters.contains(&id))
    }

    /// Whether a draw may change whether an effect runs, whom it reaches or a value it reads.
    pub(super) fn affects_effect<K: Kit>(
        &self,
        effect: &Effect,
        context: &Context<'_>,
        state: &State<K>,
    ) -> bool {
        if self.horizon == Horizon::Reached
            || self.may_be_over
            || self.fighters.contains(&context.source)
        {
            return true;
        }
        if !effect.action.is_untargeted() && self.affects_target(effect.target, context, state) {
            return true;
        }
        let mut values = effect.values();
        values.any(|value| self.affects_value(value, context, state))
    }

    /// Whether a draw decides whom a target stands for, or may have changed one of them.
    fn affects_target<K: Kit>(
        &self,
        target: Target,
        context: &Context<'_>,
        state: &State<K>,
    ) -> bool {
        let all = state.possible_targets(self.widened(target, context, state), context);
        let is_drawn = target.is_random() && all.len() > 1;
        is_drawn || all.iter().any(|id| self.fighters.contains(id))
    }

    /// Whether a draw may have changed a value.
    pub(super) fn affects_value<K: Kit>(
        &self,
        value: &Value,
        context: &Context<'_>,
        state: &State<K>,
    ) -> bool {
        match value {
            Value::Fixed(_) | Value::X => false,
            Value::Roll(roll) => roll.sides() > 1,
            Value::Read(reading) => {
                self.horizon == Horizon::Reached
                    || self.affects_subject(&reading.subject, context, state)
                    || self.affects_value(&reading.add, context, state)
            }
        }
    }

    fn affects_subject<K: Kit>(
        &self,
        subject: &Subject,
        context: &Context<'_>,
        state: &State<K>,
    ) -> bool {
        match subject {
            Subject::X | Subject::Turn => false,
            Subject::Fighters(of, FighterStat::IntentDamage | FighterStat::IntentHits) => {
                self.has_anything() || self.affects_target(*of, context, state)
            }
            Subject::Fighters(_, FighterStat::Pending) if self.has_anything() => true,
            Subject::Fighters(of, _) => self.affects_target(*of, context, state),
            // What has led to these is not followed.
            _ => self.has_anything(),
        }
    }

    /// Whether a draw may have changed anything at all.
    pub(super) fn has_anything(&self) -> bool {
        self.everyone || self.has_fighters()
    }
}
