//! A pack's tests: small fights, each with what must come of it.

mod link;
mod raw;

pub(super) use raw::{RawFighterCheck, RawScenario};

use crate::combat::{FightResult, FighterId, StatusId};
use crate::data::{Collection, Named};
use crate::kits::Piece;
use crate::kits::cards::Zone;
use crate::rng::Seed;

pub(crate) const SCENARIOS: Collection = Collection::shipped("tests", "test");

#[derive(Clone, Debug)]
pub(crate) struct Scenario {
    pub named: Named,
    pub given: Given,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug)]
pub(crate) struct Given {
    pub enemies: Vec<String>,
    pub hero: usize,
    pub seed: Seed,
    pub hp: Option<u32>,
    pub energy: Option<u32>,
    pub statuses: Vec<(StatusId, i64)>,
    pub relics: Vec<usize>,
    pub items: Option<Vec<StatusId>>,
    pub gold: u32,
    pub layout: Layout,
}

/// What a kit begins a test's fight with, where that differs from the usual.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    /// The hand, the draw pile from its top, and the discard pile.
    pub piles: Option<[Vec<Piece>; 3]>,
    pub owned: Option<Vec<Piece>>,
    pub pips: Option<Vec<u8>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Step {
    Do(Move),
    Refused(Move),
    Expect(Vec<Check>),
}

/// What a test's player does.
#[derive(Clone, Debug)]
pub(crate) enum Move {
    Play {
        piece: Piece,
        pips: Option<Vec<u8>>,
        target: Option<FighterId>,
    },
    Use {
        item: StatusId,
        target: Option<FighterId>,
    },
    Choose(Piece),
    Done,
    EndTurn,
}

/// One thing that must be so.
#[derive(Clone, Debug)]
pub(crate) enum Check {
    Fighter(FighterId, FighterCheck),
    Pile(Zone, Vec<Piece>),
    Items(Vec<StatusId>),
    Pips(Vec<u8>),
    Energy(i64),
    Gold(i64),
    Turn(i64),
    Choosing(bool),
    Result(Option<FightResult>),
}

#[derive(Clone, Debug)]
pub(crate) enum FighterCheck {
    Hp(i64),
    MaxHp(i64),
    Block(i64),
    Stacks(StatusId, i64),
    Intent(String),
    Plan(Vec<String>),
}
