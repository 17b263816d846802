//! Running effects while a [`Doubt`] keeps track of what the draws may have changed.

use super::Scope;
use super::doubt::{Doubt, Horizon};
use crate::combat::defs::{Action, Condition, Effect, Roles, Value, signal};
use crate::combat::forecast::Note;
use crate::combat::rules::TapBody;
use crate::combat::{Context, Estimate, FighterId, Kit, MAX_TIMES, Scene, Target, saturate};
use crate::rng::Script;

/// What is known of an effect's condition.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Holds,
    Fails,
    Unknown,
}

impl<K: Kit> Scene<'_, K> {
    fn judge_condition(self, doubt: &Doubt, effect: &Effect, context: &Context<'_>) -> Verdict {
        let Some(condition) = &effect.condition else {
            return Verdict::Holds;
        };
        // With a list of targets, it may hold for some of them only.
        let is_affected = |value| doubt.affects_value(value, context, self.state);
        if context.targets.is_some() || condition.values().any(is_affected) {
            Verdict::Unknown
        } else if self.look().holds(Some(condition), context) {
            Verdict::Holds
        } else {
            Verdict::Fails
        }
    }

    /// Whether a hook may run that looks beyond its payload, draws, or changes what comes after.
    fn has_a_lively_hook(self) -> bool {
        let mut hooks = self.definitions().hooks.iter();
        hooks.any(|hook| {
            let is_lively = hook.uses.reading || hook.uses.draw || hook.has_consequences;
            is_lively && !self.bearers_of(hook).is_empty()
        })
    }

    /// Whether one of these has a hook that can touch others, and that would fall with it.
    fn bear_a_hook_on_others(self, bearers: &[FighterId]) -> bool {
        self.definitions().hooks.iter().any(|hook| {
            let is_borne = |status| {
                bearers
                    .iter()
                    .any(|id| self.state.bodies[*id].stacks(status) != 0)
            };
            hook.carrier.is_some_and(is_borne) && !hook.matcher.is_only_about_the_bearer()
        })
    }

    /// Whether statuses, or hooks that may look at them, have a part in an action's amount.
    fn amount_follows_statuses(self, action: &Action) -> bool {
        let by_its_kind = match action {
            Action::Damage | Action::Block | Action::RemoveStatus(_) => true,
            Action::ApplyStatus(_) => self.is_watched(signal::STATUS_APPLY),
            Action::LoseBlock => true,
            Action::LoseHp => self.is_watched(signal::LOSE_HP) || self.is_watched(signal::FALL),
            _ => false,
        };
        by_its_kind || self.is_watched(signal::EFFECT)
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

    /// A forecast is about to play a move that it has made up.
    #[cold]
    pub(super) fn depend_on_unseen_move(&mut self) {
        self.state.streams.depend_on_secret();
        if let Some(doubt) = &mut self.work.doubt {
            doubt.lose_track(Horizon::Reached);
        }
    }

    /// A list's target is about to be settled by who stands, or by who is weakest.
    pub(super) fn aim_by_health(&mut self) {
        if let Some(doubt) = &mut self.work.doubt
            && doubt.has_fighters()
        {
            doubt.lose_track(Horizon::Reached);
        }
    }

    /// Tests the condition of a trigger or a rule, on which anything may then hang.
    pub(super) fn decides(&mut self, condition: Option<&Condition>, context: &Context<'_>) -> bool {
        if let Some(doubt) = &mut self.work.doubt
            && let Some(condition) = condition
            && condition
                .values()
                .any(|it| doubt.affects_value(it, context, self.state))
        {
            doubt.lose_track(Horizon::Reached);
        }
        self.holds(condition, context)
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
        let scene = Scene {
            rules: self.rules,
            state,
        };
        let verdict = scene.judge_condition(doubt, effect, context);
        let is_affected = doubt.affects_effect(effect, context, state);
        if !is_affected && !self.has_unknown_amount(effect, context) {
            self.run_certain(effect, index, context);
        } else if verdict != Verdict::Fails {
            self.run_uncertain(effect, index, verdict, context);
        }
    }

    /// Runs an effect that no draw has changed, though it may put someone in doubt itself.
    fn run_certain(&mut self, effect: &Effect, index: usize, context: &Context<'_>) {
        let side = context.source.side();
        let count_before = self.state.bodies.side(side).len();
        let progress = |script: &Script| (script.used(), script.secret);
        let progress_before = self.state.streams.script().map(progress);
        self.run_effect(effect, index, context);
        let has_met_the_unknown = self.state.streams.script().map(progress) != progress_before;
        // A reading or a hook of its own may have been the first to draw, or to meet a secret.
        if has_met_the_unknown && (effect.uses.reading || self.scene().has_a_lively_hook()) {
            self.give_up_on(effect, index, context);
        }
        let Some(doubt) = &mut self.work.doubt else {
            return;
        };
        let draws = self.state.streams.script().map_or(0, Script::used);
        match effect.action {
            _ if effect.action.runs_lists() && (has_met_the_unknown || doubt.has_anything()) => {
                doubt.lose_track(Horizon::Reached);
            }
            // Its only draw is the newcomer's health.
            Action::Summon(_) if draws > doubt.draws => {
                let newcomers = count_before..self.state.bodies.side(side).len();
                doubt.add(newcomers.map(|index| FighterId::at(side, index)));
                doubt.draws = draws;
            }
            // It may find its side full or not.
            Action::Summon(_) if doubt.has_fighters() => doubt.lose_track(Horizon::Reached),
            // A kit's effect may look at anyone.
            _ if effect.action.is_a_kits() && doubt.has_fighters() => {
                doubt.lose_track(Horizon::ThisList)
            }
            _ => {}
        }
    }

    /// Takes back what was noted of an effect that has run.
    fn give_up_on(&mut self, effect: &Effect, index: usize, context: &Context<'_>) {
        if let Some(doubt) = &mut self.work.doubt {
            doubt.lose_track(Horizon::Reached);
        }
        let times = match effect.times {
            Value::Fixed(times) if effect.condition.is_none() => {
                saturate(times).min(MAX_TIMES).into()
            }
            _ => Estimate::Unknown,
        };
        if self.is_shown(context) {
            self.note(|| Note::Doubted {
                source: context.source,
                index,
                is_amount_known: false,
                times,
            });
        }
    }

    fn has_unknown_amount(&self, effect: &Effect, context: &Context<'_>) -> bool {
        let Some(doubt) = &self.work.doubt else {
            return false;
        };
        if doubt.horizon == Horizon::Reached {
            return true;
        }
        if doubt.statuses && self.scene().amount_follows_statuses(&effect.action) {
            return true;
        }
        // A tap in code may look at anyone.
        let mut taps = self.rules.taps.iter();
        if doubt.has_fighters() && taps.any(|tap| matches!(tap.body, TapBody::Code(_))) {
            return true;
        }
        let is_hooked = self.scene().amount_follows_statuses(&effect.action);
        if doubt.has_anything() && is_hooked && self.scene().has_a_lively_hook() {
            return true;
        }
        match &effect.number {
            Some(number) => doubt.affects_value(number, context, self.state),
            None => false,
        }
    }

    /// Runs an effect on all whom it may reach, and notes which of its numbers are still known.
    fn run_uncertain(
        &mut self,
        effect: &Effect,
        index: usize,
        condition: Verdict,
        context: &Context<'_>,
    ) {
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
        let mut times = count.map_or(Estimate::Unknown, Estimate::from);
        if condition == Verdict::Unknown {
            times = times.or(Estimate::Exact(0));
        }

        self.spread_doubt(effect, target, context);
        let is_amount_known = !self.has_unknown_amount(effect, context);
        let gives_status = matches!(effect.action, Action::ApplyStatus(_));
        let gives_unknown_stacks = gives_status && (count.is_none() || !is_amount_known);
        if gives_unknown_stacks && let Some(doubt) = &mut self.work.doubt {
            doubt.lose_track(Horizon::ThisList);
        }

        if is_followed {
            // Stacks are given in full, so that they last as long as they could.
            let repeats = if gives_status { count.unwrap_or(1) } else { 1 };
            let mut widest = effect.clone();
            widest.target = target;
            widest.times = Value::Fixed(repeats.into());
            widest.condition = None;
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
        let block_is_answered = is_watched(signal::BLOCK_GAINED);
        let status_is_answered = is_watched(signal::STATUS_APPLIED);
        let has_a_lively_hook = self.scene().has_a_lively_hook();
        let may_lose_a_hook = self.scene().bear_a_hook_on_others(&targets);
        let is_reflected = targets
            .iter()
            .any(|id| self.state.bodies[*id].roles.any(Roles::REFLECT));
        let Some(doubt) = &mut self.work.doubt else {
            return;
        };
        match effect.action {
            _ if has_a_lively_hook || effect.action.runs_lists() => {
                doubt.lose_track(Horizon::Reached);
            }
            Action::Damage | Action::LoseHp if may_lose_a_hook => {
                doubt.lose_track(Horizon::Reached);
            }
            Action::GainEnergy | Action::LoseEnergy => self.state.streams.grow_vague(),
            Action::Foresee => {}
            Action::Block if block_is_answered => {
                doubt.add(targets);
                doubt.lose_track(Horizon::ThisList);
            }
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
            Action::ApplyStatus(_)
                if matches!(effect.number, Some(Value::Fixed(0..))) && !status_is_answered =>
            {
                doubt.add(targets);
                doubt.statuses = true;
                doubt.horizon = doubt.horizon.max(Horizon::ThisList);
            }
            Action::ApplyStatus(_) | Action::RemoveStatus(_) => {
                doubt.add(targets);
                doubt.statuses = true;
                doubt.lose_track(Horizon::ThisList);
            }
            Action::Registered { .. } | Action::Detailed { .. } => {
                doubt.lose_track(Horizon::ThisList);
            }
            _ => doubt.lose_track(Horizon::Reached),
        }
    }
}
