//! Rules text, made from the effect data.

mod effects;
mod pattern;
mod phrases;
mod shown;
mod status;
mod summary;

use super::defs::{Action, Value};
use super::forecast::Numbers;
use super::{CombatError, Effects, Estimate, FighterId, Figure, Kit, Rules, Scene, Side, saturate};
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

/// Turns definitions into words. `phrases` adds the small parts, and `effects` whole sentences.
struct Wording<'a, K: Kit> {
    rules: &'a Rules<K>,
    voice: Voice,
    /// What `x` is known to be.
    x: Option<i32>,
}

impl<'a, K: Kit> Wording<'a, K> {
    fn new(rules: &'a Rules<K>, voice: Voice) -> Self {
        Self {
            rules,
            voice,
            x: None,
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
    pub(crate) fn describe_condition(&self, condition: &super::defs::Condition) -> String {
        Wording::new(self, Voice::You).condition(condition)
    }

    /// The name and the description of each status that the effects apply or remove.
    pub fn glossary(&self, effects: &Effects) -> Vec<(String, String)> {
        let mut entries: Vec<(String, String)> = Vec::new();
        for effect in effects.0.iter() {
            let (Action::ApplyStatus(status) | Action::RemoveStatus(status)) = effect.action else {
                continue;
            };
            let stacks = if let Some(Value::Fixed(stacks @ 1..)) = effect.number {
                saturate(stacks)
            } else {
                1
            };
            let name = self.defs.status(status).named.to_string();
            if entries.iter().all(|(known, _)| *known != name) {
                entries.push((name, self.describe_status(status, stacks)));
            }
        }
        entries
    }
}
