//! Asking for a target.

use serde_json::{Value, json};

use crate::support::*;

fn aiming(aim: Value) -> Engine {
    let mut engine = Engine::new(json!({}));
    engine.call(
        "start",
        json!({"enemies": [dummy(9), dummy(9)], "allies": [dummy(9)]}),
    );
    engine.call("aim", aim);
    engine
}

#[test]
fn candidates_are_in_id_order() {
    for (among, candidates) in [
        (json!(null), json!(["e1", "e2"])),
        (json!("allies"), json!(["hero", "a1"])),
        (json!("all"), json!(["hero", "a1", "e1", "e2"])),
        (json!(["e2", "a1", "e2"]), json!(["a1", "e2"])),
    ] {
        let mut engine = aiming(json!({"among": among}));
        engine.reload();
        assert_eq!(engine.reply["state"]["aiming"]["candidates"], candidates);
    }
}

#[test]
fn the_newest_aim_is_picked_among_those_who_still_stand() {
    let mut engine = aiming(json!({"tag": "old"}));
    let tag = json!({"big": u64::MAX});
    engine.call(
        "aim",
        json!({"source": "a1", "effects": [{"type": "damage", "amount": "x"}], "x": 4, "tag": tag}),
    );
    engine.apply(json!([damage(9)])).reload();
    assert_eq!(engine.reply["state"]["aiming"]["candidates"], json!(["e2"]));
    engine.refuses(json!({"call": "pick", "target": "e1"}), "bad_target", "e1");
    assert_eq!(engine.call("pick", json!({"target": "e2"})), tag);
    assert_has(
        &engine.events("turns.damaged"),
        json!([{"source": "a1", "target": "e2", "hp": 5}]),
    );
    assert_eq!(engine.reply["state"]["aiming"], Value::Null);
}

#[test]
fn null_and_the_end_of_a_turn_or_fight_cancel() {
    for request in [
        json!({"call": "pick", "target": null}),
        json!({"call": "end_turn"}),
        json!({"call": "end", "result": "won"}),
    ] {
        let mut engine = aiming(json!({"effects": [damage(1)], "tag": 1}));
        assert_has(
            engine.ask(&request),
            json!({"value": null, "state": {"aiming": null}}),
        );
        assert_eq!(engine.events("turns.damaged"), json!([]));
    }
}
