//! Rock, paper, scissors to two wins, on the match model alone: secret submissions, a view for each
//! seat, and no combat.
//!
//! `cargo run --example rock_paper_scissors`

use forewarned::bots::Bot;
use forewarned::rng::Seed;
use forewarned::turns::{
    Game, Match, MayActivate, Outcome, Phase, Seat, Seats, Transition, TurnContext,
};
use serde::{Deserialize, Serialize};

const THROW: Phase = Phase::new("throw", &["over"], MayActivate::Anyone);
const OVER: Phase = Phase::last("over");

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Hand {
    Rock,
    Paper,
    Scissors,
}

impl Hand {
    fn beats(self, other: Self) -> bool {
        matches!(
            (self, other),
            (Self::Rock, Self::Scissors)
                | (Self::Paper, Self::Rock)
                | (Self::Scissors, Self::Paper)
        )
    }
}

#[derive(Clone, Default)]
struct RockPaperScissors {
    hands: [Option<Hand>; 2],
    wins: [u8; 2],
}

#[derive(Debug, PartialEq, Serialize)]
struct View {
    own_hand: Option<Hand>,
    wins: [u8; 2],
}

impl Game for RockPaperScissors {
    type Command = Hand;
    /// Both hands, once both are in.
    type Event = [Hand; 2];
    type View = View;
    type Reason = &'static str;

    const PHASES: &'static [Phase] = &[THROW, OVER];

    fn seats(&self) -> usize {
        2
    }

    fn phase(&self) -> Phase {
        if self.result().is_some() { OVER } else { THROW }
    }

    fn active_players(&self, context: &TurnContext) -> Seats {
        context
            .players
            .iter()
            .filter(|seat| self.hands[seat.index()].is_none())
            .collect()
    }

    fn candidates(&self, _: &TurnContext, _: Seat, commands: &mut Vec<Hand>) {
        commands.extend([Hand::Rock, Hand::Paper, Hand::Scissors]);
    }

    fn check(&self, _: &TurnContext, _: Seat, _: &Hand) -> Result<(), Self::Reason> {
        Ok(())
    }

    fn apply(
        &mut self,
        _: &TurnContext,
        seat: Seat,
        hand: &Hand,
        events: &mut Vec<[Hand; 2]>,
    ) -> Transition {
        self.hands[seat.index()] = Some(*hand);
        let [Some(first), Some(second)] = self.hands else {
            return Transition::PRESERVE.revealing(true);
        };
        if first.beats(second) {
            self.wins[0] += 1;
        } else if second.beats(first) {
            self.wins[1] += 1;
        }
        self.hands = [None; 2];
        events.push([first, second]);
        Transition::INCREMENT
    }

    fn view(&self, _: &TurnContext, seat: Option<Seat>) -> View {
        View {
            own_hand: seat.and_then(|seat| self.hands[seat.index()]),
            wins: self.wins,
        }
    }

    fn result(&self) -> Option<Outcome> {
        let index = self.wins.iter().position(|wins| *wins == 2)?;
        let winner = Seat::at(index)?;
        Some(Outcome::Won {
            winners: Seats::only(winner),
        })
    }
}

fn main() {
    let mut play = Match::new(RockPaperScissors::default());
    let mut bot = Bot::new(Seed(7));
    while let Some(seat) = play.active_players().iter().next() {
        let round = play.turn();
        let hand = bot
            .choose_at_random(play.game(), &play.context(), seat)
            .expect("an active seat has a choice");
        for [first, second] in play.dispatch(seat, hand).expect("a choice is accepted") {
            println!("Round {round}: {first:?} against {second:?}");
        }
    }
    println!("{}", serde_json::json!(play.snapshot(None)));
}

#[test]
fn a_hand_is_secret_and_final_and_two_wins_end_it() {
    let mut play = Match::new(RockPaperScissors::default());
    let p1 = Seat::FIRST;
    let p2 = Seat::at(1).unwrap();
    play.dispatch(p2, Hand::Paper).unwrap();
    assert_eq!(play.view(Some(p1)).own_hand, None);
    assert_eq!(play.view(Some(p2)).own_hand, Some(Hand::Paper));
    assert_eq!(
        play.dispatch(p2, Hand::Rock).unwrap_err().code(),
        "inactive_player"
    );
    for (seat, hand) in [(p1, Hand::Rock), (p1, Hand::Scissors), (p2, Hand::Rock)] {
        play.dispatch(seat, hand).unwrap();
    }
    let winners = Seats::only(p2);
    assert_eq!(play.turn(), 3);
    assert_eq!(play.game().result(), Some(Outcome::Won { winners }));
    main();
}
