//! Forecasting a command whose outcomes are too many to try: one run that keeps track of what its
//! draws may change.
//!
//! An effect whose targets depend on a draw is applied to every target that it could have. Those
//! fighters are then "in doubt": they never fall, and no number that is read from them is known.
//! Whatever is not in doubt at the end is the same in every outcome.

use super::Scope;
use crate::combat::defs::{Action, Effect, Roles, Value, signal};
use crate::combat::forecast::Note;
use crate::combat::rules::TapBody;
use crate::combat::state::{Body, State};
use crate::combat::{Context, Estimate, FighterId, Kit, MAX_TIMES, Scene, Side, Target, saturate};

/// How far ahead the numbers of effects are still known, from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Horizon {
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
    statuses: bool,
    /// Something may have happened that this run does not follow, to anyone.
    everyone: bool,
    /// The fight may have ended before the running list.
    may_be_over: bool,
    horizon: Horizon,
    /// How many of the run's draws the fields above account for.
    draws: usize,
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
                !self.fighters.is_empty() && bodies.all(is_down_or_in_doubt)
            }
        }
    }

    pub fn cover_everyone(&mut self) {
        self.everyone = true;
    }

    fn add(&mut self, ids: impl IntoIterator<Item = FighterId>) {
        for id in ids {
            if !self.fighters.contains(&id) {
                self.fighters.push(id);
            }
        }
    }

    /// Puts everyone in doubt, and brings the horizon at least this near.
    fn lose_track(&mut self, horizon: Horizon) {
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
        if script.secret || (is_driven && !self.fighters.is_empty()) {
            self.lose_track(Horizon::ThisList);
        }
    }

    fn begin_list<K: Kit>(&mut self, state: &State<K>) {
        self.catch_up(state);
        self.may_be_over |=
            self.may_be_wiped_out(state, Side::Player) || self.may_be_wiped_out(state, Side::Enemy);
        if self.horizon == Horizon::ThisList {
            self.lose_track(Horizon::Reached);
        }
    }

    /// A target that includes every fighter whom this one may turn out to be.
    fn widened<K: Kit>(&self, target: Target, context: &Context<'_>, state: &State<K>) -> Target {
        let is_picked =
            context.targets.is_some() || (context.direct && context.source == FighterId::HERO);
        let is_listed = |id: FighterId| self.fighters.contains(&id);
        match target {
            Target::RandomEnemy => Target::AllEnemies,
            Target::WeakestAlly if state.living(context.source.side()).any(is_listed) => {
                Target::AllAllies
            }
            // Unless it was picked, it is whichever enemy is the first to stand.
            Target::Chosen
                if !is_picked
                    && context.source.side() == Side::Player
                    && context
                        .target
                        .is_some_and(|id| id.side() == Side::Enemy && is_listed(id)) =>
            {
                Target::AllEnemies
            }
            _ => target,
        }
    }

    /// Whether a draw decides whom a target stands for, or may have changed one of them.
    fn affects_target<K: Kit>(
        &self,
        target: Target,
        context: &Context<'_>,
        state: &State<K>,
    ) -> bool {
        let all = state.possible_targets(self.widened(target, context, state), context);
        (target == Target::RandomEnemy && all.len() > 1)
            || all.iter().any(|id| self.fighters.contains(id))
    }

    /// Whether a draw may have changed a value.
    fn affects_value<K: Kit>(
        &self,
        value: &Value,
        context: &Context<'_>,
        state: &State<K>,
    ) -> bool {
        match value {
            Value::Read(reading) => {
                self.horizon == Horizon::Reached || self.affects_target(reading.of, context, state)
            }
            Value::Fixed(_) | Value::X => false,
        }
    }
}

impl<K: Kit> Scope<'_, K> {
    /// Whether a draw may keep a fighter from its move, or let it play one.
    pub(super) fn doubts_move_of(&mut self, actor: FighterId) -> bool {
        let Some(doubt) = &mut self.work.doubt else {
            return false;
        };
        doubt.begin_list(self.state);
        doubt.may_be_over || doubt.covers(actor)
    }

    /// Runs an effect as usual if no draw can change it, and otherwise on all whom it may reach.
    pub(super) fn run_in_doubt(&mut self, effect: &Effect, index: usize, context: &Context<'_>) {
        let Some(doubt) = self.work.doubt.as_deref_mut() else {
            return;
        };
        let state = &*self.state;
        if index == 0 {
            doubt.begin_list(state);
        }
        doubt.catch_up(state);
        let condition = effect.condition.as_deref();
        let values = [
            effect.number.as_ref(),
            Some(&effect.times),
            condition.map(|condition| &condition.value),
        ];
        let is_sure = doubt.horizon != Horizon::Reached
            && !doubt.may_be_over
            && !doubt.fighters.contains(&context.source)
            && (effect.action.is_untargeted()
                || !doubt.affects_target(effect.target, context, state))
            && !values
                .into_iter()
                .flatten()
                .any(|value| doubt.affects_value(value, context, state));
        let scene = Scene {
            rules: self.rules,
            state,
        };
        let is_ruled_out = condition.is_some_and(|condition| {
            let is_known =
                context.targets.is_none() && !doubt.affects_value(&condition.value, context, state);
            is_known && !condition.admits(scene.peek(&condition.value, context))
        });
        if is_sure && !self.has_unknown_amount(effect, context) {
            self.run_sure(effect, index, context);
        } else if !is_ruled_out {
            self.run_unsure(effect, index, context);
        }
    }

    fn run_sure(&mut self, effect: &Effect, index: usize, context: &Context<'_>) {
        let side = context.source.side();
        let earlier = self.state.bodies.side(side).len();
        self.run_effect(effect, index, context);
        let Some(doubt) = &mut self.work.doubt else {
            return;
        };
        let draws = self
            .state
            .streams
            .script()
            .map_or(0, |script| script.used());
        match effect.action {
            // Its only draw is the newcomer's health.
            Action::Summon(_) if draws > doubt.draws => {
                let newcomers = earlier..self.state.bodies.side(side).len();
                doubt.add(newcomers.map(|index| FighterId::at(side, index)));
                doubt.draws = draws;
            }
            // It may find its side full or not.
            Action::Summon(_) if !doubt.fighters.is_empty() => doubt.lose_track(Horizon::Reached),
            // A kit's effect may look at anyone.
            Action::Registered { .. } if !doubt.fighters.is_empty() => {
                doubt.lose_track(Horizon::ThisList)
            }
            _ => {}
        }
    }

    fn has_unknown_amount(&self, effect: &Effect, context: &Context<'_>) -> bool {
        let Some(doubt) = &self.work.doubt else {
            return false;
        };
        let scene = self.scene();
        let action = &effect.action;
        let follows_statuses = matches!(
            action,
            Action::Damage | Action::Block | Action::RemoveStatus(_)
        ) || scene.is_watched(signal::EFFECT)
            || (matches!(action, Action::ApplyStatus(_)) && scene.is_watched(signal::STATUS_APPLY));
        let has_code_tap = self
            .rules
            .taps
            .iter()
            .any(|tap| matches!(tap.body, TapBody::Code(_)));
        doubt.horizon == Horizon::Reached
            || (doubt.statuses && follows_statuses)
            || (has_code_tap && !doubt.fighters.is_empty())
            || effect
                .number
                .as_ref()
                .is_some_and(|number| doubt.affects_value(number, context, self.state))
    }

    /// Runs an effect on all whom it may touch, and notes which of its numbers are known all the
    /// same.
    fn run_unsure(&mut self, effect: &Effect, index: usize, context: &Context<'_>) {
        let Some(doubt) = &self.work.doubt else {
            return;
        };
        let state = &*self.state;
        let is_followed = doubt.horizon != Horizon::Reached;
        let target = doubt.widened(effect.target, context, state);
        let count = if doubt.affects_value(&effect.times, context, state) {
            None
        } else {
            Some(saturate(self.scene().peek(&effect.times, context)).min(MAX_TIMES))
        };
        let may_not_hold = effect.condition.as_ref().is_some_and(|condition| {
            context.targets.is_some() || doubt.affects_value(&condition.value, context, state)
        });
        let times = match count {
            Some(count) if may_not_hold => Estimate::from(count).or(Estimate::Exact(0)),
            Some(count) => count.into(),
            None => Estimate::Unknown,
        };
        self.spread_doubt(effect, target, context);
        let is_amount_known = !self.has_unknown_amount(effect, context);
        let gives_status = matches!(effect.action, Action::ApplyStatus(_));
        if gives_status
            && (count.is_none() || !is_amount_known)
            && let Some(doubt) = &mut self.work.doubt
        {
            doubt.lose_track(Horizon::ThisList);
        }
        if is_followed {
            // Stacks are given in full, so that they last as long as they could.
            let repeats = if gives_status { count.unwrap_or(1) } else { 1 };
            let widest = Effect {
                target,
                times: Value::Fixed(repeats.into()),
                condition: None,
                ..effect.clone()
            };
            self.run_effect(&widest, index, context);
        }
        if self.is_shown(context) {
            self.note(|| Note::Doubted {
                source: context.source,
                index,
                is_amount_known,
                times,
            });
        }
    }

    /// Puts in doubt all that an effect which may or may not happen could change.
    fn spread_doubt(&mut self, effect: &Effect, target: Target, context: &Context<'_>) {
        let targets = self.state.possible_targets(target, context);
        let is_watched = |event| self.scene().is_watched(event);
        let may_set_off_triggers = [signal::DAMAGED, signal::HP_CHANGED, signal::KILLED]
            .into_iter()
            .any(is_watched);
        let is_reflected = targets
            .iter()
            .any(|id| self.state.bodies[*id].roles.any(Roles::REFLECT));
        let Some(doubt) = &mut self.work.doubt else {
            return;
        };
        match effect.action {
            Action::GainEnergy => {}
            Action::Block => doubt.add(targets),
            Action::Damage | Action::LoseHp | Action::Heal | Action::GainMaxHp => {
                let strikes_back =
                    is_reflected && context.direct && matches!(effect.action, Action::Damage);
                doubt.add(targets);
                if strikes_back {
                    doubt.add([context.source]);
                }
                if may_set_off_triggers {
                    doubt.lose_track(Horizon::ThisList);
                }
            }
            Action::ApplyStatus(_) if matches!(effect.number, Some(Value::Fixed(0..))) => {
                doubt.add(targets);
                doubt.statuses = true;
                doubt.horizon = doubt.horizon.max(Horizon::ThisList);
            }
            Action::ApplyStatus(_) | Action::RemoveStatus(_) => {
                doubt.add(targets);
                doubt.statuses = true;
                doubt.lose_track(Horizon::ThisList);
            }
            Action::Registered { .. } => doubt.lose_track(Horizon::ThisList),
            Action::Summon(_) | Action::SetPattern(_) => doubt.lose_track(Horizon::Reached),
        }
    }
}
