//! Which encounter a room has.

use super::Campaign;
use crate::combat::Rank;
use crate::modes::map::LANES;
use crate::rng::Stream;

const ENCOUNTERS: Stream = Stream::new("encounters");
/// The early encounters are met in this part of an act's floors.
const EARLY_SHARE: usize = 4;
/// A repeat this many floors away counts for no more than any other.
const MEMORY_FLOORS: usize = 6;

/// How badly an encounter suits a room. Each field outweighs those after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Mismatch {
    is_removed: bool,
    wrong_act: bool,
    wrong_rank: bool,
    wrong_stage: bool,
    /// Higher the oftener and the nearer it has been, beside this room or on a way to it.
    repetition: usize,
}

impl Campaign {
    /// One of those that suit a room best.
    pub(super) fn draw_encounter(&mut self, rank: Rank, floor: usize, lane: usize) -> usize {
        let is_early = floor < self.map.floors().len() / EARLY_SHARE;
        let encounters = self.content.encounters().iter();
        let mismatches: Vec<Mismatch> = encounters
            .zip(self.repetitions(floor, lane))
            .map(|(encounter, repetition)| Mismatch {
                is_removed: encounter.is_removed,
                wrong_act: encounter.act != self.act,
                wrong_rank: encounter.rank != rank,
                wrong_stage: rank == Rank::Normal && encounter.early != is_early,
                repetition,
            })
            .collect();
        let least = mismatches.iter().min();
        let best: Vec<usize> = (0..mismatches.len())
            .filter(|index| mismatches.get(*index) == least)
            .collect();
        best[self.combat.streams_mut().index(ENCOUNTERS, best.len())]
    }

    /// Indexed like the encounters.
    fn repetitions(&self, floor: usize, lane: usize) -> Vec<usize> {
        let mut repetitions = vec![0; self.content.encounters().len()];
        for met in &self.fought {
            repetitions[*met] += 1;
        }
        let mut note = |earlier: usize, lane: usize| {
            if let Some(named) = self.contents_of(earlier, lane).and_then(|it| it.encounter) {
                // Meeting one twice running is worse than being offered it twice.
                let distance = if earlier == floor { 2 } else { floor - earlier };
                repetitions[named] += 1 << (2 * MEMORY_FLOORS.saturating_sub(distance));
            }
        };
        (0..LANES).for_each(|beside| note(floor, beside));
        let mut lanes = vec![lane];
        for earlier in (0..floor).rev() {
            let rooms = self.map.floors()[earlier].iter();
            let on_the_way = rooms.filter(|room| room.next.iter().any(|to| lanes.contains(to)));
            lanes = on_the_way.map(|room| room.lane).collect();
            lanes.iter().for_each(|lane| note(earlier, *lane));
        }
        repetitions
    }
}
