//! A game with no combat. Three seats bid in secret and in any order, then take turns to count up
//! to ten, and `p1` alone signs the result.

use forewarned::rng::Seed;
use forewarned::turns::{
    Game, LoadError, MayActivate, Outcome, Persist, Phase, Seat, Seats, Transition, TurnContext,
};
use serde::{Deserialize, Serialize};

const BID: Phase = Phase::new("bid", &["count"], MayActivate::Anyone);
const COUNT: Phase = Phase::new("count", &["sign"], MayActivate::Anyone);
const SIGN: Phase = Phase::new(
    "sign",
    &["over"],
    MayActivate::Only(Seats::only(Seat::FIRST)),
);
const OVER: Phase = Phase::last("over");

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Relay {
    bids: [Option<u8>; 3],
    count: u8,
    signed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Bid(u8),
    Add,
    Pass,
    Sign,
}

impl Game for Relay {
    type Command = Step;
    type Event = u8;
    /// The looker's own bid, and the count.
    type View = (Option<u8>, u8);
    type Reason = &'static str;

    const PHASES: &'static [Phase] = &[BID, COUNT, SIGN, OVER];

    fn seats(&self) -> usize {
        3
    }

    fn phase(&self) -> Phase {
        if self.bids.contains(&None) {
            BID
        } else if self.count < 10 {
            COUNT
        } else if !self.signed {
            SIGN
        } else {
            OVER
        }
    }

    fn active_players(&self, context: &TurnContext) -> Seats {
        match self.phase().name() {
            "bid" => context
                .players
                .iter()
                .filter(|seat| self.bids[seat.index()].is_none())
                .collect(),
            "count" => Seats::only(context.current_player),
            _ => Seats::only(Seat::FIRST),
        }
    }

    fn candidates(&self, _: &TurnContext, _: Seat, commands: &mut Vec<Step>) {
        commands.extend([
            Step::Bid(1),
            Step::Bid(2),
            Step::Add,
            Step::Pass,
            Step::Sign,
        ]);
    }

    fn check(&self, _: &TurnContext, _: Seat, command: &Step) -> Result<(), &'static str> {
        match (self.phase().name(), command) {
            ("bid", Step::Bid(1 | 2))
            | ("count", Step::Add | Step::Pass)
            | ("sign", Step::Sign) => Ok(()),
            _ => Err("not now"),
        }
    }

    fn apply(
        &mut self,
        _: &TurnContext,
        seat: Seat,
        command: &Step,
        events: &mut Vec<u8>,
    ) -> Transition {
        match *command {
            Step::Bid(bid) => self.bids[seat.index()] = Some(bid),
            Step::Add => self.count += 1,
            Step::Pass => return Transition::INCREMENT,
            Step::Sign => self.signed = true,
        }
        events.push(self.count);
        Transition::PRESERVE.revealing(matches!(command, Step::Bid(_)))
    }

    fn view(&self, _: &TurnContext, seat: Option<Seat>) -> Self::View {
        (seat.and_then(|seat| self.bids[seat.index()]), self.count)
    }

    fn result(&self) -> Option<Outcome> {
        self.signed.then_some(Outcome::Drawn)
    }
}

impl Persist for Relay {
    type Rules = ();
    type Setup = ();
    type Saved = Self;

    fn begin((): &(), (): &(), _: Seed) -> Result<Self, LoadError> {
        Ok(Self::default())
    }

    fn save(&self) -> Self {
        self.clone()
    }

    fn load((): &(), (): &(), saved: Self) -> Result<Self, LoadError> {
        Ok(saved)
    }
}
