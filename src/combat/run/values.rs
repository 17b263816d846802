//! Finding an effect's targets, and working out its numbers.

use super::{Ids, Scope};
use crate::combat::defs::{Condition, Reading, Stat, Value};
use crate::combat::state::State;
use crate::combat::{Context, FighterId, Kit, Target};
use crate::rng::Stream;

const TARGETS: Stream = Stream::new("targets");

impl<K: Kit> State<K> {
    /// Those whom a target stands for, if they stand. For `random_enemy`, all that it could be.
    pub(in crate::combat) fn reach(&self, target: Target, context: &Context<'_>) -> Ids {
        let own = context.source.side();
        let foes = context.source.side().other();
        let standing =
            |ids: &[FighterId]| ids.iter().copied().filter(|id| self.stands(*id)).collect();
        match target {
            Target::Chosen => standing(context.targets.unwrap_or(context.target.as_slice())),
            Target::Source => standing(&[context.source]),
            Target::Hero => standing(&[FighterId::HERO]),
            Target::AllEnemies | Target::RandomEnemy => self.living(foes).collect(),
            Target::All => self.all_living().collect(),
            Target::AllAllies => self.living(own).collect(),
            Target::WeakestAlly => self
                .living(own)
                .min_by_key(|id| self.bodies[*id].hp)
                .into_iter()
                .collect(),
        }
    }

    pub(in crate::combat) fn read(&self, reading: &Reading, of: &[FighterId]) -> i64 {
        let total =
            |stat: &dyn Fn(FighterId) -> u32| of.iter().map(|id| i64::from(stat(*id))).sum::<i64>();
        let hp = |id| self.bodies[id].hp;
        let max_hp = |id| self.bodies[id].max_hp;
        reading.mul.scale(match reading.stat {
            Stat::Hp => total(&hp),
            Stat::MaxHp => total(&max_hp),
            Stat::HpPercent => (total(&hp) * 100).checked_div(total(&max_hp)).unwrap_or(0),
            Stat::Block => total(&|id| self.bodies[id].block),
            Stat::Stacks => total(&|id| {
                reading
                    .status
                    .map_or(0, |status| self.bodies[id].stacks(status))
            }),
            Stat::Count => total(&|_| 1),
        })
    }
}

impl<K: Kit> Scope<'_, K> {
    pub(super) fn targets(&mut self, target: Target, context: &Context<'_>) -> Ids {
        let mut ids = self.state.reach(target, context);
        if target == Target::RandomEnemy && ids.len() > 1 {
            ids[0] = ids[self.state.streams.index(TARGETS, ids.len())];
            ids.truncate(1);
        }
        ids
    }

    #[inline]
    pub(super) fn value(&mut self, value: &Value, context: &Context<'_>) -> i64 {
        match value {
            Value::Fixed(number) => *number,
            Value::X => context.x.into(),
            Value::Read(reading) => self.read(reading, context),
        }
    }

    fn read(&mut self, reading: &Reading, context: &Context<'_>) -> i64 {
        // A trigger on its bearer's fall can still ask how big the bearer was.
        if reading.of == Target::Source && context.posthumous && reading.stat == Stat::MaxHp {
            return self.state.read(reading, &[context.source]);
        }
        let of = self.targets(reading.of, context);
        self.state.read(reading, &of)
    }

    #[inline]
    pub(super) fn holds(&mut self, condition: Option<&Condition>, context: &Context<'_>) -> bool {
        condition.is_none_or(|condition| condition.admits(self.value(&condition.value, context)))
    }
}
