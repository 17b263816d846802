//! Enemies, and anyone else who fights by a list of moves.

use std::collections::HashSet;
use std::ops::Bound;

use super::value::RawRoll;
use super::{
    Action, Effect, Effects, KnownNumbers, Linker, Pattern, PatternSpec, Polarity, RawEffects,
    RawPattern, Roll, STATUSES, Status, Value,
};
use crate::combat::{Rank, StatusId, saturate, saturate_signed};
use crate::data::{Either, Faults, Id, Map, Named, Owner, Slot, record};

record! {
    /// Something that a fighter can do on its turn.
    pub(crate) struct RawMove as "Move" {
        /// Unique among this fighter's moves.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// A word for display, such as `attack`, `defend`, `buff` or `debuff`.
        /// Default: the first that fits.
        optional intent = "intent": Id,
        /// Replaces the generated text. `{0}` is the live amount of effect 0; `{0.times}` and
        /// `{0.stacks}` likewise.
        optional text = "text": String,
        /// What it does, in order.
        required effects = "effects": RawEffects,
    }
}

record! {
    /// A status that a fighter appears with.
    pub(crate) struct RawStacks as "Stacks" {
        /// Its id.
        required status = "status": Id,
        /// Default: 1.
        optional stacks = "stacks": RawStartStacks,
    }
}

type RawStartStacks = Either<i64, RawRoll>;

pub(crate) type RawStart = Either<Vec<Slot<RawStacks>>, Map<RawStartStacks>>;

/// The statuses that a fighter appears with, and their stacks.
pub(crate) type StartStatuses = Box<[(StatusId, Roll)]>;

record! {
    /// An enemy. Allies and summoned fighters are written the same way.
    pub(crate) struct RawEnemy as "Enemy" {
        /// How other content and the command line name it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// A line shown when it is inspected.
        optional text = "text": String,
        /// Default: `normal`.
        optional kind = "kind": Rank,
        /// Its health, or `[min, max]`, rolled when it appears.
        required hp = "hp": Either<i64, Vec<Slot<i64>>> where 1..,
        /// Higher acts first; ties go in id order. Default: 0.
        optional initiative = "initiative": i64,
        /// A hero's sight shows nothing beyond its intent. `foresee` still does.
        optional hides_plan = "hidesPlan": bool,
        /// What it can do.
        required moves = "moves": Vec<Slot<RawMove>>,
        /// The order of its moves. Default: a cycle through them all.
        optional pattern = "pattern": Box<RawPattern>,
        /// The statuses it appears with: a list, or a map such as `{"thorns": 2}`.
        optional start = "start": RawStart,
        /// A scale for its picture. Default: 1.
        optional size = "size": f64 where (Bound::Excluded(0), Bound::Unbounded),
        /// The sprite that it is drawn with. Default: its own id.
        optional variant = "variant": Id,
    }
}

record! {
    /// The hero, for one fight only.
    pub(crate) struct RawHero as "HeroInFight" {
        /// What the log calls the hero.
        optional name = "name": String,
        /// Moves for a driven fight.
        optional moves = "moves": Vec<Slot<RawMove>>,
        /// The statuses that the hero starts with.
        optional start = "start": RawStart,
    }
}

/// A checked move.
#[derive(Clone, Debug)]
pub struct Move {
    pub(crate) named: Named,
    pub(crate) intent: Named,
    pub(crate) effects: Effects,
}

/// A checked definition of an enemy or an ally.
#[derive(Clone, Debug)]
pub struct Enemy {
    pub(crate) named: Named,
    pub(crate) text: Option<Box<str>>,
    pub(crate) rank: Rank,
    /// The least and the most health that it can roll.
    pub(crate) hp: (u32, u32),
    pub(crate) initiative: i64,
    pub(crate) hides_plan: bool,
    pub(crate) moves: Box<[Move]>,
    pub(crate) pattern: Pattern,
    pub(crate) start: StartStatuses,
    pub(crate) size: f64,
    pub(crate) variant: Named,
    pub(crate) written: Option<Box<InlineDefinition>>,
}

/// A definition that no pack has, as it was given, since a save must hold all of it.
#[derive(Clone, Debug)]
pub(crate) struct InlineDefinition {
    pub json: serde_json::Value,
    /// Whose meaning its words have.
    pub words: Owner,
}

impl Move {
    /// Its id and name.
    pub fn named(&self) -> &Named {
        &self.named
    }

    /// Its word for display, in lower case, such as `attack`.
    pub fn intent(&self) -> &str {
        self.intent.id()
    }

    /// What it does.
    pub fn effects(&self) -> &Effects {
        &self.effects
    }

    fn link_all(
        raw: &Slot<Vec<Slot<RawMove>>>,
        statuses: &[Status],
        linker: &mut Linker<'_>,
    ) -> Box<[Self]> {
        let mut seen = HashSet::new();
        let mut moves = Vec::new();
        for (raw, _) in raw.items() {
            let effects = Effects::link(&raw.effects, linker);
            effects.warn_of_x("a move", raw.effects.at, linker);
            let effects = effects.with_text(&raw.text, KnownNumbers::default(), linker.faults);
            let Some(id) = raw.id.text() else { continue };
            linker.claim_move_id(&raw.id, &mut seen);
            let intent = raw
                .intent
                .text()
                .unwrap_or_else(|| default_intent(&effects, statuses));
            moves.push(Self {
                named: Named::new(id, raw.name.text()),
                intent: Named::new(&intent.to_lowercase(), None),
                effects,
            });
        }
        moves.into()
    }
}

/// What an effect looks like as an intent. A move shows the earliest of these that it has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum IntentKind {
    Attack,
    Defend,
    Buff,
    Debuff,
}

impl IntentKind {
    fn of(effect: &Effect, statuses: &[Status]) -> Self {
        let is_buff = match effect.action {
            Action::Damage => return Self::Attack,
            Action::Block => return Self::Defend,
            Action::ApplyStatus(status) => {
                let status = statuses.get(status.0 as usize);
                let status_helps = status.is_none_or(|status| status.polarity == Polarity::Buff);
                let takes_stacks = matches!(effect.number, Some(Value::Fixed(..0)));
                status_helps != takes_stacks
            }
            Action::RemoveStatus(_) | Action::LoseHp => effect.target.is_on_own_side(),
            Action::Registered { .. } | Action::Detailed { .. } | Action::EndTurn => false,
            Action::Replan | Action::Stall => false,
            Action::LoseBlock | Action::LoseEnergy | Action::LoseMaxHp => false,
            Action::RemoveStatuses(polarity) => polarity == Polarity::Debuff,
            Action::Each(ref effects) => {
                let kinds = effects.0.iter().map(|it| Self::of(it, statuses));
                return kinds.min().unwrap_or(Self::Buff);
            }
            Action::Later(ref later) => {
                let kinds = later.effects.0.iter().map(|it| Self::of(it, statuses));
                // No blow lands in this turn.
                !matches!(kinds.min(), Some(Self::Attack | Self::Debuff))
            }
            _ => true,
        };
        if is_buff { Self::Buff } else { Self::Debuff }
    }
}

/// The word for display of a move that gives none.
pub(super) fn default_intent(effects: &Effects, statuses: &[Status]) -> &'static str {
    let kinds = effects
        .0
        .iter()
        .map(|effect| IntentKind::of(effect, statuses));
    match kinds.min() {
        Some(IntentKind::Attack) => "attack",
        Some(IntentKind::Defend) => "defend",
        Some(IntentKind::Buff) => "buff",
        Some(IntentKind::Debuff) => "debuff",
        None => "wait",
    }
}

fn link_stacks(raw: &Slot<RawStartStacks>, faults: &mut Faults) -> Roll {
    let stacks = match raw.get() {
        Some(Either::Left(stacks)) => Some(Roll::exactly(saturate_signed(*stacks))),
        Some(Either::Right(roll)) => Roll::link(roll, faults),
        None => None,
    };
    stacks.unwrap_or(Roll::exactly(1))
}

pub(crate) fn link_start(raw: &Slot<RawStart>, linker: &mut Linker<'_>) -> StartStatuses {
    let mut start = Vec::new();
    match raw.get() {
        Some(Either::Left(list)) => {
            for entry in list.iter().filter_map(Slot::get) {
                if let Some(status) = linker.status(&entry.status) {
                    start.push((status, link_stacks(&entry.stacks, linker.faults)));
                }
            }
        }
        Some(Either::Right(Map(map))) => {
            for (id, at, stacks) in map {
                if let Some(index) = linker.entry_at(STATUSES, id, *at) {
                    start.push((StatusId(index as u32), link_stacks(stacks, linker.faults)));
                }
            }
        }
        None => {}
    }
    start.into()
}

fn link_pattern(raw: &RawEnemy, moves: &[Move], linker: &mut Linker<'_>) -> Option<Pattern> {
    let spec = PatternSpec::link(raw.pattern.get()?, raw.pattern.at, linker);
    if moves.is_empty() {
        return None;
    }
    spec.bind(moves, linker.faults)
}

fn link_hp(raw: &RawEnemy, linker: &mut Linker<'_>) -> Option<(u32, u32)> {
    let (least, most) = match raw.hp.get()? {
        Either::Left(hp) => (*hp, *hp),
        Either::Right(range) if range.len() == 2 => (range[0].value?, range[1].value?),
        Either::Right(_) => {
            linker
                .faults
                .error(raw.hp.at, "a range of health is two numbers: [min, max]");
            return None;
        }
    };
    if least > most {
        linker.faults.error(
            raw.hp.at,
            format!("the minimum comes first; did you mean [{most}, {least}]?"),
        );
    } else if least < 1 {
        linker
            .faults
            .error(raw.hp.at, format!("health is 1 or more, not {least}"));
    }
    Some((saturate(least), saturate(most)))
}

impl Enemy {
    /// Its id and name.
    pub fn named(&self) -> &Named {
        &self.named
    }

    /// Its line of flavour, if it has one.
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    /// Its `kind`.
    pub fn rank(&self) -> Rank {
        self.rank
    }

    /// Its moves.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The scale of its picture.
    pub fn size(&self) -> f64 {
        self.size
    }

    /// The id of its sprite.
    pub fn variant(&self) -> &str {
        self.variant.id()
    }

    /// Whether it has a name beyond its id.
    pub(crate) fn is_named(&self) -> bool {
        self.named.name() != self.named.id()
    }

    /// A hero with nothing but a name.
    pub(crate) fn hero(name: Option<&str>) -> Self {
        let named = Named::new("hero", name);
        Self {
            variant: named.clone(),
            named,
            text: None,
            rank: Rank::Normal,
            hp: (1, 1),
            initiative: 0,
            hides_plan: false,
            moves: Box::default(),
            pattern: Pattern::cycle(0),
            start: Box::default(),
            size: 1.0,
            written: None,
        }
    }

    pub(crate) fn link_hero(raw: &RawHero, statuses: &[Status], linker: &mut Linker<'_>) -> Self {
        let moves = Move::link_all(&raw.moves, statuses, linker);
        Self {
            moves,
            start: link_start(&raw.start, linker),
            ..Self::hero(raw.name.text())
        }
    }

    pub(crate) fn link(raw: &RawEnemy, statuses: &[Status], linker: &mut Linker<'_>) -> Self {
        let named = Named::new(raw.id.text().unwrap_or_default(), raw.name.text());
        let moves = Move::link_all(&raw.moves, statuses, linker);
        if raw.moves.is_empty_list() {
            linker
                .faults
                .error(raw.moves.at, "an enemy needs at least one move");
        }
        if raw.size.value.is_some_and(|size| size <= 0.0) {
            linker.faults.error(raw.size.at, "a size is above 0");
        }
        let pattern = link_pattern(raw, &moves, linker);
        // Bound here only for their faults: each is bound again when its effect runs.
        for spec in moves.iter().flat_map(|known| known.effects.patterns()) {
            spec.bind(&moves, linker.faults);
        }
        let variant = match raw.variant.text() {
            Some(id) => Named::new(id, None),
            None => named.clone(),
        };
        Self {
            text: raw.text.text().map(Into::into),
            rank: raw.kind.or(Rank::Normal),
            hp: link_hp(raw, linker).unwrap_or((1, 1)),
            initiative: raw.initiative.or(0),
            hides_plan: raw.hides_plan.or(false),
            pattern: pattern.unwrap_or_else(|| Pattern::cycle(moves.len())),
            moves,
            start: link_start(&raw.start, linker),
            size: raw.size.or(1.0),
            variant,
            named,
            written: None,
        }
    }
}
