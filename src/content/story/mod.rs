//! Story events: text, and choices with conditions and actions.

pub(super) mod effect;
mod link;
mod raw;

pub(super) use raw::RawStory;

use crate::combat::{Effects, Start};
use crate::data::{Collection, Named, keywords};
use crate::kits::relics::RelicRarity;
use crate::kits::{KitName, KitPiece, Rarity};
use crate::melee::Level;

pub(crate) const STORIES: Collection = Collection::shipped("events", "event");

keywords! {
    /// What can be done to a card that the player picks from the deck.
    pub(crate) enum Alteration as "alteration" {
        Remove = "remove",
        Upgrade = "upgrade",
        Copy = "copy",
        /// Gear that there is no room for.
        Abandon = "abandon",
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Story {
    pub named: Named,
    /// Empty for any act.
    pub acts: Vec<u32>,
    pub text: String,
    pub choices: Vec<Choice>,
    /// A later pack has taken it out of play.
    is_removed: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub label: String,
    pub text: String,
    pub needs: Vec<Requirement>,
    pub actions: Vec<StoryAction>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Requirement {
    Gold(u32),
    Health(u32),
    Relic(usize),
    Piece(KitPiece),
    FightActive(bool),
}

#[derive(Clone, Debug)]
pub(crate) enum StoryAction {
    Effects(Effects),
    Gold(i64),
    AddPiece(KitPiece),
    AddRelic(usize),
    RandomRelic(RelicRarity),
    ChoosePiece(Rarity),
    /// The player picks so many pieces to alter.
    Alter(Alteration, u32),
    Fight(Start),
    Duel(Challenge),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Challenge {
    /// The index of the challenger's move set.
    pub weapon: usize,
    pub level: Level,
    /// The health that losing costs.
    pub stake: u32,
}

impl Choice {
    pub fn has_duel(&self) -> bool {
        self.actions
            .iter()
            .any(|action| matches!(action, StoryAction::Duel(_)))
    }

    /// The pieces that it asks for or gives.
    fn pieces(&self) -> impl Iterator<Item = KitPiece> {
        let needed = self.needs.iter().filter_map(|need| match need {
            Requirement::Piece(piece) => Some(*piece),
            _ => None,
        });
        let given = self.actions.iter().filter_map(|action| match action {
            StoryAction::AddPiece(piece) => Some(*piece),
            _ => None,
        });
        needed.chain(given)
    }
}

impl Story {
    /// Whether a hero can meet it. One that names a piece of another kit would make no sense.
    pub fn suits(&self, kit: KitName, act: u32) -> bool {
        let mut pieces = self.choices.iter().flat_map(Choice::pieces);
        let suits_act = self.acts.is_empty() || self.acts.contains(&act);
        !self.is_removed && suits_act && pieces.all(|piece| piece.kit == kit)
    }
}
