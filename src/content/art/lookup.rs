//! Which sprite or backdrop goes with what.

use std::sync::Arc;

use super::{BACKDROPS, Backdrop, Layer, SPRITES, Sprite, Tiles};
use crate::content::{Act, Content, EncounterDef};

/// Which of the content's backdrops a screen has. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scenery(Option<usize>);

impl Content {
    pub(crate) fn sprite(&self, id: &str) -> Option<&Arc<Sprite>> {
        self.sprites.get(self.definitions.catalog.get(SPRITES, id)?)
    }

    pub(crate) fn sprite_of(&self, layer: &Layer) -> &Arc<Sprite> {
        &self.sprites[layer.sprite]
    }

    pub(crate) fn cover_of(&self, tiles: &Tiles) -> Option<&Arc<Sprite>> {
        self.sprites.get(tiles.cover?)
    }

    pub(crate) fn backdrop(&self, scenery: Scenery) -> Option<&Backdrop> {
        self.backdrops.get(scenery.0?)
    }

    pub(crate) fn act(&self, number: u32) -> Option<&Act> {
        self.acts
            .iter()
            .rfind(|act| act.number == number && !act.is_removed)
    }

    /// The backdrop with this id, or else the first act's.
    pub(crate) fn scenery_named(&self, id: &str) -> Scenery {
        match self.definitions.catalog.get(BACKDROPS, id) {
            Some(index) => Scenery(Some(index)),
            None => self.scenery_of_act(1),
        }
    }

    /// An act with no backdrop has that of the nearest before it.
    pub(crate) fn scenery_of_act(&self, number: u32) -> Scenery {
        let mut acts = (1..=number).rev().filter_map(|number| self.act(number));
        Scenery(acts.find_map(|act| act.scenery))
    }

    /// Enemies who were picked by hand are met where the mightiest of them lives.
    pub(crate) fn scenery_of_encounter(&self, encounter: &EncounterDef) -> Scenery {
        let is_ad_hoc = encounter.named.id().is_empty();
        let home = is_ad_hoc.then(|| self.home_of(encounter)).flatten();
        let encounter = home.unwrap_or(encounter);
        match encounter.scenery {
            Some(own) => Scenery(Some(own)),
            None => self.scenery_of_act(encounter.act),
        }
    }

    fn home_of(&self, group: &EncounterDef) -> Option<&EncounterDef> {
        let enemies = group.enemies();
        let leader = enemies.max_by_key(|id| self.definitions.enemy(*id).rank())?;
        let mut encounters = self.encounters_in_play();
        encounters.find(|encounter| encounter.enemies().any(|id| id == leader))
    }
}
