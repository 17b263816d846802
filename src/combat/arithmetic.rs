//! Damage and block: exact products, rounded once, with each step kept for the log.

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

    /// What changed the number last.
    pub(super) fn last_cause(&self) -> Option<&Named> {
        self.steps.last().map(|(name, _)| name)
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
        for (name, step) in &self.steps {
            match step {
                Step::Add(change) => write!(out, " {change:+} {name}")?,
                Step::Times(factor) => write!(out, " ×{} {name}", factor.as_f64())?,
            }
        }
        Ok(())
    }
}

/// A sum, and then a product of thousandths kept as a fraction.
struct Calculation<'a> {
    defs: &'a Definitions,
    numerator: u128,
    denominator: u64,
    breakdown: Option<&'a mut Breakdown>,
}

impl<'a> Calculation<'a> {
    /// Starts from an amount plus each status's bonus per stack, or 0 if that is negative.
    #[inline]
    fn sum(
        defs: &'a Definitions,
        amount: u32,
        body: &Body,
        add: impl Fn(&Status) -> i64,
        mut breakdown: Option<&'a mut Breakdown>,
    ) -> Self {
        let mut sum = i64::from(amount);
        for stack in &body.statuses {
            let status = defs.status(stack.status);
            let change = add(status) * i64::from(stack.stacks);
            sum = sum.saturating_add(change);
            if let Some(breakdown) = &mut breakdown {
                breakdown.add(&status.as_cause, change);
            }
        }
        Self {
            defs,
            numerator: sum.max(0) as u128,
            denominator: 1,
            breakdown,
        }
    }

    /// Multiplies by the factor of each of the fighter's statuses. `role` marks those that have
    /// one.
    #[inline]
    fn times(mut self, body: &Body, role: Roles, factor: impl Fn(&Status) -> Thousandths) -> Self {
        /// Six factors are exact. A seventh would overflow the denominator, so it is divided out.
        const MAX_DENOMINATOR: u64 = 1000_u64.pow(6);
        if !body.roles.any(role) {
            return self;
        }
        for stack in &body.statuses {
            let status = self.defs.status(stack.status);
            let factor = factor(status);
            if factor == Thousandths::ONE {
                continue;
            }
            if self.denominator == MAX_DENOMINATOR {
                self.numerator /= 1000;
            } else {
                self.denominator *= 1000;
            }
            // A product that saturates is far above any amount, even after the divisions.
            self.numerator = self
                .numerator
                .saturating_mul(factor.0.unsigned_abs().into());
            if let Some(breakdown) = &mut self.breakdown {
                breakdown
                    .steps
                    .push((status.as_cause.clone(), Step::Times(factor)));
            }
        }
        self
    }

    fn rounded(self) -> u32 {
        // Dividing a `u128` is slow, and most amounts have no factor.
        let whole = match (u64::try_from(self.numerator), self.denominator) {
            (_, 1) => self.numerator,
            (Ok(numerator), denominator) => (numerator / denominator).into(),
            (_, denominator) => self.numerator / u128::from(denominator),
        };
        saturate(whole.try_into().unwrap_or(i64::MAX))
    }
}

/// An attack's damage after the statuses of both fighters.
#[inline(always)]
pub(super) fn damage(
    defs: &Definitions,
    amount: u32,
    source: &Body,
    target: &Body,
    breakdown: Option<&mut Breakdown>,
) -> u32 {
    // Role bits spare most hits a pass over the statuses.
    let is_modified = source.roles.any(Roles::DEALT_ADD.with(Roles::DEALT_MULT))
        || target.roles.any(Roles::TAKEN_MULT);
    if !is_modified {
        return amount;
    }
    modified_damage(defs, amount, source, target, breakdown)
}

fn modified_damage(
    defs: &Definitions,
    amount: u32,
    source: &Body,
    target: &Body,
    breakdown: Option<&mut Breakdown>,
) -> u32 {
    Calculation::sum(defs, amount, source, |status| status.dealt_add, breakdown)
        .times(source, Roles::DEALT_MULT, |status| status.dealt_mult)
        .times(target, Roles::TAKEN_MULT, |status| status.taken_mult)
        .rounded()
}

/// Block gained, after the statuses of the fighter who gains it.
#[inline(always)]
pub(super) fn block(
    defs: &Definitions,
    amount: u32,
    target: &Body,
    breakdown: Option<&mut Breakdown>,
) -> u32 {
    if !target.roles.any(Roles::BLOCK_ADD.with(Roles::BLOCK_MULT)) {
        return amount;
    }
    modified_block(defs, amount, target, breakdown)
}

fn modified_block(
    defs: &Definitions,
    amount: u32,
    target: &Body,
    breakdown: Option<&mut Breakdown>,
) -> u32 {
    Calculation::sum(defs, amount, target, |status| status.block_add, breakdown)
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
        let source = self.fighter(source)?.body;
        let target = self.fighter(target)?.body;
        let amount = saturate(amount.into());
        Ok(damage(&self.rules.defs, amount, source, target, None))
    }

    /// The block that a fighter gains from an amount, after statuses.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`].
    pub fn block_of(self, amount: u32, target: FighterId) -> Result<u32, CombatError> {
        let target = self.fighter(target)?.body;
        let amount = saturate(amount.into());
        Ok(block(&self.rules.defs, amount, target, None))
    }
}
