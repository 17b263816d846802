//! A hero's fight as a save spells it.

use serde::{Deserialize, Serialize};

use crate::combat::SavedCombat;
use crate::kits::cards::SavedDeck;
use crate::kits::dice::SavedTray;

/// Each kit has a key, and a sound save has only that of its hero's kit.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedFight {
    pub(super) combat: SavedCombat,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) deck: Option<SavedDeck>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) tray: Option<SavedTray>,
}

impl SavedFight {
    pub(super) const WRONG_KIT: &str = "a hero with cards has a deck and one with dice a tray, \
        and this save does not fit its hero";

    pub(super) fn without_kit(combat: SavedCombat) -> Self {
        Self {
            combat,
            deck: None,
            tray: None,
        }
    }

    /// The first release neither told one copy of a card from another nor counted events.
    pub(crate) fn missing_keys(&self) -> &'static [&'static str] {
        match &self.deck {
            Some(deck) if !deck.is_numbered() => &["copies", "history"],
            _ => &[],
        }
    }

    pub(super) fn has_a_kit(&self) -> bool {
        self.deck.is_some() || self.tray.is_some()
    }
}
