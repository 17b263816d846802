//! A tour as the player sees it, at any of its stages. `docs/skirmish.md` describes the JSON.

use serde::{Deserialize, Serialize};

use crate::data::Named;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct TourView {
    /// Its leader first.
    pub squad: Vec<MemberView>,
    pub maps: Vec<LegView>,
    /// So far.
    pub stars: u32,
    pub most_stars: u32,
    /// There once it is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<&'static str>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct MemberView {
    pub unit: Named,
    pub name: String,
    pub hp: u32,
    pub max_hp: u32,
    pub upgrades: Vec<Named>,
    #[serde(skip)]
    pub sprite: String,
}

/// One of a tour's maps.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct LegView {
    pub map: Named,
    pub name: String,
    /// There once it has been won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub won: Option<Stars>,
}

/// What a won map earns beside its one star.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stars {
    pub bonus: bool,
    pub nobody_fell: bool,
}

impl Stars {
    pub const MOST: u32 = 3;

    pub fn count(self) -> u32 {
        1 + u32::from(self.bonus) + u32::from(self.nobody_fell)
    }
}
