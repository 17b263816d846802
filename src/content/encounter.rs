//! Encounters: named groups of enemies.

use super::art::BACKDROPS;
use crate::combat::defs::Linker;
use crate::combat::{Enemy, EnemyId, Entrant, Rank, Start};
use crate::data::{Collection, Id, Named, Slot, record};

pub(crate) const ENCOUNTERS: Collection = Collection::shipped("encounters", "encounter");

/// The most enemies that stand at once in a card fight: as many as 80 columns show.
pub(crate) const MOST_ENEMIES: usize = 6;

pub(super) const LAST_ACT: i64 = 99;

record! {
    /// A named group of enemies.
    pub(crate) struct RawEncounter as "Encounter" {
        /// How `fight` and `sim` name it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// The act in which it is met. Default: 1.
        optional act = "act": i64 where 1..=LAST_ACT,
        /// Default: the highest kind among its enemies.
        optional kind = "kind": Rank,
        /// It is one of the gentle fights that open an act.
        optional early = "early": bool,
        /// The id of its backdrop. Default: its act's.
        optional scenery = "scenery": Id,
        /// What the end screen says to a player who wins a campaign with this as its last boss.
        optional ending = "ending": String,
        /// One to six enemy ids.
        required enemies = "enemies": Vec<Slot<Id>>,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct EncounterDef {
    pub named: Named,
    pub act: u32,
    pub rank: Rank,
    pub early: bool,
    /// A later pack has taken it out of play.
    pub is_removed: bool,
    /// An index into the content's backdrops.
    pub scenery: Option<usize>,
    pub ending: Option<String>,
    /// Made once, since the simulator starts it a million times.
    pub start: Start,
}

impl EncounterDef {
    pub fn enemies(&self) -> impl Iterator<Item = EnemyId> {
        self.start.enemies.iter().filter_map(|entrant| {
            if let Entrant::Known(id) = entrant {
                Some(*id)
            } else {
                None
            }
        })
    }

    /// Its kind, or `early`.
    pub fn grade(&self) -> String {
        if self.early && self.rank == Rank::Normal {
            "early".into()
        } else {
            self.rank.to_string()
        }
    }

    pub fn link(raw: &RawEncounter, known: &[Enemy], linker: &mut Linker<'_>) -> Self {
        let enemies = link_enemies(&raw.enemies, linker);
        let highest = enemies
            .iter()
            .filter_map(|id| known.get(id.0 as usize))
            .map(Enemy::rank)
            .max();
        let rank = raw.kind.value.or(highest).unwrap_or_default();
        let ending = raw.ending.text().filter(|text| !text.trim().is_empty());
        Self {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            act: raw.act.within(1, LAST_ACT, linker.faults).unwrap_or(1) as u32,
            rank,
            early: raw.early.or(false),
            is_removed: linker.is_removed(ENCOUNTERS, &raw.id),
            scenery: linker.entry(BACKDROPS, &raw.scenery),
            ending: ending.map(str::to_owned),
            start: Start {
                kind: Some(rank),
                ..Start::new(enemies)
            },
        }
    }
}

pub(super) fn link_enemies(ids: &Slot<Vec<Slot<Id>>>, linker: &mut Linker<'_>) -> Vec<EnemyId> {
    let count = ids.slots().len();
    if ids.is_empty_list() || count > MOST_ENEMIES {
        let message = format!("an encounter has 1 to {MOST_ENEMIES} enemies, not {count}");
        linker.faults.error(ids.at, message);
    }
    ids.slots()
        .iter()
        .filter_map(|id| linker.enemy(id))
        .collect()
}
