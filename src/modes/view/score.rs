//! A campaign's score, and what it is made of.

use serde::{Deserialize, Serialize};

/// What a campaign is worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// Those that earned something.
    pub parts: Vec<ScorePart>,
    /// The sum of their points.
    pub total: u32,
}

/// One line of a [`Score`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ScorePart {
    /// What the points are for.
    pub feat: Feat,
    /// How much of that there was.
    pub count: u32,
    /// What it earned.
    pub points: u32,
}

/// What a campaign earns points for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Feat {
    /// Floors that the hero left alive.
    Floors,
    /// Elites beaten.
    Elites,
    /// Bosses beaten.
    Bosses,
    /// Fights other than a boss's that cost the hero's side no health.
    UnharmedFights,
    /// Bosses' fights that cost the hero's side no health.
    UnharmedBosses,
    /// The run was won.
    Victory,
    /// The percentage of health that a winner had left.
    HealthLeft,
    /// The tier, which adds a percentage of all the rest.
    Tier,
}

impl ScorePart {
    /// What it is for, with its count.
    pub(crate) fn label(&self) -> String {
        let count = self.count;
        match self.feat {
            Feat::Floors => format!("Floors cleared: {count}"),
            Feat::Elites => format!("Elites beaten: {count}"),
            Feat::Bosses => format!("Bosses beaten: {count}"),
            Feat::UnharmedFights => format!("Fights unharmed: {count}"),
            Feat::UnharmedBosses => format!("Bosses unharmed: {count}"),
            Feat::Victory => "Victory".into(),
            Feat::HealthLeft => format!("Health left: {count}%"),
            Feat::Tier => format!("Tier {count}"),
        }
    }
}
