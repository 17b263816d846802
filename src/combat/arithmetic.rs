//! Damage and block: exact products, rounded once, with the working kept for the log.

use std::fmt;

use super::defs::Roles;
use super::state::Body;
use super::{CombatError, Definitions, FighterId, Kit, Scene, Status, saturate};
use crate::data::{Named, Thousandths};

/// How a number came about. It prints as `6 +2 Strength ×1.5 Vulnerable`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Breakdown {
    base: u32,
    steps: Vec<(Named, Step)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Add(i64),
    Times(Thousandths),
}

impl Breakdown {
    pub(super) fn from_base(base: u32) -> Self {
        Self {
            base,
            steps: Vec::new(),
        }
    }

    /// Whether nothing changed the number.
    pub(crate) fn is_plain(&self) -> bool {
        self.steps.is_empty()
    }

    pub(super) fn add(&mut self, name: &Named, change: i64) {
        if change != 0 {
            self.steps.push((name.clone(), Step::Add(change)));
        }
    }
}

impl fmt::Display for Breakdown {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.base)?;
        self.steps.iter().try_for_each(|(name, step)| match step {
            Step::Add(change) => write!(out, " {change:+} {name}"),
            Step::Times(factor) => write!(out, " ×{} {name}", factor.as_f64()),
        })
    }
}

/// A sum, and then a product of thousandths kept as a fraction.
struct Working<'a> {
    defs: &'a Definitions,
    numerator: u128,
    denominator: u64,
    why: Option<&'a mut Breakdown>,
}

impl<'a> Working<'a> {
    fn sum(
        defs: &'a Definitions,
        amount: u32,
        body: &Body,
        add: impl Fn(&Status) -> i64,
        mut why: Option<&'a mut Breakdown>,
    ) -> Self {
        let mut sum = i64::from(amount);
        for borne in &body.statuses {
            let status = defs.status(borne.status);
            let change = add(status) * i64::from(borne.stacks);
            sum = sum.saturating_add(change);
            if let Some(why) = &mut why {
                why.add(&status.named, change);
            }
        }
        Self {
            defs,
            numerator: sum.max(0) as u128,
            denominator: 1,
            why,
        }
    }

    fn times(mut self, body: &Body, role: Roles, factor: impl Fn(&Status) -> Thousandths) -> Self {
        const SIX_FACTORS: u64 = 1000_u64.pow(6);
        if !body.roles.any(role) {
            return self;
        }
        for status in body
            .statuses
            .iter()
            .map(|borne| self.defs.status(borne.status))
        {
            let factor = factor(status);
            if factor == Thousandths::ONE {
                continue;
            }
            if self.denominator == SIX_FACTORS {
                self.numerator /= 1000;
            } else {
                self.denominator *= 1000;
            }
            // A product that saturates is far above any amount, even after the divisions.
            self.numerator = self
                .numerator
                .saturating_mul(factor.0.unsigned_abs().into());
            if let Some(why) = &mut self.why {
                why.steps.push((status.named.clone(), Step::Times(factor)));
            }
        }
        self
    }

    fn rounded(self) -> u32 {
        // The first two cases are nearly all of them, and need no real division.
        let whole = match (u64::try_from(self.numerator), self.denominator) {
            (Ok(numerator), 1) => numerator.into(),
            (Ok(numerator), 1000) => (numerator / 1000).into(),
            _ => self.numerator / u128::from(self.denominator),
        };
        saturate(whole.try_into().unwrap_or(i64::MAX))
    }
}

pub(super) fn damage(
    defs: &Definitions,
    amount: u32,
    source: &Body,
    target: &Body,
    why: Option<&mut Breakdown>,
) -> u32 {
    if !source.roles.any(Roles::DEALT_ADD.with(Roles::DEALT_MULT))
        && !target.roles.any(Roles::TAKEN_MULT)
    {
        return amount;
    }
    Working::sum(defs, amount, source, |status| status.dealt_add, why)
        .times(source, Roles::DEALT_MULT, |status| status.dealt_mult)
        .times(target, Roles::TAKEN_MULT, |status| status.taken_mult)
        .rounded()
}

pub(super) fn block(
    defs: &Definitions,
    amount: u32,
    target: &Body,
    why: Option<&mut Breakdown>,
) -> u32 {
    if !target.roles.any(Roles::BLOCK_ADD.with(Roles::BLOCK_MULT)) {
        return amount;
    }
    Working::sum(defs, amount, target, |status| status.block_add, why)
        .times(target, Roles::BLOCK_MULT, |status| status.block_mult)
        .rounded()
}

impl<K: Kit> Scene<'_, K> {
    /// An attack's damage after statuses, before hooks and block.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`].
    pub fn damage_of(
        self,
        amount: u32,
        source: FighterId,
        target: FighterId,
    ) -> Result<u32, CombatError> {
        Ok(damage(
            &self.rules.defs,
            saturate(amount.into()),
            self.fighter(source)?.body,
            self.fighter(target)?.body,
            None,
        ))
    }

    /// The block that a fighter gains from an amount, after statuses.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`].
    pub fn block_of(self, amount: u32, target: FighterId) -> Result<u32, CombatError> {
        Ok(block(
            &self.rules.defs,
            saturate(amount.into()),
            self.fighter(target)?.body,
            None,
        ))
    }
}
