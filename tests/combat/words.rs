//! Descriptions, the log, totals and lists of moves.

use serde_json::json;

use crate::support::*;

#[test]
fn effects_are_described() {
    let mut engine = Engine::new(json!({}));
    for (effects, sentence) in [
        (
            json!([{"type": "damage", "amount": 4, "times": 2}]),
            "Deal 4 damage twice.",
        ),
        (
            json!([{"type": "damage", "amount": "x", "target": "all_enemies"}]),
            "Deal X damage to all enemies.",
        ),
        (
            json!([{"type": "damage", "amount": {"of": "self", "stat": "block"}}]),
            "Deal damage equal to your block.",
        ),
        (
            json!([{"type": "draw", "amount": 2}, {"type": "block", "amount": 5}]),
            "Gain 5 block.",
        ),
        (
            json!([{"type": "apply_status", "status": "weak", "stacks": 2}]),
            "Apply 2 Weak.",
        ),
    ] {
        assert_eq!(
            engine.call("describe", json!({"effects": effects})),
            sentence
        );
    }
}

#[test]
fn a_source_and_a_target_give_modified_numbers() {
    let mut engine = Engine::fight(json!({}), json!([dummy(9), dummy(9)]));
    engine
        .add_status("hero", "strength", 2)
        .add_status("e2", "vulnerable", 1);
    for (who, amount) in [
        (json!({}), 4),
        (json!({"source": "hero", "target": "e1"}), 6),
        (json!({"source": "hero", "target": "e2"}), 9),
    ] {
        assert_eq!(
            engine.call("describe", with(json!({"effects": [damage(4)]}), who)),
            format!("Deal {amount} damage.")
        );
    }
}

#[test]
fn the_log_and_totals_last_until_the_next_fight() {
    let mut engine = Engine::fight(json!({}), json!([enemy("Rat", 9, json!([damage(5)]))]));
    engine
        .apply(json!([{"type": "block", "amount": 3}]))
        .end_turn()
        .apply(json!([damage(9)]))
        .reload();
    assert_eq!(
        engine.get("stats"),
        json!({"turns": 2, "damage_dealt": 9, "damage_taken": 2, "damage_blocked": 3, "kills": 1})
    );
    let log = [
        "You face Rat.",
        "Turn 1",
        "You gain 3 block.",
        "Enemy turn",
        "Rat uses go.",
        "Rat hits you for 5, 3 blocked.",
        "Turn 2",
        "You hit Rat for 9.",
        "Rat falls.",
        "The fight is won.",
    ];
    assert_eq!(engine.get("log"), json!(log));
    let vars = json!({
        "turns.active": false,
        "turns.turn": 0,
        "turns.energy": 0,
        "turns.hp": 68,
        "turns.max_hp": 70,
    });
    assert_eq!(engine.get("vars"), vars);
    engine.call("start", json!({"enemies": [dummy(1)]}));
    assert_eq!(engine.get("log"), json!(["You face dummy.", "Turn 1"]));
    assert_has(&engine.get("stats"), json!({"turns": 1, "kills": 0}));
}

#[test]
fn moves_have_the_first_intent_that_fits() {
    let block = json!({"type": "block", "amount": 1});
    let weak = json!({"type": "apply_status", "status": "weak"});
    let rat = json!({
        "id": "rat",
        "hp": 9,
        "moves": [
            {"id": "a", "effects": [block, damage(1)]},
            {"id": "b", "effects": [weak, block]},
            {
                "id": "c",
                "effects": [weak, {"type": "apply_status", "status": "strength", "target": "self"}],
            },
            {"id": "d", "effects": [weak]},
            {"id": "e", "name": "Doze", "intent": "sleep", "effects": []},
        ],
    });
    let mut engine = Engine::fight(json!({"turn_enemies": [rat]}), json!(["RAT"]));
    let moves = json!([
        {"id": "a", "name": "a", "intent": "attack", "effects": [block, damage(1)]},
        {"intent": "defend"},
        {"intent": "buff"},
        {"intent": "debuff"},
        {"name": "Doze", "intent": "sleep"},
    ]);
    for id in ["e1", "rat"] {
        assert_has(&engine.call("moves_of", json!({"id": id})), moves.clone());
    }
}
