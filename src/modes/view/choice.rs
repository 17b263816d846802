//! A choice between fights.

use serde::Serialize;

use super::Definition;
use super::card::CardView;
use super::hero::OmenView;
use super::option::OptionFacts;

/// A choice between fights. `HeroCommand::Choose` names an option by its place.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ChoiceView {
    /// Its heading.
    pub title: String,
    /// What is asked, or the story.
    pub text: String,
    /// What has happened since the last choice.
    pub news: Vec<String>,
    /// The id of the sprite that goes with it, if the content has one.
    #[serde(skip)]
    pub(crate) sprite: Option<String>,
    /// Every option, those that can't be taken too.
    pub options: Vec<Offer>,
    /// The kit's word for all that the hero owns, such as `deck`; `None` on a tour.
    #[serde(skip)]
    pub(crate) owned: Option<&'static str>,
    /// It is a campaign's, and so is made with the rooms ahead in mind.
    #[serde(skip)]
    pub(crate) has_a_map: bool,
}

/// One thing that can be chosen.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Offer {
    #[serde(flatten)]
    pub(crate) facts: OptionFacts,
    /// Its name.
    pub label: String,
    /// What choosing it does.
    pub detail: String,
    /// The card or gear that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<CardView>,
    /// `relic` or `item`, if it is to take one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<&'static str>,
    /// When an effect asks, where that card is: `hand`, `draw`, `discard`, `exhausted` or `deck`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pile: Option<&'static str>,
    /// For a card in the hand, its place there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_hand: Option<usize>,
    /// The card once upgraded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub becomes: Option<CardView>,
    /// For a card on offer, what it would be if it were upgraded later.
    #[serde(skip)]
    pub(crate) upgrade: Option<CardView>,
    /// For a card of the deck, how many there are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copies: Option<usize>,
    /// In gold.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub price: Option<u32>,
    /// That price is half the usual.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub on_sale: bool,
    /// The omen that it takes, or with no boon, that it takes the bane of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omen: Option<OmenView>,
    /// For a room, its lane on the next floor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lane: Option<usize>,
    /// Why it can't be taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<String>,
    /// The id of a picture to show while it is selected.
    #[serde(skip)]
    pub(crate) sprite: Option<String>,
    /// It only leads back to the last choice.
    #[serde(skip)]
    pub(crate) goes_back: bool,
    /// Taking it kills the hero.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub lethal: bool,
    /// The cards and relics that its detail names.
    #[serde(skip)]
    pub(crate) glossary: Vec<Definition>,
}

impl Offer {
    pub(crate) fn new(label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            detail: detail.into(),
            ..Self::default()
        }
    }

    pub(crate) fn of_card(card: CardView) -> Self {
        let offer = Self::new(&card.name, &card.text);
        Self {
            card: Some(card),
            ..offer
        }
    }
}
