//! The hero between fights: health, gold and relics.

use super::{Campaign, Task};
use crate::combat::{FighterId, Payload, StatusId, saturate};
use crate::content::campaign_signals as signal;
use crate::data::Word;
use crate::kits::Piece;
use crate::kits::relics::{RelicDef, RelicRarity};
use crate::modes::fight::HeroCombat;
use crate::modes::rewards::REWARDS;
use crate::modes::view::Definition;

/// The hero's health at one moment, to compare with later.
#[derive(Clone, Copy)]
pub(super) struct Health {
    pub hp: u32,
    pub max_hp: u32,
}

impl Health {
    pub fn of(combat: &HeroCombat) -> Self {
        Self {
            hp: combat.hero().hp(),
            max_hp: combat.hero().max_hp(),
        }
    }

    /// `lose 5 health`, `gain 3 maximum health`: how it has changed since.
    pub fn changes(self, combat: &HeroCombat) -> Vec<String> {
        let now = Self::of(combat);
        let grown = now.max_hp.saturating_sub(self.max_hp);
        let shrunk = self.max_hp.saturating_sub(now.max_hp);
        // A higher maximum comes with as much health, which is not told twice.
        let healed = i64::from(now.hp) - i64::from(self.hp + grown);
        let mut changes = Vec::new();
        if healed > 0 {
            changes.push(format!("regain {healed} health"));
        } else if healed < 0 {
            changes.push(format!("lose {} health", -healed));
        }
        if grown > 0 {
            changes.push(format!("gain {grown} maximum health"));
        } else if shrunk > 0 {
            changes.push(format!("lose {shrunk} maximum health"));
        }
        changes
    }
}

/// How likely elites and shops are to offer a relic.
pub(super) fn ordinary_weight(rarity: RelicRarity) -> u32 {
    match rarity {
        RelicRarity::Common => 4,
        RelicRarity::Uncommon => 3,
        RelicRarity::Rare => 2,
        _ => 0,
    }
}

/// The weights that offer only relics of one rarity.
pub(super) fn only(wanted: RelicRarity) -> impl Fn(RelicRarity) -> u32 {
    move |rarity| u32::from(rarity == wanted)
}

/// The share of its maximum health that sleep gives a hero back.
pub(crate) const SLEEP_PERCENT: u32 = 30;

impl Campaign {
    /// What a number would be after the relics' hooks. A cancel makes it 0.
    pub(super) fn after_hooks(&self, hook: Word<'_>, amount: u32, facts: Payload<'_>) -> u32 {
        let payload = self.combat.fire(hook, facts.with(signal::AMOUNT, amount));
        payload.unless_cancelled(signal::AMOUNT).map_or(0, saturate)
    }

    /// Like [`Campaign::after_hooks`], for a number that really counts, so that hooks spend.
    pub(super) fn through_hooks(&mut self, hook: Word<'_>, amount: u32, facts: Payload<'_>) -> u32 {
        let payload = facts.with(signal::AMOUNT, amount);
        let payload = self.reporting(|game| game.combat.fire_for_real(hook, payload));
        payload.unless_cancelled(signal::AMOUNT).map_or(0, saturate)
    }

    pub(super) fn change_gold(&mut self, change: i64) {
        let gold = saturate(i64::from(self.gold()) + change);
        self.combat.set_gold(gold);
    }

    pub(super) fn spend_gold(&mut self, price: u32) {
        self.change_gold(-i64::from(price));
        if price > 0 {
            let facts = Payload::new().with(signal::AMOUNT, price);
            self.reporting(|game| game.combat.raise(signal::GOLD_SPENT, facts));
        }
    }

    pub(super) fn gain_piece(&mut self, piece: Piece) {
        self.reporting(|game| game.combat.gain_piece(piece));
    }

    /// Runs `change`, and adds what it did to the hero to the news.
    pub(super) fn reporting<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let before = Health::of(&self.combat);
        let event_count = self.combat.event_count();
        let result = change(self);
        self.news.extend(self.combat.news_since(event_count));
        for change in before.changes(&self.combat) {
            self.news.push(format!("You {change}."));
        }
        result
    }

    pub(super) fn sleep(&mut self) {
        let usual = self.combat.hero().max_hp() * SLEEP_PERCENT / 100;
        let payload = Payload::new().with(signal::AMOUNT, usual);
        let payload = self.combat.fire_for_real(signal::REST_HOOK, payload);
        let amount = payload.unless_cancelled(signal::AMOUNT).map_or(0, saturate);
        self.combat.heal(FighterId::HERO, amount).ok();
        self.combat.raise(signal::REST, Payload::new());
    }

    /// Whether a relic is for this hero at all.
    pub(crate) fn is_offered(&self, relic: &RelicDef) -> bool {
        let hero = self.hero();
        relic.suits(hero.kit, &hero.pools)
    }

    pub(super) fn has_relic(&self, relic: usize) -> bool {
        let status = self.content.relics()[relic].status;
        self.combat.relics().contains(&status)
    }

    pub(super) fn add_relic(&mut self, relic: usize) {
        let status = self.content.relics()[relic].status;
        self.reporting(|game| game.combat.pick_up(status));
        if self.is_asking() {
            return;
        }
        self.replace_on_the_map(relic);
        for task in &mut self.agenda {
            if let Task::Relics(offered) = task {
                offered.retain(|other| *other != relic);
            }
        }
    }

    pub(super) fn relic_definition(&self, relic: usize) -> Definition {
        self.definition(self.content.relics()[relic].status)
    }

    /// The name of a relic, an item or a modifier, and what it does.
    pub(super) fn definition(&self, status: StatusId) -> Definition {
        let name = self.content.definitions().status(status).named();
        (name.to_string(), self.tables().describe_status(status, 1))
    }

    /// Up to `count` different relics that are free to be offered, by the weight of their rarity.
    pub(super) fn draw_relics(
        &mut self,
        count: usize,
        weight_of: impl Fn(RelicRarity) -> u32,
    ) -> Vec<usize> {
        let mut weights = Vec::new();
        for (index, relic) in self.content.relics().iter().enumerate() {
            let is_free = self.is_offered(relic)
                && !self.has_relic(index)
                && !self.is_named_on_the_map(index)
                && !self.agenda.iter().any(|task| task.offers_relic(index));
            weights.push(weight_of(relic.rarity) * u32::from(is_free));
        }
        self.draw_different(count, weights)
    }

    /// Up to `count` different indices, by their weights.
    pub(super) fn draw_different(&mut self, count: usize, mut weights: Vec<u32>) -> Vec<usize> {
        let streams = self.combat.streams_mut();
        let mut drawn = Vec::new();
        while drawn.len() < count
            && let Some(index) = streams.weighted(REWARDS, weights.iter().copied())
        {
            weights[index] = 0;
            drawn.push(index);
        }
        drawn
    }
}

impl Task {
    fn offers_relic(&self, wanted: usize) -> bool {
        match self {
            Self::Relics(relics) => relics.contains(&wanted),
            Self::Treasure { relic, .. } => *relic == Some(wanted),
            Self::Shop { relics, .. } => relics.iter().any(|lot| lot.ware == wanted),
            _ => false,
        }
    }
}
