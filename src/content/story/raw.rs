//! A story event as content writes it.

use super::link::MOST_ALTERED;
use crate::combat::defs::{RawEffects, RawFight};
use crate::content::encounter::LAST_ACT;
use crate::data::{Id, Slot, record};
use crate::kits::Rarity;
use crate::kits::relics::RelicRarity;
use crate::melee::Level;

record! {
    /// What must hold for a choice. It has exactly one of these keys.
    pub(crate) struct RawRequirement as "Requirement" {
        /// The hero has at least this much gold.
        optional min_gold = "min_gold": i64 where 0..,
        /// The hero has at least this much health.
        optional min_hp = "min_hp": i64 where 0..,
        /// The hero has this relic.
        optional has_relic = "has_relic": Id,
        /// The deck has this card.
        optional has_card = "has_card": Id,
        /// A fight is running, or with false, none is.
        optional fight_active = "turn_fight_active": bool,
    }
}

record! {
    /// A challenger. The hero fights with the first move set, to the best of three.
    pub(crate) struct RawChallenge as "Challenge" {
        /// The challenger's move set.
        required weapon = "weapon": Id,
        /// Default: `normal`.
        optional level = "level": Level,
        /// The health that losing costs.
        required stake = "stake": i64 where 0..,
    }
}

record! {
    /// One step of a choice. It has exactly one of these keys.
    pub(crate) struct RawStoryAction as "Action" {
        /// Effects on the hero.
        /// Outside a fight only health, items and the lasting deck change. Losing all health ends the game.
        optional effects = "effects": RawEffects,
        /// Gold to gain. A negative amount is a price, which a story's choice needs; an effect
        /// takes what there is.
        optional gold = "gold": i64,
        /// A card for the deck.
        optional add_card = "add_card": Id,
        /// A relic for the hero.
        optional add_relic = "add_relic": Id,
        /// A relic of this rarity that the hero lacks.
        optional random_relic = "random_relic": RelicRarity,
        /// A choice of three cards of this rarity.
        optional choose_card = "choose_card": Rarity,
        /// The player removes so many cards.
        optional remove_card = "remove_card": i64 where 1..=MOST_ALTERED,
        /// The player upgrades so many cards.
        optional upgrade_card = "upgrade_card": i64 where 1..=MOST_ALTERED,
        /// The player copies so many cards.
        optional copy_card = "copy_card": i64 where 1..=MOST_ALTERED,
        /// A fight with no reward of its own. The later actions follow once it is won.
        optional fight = "start_turn_fight": RawFight,
        /// A duel in real time. The later actions follow only if it is won.
        optional duel = "start_duel": Box<RawChallenge>,
    }
}

record! {
    /// One way to answer a story event. The screen words its consequences from its actions.
    pub(crate) struct RawChoice as "Choice" {
        /// What the player picks.
        required label = "label": String,
        /// What is told afterwards.
        optional text = "text": String,
        /// All must hold.
        optional needs = "if": Vec<Slot<RawRequirement>>,
        /// They run in order.
        optional actions = "actions": Vec<Slot<RawStoryAction>>,
    }
}

record! {
    /// A story event on the campaign's map.
    pub(crate) struct RawStory as "Event" {
        /// How a later pack replaces it.
        required id = "id": Id,
        /// Its title. Default: the id.
        optional name = "name": String,
        /// The acts in which it is met. Default: any.
        optional acts = "acts": Vec<Slot<i64>> where 1..=LAST_ACT,
        /// What the hero finds.
        required text = "text": String,
        /// One to nine. If none can be taken, the hero walks on.
        required choices = "choices": Vec<Slot<RawChoice>>,
    }
}
