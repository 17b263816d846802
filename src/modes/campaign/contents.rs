//! What each room of a map holds. It is drawn as the act begins, so that the map can name it.

use serde::{Deserialize, Serialize};

use super::Campaign;
use super::hero::ordinary_weight;
use super::task::{Rename, convert_all};
use crate::combat::Rank;
use crate::combat::defs::{ITEMS, RELICS};
use crate::content::ENCOUNTERS;
use crate::kits::Piece;
use crate::kits::tactics::MAPS;
use crate::modes::map::{Room, RoomKind};

/// How many items there are to find at a rest.
const FORAGED_ITEMS: usize = 2;

/// In play, `P` is a [`Piece`] and `I` an index. In a save both are ids.
/// A room of a map from the first release has none, and is drawn as it is entered.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Contents<P = Piece, I = usize> {
    /// From 0.
    pub floor: usize,
    pub lane: usize,
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    pub encounter: Option<I>,
    /// A skirmish's map.
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    pub field: Option<I>,
    /// That skirmish's seed, so that the map can name a generated one's enemies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layout: Option<u32>,
    /// An elite's or a treasure's. It is kept out of every draw while it is here.
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    pub relic: Option<I>,
    /// What a shop has in its sale.
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    pub sale: Option<P>,
    /// What foraging at a rest finds.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<I>,
}

impl<P, I> Contents<P, I> {
    pub(super) fn convert<R: Rename<P, I>>(
        &self,
        names: &R,
    ) -> Result<Contents<R::Piece, R::Entry>, R::Error> {
        let entry = |collection, entry: &Option<I>| {
            let converted = entry.as_ref().map(|it| names.entry(collection, it));
            converted.transpose()
        };
        Ok(Contents {
            floor: self.floor,
            lane: self.lane,
            encounter: entry(ENCOUNTERS, &self.encounter)?,
            field: entry(MAPS, &self.field)?,
            layout: self.layout,
            relic: entry(RELICS, &self.relic)?,
            sale: self.sale.as_ref().map(|it| names.piece(it)).transpose()?,
            items: convert_all(&self.items, |item| names.entry(ITEMS, item))?,
        })
    }
}

impl Campaign {
    /// `None` for a room that the hero has passed by, or been through.
    pub(crate) fn contents_of(&self, floor: usize, lane: usize) -> Option<&Contents> {
        let mut all = self.contents.iter();
        all.find(|it| (it.floor, it.lane) == (floor, lane))
    }

    /// Those of the room that the hero is in.
    pub(super) fn contents_here(&self) -> Option<&Contents> {
        let lane = self.trail.last()?;
        self.contents_of(self.trail.len() - 1, *lane)
    }

    pub(super) fn fill_rooms(&mut self) {
        self.contents = Vec::new().into();
        let map = self.map.clone();
        for (floor, room) in map.rooms() {
            let contents = self.draw_contents(floor, room);
            self.contents_mut().push(contents);
        }
    }

    fn draw_contents(&mut self, floor: usize, room: &Room) -> Contents {
        let mut contents = Contents {
            floor,
            lane: room.lane,
            encounter: None,
            field: None,
            layout: None,
            relic: None,
            sale: None,
            items: Vec::new(),
        };
        match room.kind {
            RoomKind::Fight => {
                contents.encounter = Some(self.draw_encounter(Rank::Normal, floor, room.lane));
            }
            RoomKind::Elite => {
                contents.encounter = Some(self.draw_encounter(Rank::Elite, floor, room.lane));
                contents.relic = self.draw_ordinary_relic();
            }
            RoomKind::Boss => contents.encounter = Some(self.boss),
            RoomKind::Skirmish => {
                contents.field = self.draw_field();
                contents.layout = Some(self.draw_layout());
            }
            RoomKind::Treasure => contents.relic = self.draw_ordinary_relic(),
            RoomKind::Shop => contents.sale = self.draw_sale(),
            RoomKind::Rest => contents.items = self.draw_items(FORAGED_ITEMS),
            RoomKind::Story => {}
        }
        contents
    }

    pub(super) fn draw_ordinary_relic(&mut self) -> Option<usize> {
        self.draw_relics(1, ordinary_weight).pop()
    }

    fn contents_mut(&mut self) -> &mut Vec<Contents> {
        std::sync::Arc::make_mut(&mut self.contents)
    }

    /// Forgets the rooms that are behind or beside the hero, which frees their relics.
    pub(super) fn forget_rooms_passed(&mut self) {
        let next_floor = self.trail.len();
        let here = self.contents_here().map(|it| (it.floor, it.lane));
        self.contents_mut()
            .retain(|it| it.floor >= next_floor || Some((it.floor, it.lane)) == here);
    }

    pub(super) fn is_named_on_the_map(&self, relic: usize) -> bool {
        self.contents.iter().any(|it| it.relic == Some(relic))
    }

    /// The relic that the map names for this room, or else any. `None` if there are none left.
    pub(super) fn take_relic_of_the_room(&mut self) -> Option<usize> {
        let Some(relic) = self.contents_here().and_then(|it| it.relic) else {
            return self.draw_ordinary_relic();
        };
        self.rename_relic(relic, None);
        Some(relic)
    }

    /// The hero has come by a relic. If the map names it, it names another from now on.
    pub(super) fn replace_on_the_map(&mut self, relic: usize) {
        if self.is_named_on_the_map(relic) {
            let replacement = self.draw_ordinary_relic();
            self.rename_relic(relic, replacement);
        }
    }

    fn rename_relic(&mut self, relic: usize, replacement: Option<usize>) {
        for contents in self.contents_mut() {
            if contents.relic == Some(relic) {
                contents.relic = replacement;
            }
        }
    }
}
