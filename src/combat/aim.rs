//! An aim: a request that the player pick a target.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Effects, FighterId, Side};

/// Whom an aim offers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Among {
    /// The enemy side.
    #[default]
    Enemies,
    /// The player side.
    Allies,
    /// Both.
    All,
    /// These fighters.
    #[serde(untagged)]
    These(Vec<FighterId>),
}

impl Among {
    pub(super) fn offers(&self, id: FighterId) -> bool {
        match self {
            Self::Enemies => id.side() == Side::Enemy,
            Self::Allies => id.side() == Side::Player,
            Self::All => true,
            Self::These(ids) => ids.contains(&id),
        }
    }
}

/// A request that the player pick a target. The default is the hero's, among the enemies.
///
/// ```
#[doc = example_setup!()]
/// combat.start(&Start::new(["rat", "rat"]))?;
/// let mut aim = Aim::default();
/// aim.tag = "dagger".into();
/// combat.aim(aim)?;
///
/// let refused = combat.pick(Some(FighterId::HERO));
/// assert_eq!(refused, Err(CombatError::BadTarget(FighterId::HERO)));
/// assert_eq!(combat.pick(Some(FighterId::enemy(2)))?, "dagger");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Aim {
    /// The source of the effects.
    pub source: FighterId,
    /// Who may be picked, if they stand.
    pub among: Among,
    /// What runs at the pick.
    pub effects: Effects,
    /// What `"x"` stands for in them.
    pub x: u32,
    /// Handed back by the pick, so that a kit knows its own.
    pub tag: Value,
}

impl Default for Aim {
    fn default() -> Self {
        Self {
            source: FighterId::HERO,
            among: Among::Enemies,
            effects: Effects::default(),
            x: 0,
            tag: Value::Null,
        }
    }
}
