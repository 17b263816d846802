//! A pack's test as content writes it.

use crate::combat::FightResult;
use crate::combat::MAX_AMOUNT;
use crate::data::{Either, Id, Map, Slot, Written, keywords, record};

type Ids = Vec<Slot<Id>>;

record! {
    /// How a test's fight begins. Once one pile is given, the others default to empty.
    pub(crate) struct RawGiven as "Given" {
        /// Their ids. They become `e1`, `e2` and so on.
        required enemies = "enemies": Ids,
        /// Default: the first hero.
        optional hero = "hero": Id,
        /// Default: 0.
        optional seed = "seed": i64 where 0..,
        /// The hero's health. Default: full.
        optional hp = "hp": i64 where 1..=MAX_AMOUNT.into(),
        /// The energy of turn 1.
        optional energy = "energy": i64 where 0..=MAX_AMOUNT.into(),
        /// The hero's statuses, with their stacks.
        optional statuses = "statuses": Map<i64>,
        /// Relics beside the hero's own.
        optional relics = "relics": Ids,
        /// In place of the hero's own.
        optional items = "items": Ids,
        /// Default: 0.
        optional gold = "gold": i64 where 0..=MAX_AMOUNT.into(),
        /// In place of the first deal.
        optional hand = "hand": Ids,
        /// Top first.
        optional draw = "draw": Ids,
        /// Oldest first.
        optional discard = "discard": Ids,
        /// For a hero with dice: in place of its own gear.
        optional owned = "gear": Ids,
        /// For a hero with dice: the pips of turn 1.
        optional pips = "dice": Vec<Slot<i64>> where 1..=6,
    }
}

record! {
    /// What a fighter must be like.
    pub(crate) struct RawFighterCheck as "FighterExpectation" {
        /// Its health.
        optional hp = "hp": i64,
        /// Its maximum health.
        optional max_hp = "max_hp": i64,
        /// Its block.
        optional block = "block": i64,
        /// Only those named are looked at; 0 is absent.
        optional statuses = "statuses": Map<i64>,
        /// A move's id.
        optional intent = "intent": Id,
        /// The moves that are seen after it.
        optional plan = "plan": Ids,
    }
}

record! {
    /// What must be so. Any other key is a fighter's id, such as `hero` or `e1`.
    pub(crate) struct RawExpectation as "Expectation" {
        /// In any order.
        optional hand = "hand": Ids,
        /// Top first.
        optional draw = "draw": Ids,
        /// In any order.
        optional discard = "discard": Ids,
        /// In any order.
        optional exhausted = "exhausted": Ids,
        /// The lasting deck, in any order.
        optional deck = "deck": Ids,
        /// In any order.
        optional items = "items": Ids,
        /// The pips, in any order.
        optional pips = "dice": Vec<Slot<i64>> where 1..=6,
        /// The energy that is left.
        optional energy = "energy": i64,
        /// The hero's gold.
        optional gold = "gold": i64,
        /// The fight's turn.
        optional turn = "turn": i64,
        /// Whether a choice is open.
        optional choosing = "choosing": bool,
        /// Null while the fight runs.
        optional result = "result": FightResult,
        ..rest
    }
}

keywords! {
    pub(crate) enum StepWord as "step" {
        Done = "done",
        EndTurn = "end_turn",
    }
}

record! {
    /// One step of a test. It has exactly one of the first five keys.
    pub(crate) struct RawStepObject as "Step" {
        /// Plays the first such card in the hand, or uses the first such gear.
        optional play = "play": Id,
        /// Uses the first such item.
        optional item = "use": Id,
        /// Answers the open choice with the first such card.
        optional choose = "choose": Id,
        /// A step that the game must refuse.
        optional refused = "refused": Box<RawStep>,
        /// What must be so now.
        optional expect = "expect": Box<Written<RawExpectation>>,
        /// For `play` and `use`. Default: the first enemy who stands, if it needs one.
        optional target = "target": Id,
        /// For gear: the pips of the dice to put in. Default: the first that fit.
        optional pips = "dice": Vec<Slot<i64>> where 1..=6,
    }
}

pub(crate) type RawStep = Either<StepWord, RawStepObject>;

record! {
    /// A small fight with what must come of it, which `forewarned test` plays.
    pub(crate) struct RawScenario as "Test" {
        /// What the report calls it.
        required id = "id": Id,
        /// How the fight begins.
        required given = "given": Box<RawGiven>,
        /// What is played and expected, in order.
        required steps = "steps": Vec<Slot<RawStep>>,
    }
}
