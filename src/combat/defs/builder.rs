//! A fighter put together in code, from parts that are already checked.

use std::sync::Arc;

use serde_json::json;

use super::enemy::{InlineDefinition, default_intent};
use super::{Definitions, Effects, Enemy, Move, Pattern, Roll};
use crate::combat::{Entrant, HeroInFight, StatusId, saturate};
use crate::data::{Named, Owner, text};

/// A name, moves and statuses for one fighter of a driven fight, for a kit that keeps its own
/// definitions.
///
/// ```
#[doc = example_setup!()]
/// let defs = content.definitions();
/// let thorns = defs.find_status("thorns")?;
/// let cactus = FighterBuilder::new(defs, "Cactus")
///     .with_statuses(&[(thorns, 2)])
///     .entrant("cactus", 15);
/// combat.start(&Start::new([cactus]))?;
///
/// let cactus = combat.scene().fighter(FighterId::enemy(1))?;
/// assert_eq!(cactus.name(), "Cactus");
/// assert_eq!(cactus.stacks(thorns), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct FighterBuilder<'a> {
    defs: &'a Definitions,
    name: String,
    moves: Vec<Move>,
    start: Vec<(StatusId, Roll)>,
    words: Owner,
}

impl<'a> FighterBuilder<'a> {
    /// A fighter with no moves yet.
    pub fn new(defs: &'a Definitions, name: &str) -> Self {
        Self {
            defs,
            name: text::clean(name),
            moves: Vec::new(),
            start: Vec::new(),
            words: Owner::User,
        }
    }

    /// For a fighter of a shipped kit, whose moves have the game's meaning in any pack.
    pub(crate) fn shipped(defs: &'a Definitions, name: &str) -> Self {
        Self {
            words: Owner::Shipped,
            ..Self::new(defs, name)
        }
    }

    /// Adds moves. One replaces any earlier move of its id.
    #[must_use]
    pub fn with_moves<'m>(
        mut self,
        moves: impl IntoIterator<Item = (&'m Named, &'m Effects)>,
    ) -> Self {
        for (named, effects) in moves {
            let intent = Named::new(default_intent(effects, &self.defs.statuses), None);
            self.moves.retain(|earlier| earlier.named != *named);
            self.moves.push(Move {
                named: named.clone(),
                intent,
                effects: effects.clone(),
            });
        }
        self
    }

    /// Adds statuses, with their stacks, that it appears with. Relics are passed over.
    #[must_use]
    pub fn with_statuses(self, statuses: &[(StatusId, i64)]) -> Self {
        let exact = |&(status, stacks): &(StatusId, i64)| (status, Roll::exactly(stacks));
        self.with_start(&statuses.iter().map(exact).collect::<Vec<_>>())
    }

    /// Like [`FighterBuilder::with_statuses`], where the stacks may be rolled.
    pub(crate) fn with_start(mut self, statuses: &[(StatusId, Roll)]) -> Self {
        for &(status, stacks) in statuses {
            if !self.defs.status(status).is_lasting() {
                self.start.push((status, stacks));
            }
        }
        self
    }

    /// The hero, for one fight.
    pub fn hero(self) -> HeroInFight {
        HeroInFight(Arc::new(self.finish(json!({}))))
    }

    /// An enemy or an ally with this id and health.
    /// With no move, it gets `wait`, which does nothing.
    pub fn entrant(mut self, id: &str, hp: u32) -> Entrant {
        if self.moves.is_empty() {
            self = self.with_moves([(&Named::new("wait", None), &Effects::default())]);
        }
        let named = Named::new(id, Some(&self.name));
        let hp = saturate(hp.max(1).into());
        let enemy = self.finish(json!({ "id": id, "hp": hp }));
        Entrant::Inline(Arc::new(Enemy {
            variant: named.clone(),
            named,
            hp: (hp, hp),
            ..enemy
        }))
    }

    /// Builds the definition. A save holds it as content would write it, so that form is built too,
    /// from the fields in `written`.
    fn finish(self, mut written: serde_json::Value) -> Enemy {
        let defs = self.defs;
        let move_json = |known: &Move| {
            let effects = known.effects.to_json();
            json!({ "id": known.named, "name": known.named.name(), "effects": effects })
        };
        let status_json = |&(status, stacks): &(StatusId, Roll)| {
            let status = &defs.status(status).named;
            json!({ "status": status, "stacks": stacks.to_json() })
        };
        written["name"] = json!(self.name);
        written["moves"] = self.moves.iter().map(move_json).collect();
        written["start"] = self.start.iter().map(status_json).collect();
        Enemy {
            pattern: Pattern::cycle(self.moves.len()),
            moves: self.moves.into(),
            start: self.start.into(),
            written: Some(Box::new(InlineDefinition {
                json: written,
                words: self.words,
            })),
            ..Enemy::hero(Some(&self.name))
        }
    }
}
