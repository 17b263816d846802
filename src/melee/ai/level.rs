//! The AI's levels, and the numbers that make them differ.

use super::Habits;
use crate::data::keywords;

keywords! {
    /// How well a [`FighterAi`](super::FighterAi) fights, or a bot plays versus.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Level as "level" {
        /// In a duel it notices a wind-up after 400 ms, and often does nothing about it.
        Easy = "easy",
        /// After 280 ms; it mostly blocks.
        #[default]
        Normal = "normal",
        /// After 200 ms; it often parries, and punishes every opening.
        Hard = "hard",
    }
}

pub(super) struct Tuning {
    /// The steps that it takes to notice what its foe is doing.
    pub reaction_time: u32,
    /// By how many steps an answer can be mistimed, either way.
    pub timing_error: u32,
    /// It attacks a foe who is open once in so many steps.
    pub punish_interval: u32,
    /// The stamina that it keeps for its guard.
    pub stamina_reserve: u32,
    /// It takes for a habit what its foe has done so many of the last five times.
    pub notices_after: usize,
}

impl Level {
    pub(super) const fn tuning(self) -> Tuning {
        match self {
            Self::Easy => Tuning {
                reaction_time: 24,
                timing_error: 8,
                punish_interval: 24,
                stamina_reserve: 0,
                notices_after: 5,
            },
            Self::Normal => Tuning {
                reaction_time: 17,
                timing_error: 6,
                punish_interval: 12,
                stamina_reserve: 15,
                notices_after: 4,
            },
            Self::Hard => Tuning {
                reaction_time: 12,
                timing_error: 4,
                punish_interval: 2,
                stamina_reserve: 25,
                notices_after: 3,
            },
        }
    }

    /// Those of a foe who has none of its own.
    pub(crate) fn habits(self) -> Habits {
        let (attacks, answers, pause) = match self {
            Self::Easy => ([35, 36, 20, 3, 1, 5], [50, 38, 4, 8], 55),
            Self::Normal => ([32, 26, 20, 7, 7, 8], [26, 38, 24, 12], 45),
            Self::Hard => ([22, 26, 14, 12, 16, 10], [10, 28, 50, 12], 35),
        };
        Habits {
            attacks,
            routine: [].into(),
            answers,
            pause,
        }
    }
}
