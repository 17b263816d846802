//! The rules of a match, whatever its game.

use std::sync::Arc;

use forewarned::content::Content;
use forewarned::kits::SavedPiece;
use forewarned::modes::{Encounter, EncounterSetup, HeroCommand, Opponents};
use forewarned::rng::Seed;
use forewarned::turns::{Divergence, Match, Seat, Seats, round_robin};
use serde_json::{Value, json};

use crate::relay::{Relay, Step};
use crate::support::{start, tangle};

fn seat(name: &str) -> Seat {
    name.parse().unwrap()
}

fn after_the_bids() -> Match<Relay> {
    let mut play = Match::new(Relay::default());
    for name in ["p3", "p1", "p2"] {
        play.dispatch(seat(name), Step::Bid(2)).unwrap();
    }
    play
}

/// The counter, the phase, the active players, the pending targets and the next phases.
fn roster(play: &Match<Relay>) -> Value {
    let snapshot = play.snapshot(None);
    json!([
        snapshot.turn,
        snapshot.phase,
        snapshot.active_players,
        snapshot.pending_targets,
        snapshot.next_phases
    ])
}

#[test]
fn the_first_refusal_that_applies_is_given() {
    let mut play = after_the_bids();
    let mut code = |seat, command: &str| {
        play.dispatch_json(seat, &json!(command))
            .err()
            .map(|refusal| refusal.code())
    };
    for stranger in ["p4", "p0", "p01", "p+1", "P1", "p99", ""] {
        assert_eq!(
            code(stranger, "dance"),
            Some("unknown_player"),
            "{stranger}"
        );
    }
    assert_eq!(code("p2", "dance"), Some("inactive_player"));
    assert_eq!(code("p1", "dance"), Some("unknown_event"));
    assert_eq!(code("p1", "sign"), Some("invalid_event"));
    for command in ["add"; 10].into_iter().chain(["sign"]) {
        assert_eq!(code("p1", command), None);
    }
    assert_eq!(code("nobody", "dance"), Some("game_over"));
}

#[test]
fn round_robin_follows_the_counter() {
    let seats: Seats = [seat("p2"), seat("p5")].into_iter().collect();
    assert_eq!(
        [1, 2, 3].map(|turn| round_robin(seats, turn).unwrap().to_string()),
        ["p2", "p5", "p2"]
    );
    assert_eq!(round_robin(Seats::NONE, 1), None);

    let mut play = after_the_bids();
    for (turn, name, index) in [(1, "p1", 0), (2, "p2", 1), (3, "p3", 2), (4, "p1", 0)] {
        let context = play.context();
        assert_eq!(context.turn, turn);
        assert_eq!(context.current_player, seat(name));
        assert_eq!(context.index, index);
        play.dispatch(seat(name), Step::Add).unwrap();
        play.dispatch(seat(name), Step::Pass).unwrap();
    }
}

#[test]
fn active_players_come_from_the_state_and_pending_targets_from_the_declarations() {
    let mut play = Match::new(Relay::default());
    let all = ["p1", "p2", "p3"];
    play.dispatch(seat("p2"), Step::Bid(1)).unwrap();
    assert_eq!(
        roster(&play),
        json!([1, "bid", ["p1", "p3"], all, ["count"]])
    );
    assert_eq!(
        [None, Some("p1"), Some("p2")].map(|name| play.view(name.map(seat)).0),
        [None, None, Some(1)]
    );

    let mut play = after_the_bids();
    assert_eq!(roster(&play), json!([1, "count", ["p1"], all, ["sign"]]));
    for _ in 0..10 {
        play.dispatch(Seat::FIRST, Step::Add).unwrap();
    }
    assert_eq!(roster(&play), json!([1, "sign", ["p1"], ["p1"], ["over"]]));
    play.dispatch(Seat::FIRST, Step::Sign).unwrap();
    assert_eq!(roster(&play), json!([1, "over", [], [], []]));
    assert!(!play.undo(), "nor is the end taken back");
}

#[test]
fn undo_stops_at_a_submission_a_rise_of_the_counter_and_a_load() {
    let mut play = after_the_bids();
    for _ in 0..2 {
        play.dispatch(Seat::FIRST, Step::Add).unwrap();
    }
    assert!(!Match::load(&(), play.save(&(), Seed(0))).unwrap().undo());
    assert!(play.undo());
    assert!(play.undo());
    assert!(!play.undo());
    assert_eq!(play.view(None).1, 0);
    assert_eq!(play.journal_len(), 3);
    play.dispatch(Seat::FIRST, Step::Add).unwrap();
    play.dispatch(Seat::FIRST, Step::Pass).unwrap();
    assert!(!play.undo());
}

#[test]
fn undo_stops_at_a_drawn_card_and_at_a_roll() {
    let undoes = |content: &Arc<Content>, card: &str| {
        let mut setup = EncounterSetup::against(Opponents::Enemies(vec!["t_crab".into(); 2]));
        setup.deck = Some(vec![SavedPiece::Plain(card.into()); 9]);
        let mut play = start::<Encounter>(content, &setup, Seed(1));
        let command = HeroCommand::Play {
            card: 0,
            target: None,
        };
        play.dispatch(Seat::FIRST, command).unwrap();
        play.undo()
    };
    let content = tangle();
    assert_eq!(
        ["t_brace", "t_sift", "t_spray"].map(|card| undoes(&content, card)),
        [true, false, false]
    );
}

#[test]
fn verifying_says_where_a_journal_goes_astray() {
    let mut saved = after_the_bids().save(&(), Seed(0));
    saved.journal[0].command = Step::Bid(1);
    let Err(Divergence::Differs { path, .. }) = saved.verify(&()) else {
        panic!("the changed bid went unnoticed");
    };
    assert_eq!(path, "snapshot.bids[2]");
    saved.journal[1].command = Step::Sign;
    assert!(matches!(
        saved.verify(&()),
        Err(Divergence::Refused { number: 2, .. })
    ));
}
