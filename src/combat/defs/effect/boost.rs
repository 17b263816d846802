//! Changing the damage and the block of a list, as a changed copy of a card does.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Action, Effect, Effects, Later};
use crate::combat::defs::Value;
use crate::combat::saturate_signed;

/// A change to a number: it is set, and then added to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Adjustment {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set: Option<i32>,
    #[serde(default)]
    pub add: i32,
}

impl Adjustment {
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }

    /// This, followed by another.
    pub fn then(self, next: Self) -> Self {
        match next.set {
            Some(_) => next,
            None => Self {
                set: self.set,
                add: saturate_signed(i64::from(self.add) + i64::from(next.add)) as i32,
            },
        }
    }

    pub fn apply(self, number: i64) -> i64 {
        self.set.map_or(number, i64::from) + i64::from(self.add)
    }

    fn apply_to(self, value: &Value) -> Value {
        match value {
            Value::Fixed(number) => Value::Fixed(saturate_signed(self.apply(*number)).max(0)),
            _ if self.set.is_some() => self.apply_to(&Value::Fixed(0)),
            _ => value.plus(self.add.into()),
        }
    }
}

/// Changes to the amount of each `damage` and each `block` in a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Boost {
    #[serde(skip_serializing_if = "Adjustment::is_none")]
    pub damage: Adjustment,
    #[serde(skip_serializing_if = "Adjustment::is_none")]
    pub block: Adjustment,
}

impl Boost {
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }

    pub fn then(self, next: Self) -> Self {
        Self {
            damage: self.damage.then(next.damage),
            block: self.block.then(next.block),
        }
    }
}

impl Effects {
    /// `later` lists are changed too. What [`Effects::to_json`] gives stays as it was.
    pub(crate) fn boosted(&self, boost: Boost) -> Self {
        if boost.is_none() {
            return self.clone();
        }
        let boosted = self.0.iter().map(|effect| effect.boosted(boost));
        Self(boosted.collect(), self.1.clone())
    }
}

impl Effect {
    fn boosted(&self, boost: Boost) -> Self {
        let mut effect = self.clone();
        let adjusted = |by: Adjustment| self.number.as_ref().map(|value| by.apply_to(value));
        match &self.action {
            Action::Damage => effect.number = adjusted(boost.damage),
            Action::Block => effect.number = adjusted(boost.block),
            Action::Later(later) => {
                effect.action = Action::Later(Arc::new(Later {
                    effects: later.effects.boosted(boost),
                    boost: later.boost.then(boost),
                    ..**later
                }));
            }
            Action::Each(effects) => effect.action = Action::Each(effects.boosted(boost)),
            _ => {}
        }
        effect.plain = effect.plain_number();
        effect
    }
}
