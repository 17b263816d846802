//! The duel, played through the same keys and clock as at a terminal.

use std::sync::Arc;

use crossterm::event::Event;
use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::Color;
use serde_json::{Value, json};

use super::rig::Rig;
use crate::content::Content;
use crate::rng::{Seed, Stream, Streams};
use crate::save::AnySession;
use crate::tui::Look;
use crate::tui::paint::Colours;
use crate::tui::theme::Theme;

pub fn against(rig: Rig, level: &str, weapon: &str) -> Rig {
    duel_of(rig, json!({"level": level, "foe_weapon": weapon}))
}

pub fn duel_of(rig: Rig, setup: Value) -> Rig {
    let setup = serde_json::from_value(setup).unwrap();
    rig.begin(Arc::new(Content::shipped()), setup, AnySession::Duel)
}

/// The screen below the gauges, with the wind-up's bar spelt one way in any look.
fn in_arena(rig: &Rig) -> String {
    let arena: String = rig.text().lines().skip(4).collect();
    arena.replace('=', "▬")
}

/// Lets time run until the screen has this text.
pub fn until(mut rig: Rig, text: &str) -> Rig {
    for _ in 0..20_000 {
        rig.wait(17);
        if in_arena(&rig).contains(text) {
            return rig;
        }
    }
    panic!("no {text:?} in\n{}", rig.text());
}

pub fn begun(rig: Rig) -> Rig {
    let mut rig = against(rig, "easy", "axe");
    rig.tap("Enter");
    rig
}

pub fn winding_up(rig: Rig, foe: &str, cue: &str) -> Rig {
    let mut rig = duel_of(rig, json!({"foe": foe}));
    rig.tap("Enter");
    until(rig, cue)
}

pub fn parried(rig: Rig) -> Rig {
    let mut rig = until(begun(rig), "▬▬▬▬▬▬▬▬▬▬");
    rig.tap("c");
    until(rig, "PARRY!")
}

fn at_speed(speed: &str) -> Rig {
    let config = json!({"duel_speed": speed});
    against(Rig::configured(&config.to_string()), "easy", "sword")
}

/// The journal of the autosave.
fn journal(rig: &Rig) -> Vec<Value> {
    rig.app.flush().unwrap();
    let bytes = std::fs::read(rig.path("saves/auto-duel-1.json")).unwrap();
    let save: Value = serde_json::from_slice(&bytes).unwrap();
    save["journal"].as_array().unwrap().clone()
}

fn steps_played(rig: &Rig) -> u64 {
    let steps = |entry: &Value| entry["command"]["steps"].as_u64().unwrap();
    journal(rig).iter().map(steps).sum()
}

#[test]
fn the_number_of_steps_is_the_same_at_0_and_at_1000_keys_a_second() {
    let steps_in_two_seconds = |keys: &[&str]| {
        let mut rig = begun(Rig::new());
        for key in keys.iter().cycle().take(2000) {
            rig.tap(key).wait(1);
        }
        steps_played(&rig)
    };
    assert_eq!(steps_in_two_seconds(&[""]), 120);
    assert_eq!(steps_in_two_seconds(&["z", "Right", "c", "Left", "b"]), 120);
}

/// Looks at the screen twenty times a second, and acts 250 to 300 ms after what it saw: it waits
/// out a wind-up that it has learnt, blocks, and thrusts at an open foe. It never holds a key.
fn a_person_wins(weapon: &str, seed: u64) -> bool {
    let mut rig = against(Rig::new(), "easy", weapon);
    let mut streams = Streams::new(Seed(seed));
    // The keys that are decided on, each with when it will be pressed.
    let mut taps: Vec<(u32, &str)> = vec![(0, "Enter")];
    let mut was_winding = false;
    let wind_ups = if weapon == "sword" {
        [("Attack ", 450), ("HEAVY ", 760)]
    } else {
        [("Attack ", 620), ("HEAVY ", 970)]
    };
    for now in (0..400_000).step_by(50) {
        let screen = rig.text();
        let reaction = 250 + streams.below(Stream::new("test"), 51);
        if screen.contains("retry") {
            return screen.contains("Victory");
        }
        let winding = wind_ups.iter().find(|(word, _)| screen.contains(word));
        match winding {
            Some((_, wind_up)) if !was_winding => {
                taps = vec![(now + reaction.max(wind_up + reaction - 350), "c")]
            }
            None if taps.is_empty() && screen.contains("OPEN") => taps.push((now + reaction, "z")),
            None if taps.is_empty() && screen.contains("Too far to strike") => {
                taps.push((now + reaction, "Right"))
            }
            _ => {}
        }
        was_winding = winding.is_some();
        for (_, key) in taps.extract_if(.., |(due, _)| *due <= now) {
            rig.tap(key);
        }
        rig.wait(50);
    }
    false
}

#[test]
fn taps_alone_at_a_persons_reaction_time_beat_easy() {
    assert!(a_person_wins("sword", 1));
    assert!(a_person_wins("axe", 2));
}

#[test]
fn it_pauses_and_saves_on_escape_on_a_small_screen_and_on_lost_focus() {
    let ways: [fn(&mut Rig) -> &mut Rig; 4] = [
        |rig| rig.tap("Esc Esc"),
        |rig| rig.tap("p"),
        |rig| rig.resize(70, 20).resize(80, 24),
        |rig| rig.send(Event::FocusLost),
    ];
    for interrupt in ways {
        let mut rig = begun(Rig::new());
        rig.wait(200);
        interrupt(&mut rig);
        assert!(!rig.wait(5000), "a paused duel draws nothing");
        assert_eq!(steps_played(rig.shows("Paused")), 12);
        rig.tap("z").wait(100);
        assert_eq!(steps_played(rig.lacks("Paused")), 18);
        assert_eq!(journal(&rig)[0]["command"]["input"], "wait");
    }
}

#[test]
fn a_duel_loads_paused_in_mid_swing() {
    let mut rig = until(begun(Rig::new()), "Attack 16 ▬▬▬");
    let arena = |rig: &Rig| {
        rig.text()
            .lines()
            .skip(6)
            .take(16)
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let before = arena(&rig);
    rig.press("Esc 6 0")
        .shows("Loaded: Duel")
        .shows("Paused")
        .shows("Attack 16");
    assert_eq!(arena(&rig), before);
}

#[test]
fn the_speed_is_a_setting_and_in_step_mode_time_moves_only_on_a_key() {
    for (speed, steps) in [("slow", 36), ("normal", 60), ("fast", 75), ("step", 18)] {
        let mut rig = at_speed(speed);
        rig.tap("Enter");
        for _ in 0..10 {
            rig.wait(100);
        }
        assert_eq!(steps_played(rig.tap("z t")), steps, "{speed}");
    }
}

#[test]
fn the_overlay_shows_the_striking_part_in_red_only_while_it_is_live() {
    let is_red_pixel = |cell: &Cell| cell.fg == Color::LightRed && "▀▄".contains(cell.symbol());
    let has_red = |rig: &Rig| rig.buffer.content.iter().any(is_red_pixel);
    let mut rig = at_speed("step");
    assert!(!has_red(rig.tap("i z t t t")));
    assert!(has_red(rig.tap("t")));
    assert!(!has_red(rig.tap("t t t t")));
}

/// The cells of the arena that show a pixel of this colour.
fn cells_in(rig: &Rig, colour: Color) -> Vec<Position> {
    let arena = rig.buffer.area.positions().filter(|at| at.y >= 4);
    let has_it = |at: &Position| [rig.buffer[*at].fg, rig.buffer[*at].bg].contains(&colour);
    arena.filter(has_it).collect()
}

#[test]
fn the_hero_wears_its_pictures_colours_and_the_foe_has_a_name() {
    let mut rig = against(Rig::at_night(), "hard", "axe");
    rig.resize(120, 36).shows("Dame Quillon");
    let lookouts_scarf = Color::from_u32(0xc4554a);
    assert!(!cells_in(&rig, lookouts_scarf).is_empty());
}

#[test]
fn the_picture_stops_for_a_moment_on_a_hit_but_the_rules_go_on() {
    let foes_coat = Theme::night().duel.foe.coat;
    for (speed, stops) in [("normal", true), ("instant", false)] {
        let config = json!({"theme": "night", "speed": speed}).to_string();
        let look = Look {
            colours: Colours::True,
            ..Look::default()
        };
        let mut rig = begun(Rig::with(look, &config));
        rig.resize(200, 60);
        let mut rig = until(rig, "HIT -");
        let on_the_left = |rig: &Rig| cells_in(rig, foes_coat).iter().map(|at| at.x).min();
        let at_the_hit = (on_the_left(&rig), steps_played(&rig));
        rig.wait(60);
        assert!(steps_played(&rig) > at_the_hit.1);
        assert_eq!(on_the_left(&rig) == at_the_hit.0, stops, "{speed}");
    }
}

#[test]
fn one_who_falls_at_the_wall_lies_in_sight_and_is_there_at_the_end() {
    let mut rig = begun(Rig::new());
    let coat = Theme::TERMINAL.duel.you.coat;
    while !rig.has("ROUND LOST") {
        rig.tap("Left").wait(100);
    }
    for _ in 0..11 {
        rig.wait(100);
    }
    let body = cells_in(&rig, coat);
    let rows = body.iter().map(|at| at.y);
    assert!(rows.min() >= Some(18), "{}", rig.text());
    assert!(body.len() >= 10, "{}", rig.text());
    assert!(!cells_in(&until(rig, "retry"), coat).is_empty());
}

#[test]
fn while_a_blow_is_coming_the_line_under_the_fight_says_so() {
    for foe in ["corporal_sedge", "gaffer_maul", "doctor_perhaps"] {
        let mut rig = duel_of(Rig::new(), json!({"foe": foe}));
        rig.tap("Enter");
        let mut warnings = 0;
        for frame in 0..300 {
            // Backing away, so that the foe often swings from beyond the player's reach.
            rig.tap(if frame % 40 < 5 { "Left" } else { "" }).wait(50);
            if in_arena(&rig).contains("▬─") {
                let text = rig.text();
                let line = text.lines().nth(22).unwrap();
                assert!(
                    line.contains("is coming") || line.contains("Dodge with"),
                    "{text}"
                );
                warnings += 1;
            }
        }
        assert!(warnings > 10, "{foe}");
    }
}

#[test]
fn each_foe_of_the_ladder_is_introduced_and_waits_for_enter() {
    let mut rig = duel_of(Rig::new(), json!({"ladder": true}));
    rig.shows("Hob the Thatcher, with the Sword")
        .shows("Lives: 3");
    rig.tap("z").wait(100);
    rig.shows("He knows one blow").tap("Enter").wait(100);
    rig.lacks("He knows one blow");
    while !rig.has("Lives: 2") {
        rig.wait(250);
    }
    assert!(!rig.shows("He knows one blow").wait(5000));
}

#[test]
fn two_people_each_have_their_own_keys_and_block_in_a_wind_up_is_a_feint() {
    let mut rig = duel_of(Rig::new(), json!({"two_players": true}));
    rig.shows("P2: ← → move").tap("Enter");
    rig.tap("s l").wait(17);
    rig.wait(200);
    rig.tap("Up").wait(17);
    rig.shows("P2 feints.").tap("p").shows("Paused");
    let inputs = |entry: &Value| entry["command"]["inputs"].to_string().replace('"', "");
    let all: Vec<String> = journal(&rig).iter().map(inputs).collect();
    assert_eq!(all, ["[dodge,heavy]", "[wait,wait]", "[wait,feint]"]);
}

#[test]
fn in_step_mode_the_very_first_key_belongs_to_its_own_player() {
    let rig = Rig::configured(r#"{"duel_speed": "step"}"#);
    let mut rig = duel_of(rig, json!({"two_players": true}));
    rig.look().tap("Down");
    assert_eq!(
        journal(&rig)[0]["command"]["inputs"],
        json!(["wait", "dodge"])
    );
}
