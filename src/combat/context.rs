//! Who runs a list of effects, at whom, and why.

use std::sync::Arc;

use super::{EffectResult, FighterId, MAX_AMOUNT, Occasion, Token};
use crate::data::{Named, Word};

/// The circumstances in which a list of effects runs.
/// The default is the hero's, direct, from `api`.
///
/// ```
#[doc = example_setup!()]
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
    /// Below 0 only for the stacks of a signed status.
    pub(super) x: i32,
    pub(super) origin: Word<'a>,
    pub(super) direct: bool,
    /// The content that the list belongs to, for the log.
    pub(super) cause: Option<&'a Named>,
    /// The list is a trigger on its source's own fall, so it runs though the source is down.
    pub(super) posthumous: bool,
    /// A forecast shows its numbers, as it does a move's or a card's but not a trigger's.
    pub(super) is_previewed: bool,
    /// The card that the list is on.
    pub(crate) this: Option<Token>,
    /// That card's tags. A thin pointer keeps a context cheap to copy.
    pub(crate) tags: Option<&'a Arc<[Named]>>,
    /// What the trigger or the hook answers, if the list refers to that.
    pub(crate) event: Option<&'a Occasion>,
    /// What the previous effect came to, if the list refers to that.
    pub(crate) last: Option<&'a EffectResult>,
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
            is_previewed: true,
            this: None,
            tags: None,
            event: None,
            last: None,
        }
    }
}

impl<'a> Context<'a> {
    /// The log names no cause for a fighter's own move or action.
    pub(super) fn logged_cause(&self) -> Option<&'a Named> {
        if self.direct { None } else { self.cause }
    }

    pub(crate) fn on_card(self, card: Token) -> Self {
        Self {
            this: Some(card),
            ..self
        }
    }

    pub(crate) fn tagged(self, tags: &'a Arc<[Named]>) -> Self {
        Self {
            tags: Some(tags),
            ..self
        }
    }

    pub(crate) fn cause(&self) -> Option<&'a Named> {
        self.cause
    }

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
            x: x.min(MAX_AMOUNT) as i32,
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
        Self {
            direct,
            is_previewed: direct,
            ..self
        }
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
