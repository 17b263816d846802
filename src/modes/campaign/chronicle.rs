//! What a run remembers of itself: the rooms that it went through, and what it was offered.
//! It names things by their ids as text, so that it outlives any change of content.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Campaign, Pick, Task};
use crate::combat::Stats;
use crate::combat::defs::{ITEMS, OMENS, RELICS};
use crate::data::Collection;
use crate::data::text::clean;
use crate::modes::figures::Figures;
use crate::modes::map::RoomKind;
use crate::shared_list::SharedList;

const OFFERS_REMEMBERED: usize = 4;

/// A run that was saved by the first release has one only from where it was loaded.
#[derive(Clone, Debug, Default)]
pub(crate) struct Chronicle {
    pub visits: SharedList<Visit>,
    pub offerings: SharedList<Offering>,
    /// The omens whose bane alone was taken.
    pub banes: SharedList<String>,
    /// The enemies and the statuses that it has met.
    pub sightings: Arc<Figures>,
    /// Of the room that the hero is in, until that has its visit.
    fight: Option<FightOutcome>,
}

/// How a fight went for the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FightOutcome {
    /// Won, and the hero's side lost no health.
    Unharmed,
    Won,
    /// Fled from, or passed by.
    Avoided,
    Lost,
}

impl FightOutcome {
    pub(super) fn won_with(stats: Stats) -> Self {
        match stats.damage_taken {
            0 => Self::Unharmed,
            _ => Self::Won,
        }
    }
}

/// A room, and the hero as it was left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Visit {
    pub act: u32,
    /// From 1 in each act.
    pub floor: usize,
    pub kind: RoomKind,
    /// The name of its encounter, story or place.
    pub name: String,
    pub hp: u32,
    pub max_hp: u32,
    pub gold: u32,
    /// Of its first fight, if it had one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fight: Option<FightOutcome>,
}

/// Some things of one collection, which were on offer together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Offering {
    /// The collection's key.
    pub collection: String,
    pub offered: Vec<String>,
    pub taken: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub for_sale: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedChronicle {
    visits: Vec<Visit>,
    offerings: Vec<Offering>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    banes: Vec<String>,
    #[serde(default, skip_serializing_if = "Figures::is_empty")]
    sightings: Figures,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fight: Option<FightOutcome>,
}

impl SavedChronicle {
    pub fn is_empty(&self) -> bool {
        self.visits.is_empty()
            && self.offerings.is_empty()
            && self.fight.is_none()
            && self.sightings.is_empty()
    }
}

impl Chronicle {
    pub fn has_offered(&self, collection: Collection, id: &str) -> bool {
        let offerings = self.offerings.newest_first();
        let of_its_kind = offerings.filter(|it| it.collection == collection.key);
        of_its_kind.flat_map(|it| &it.offered).any(|it| it == id)
    }

    /// The ids that its last few offers of this collection had, and that were not taken.
    pub(super) fn lately_passed_over(&self, collection: Collection) -> Vec<&str> {
        let offerings = self.offerings.newest_first();
        let of_its_kind = offerings.filter(|it| it.collection == collection.key);
        let mut ids = Vec::new();
        for offering in of_its_kind.take(OFFERS_REMEMBERED) {
            let offered = offering.offered.iter();
            ids.extend(
                offered
                    .filter(|id| !offering.taken.contains(id))
                    .map(String::as_str),
            );
        }
        ids
    }

    /// A room's later fights are not noted, so that starting more of them earns nothing.
    pub(super) fn record_fight(&mut self, outcome: FightOutcome) {
        self.fight.get_or_insert(outcome);
    }

    pub(super) fn save(&self) -> SavedChronicle {
        SavedChronicle {
            visits: self.visits.to_vec(),
            offerings: self.offerings.to_vec(),
            banes: self.banes.to_vec(),
            sightings: Figures::clone(&self.sightings),
            fight: self.fight,
        }
    }

    pub(super) fn load(saved: SavedChronicle) -> Self {
        let mut chronicle = Self {
            sightings: Arc::new(saved.sightings),
            fight: saved.fight,
            ..Self::default()
        };
        for visit in saved.visits {
            let name = clean(&visit.name);
            chronicle.visits.push(Visit { name, ..visit });
        }
        for offering in saved.offerings {
            chronicle.offerings.push(offering);
        }
        for bane in saved.banes {
            chronicle.banes.push(bane);
        }
        chronicle
    }
}

impl Campaign {
    pub(crate) fn chronicle(&self) -> &Chronicle {
        &self.chronicle
    }

    /// Whether the hero has entered a room that the chronicle has yet to record.
    pub(super) fn is_in_a_room(&self) -> bool {
        let here = (self.act, self.trail.len());
        let last = self.chronicle.visits.last();
        !self.trail.is_empty() && last.is_none_or(|it| (it.act, it.floor) != here)
    }

    /// For the room that the hero is done with. Recording it twice does nothing.
    pub(super) fn record_visit(&mut self) {
        let floor = self.trail.len();
        let fight = self.chronicle.fight.take();
        if !self.is_in_a_room() {
            return;
        }
        let hero = self.combat.hero();
        self.chronicle.visits.push(Visit {
            act: self.act,
            floor,
            kind: self.room_kind(),
            name: self.site.clone(),
            hp: hero.hp(),
            max_hp: hero.max_hp(),
            gold: self.gold(),
            fight,
        });
    }

    /// For an item that was found, and that there is room for. One that was bought is recorded
    /// with its shop.
    pub(super) fn record_find(&mut self, item: usize) {
        if self.is_making_room_for_a_purchase() {
            return;
        }
        let ids = vec![self.id_of(ITEMS, item)];
        self.chronicle.offerings.push(Offering {
            collection: ITEMS.key.into(),
            offered: ids.clone(),
            taken: ids,
            for_sale: false,
        });
    }

    /// Notes what the task on screen offers, if this pick closes it.
    pub(super) fn record_offering(&mut self, pick: Pick) {
        let tables = self.tables();
        let pieces = tables.terms().collection;
        let piece_id = |piece| tables.named(piece).id().to_owned();
        // Each has its collection, its id, and whether it is taken.
        let mut things = Vec::new();
        let mut note = |collection, index, is_taken| {
            things.push((collection, self.id_of(collection, index), is_taken));
        };
        match self.task() {
            Some(Task::Cards(cards)) => {
                for &piece in cards {
                    things.push((pieces, piece_id(piece), pick == Pick::Card(piece)));
                }
            }
            Some(Task::Relics(relics)) => {
                for &relic in relics {
                    note(RELICS, relic, pick == Pick::Relic(relic));
                }
            }
            Some(&Task::Treasure {
                relic: Some(relic), ..
            }) => {
                note(RELICS, relic, pick == Pick::Relic(relic));
            }
            Some(Task::Omens(omens)) => {
                for &omen in omens {
                    note(OMENS, omen, pick == Pick::Omen(omen));
                }
            }
            Some(&Task::Item(item))
                if pick == Pick::Leave && !self.is_making_room_for_a_purchase() =>
            {
                note(ITEMS, item, false)
            }
            Some(Task::Shop {
                cards,
                relics,
                items,
                ..
            }) if pick == Pick::Leave => {
                for lot in relics {
                    note(RELICS, lot.ware, lot.sold);
                }
                for lot in items {
                    note(ITEMS, lot.ware, lot.sold);
                }
                for lot in cards {
                    things.push((pieces, piece_id(lot.ware), lot.sold));
                }
            }
            _ => {}
        }
        let for_sale = matches!(self.task(), Some(Task::Shop { .. }));
        for alike in things.chunk_by(|a, b| a.0 == b.0) {
            let taken = alike.iter().filter(|(_, _, is_taken)| *is_taken);
            self.chronicle.offerings.push(Offering {
                collection: alike[0].0.key.into(),
                offered: alike.iter().map(|(_, id, _)| id.clone()).collect(),
                taken: taken.map(|(_, id, _)| id.clone()).collect(),
                for_sale,
            });
        }
    }
}
