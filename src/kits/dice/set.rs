//! Some of the dice in the tray, by their places.

use std::num::NonZeroU8;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// The most dice that the tray holds.
pub(crate) const MOST_DICE: usize = 8;
pub(super) const SIDES: u8 = 6;

/// Every set that has any dice, in order, by how many it has.
static SETS_BY_SIZE: LazyLock<[Vec<DiceSet>; MOST_DICE + 1]> = LazyLock::new(|| {
    std::array::from_fn(|size| {
        let sets = (1..=u8::MAX).filter(|bits| bits.count_ones() as usize == size);
        sets.map(DiceSet).collect()
    })
});

/// Places in the tray, from 0. It serialises as a list of them, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<usize>", into = "Vec<usize>")]
pub struct DiceSet(u8);

impl DiceSet {
    pub(crate) fn of_one(place: usize) -> Self {
        Self(1 << place)
    }

    /// Every way to take `size` of `count` dice.
    pub(crate) fn all(count: usize, size: usize) -> impl DoubleEndedIterator<Item = Self> {
        let sets = SETS_BY_SIZE.get(size).map_or(&[][..], Vec::as_slice);
        let within = sets.partition_point(|set| u16::from(set.0) >> count.min(MOST_DICE) == 0);
        sets[..within].iter().copied()
    }

    /// Whether this place is one of them.
    pub fn contains(self, place: usize) -> bool {
        place < MOST_DICE && self.0 & (1 << place) != 0
    }

    /// The places, in order.
    pub fn places(self) -> impl DoubleEndedIterator<Item = usize> {
        Places(self.0)
    }
}

/// The bits that have yet to be gone through.
struct Places(u8);

impl Iterator for Places {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let lowest = NonZeroU8::new(self.0)?.trailing_zeros();
        self.0 ^= 1 << lowest;
        Some(lowest as usize)
    }
}

impl DoubleEndedIterator for Places {
    fn next_back(&mut self) -> Option<usize> {
        let highest = self.0.checked_ilog2()?;
        self.0 ^= 1 << highest;
        Some(highest as usize)
    }
}

impl TryFrom<Vec<usize>> for DiceSet {
    type Error = String;

    fn try_from(places: Vec<usize>) -> Result<Self, String> {
        let mut set = Self::default();
        for place in places {
            if place >= MOST_DICE {
                return Err(format!("a die's place is below {MOST_DICE}, not {place}"));
            }
            if set.contains(place) {
                return Err(format!("the die {place} is named twice"));
            }
            set.0 |= 1 << place;
        }
        Ok(set)
    }
}

impl From<DiceSet> for Vec<usize> {
    fn from(set: DiceSet) -> Self {
        set.places().collect()
    }
}
