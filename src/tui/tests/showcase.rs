//! The main screens of the shipped game, with its own pictures.

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use super::duel;
use super::gallery::{Scene, scene};
use super::rig::Rig;
use crate::content::Content;
use crate::modes::Mode;
use crate::save::{AnySession, Session};

pub static SHIPPED: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(Content::shipped()));

pub fn shipped<G: Mode>(rig: Rig, setup: Value, any: fn(Session<G>) -> AnySession) -> Rig {
    let setup = serde_json::from_value(setup).unwrap();
    rig.begin(SHIPPED.clone(), setup, any)
}

pub fn fight(rig: Rig, hero: &str, enemies: &[&str]) -> Rig {
    let setup = json!({"opponents": {"enemies": enemies}, "hero": hero});
    shipped(rig, setup, AnySession::Encounter)
}

pub const SCENES: &[Scene] = &[
    scene("fen", "Turn 2", |rig| {
        fight(rig, "lookout", &["slime", "brute", "heron"]).after("t Right")
    }),
    scene("belfry_boss", "Bishop Brine", |rig| {
        fight(rig, "lookout", &["bishop_brine"])
    }),
    scene("orrery_dice", "Comet", |rig| {
        fight(rig, "gambler", &["comet", "actuary"]).after("Right")
    }),
    scene("last_boss", "Tomorrow", |rig| {
        fight(rig, "lookout", &["tomorrow"])
    }),
    scene("title", "Quick fight", |rig| {
        let mut rig = fight(rig, "lookout", &["slime"]).after("Esc");
        rig.app.ui.content = SHIPPED.clone();
        rig.after("6")
    }),
    scene("map", "The Sallow Fen", |rig| {
        shipped(rig, json!({"omens": ["ringed_moon"]}), AnySession::Campaign).after("1")
    }),
    scene("omens", "Each is a bane", |rig| {
        shipped(rig, json!({}), AnySession::Campaign)
    }),
    scene("map_further_on", "Floor 12, boss", |rig| {
        shipped(rig, json!({"omens": []}), AnySession::Campaign).after("PageDown")
    }),
    scene("boss_from_the_map", "At 70 health or less", |rig| {
        shipped(rig, json!({}), AnySession::Campaign).after("m PageDown i")
    }),
    scene("causeway", "The Causeway", |rig| {
        shipped(rig, json!({"map": "causeway"}), AnySession::Skirmish)
    }),
    scene("nave", "Hero to B6", |rig| {
        shipped(rig, json!({"map": "nave"}), AnySession::Skirmish).after("Left Left Up")
    }),
    scene("escapement", "Spade at", |rig| {
        shipped(rig, json!({"map": "escapement"}), AnySession::Skirmish).after("1")
    }),
    scene("map_picker", "(@)", |mut rig| {
        rig.app.ui.content = SHIPPED.clone();
        rig.after("3")
    }),
    scene("duel", "PARRY!", duel::parried),
    scene("versus", "P2 Eeler: your moves", |rig| {
        let setup = json!({"champions": ["warden", "eeler"]});
        shipped(rig, setup, AnySession::Versus).after("1 t")
    }),
    scene("reveal", "next round", |rig| {
        let setup = json!({"champions": ["warden", "eeler"], "simultaneous": true, "bots": 1});
        shipped(rig, setup, AnySession::Versus).after("2")
    }),
];
