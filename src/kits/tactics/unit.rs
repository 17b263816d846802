//! Units: how each moves over the grid, and the shapes that it strikes in.

use crate::combat::defs::{KnownNumbers, Linker, RawEffects, RawStart, StartStatuses, link_start};
use crate::combat::{Effects, saturate};
use crate::data::{Collection, Id, Named, Slot, keywords, record};

pub(crate) const UNITS: Collection = Collection::shipped("units", "unit");
const MAX_MOVES: usize = 4;
/// The limit on pace and range: the steps between opposite corners of the largest map.
const MAX_STEPS: i64 = 14;
const DEFAULT_PACE: u32 = 3;

keywords! {
    /// How a unit moves.
    #[non_exhaustive]
    pub enum Gait as "gait" {
        /// Step by step, through friends but not foes. A hazard ends its walk.
        Walk = "walk",
        /// Over everything, and unharmed by hazards.
        Fly = "fly",
        /// Like walking, but in one straight line.
        Slide = "slide",
    }
}

keywords! {
    /// The pattern of tiles that a unit's move hits.
    #[non_exhaustive]
    pub enum Shape as "shape" {
        /// One tile in sight.
        Tile = "tile",
        /// One tile in sight, and the four beside it.
        Burst = "burst",
        /// Three tiles side by side, in front of the unit.
        Sweep = "sweep",
        /// The four tiles round the unit.
        Ring = "ring",
        /// A line, up to the first unit on it.
        Shot = "shot",
        /// A line, through every unit on it.
        Beam = "beam",
    }
}

record! {
    /// What a unit can do with its turn.
    /// Its `target` is everyone on the tiles that it strikes, friend or foe.
    pub(crate) struct RawUnitMove as "UnitMove" {
        /// Unique among this unit's moves.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// A `tile` in sight (the default); a `burst`, which adds the four beside it; a `sweep` of
        /// three tiles side by side; a `ring` of the four round the unit; a `shot` up to the first
        /// unit in a line; or a `beam` through all.
        optional shape = "shape": Shape,
        /// In steps, from 1 to 14. Default: 1.
        optional range = "range": i64 where 1..=MAX_STEPS,
        /// For a `tile` or a `burst`; 0 lets the unit aim at itself. Default: 1.
        optional min_range = "min_range": i64 where 0..=MAX_STEPS,
        /// While an enemy threatens with it, whoever is on its tiles can't walk.
        optional pins = "pins": bool,
        /// Replaces the generated text. `{0}` is the live amount of effect 0; `{0.times}` and
        /// `{0.stacks}` likewise.
        optional text = "text": String,
        /// What it does.
        required effects = "effects": RawEffects,
    }
}

record! {
    /// A fighter in a skirmish, on either side.
    pub(crate) struct RawUnit as "Unit" {
        /// How a map names it.
        required id = "id": Id,
        /// What players see; the board shows its first letters. Default: the id.
        optional name = "name": String,
        /// A line shown when it is inspected.
        optional text = "text": String,
        /// Its health.
        required hp = "hp": i64 where 1..,
        /// Steps each turn, from 0 to 14. Default: 3.
        optional pace = "pace": i64 where 0..=MAX_STEPS,
        /// It can `walk` (the default), `fly` over everything and take no harm from hazards, or
        /// `slide` in one straight line.
        optional gait = "gait": Gait,
        /// It can't be pushed.
        optional heavy = "heavy": bool,
        /// One to four.
        required moves = "moves": Vec<Slot<RawUnitMove>>,
        /// The statuses it appears with, written as for an enemy.
        optional start = "start": RawStart,
        /// The sprite that it is drawn with. Default: its own id.
        optional variant = "variant": Id,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct UnitMove {
    pub named: Named,
    pub shape: Shape,
    /// The least and the greatest, in steps.
    pub range: (u32, u32),
    pub pins: bool,
    pub effects: Effects,
}

#[derive(Clone, Debug)]
pub(crate) struct UnitDef {
    pub named: Named,
    pub text: String,
    pub hp: u32,
    pub pace: u32,
    pub gait: Gait,
    pub heavy: bool,
    pub moves: Vec<UnitMove>,
    /// The statuses that it appears with, and their stacks.
    pub start: StartStatuses,
    pub sprite: String,
}

impl UnitDef {
    pub fn link(raw: &RawUnit, linker: &mut Linker<'_>) -> Self {
        let moves = linker.moves(
            &raw.moves,
            (UNITS, MAX_MOVES),
            |raw| &raw.id,
            UnitMove::link,
        );
        let hp = raw.hp.at_least(1, linker.faults);
        let pace = raw.pace.within(0, MAX_STEPS, linker.faults);
        let sprite = raw.variant.text().or(raw.id.text());
        Self {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            text: raw.text.text().unwrap_or_default().into(),
            hp: hp.map_or(1, saturate),
            pace: pace.map_or(DEFAULT_PACE, saturate),
            gait: raw.gait.or(Gait::Walk),
            heavy: raw.heavy.or(false),
            moves,
            start: link_start(&raw.start, linker),
            sprite: sprite.unwrap_or_default().into(),
        }
    }
}

impl UnitMove {
    fn link(raw: &RawUnitMove, linker: &mut Linker<'_>) -> Self {
        let effects = Effects::link(&raw.effects, linker);
        effects.refuse_patterns(linker);
        effects.warn_of_x("a move", raw.effects.at, linker);
        let effects = effects.with_text(&raw.text, KnownNumbers::default(), linker.faults);
        let max = raw.range.within(1, MAX_STEPS, linker.faults).unwrap_or(1);
        let min = raw.min_range.within(0, max, linker.faults).unwrap_or(1);
        Self {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            shape: raw.shape.or(Shape::Tile),
            range: (min as u32, max as u32),
            pins: raw.pins.or(false),
            effects,
        }
    }
}
