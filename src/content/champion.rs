//! Champions: the fighters that people play in versus.

use crate::combat::defs::{KnownNumbers, Linker, RawEffects, RawStart, StartStatuses, link_start};
use crate::combat::{Effects, Target, saturate};
use crate::data::{Collection, Faults, Id, Named, Slot, keywords, record};

pub(crate) const CHAMPIONS: Collection = Collection::shipped("champions", "champion");
/// As many as the screen lists, with a row left for waiting.
const MOST_MOVES: usize = 5;
const MOST_PERCENT: i64 = 1000;

keywords! {
    /// A move's place in the circle.
    #[non_exhaustive]
    pub enum Stance as "stance" {
        /// It beats a trick.
        Strike = "strike",
        /// It beats a strike.
        Guard = "guard",
        /// It beats a guard.
        Trick = "trick",
    }
}

impl Stance {
    /// The stance that this one beats.
    pub(crate) fn prey(self) -> Self {
        match self {
            Self::Strike => Self::Trick,
            Self::Trick => Self::Guard,
            Self::Guard => Self::Strike,
        }
    }
}

record! {
    /// A champion's move. It is always played against one foe, its `target`.
    pub(crate) struct RawChampionMove as "ChampionMove" {
        /// Unique among this champion's moves.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// A strike beats a trick, a trick beats a guard, and a guard beats a strike.
        required stance = "stance": Stance,
        /// Energy, from 0 to 6. Default: 1.
        optional cost = "cost": i64 where 0..=Champion::MOST_ENERGY.into(),
        /// How many turns it must then be left alone, up to 9. Default: 0.
        optional cooldown = "cooldown": i64 where 0..=9,
        /// From 0 to 9. In a simultaneous round guards go first, and then the faster move. Default:
        /// 3.
        optional speed = "speed": i64 where 0..=9,
        /// Replaces the text of `effects`. `{0}` is the live amount of effect 0; `{0.times}` and
        /// `{0.stacks}` likewise.
        optional text = "text": String,
        /// What it always does.
        required effects = "effects": RawEffects,
        /// What it does as well, when it beats its target's stance.
        optional edge = "edge": RawEffects,
    }
}

record! {
    /// A champion's health in one way of playing, in percent of its `hp`.
    pub(crate) struct RawHandicaps as "Handicaps" {
        /// In teams of one size. Default: 100.
        optional even = "even": i64 where 10..=MOST_PERCENT,
        /// With a partner, against one. Default: as `even`.
        optional paired = "paired": i64 where 10..=MOST_PERCENT,
        /// Alone against two. Default: 300 in turn, and 350 at once.
        optional alone = "alone": i64 where 10..=MOST_PERCENT,
    }
}

record! {
    /// A fighter for versus. It is drawn with the sprite of its id.
    pub(crate) struct RawChampion as "Champion" {
        /// How `--champions` names it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// A line about how it plays.
        optional text = "text": String,
        /// Its health.
        required hp = "hp": i64 where 1..,
        /// More or less health when seats take turns, to make each kind of match even.
        optional in_turn = "in_turn": Box<RawHandicaps>,
        /// The same when they plan at once.
        optional at_once = "at_once": Box<RawHandicaps>,
        /// The energy that it gains each turn, from 0 to 6. Default: 2.
        optional energy = "energy": i64 where 0..=Champion::MOST_ENERGY.into(),
        /// One to five.
        required moves = "moves": Vec<Slot<RawChampionMove>>,
        /// The statuses it appears with, written as for an enemy.
        optional start = "start": RawStart,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ChampionMove {
    pub named: Named,
    pub stance: Stance,
    pub cost: u32,
    pub cooldown: u32,
    pub speed: u32,
    pub effects: Effects,
    pub edge: Effects,
}

#[derive(Clone, Debug)]
pub(crate) struct Champion {
    pub named: Named,
    pub text: String,
    pub hp: u32,
    pub in_turn: Handicaps,
    pub at_once: Handicaps,
    pub energy: u32,
    pub moves: Vec<ChampionMove>,
    pub start: StartStatuses,
}

/// In percent of a champion's health.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handicaps {
    pub even: u32,
    pub paired: u32,
    pub alone: u32,
}

impl Handicaps {
    fn link(raw: &Slot<Box<RawHandicaps>>, usual_alone: u32, faults: &mut Faults) -> Self {
        let mut percent = |field: fn(&RawHandicaps) -> &Slot<i64>| {
            field(raw.get()?)
                .within(10, MOST_PERCENT, faults)
                .map(saturate)
        };
        let even = percent(|raw| &raw.even).unwrap_or(100);
        Self {
            even,
            paired: percent(|raw| &raw.paired).unwrap_or(even),
            alone: percent(|raw| &raw.alone).unwrap_or(usual_alone),
        }
    }
}

impl Champion {
    /// The most energy that one can save up.
    pub const MOST_ENERGY: u32 = 6;

    pub fn link(raw: &RawChampion, linker: &mut Linker<'_>) -> Self {
        let moves = linker.moves(
            &raw.moves,
            (CHAMPIONS, MOST_MOVES),
            |raw| &raw.id,
            ChampionMove::link,
        );
        Self {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            text: raw.text.text().unwrap_or_default().into(),
            hp: raw.hp.at_least(1, linker.faults).map_or(1, saturate),
            in_turn: Handicaps::link(&raw.in_turn, 300, linker.faults),
            at_once: Handicaps::link(&raw.at_once, 350, linker.faults),
            energy: raw
                .energy
                .within(0, Self::MOST_ENERGY.into(), linker.faults)
                .map_or(2, saturate),
            moves,
            start: link_start(&raw.start, linker),
        }
    }
}

impl ChampionMove {
    fn link(raw: &RawChampionMove, linker: &mut Linker<'_>) -> Self {
        let effects = link_effects(&raw.effects, linker);
        let effects = effects.with_text(&raw.text, KnownNumbers::default(), linker.faults);
        let edge = link_effects(&raw.edge, linker);
        Self {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            stance: raw.stance.or(Stance::Strike),
            cost: raw
                .cost
                .within(0, Champion::MOST_ENERGY.into(), linker.faults)
                .map_or(1, saturate),
            cooldown: raw.cooldown.within(0, 9, linker.faults).map_or(0, saturate),
            speed: raw.speed.within(0, 9, linker.faults).map_or(3, saturate),
            effects,
            edge,
        }
    }
}

fn link_effects(raw: &Slot<RawEffects>, linker: &mut Linker<'_>) -> Effects {
    let effects = Effects::link(raw, linker);
    effects.refuse_patterns(linker);
    effects.warn_of_x("a move", raw.at, linker);
    if effects.names(Target::Hero) {
        let message = "versus has no hero; use the target \"self\" or \"target\"";
        linker.faults.error(raw.at, message);
    }
    effects
}
