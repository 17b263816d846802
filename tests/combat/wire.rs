//! What the service refuses, and in what order.

use serde_json::{Value, json};

use crate::support::*;

/// The longest line, in bytes, of most calls and of `load`.
const MAX_REQUEST: usize = 1 << 20;
const MAX_LOAD: usize = 16 << 20;

#[test]
fn bad_requests_come_first_and_name_their_cause() {
    let mut engine = Engine::new(json!({}));
    for (request, cause) in [
        (json!([]), "object"),
        (json!({}), "call"),
        (json!({"call": "dance"}), "dance"),
        (json!({"call": "end_turn", "now": true}), "now"),
        (json!({"call": "end", "result": "drawn"}), "drawn"),
        (json!({"call": "spend_energy"}), "amount"),
        (json!({"call": "gain_energy", "amount": -1}), "amount"),
        (
            json!({"call": "heal", "amount": 1.5, "target": "e7"}),
            "amount",
        ),
        (json!({"call": "lose_hp", "amount": "3"}), "amount"),
        (
            json!({"call": "add_status", "target": "e7", "status": "soggy", "stacks": 1}),
            "soggy",
        ),
        (
            json!({"call": "apply", "source": "e7", "effects": [{"type": "juggle"}]}),
            "juggle",
        ),
        (
            json!({"call": "apply", "effects": [{"type": "damage"}]}),
            "amount",
        ),
        (
            json!({"call": "apply", "effects": [{"type": "heal", "amount": -1}]}),
            "-1",
        ),
        (
            json!({"call": "start", "enemies": ["unknown", {"id": "x", "moves": []}]}),
            "hp",
        ),
        (json!({"call": "start", "enemies": "rat"}), "enemies"),
        (json!({"call": "act", "actor": "e7"}), "move"),
        (
            json!({"call": "act", "actor": "hero", "move": "go", "target": "e1", "targets": []}),
            "targets",
        ),
        (json!({"call": "aim", "among": "friends"}), "friends"),
        (json!({"call": "pick"}), "target"),
        (
            json!({"call": "fire", "hook": "x", "payload": 3}),
            "payload",
        ),
        (json!({"call": "script", "verb": {"sing": true}}), "sing"),
        (json!({"call": "load"}), "save"),
    ] {
        engine.refuses(request, "bad_request", cause);
    }
}

#[test]
fn no_fight_comes_before_unknown_fighter() {
    let mut engine = Engine::new(json!({}));
    for request in [
        json!({"call": "end_turn"}),
        json!({"call": "end", "result": "won"}),
        json!({"call": "spend_energy", "amount": 0}),
        json!({"call": "gain_energy", "amount": 0}),
        json!({"call": "act", "actor": "bob", "move": "go"}),
        json!({"call": "add_status", "target": "bob", "status": "weak", "stacks": 1}),
        json!({"call": "aim", "source": "bob"}),
    ] {
        engine.refuses(request, "no_fight", "fight");
    }
}

#[test]
fn unknown_fighters_are_named() {
    let mut engine = Engine::fight(json!({}), json!([dummy(1), dummy(1)]));
    engine.apply(json!([damage(1)]));
    for id in ["e7", "a1", "e0", "bob"] {
        for call in ["heal", "lose_hp", "add_max_hp", "damage_of", "block_of"] {
            let request = json!({"call": call, "amount": 1, "target": id});
            engine.refuses(request, "unknown_fighter", id);
        }
        for request in [
            json!({"call": "apply", "effects": [], "source": id}),
            json!({"call": "apply", "effects": [], "target": id}),
            json!({"call": "describe", "effects": [], "source": id}),
            json!({"call": "add_status", "target": id, "status": "weak", "stacks": 1}),
            json!({"call": "aim", "among": ["e1", id]}),
            json!({"call": "moves_of", "id": id}),
        ] {
            engine.refuses(request, "unknown_fighter", id);
        }
    }
    engine.refuses(json!({"call": "aim", "among": ["e1"]}), "no_candidates", "");
    engine.refuses(json!({"call": "pick", "target": "bob"}), "not_aiming", "");
    engine.call("aim", json!({}));
    engine.refuses(
        json!({"call": "pick", "target": "bob"}),
        "bad_target",
        "bob",
    );
}

#[test]
fn act_checks_in_order() {
    let act =
        |actor, target| json!({"call": "act", "actor": actor, "move": "fly", "target": target});
    Engine::fight(json!({}), json!([dummy(1)])).refuses(act("e7", "e7"), "not_driven", "driven");
    let mut engine = Engine::new(json!({}));
    engine.call(
        "start",
        json!({"enemies": [dummy(1), dummy(1)], "driven": true}),
    );
    engine.apply(json!([damage(1)]));
    engine.refuses(act("e1", "e7"), "unknown_fighter", "e7");
    engine.refuses(act("e1", "hero"), "fallen", "e1");
    engine.refuses(act("e2", "e1"), "fallen", "e1");
    engine.refuses(act("e2", "hero"), "not_its_turn", "enemy");
    engine.refuses(act("hero", "e2"), "unknown_move", "fly");
}

/// A request filled out with spaces to this many bytes.
fn padded(request: &Value, bytes: usize) -> Vec<u8> {
    let text = request.to_string();
    format!("{{{}{}", " ".repeat(bytes - text.len()), &text[1..]).into_bytes()
}

#[test]
fn the_service_reads_on_after_bad_lines() {
    let mut engine = Engine::new(json!({}));
    let too_deep = "[".repeat(64) + &"]".repeat(64);
    let state = json!({"call": "state"});
    let load = json!({"call": "load", "save": engine.get("save")});
    for line in [
        b"{\"call\":".to_vec(),
        b"\xff\xfe\0".to_vec(),
        vec![b'['; 100_000],
        format!(r#"{{"call":"aim","tag":{too_deep}}}"#).into_bytes(),
        padded(&state, MAX_REQUEST + 1),
        padded(&load, MAX_LOAD + 1),
        // What follows the limit is part of the same line, not a request of its own.
        [padded(&load, MAX_LOAD).as_slice(), b"\r\r{}"].concat(),
    ] {
        assert_has(
            engine.send(&line),
            json!({"ok": false, "error": "bad_request", "state": {"active": false}}),
        );
    }
    for line in [
        b"\n \t\r\n{\"call\":\"state\"}\r".to_vec(),
        padded(&state, MAX_REQUEST),
        padded(&load, MAX_LOAD),
    ] {
        assert_has(engine.send(&line), json!({"ok": true}));
    }
}

#[test]
fn a_tag_comes_back_whole() {
    let mut engine = Engine::fight(json!({}), json!([dummy(1)]));
    let tag = json!("\u{1b}[2J \u{9b} \u{202e} \u{e0041} \u{1f409}");
    engine.call("aim", json!({"tag": tag}));
    assert_eq!(engine.reload().call("pick", json!({"target": "e1"})), tag);
}

#[test]
fn bad_saves_are_refused() {
    let mut engine = Engine::fight(json!({"turn_enemies": [dummy(9)]}), json!(["dummy"]));
    let save = engine.add_status("e1", "weak", 1).get("save");
    for (place, value, cause) in [
        ("", json!(7), "format"),
        ("/format", json!(2), "format 2"),
        ("/combat/fighters", json!([]), "hero"),
        ("/combat/fighters/1/id", json!("e2"), "e2"),
        ("/combat/fighters/1/def", json!("ghost"), "ghost"),
        ("/combat/fighters/1/hp", json!(10), "health"),
        ("/combat/fighters/1/hp", json!(-1), "hp"),
        ("/combat/fighters/1/intent", json!("fly"), "fly"),
        (
            "/combat/fighters/1/statuses/0/status",
            json!("soggy"),
            "soggy",
        ),
        ("/combat/fighters/0/hp", json!(0), "fallen"),
        ("/combat/fight/side", json!("enemy"), "enemy turn"),
        ("/combat/streams/seed", json!("soon"), "seed"),
    ] {
        let mut spoilt = save.clone();
        *spoilt.pointer_mut(place).unwrap() = value;
        engine.refuses(json!({"call": "load", "save": spoilt}), "bad_save", cause);
    }
}
