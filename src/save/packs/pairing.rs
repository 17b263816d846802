//! Matching the packs that a save names with the packs that there are now.

use std::cmp::Reverse;

/// For each of `wanted`, the index of its best match among `others`, each taken at most once.
/// `rank` is lower for a better match, and `None` for none at all.
pub(super) fn pair_up<W, O, R: Ord>(
    wanted: &[W],
    others: &[O],
    rank: impl Fn(&W, &O) -> Option<R>,
) -> Vec<Option<usize>> {
    let mut pairs = Vec::new();
    for (wanted_index, pack) in wanted.iter().enumerate() {
        for (other_index, other) in others.iter().enumerate() {
            if let Some(rank) = rank(pack, other) {
                // Of two wanted packs that match equally well the later wins, since that is the one
                // that was given on the command line.
                pairs.push((rank, Reverse(wanted_index), other_index));
            }
        }
    }
    pairs.sort_unstable();
    let mut partners = vec![None; wanted.len()];
    for (_, Reverse(wanted_index), other_index) in pairs {
        if partners[wanted_index].is_none() && !partners.contains(&Some(other_index)) {
            partners[wanted_index] = Some(other_index);
        }
    }
    partners
}
