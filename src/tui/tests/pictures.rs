//! The pictures in the docs are frames of the shipped game, as SVG.
//! `UPDATE_DOCS=1 cargo test pictures` makes them again.

use std::time::Duration;
use std::{env, fs};

use ratatui::buffer::Buffer;
use serde_json::json;

use super::rig::Rig;
use super::showcase::{fight, shipped};
use super::{duel, svg};
use crate::save::AnySession;

const FRAME_MILLISECONDS: u64 = 50;

#[track_caller]
fn check(name: &str, picture: &str) {
    let path = format!("{}/docs/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, picture).unwrap();
    }
    let in_the_docs = fs::read_to_string(path).unwrap().replace('\r', "");
    assert!(
        in_the_docs == picture,
        "run UPDATE_DOCS=1 cargo test pictures"
    );
}

#[track_caller]
fn check_still(name: &str, rig: &mut Rig) {
    check(name, &svg::still(&rig.resize(120, 36).buffer));
}

/// Presses each key and watches for so many milliseconds. Gives each frame, and when it ends.
fn film(rig: &mut Rig, script: &[(&str, u64)]) -> Vec<(Buffer, Duration)> {
    let mut frames: Vec<(Buffer, Duration)> = Vec::new();
    let mut clock = Duration::ZERO;
    for (keys, milliseconds) in script {
        rig.tap(keys);
        for _ in 0..milliseconds / FRAME_MILLISECONDS {
            clock += Duration::from_millis(FRAME_MILLISECONDS);
            match frames.last_mut() {
                Some((frame, end)) if *frame == rig.buffer => *end = clock,
                _ => frames.push((rig.buffer.clone(), clock)),
            }
            rig.wait(FRAME_MILLISECONDS);
        }
    }
    frames
}

#[test]
fn the_pictures_in_the_docs_show_the_game_as_it_is() {
    check_still(
        "dice",
        fight(Rig::at_night(), "gambler", &["comet"]).press("Right"),
    );
    let mut skirmish = shipped(
        Rig::at_night(),
        json!({"map": "nave"}),
        AnySession::Skirmish,
    );
    check_still("skirmish", skirmish.press("Left Left Up"));
    check_still("duel", &mut duel::parried(Rig::at_night()));
    let setup = json!({"champions": ["warden", "eeler"], "simultaneous": true, "bots": 1});
    check_still(
        "versus",
        shipped(Rig::at_night(), setup, AnySession::Versus).press("3"),
    );
    check_still(
        "map",
        shipped(
            Rig::at_night(),
            json!({"omens": ["ringed_moon"]}),
            AnySession::Campaign,
        )
        .press("1"),
    );
}

#[test]
fn the_readmes_animation_is_a_real_fight() {
    let mut rig = fight(Rig::at_night(), "lookout", &["slime", "heron"]);
    let script = [
        ("", 2000),
        ("1", 1000),
        ("1", 1000),
        ("4", 700),
        ("1", 1000),
        ("2", 1400),
        ("t", 3200),
        ("5", 900),
        ("1", 3000),
    ];
    let frames = film(rig.resize(120, 36), &script);
    rig.shows("Turn 2").shows("fallen");
    check("fight", &svg::animation(&frames));
}
