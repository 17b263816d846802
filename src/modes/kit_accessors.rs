//! A mode's fight under its kit's own type, for library users.

use super::{Campaign, Encounter};
use crate::combat::Combat;
use crate::kits::cards::Deck;
use crate::kits::dice::Tray;

macro_rules! kit_accessors {
    ($mode:ty) => {
        impl $mode {
            /// The hero and the fight, secrets included, if the hero has cards.
            pub fn cards(&self) -> Option<&Combat<Deck>> {
                self.combat().downcast()
            }

            /// The hero and the fight, if the hero has dice.
            pub fn dice(&self) -> Option<&Combat<Tray>> {
                self.combat().downcast()
            }
        }
    };
}

kit_accessors!(Campaign);
kit_accessors!(Encounter);
