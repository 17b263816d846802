//! Drawing cards or gear to offer.

use super::tables::PieceTables;
use crate::combat::Rank;
use crate::kits::Rarity;
use crate::kits::cards::Card;
use crate::rng::{Stream, Streams};

pub(super) const REWARDS: Stream = Stream::new("rewards");

/// Up to `count` different cards. Harder fights offer rarer ones.
pub(super) fn draw_cards(
    tables: PieceTables<'_>,
    offered: &[Card],
    rank: Rank,
    count: usize,
    streams: &mut Streams,
) -> Vec<Card> {
    let weights = match rank {
        Rank::Normal => [580, 350, 70],
        Rank::Elite => [380, 440, 180],
        // The others matter only to content with too few rare cards.
        Rank::Boss => [1, 1, 1_000_000],
    };
    let mut pools = [Rarity::Common, Rarity::Uncommon, Rarity::Rare].map(|rarity| {
        offered
            .iter()
            .copied()
            .filter(|card| tables.rarity(*card) == rarity)
            .collect::<Vec<_>>()
    });
    let draw = |_| {
        let possible = pools
            .iter()
            .zip(weights)
            .map(|(pool, weight)| if pool.is_empty() { 0 } else { weight });
        let pool = &mut pools[streams.weighted(REWARDS, possible)?];
        Some(pool.swap_remove(streams.index(REWARDS, pool.len())))
    };
    (0..count).map_while(draw).collect()
}
