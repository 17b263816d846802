//! Rules text, made from the effect data.

mod conditions;
mod effects;
pub(super) mod events;
mod glossary;
mod grammar;
mod granted;
mod hooks;
mod numbers;
mod own_text;
mod pattern;
mod phrases;
mod sentences;
mod shown;
mod status;
mod summary;
mod survey;
pub(super) mod tapped;
mod terms;
mod triggers;

pub(crate) use events::{EventWording, Happening};
pub(crate) use grammar::{Bounds, Noun};
pub(crate) use hooks::{HookWording, Tapped};
pub(crate) use sentences::NOTHING;
pub(crate) use survey::{Presentation, survey};
pub(crate) use terms::Terms;

use super::defs::{Action, Condition, Effect, Value};
use super::forecast::Numbers;
use super::{
    CombatError, Definitions, Effects, Estimate, FighterId, Figure, Kit, Rules, Scene, Side,
    StatusId,
};
use crate::data::Word;
use shown::Shown;

/// Whose effects are described.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Voice {
    /// The player's own: "equal to your block".
    You,
    /// Anyone else's: "equal to its block".
    It,
}

/// How a text calls an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Naming {
    /// `Slime 2`.
    Name,
    /// `#2`, where there is little room.
    Number,
}

/// What the target `target` stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    /// Whoever the list is played at.
    Picked,
    /// In a trigger or a hook.
    FirstFoe,
    /// In an `each`.
    Each,
    /// In a tick.
    Itself,
}

/// What text needs to know of a kit's rules.
trait InPlay {
    fn allows(&self, action: &Action) -> bool;

    fn plays_allies(&self) -> bool;

    fn has_threats(&self) -> bool {
        false
    }
}

impl<K: Kit> InPlay for Rules<K> {
    fn allows(&self, action: &Action) -> bool {
        Rules::allows(self, action)
    }

    fn has_threats(&self) -> bool {
        self.threats.is_some()
    }

    fn plays_allies(&self) -> bool {
        K::is_played(FighterId::ally(1))
    }
}

/// Turns definitions into words, knowing where they stand. Each file beside this adds one part.
#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    defs: &'a Definitions,
    rules: &'a dyn InPlay,
    voice: Voice,
    aim: Aim,
    /// What `x` is known to be.
    x: Option<i32>,
    /// The status, relic or item whose parts these are.
    status: Option<StatusId>,
    /// That status is being spelled out for the effect that grants it.
    is_granting: bool,
    /// The event or hook that is being answered.
    event: Option<Word<'a>>,
    /// What `last` refers to.
    previous: Option<&'a Effect>,
    previous_is_one: bool,
}

impl<'a> Wording<'a> {
    pub(crate) fn new<K: Kit>(rules: &'a Rules<K>, voice: Voice) -> Self {
        Self::with(&rules.defs, rules, voice)
    }

    fn with(defs: &'a Definitions, rules: &'a dyn InPlay, voice: Voice) -> Self {
        Self {
            defs,
            rules,
            voice,
            aim: Aim::Picked,
            x: None,
            status: None,
            is_granting: false,
            event: None,
            previous: None,
            previous_is_one: false,
        }
    }

    /// For a list that runs by itself, with the hero as its source.
    pub(crate) fn for_the_hero(&self) -> Self {
        Self {
            is_granting: self.is_granting,
            ..Self::with(self.defs, self.rules, Voice::You)
        }
    }

    pub(crate) fn event(&self) -> Option<Word<'a>> {
        self.event
    }

    fn answering(&self, event: Word<'a>) -> Self {
        Self {
            aim: Aim::FirstFoe,
            event: Some(event),
            ..*self
        }
    }
}

impl<K: Kit> Scene<'_, K> {
    /// Describes effects with their numbers after the statuses of the source and the target, before
    /// hooks. With neither, the numbers are as written.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`].
    pub fn describe(
        self,
        effects: &Effects,
        source: Option<FighterId>,
        target: Option<FighterId>,
    ) -> Result<String, CombatError> {
        if source.is_none() && target.is_none() {
            return Ok(self.rules.describe(effects, Voice::You));
        }
        for id in [source, target].into_iter().flatten() {
            self.fighter(id)?;
        }
        let source = source.unwrap_or(FighterId::HERO);
        Ok(self.describe_with(effects, source, target, &[]))
    }

    /// Describes effects with the final numbers from a [`Forecast`](super::Forecast).
    pub fn describe_with(
        self,
        effects: &Effects,
        source: FighterId,
        target: Option<FighterId>,
        figures: &[Option<Figure>],
    ) -> String {
        self.describe_numbers(effects, source, target, Numbers::from_figures(figures))
    }

    /// Like [`Scene::describe_with`], and it tells apart targets whose numbers differ.
    pub(crate) fn describe_numbers(
        self,
        effects: &Effects,
        source: FighterId,
        target: Option<FighterId>,
        numbers: Numbers<'_>,
    ) -> String {
        let shown = self.shown(effects, source, target, numbers);
        self.describe_shown(effects, source, shown, Naming::Name)
    }

    /// Describes the hero's play before any target is picked. `picks` has its numbers against each
    /// possible target, or one entry with no target.
    pub(crate) fn describe_for_any_pick(
        self,
        effects: &Effects,
        picks: &[(Option<FighterId>, Numbers<'_>)],
        naming: Naming,
    ) -> String {
        let mut by_pick = Vec::new();
        for &(pick, numbers) in picks {
            let shown = self.shown(effects, FighterId::HERO, pick, numbers);
            by_pick.push((pick.unwrap_or(FighterId::HERO), shown));
        }
        let merge_effect = |index: usize| {
            let each: Vec<_> = by_pick
                .iter()
                .map(|(pick, shown)| (*pick, &shown[index]))
                .collect();
            Shown::for_any_pick(&each)
        };
        let merged = (0..effects.0.len()).map(merge_effect).collect();
        self.describe_shown(effects, FighterId::HERO, merged, naming)
    }

    /// `shown` is indexed like `effects`.
    fn describe_shown(
        self,
        effects: &Effects,
        source: FighterId,
        mut shown: Vec<Shown>,
        naming: Naming,
    ) -> String {
        let voice = if K::is_played(source) {
            Voice::You
        } else {
            Voice::It
        };
        // A sentence gives its own condition, so "0–1 times" would add nothing.
        for (shown, effect) in shown.iter_mut().zip(effects.0.iter()) {
            if let Value::Fixed(written) = effect.times
                && shown.times == Some(Estimate::Between(0, written))
            {
                shown.times = None;
            }
        }
        let name = |id: FighterId| match self.state.body(id) {
            Some(body) if naming == Naming::Number && id.side() == Side::Enemy => {
                format!("#{}", body.number)
            }
            _ => self.fighter_names().name(id),
        };
        Wording::new(self.rules, voice).list_with(effects, &shown, &name)
    }
}

impl<K: Kit> Rules<K> {
    /// Describes effects with their numbers as written: "Deal 4 damage twice."
    pub fn describe(&self, effects: &Effects, voice: Voice) -> String {
        Wording::new(self, voice).list(effects)
    }

    /// What follows "if", for a card's condition.
    pub(crate) fn describe_condition(&self, condition: &Condition) -> String {
        Wording::new(self, Voice::You).condition(condition)
    }
}
