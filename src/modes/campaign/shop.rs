//! A shop's stock and its prices.

use super::hero::ordinary_weight;
use super::task::Lot;
use super::{Campaign, Pick, Task};
use crate::combat::{Payload, Rank};
use crate::content::Alteration;
use crate::content::campaign_signals::{self as signal, Ware};
use crate::kits::relics::RelicRarity;
use crate::kits::{Piece, Rarity};
use crate::modes::rewards::REWARDS;

const PIECES_FOR_SALE: usize = 4;
const RELICS_FOR_SALE: usize = 2;
const ITEMS_FOR_SALE: usize = 2;
const FIRST_REMOVAL_PRICE: u32 = 50;
const REMOVAL_PRICE_RISE: u32 = 25;

/// What a shop asks for something.
#[derive(Clone, Copy)]
pub(super) struct PriceTag {
    /// After relics.
    pub gold: u32,
    pub sold: bool,
    pub ware: Ware,
    pub before_hooks: u32,
    pub on_sale: bool,
}

fn usual_piece_price(rarity: Rarity) -> u32 {
    match rarity {
        Rarity::Rare => 85,
        Rarity::Uncommon => 55,
        _ => 35,
    }
}

fn usual_item_price(rarity: Rarity) -> u32 {
    match rarity {
        Rarity::Rare => 70,
        Rarity::Uncommon => 45,
        _ => 30,
    }
}

fn usual_relic_price(rarity: RelicRarity) -> u32 {
    match rarity {
        RelicRarity::Common => 100,
        RelicRarity::Uncommon => 130,
        _ => 165,
    }
}

impl Campaign {
    /// Something worth the walk, which no other shop of the map has in its sale.
    pub(super) fn draw_sale(&mut self) -> Option<Piece> {
        let mut pieces = self.draw_pieces(Rank::Boss, 1);
        pieces.extend(self.draw_pieces(Rank::Elite, PIECES_FOR_SALE));
        let is_new = |piece: &Piece| self.contents.iter().all(|it| it.sale != Some(*piece));
        pieces.iter().copied().find(is_new).or(pieces.pop())
    }

    pub(super) fn open_shop(&mut self) {
        let sale = self.contents_here().and_then(|it| it.sale);
        let mut pieces = self.draw_pieces(Rank::Elite, PIECES_FOR_SALE);
        pieces.retain(|piece| Some(*piece) != sale);
        let mut piece_lots = Vec::new();
        for piece in sale.into_iter().chain(pieces).take(PIECES_FOR_SALE) {
            let mut lot = self.lot(piece, usual_piece_price(self.tables().rarity(piece)));
            if Some(piece) == sale {
                lot.on_sale = true;
                lot.price /= 2;
            }
            piece_lots.push(lot);
        }
        let mut relic_lots = Vec::new();
        for relic in self.draw_relics(RELICS_FOR_SALE, ordinary_weight) {
            let usual = usual_relic_price(self.content.relics()[relic].rarity);
            relic_lots.push(self.lot(relic, usual));
        }
        let mut item_lots = Vec::new();
        for item in self.draw_items(ITEMS_FOR_SALE) {
            let usual = usual_item_price(self.content.items()[item].rarity);
            item_lots.push(self.lot(item, usual));
        }
        self.agenda.push(Task::Shop {
            cards: piece_lots,
            relics: relic_lots,
            items: item_lots,
            removed: false,
        });
    }

    /// Priced within a tenth of the usual.
    fn lot<T>(&mut self, ware: T, usual_price: u32) -> Lot<T> {
        let lowest = usual_price * 9 / 10;
        let markup = self
            .combat
            .streams_mut()
            .below(REWARDS, usual_price / 5 + 1);
        Lot {
            ware,
            price: lowest + markup,
            sold: false,
            on_sale: false,
        }
    }

    /// `None` for an option that is not a purchase.
    pub(super) fn price_tag(&self, pick: Pick) -> Option<PriceTag> {
        // While a piece is being picked for removal, the shop is one task down.
        let mut near_the_top = self.task().into_iter().chain(self.task_beneath());
        let Task::Shop {
            cards,
            relics,
            items,
            removed,
        } = near_the_top.find(|task| matches!(task, Task::Shop { .. }))?
        else {
            return None;
        };
        let (ware, price, sold) = match pick {
            Pick::BuyCard(lot) => (Ware::Card, cards[lot].price, cards[lot].sold),
            Pick::BuyRelic(lot) => (Ware::Relic, relics[lot].price, relics[lot].sold),
            Pick::BuyItem(lot) => (Ware::Item, items[lot].price, items[lot].sold),
            Pick::BuyRemoval | Pick::Alter(Alteration::Remove, _) => {
                (Ware::Removal, self.removal_price(), *removed)
            }
            _ => return None,
        };
        let facts = Payload::new().with(signal::WARE, ware.key());
        let gold = self.after_hooks(signal::PRICE_HOOK, price, facts);
        Some(PriceTag {
            gold,
            sold,
            ware,
            before_hooks: price,
            on_sale: matches!(pick, Pick::BuyCard(lot) if cards[lot].on_sale),
        })
    }

    fn removal_price(&self) -> u32 {
        let rise = self.removals.saturating_mul(REMOVAL_PRICE_RISE);
        rise.saturating_add(FIRST_REMOVAL_PRICE)
    }
}
