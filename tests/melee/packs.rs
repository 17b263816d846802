//! What `check` finds in clips and move sets.

use std::sync::Arc;

use forewarned::content::{Content, Fault, Pack};
use forewarned::modes::DuelGame;
use forewarned::rng::Seed;
use forewarned::turns::{Match, Persist};
use serde_json::{Value, json};

use crate::sword_pack;

/// The faults of the shipped sword, with one value changed.
fn faults(pointer: &str, value: Value) -> String {
    let mut pack = sword_pack();
    *pack.pointer_mut(pointer).unwrap() = value;
    match Content::load([Pack::from_text("sword.json", &pack.to_string())]) {
        Ok(_) => String::new(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn each_fault_is_named_with_its_place() {
    let idle = json!([
        {"at": 0, "pose": "sword_guard"},
        {"at": 100, "limbs": {"hand": [-40, 150], "blade": 180}},
        {"at": 700},
        {"at": 850, "pose": "sword_guard"},
    ]);
    for (pointer, value, fault) in [
        (
            "/move_sets/0/walk",
            json!("sword_wlak"),
            r#"move_sets[0].walk: no clip is called "sword_wlak"; did you mean "sword_walk"?"#,
        ),
        (
            "/move_sets/0/parry",
            json!(null),
            r#"move_sets[0]: "parry" is missing"#,
        ),
        (
            "/clips/0/hit-end",
            json!(400),
            r#"clips[0].hit-end: "hit-end" must come at least a step"#,
        ),
        (
            "/clips/0/hit-end",
            json!(900),
            "clips[0].hit-end: the mark 900 is outside its clip",
        ),
        ("/clips/0/hit-start", json!(null), "come together"),
        (
            "/clips/0/keys/0/pose",
            json!("sword_block"),
            r#"light.clip: the attack "sword_thrust" does not start in the guard"#,
        ),
        (
            "/clips/0/keys/6/pose",
            json!("sword_block"),
            "does not end in the guard",
        ),
        (
            "/clips/0/keys/2/at",
            json!(100),
            "clips[0].keys[2].at: the first key is at 0",
        ),
        (
            "/clips/0/keys",
            idle,
            "move_sets[0].light: the light attack can reach nothing",
        ),
        (
            "/move_sets/0/stagger",
            json!("flinch"),
            r#"stagger: the clip "flinch" is additive, so it can't be played as a pose"#,
        ),
        (
            "/move_sets/0/flinch",
            json!("sword_wince"),
            "must be additive",
        ),
        (
            "/move_sets/0/dodge",
            json!("sword_walk"),
            r#"needs "hit-start" and "hit-end""#,
        ),
        ("/poses/0/limbs/hip", json!([1]), "a place is two numbers"),
        (
            "/bodies/0/arm",
            json!(1e300),
            "expected a number from 0 to 1000",
        ),
    ] {
        let found = faults(pointer, value);
        assert!(found.contains(fault), "{pointer}: {found}");
    }
    assert_eq!(faults("/move_sets/0/name", json!("Foil")), "");
}

#[test]
fn an_event_must_let_a_duel_be_declined() {
    let duel =
        json!({"label": "Fight", "actions": [{"start_duel": {"weapon": "axe", "stake": 5}}]});
    let pack = json!({
        "events": [{
            "id": "e",
            "text": "",
            "choices": [duel, {"label": "Pay", "actions": [{"gold": -5}]}],
        }],
    });
    let pack = Pack::from_text("p", &pack.to_string());
    let error = Content::load([Pack::shipped(), pack]).err().unwrap();
    assert!(error.to_string().contains("a duel can always be declined"));
}

#[test]
fn a_replaced_weapon_is_not_checked_against_the_clips_that_replace_its_own() {
    let mut pack = sword_pack();
    pack["clips"][0]["keys"][0]["pose"] = json!("sword_block");
    let pack = Pack::from_text("mine.json", &pack.to_string());
    let error = Content::load([Pack::shipped(), pack]).err().unwrap();
    assert!(
        error.faults().iter().all(|fault| fault.file == "mine.json"),
        "{error}"
    );
}

fn on_the_shipped(pack: &Value) -> Content {
    let packs = [Pack::shipped(), Pack::from_text("mine", &pack.to_string())];
    Content::load(packs).unwrap_or_else(|faults| panic!("{faults}"))
}

#[test]
fn a_shipped_foe_fights_on_with_a_replaced_weapon_that_has_no_techniques() {
    let mut pack = sword_pack();
    for technique in ["string", "hold", "feint", "breaker"] {
        pack["move_sets"][0][technique] = Value::Null;
    }
    let content = Arc::new(on_the_shipped(&pack));
    let ladder: Value =
        serde_json::from_str(include_str!("../../content/duel/ladder.json")).unwrap();
    for foe in ladder["duel_foes"].as_array().unwrap() {
        let setup = serde_json::from_value(json!({"foe": foe["id"]})).unwrap();
        let mut play = Match::new(DuelGame::begin(&content, &setup, Seed(1)).unwrap());
        let wait = json!({"type": "step", "input": "wait", "steps": 60});
        // The fire has not closed in by then.
        for _ in 0..15 {
            play.dispatch_json("p1", &wait).unwrap();
        }
        assert!(play.view(None).damage_taken > 0, "{}", foe["id"]);
    }
}

#[test]
fn a_replaced_guard_that_a_shipped_attack_does_not_fit_is_a_warning() {
    let mut guard = sword_pack()["clips"].take();
    guard
        .as_array_mut()
        .unwrap()
        .retain(|it| it["id"] == "sword_guard");
    guard[0]["keys"][0]["pose"] = json!("sword_block");
    let content = on_the_shipped(&json!({ "clips": guard }));
    let said = |fault: &Fault| {
        fault
            .message
            .contains(r#""sword_rise" does not end in the guard"#)
    };
    assert!(content.warnings().iter().any(said));
}

/// A pack from before the spear may have used the names of its clips for anything.
#[test]
fn a_shipped_weapon_is_still_wielded_when_its_clips_are_replaced_by_another_sort() {
    let spear: Value =
        serde_json::from_str(include_str!("../../content/duel/yew_spear.json")).unwrap();
    let sword = sword_pack();
    let sword_clips = sword["clips"].as_array().unwrap();
    for (stand_in, complaint) in [("sword_guard", "hit-start"), ("flinch", "is additive")] {
        let clip = sword_clips.iter().find(|it| it["id"] == stand_in).unwrap();
        let mut clips = spear["clips"].clone();
        for replaced in clips.as_array_mut().unwrap() {
            let id = replaced["id"].take();
            *replaced = clip.clone();
            replaced["id"] = id;
        }
        let content = Arc::new(on_the_shipped(&json!({ "clips": clips })));
        let said = |fault: &Fault| fault.message.contains(complaint);
        assert!(content.warnings().iter().any(said), "{stand_in}");

        let setup = json!({"weapon": "spear", "foe": "the_reckoner"});
        let setup = serde_json::from_value(setup).unwrap();
        let mut play = Match::new(DuelGame::begin(&content, &setup, Seed(1)).unwrap());
        for input in ["attack", "heavy", "breaker", "dodge", "block", "wait"].repeat(2) {
            let step = json!({"type": "step", "input": input, "steps": 60});
            play.dispatch_json("p1", &step).unwrap();
        }
        assert_eq!(play.view(None).damage_taken, 0, "{stand_in}");
    }
}

#[test]
fn a_foes_weapon_is_found_in_any_letter_case() {
    let content = on_the_shipped(&json!({"duel_foes": [{"id": "zed", "weapon": "Sword"}]}));
    let setup = serde_json::from_value(json!({"foe": "zed"})).unwrap();
    let game = DuelGame::begin(&Arc::new(content), &setup, Seed(1)).unwrap();
    assert_eq!(Match::new(game).view(None).foe.weapon.id(), "sword");
}
