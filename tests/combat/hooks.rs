//! The five hooks, tapped by content and by code, and `fire`.

use forewarned::combat::{CombatError, Datum, Payload, Start};
use serde_json::{Value, json};

use crate::support::*;

fn hooked(hooks: Value) -> Value {
    json!({
        "hooks": hooks,
        "turn_statuses": [{"id": "stunned"}],
        "turn_enemies": [enemy("rat", 100, json!([damage(4)])), dummy(100)],
    })
}

fn fight(hooks: Value) -> Engine {
    Engine::fight(hooked(hooks), json!(["rat"]))
}

#[test]
fn start_matches_any_of_the_enemies() {
    let hook = json!({
        "hook": "turns.start",
        "match": {"enemies": "rat", "kind": ["elite", "boss"]},
        "cancel": true,
    });
    let mut engine = Engine::new(hooked(json!([hook])));
    let boss_fight = json!({"enemies": ["dummy", "rat"], "kind": "boss"});
    let plain_fight = json!({"enemies": ["dummy", "rat"]});
    assert_eq!(engine.call("start", boss_fight), false);
    assert_eq!(engine.call("start", plain_fight), true);
}

#[test]
fn a_skipped_move_still_rolls_the_next() {
    let rat = json!({
        "id": "rat",
        "hp": 9,
        "moves": [{"id": "a", "effects": [damage(1)]}, {"id": "b", "effects": []}],
    });
    let hook = json!({
        "hook": "turns.move",
        "has": {"actor": "stunned"},
        "match": {"def": "rat", "move": "a"},
        "cancel": true,
    });
    let mut engine = Engine::fight(hooked(json!([hook])), json!([rat, rat]));
    engine.add_status("e1", "stunned", 1).reload().end_turn();
    engine
        .check("hp", json!([69, 9, 9]))
        .check("intent/move", json!([null, "b", "b"]));
}

#[test]
fn effect_comes_before_modifiers_and_hit_after() {
    for (hook, hp) in [("turns.effect", 100 - 2 * 18), ("turns.hit", 100 - 2 * 17)] {
        let mut engine = fight(json!([{"hook": hook, "add": {"amount": 2}}]));
        engine
            .add_status("e1", "vulnerable", 1)
            .apply(json!([{"type": "damage", "amount": 10, "times": 2}]));
        engine.check("hp", json!([70, hp]));
    }
}

#[test]
fn effect_cancels_one_effect_and_leaves_stacks_alone() {
    let mut engine = fight(json!([
        {
            "hook": "turns.effect",
            "match": {"type": "damage", "target": null, "origin": "api", "fight": true},
            "cancel": true,
        },
        {"hook": "turns.effect", "set": {"amount": 9}},
    ]));
    engine.apply(json!([
        {"type": "damage", "amount": 1, "target": "all"},
        damage(1),
        {"type": "apply_status", "status": "weak"},
    ]));
    engine
        .check("hp", json!([70, 91]))
        .check("statuses", json!([{}, {"weak": 1}]));
}

#[test]
fn a_cancelled_hit_has_no_thorns_but_a_hit_of_nothing_has() {
    for (change, hits) in [
        (json!({"cancel": true}), json!([])),
        (
            json!({"add": {"amount": -9}}),
            json!([{"target": "e1", "amount": 0}, {"target": "hero", "amount": 2}]),
        ),
    ] {
        let hook = json!({"hook": "turns.hit", "match": {"attack": true}});
        let mut engine = fight(json!([with(hook, change)]));
        engine.add_status("e1", "thorns", 2);
        engine.apply(json!([damage(5)]));
        assert_has(&engine.events("turns.damaged"), hits);
    }
}

#[test]
fn status_apply_sees_removals_but_not_decay() {
    let guarded = |change| {
        let hook = json!({"hook": "turns.status.apply", "has": {"target": "stunned"}});
        fight(json!([with(hook, change)]))
    };
    for (change, stacks) in [
        (json!({"cancel": true}), 4),
        (json!({"max": {"stacks": 0}}), 2),
        (json!({"mul": {"stacks": -1}}), 5),
    ] {
        let mut engine = guarded(change);
        engine
            .add_status("e1", "weak", 5)
            .add_status("e1", "stunned", 1);
        engine
            .add_status("e1", "weak", 1)
            .add_status("e1", "weak", -2);
        engine
            .end_turn()
            .check("statuses/weak", json!([null, stacks]));
    }
}

/// Fires a price through these taps. Gives the gold that is left, and whether it was cancelled.
#[track_caller]
fn fire(taps: Value, gold: i64) -> (i64, bool) {
    let mut hooks = Vec::new();
    for tap in taps.as_array().unwrap() {
        hooks.push(with(json!({"hook": "shop.price"}), tap.clone()));
    }
    let payload = |gold| json!({"gold": gold, "item": "rope", "note": {"odd": [1.5]}});
    let request = json!({"hook": "shop.price", "payload": payload(gold)});
    let fired = Engine::new(hooked(json!(hooks))).call("fire", request);
    let left = fired["payload"]["gold"].as_i64().unwrap();
    let cancelled = fired["cancelled"].as_bool().unwrap();
    let expected = json!({"cancelled": cancelled, "payload": payload(left)});
    assert_eq!(fired, expected, "nothing else changes");
    (left, cancelled)
}

#[test]
fn changes_apply_in_a_fixed_order() {
    let taps = json!([{"mul": {"gold": 1.5}, "add": {"gold": 2}, "set": {"gold": 5}}]);
    assert_eq!(fire(taps, 99), (10, false));
    let taps = json!([{"max": {"gold": 3}, "min": {"gold": 8}}]);
    assert_eq!(fire(taps, 5), (3, false));
    let taps = json!([{"min": {"gold": 8}, "mul": {"gold": 0}}]);
    assert_eq!(fire(taps, 5), (8, false));
    let taps = json!([{"mul": {"gold": 0.5}}]);
    assert_eq!(fire(taps, -3), (-2, false));
    let taps = json!([{"mul": {"gold": 0.29}}]);
    assert_eq!(fire(taps, 100), (29, false));
}

#[test]
fn taps_run_by_priority_and_see_earlier_changes() {
    let taps = json!([{"add": {"gold": 1}}, {"mul": {"gold": 2}}]);
    assert_eq!(fire(taps, 5), (12, false));
    let taps = json!([{"add": {"gold": 1}}, {"mul": {"gold": 2}, "priority": 1}]);
    assert_eq!(fire(taps, 5), (11, false));
    let taps =
        json!([{"add": {"gold": 1}}, {"match": {"gold": 6}, "cancel": true}, {"set": {"gold": 0}}]);
    assert_eq!(fire(taps, 5), (6, true));
    let taps = json!([
        {"match": {"item": "sword"}, "cancel": true},
        {"match": {"lacking": 1}, "cancel": true},
    ]);
    assert_eq!(fire(taps, 5), (5, false));
}

#[test]
fn code_runs_after_content_of_its_priority() {
    let mut rules = rules(&hooked(
        json!([{"hook": "digits", "mul": {"n": 10}}, {"hook": "digits", "add": {"n": 2}}]),
    ));
    for (priority, digit) in [(-1, 5), (0, 3), (0, 4), (1, 1)] {
        rules.on_with("digits", "digit", priority, move |_, payload| {
            assert!(payload.change("n", |n| n * 10 + digit))
        });
    }
    let payload = Payload::new().with("n", 0);
    let fired = combat(rules, 1).scene().fire("digits", payload);
    assert_eq!(fired.number("n"), Some(12345));
}

#[test]
fn code_taps_all_five() {
    let mut rules = rules(&hooked(json!([])));
    rules
        .on("turns.start", |_, payload| {
            if payload.get("enemies") == Some(&Datum::List(vec!["dummy".into()])) {
                payload.cancel();
            }
        })
        .on("turns.move", |scene, payload| {
            if scene.turn() == 1 && payload.fighter("actor") == Some(E1) {
                payload.cancel();
            }
        })
        .on("turns.effect", |_, payload| {
            payload.change("amount", |amount| amount + 1);
        })
        .on("turns.hit", |_, payload| {
            payload.change("amount", |amount| amount * 2);
        })
        .on("turns.status.apply", |_, payload| {
            payload.change("stacks", |stacks| stacks * 3);
        });
    let mut combat = combat(rules, 1);
    assert_eq!(
        combat.start(&Start::new(["dummy"])),
        Err(CombatError::Cancelled)
    );
    combat.start(&Start::new(["rat"])).unwrap();
    apply(
        &mut combat,
        json!([{"type": "apply_status", "status": "strength", "target": "self"}, damage(1)]),
    );
    combat.end_turn().unwrap();
    assert_eq!(health(&combat), [70, 100 - (1 + 1 + 3) * 2]);
    combat.end_turn().unwrap();
    assert_eq!(combat.hero().hp(), 70 - (4 + 1) * 2);
}
