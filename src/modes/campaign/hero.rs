//! The hero between fights: health, gold and relics.

use super::Campaign;
use crate::combat::{FighterId, Payload, saturate};
use crate::content::campaign_signals as signal;
use crate::data::Word;
use crate::kits::relics::RelicRarity;
use crate::modes::fight::HeroCombat;
use crate::modes::rewards::REWARDS;
use crate::modes::view::Definition;

/// The hero's health at one moment, to compare with later.
#[derive(Clone, Copy)]
pub(super) struct Health {
    pub hp: u32,
    max_hp: u32,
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
        let grown = now.max_hp - self.max_hp;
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

impl Campaign {
    /// A number after the relics' hooks. A cancel makes it 0.
    pub(super) fn after_hooks(&self, hook: Word<'_>, amount: u32, facts: Payload<'_>) -> u32 {
        let payload = self.combat.fire(hook, facts.with(signal::AMOUNT, amount));
        if payload.is_cancelled() {
            return 0;
        }
        payload.number(signal::AMOUNT).map_or(0, saturate)
    }

    pub(super) fn change_gold(&mut self, change: i64) {
        self.gold = saturate(i64::from(self.gold) + change);
    }

    /// Runs `change`, and adds what it did to the hero's health to the news.
    pub(super) fn reporting_health(&mut self, change: impl FnOnce(&mut Self)) {
        let before = Health::of(&self.combat);
        change(self);
        for change in before.changes(&self.combat) {
            self.news.push(format!("You {change}."));
        }
    }

    pub(super) fn sleep(&mut self) {
        let usual = self.combat.hero().max_hp() * 3 / 10;
        let amount = self.after_hooks(signal::REST_HOOK, usual, Payload::new());
        self.combat.heal(FighterId::HERO, amount).ok();
        self.combat.raise(signal::REST, Payload::new());
    }

    pub(super) fn has_relic(&self, relic: usize) -> bool {
        let status = self.content.relics()[relic].status;
        self.combat.relics().contains(&status)
    }

    pub(super) fn add_relic(&mut self, relic: usize) {
        let relic = self.content.relics()[relic];
        self.reporting_health(|game| game.combat.pick_up(relic));
    }

    /// A relic's name, and what it does.
    pub(super) fn relic_definition(&self, relic: usize) -> Definition {
        let status = self.content.relics()[relic].status;
        let name = self.content.definitions().status(status).named();
        (name.to_string(), self.tables().describe_status(status, 1))
    }

    /// Up to `count` different relics that the hero lacks, by the weight of their rarity.
    pub(super) fn draw_relics(
        &mut self,
        count: usize,
        weight_of: impl Fn(RelicRarity) -> u32,
    ) -> Vec<usize> {
        let kit = self.tables().terms().kit;
        let mut weights = Vec::new();
        for (index, relic) in self.content.relics().iter().enumerate() {
            let may_be_offered = relic.suits(kit) && !self.has_relic(index);
            weights.push(if may_be_offered {
                weight_of(relic.rarity)
            } else {
                0
            });
        }
        let streams = self.combat.streams_mut();
        let mut drawn = Vec::new();
        while drawn.len() < count
            && let Some(relic) = streams.weighted(REWARDS, weights.iter().copied())
        {
            weights[relic] = 0;
            drawn.push(relic);
        }
        drawn
    }
}
