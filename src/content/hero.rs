//! Heroes: who plays, and with what.

use crate::combat::defs::Linker;
use crate::combat::{Hero, saturate};
use crate::data::{Collection, Id, Named, Slot, record};
use crate::kits::cards::{CARDS, Card, MOST_CARDS};

pub(crate) const HEROES: Collection = Collection { key: "heroes", noun: "hero" };

record! {
    /// A hero. The first in load order is the default; one is drawn with the sprite of its id.
    pub(crate) struct RawCardHero as "Hero" {
        /// How `--hero` names it.
        required id = "id": Id,
        /// Default: the setting `heroName`.
        optional name = "name": String,
        /// Default: the setting `heroHealth`.
        optional health = "health": i64,
        /// Energy each turn. Default: the setting `energyPerTurn`.
        optional energy = "energy": i64,
        /// Card ids, one for each copy.
        required deck = "deck": Vec<Slot<Id>>,
        /// The relics that it begins with.
        optional relics = "relics": Vec<Slot<Id>>,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct HeroDef {
    pub named: Named,
    pub hero: Hero,
    pub deck: Vec<Card>,
    pub relics: Vec<usize>,
}

impl HeroDef {
    pub fn link(raw: &RawCardHero, settings: &Hero, linker: &mut Linker<'_>) -> Self {
        let name = raw.name.text().filter(|name| !name.trim().is_empty());
        let named = Named::new(raw.id.text().unwrap_or_default(), name.or(Some(&settings.name)));
        let hero = Hero {
            name: named.to_string(),
            health: raw.health.at_least(1, linker.faults).map_or(settings.health, saturate),
            energy: raw.energy.at_least(0, linker.faults).map_or(settings.energy, saturate),
        };
        if raw.deck.is_empty_list() || raw.deck.slots().len() > MOST_CARDS {
            linker.faults.error(raw.deck.at, format!("a deck holds 1 to {MOST_CARDS} cards"));
        }
        let deck = raw.deck.slots().iter().filter_map(|id| linker.entry(CARDS, id)).map(Card::plain).collect();
        let relics = raw.relics.slots().iter().filter_map(|id| linker.entry(crate::kits::relics::RELICS, id)).collect();
        Self { named, hero, deck, relics }
    }
}
