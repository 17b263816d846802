//! The pictures in the docs are frames of the shipped game, as SVG.
//! `UPDATE_DOCS=1 cargo test pictures` makes them again.

use std::sync::Arc;
use std::{env, fs};

use serde_json::{Value, json};

use super::duel;
use super::rig::Rig;
use super::svg::svg;
use crate::content::Content;
use crate::modes::Mode;
use crate::save::{AnySession, Session};

fn shipped<G: Mode>(setup: Value, any: fn(Session<G>) -> AnySession) -> Rig {
    let setup = serde_json::from_value(setup).unwrap();
    Rig::new().begin(Arc::new(Content::shipped()), setup, any)
}

fn fight(hero: &str) -> Rig {
    let setup = json!({"opponents": {"enemies": ["slime", "brute", "heron"]}, "hero": hero});
    shipped(setup, AnySession::Encounter)
}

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
    check("fight", fight("lookout").press("t Right").resize(100, 28));
    check("dice", fight("gambler").press("Right"));
    let mut skirmish = shipped(json!({"map": "causeway"}), AnySession::Skirmish);
    check("skirmish", skirmish.press("Up"));
    check("duel", &duel::parried(Rig::new()));
}
