//! Who comes to a skirmish on the player's side.

use super::field::MAX_ALLIES;
use super::upgrade::Upgrades;
use crate::combat::defs::{Action, signal};
use crate::combat::{Loan, Status};

pub(crate) const SQUAD_SIZE: usize = 1 + MAX_ALLIES;

#[derive(Clone, Copy)]
pub(crate) enum Party<'a> {
    /// The map's own units.
    OfTheMap,
    /// In place of the hero and the allies of a generated map. It is not empty.
    Squad(&'a [Member]),
    /// Beside the map's allies.
    Hero(&'a CampaignHero),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Member {
    /// An index into the kit's `units`.
    pub unit: usize,
    pub upgrades: Upgrades,
    pub hp: u32,
}

pub(crate) struct CampaignHero {
    pub name: String,
    /// In place of the map's.
    pub unit: Option<usize>,
    pub hp: u32,
    pub max_hp: u32,
    pub belongings: Loan,
    /// Like [`TacticsTables::counted`](super::TacticsTables), with those belongings.
    pub counted: u64,
}

/// Whether a relic is taken to a skirmish. There is no energy there, so one that gives some each
/// turn would only take its price.
pub(crate) fn goes_along(relic: &Status) -> bool {
    let each_turn = relic
        .triggers
        .iter()
        .filter(|it| it.on == signal::TURN_START);
    let mut effects = each_turn.flat_map(|trigger| trigger.effects.0.iter());
    !effects.any(|effect| matches!(effect.action, Action::GainEnergy))
}
