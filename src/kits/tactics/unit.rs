//! Units: how each moves over the grid, and the shapes that it strikes in.

use super::upgrade::{RawUpgrade, Upgrade};
use crate::combat::defs::{KnownNumbers, Linker, RawEffects, RawStart, StartStatuses, link_start};
use crate::combat::{Definitions, Effects, Entrant, FighterBuilder, saturate};
use crate::data::{Collection, Id, Named, Slot, keywords, record};

pub(crate) const UNITS: Collection = Collection::shipped("units", "unit");
pub(super) const MAX_MOVES: usize = 4;
/// The limit on pace and range: the steps between opposite corners of the largest map.
pub(super) const MAX_STEPS: i64 = 14;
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

impl Gait {
    /// How a unit moves, and whether it can be pushed.
    pub(crate) fn mobility(self, pace: u32, is_heavy: bool) -> String {
        let mut text: String = match self {
            _ if pace == 0 => "It never moves.".into(),
            Self::Walk => format!("Walks {pace}."),
            Self::Fly => format!("Flies {pace}, over anything, and water does not hurt it."),
            Self::Slide => format!("Slides {pace}, in one straight line."),
        };
        if is_heavy {
            text += " It can't be pushed.";
        }
        text
    }
}

impl Shape {
    /// What a move of this shape and range reaches, as in `first in a line of 4`.
    pub(crate) fn reach(self, (min, max): (u32, u32)) -> String {
        let range = if min == max {
            max.to_string()
        } else {
            format!("{min} to {max}")
        };
        match self {
            Self::Tile if min == 1 && max == 1 => "next to it".into(),
            Self::Tile => format!("{range} away"),
            Self::Burst => format!("a cross, {range} away"),
            Self::Sweep => "three tiles in front".into(),
            Self::Ring => "all four sides".into(),
            Self::Shot => format!("first in a line of {max}"),
            Self::Beam => format!("all in a line of {max}"),
        }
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
        /// One to four. Something that is only defended needs none.
        optional moves = "moves": Vec<Slot<RawUnitMove>>,
        /// The statuses it appears with, written as for an enemy.
        optional start = "start": RawStart,
        /// The sprite that it is drawn with. Default: its own id.
        optional variant = "variant": Id,
        /// It can be picked for a tour's squad.
        optional recruit = "recruit": bool,
        /// Up to four, for a tour.
        optional upgrades = "upgrades": Vec<Slot<RawUpgrade>>,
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
    pub is_recruit: bool,
    pub upgrades: Vec<Upgrade>,
    /// Itself with each set of its upgrades but the empty one.
    pub(super) forms: Vec<Self>,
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
        let mut unit = Self {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            text: raw.text.text().unwrap_or_default().into(),
            hp: hp.map_or(1, saturate),
            pace: pace.map_or(DEFAULT_PACE, saturate),
            gait: raw.gait.or(Gait::Walk),
            heavy: raw.heavy.or(false),
            moves,
            start: link_start(&raw.start, linker),
            sprite: sprite.unwrap_or_default().into(),
            is_recruit: raw.recruit.or(false),
            upgrades: Vec::new(),
            forms: Vec::new(),
        };
        unit.link_upgrades(&raw.upgrades, linker);
        unit
    }

    /// As the core's fighter, with this name.
    pub(super) fn fighter<'a>(&self, defs: &'a Definitions, name: &str) -> FighterBuilder<'a> {
        let moves = self.moves.iter().map(|it| (&it.named, &it.effects));
        FighterBuilder::shipped(defs, name)
            .with_moves(moves)
            .with_start(&self.start)
    }

    pub(super) fn entrant(&self, defs: &Definitions) -> Entrant {
        self.fighter(defs, self.named.name())
            .entrant(self.named.id(), self.hp)
    }
}

impl UnitMove {
    pub(super) fn link(raw: &RawUnitMove, linker: &mut Linker<'_>) -> Self {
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
