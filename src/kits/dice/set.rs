//! Some of the dice in the tray, by their places.

use serde::{Deserialize, Serialize};

/// The most dice that the tray holds.
pub(crate) const MOST_DICE: usize = 8;
pub(super) const SIDES: u8 = 6;

/// Places in the tray, from 0. It serialises as a list of them, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<usize>", into = "Vec<usize>")]
pub struct DiceSet(u8);

impl DiceSet {
    /// Every way to take `size` of `count` dice.
    pub(crate) fn all(count: usize, size: usize) -> impl Iterator<Item = Self> {
        (1..1_u16 << count.min(MOST_DICE))
            .filter(move |bits| bits.count_ones() as usize == size)
            .map(|bits| Self(bits as u8))
    }

    /// Whether this place is one of them.
    pub fn contains(self, place: usize) -> bool {
        place < MOST_DICE && self.0 & (1 << place) != 0
    }

    /// The places, in order.
    pub fn places(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..MOST_DICE).filter(move |place| self.contains(*place))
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
