//! Drawing cards or gear to offer.

use super::fight::PieceTables;
use crate::combat::Rank;
use crate::kits::{Piece, Rarity};
use crate::rng::{Stream, Streams};

pub(super) const REWARDS: Stream = Stream::new("rewards");

/// How many pieces a reward offers, before relics.
pub(super) const USUAL_OFFER: usize = 3;

const MOST_REDRAWS: usize = 2;

const RARITIES: [Rarity; 3] = [Rarity::Common, Rarity::Uncommon, Rarity::Rare];

/// Indexed like `RARITIES`. Harder fights offer rarer pieces.
fn rarity_weights(rank: Rank) -> [u32; 3] {
    match rank {
        Rank::Normal => [580, 350, 70],
        Rank::Elite => [380, 440, 180],
        // The others matter only to content with too few rare cards.
        Rank::Boss => [1, 1, 1_000_000],
    }
}

/// Up to `count` different pieces of the pool. One that `is_stale` is drawn again, twice at most.
pub(super) fn draw_pieces(
    tables: &dyn PieceTables,
    pool: &[Piece],
    rank: Rank,
    count: usize,
    is_stale: impl Fn(Piece) -> bool,
    streams: &mut Streams,
) -> Vec<Piece> {
    let mut by_rarity = RARITIES.map(|rarity| tables.of_rarity(pool, rarity));
    let mut drawn = Vec::new();
    while drawn.len() < count {
        let weights = by_rarity
            .iter()
            .zip(rarity_weights(rank))
            .map(|(left, weight)| if left.is_empty() { 0 } else { weight });
        let Some(rarity) = streams.weighted(REWARDS, weights) else {
            break;
        };
        let left = &mut by_rarity[rarity];
        let mut place = streams.index(REWARDS, left.len());
        for _ in 0..MOST_REDRAWS {
            if is_stale(left[place]) {
                place = streams.index(REWARDS, left.len());
            }
        }
        drawn.push(left.swap_remove(place));
    }
    drawn
}
