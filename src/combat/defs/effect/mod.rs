//! Effects: the small language that moves, cards, ticks and triggers are written in.

mod boost;
mod link;
mod plans;
mod raw;
mod schema;
mod text;

use std::sync::Arc;

use serde_json::json;

pub(crate) use boost::{Adjustment, Boost};
pub(crate) use plans::{Later, Redirection};
pub(crate) use raw::RawEffects;
pub(crate) use schema::effect_schema;
pub(crate) use text::{KnownNumbers, OwnText, Part};

use self::raw::RawEffect;
use super::{
    Condition, Definitions, Detail, Edition, FieldKind, Linker, PatternSpec, Polarity, Target,
    Uses, Value,
};
use crate::combat::{EnemyId, StatusId};
use crate::data::{Collection, Named, Node, Place, Word};

/// A checked list of effects, ready to run.
///
/// ```
/// use forewarned::combat::{Rules, Voice};
/// use forewarned::content::Content;
/// use serde_json::json;
///
/// let content = Content::load([])?;
/// let definitions = content.definitions();
/// let flurry = definitions.effects(&json!([{ "type": "damage", "amount": 4, "times": 2 }]))?;
///
/// assert!(flurry.needs_target());
/// let rules = Rules::<()>::new(definitions.clone(), ());
/// assert_eq!(rules.describe(&flurry, Voice::You), "Deal 4 damage twice.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Effects(
    pub(crate) Arc<[Effect]>,
    /// Shown in place of the generated text.
    Option<Arc<OwnText>>,
);

#[derive(Clone, Debug)]
pub(crate) struct Effect {
    pub action: Action,
    pub kind: Word<'static>,
    pub target: Target,
    /// Its amount, stacks or summoned health, if it has one.
    pub number: Option<Value>,
    pub times: Value,
    pub condition: Option<Box<Condition>>,
    /// Its number, if nothing about it has to be worked out, and it runs once, with no condition,
    /// on the source or the target. Most effects are like that, and take a shorter path.
    pub plain: Option<Plain>,
    /// Its list refers to `last`, so what it comes to must be kept.
    pub keeps_result: bool,
    pub uses: Uses,
    /// As content wrote it, for a save.
    written: Arc<Node>,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Damage,
    Block,
    ApplyStatus(StatusId),
    RemoveStatus(StatusId),
    Heal,
    LoseHp,
    GainEnergy,
    GainMaxHp,
    Summon(EnemyId),
    SetPattern(Box<PatternSpec>),
    Flee,
    EndTurn,
    /// One of these, at random.
    GainItem(Box<[StatusId]>),
    Foresee,
    Postpone,
    Hurry {
        instead: bool,
    },
    Redirect(Redirection),
    Later(Arc<Later>),
    Advance,
    Replan,
    Stall,
    /// All of it, if the effect has no number.
    LoseBlock,
    LoseEnergy,
    LoseMaxHp,
    RemoveStatuses(Polarity),
    /// Runs a list once for each target. It is not direct, so its numbers are as its text says.
    Each(Effects),
    /// Like `Registered`, with its fields in a form of the kit's own.
    Detailed {
        handler: usize,
        detail: Arc<dyn Detail>,
    },
    /// A kit's effect. `handler` is its type's index in the vocabulary.
    Registered {
        handler: usize,
        arguments: Box<[(Word<'static>, Argument)]>,
    },
}

impl Action {
    /// Whether it happens once for its source, whatever the effect's target.
    pub fn is_untargeted(&self) -> bool {
        matches!(
            self,
            Self::GainEnergy
                | Self::LoseEnergy
                | Self::Summon(_)
                | Self::SetPattern(_)
                | Self::Flee
                | Self::EndTurn
                | Self::GainItem(_)
                | Self::Later(_)
                | Self::Advance
        )
    }

    /// Whether it runs further lists at once, which may then do anything.
    pub fn runs_lists(&self) -> bool {
        match self {
            Self::Hurry { .. } | Self::Advance | Self::Each(_) => true,
            Self::Detailed { detail, .. } => detail.runs_lists(),
            _ => false,
        }
    }

    /// Whether it can come to anything, for the next effect to read as `last`.
    pub fn has_a_result(&self) -> bool {
        !matches!(
            self,
            Self::Summon(_)
                | Self::SetPattern(_)
                | Self::Flee
                | Self::EndTurn
                | Self::GainItem(_)
                | Self::Foresee
                | Self::Postpone
                | Self::Hurry { .. }
                | Self::Redirect(_)
                | Self::Replan
                | Self::Stall
                | Self::Later(_)
                | Self::Advance
                | Self::Each(_)
        )
    }

    /// Whether a kit's handler carries it out.
    pub fn is_a_kits(&self) -> bool {
        matches!(self, Self::Registered { .. } | Self::Detailed { .. })
    }
}

/// The value of a field that a kit's effect type declares.
#[derive(Clone, Debug)]
pub(crate) enum Argument {
    Flag(bool),
    Number(i64),
    /// A choice with its index among the choices, or free text.
    Word(Named, usize),
    Entry(Named, Edition),
}

impl Argument {
    pub fn shown(&self) -> String {
        match self {
            Self::Flag(flag) => flag.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Word(named, _) | Self::Entry(named, _) => named.name().to_owned(),
        }
    }
}

impl Effects {
    /// Whether any of them touches or reads `target`, so that a player must pick one.
    pub fn needs_target(&self) -> bool {
        self.0.iter().any(|effect| effect.uses.target)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether any is of a kit's type.
    pub(crate) fn has_registered(&self) -> bool {
        self.0.iter().any(|effect| match &effect.action {
            Action::Each(effects) => effects.has_registered(),
            action => action.is_a_kits(),
        })
    }

    /// Whether they can change nothing about any fighter: they only move cards or give energy.
    pub(crate) fn spare_the_fighters(&self) -> bool {
        self.0.iter().all(|effect| match &effect.action {
            Action::GainEnergy | Action::LoseEnergy | Action::Registered { .. } => true,
            Action::Detailed { detail, .. } => !detail.runs_lists(),
            _ => false,
        })
    }

    /// The list without one effect, to be described.
    pub(crate) fn without(&self, place: usize) -> Self {
        let mut rest = self.0.to_vec();
        rest.remove(place);
        Self(rest.into(), None)
    }

    pub(crate) fn give_energy(&self) -> bool {
        let mut actions = self.0.iter().map(|effect| &effect.action);
        actions.any(|action| matches!(action, Action::GainEnergy))
    }

    /// Whether one of them costs its own source health or energy.
    pub(crate) fn harms_its_source(&self) -> bool {
        self.0.iter().any(|effect| match effect.action {
            Action::LoseHp | Action::LoseMaxHp => effect.target == Target::Source,
            Action::LoseEnergy => true,
            _ => false,
        })
    }

    /// Each of them, and each in their `later` and `each` lists.
    pub(crate) fn flattened(&self) -> Vec<&Effect> {
        let mut all = Vec::new();
        for effect in self.0.iter() {
            all.push(effect);
            match &effect.action {
                Action::Later(later) => all.extend(later.effects.flattened()),
                Action::Each(effects) => all.extend(effects.flattened()),
                _ => {}
            }
        }
        all
    }

    /// Notes a fault for each `set_pattern`, in a list for a fighter whose moves are all chosen.
    pub(crate) fn refuse_patterns(&self, linker: &mut Linker<'_>) {
        for spec in self.patterns() {
            let message = "this fighter's moves are chosen, so it has no pattern to set";
            linker.faults.error(spec.at, message);
        }
    }

    /// Whether one of them touches or reads this target.
    pub(crate) fn names(&self, target: Target) -> bool {
        let mut effects = self.flattened().into_iter();
        effects.any(|effect| effect.target == target || effect.reads(target))
    }

    /// The entries of a collection, such as the cards, that their fields name.
    pub(crate) fn entries(
        &self,
        collection: Collection,
        defs: &Definitions,
    ) -> impl Iterator<Item = Edition> {
        let effects = self.flattened().into_iter();
        effects.filter_map(move |effect| effect.entry(collection, defs))
    }

    pub(crate) fn patterns(&self) -> impl Iterator<Item = &PatternSpec> {
        let effects = self.flattened().into_iter();
        effects.filter_map(|effect| match &effect.action {
            Action::SetPattern(spec) => Some(&**spec),
            _ => None,
        })
    }

    /// The list as content wrote it, with the defaults filled in.
    pub(crate) fn to_json(&self) -> serde_json::Value {
        self.0.iter().map(Effect::to_json).collect()
    }
}

impl Effect {
    /// Where it was written.
    pub fn at(&self) -> Place {
        self.written.at
    }

    /// Whether its number is an `amount`, which `turns.effect` may change.
    pub fn takes_amount(&self) -> bool {
        let has_another_key = matches!(
            self.action,
            Action::ApplyStatus(_) | Action::RemoveStatus(_) | Action::Summon(_) | Action::Later(_)
        );
        self.number.is_some() && !has_another_key
    }

    /// Whether its number, its `times` or its condition reads `target`.
    pub fn reads_target(&self) -> bool {
        self.reads(Target::Chosen)
    }

    fn reads(&self, target: Target) -> bool {
        self.values().any(|value| value.reads(target))
    }

    /// Its number, its `times`, and the numbers of its condition.
    pub fn values(&self) -> impl Iterator<Item = &Value> {
        let tested = self.condition.iter().flat_map(|it| it.values());
        self.number.iter().chain([&self.times]).chain(tested)
    }

    fn to_json(&self) -> serde_json::Value {
        let mut written = self.written.to_value_spelt_as(RawEffect::KEYS);
        written["target"] = json!(self.target);
        let number_key = match self.action {
            Action::ApplyStatus(_) => Some("stacks"),
            _ => self.takes_amount().then_some("amount"),
        };
        if let (Some(key), Some(Value::Fixed(default))) = (number_key, &self.number)
            && written[key].is_null()
        {
            written[key] = json!(default);
        }
        if let Action::SetPattern(spec) = &self.action {
            written["pattern"] = spec.to_json();
            let pattern = self.written.member("pattern");
            if let Some(rules) = pattern.and_then(|it| it.member("rules")) {
                written["pattern"]["rules"] = rules.to_value();
            }
        }
        written
    }

    /// The entry of this collection that it names, if it is a kit's effect with such a field.
    fn entry(&self, collection: Collection, defs: &Definitions) -> Option<Edition> {
        let Action::Registered { handler, arguments } = &self.action else {
            return None;
        };
        let declared = &defs.vocabulary.effects[*handler];
        if defs.catalog.collection(collection.key, declared.owner) != collection {
            return None;
        }
        let kind = FieldKind::Entry(collection.key);
        let field = declared.fields.iter().find(|field| field.kind == kind)?;
        arguments.iter().find_map(|argument| match argument {
            (name, Argument::Entry(_, edition)) if *name == field.name => Some(*edition),
            _ => None,
        })
    }
}

/// A number that needs no working out.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Plain {
    Fixed(u32),
    X,
}
