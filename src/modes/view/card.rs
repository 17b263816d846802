//! A card or a piece of gear: as it is printed, and as it would play now.

use std::sync::Arc;

use serde::Serialize;

use super::Definition;
use crate::combat::{FighterId, Forecast};
use crate::data::Named;
use crate::kits::cards::Cost;
use crate::kits::dice::DiceSet;
use crate::kits::{CardType, Piece, Rarity};
use crate::modes::command::HeroReason;

/// The face of a card or a piece of gear.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CardView {
    /// Which one it is.
    #[serde(rename = "id")]
    pub card: Named,
    /// It ends in `+` if it is upgraded.
    pub name: String,
    /// Whether it has been upgraded.
    pub upgraded: bool,
    /// Its type.
    #[serde(rename = "type")]
    pub kind: CardType,
    /// Its rarity.
    pub rarity: Rarity,
    /// `None` for gear, and for a card that can't be played.
    pub cost: Option<Cost>,
    /// For gear, the dice that it takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slots: Option<String>,
    /// What it does.
    pub text: String,
    /// The id of its emblem's sprite.
    #[serde(skip)]
    pub(crate) art: Option<Arc<str>>,
    /// The statuses, cards and keywords that its text names.
    #[serde(skip)]
    pub(crate) glossary: Vec<Definition>,
}

/// A copy that no longer reads as its id would have it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ChangedCard {
    /// `draw`, `discard`, `exhausted` or `deck`.
    pub pile: &'static str,
    /// Its place in the view's list of that pile, from 0.
    pub place: usize,
    /// As it reads now.
    pub card: CardView,
}

impl ChangedCard {
    pub(crate) fn all_in(
        pile: &'static str,
        pieces: &[Piece],
        view: impl Fn(Piece) -> CardView,
    ) -> impl Iterator<Item = Self> {
        let changed = pieces.iter().enumerate().filter(|(_, it)| it.is_changed());
        changed.map(move |(place, piece)| Self {
            pile,
            place,
            card: view(*piece),
        })
    }
}

/// A card in the hand, or a piece of gear with some dice in it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CardInHand {
    /// With its cost and text as they are now.
    #[serde(flatten)]
    pub card: CardView,
    #[serde(skip)]
    pub(crate) printed: CardView,
    /// Its text with enemies called by their numbers.
    #[serde(skip)]
    pub(crate) short_text: String,
    /// Whether an enemy must be picked for it.
    pub needs_target: bool,
    /// Why it can't be played now.
    pub refusal: Option<HeroReason>,
    /// For gear, the dice that go into it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<DiceSet>,
    /// The status or relic that forbids it.
    #[serde(skip)]
    pub(crate) forbidden_by: Option<String>,
    /// What fails of its condition, as it would follow "if".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unmet: Option<String>,
    /// One for each target, or one with none.
    pub previews: Vec<Preview>,
}

/// A piece of gear in a fight.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GearView {
    /// As it is printed.
    #[serde(flatten)]
    pub card: CardView,
    /// Whether an enemy must be picked for it.
    pub needs_target: bool,
    /// How often it can still be used.
    pub uses_left: u8,
    /// Each turn, or for a power, each fight.
    pub most_uses: u8,
    /// If it counts down, the pips that it still needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_go: Option<u8>,
    /// Why it can't be used now.
    pub refusal: Option<HeroReason>,
    /// One for each set of dice that fits, the highest first.
    pub uses: Vec<CardInHand>,
}

/// An item that the hero carries.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ItemView {
    /// Which one it is.
    #[serde(rename = "id")]
    pub item: Named,
    /// What it is called.
    pub name: String,
    /// What it does: in a fight, with the numbers that will happen.
    pub text: String,
    /// Whether an enemy must be picked for it.
    pub needs_target: bool,
    /// Why it can't be used now.
    pub refusal: Option<HeroReason>,
    /// If it counts events: how many it has counted, and how many it takes.
    pub counter: Option<(u32, u32)>,
    /// In a fight: one for each target, or one with none.
    pub previews: Vec<Preview>,
    /// The same as a card, for a screen to aim it like one.
    #[serde(skip)]
    pub(crate) held: CardInHand,
}

/// What one play will do.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Preview {
    /// The enemy that it is played at, if it takes one.
    pub target: Option<FighterId>,
    /// Its text, with the numbers that will happen.
    pub text: String,
    /// What comes of it.
    pub forecast: Forecast,
    /// It has one of the kit's own effects, which the forecast's lines leave out.
    #[serde(skip)]
    pub(crate) has_kit_effects: bool,
}

impl CardInHand {
    /// As it is printed, with no preview.
    pub(crate) fn unpreviewed(
        card: CardView,
        needs_target: bool,
        refusal: Option<HeroReason>,
    ) -> Self {
        Self {
            printed: card.clone(),
            short_text: card.text.clone(),
            card,
            needs_target,
            refusal,
            dice: None,
            forbidden_by: None,
            unmet: None,
            previews: Vec::new(),
        }
    }

    /// The preview for this target, or the only one that there is.
    pub(crate) fn preview(&self, target: Option<FighterId>) -> Option<&Preview> {
        match self.previews.as_slice() {
            [only] => Some(only),
            previews => previews.iter().find(|preview| preview.target == target),
        }
    }
}

impl CardView {
    /// `attack, costs 1`.
    pub(crate) fn facts(&self) -> String {
        let kind = self.kind;
        match (self.cost, &self.slots) {
            (Some(Cost::X), _) => format!("{kind}, costs all your energy"),
            (Some(cost), _) => format!("{kind}, costs {cost}"),
            (None, Some(slots)) => format!("{kind}, takes {slots}"),
            (None, None) => kind.to_string(),
        }
    }
}
