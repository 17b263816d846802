//! What a hero's player can send, and why it may be refused.

use serde::{Deserialize, Serialize};

use super::duel::{DuelCommand, DuelInput, DuelReason};
use crate::combat::FighterId;
use crate::kits::ItemError;
use crate::kits::cards::CardError;
use crate::kits::dice::{DiceError, DiceSet};
use crate::kits::tactics::{TacticsError, Tile};

/// A command in a mode with one hero. A card is named by its place in the hand, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum HeroCommand {
    /// Plays a card at once.
    Play {
        /// The card.
        card: usize,
        /// An enemy, if and only if the card needs one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<FighterId>,
    },
    /// Opens an aim for a card that needs a target.
    Aim {
        /// The card.
        card: usize,
    },
    /// Puts dice into gear at once.
    Use {
        /// The gear's place among the hero's, from 0.
        gear: usize,
        /// One for each of its slots.
        dice: DiceSet,
        /// An enemy, if and only if the gear needs one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<FighterId>,
    },
    /// Opens an aim for gear that needs a target.
    AimGear {
        /// The gear.
        gear: usize,
        /// The dice for it.
        dice: DiceSet,
    },
    /// Rolls a die again, for one energy.
    Reroll {
        /// Its place in the tray, from 0.
        die: usize,
    },
    /// Plays the aimed card, gear or item.
    Pick {
        /// The enemy.
        target: FighterId,
    },
    /// Closes the aim.
    Cancel,
    /// Ends the turn.
    EndTurn,
    /// Takes one of the view's `options`: between fights, or when an effect asks.
    Choose {
        /// Its place in the list, from 0.
        option: usize,
    },
    /// In a skirmish, moves a unit.
    Walk {
        /// The hero or an ally.
        unit: FighterId,
        /// A tile in its reach.
        to: Tile,
    },
    /// In a skirmish, plays a unit's move.
    Strike {
        /// The hero or an ally.
        unit: FighterId,
        /// Its place among the unit's, from 0.
        r#move: usize,
        /// One of the move's aims.
        at: Tile,
    },
    /// In a duel, a [`DuelCommand::Step`].
    Step {
        /// What the fighter is told.
        input: DuelInput,
        /// For how many steps.
        steps: u32,
    },
    /// Uses an item at once. Between fights, only one that heals.
    UseItem {
        /// Its place among the hero's, from 0.
        item: usize,
        /// An enemy, if and only if the item needs one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<FighterId>,
    },
    /// Opens an aim for an item that needs a target.
    AimItem {
        /// The item.
        item: usize,
    },
}

impl HeroCommand {
    pub(crate) fn in_duel(self) -> Option<DuelCommand> {
        match self {
            Self::Step { input, steps } => Some(DuelCommand::Step { input, steps }),
            _ => None,
        }
    }
}

/// Why a [`HeroCommand`] can't be played now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum HeroReason {
    /// In a fight, there is something to choose only when an effect asks.
    #[error("there is nothing to choose during a fight")]
    InFight,
    /// The list of options is shorter than that.
    #[error("there is no such option")]
    NoSuchOption,
    /// It has been bought already.
    #[error("that is sold")]
    Sold,
    /// It costs more than the hero has.
    #[error("you have too little gold for that")]
    NotEnoughGold,
    /// No card of the deck can be upgraded, or removed.
    #[error("nothing that you own is fit for that")]
    NoSuitableCard,
    /// A story's choice has a condition that does not hold.
    #[error("you lack what that choice needs")]
    RequirementUnmet,
    /// It is a command for another kind of fight.
    #[error("that can't be done in this kind of fight")]
    WrongFight,
    /// An effect has asked the player to choose.
    #[error("there is a choice to make first")]
    Choosing,
    /// An item's reason.
    #[error(transparent)]
    #[serde(untagged)]
    Item(#[from] ItemError),
    /// The dice kit's reason.
    #[error(transparent)]
    #[serde(untagged)]
    Dice(#[from] DiceError),
    /// The tactics kit's reason.
    #[error(transparent)]
    #[serde(untagged)]
    Tactics(#[from] TacticsError),
    /// The duel's reason.
    #[error(transparent)]
    #[serde(untagged)]
    Duel(#[from] DuelReason),
    /// The cards kit's reason.
    #[error(transparent)]
    #[serde(untagged)]
    Card(#[from] CardError),
}

impl HeroReason {
    /// For a fight's command between fights. It is the same whatever the hero's kit.
    pub(crate) const NO_FIGHT: Self = Self::Card(CardError::NoFight);
}
