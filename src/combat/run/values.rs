//! Finding an effect's targets, and working out its numbers.

use smallvec::smallvec;

use super::{Ids, Scope};
use crate::combat::defs::{Condition, Reading, Stat, Value};
use crate::combat::state::State;
use crate::combat::{Context, FighterId, Kit, Scene, Target};
use crate::rng::Stream;

const TARGETS: Stream = Stream::new("targets");

impl<K: Kit> State<K> {
    /// The standing fighters that a target refers to. For `random_enemy`, all that it could be.
    pub(in crate::combat) fn possible_targets(&self, target: Target, context: &Context<'_>) -> Ids {
        let own = context.source.side();
        let foes = own.other();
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

    /// A reading's stat, added up over these fighters and then scaled.
    pub(in crate::combat) fn read(&self, reading: &Reading, of: &[FighterId]) -> i64 {
        let total =
            |stat: &dyn Fn(FighterId) -> u32| of.iter().map(|id| i64::from(stat(*id))).sum::<i64>();
        let hp = |id| self.bodies[id].hp;
        let max_hp = |id| self.bodies[id].max_hp;
        let sum = match reading.stat {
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
        };
        reading.mul.scale(sum)
    }
}

impl<K: Kit> Scene<'_, K> {
    /// A value as it is now, without a draw: `random_enemy` reads the first that it could be.
    pub(in crate::combat) fn peek(self, value: &Value, context: &Context<'_>) -> i64 {
        match value {
            Value::Fixed(number) => *number,
            Value::X => context.x.into(),
            Value::Read(reading) => {
                let mut fighters = self.state.possible_targets(reading.of, context);
                if reading.of == Target::RandomEnemy {
                    fighters.truncate(1);
                }
                self.state.read(reading, &fighters)
            }
        }
    }
}

impl<K: Kit> Scope<'_, K> {
    /// The standing fighters that a target refers to, drawing one for `random_enemy`.
    pub(super) fn targets(&mut self, target: Target, context: &Context<'_>) -> Ids {
        let ids = self.state.possible_targets(target, context);
        if target == Target::RandomEnemy && ids.len() > 1 {
            let drawn = self.state.streams.index(TARGETS, ids.len());
            return smallvec![ids[drawn]];
        }
        ids
    }

    /// Evaluates a value, which may draw.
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

    /// Tests a condition. No condition always holds.
    #[inline]
    pub(super) fn holds(&mut self, condition: Option<&Condition>, context: &Context<'_>) -> bool {
        condition.is_none_or(|condition| condition.admits(self.value(&condition.value, context)))
    }
}
