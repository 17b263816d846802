//! The AI's levels, and the numbers that make them differ.

use serde::{Deserialize, Serialize};

use crate::data::keywords;

keywords! {
    /// How well a [`FighterAi`](super::FighterAi) fights.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Level as "level" {
        /// It notices a wind-up after 400 ms, and often does nothing about it.
        Easy = "easy",
        /// After 280 ms; it mostly blocks.
        #[default]
        Normal = "normal",
        /// After 200 ms; it often parries, and punishes every opening.
        Hard = "hard",
    }
}

/// What an AI does about a swing that it has noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Answer {
    Ignore,
    Block,
    Parry,
    Dodge,
}

impl Answer {
    pub const ALL: [Self; 4] = [Self::Ignore, Self::Block, Self::Parry, Self::Dodge];
}

pub(super) struct Tuning {
    /// The steps that it takes to notice what its foe is doing.
    pub reaction_time: u32,
    /// Indexed like [`Answer::ALL`].
    pub answer_weights: [u32; 4],
    /// By how many steps an answer can be mistimed, either way.
    pub timing_error: u32,
    /// It attacks a foe who is ready once in so many steps.
    pub attack_interval: u32,
    /// It attacks a foe who is open once in so many steps.
    pub punish_interval: u32,
    /// The stamina that it keeps for its guard.
    pub stamina_reserve: u32,
}

impl Level {
    pub(super) const fn tuning(self) -> Tuning {
        match self {
            Self::Easy => Tuning {
                reaction_time: 24,
                answer_weights: [58, 32, 3, 7],
                timing_error: 8,
                attack_interval: 70,
                punish_interval: 40,
                stamina_reserve: 0,
            },
            Self::Normal => Tuning {
                reaction_time: 17,
                answer_weights: [28, 38, 22, 12],
                timing_error: 6,
                attack_interval: 45,
                punish_interval: 12,
                stamina_reserve: 15,
            },
            Self::Hard => Tuning {
                reaction_time: 12,
                answer_weights: [10, 28, 50, 12],
                timing_error: 4,
                attack_interval: 35,
                punish_interval: 2,
                stamina_reserve: 25,
            },
        }
    }
}
