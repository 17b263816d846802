//! Finding and buying items.

use super::Campaign;
use crate::combat::MAX_ITEMS;
use crate::kits::Rarity;
use crate::modes::view::Definition;

fn weight(rarity: Rarity) -> u32 {
    match rarity {
        Rarity::Common => 6,
        Rarity::Uncommon => 4,
        Rarity::Rare => 2,
        _ => 0,
    }
}

impl Campaign {
    /// Up to `count` different ones.
    pub(super) fn draw_items(&mut self, count: usize) -> Vec<usize> {
        let kit = self.tables().terms().kit;
        let items = self.content.items().iter();
        let weights = items.map(|item| weight(item.rarity) * u32::from(item.suits(kit)));
        self.draw_different(count, weights.collect())
    }

    pub(super) fn has_room_for_an_item(&self) -> bool {
        self.combat.items().len() < MAX_ITEMS
    }

    /// The hero must have room.
    pub(super) fn gain_item(&mut self, item: usize) {
        let (name, text) = self.item_definition(item);
        self.news.push(format!("You carry {name}: {text}"));
        self.combat.carry(self.content.items()[item].status);
    }

    pub(super) fn item_definition(&self, item: usize) -> Definition {
        self.definition(self.content.items()[item].status)
    }
}
