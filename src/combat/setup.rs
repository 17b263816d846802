//! What a caller gives to set up a fight: the hero, and who else appears.

use std::sync::Arc;

use super::{Enemy, EnemyId, Rank};
use crate::data::text;

/// The hero that a [`Combat`](super::Combat) begins with.
/// Start from [`Definitions::hero`](super::Definitions::hero).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hero {
    /// What players see.
    pub name: String,
    /// Full health.
    pub health: u32,
    /// Energy at the start of each turn.
    pub energy: u32,
    /// How many moves of each enemy it sees beyond the intent, up to 5.
    pub sight: u8,
}

impl Hero {
    pub(super) fn definition(&self) -> Arc<Enemy> {
        let name = text::clean(&self.name);
        Arc::new(Enemy::hero(Some(&name)))
    }
}

/// A name, moves and statuses for the hero, for one fight.
/// See [`Definitions::hero_in_fight`](super::Definitions::hero_in_fight).
#[derive(Clone, Debug)]
pub struct HeroInFight(pub(in crate::combat) Arc<Enemy>);

/// An enemy or an ally who is to appear.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Entrant {
    /// By id, which is looked up when the fight starts.
    Id(String),
    /// Already looked up.
    Known(EnemyId),
    /// A definition of its own; see
    /// [`Definitions::inline_enemy`](super::Definitions::inline_enemy).
    Inline(Arc<Enemy>),
}

impl From<&str> for Entrant {
    fn from(id: &str) -> Self {
        Self::Id(id.to_owned())
    }
}

impl From<EnemyId> for Entrant {
    fn from(id: EnemyId) -> Self {
        Self::Known(id)
    }
}

/// A fight to start.
///
/// ```
#[doc = example_setup!()]
/// let mut start = Start::new(["rat", "rat"]);
/// start.kind = Some(Rank::Elite);
/// combat.start(&start)?;
/// assert_eq!(combat.enemies().count(), 2);
/// assert_eq!(combat.scene().kind(), Some(Rank::Elite));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Start {
    /// They become `e1`…
    pub enemies: Vec<Entrant>,
    /// They become `a1`…
    pub allies: Vec<Entrant>,
    /// Default: the highest kind among the enemies.
    pub kind: Option<Rank>,
    /// What the fight is called.
    pub label: Option<String>,
    /// The caller plays every move with `act`.
    pub driven: bool,
    /// In a driven fight, either side may act at any time.
    pub free: bool,
    /// The hero for this fight only.
    pub hero: Option<HeroInFight>,
}

impl Start {
    /// A plain fight against these.
    pub fn new(enemies: impl IntoIterator<Item = impl Into<Entrant>>) -> Self {
        Self {
            enemies: enemies.into_iter().map(Into::into).collect(),
            ..Self::default()
        }
    }
}
