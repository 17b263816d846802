//! A slot of a piece of gear, and which pips it takes.

use super::set::SIDES;
use crate::data::keywords;

pub(super) const MOST_SLOTS: usize = 3;

keywords! {
    pub(crate) enum Fit as "slot" {
        Any = "any",
        Odd = "odd",
        Even = "even",
        Same = "same",
        Next = "next",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Socket {
    Word(Fit),
    Between(u8, u8),
}

impl Socket {
    /// `before` is the die in the slot before this one.
    fn takes(self, pips: u8, before: u8) -> bool {
        match self {
            Self::Word(Fit::Any) => true,
            Self::Word(Fit::Odd) => pips % 2 == 1,
            Self::Word(Fit::Even) => pips.is_multiple_of(2),
            Self::Word(Fit::Same) => pips == before,
            Self::Word(Fit::Next) => pips == before + 1,
            Self::Between(least, most) => (least..=most).contains(&pips),
        }
    }

    fn label(self) -> String {
        match self {
            Self::Word(fit) => fit.to_string(),
            Self::Between(least, most) if least == most => least.to_string(),
            Self::Between(least, most) => format!("{least}-{most}"),
        }
    }
}

/// Every roll that fills some slots, worked out once, since bots ask all the time.
#[derive(Clone, Debug, Default)]
pub(super) struct FittingRolls([u64; 8]);

impl FittingRolls {
    pub fn of(slots: &[Socket]) -> Self {
        let mut fitting = Self::default();
        let die = || 1..=SIDES;
        let rolls = die().flat_map(|c| die().flat_map(move |b| die().map(move |a| [a, b, c])));
        for roll in rolls {
            let roll: [u8; MOST_SLOTS] = roll;
            let pips = &roll[..slots.len()];
            if can_fill(slots, pips) {
                let key = key_of(pips.iter().copied());
                fitting.0[key / 64] |= 1 << (key % 64);
            }
        }
        fitting
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; 8]
    }

    /// Each die must show 1 to 6.
    pub fn contains(&self, pips: impl Iterator<Item = u8>) -> bool {
        let key = key_of(pips);
        let bits = self.0.get(key / 64);
        bits.is_some_and(|bits| bits & (1 << (key % 64)) != 0)
    }
}

/// The pips as the digits of an octal number.
fn key_of(pips: impl Iterator<Item = u8>) -> usize {
    pips.fold(0, |key, die| (key << 3) | usize::from(die))
}

/// Whether these pips fill these slots, in some order.
pub(super) fn can_fill(slots: &[Socket], pips: &[u8]) -> bool {
    pips.len() == slots.len() && fill(slots, pips, 0, 0)
}

/// Tries each free die in the first slot. `taken` has a bit for each die that is in a slot already.
fn fill(slots: &[Socket], pips: &[u8], taken: u8, before: u8) -> bool {
    let Some((slot, rest)) = slots.split_first() else {
        return true;
    };
    pips.iter().enumerate().any(|(place, &die)| {
        let bit = 1 << place;
        taken & bit == 0 && slot.takes(die, before) && fill(rest, pips, taken | bit, die)
    })
}

/// What the slots take, in a word or two: `odd`, `1-3`, `pair`.
pub(super) fn label(slots: &[Socket]) -> String {
    const ANY: Socket = Socket::Word(Fit::Any);
    const SAME: Socket = Socket::Word(Fit::Same);
    const NEXT: Socket = Socket::Word(Fit::Next);
    match slots {
        [ANY, SAME] => "pair".into(),
        [ANY, SAME, SAME] => "triple".into(),
        [ANY, NEXT] | [ANY, NEXT, NEXT] => format!("run of {}", slots.len()),
        _ => {
            let labels: Vec<String> = slots.iter().map(|slot| slot.label()).collect();
            labels.join(",")
        }
    }
}
