//! A fight as the player sees it, with every number that will happen.

use serde::Serialize;

use super::card::{CardInHand, ChangedCard, GearView};
use super::choice::Offer;
use super::fighter::FighterView;
use crate::combat::{FighterId, Forecast, Line};
use crate::data::Named;
use crate::kits::KitName;
use crate::kits::dice::DiceSet;

/// A hero's fight. The fields of other kits than the hero's are empty.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FightView {
    #[serde(skip)]
    pub(crate) kit: KitName,
    /// From 1.
    pub turn: u32,
    /// What is left of this turn's energy.
    pub energy: u32,
    /// What each turn begins with.
    pub energy_per_turn: u32,
    /// The hero.
    pub hero: FighterView,
    /// Listed like `enemies`.
    pub allies: Vec<FighterView>,
    /// In id order. One that has fallen is left out once a newcomer has its number.
    pub enemies: Vec<FighterView>,
    /// In the order that commands name the cards by.
    pub hand: Vec<CardInHand>,
    /// Sorted: its order is secret.
    pub draw_pile: Vec<Named>,
    /// Oldest first.
    pub discard_pile: Vec<Named>,
    /// The cards that have left this fight.
    pub exhausted: Vec<Named>,
    /// The copies in those three piles that an effect has changed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changed_cards: Vec<ChangedCard>,
    /// The pips of a dice hero's dice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<Vec<u8>>,
    /// In the order that commands name it by.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gear: Vec<GearView>,
    /// The place of the card or gear whose aim is open.
    pub aiming: Option<usize>,
    /// The dice in the gear whose aim is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aimed_dice: Option<DiceSet>,
    /// The place of the item whose aim is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aimed_item: Option<usize>,
    /// The `later` lists that have yet to run, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<WaitingView>,
    /// There while an effect waits for the player to choose. Only `choose` is accepted then.
    pub choosing: Option<Choosing>,
    /// What can then be chosen.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<Offer>,
    /// What ending the turn will do. While a choice is open it claims nothing.
    pub end_turn: Forecast,
    /// There if ending the turn may lose the fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lethal: Option<Lethal>,
    /// There if the cards of the next deal make `end_turn` unknown, and the hero is sure to live
    /// until then: all that happens before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub up_to_the_deal: Option<Forecast>,
    /// The newest lines, for a screen; the wire has the events.
    #[serde(skip)]
    pub(crate) log: Vec<Line>,
}

/// A choice that a fight has stopped at. Cards are chosen one at a time.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Choosing {
    /// A sentence that says what the card is for.
    pub prompt: String,
    /// The name of the card, item, status or move that asks.
    pub asker: Option<String>,
    /// How many more it asks for, this one included.
    pub left: usize,
    /// The last option is "Done".
    pub up_to: bool,
    /// Those chosen so far. They stay where they are until the last is chosen.
    pub picked: Vec<Named>,
}

/// A `later` list that has yet to run.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct WaitingView {
    /// Whose it is.
    pub source: FighterId,
    /// Whom it is aimed at, if it is aimed and they stand.
    pub target: Option<FighterId>,
    /// The name of the card or move that it came from.
    pub name: String,
    /// It runs as its side starts so many turns from now.
    pub turns: u32,
    /// Each effect in brief, with the numbers that it will have if the player plays nothing more;
    /// empty where those can't be known.
    pub parts: Vec<String>,
    /// What it does: with those numbers, or else as it is written.
    pub text: String,
    /// Its own source suffers by it.
    #[serde(skip)]
    pub(crate) is_a_price: bool,
}

/// What the player must know in order to live. A forecast stops at the hero's fall, and so leaves
/// this out.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Lethal {
    /// The end of the turn, as if the hero could not fall.
    pub incoming: Forecast,
    /// The least further block that is sure to save the hero; `None` if no amount is.
    pub block_needed: Option<u32>,
}

impl FightView {
    /// All that ending the turn brings, also after a blow that would kill the hero.
    pub(crate) fn incoming(&self) -> &Forecast {
        match (&self.up_to_the_deal, &self.lethal) {
            (None, Some(lethal)) => &lethal.incoming,
            _ => self.known_end_turn(),
        }
    }

    /// What ending the turn will do, as far as that can be known.
    pub(crate) fn known_end_turn(&self) -> &Forecast {
        self.up_to_the_deal.as_ref().unwrap_or(&self.end_turn)
    }

    pub(crate) fn fighters(&self) -> impl Iterator<Item = &FighterView> {
        std::iter::once(&self.hero)
            .chain(&self.allies)
            .chain(&self.enemies)
    }

    pub(crate) fn fighter(&self, id: FighterId) -> Option<&FighterView> {
        self.fighters().find(|fighter| fighter.id == id)
    }

    /// The enemies who stand, by their numbers.
    pub(crate) fn targets(&self) -> Vec<&FighterView> {
        let mut standing: Vec<_> = self.enemies.iter().filter(|enemy| enemy.hp > 0).collect();
        standing.sort_by_key(|enemy| enemy.number);
        standing
    }

    /// Whether an aim is open, for anything in `hand` or for an item.
    pub(crate) fn is_aiming(&self) -> bool {
        self.aiming.is_some() || self.aimed_item.is_some()
    }

    /// Whether anything in `hand` can be played.
    pub(crate) fn has_a_play(&self) -> bool {
        self.hand.iter().any(|held| held.refusal.is_none())
    }

    /// `Brute`, or `Rat 2` where there are several.
    pub(crate) fn name_of(&self, id: FighterId) -> String {
        let Some(fighter) = self.fighter(id) else {
            return id.to_string();
        };
        let namesakes = self
            .fighters()
            .filter(|other| other.id.side() == id.side() && other.name == fighter.name);
        if namesakes.count() > 1 {
            format!("{} {}", fighter.name, fighter.number)
        } else {
            fighter.name.clone()
        }
    }
}
