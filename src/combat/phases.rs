//! The patterns that a fighter may change to, and the health at which its plan changes.

use super::defs::{
    Action, Condition, Effect, Effects, FighterStat, Pattern, Reading, Subject, Test, Trigger,
    Value,
};
use super::{Fighter, Move, Status, StatusId, Target};
use crate::data::{Faults, Thousandths};

/// A pattern that a fighter has yet to change to.
pub(super) struct Phase<'a> {
    pub cause: Cause<'a>,
    pub pattern: Pattern,
}

pub(super) enum Cause<'a> {
    Move(&'a Move),
    Trigger(&'a Status, &'a Trigger),
    Status(&'a Status),
}

impl<'a> Fighter<'a> {
    pub(super) fn pattern(self) -> &'a Pattern {
        let replacement = self.body.plan.pattern.as_deref();
        replacement.unwrap_or(&self.def.pattern)
    }

    /// Each health below its own at or under which its plan changes, highest first.
    pub(crate) fn thresholds(self) -> Vec<u32> {
        let mut conditions: Vec<&Condition> = Vec::new();
        for (index, rule) in self.pattern().rules.iter().enumerate() {
            if !self.body.plan.has_used_rule(index) {
                conditions.extend(rule.condition.as_deref());
            }
        }
        let borne = self.signed_statuses().map(|(id, _)| self.defs.status(id));
        let triggers = borne.filter(|it| !it.is_hidden).flat_map(|it| &it.triggers);
        for trigger in triggers {
            for effect in self.own_effects(&trigger.effects) {
                if matches!(effect.action, Action::SetPattern(_) | Action::Replan) {
                    conditions.extend(trigger.condition.as_deref());
                    conditions.extend(effect.condition.as_deref());
                }
            }
        }
        let tests = conditions.iter().flat_map(|condition| &condition.tests);
        let mut thresholds: Vec<u32> = tests.flat_map(|test| self.crossings(test)).collect();
        thresholds.retain(|hp| (1..self.hp()).contains(hp));
        thresholds.sort_by(|a, b| b.cmp(a));
        thresholds.dedup();
        thresholds
    }

    /// Where a test of its own health starts or stops holding, as that health falls.
    pub(super) fn crossings(self, test: &Test) -> Vec<u32> {
        let Value::Read(reading) = &test.value else {
            return Vec::new();
        };
        let is_plain = reading.mul == Thousandths::ONE
            && reading.div == 1
            && matches!(reading.add, Value::Fixed(0));
        let max_hp = i64::from(self.max_hp());
        let highest_hp_reading = |number: i64| match reading.subject {
            Subject::Fighters(Target::Source, FighterStat::Hp) => Some(number),
            // A percentage is rounded down.
            Subject::Fighters(Target::Source, FighterStat::HpPercent) => {
                Some(((number.clamp(-1, 100) + 1) * max_hp - 1).div_euclid(100))
            }
            _ => None,
        };
        let fixed = |bound: &Option<Value>| match bound {
            Some(Value::Fixed(number)) if is_plain => Some(*number),
            Some(Value::Read(share)) if is_plain => share_of_max_hp(share, max_hp),
            _ => None,
        };
        let below_least = fixed(&test.at_least).map(|least| least - 1);
        let bounds = [fixed(&test.at_most), fixed(&test.equals), below_least];
        let healths = bounds.into_iter().flatten().filter_map(highest_hp_reading);
        healths.filter_map(|hp| u32::try_from(hp).ok()).collect()
    }

    /// Every pattern that its moves and its statuses, present or to come, can give it.
    pub(super) fn phases(self) -> Vec<Phase<'a>> {
        let mut phases = Vec::new();
        let mut add = |effects: &'a Effects, cause: &dyn Fn() -> Cause<'a>| {
            for effect in self.own_effects(effects) {
                if let Action::SetPattern(spec) = &effect.action
                    && let Some(pattern) = spec.bind(self.def.moves(), &mut Faults::silent())
                {
                    let cause = cause();
                    phases.push(Phase { cause, pattern });
                }
            }
        };
        for known in self.def.moves() {
            add(known.effects(), &|| Cause::Move(known));
        }
        for status in self.statuses_in_reach() {
            for trigger in &status.triggers {
                add(&trigger.effects, &|| Cause::Trigger(status, trigger));
            }
            let tick = status.tick.iter().map(|(_, effects)| effects);
            for effects in tick.chain(status.hooks.iter().map(|hook| &hook.effects)) {
                add(effects, &|| Cause::Status(status));
            }
        }
        phases
    }

    /// Those that it bears, and those that they or its moves give it. A hidden one stays secret.
    fn statuses_in_reach(self) -> Vec<&'a Status> {
        let mut ids: Vec<StatusId> = self.signed_statuses().map(|(id, _)| id).collect();
        let mut lists: Vec<&Effects> = self.def.moves().iter().map(Move::effects).collect();
        lists.extend(ids.iter().flat_map(|id| self.defs.status(*id).lists()));
        while let Some(list) = lists.pop() {
            for effect in self.own_effects(list) {
                if let Action::ApplyStatus(id) = effect.action
                    && !ids.contains(&id)
                {
                    ids.push(id);
                    lists.extend(self.defs.status(id).lists());
                }
            }
        }
        let statuses = ids.into_iter().map(|id| self.defs.status(id));
        statuses.filter(|status| !status.is_hidden).collect()
    }

    /// The effects of one of its lists that it aims at itself.
    fn own_effects(self, list: &'a Effects) -> impl Iterator<Item = &'a Effect> {
        let effects = list.flattened().into_iter();
        effects.filter(|effect| effect.target == Target::Source)
    }
}

/// The value of a reading such as "half its maximum health", if it is one.
fn share_of_max_hp(reading: &Reading, max_hp: i64) -> Option<i64> {
    let is_a_share = matches!(
        reading.subject,
        Subject::Fighters(Target::Source, FighterStat::MaxHp)
    ) && matches!(reading.add, Value::Fixed(0));
    is_a_share.then(|| reading.work_out(max_hp, 0))
}
