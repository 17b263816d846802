//! What a won fight or a treasure gives.

use super::hero::only;
use super::{Campaign, Task};
use crate::combat::{Payload, Rank};
use crate::content::campaign_signals as signal;
use crate::data::Word;
use crate::kits::Piece;
use crate::kits::relics::RelicRarity;
use crate::modes::fight::piece_tables;
use crate::modes::rewards::{REWARDS, USUAL_OFFER, draw_pieces};

const MOST_OFFERED: u32 = 5;
const MOST_RELICS: u32 = 3;
const MOST_EXTRA_GOLD: u32 = 10;
const BOSS_RELICS_OFFERED: usize = 3;
const LEAST_TREASURE_GOLD: u32 = 90;
const CERTAIN: u32 = 100;

/// The numbers of a fight's reward, each of which goes through its hook.
#[derive(Clone, Copy)]
pub(crate) struct Spoils {
    pub gold: u32,
    /// How many there are to choose from.
    pub pieces: u32,
    /// For each of those, in percent.
    pub upgrade_chance: u32,
    pub relics: u32,
    /// In percent.
    pub item_chance: u32,
}

impl Spoils {
    /// With the least gold.
    pub(super) fn usual(rank: Rank) -> Self {
        let (gold, relics, item_chance) = match rank {
            Rank::Normal => (10, 0, 25),
            Rank::Elite => (25, 1, 50),
            Rank::Boss => (55, 1, CERTAIN),
        };
        Self {
            gold,
            pieces: USUAL_OFFER as u32,
            upgrade_chance: 0,
            relics,
            item_chance,
        }
    }

    pub(super) fn hooked(self, mut hook: impl FnMut(Word<'static>, u32) -> u32) -> Self {
        Self {
            gold: hook(signal::GOLD_HOOK, self.gold),
            pieces: hook(signal::OFFER_HOOK, self.pieces).min(MOST_OFFERED),
            upgrade_chance: hook(signal::UPGRADE_HOOK, self.upgrade_chance).min(CERTAIN),
            relics: hook(signal::RELIC_HOOK, self.relics).min(MOST_RELICS),
            item_chance: hook(signal::ITEM_HOOK, self.item_chance).min(CERTAIN),
        }
    }
}

pub(super) fn of_rank(rank: Rank) -> Payload<'static> {
    Payload::new().with(signal::KIND, rank.key())
}

impl Campaign {
    /// The rewards of a fight of this rank, but with the gold of `gold_rank`.
    pub(super) fn give_rewards(&mut self, rank: Rank, gold_rank: Rank) {
        let usual = Spoils {
            gold: Spoils::usual(gold_rank).gold + self.draw_extra_gold(),
            ..Spoils::usual(rank)
        };
        let spoils = usual.hooked(|hook, amount| self.through_hooks(hook, amount, of_rank(rank)));
        if spoils.gold > 0 {
            self.find_gold(spoils.gold);
        }

        let mut pieces = self.draw_pieces(rank, spoils.pieces as usize);
        for piece in &mut pieces {
            if self.has_luck(spoils.upgrade_chance) {
                *piece = self.tables().upgraded(*piece).unwrap_or(*piece);
            }
        }
        self.agenda.push(Task::Cards(pieces));
        if self.has_luck(spoils.item_chance) {
            let items = self.draw_items(1);
            self.agenda.extend(items.into_iter().map(Task::Item));
        }
        self.offer_relics(rank, spoils.relics as usize);
    }

    /// A boss's are all picked from one lot, which grows so that the last pick is still a choice.
    fn offer_relics(&mut self, rank: Rank, count: usize) {
        let boss_relics = match rank {
            Rank::Boss if count > 0 => {
                self.draw_relics(BOSS_RELICS_OFFERED + count - 1, only(RelicRarity::Boss))
            }
            _ => Vec::new(),
        };
        for _ in 0..count {
            let relics = match rank {
                Rank::Boss => boss_relics.clone(),
                _ => Vec::from_iter(self.take_relic_of_the_room()),
            };
            self.agenda.push(Task::Relics(relics));
        }
    }

    pub(super) fn open_treasure(&mut self) {
        let pieces = self.draw_pieces(Rank::Elite, USUAL_OFFER);
        self.agenda.push(Task::Cards(pieces));
        let treasure = Task::Treasure {
            relic: self.take_relic_of_the_room(),
            gold: LEAST_TREASURE_GOLD + self.draw_extra_gold(),
        };
        self.agenda.push(treasure);
    }

    /// What a fight of this rank would leave, as things stand.
    pub(super) fn expected_spoils(&self, rank: Rank) -> Spoils {
        Spoils::usual(rank).hooked(|hook, amount| self.after_hooks(hook, amount, of_rank(rank)))
    }

    /// Whether an elite would leave a relic, as things stand.
    pub(super) fn elites_leave_relics(&self) -> bool {
        let usual = Spoils::usual(Rank::Elite).relics;
        self.after_hooks(signal::RELIC_HOOK, usual, of_rank(Rank::Elite)) > 0
    }

    pub(super) fn find_gold(&mut self, gold: u32) {
        self.change_gold(gold.into());
        self.news.push(format!("You find {gold} gold."));
    }

    fn draw_extra_gold(&mut self) -> u32 {
        self.combat
            .streams_mut()
            .below(REWARDS, MOST_EXTRA_GOLD + 1)
    }

    fn has_luck(&mut self, percent: u32) -> bool {
        percent > 0 && self.combat.streams_mut().below(REWARDS, CERTAIN) < percent
    }

    pub(super) fn draw_pieces(&mut self, rank: Rank, count: usize) -> Vec<Piece> {
        let tables = piece_tables(&self.content, self.tables().terms().kit);
        let passed_over = self.chronicle.lately_passed_over(tables.terms().collection);
        draw_pieces(
            tables,
            &self.origin.pool,
            rank,
            count,
            |piece| passed_over.contains(&tables.named(piece).id()),
            self.combat.streams_mut(),
        )
    }
}
