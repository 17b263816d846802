//! What a hero's player sees: a fight, a choice, or the end.

use serde::Serialize;

use super::fight::{FightView, HeroCombat, StatusView, with_combat};
use super::tables::PieceTables;
use crate::combat::{FightResult, Rules, Stats, Voice};
use crate::data::Named;
use crate::data::text::capitalised;
use crate::kits::cards::{Card, Cost, Deck, Face, Keyword};
use crate::kits::dice::Tray;
use crate::kits::{CardType, KitName, Piece, Rarity};

/// The view of a mode with one hero. Serialise it; `docs/matches.md` describes the JSON.
#[derive(Clone, Debug, Serialize)]
pub struct HeroView {
    /// Where the game stands, from the general to the particular.
    pub(crate) place: Vec<String>,
    pub(crate) player: PlayerView,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) map: Option<MapView>,
    #[serde(flatten)]
    pub(crate) stage: Stage,
}

/// What lasts from fight to fight.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct PlayerView {
    pub hero: Named,
    pub name: String,
    pub hp: u32,
    pub max_hp: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gold: Option<u32>,
    /// What `deck` holds: cards, or for dice, gear.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kit: Option<KitName>,
    pub deck: Vec<Named>,
    pub relics: Vec<StatusView>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct MapView {
    pub floors: std::sync::Arc<super::campaign::Map>,
    /// The lane taken on each floor so far.
    pub trail: Vec<usize>,
    pub boss: String,
    #[serde(skip)]
    pub boss_sprite: String,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "stage", rename_all = "snake_case")]
pub(crate) enum Stage {
    Fight(Box<FightView>),
    Skirmish(Box<super::skirmish::view::SkirmishView>),
    Duel(Box<super::DuelView>),
    Choice(ChoiceView),
    /// A choice of rooms.
    Map(ChoiceView),
    End(EndView),
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct ChoiceView {
    pub title: String,
    pub text: String,
    /// What has happened since the last choice.
    pub news: Vec<String>,
    /// A picture for it, if the content has this sprite.
    #[serde(skip)]
    pub sprite: Option<&'static str>,
    pub options: Vec<Offer>,
    /// `deck` or `gear`: what the hero owns.
    #[serde(skip)]
    pub owned: &'static str,
}

/// One thing that can be chosen.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Offer {
    pub label: String,
    /// What choosing it does.
    pub detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<CardView>,
    /// The card once upgraded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub becomes: Option<CardView>,
    /// For a card of the deck, how many there are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copies: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub price: Option<u32>,
    /// For a room, its lane on the next floor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lane: Option<usize>,
    /// Why it can't be taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<String>,
    /// It only leads back to the last choice.
    #[serde(skip)]
    pub goes_back: bool,
    /// Taking it kills the hero.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub lethal: bool,
    /// The cards and relics that its detail names, each with what it does.
    #[serde(skip)]
    pub glossary: Vec<(String, String)>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct EndView {
    pub result: FightResult,
    /// How it ended, in a sentence.
    pub cause: String,
    pub fights_won: u32,
    pub totals: Stats,
    /// The totals are a whole party's, of one fight.
    #[serde(skip)]
    pub is_skirmish: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct CardView {
    #[serde(rename = "id")]
    pub card: Named,
    pub name: String,
    pub upgraded: bool,
    #[serde(rename = "type")]
    pub kind: CardType,
    pub rarity: Rarity,
    /// `None` if it can't be played.
    pub cost: Option<Cost>,
    /// For gear, which has no cost, the dice that it takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slots: Option<String>,
    pub text: String,
    /// The statuses, cards and keywords that its text names, each with what it means.
    #[serde(skip)]
    pub glossary: Vec<(String, String)>,
}

impl CardView {
    /// The card as it is printed.
    pub fn of(rules: &Rules<Deck>, card: Card) -> Self {
        let face = rules.tables().face(card);
        let mut glossary = glossary(rules, &face.effects);
        glossary.extend(face.keywords().map(|keyword| {
            (
                capitalised(&keyword.to_string()),
                keyword.meaning().to_owned(),
            )
        }));
        Self {
            card: face.named.clone(),
            name: face.named.to_string(),
            upgraded: card.is_upgraded(),
            kind: face.kind,
            rarity: face.rarity,
            cost: (!face.has(Keyword::Unplayable)).then_some(face.cost),
            slots: None,
            text: with_keywords(face, rules.describe(&face.effects, Voice::You)),
            glossary,
        }
    }

    /// Gear as it is printed.
    pub fn of_gear(rules: &Rules<Tray>, gear: Piece) -> Self {
        let face = rules.tables().face(gear);
        let x = if face.bonus > 0 {
            format!("X+{}", face.bonus)
        } else {
            "X".into()
        };
        let does = rules
            .describe(&face.effects, Voice::You)
            .replace(" X ", &format!(" {x} "))
            .replace(" X.", &format!(" {x}."));
        let often = match (face.kind == CardType::Power, face.uses) {
            (true, 1) => " Once a fight.".into(),
            (true, uses) => format!(" {uses} uses a fight."),
            (false, 1) => String::new(),
            (false, uses) => format!(" {uses} uses a turn."),
        };
        let pips = does
            .contains(&x)
            .then(|| ("X".to_owned(), "The sum of the dice put in.".to_owned()));
        Self {
            card: face.named.clone(),
            name: face.named.to_string(),
            upgraded: gear.is_upgraded(),
            kind: face.kind,
            rarity: face.rarity,
            cost: None,
            slots: Some(face.needs()),
            text: does + &often,
            glossary: rules
                .glossary(&face.effects)
                .into_iter()
                .chain(pips)
                .collect(),
        }
    }
}

/// The statuses and cards that some effects name, each with what it does.
pub(crate) fn glossary(
    rules: &Rules<Deck>,
    effects: &crate::combat::Effects,
) -> Vec<(String, String)> {
    let mut glossary = rules.glossary(effects);
    for made in effects
        .entries(crate::kits::cards::CARDS.key, rules.definitions())
        .map(Card::plain)
    {
        let made = rules.tables().face(made);
        glossary.push((
            made.named.to_string(),
            with_keywords(made, rules.describe(&made.effects, Voice::You)),
        ));
    }
    glossary
}

/// A card's whole text, from the sentences of its effects.
pub(super) fn with_keywords(face: &Face, effects: String) -> String {
    let silent = face.has(Keyword::Unplayable)
        || (face.effects.is_empty() && face.keywords().next().is_some());
    let keywords = face
        .keywords()
        .map(|keyword| format!("{}.", capitalised(&keyword.to_string())));
    (!silent)
        .then_some(effects)
        .into_iter()
        .chain(keywords)
        .collect::<Vec<_>>()
        .join(" ")
}

impl Offer {
    pub fn new(label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            detail: detail.into(),
            ..Self::default()
        }
    }

    pub fn no_card(tables: PieceTables<'_>) -> Self {
        tables.word(
            Self::new(
                "Take no card",
                "A thin deck draws its best cards more often.",
            ),
            Self::new("Take no gear", ""),
        )
    }

    pub fn of_card(tables: PieceTables<'_>, piece: Piece) -> Self {
        let card = tables.view(piece);
        Self {
            card: Some(card.clone()),
            ..Self::new(card.name, card.text)
        }
    }
}

impl PlayerView {
    pub fn of(hero: &Named, hero_combat: &HeroCombat) -> Self {
        let fighter = hero_combat.hero();
        let deck = hero_combat
            .owned()
            .iter()
            .map(|piece| hero_combat.tables().named(*piece).clone())
            .collect();
        let relics = with_combat!(hero_combat, combat => {
            let relic = |charm: &_| StatusView { counter: combat.scene().relic_counter(*charm), ..StatusView::of(combat, *charm, 1) };
            combat.scene().relics().iter().map(relic).collect()
        });
        Self {
            hero: hero.clone(),
            name: fighter.name().into(),
            hp: fighter.hp(),
            max_hp: fighter.max_hp(),
            gold: None,
            kit: Some(hero_combat.tables().kit()),
            deck,
            relics,
        }
    }
}
