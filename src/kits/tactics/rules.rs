//! What the kit adds to the core's rules: the `push` effect, and cover.

use std::sync::Arc;

use super::board::{Board, TacticsTables};
use super::ground::Terrain;
use super::map::{MAPS, RawMap};
use super::unit::{RawUnit, UNITS};
use super::{push, strike, threat};
use crate::combat::{Definitions, Rules, Vocabulary};

/// How much less an attack deals to a unit in cover.
pub(crate) const COVER: i64 = 3;

/// Lets packs use the kit's collections and effects.
pub(crate) fn declare(vocabulary: &mut Vocabulary) {
    vocabulary
        .raw_collection::<RawMap>(MAPS)
        .raw_collection::<RawUnit>(UNITS)
        .effect(push::effect_type());
}

/// The rules of a skirmish. The definitions' vocabulary must have been through [`declare`].
pub(crate) fn rules(defs: Arc<Definitions>, tables: TacticsTables) -> Rules<Board> {
    let mut rules = Rules::<Board>::new(defs, tables);
    rules.for_chosen_moves();
    rules.set_threats(threat::RULES);
    rules.set_loss_condition(strike::is_lost);

    rules.register_shipped_effect("push", push::push);

    rules.on_with("turns.hit", "cover", 0, |scene, hit| {
        let board = scene.kit();
        let target = hit.fighter("target").and_then(|id| board.find(id));
        let is_attack = hit.get("attack") == Some(&true.into());
        let in_cover = target.is_some_and(|target| board.ground.at(target.at) == Terrain::Cover);
        if is_attack && in_cover {
            hit.change("amount", |amount| (amount - COVER).max(0));
        }
    });
    rules
}
