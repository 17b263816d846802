//! The tray with ids as strings.

use serde::{Deserialize, Serialize};

use super::{GEAR, Gear, Gears, MOST_DICE, MOST_GEAR, SIDES, Tray};
use crate::combat::Rules;
use crate::kits::SavedPiece;
use crate::turns::LoadError;

/// A [`Tray`], ready to serialise.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedTray {
    owned: Vec<SavedPiece>,
    per_turn: u8,
    dice: Vec<u8>,
    used: [u8; MOST_GEAR],
    #[serde(default, skip_serializing_if = "is_all_zero")]
    counted: [u8; MOST_GEAR],
}

fn is_all_zero(counts: &[u8; MOST_GEAR]) -> bool {
    *counts == [0; MOST_GEAR]
}

impl Tray {
    /// The state, with ids as strings.
    pub fn save(&self, gears: &Gears) -> SavedTray {
        let save = |gear: &Gear| SavedPiece::new(*gear, &gears.face(*gear).named);
        SavedTray {
            owned: self.owned.iter().map(save).collect(),
            per_turn: self.per_turn,
            dice: self.dice.to_vec(),
            used: self.used,
            counted: self.counted,
        }
    }

    /// The gear in these rules; plain, if its upgrade is gone.
    pub(crate) fn find(saved: &SavedPiece, rules: &Rules<Self>) -> Result<Gear, LoadError> {
        let gear = Gear::plain(rules.definitions().catalog.find(GEAR, saved.id())?);
        match rules.tables().upgraded(gear) {
            Some(upgraded) if saved.is_upgraded() => Ok(upgraded),
            _ => Ok(gear),
        }
    }

    /// The tray as it was saved.
    ///
    /// # Errors
    /// If some gear is unknown, there is too much gear or too many dice, or a die does not show 1
    /// to 6.
    pub fn load(saved: &SavedTray, rules: &Rules<Self>) -> Result<Self, LoadError> {
        let is_sound = saved.owned.len() <= MOST_GEAR
            && saved.dice.len() <= MOST_DICE
            && saved.dice.iter().all(|pips| (1..=SIDES).contains(pips));
        if !is_sound {
            let limits =
                format!("{MOST_GEAR} pieces of gear, and {MOST_DICE} dice of 1 to {SIDES}");
            return Err(format!("a tray has at most {limits}").into());
        }
        let owned = saved.owned.iter().map(|gear| Self::find(gear, rules));
        Ok(Self {
            owned: owned.collect::<Result<_, _>>()?,
            per_turn: saved.per_turn,
            dice: saved.dice.as_slice().into(),
            used: saved.used,
            counted: saved.counted,
            arranged: None,
        })
    }
}
