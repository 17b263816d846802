//! The map as the player sees it, with what it foretells.

use super::{Campaign, Contents};
use crate::combat::defs::{ENEMIES, ITEMS, RELICS};
use crate::data::{Collection, Named};
use crate::modes::map::RoomKind;
use crate::modes::view::{Definition, EnemyProfile, MapView, RoomDetails, RoomView};

impl Campaign {
    pub(super) fn map_view(&self) -> Option<MapView> {
        let definitions = self.content.definitions();
        let boss = self.content.encounters()[self.boss]
            .enemies()
            .map(|id| definitions.enemy(id))
            .max_by_key(|enemy| enemy.rank())?;
        let ahead = self
            .contents
            .iter()
            .filter(|it| it.floor >= self.trail.len());
        Some(MapView {
            floors: self.map.clone(),
            trail: self.trail.clone(),
            boss: boss.named().to_string(),
            act: self.content.act(self.act).map(|act| act.named.to_string()),
            ahead: ahead.filter_map(|it| self.room_view(it)).collect(),
            boss_profiles: match self.is_fighting() {
                true => Vec::new(),
                false => self.profiles(self.boss),
            },
            boss_sprite: boss.variant().into(),
        })
    }

    pub(super) fn name_in(&self, collection: Collection, index: usize) -> Named {
        self.content.definitions().catalog.names(collection)[index].clone()
    }

    pub(super) fn id_of(&self, collection: Collection, index: usize) -> String {
        self.name_in(collection, index).id().to_owned()
    }

    pub(super) fn room_view(&self, contents: &Contents) -> Option<RoomView> {
        let items = contents.items.iter();
        let mut view = RoomView {
            floor: contents.floor,
            lane: contents.lane,
            kind: self.map.room(contents.floor, contents.lane)?.kind,
            fight: None,
            enemies: Vec::new(),
            relic: self
                .promised_relic(contents)
                .map(|it| self.name_in(RELICS, it)),
            sale: contents
                .sale
                .map(|piece| self.tables().named(piece).clone()),
            items: items.map(|item| self.name_in(ITEMS, *item)).collect(),
        };
        if let Some(encounter) = contents.encounter {
            let encounter = &self.content.encounters()[encounter];
            let enemies = encounter.enemies();
            view.fight = Some(encounter.named.clone());
            view.enemies = enemies
                .map(|id| self.name_in(ENEMIES, id.0 as usize))
                .collect();
        }
        if let Some(field) = contents.field {
            let field = &self.content.maps()[field];
            let units = self.content.units();
            view.fight = Some(field.named.clone());
            let enemies = self.enemies_in(contents).into_iter();
            view.enemies = enemies.map(|it| units[it].named.clone()).collect();
        }
        Some(view)
    }

    /// An omen may leave an elite with none.
    fn promised_relic(&self, contents: &Contents) -> Option<usize> {
        let relic = contents.relic?;
        let room = self.map.room(contents.floor, contents.lane)?;
        (room.kind != RoomKind::Elite || self.elites_leave_relics()).then_some(relic)
    }

    pub(super) fn details_of(&self, floor: usize, lane: usize) -> RoomDetails {
        let is_the_boss = floor + 1 == self.map.floors().len();
        let contents = self.contents_of(floor, lane);
        let encounter = contents.and_then(|it| it.encounter);
        let encounter = encounter.or(is_the_boss.then_some(self.boss));
        RoomDetails {
            enemies: encounter.map_or_else(Vec::new, |it| self.profiles(it)),
            things: contents.map_or_else(Vec::new, |it| self.things_in(it)),
        }
    }

    fn things_in(&self, contents: &Contents) -> Vec<Definition> {
        let mut things = Vec::new();
        things.extend(
            self.promised_relic(contents)
                .map(|it| self.relic_definition(it)),
        );
        things.extend(contents.items.iter().map(|it| self.item_definition(*it)));
        if let Some(piece) = contents.sale {
            let card = self.tables().view(piece);
            things.push((format!("{} ({})", card.name, card.facts()), card.text));
            things.extend(card.glossary);
        }
        if let Some(field) = contents.field {
            let field = &self.content.maps()[field];
            things.push((field.named.to_string(), field.text.clone()));
        }
        things
    }

    /// Of each different enemy of an encounter.
    fn profiles(&self, encounter: usize) -> Vec<EnemyProfile> {
        let mut enemies = Vec::new();
        for enemy in self.content.encounters()[encounter].enemies() {
            if !enemies.contains(&enemy) {
                enemies.push(enemy);
            }
        }
        let rank = self.content.encounters()[encounter].rank;
        let modifiers = self.combat.modifiers_on_enemies(rank).into_iter();
        let added: Vec<Definition> = modifiers.map(|it| self.definition(it)).collect();
        let profile = |enemy| {
            let mut profile = self.combat.enemy_profile(enemy, &self.content);
            profile.notes.splice(..0, added.iter().cloned());
            profile
        };
        enemies.into_iter().map(profile).collect()
    }
}
