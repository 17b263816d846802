//! An effect as content writes it.

use crate::combat::defs::condition::RawCondition;
use crate::combat::defs::value::RawValue;
use crate::combat::defs::{RawPattern, Target, Vocabulary};
use crate::data::{Id, Slot, Word, Written, keywords, record};

keywords! {
    pub(crate) enum CoreType as "effect type" {
        Damage = "damage",
        Block = "block",
        ApplyStatus = "apply_status",
        RemoveStatus = "remove_status",
        Heal = "heal",
        LoseHp = "lose_hp",
        GainEnergy = "gain_energy",
        GainMaxHp = "gain_max_hp",
        Summon = "summon",
        SetPattern = "set_pattern",
        Flee = "flee",
        EndTurn = "end_turn",
        GainItem = "gain_item",
        Foresee = "foresee",
        Postpone = "postpone",
        Hurry = "hurry",
        Redirect = "redirect",
        Later = "later",
        Deadline = "deadline",
        Advance = "advance",
        Replan = "replan",
        Stall = "stall",
        LoseBlock = "lose_block",
        LoseEnergy = "lose_energy",
        LoseMaxHp = "lose_max_hp",
        RemoveStatuses = "remove_statuses",
        Each = "each",
    }
}

/// The fields that an effect of any type takes, but for `type` itself.
pub(super) const COMMON_KEYS: [&str; 3] = ["target", "times", "if"];

impl CoreType {
    pub(super) fn default_target(self) -> Target {
        match self {
            Self::Damage | Self::ApplyStatus | Self::RemoveStatus => Target::Chosen,
            Self::Foresee | Self::Postpone | Self::Hurry | Self::Redirect => Target::Chosen,
            Self::Replan | Self::Stall | Self::LoseBlock | Self::RemoveStatuses => Target::Chosen,
            Self::Each => Target::AllEnemies,
            _ => Target::Source,
        }
    }

    /// Which of [`RawEffect`]'s fields it takes, beyond those of every effect.
    pub(super) fn keys(self) -> &'static [&'static str] {
        match self {
            Self::ApplyStatus | Self::RemoveStatus => &["status", "stacks"],
            Self::Summon => &["enemy", "hp"],
            Self::SetPattern => &["pattern"],
            Self::Flee | Self::EndTurn | Self::GainItem => &[],
            Self::Postpone | Self::Hurry | Self::Redirect => &[],
            Self::Later | Self::Deadline => &[],
            Self::Replan | Self::Stall | Self::RemoveStatuses | Self::Each => &[],
            _ => &["amount"],
        }
    }

    pub(super) fn required_key(self) -> Option<&'static str> {
        match self {
            Self::Foresee | Self::Advance | Self::LoseBlock => None,
            _ => self.keys().first().copied(),
        }
    }
}

record! {
    /// One thing that happens.
    pub(crate) struct RawEffect as "Effect" {
        /// What happens.
        required kind = "type": Id,
        /// Whom it touches. Default: `target` for damage, statuses, plans, `lose_block` and `push`,
        /// `all_enemies` for `each`, otherwise `self`.
        optional target = "target": Target,
        /// How much.
        optional amount = "amount": RawValue where 0..,
        /// How often. Default: 1.
        optional times = "times": RawValue where 0..,
        /// The status to apply or remove.
        optional status = "status": Id,
        /// Stacks to add (default 1; negative takes away) or to remove (default all).
        optional stacks = "stacks": RawValue,
        /// It runs only if this holds when its time comes.
        optional condition = "if": RawCondition,
        /// The enemy to summon.
        optional enemy = "enemy": Id,
        /// The summoned fighter's health. Default: its own.
        optional hp = "hp": RawValue where 0..,
        /// The source's new pattern.
        optional pattern = "pattern": Box<RawPattern>,
        ..rest
    }
}

pub(crate) type RawEffects = Vec<Slot<Written<RawEffect>>>;

impl Vocabulary {
    /// The name of every effect type, each once.
    pub(crate) fn effect_names(&self) -> Vec<&'static str> {
        let mut names = CoreType::WORDS.to_vec();
        for effect in &self.effects {
            if !names.iter().any(|name| Word::new(name) == effect.name) {
                names.push(effect.name.as_str());
            }
        }
        names
    }
}
