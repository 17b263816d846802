//! Keys that were held, or meant for the screen before, do nothing. Deliberate ones all count.

use crossterm::event::{MouseButton, MouseEventKind};
use serde_json::json;

use super::duel;
use super::rig::{POKES, Rig};

/// The wait before the first repeat and between later ones, on quick and slow systems.
const KEYBOARDS: [(u64, u64); 6] = [
    (300, 8),
    (250, 15),
    (250, 33),
    (500, 33),
    (500, 90),
    (660, 40),
];
const SPEEDS: [&str; 3] = ["slow", "normal", "instant"];

/// Pairs every speed with every case.
fn at_each_speed<T: Copy>(cases: &[T]) -> Vec<(&'static str, T)> {
    let mut pairs = Vec::new();
    for speed in SPEEDS {
        pairs.extend(cases.iter().map(|case| (speed, *case)));
    }
    pairs
}

fn at_speed(speed: &str) -> Rig {
    Rig::configured(&json!({"speed": speed}).to_string())
}

#[test]
fn a_held_key_ends_one_turn_in_every_mode() {
    for (speed, keyboard) in at_each_speed(&KEYBOARDS) {
        at_speed(speed)
            .fight("oni", POKES)
            .hold("t", keyboard)
            .shows("Turn 2");
        at_speed(speed)
            .dice("oni")
            .hold("t", keyboard)
            .shows("Turn 2");
        at_speed(speed)
            .skirmish()
            .hold("t", keyboard)
            .shows("Turn 2")
            .lacks("End the turn?");
        let versus = json!({"champions": ["ox", "fox"]});
        at_speed(speed)
            .versus(versus)
            .hold("t", keyboard)
            .shows("Round 1 · P2 to play");
    }
    at_speed("instant")
        .fight("oni", POKES)
        .hold("t", (33, 33))
        .shows("Turn 2");
    at_speed("instant")
        .fight("oni", POKES)
        .type_at(500, "t")
        .tap("t t")
        .look()
        .shows("Turn 2");
}

#[test]
fn a_held_key_plays_one_card_and_rerolls_once() {
    for keyboard in KEYBOARDS {
        Rig::new()
            .fight("giant", POKES)
            .hold("1", keyboard)
            .shows("2/3");
        Rig::new()
            .fight("giant", POKES)
            .hold("Enter", keyboard)
            .shows("2/3");
        Rig::new().dice("giant").hold("r", keyboard).shows("1/2");
    }
}

#[test]
fn deliberate_presses_all_count() {
    for gap in [260, 300, 400, 500, 660, 900] {
        at_speed("instant")
            .fight("oni", POKES)
            .type_at(gap, "t t t t t")
            .look()
            .shows("Turn 6");
    }
    for gap in [0, 50, 120, 200, 400] {
        Rig::new()
            .fight("giant", POKES)
            .type_at(gap, "1 2 3")
            .look()
            .shows("0/3");
        let mut pair = Rig::new().fight("giant oni", POKES);
        pair.type_at(gap, "1 1").wait(300);
        pair.type_at(gap, "2 1").look().shows("188/200");
    }
}

#[test]
fn a_key_that_was_kept_back_acts_before_the_next() {
    let mut rig = Rig::new().fight("giant oni", POKES);
    rig.type_at(300, "1")
        .tap("1 2 2")
        .look()
        .shows("194/200")
        .shows("24/30");
}

#[test]
fn taps_that_follow_a_killing_blow_take_no_reward() {
    for (speed, gap) in at_each_speed(&[0, 60, 120, 200, 300]) {
        for key in ["1", "Enter"] {
            let mut rig = at_speed(speed).series().after("2");
            rig.type_at(gap, &format!("{key} ").repeat(8))
                .look()
                .shows("Lunge")
                .shows("Hunker");
            rig.press(key).shows("Fight 2 of 2").shows("3/3");
        }
    }
}

#[test]
fn looking_about_does_not_keep_a_new_screen_deaf_and_tapping_on_is_explained() {
    let reward = || at_speed("instant").series().after("2");
    reward()
        .type_at(250, "1 Right Right Enter")
        .look()
        .shows("Fight 2 of 2");
    reward()
        .type_at(250, &"1 ".repeat(9))
        .look()
        .shows("Let the keys rest")
        .shows("Lunge");
}

#[test]
fn a_double_tap_or_a_double_click_makes_one_choice() {
    Rig::new()
        .series()
        .press("2 1")
        .type_at(120, "1 1")
        .look()
        .shows("Fight 2 of 2")
        .shows("3/3");
    Rig::new()
        .campaign_at("Reward")
        .type_at(120, "Enter Enter")
        .look()
        .shows("Map");
    Rig::new()
        .fight("giant", POKES)
        .press("Esc")
        .type_at(120, "Enter Enter")
        .look()
        .shows("3/3");
    Rig::new()
        .press("1")
        .type_at(120, "Enter Enter")
        .look()
        .shows("3/3");
    let mut versus = Rig::new().versus(json!({}));
    versus.type_at(120, "1 1").look().shows("P2, choose");

    let mut rig = at_speed("instant").fight("oni", POKES);
    let click = MouseEventKind::Down(MouseButton::Left);
    rig.point(click, "T End turn").wait(120);
    rig.point(click, "T End turn").look().shows("Turn 2");
}

#[test]
fn just_after_a_turn_only_what_can_be_undone_is_played() {
    let finishing = || at_speed("instant").fight("blob", POKES).after("1");
    finishing().tap("t 1").look().shows("Turn 2").shows("3/3");
    finishing().type_at(300, "t 1").look().shows("Victory");
}

#[test]
fn a_held_key_does_not_skip_the_end() {
    for (speed, keyboard) in at_each_speed(&KEYBOARDS) {
        at_speed(speed)
            .fight("blob", POKES)
            .press("1")
            .hold("Enter", keyboard)
            .shows("Victory");
    }
}

#[test]
fn where_nothing_is_at_stake_keys_hurry_things_on() {
    let mut bots = Rig::new().versus(json!({"bots": 2, "champions": ["ox", "fox"]}));
    bots.type_at(500, "Space")
        .type_at(33, &"Space ".repeat(200))
        .shows("retry");
    let mut rig =
        Rig::new().versus(json!({"simultaneous": true, "bots": 1, "champions": ["ox", "fox"]}));
    rig.look()
        .type_at(800, "1")
        .type_at(150, "Enter Enter")
        .shows("Round 2");
}

#[test]
fn blocking_as_a_duel_ends_starts_no_other() {
    let mut rig = duel::begun(Rig::new());
    assert!((0..20_000).any(|_| rig.type_at(450, "Space").has("retry")));
    rig.type_at(450, "Space Space Space Space")
        .shows("Defeat.")
        .shows("Let the keys rest");
    rig.look().press("Space").shows("Ready");
}
