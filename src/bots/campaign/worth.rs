//! What a hero's belongings are worth, in points of its health.

use crate::bots::policy::RolloutPolicy;
use crate::kits::{CardType, Piece, Rarity};
use crate::modes::Campaign;
use crate::modes::fight::{PieceTables, with_kit};
use crate::modes::map::RoomKind;

pub(super) const DEATH: f64 = -1e9;
/// Bots decline duels, so that their figures hold for a player with no reflexes.
pub(super) const DUEL: f64 = -1e8;
pub(super) const RELIC_WORTH: f64 = 14.0;
pub(super) const UPGRADE_WORTH: f64 = 8.0;
pub(super) const ITEM_WORTH: f64 = 5.0;
const GOLD_FOR_A_POINT: f64 = 14.0;
/// With no shop to come, gold is good only for a story's price.
const SPARE_GOLD_FOR_A_POINT: f64 = 200.0;

pub(super) struct Appraiser {
    gold_for_a_point: f64,
}

impl Appraiser {
    /// Every option of a choice is weighed by the same prices.
    pub fn for_choice_of(chooser: &Campaign) -> Self {
        let floors_left = chooser.map().floors().len() - chooser.trail().len();
        let mut rooms = chooser.map().rooms();
        let has_a_shop_ahead = rooms
            .any(|(floor, room)| floor >= chooser.trail().len() && room.kind == RoomKind::Shop);
        // Late in the last act, a shop that is still on the map may well be out of the way.
        let can_spend = chooser.next_act().is_some() || (has_a_shop_ahead && floors_left > 6);
        Self {
            gold_for_a_point: if can_spend {
                GOLD_FOR_A_POINT
            } else {
                SPARE_GOLD_FOR_A_POINT
            },
        }
    }

    pub fn gold(&self, gold: f64) -> f64 {
        gold / self.gold_for_a_point
    }

    pub fn belongings(&self, game: &Campaign) -> f64 {
        let combat = game.combat();
        let health = health_worth(combat.hero().hp().into(), combat.hero().max_hp().into());
        let relics = RELIC_WORTH * combat.relics().len() as f64;
        let owned = combat.owned().iter();
        let pieces: f64 = owned.map(|piece| piece_worth(game.tables(), *piece)).sum();
        health + self.gold(game.gold().into()) + relics + pieces + items_worth(game)
    }
}

/// The first three fifths of the hero's health are worth more than the rest.
pub(super) fn health_worth(hp: f64, max_hp: f64) -> f64 {
    0.45 * hp + 0.9 * hp.min(max_hp * 0.6) + 0.5 * max_hp
}

fn items_worth(game: &Campaign) -> f64 {
    let mut worth = 0.0;
    for item in game.content().items() {
        let copies = game
            .combat()
            .items()
            .iter()
            .filter(|it| **it == item.status);
        let each = match item.rarity {
            Rarity::Common => 0.8 * ITEM_WORTH,
            Rarity::Uncommon => 1.1 * ITEM_WORTH,
            _ => 1.7 * ITEM_WORTH,
        };
        worth += each * copies.count() as f64;
    }
    worth
}

fn piece_worth(tables: &dyn PieceTables, piece: Piece) -> f64 {
    let is_clutter = matches!(tables.kind(piece), CardType::Curse | CardType::Status);
    let plain = match tables.rarity(piece) {
        _ if is_clutter => -12.0,
        Rarity::Starter => with_kit!(tables.terms().kit, K => K::STARTER_WORTH),
        Rarity::Common => 2.0,
        Rarity::Uncommon => 3.0,
        _ => 5.0,
    };
    if piece.is_upgraded() {
        plain + UPGRADE_WORTH
    } else {
        plain
    }
}
