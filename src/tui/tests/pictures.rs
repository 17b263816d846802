//! The pictures in the docs are frames of the shipped game, as SVG.
//! `UPDATE_DOCS=1 cargo test pictures` makes them again.

use std::{env, fs};

use serde_json::json;

use super::duel;
use super::rig::Rig;
use super::showcase::{fight, shipped};
use super::svg::svg;
use crate::save::AnySession;

#[track_caller]
fn check(name: &str, rig: &Rig) {
    let path = format!("{}/docs/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    let picture = svg(&rig.buffer);
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, &picture).unwrap();
    }
    let in_the_docs = fs::read_to_string(path).unwrap().replace('\r', "");
    assert!(
        in_the_docs == picture,
        "run UPDATE_DOCS=1 cargo test pictures"
    );
}

#[test]
fn the_pictures_in_the_docs_show_the_game_as_it_is() {
    let enemies = ["slime", "brute", "heron"];
    check(
        "fight",
        fight(Rig::at_night(), "lookout", &enemies)
            .press("t Right")
            .resize(120, 36),
    );
    check(
        "dice",
        fight(Rig::at_night(), "gambler", &["comet"])
            .press("Right")
            .resize(120, 36),
    );
    let mut skirmish = shipped(
        Rig::at_night(),
        json!({"map": "causeway"}),
        AnySession::Skirmish,
    );
    check("skirmish", skirmish.press("Up"));
    check("duel", &duel::parried(Rig::at_night()));
}
