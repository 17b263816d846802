//! Targets, the numbers that effects take, and conditions on them.

use serde_json::json;

use super::{Definitions, Linker};
use crate::combat::{StatusId, saturate_signed};
use crate::data::{Either, Id, Slot, Thousandths, keywords, record};

keywords! {
    /// Whom an effect touches, or a value reads.
    #[non_exhaustive]
    pub enum Target as "target" {
        /// `target`: the context's target.
        Chosen = "target",
        /// `self`: the source.
        Source = "self",
        /// The hero.
        Hero = "hero",
        /// The source's living foes.
        AllEnemies = "all_enemies",
        /// One of the source's living foes.
        RandomEnemy = "random_enemy",
        /// Everyone living.
        All = "all",
        /// The source's own living side, itself included.
        AllAllies = "all_allies",
        /// Whoever on the source's side has the least health.
        WeakestAlly = "weakest_ally",
    }
}

keywords! {
    pub(crate) enum Stat as "stat" {
        Hp = "hp",
        MaxHp = "max_hp",
        HpPercent = "hp_percent",
        Block = "block",
        Stacks = "stacks",
        Count = "count",
    }
}

keywords! {
    pub(crate) enum Variable as "variable" {
        X = "x",
    }
}

record! {
    /// A number read from the fight when its time comes.
    pub(crate) struct RawReading as "Reading" {
        /// Whom to read. Several fighters are added together.
        required of = "of": Target,
        /// What to read.
        required stat = "stat": Stat,
        /// The status whose stacks are read.
        optional status = "status": Id,
        /// A factor; the result is rounded down. Default: 1.
        optional mul = "mul": Thousandths,
    }
}

pub(crate) type RawValue = Either<i64, Either<Variable, Box<RawReading>>>;

record! {
    /// Holds if a value is within the bounds.
    pub(crate) struct RawCondition as "Condition" {
        /// The number to test.
        required value = "value": RawValue,
        /// It holds only at or below this.
        optional at_most = "atMost": i64,
        /// It holds only at or above this.
        optional at_least = "atLeast": i64,
    }
}

/// An effect's number: fixed, the context's `x`, or read from the fight.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    Fixed(i64),
    X,
    Read(Box<Reading>),
}

#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub of: Target,
    pub stat: Stat,
    pub status: Option<StatusId>,
    pub mul: Thousandths,
}

#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub value: Value,
    pub at_least: Option<i64>,
    pub at_most: Option<i64>,
}

impl Value {
    pub fn link(slot: &Slot<RawValue>, linker: &mut Linker<'_>) -> Option<Self> {
        let raw = match slot.get()? {
            Either::Left(number) => return Some(Self::Fixed(saturate_signed(*number))),
            Either::Right(Either::Left(Variable::X)) => return Some(Self::X),
            Either::Right(Either::Right(reading)) => reading,
        };
        match raw.stat.value {
            Some(Stat::Stacks) => linker.require(&raw.status, "status", "the stat \"stacks\""),
            Some(_) if raw.status.given => linker
                .faults
                .error(raw.status.at, "only the stat \"stacks\" takes a status"),
            _ => {}
        }
        let status = linker.status(&raw.status);
        let mul = raw.mul.or(Thousandths::ONE);
        Some(Self::Read(Box::new(Reading {
            of: raw.of.value?,
            stat: raw.stat.value?,
            status,
            mul,
        })))
    }

    pub fn link_unsigned(slot: &Slot<RawValue>, linker: &mut Linker<'_>) -> Option<Self> {
        let value = Self::link(slot, linker)?;
        if let Self::Fixed(number @ ..0) = value {
            linker.faults.error(
                slot.at,
                format!("expected 0 or more, found {number}; only apply_status takes less"),
            );
        }
        Some(value)
    }

    pub fn reads(&self, target: Target) -> bool {
        matches!(self, Self::Read(reading) if reading.of == target)
    }

    pub fn to_json(&self, defs: &Definitions) -> serde_json::Value {
        match self {
            Self::Fixed(number) => json!(number),
            Self::X => json!(Variable::X),
            Self::Read(reading) => {
                let mut written = json!({ "of": reading.of, "stat": reading.stat });
                if let Some(status) = reading.status {
                    written["status"] = json!(defs.status(status).named);
                }
                if reading.mul != Thousandths::ONE {
                    written["mul"] = json!(reading.mul.as_f64());
                }
                written
            }
        }
    }
}

impl Reading {
    /// Whether it reads just this, with no factor.
    pub fn is_exactly(&self, of: Target, stat: Stat) -> bool {
        self.of == of && self.stat == stat && self.mul == Thousandths::ONE
    }
}

impl Condition {
    pub fn link(slot: &Slot<Box<RawCondition>>, linker: &mut Linker<'_>) -> Option<Box<Self>> {
        /// Bounds stay where any JSON reader holds them exactly.
        const MAX_BOUND: i64 = 1 << 52;
        let raw = slot.get()?;
        let clamp = |bound: i64| bound.clamp(-MAX_BOUND, MAX_BOUND);
        let at_least = raw.at_least.value.map(clamp);
        let at_most = raw.at_most.value.map(clamp);
        if !raw.at_least.given && !raw.at_most.given {
            linker
                .faults
                .error(slot.at, "a condition needs \"atMost\" or \"atLeast\"");
        } else if let (Some(least), Some(most)) = (at_least, at_most)
            && least > most
        {
            linker.faults.error(
                slot.at,
                "this can never hold: \"atLeast\" is above \"atMost\"",
            );
        }
        Some(Box::new(Self {
            value: Value::link(&raw.value, linker)?,
            at_least,
            at_most,
        }))
    }

    pub fn admits(&self, number: i64) -> bool {
        self.at_least.is_none_or(|least| number >= least)
            && self.at_most.is_none_or(|most| number <= most)
    }

    pub fn to_json(&self, defs: &Definitions) -> serde_json::Value {
        let mut written = json!({ "value": self.value.to_json(defs) });
        for (key, bound) in [("atLeast", self.at_least), ("atMost", self.at_most)] {
            if let Some(bound) = bound {
                written[key] = json!(bound);
            }
        }
        written
    }
}
