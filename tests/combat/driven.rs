//! Fights in which the caller plays every move.

use serde_json::{Value, json};

use crate::support::*;

/// A driven fight in which the hero's one move has these effects, and `e3` is never let move.
fn fight(options: Value, effects: Value) -> Engine {
    let cancel_e3 = json!({"hook": "turns.move", "match": {"actor": "e3"}, "cancel": true});
    let mut engine = Engine::new(json!({"hooks": [cancel_e3]}));
    let foe = |hp| enemy("foe", hp, json!([damage(70)]));
    let hero = json!({"moves": [{"id": "go", "effects": effects}]});
    let start = json!({"enemies": [foe(10), foe(20), foe(30)], "hero": hero, "driven": true});
    engine.call("start", with(start, options));
    engine
}

#[track_caller]
fn act(engine: &mut Engine, actor: &str, aim: Value) -> Value {
    engine.call("act", with(json!({"actor": actor, "move": "go"}), aim))
}

#[test]
fn targets_share_the_aimed_effects_and_the_rest_run_once() {
    let mut engine = fight(
        json!({}),
        json!([damage(3), {"type": "block", "amount": 2}]),
    );
    act(&mut engine, "hero", json!({"targets": ["e3", "e1"]}));
    assert_has(
        &engine.events("turns.damaged"),
        json!([{"target": "e1"}, {"target": "e3"}]),
    );
    act(&mut engine, "hero", json!({"targets": []}));
    assert_has(
        &engine.events("turns.acted"),
        json!([{"actor": "hero", "move": "go", "target": null}]),
    );
    engine
        .check("hp", json!([70, 7, 20, 27]))
        .check("block", json!([4, 0, 0, 0]));
    engine.check("intent", json!([null, null, null, null]));
    assert_eq!(engine.reply["state"]["energy"], 3);
}

#[test]
fn each_target_is_judged_by_its_own_numbers() {
    let effects = json!([{
        "type": "damage",
        "amount": {"of": "target", "stat": "hp", "mul": 0.5},
        "if": {"value": {"of": "target", "stat": "hp"}, "atMost": 20},
    }]);
    let mut engine = fight(json!({}), effects);
    act(&mut engine, "hero", json!({"targets": ["e1", "e2", "e3"]}));
    engine.check("hp", json!([70, 5, 10, 30]));
}

#[test]
fn sides_take_turns_and_a_hook_can_cancel_a_move() {
    let mut engine = fight(json!({}), json!([]));
    assert_has(
        &engine.end_turn().reload().reply,
        json!({"state": {"side": "enemy", "turn": 1}}),
    );
    assert_eq!(act(&mut engine, "e3", json!({})), false);
    assert_eq!(engine.events("turns.acted"), json!([]));
    assert_has(
        &engine.end_turn().reply,
        json!({"state": {"side": "player", "turn": 2, "hero": {"hp": 70}}}),
    );
}

#[test]
fn in_a_free_fight_an_ally_can_win_for_a_fallen_hero() {
    let ally = enemy("friend", 5, json!([damage(99)]));
    let mut engine = fight(json!({"free": true, "allies": [ally]}), json!([]));
    assert_eq!(act(&mut engine, "e1", json!({})), true);
    engine.reload().check("hp", json!([0, 5, 10, 20, 30]));
    act(&mut engine, "a1", json!({"targets": ["e1", "e2", "e3"]}));
    engine.check("hp", json!([1]));
    assert_has(&engine.events("turns.ended"), json!([{"result": "won"}]));
}

#[test]
fn end_takes_no_health_and_the_heros_moves_go() {
    let mut engine = fight(json!({}), json!([]));
    engine.call("end", json!({"result": "lost"}));
    engine.check("hp", json!([70]));
    assert_eq!(engine.call("moves_of", json!({"id": "hero"})), json!([]));
}
