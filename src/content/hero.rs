//! Heroes: who plays, and with what.

use crate::combat::defs::Linker;
use crate::combat::{Hero, saturate};
use crate::data::{Collection, Id, Named, Slot, record};
use crate::kits::Piece;
use crate::kits::cards::{CARDS, MOST_CARDS};
use crate::kits::dice::{GEAR, MOST_DICE, MOST_GEAR};

pub(crate) const HEROES: Collection = Collection {
    key: "heroes",
    noun: "hero",
};

record! {
    /// A hero. The first in load order is the default; one is drawn with the sprite of its id.
    pub(crate) struct RawHeroDef as "Hero" {
        /// How `--hero` names it.
        required id = "id": Id,
        /// Default: the setting `heroName`.
        optional name = "name": String,
        /// A line about how it plays.
        optional text = "text": String,
        /// Default: the setting `heroHealth`.
        optional health = "health": i64,
        /// Energy each turn. Default: the setting `energyPerTurn`.
        optional energy = "energy": i64,
        /// Card ids, one for each copy. A hero has this, or `gear`.
        optional deck = "deck": Vec<Slot<Id>>,
        /// The ids of the gear that a hero with dice begins with.
        optional gear = "gear": Vec<Slot<Id>>,
        /// With `gear`, the dice rolled each turn, from 1 to 8. Default: 4.
        optional dice = "dice": i64,
        /// The relics that it begins with.
        optional relics = "relics": Vec<Slot<Id>>,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct HeroDef {
    pub named: Named,
    pub hero: Hero,
    pub text: String,
    /// Its cards, or with dice, its gear.
    pub owned: Vec<Piece>,
    pub dice: Option<u8>,
    pub relics: Vec<usize>,
}

impl HeroDef {
    pub fn link(raw: &RawHeroDef, settings: &Hero, linker: &mut Linker<'_>) -> Self {
        let name = raw.name.text().filter(|name| !name.trim().is_empty());
        let named = Named::new(
            raw.id.text().unwrap_or_default(),
            name.or(Some(&settings.name)),
        );
        let hero = Hero {
            name: named.to_string(),
            health: raw
                .health
                .at_least(1, linker.faults)
                .map_or(settings.health, saturate),
            energy: raw
                .energy
                .at_least(0, linker.faults)
                .map_or(settings.energy, saturate),
        };
        let (list, wares, most) = if raw.gear.given {
            (&raw.gear, GEAR, MOST_GEAR)
        } else {
            (&raw.deck, CARDS, MOST_CARDS)
        };
        if raw.deck.given == raw.gear.given {
            linker
                .faults
                .error(list.at, "a hero has either a \"deck\" or \"gear\"");
        } else if raw.dice.given && raw.deck.given {
            linker
                .faults
                .error(raw.dice.at, "only a hero with \"gear\" rolls dice");
        } else if list.is_empty_list() || list.slots().len() > most {
            let (whole, parts) = if raw.gear.given {
                ("a hero has", "pieces of gear")
            } else {
                ("a deck holds", "cards")
            };
            linker
                .faults
                .error(list.at, format!("{whole} 1 to {most} {parts}"));
        }
        let owned = list
            .slots()
            .iter()
            .filter_map(|id| linker.entry(wares, id))
            .map(Piece::plain)
            .collect();
        let dice = Some(
            raw.dice
                .within(1, MOST_DICE as i64, linker.faults)
                .unwrap_or(4) as u8,
        )
        .filter(|_| raw.gear.given);
        let relics = raw
            .relics
            .slots()
            .iter()
            .filter_map(|id| linker.entry(crate::kits::relics::RELICS, id))
            .collect();
        Self {
            named,
            hero,
            text: raw.text.text().unwrap_or_default().into(),
            owned,
            dice,
            relics,
        }
    }
}
