//! The duel, played through the same keys and clock as at a terminal.

use std::sync::Arc;

use crossterm::event::Event;
use serde_json::{Value, json};

use super::rig::Rig;
use crate::content::Content;
use crate::rng::{Seed, Stream, Streams};
use crate::save::AnySession;

pub fn against(rig: Rig, level: &str, weapon: &str) -> Rig {
    let setup = serde_json::from_value(json!({"level": level, "foe_weapon": weapon})).unwrap();
    rig.begin(Arc::new(Content::shipped()), setup, AnySession::Duel)
}

/// The screen below the gauges, with the wind-up's bar spelt one way in any look.
fn in_arena(rig: &Rig) -> String {
    rig.text()
        .lines()
        .skip(3)
        .collect::<String>()
        .replace('=', "▬")
}

/// Lets time run until the screen has this text.
pub fn until(mut rig: Rig, text: &str) -> Rig {
    assert!(
        (0..20_000).any(|_| (rig.wait(17), in_arena(&rig).contains(text)).1),
        "no {text:?} in\n{}",
        rig.text()
    );
    rig
}

pub fn begun(rig: Rig) -> Rig {
    let mut rig = against(rig, "easy", "axe");
    rig.tap("Enter");
    rig
}

pub fn parried(rig: Rig) -> Rig {
    let mut rig = until(begun(rig), "▬▬▬▬▬▬▬▬▬▬");
    rig.tap("c");
    until(rig, "PARRY!")
}

fn saved(rig: &Rig) -> Value {
    rig.app.flush().unwrap();
    serde_json::from_slice(&std::fs::read(rig.path("saves/auto-duel-1.json")).unwrap()).unwrap()
}

fn steps_played(rig: &Rig) -> u64 {
    saved(rig)["journal"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["command"]["steps"].as_u64().unwrap())
        .sum()
}

#[test]
fn the_number_of_steps_is_the_same_at_0_and_at_1000_keys_a_second() {
    let steps = |keys: &[&str]| {
        let mut rig = begun(Rig::new());
        for millisecond in 0..2000 {
            rig.tap(keys.get(millisecond % keys.len().max(1)).unwrap_or(&""))
                .wait(1);
        }
        steps_played(&rig)
    };
    assert_eq!(
        [steps(&[]), steps(&["z", "Right", "c", "Left", "b"])],
        [120, 120]
    );
}

/// Looks at the screen twenty times a second, and acts 250 to 300 ms after what it saw: it waits
/// out a wind-up that it has learnt, blocks, and thrusts at an open foe. It never holds a key.
fn a_person_wins(weapon: &str, seed: u64) -> bool {
    let mut rig = against(Rig::new(), "easy", weapon);
    let mut nerves = Streams::new(Seed(seed));
    let (mut taps, mut was_winding): (Vec<(u32, &str)>, _) = (vec![(0, "Enter")], false);
    let wind_ups = if weapon == "sword" {
        [("Attack ", 450), ("HEAVY ", 760)]
    } else {
        [("Attack ", 620), ("HEAVY ", 970)]
    };
    for now in (0..400_000).step_by(50) {
        let screen = rig.text();
        let reaction = 250 + nerves.below(Stream::new("test"), 51);
        if screen.contains("retry") {
            return screen.contains("Victory");
        }
        let winding = wind_ups.iter().find(|(word, _)| screen.contains(word));
        match winding {
            Some((_, wind_up)) if !was_winding => {
                taps = vec![(now + reaction.max(wind_up + reaction - 350), "c")]
            }
            None if taps.is_empty() && screen.contains("OPEN") => taps.push((now + reaction, "z")),
            None if taps.is_empty() && screen.contains("Out of reach") => {
                taps.push((now + reaction, "Right"))
            }
            _ => {}
        }
        was_winding = winding.is_some();
        taps.extract_if(.., |(due, _)| *due <= now)
            .for_each(|(_, key)| _ = rig.tap(key));
        rig.wait(50);
    }
    false
}

#[test]
fn taps_alone_at_a_persons_reaction_time_beat_easy() {
    assert!(a_person_wins("sword", 1) && a_person_wins("axe", 2));
}

#[test]
fn it_pauses_and_saves_on_escape_on_a_small_screen_and_on_lost_focus() {
    let ways: [fn(&mut Rig); 4] = [
        |rig| _ = rig.tap("Esc Esc"),
        |rig| _ = rig.tap("p"),
        |rig| _ = rig.resize(70, 20).resize(80, 24),
        |rig| _ = rig.send(Event::FocusLost),
    ];
    for interrupt in ways {
        let mut rig = begun(Rig::new());
        rig.wait(200);
        interrupt(&mut rig);
        assert!(!rig.wait(5000), "a paused duel draws nothing");
        assert_eq!(steps_played(rig.shows("Paused")), 12);
        rig.tap("z").wait(100);
        assert_eq!(
            (
                steps_played(rig.lacks("Paused")),
                &saved(&rig)["journal"][0]["command"]["input"]
            ),
            (18, &json!("wait"))
        );
    }
}

#[test]
fn a_duel_loads_paused_in_mid_swing() {
    let mut rig = until(begun(Rig::new()), "Attack 17 ▬▬▬");
    let arena = |rig: &Rig| {
        rig.text()
            .lines()
            .skip(5)
            .take(17)
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let before = arena(&rig);
    rig.press("Esc 6 1")
        .shows("Loaded: Duel")
        .shows("Paused")
        .shows("Attack 17");
    assert_eq!(arena(&rig), before);
}

#[test]
fn the_speed_is_a_setting_and_in_step_mode_time_moves_only_on_a_key() {
    let steps = |speed: &str| {
        let mut rig = against(
            Rig::configured(&json!({"duel_speed": speed}).to_string()),
            "easy",
            "sword",
        );
        rig.tap("Enter");
        (0..10).for_each(|_| _ = rig.wait(100));
        steps_played(rig.tap("z t"))
    };
    assert_eq!(
        ["slow", "normal", "fast", "step"].map(steps),
        [36, 60, 75, 18]
    );
}

#[test]
fn the_overlay_shows_the_striking_part_in_red_only_while_it_is_live() {
    let mut rig = against(
        Rig::configured(r#"{"duel_speed": "step"}"#),
        "easy",
        "sword",
    );
    let is_red = |rig: &mut Rig| {
        rig.buffer
            .content
            .iter()
            .any(|cell| cell.fg == ratatui::style::Color::LightRed && "▀▄".contains(cell.symbol()))
    };
    assert_eq!(
        ["i z t t t", "t", "t t t t"].map(|keys| is_red(rig.tap(keys))),
        [false, true, false]
    );
}
