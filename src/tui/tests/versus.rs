//! Versus at one keyboard.

use serde_json::{Value, json};

use super::rig::{Rig, own_content};
use super::showcase::{SHIPPED, shipped};
use crate::bots::Bot;
use crate::modes::{Versus, VersusSetup};
use crate::rng::Seed;
use crate::save::{AnySession, Session, Store};
use crate::turns::{Game, Match, Persist};

pub fn four_at_once() -> Value {
    json!({"players": 4, "simultaneous": true, "champions": ["ox", "fox", "fox", "ox"]})
}

pub fn past_the_cover(mut rig: Rig) -> Rig {
    rig.wait(900);
    rig.after("Enter")
}

fn two_at_once() -> Rig {
    past_the_cover(Rig::new().versus(json!({"simultaneous": true, "champions": ["ox", "fox"]})))
}

#[test]
fn the_title_leads_through_the_set_up_to_a_match_against_a_bot() {
    let mut rig = Rig::new();
    rig.click("Versus")
        .press("Right Down Right Enter")
        .shows("Choose your champions")
        .shows("P1, choose");
    rig.press("1")
        .shows("Plan in secret")
        .shows("bot, ready")
        .lacks("Pass the keyboard");
    rig.press("1")
        .shows("Reveal")
        .shows("P1 Warden uses Clapper")
        .press("Enter")
        .shows("Round 2");
}

#[test]
fn a_turn_is_played_undone_and_passed_on_with_a_recap() {
    let mut rig = Rig::new().versus(json!({"champions": ["ox", "fox"]}));
    rig.shows("P1 to play")
        .press("1")
        .shows("14/20")
        .press("1")
        .shows("Gore is ready again next turn");
    rig.press("u")
        .shows("20/20")
        .press("1 t")
        .shows("P2 to play")
        .shows("P1 Ox uses Gore");
    rig.press("4")
        .shows("Pounce needs 5 energy, and you have 2")
        .press("Up Up")
        .shows("P1:30→28");
    rig.press("Enter")
        .shows("28/30")
        .press("t u")
        .shows("Nothing to undo");
}

#[test]
fn the_hand_over_drops_keys_typed_ahead_and_keys_held_down() {
    let mut rig = two_at_once();
    rig.tap("1 Enter 2 Enter")
        .shows("Pass the keyboard to P2")
        .wait(660);
    for _ in 0..30 {
        rig.tap("Enter").wait(30);
    }
    rig.shows("Pass the keyboard to P2").wait(200);
    rig.type_at(100, "Enter")
        .shows("P2 火の狐: your moves")
        .shows("Plan in secret");
}

#[test]
fn the_reveal_waits_for_everyone_and_then_plays_out_guards_first() {
    let mut rig = two_at_once().after("1 Enter 2");
    rig.shows("All plans are in").lacks("Gore").lacks("Reveal");
    rig.tap("Enter").shows("? ? ?").lacks("Gore").wait(600);
    rig.shows("? ? ?").lacks("Gore").lacks("Hide").wait(400);
    rig.shows("Gore  strike")
        .shows("─●─")
        .shows("Hide  guard")
        .lacks("? ? ?")
        .wait(800);
    rig.shows("uses Hide")
        .lacks("uses Gore")
        .shows("20/20")
        .wait(5000);
    rig.shows("Edge: guard beats strike")
        .shows("28/30")
        .shows("17/20")
        .shows("next round");
}

#[test]
fn ones_own_move_is_seen_to_land_but_holds_no_key_up() {
    let mut rig = Rig::new().versus(json!({"champions": ["ox", "fox"]}));
    rig.tap("1")
        .shows(" -6 ")
        .shows("14/20")
        .shows("your moves");
    rig.tap("u").shows("20/20").lacks(" -6 ");
}

#[test]
fn seats_plan_in_any_order() {
    let mut rig = Rig::new().versus(four_at_once());
    rig.wait(900);
    rig.press("3")
        .shows("P3 火の狐: your moves")
        .press("1")
        .shows("Pass the keyboard to P1")
        .shows("P3 (ready)");
}

/// Plays at random for a while, and stops where at least two seats have yet to plan.
fn play_to_a_planning_phase(setup: &VersusSetup, seed: Seed) -> Match<Versus> {
    let mut play = Match::new(Versus::begin(&own_content(), setup, seed).unwrap());
    let mut bot = Bot::new(seed);
    while let Some(seat) = play.active_players().iter().next() {
        let has_played_enough = play.journal_len() >= seed.0 as usize * 2;
        let is_planning = play.game().phase().name() == "plan";
        if has_played_enough && is_planning && play.active_players().len() >= 2 {
            break;
        }
        let command = bot.choose_at_random(play.game(), &play.context(), seat);
        play.dispatch(seat, command.unwrap()).unwrap();
    }
    play
}

#[test]
fn no_frame_that_another_seat_sees_differs_with_a_secret() {
    let setup: VersusSetup = serde_json::from_value(four_at_once()).unwrap();
    for seed in (0..12).map(Seed) {
        let play = play_to_a_planning_phase(&setup, seed);
        let frames_after = |plan: &str| {
            let mut rig = Rig::new();
            let nowhere = Store::new(None, false);
            let mut session = Session::begin(&nowhere, own_content(), setup.clone(), seed).unwrap();
            for entry in play.journal() {
                session.dispatch(entry.seat, entry.command.clone()).unwrap();
            }
            rig.app.open(Ok(AnySession::Versus(session)));
            let mut rig = past_the_cover(rig).after(plan);
            let keys = ["Down", "Enter", "Down", "a", "i", "Esc", "o"];
            let seen = keys.map(|key| rig.press(key).buffer.clone());
            let is_over = play.game().result().is_some();
            assert!(
                is_over || seen[0] != seen[1],
                "the next seat gets the keyboard"
            );
            seen
        };
        // The first move and the last row are always open: one costs 1 and never rests, and the
        // other is waiting. An ox has three moves, and a fox four.
        let planner = play.active_players().iter().next();
        let is_an_ox = matches!(planner.map_or(0, |seat| seat.index()), 0 | 3);
        let wait = if is_an_ox { "4" } else { "5" };
        for other_plan in ["Right 1", wait] {
            assert!(frames_after("1") == frames_after(other_plan), "seed {seed}");
        }
    }
}

#[test]
fn a_replay_steps_through_a_match_on_its_own_screen() {
    let setup = serde_json::from_value(json!({"champions": ["ox", "fox"]})).unwrap();
    let mut session =
        Session::<Versus>::begin(&Store::new(None, false), own_content(), setup, Seed(1)).unwrap();
    session
        .dispatch_json("p1", &json!({"type": "play", "move": 0, "target": "p2"}))
        .unwrap();
    let mut rig = Rig::new();
    rig.app.replay(&AnySession::Versus(session));
    rig.wait(0);
    rig.shows("replay 0/1")
        .shows("Next: P1 plays Gore at P2.")
        .press("Right")
        .shows("14/20")
        .press("Left")
        .shows("20/20");
}

#[test]
fn nothing_is_cut_for_any_shipped_champion() {
    for champion in SHIPPED.champions() {
        let id = champion.named.id();
        let setup = json!({"champions": [id, id], "simultaneous": true, "bots": 1});
        let mut rig = shipped(Rig::new(), setup, AnySession::Versus);
        for key in ["Down", "Down", "Down", "Down", "Down", "1"] {
            rig.press(key);
            for (columns, rows) in [(120, 36), (200, 60), (80, 24)] {
                rig.resize(columns, rows).lacks("…");
            }
        }
    }
}
