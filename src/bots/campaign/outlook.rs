//! What the rooms of an act will give a hero outside their fights, with its relics and omens.

use super::worth::{Appraiser, ITEM_WORTH, RELIC_WORTH, UPGRADE_WORTH};
use crate::combat::Rank;
use crate::modes::Campaign;
use crate::modes::campaign::{Prospects, Spoils};
use crate::modes::map::RoomKind;

/// The rooms of a usual route that have no fight.
const QUIET_ROOMS: [RoomKind; 5] = [
    RoomKind::Story,
    RoomKind::Shop,
    RoomKind::Treasure,
    RoomKind::Rest,
    RoomKind::Story,
];
/// Each further piece to choose from adds less.
const OFFER_WORTH: f64 = 3.0;
/// About what an act's shops are paid.
const GOLD_SPENT: f64 = 200.0;
/// Some of it is lost on a hero who is nearly whole.
const ACT_HEAL_WORTH: f64 = 0.4;

/// `fights` has how often each rank will be met.
pub(super) fn rooms_worth(game: &Campaign, appraiser: &Appraiser, fights: &[(Rank, f64)]) -> f64 {
    let start = Prospects::of(game);
    let gain =
        |after: &Prospects| appraiser.belongings(after.game()) - appraiser.belongings(start.game());
    let mut worth = -appraiser.gold(GOLD_SPENT * start.price_factor());
    if game.next_act().is_some() {
        worth += ACT_HEAL_WORTH * f64::from(start.act_heal());
    }
    for kind in QUIET_ROOMS {
        let mut prospects = start.clone();
        prospects.enter(kind);
        if kind == RoomKind::Rest {
            prospects.sleep();
        }
        worth += gain(&prospects);
    }
    for &(rank, count) in fights {
        let mut prospects = start.clone();
        prospects.enter(RoomKind::of_rank(rank));
        let spoils = prospects.win(rank);
        worth += count * (gain(&prospects) + spoils_worth(spoils, appraiser));
    }
    worth
}

pub(super) fn spoils_worth(spoils: Spoils, appraiser: &Appraiser) -> f64 {
    let share = |percent: u32| f64::from(percent) / 100.0;
    let has_a_piece = f64::from(spoils.pieces.min(1));
    appraiser.gold(spoils.gold.into())
        + OFFER_WORTH * f64::from(spoils.pieces).sqrt()
        + UPGRADE_WORTH * share(spoils.upgrade_chance) * has_a_piece
        + RELIC_WORTH * f64::from(spoils.relics)
        + ITEM_WORTH * share(spoils.item_chance)
}
