//! The numbers that effects take: fixed, `x`, rolled or read.

use serde_json::json;

use super::reading::RawReading;
use super::{Linker, Reading, Target};
use crate::combat::saturate_signed;
use crate::data::{Either, Faults, Node, Place, Read, Schemas, Slot, keywords, record};

keywords! {
    pub(crate) enum Variable as "variable" {
        X = "x",
    }
}

record! {
    /// A number drawn from the game's seed.
    pub(crate) struct RawBetween as "Roll" {
        /// The least and the most that it can be.
        required between = "between": Vec<Slot<i64>>,
    }
}

/// Told from a reading, which is an object too, by its key.
#[derive(Clone, Debug)]
pub(crate) struct RawRoll(RawBetween);

impl Read for RawRoll {
    fn expected() -> String {
        RawBetween::expected()
    }
    fn fits(node: &Node) -> bool {
        node.member("between").is_some()
    }
    fn read(node: &Node, faults: &mut Faults) -> Option<Self> {
        RawBetween::read(node, faults).map(Self)
    }
    fn schema(schemas: &mut Schemas) -> serde_json::Value {
        RawBetween::schema(schemas)
    }
}

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Roll {
    pub least: i64,
    pub most: i64,
}

impl Roll {
    pub fn exactly(number: i64) -> Self {
        Self {
            least: number,
            most: number,
        }
    }

    pub fn link(RawRoll(raw): &RawRoll, faults: &mut Faults) -> Option<Self> {
        let [least, most] = raw.between.get()?.as_slice() else {
            faults.error(raw.between.at, "a roll is two numbers: [min, max]");
            return None;
        };
        let least = saturate_signed(least.value?);
        let most = saturate_signed(most.value?);
        if least > most {
            let message = format!("the minimum comes first; did you mean [{most}, {least}]?");
            faults.error(raw.between.at, message);
            return None;
        }
        Some(Self { least, most })
    }

    pub fn negated(self) -> Self {
        Self {
            least: -self.most,
            most: -self.least,
        }
    }

    /// How many numbers it can give.
    pub fn sides(self) -> u32 {
        (self.most - self.least + 1) as u32
    }

    pub fn to_json(self) -> serde_json::Value {
        match self.sides() {
            1 => json!(self.least),
            _ => json!({ "between": [self.least, self.most] }),
        }
    }
}

/// A number as content writes it. `N` is how a plain one is read.
#[derive(Clone, Debug)]
pub(crate) enum RawValue<N = i64> {
    Fixed(N),
    X,
    Roll(Box<RawRoll>),
    Reading(Box<RawReading>),
}

type Forms<N> = Either<N, Either<Variable, Either<Box<RawRoll>, Box<RawReading>>>>;

impl<N: Read> Read for RawValue<N> {
    fn expected() -> String {
        Either::<N, Either<Variable, RawReading>>::expected()
    }
    fn fits(node: &Node) -> bool {
        Forms::<N>::fits(node)
    }
    fn read(node: &Node, faults: &mut Faults) -> Option<Self> {
        Some(match Forms::<N>::read(node, faults)? {
            Either::Left(number) => Self::Fixed(number),
            Either::Right(Either::Left(Variable::X)) => Self::X,
            Either::Right(Either::Right(Either::Left(roll))) => Self::Roll(roll),
            Either::Right(Either::Right(Either::Right(reading))) => Self::Reading(reading),
        })
    }
    fn schema(schemas: &mut Schemas) -> serde_json::Value {
        let forms = [
            N::schema(schemas),
            Variable::schema(schemas),
            RawReading::schema(schemas),
            RawRoll::schema(schemas),
        ];
        json!({ "anyOf": forms })
    }
}

/// An effect's number: fixed, the context's `x`, rolled, or read from the fight.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    Fixed(i64),
    X,
    Roll(Roll),
    Read(Box<Reading>),
}

impl Value {
    pub fn link(slot: &Slot<RawValue>, linker: &mut Linker<'_>) -> Option<Self> {
        Self::link_with(slot, linker, |number| Self::Fixed(saturate_signed(*number)))
    }

    /// `fixed` makes the value of a plain number.
    pub fn link_with<N>(
        slot: &Slot<RawValue<N>>,
        linker: &mut Linker<'_>,
        fixed: impl FnOnce(&N) -> Self,
    ) -> Option<Self> {
        match slot.get()? {
            RawValue::Fixed(number) => Some(fixed(number)),
            RawValue::X => {
                linker.uses.x = true;
                Some(Self::X)
            }
            RawValue::Roll(raw) => {
                linker.use_draw(slot.at);
                Roll::link(raw, linker.faults).map(Self::Roll)
            }
            RawValue::Reading(raw) => Some(Self::Read(Box::new(Reading::link(raw, linker)?))),
        }
    }

    pub fn link_unsigned(slot: &Slot<RawValue>, linker: &mut Linker<'_>) -> Option<Self> {
        let value = Self::link(slot, linker)?;
        value.refuse_negative(slot.at, linker.faults);
        Some(value)
    }

    fn refuse_negative(&self, at: Place, faults: &mut Faults) {
        if let Self::Fixed(least @ ..0)
        | Self::Roll(Roll {
            least: least @ ..0, ..
        }) = self
        {
            let message =
                format!("expected 0 or more, found {least}; only apply_status takes less");
            faults.error(at, message);
        }
    }

    /// Whether it reads the fighters that this target stands for.
    pub fn reads(&self, target: Target) -> bool {
        matches!(self, Self::Read(reading) if reading.reads(target))
    }

    /// Whether it means nothing until a player has picked an enemy.
    pub fn reads_a_pick(&self) -> bool {
        self.reads(Target::Chosen) || self.reads(Target::OtherEnemies)
    }

    /// The same, and so much more.
    pub fn plus(&self, more: i64) -> Self {
        match self {
            _ if more == 0 => self.clone(),
            Self::Fixed(number) => Self::Fixed(number + more),
            Self::X => Self::Read(Box::new(Reading::of_x().plus(more))),
            Self::Roll(roll) => Self::Roll(Roll {
                least: roll.least + more,
                most: roll.most + more,
            }),
            Self::Read(reading) => Self::Read(Box::new(reading.plus(more))),
        }
    }
}
