//! Heroes: who plays, and with what.

use crate::combat::defs::{Linker, Settings};
use crate::combat::{Hero, MAX_ITEMS, MAX_SIGHT, StatusId, saturate};
use crate::data::{Collection, Faults, Id, Named, Slot, record};
use crate::kits::cards::{CARDS, MOST_CARDS};
use crate::kits::dice::{GEAR, MOST_DICE, MOST_GEAR};
use crate::kits::relics::RELICS;
use crate::kits::tactics::UNITS;
use crate::kits::{KitName, Piece, Pools};

pub(crate) const HEROES: Collection = Collection::shipped("heroes", "hero");

const USUAL_DICE: u8 = 4;

record! {
    /// A hero. The first that is not removed is the default; one is drawn with the sprite of its id.
    pub(crate) struct RawHeroDef as "Hero" {
        /// How `--hero` names it.
        required id = "id": Id,
        /// Default: the setting `heroName`.
        optional name = "name": String,
        /// With no `name`, what it is called unless a pack sets `heroName`.
        optional usual_name = "usualName": String,
        /// A line about how it plays.
        optional text = "text": String,
        /// A few words for each way to build it, shown when a hero is chosen.
        optional builds = "builds": Vec<Slot<String>>,
        /// Default: the setting `heroHealth`.
        optional health = "health": i64 where 1..,
        /// Energy each turn. Default: the setting `energyPerTurn`.
        optional energy = "energy": i64 where 0..,
        /// Card ids, one for each copy. A hero has this, or `gear`.
        optional deck = "deck": Vec<Slot<Id>>,
        /// The ids of the gear that a hero with dice begins with.
        optional gear = "gear": Vec<Slot<Id>>,
        /// With `gear`, the dice rolled each turn, from 1 to 8. Default: 4.
        optional dice = "dice": i64 where 1..=MOST_DICE as i64,
        /// The pools of cards, gear and relics that it is offered; list `shared` too, if it is
        /// wanted. Default: all.
        optional pools = "pools": Vec<Slot<Id>>,
        /// The relics that it begins with.
        optional relics = "relics": Vec<Slot<Id>>,
        /// The items that it begins with, up to three.
        optional items = "items": Vec<Slot<Id>>,
        /// What it is in a skirmish, but for its name and health. Default: each map's `hero`.
        optional unit = "unit": Id,
        /// How many moves of each enemy it sees beyond the intent, from 0 to 5. Default: 0.
        optional sight = "sight": i64 where 0..=MAX_SIGHT.into(),
    }
}

#[derive(Clone, Debug)]
pub(crate) struct HeroDef {
    pub named: Named,
    pub hero: Hero,
    pub text: String,
    pub builds: Vec<String>,
    pub kit: KitName,
    /// The collection that its cards or gear are from.
    pub pieces: Collection,
    /// The cards or gear that it begins with.
    pub owned: Vec<Piece>,
    /// Only the dice kit reads it.
    pub dice_per_turn: u8,
    pub pools: Pools,
    pub relics: Vec<usize>,
    pub items: Vec<StatusId>,
    /// An index into the skirmish's units.
    pub unit: Option<usize>,
    /// A later pack has taken it out of play.
    pub is_removed: bool,
}

/// How a hero of one kit lists what it begins with.
struct Loadout<'a> {
    kit: KitName,
    ids: &'a Slot<Vec<Slot<Id>>>,
    collection: Collection,
    most: usize,
    /// The message for a list that is empty or too long.
    limit: String,
}

impl<'a> Loadout<'a> {
    /// A hero's kit is decided here, by the key that it uses.
    fn of(raw: &'a RawHeroDef) -> Self {
        if raw.gear.given {
            Self {
                kit: KitName::Dice,
                ids: &raw.gear,
                collection: GEAR,
                most: MOST_GEAR,
                limit: format!("a hero has 1 to {MOST_GEAR} pieces of gear"),
            }
        } else {
            Self {
                kit: KitName::Cards,
                ids: &raw.deck,
                collection: CARDS,
                most: MOST_CARDS,
                limit: format!("a deck holds 1 to {MOST_CARDS} cards"),
            }
        }
    }

    fn check(&self, raw: &RawHeroDef, faults: &mut Faults) {
        if raw.deck.given == raw.gear.given {
            faults.error(self.ids.at, "a hero has either a \"deck\" or \"gear\"");
        } else if raw.dice.given && !raw.gear.given {
            faults.error(raw.dice.at, "only a hero with \"gear\" rolls dice");
        } else if self.ids.is_empty_list() || self.ids.slots().len() > self.most {
            faults.error(self.ids.at, &self.limit);
        }
    }
}

impl HeroDef {
    pub fn link(raw: &RawHeroDef, settings: &Settings, linker: &mut Linker<'_>) -> Self {
        let usual_name = raw.usual_name.text().filter(|_| !settings.has_name);
        let mut names = [raw.name.text(), usual_name].into_iter().flatten();
        let name = names.find(|name| !name.trim().is_empty());
        let settings = &settings.hero;
        let id = raw.id.text().unwrap_or_default();
        let named = Named::new(id, name.or(Some(&settings.name)));
        let health = raw.health.at_least(1, linker.faults);
        let energy = raw.energy.at_least(0, linker.faults);
        let sight = raw.sight.within(0, MAX_SIGHT.into(), linker.faults);
        if raw.items.slots().len() > MAX_ITEMS {
            let message = format!("a hero carries at most {MAX_ITEMS} items");
            linker.faults.error(raw.items.at, message);
        }
        let items = raw.items.slots().iter();
        let items = items.filter_map(|id| linker.item(id)).collect();
        let hero = Hero {
            name: named.to_string(),
            health: health.map_or(settings.health, saturate),
            energy: energy.map_or(settings.energy, saturate),
            sight: sight.unwrap_or(0) as u8,
        };
        let loadout = Loadout::of(raw);
        loadout.check(raw, linker.faults);
        let owned = linker.editions(loadout.collection, loadout.ids);
        let dice = raw.dice.within(1, MOST_DICE as i64, linker.faults);
        Self {
            named,
            hero,
            text: raw.text.text().unwrap_or_default().into(),
            builds: raw.builds.items().map(|(it, _)| it.clone()).collect(),
            kit: loadout.kit,
            pieces: loadout.collection,
            owned: owned.into_iter().map(Piece::of).collect(),
            dice_per_turn: dice.map_or(USUAL_DICE, |dice| dice as u8),
            pools: Pools::link(&raw.pools),
            relics: linker.entries(RELICS, &raw.relics),
            items,
            unit: linker.entry(UNITS, &raw.unit),
            is_removed: linker.is_removed(HEROES, &raw.id),
        }
    }
}
