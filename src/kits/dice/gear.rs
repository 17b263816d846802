//! What gear is, and the table of it all.

use std::sync::Arc;

use super::socket::{self, FittingRolls, Socket};
use crate::combat::Effects;
use crate::data::{Collection, Named};
use crate::kits::{CardType, Piece, PieceParts, Pool, Rarity};

pub(crate) const GEAR: Collection = Collection::shipped("gear", "piece of gear");

/// One piece of gear, plain or upgraded, in the [`Gears`] that gave it.
pub type Gear = Piece;

/// Gear as it is printed, plain or upgraded.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GearFace {
    /// Its id, and its name, which ends in `+` if it is upgraded.
    pub named: Named,
    /// Its type.
    pub kind: CardType,
    /// Its rarity.
    pub rarity: Rarity,
    /// What is added to the pips to make `x`.
    pub bonus: u32,
    /// How often it can be used each turn, or a power each fight.
    pub uses: u8,
    /// What it does.
    pub effects: Effects,
    /// Whether a player must pick an enemy for it.
    pub needs_target: bool,
    /// The id of its emblem's sprite.
    pub(crate) art: Option<Arc<str>>,
    pub(crate) pool: Pool,
    /// A later pack has taken it out of play.
    pub(crate) is_removed: bool,
    /// The pips that must go in, over any number of turns, before its effects run.
    pub(crate) countdown: Option<u8>,
    pub(super) slots: Vec<Socket>,
    pub(super) fitting: FittingRolls,
    pub(super) has_upgrade: bool,
}

impl GearFace {
    /// How many dice it takes.
    pub fn size(&self) -> usize {
        self.slots.len()
    }

    /// Whether these pips fill its slots, in some order.
    pub fn takes(&self, pips: &[u8]) -> bool {
        socket::can_fill(&self.slots, pips)
    }

    /// Whether it takes one die that shows 1 to 6.
    pub(crate) fn takes_one(&self, pips: u8) -> bool {
        self.fitting.contains(std::iter::once(pips))
    }

    /// What it takes, in a word or two: `odd`, `1-3`, `pair`.
    pub(crate) fn slots_label(&self) -> String {
        socket::label(&self.slots)
    }
}

/// Checked gear's plain face, and its upgraded one, which is never seen if it has no upgrade.
#[derive(Clone, Debug)]
pub(crate) struct GearDef(pub(super) [GearFace; 2]);

/// All the gear of some content: the kit's tables.
#[derive(Clone, Debug, Default)]
pub struct Gears(Box<[GearFace]>);

impl Gears {
    pub(crate) fn new(defs: Vec<GearDef>) -> Self {
        Self(defs.into_iter().flat_map(|def| def.0).collect())
    }

    /// The gear as it is printed.
    ///
    /// # Panics
    /// It may, if the gear is from other tables.
    pub fn face(&self, gear: Gear) -> &GearFace {
        &self.0[gear.face_index()]
    }

    /// The upgraded gear, if this can be upgraded.
    pub fn upgraded(&self, gear: Gear) -> Option<Gear> {
        self.face(gear).has_upgrade.then_some(gear.upgraded())
    }

    pub(crate) fn parts(&self) -> Vec<PieceParts<'_>> {
        let mut parts = Vec::new();
        for faces in self.0.chunks(2) {
            parts.push(PieceParts {
                collection: GEAR,
                pool: &faces[0].pool,
                is_a_reward: faces[0].rarity.is_a_reward() && !faces[0].is_removed,
                lists: faces.iter().map(|face| &face.effects).collect(),
                triggers: Vec::new(),
            });
        }
        parts
    }

    /// All of it, plain.
    pub fn all(&self) -> impl Iterator<Item = Gear> + use<> {
        (0..self.0.len() / 2).map(Gear::plain)
    }
}
