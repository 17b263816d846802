//! What callers hand to the core: a hero, a fight to start, a context for effects, an aim.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Effects, Enemy, EnemyId, FighterId, MAX_AMOUNT, Rank, Side};
use crate::data::{Named, Word};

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
/// # use forewarned::combat::{Combat, Rank, Rules, Start};
/// # use forewarned::content::{Content, Pack};
/// # let pack = r#"{ "turn_enemies": [{ "id": "rat", "hp": 10,
/// #     "moves": [{ "id": "bite", "effects": [{ "type": "damage", "amount": 4 }] }] }] }"#;
/// # let content = Content::load([Pack::from_text("rats", pack)])?;
/// # let rules = std::sync::Arc::new(Rules::new(content.definitions().clone(), ()));
/// # let mut combat = Combat::new(rules, (), forewarned::rng::Seed(1));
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

/// The circumstances in which a list of effects runs.
/// The default is the hero's, direct, from `api`.
///
/// ```
/// # use forewarned::combat::{Combat, Context, FighterId, Rules, Start};
/// # use forewarned::content::{Content, Pack};
/// # let pack = r#"{ "turn_enemies": [{ "id": "rat", "hp": 10,
/// #     "moves": [{ "id": "bite", "effects": [{ "type": "damage", "amount": 4 }] }] }] }"#;
/// # let content = Content::load([Pack::from_text("rats", pack)])?;
/// # let rules = std::sync::Arc::new(Rules::new(content.definitions().clone(), ()));
/// # let mut combat = Combat::new(rules, (), forewarned::rng::Seed(1));
/// // A rat has 10 health.
/// combat.start(&Start::new(["rat", "rat"]))?;
/// let strike = serde_json::json!([{ "type": "damage", "amount": "x" }]);
/// let strike = content.definitions().effects(&strike)?;
///
/// let second = FighterId::enemy(2);
/// combat.apply(&strike, Context::default().at(second).with_x(3))?;
/// assert_eq!(combat.scene().fighter(second)?.hp(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub(super) source: FighterId,
    pub(super) target: Option<FighterId>,
    /// Stands in for the one target, when a move is aimed at several.
    pub(super) targets: Option<&'a [FighterId]>,
    pub(super) x: u32,
    pub(super) origin: Word<'a>,
    pub(super) direct: bool,
    /// The content that the list belongs to, for the log.
    pub(super) cause: Option<&'a Named>,
    /// The list is a trigger on its source's own fall, so it runs though the source is down.
    pub(super) posthumous: bool,
}

impl Default for Context<'_> {
    fn default() -> Self {
        Self::from(FighterId::HERO)
    }
}

impl From<FighterId> for Context<'_> {
    /// The default context, with this source.
    fn from(source: FighterId) -> Self {
        const API: Word = Word::new("api");
        Self {
            source,
            target: None,
            targets: None,
            x: 0,
            origin: API,
            direct: true,
            cause: None,
            posthumous: false,
        }
    }
}

impl<'a> Context<'a> {
    /// Sets the target. `None` is the source's first living foe.
    #[must_use]
    pub fn at(self, target: impl Into<Option<FighterId>>) -> Self {
        Self {
            target: target.into(),
            ..self
        }
    }

    /// Sets what `"x"` stands for.
    #[must_use]
    pub fn with_x(self, x: u32) -> Self {
        Self {
            x: x.min(MAX_AMOUNT),
            ..self
        }
    }

    /// Sets the `origin` that `turns.effect` sees.
    #[must_use]
    pub fn with_origin(self, origin: impl Into<Word<'a>>) -> Self {
        Self {
            origin: origin.into(),
            ..self
        }
    }

    /// If not `direct`, amounts are taken as they are and a hit is no attack.
    #[must_use]
    pub fn direct(self, direct: bool) -> Self {
        Self { direct, ..self }
    }

    /// Names the content that the effects belong to, for the log.
    #[must_use]
    pub fn caused_by(self, cause: &'a Named) -> Self {
        Self {
            cause: Some(cause),
            ..self
        }
    }
}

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
