//! The kits that a hero can fight with.

use crate::data::keywords;

keywords! {
    /// What a hero fights with.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum KitName as "kit" {
        /// A deck of cards. Content that belongs to no kit is described by this one's rules.
        #[default]
        Cards = "cards",
        /// Dice, and gear to put them into.
        Dice = "dice",
    }
}
