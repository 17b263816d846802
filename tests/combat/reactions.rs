//! Triggers, values, conditions, summons and changes of pattern.

use forewarned::combat::Start;
use serde_json::{Value, json};

use crate::support::*;

/// A pack with the status `trait`, which has one trigger, and a rat that bites for 1.
fn reacting(trigger: Value) -> Value {
    json!({
        "turn_statuses": [{"id": "trait", "triggers": [trigger]}],
        "turn_enemies": [enemy("rat", 4, json!([damage(1)]))],
    })
}

fn with_trait(enemy: Value) -> Value {
    with(enemy, json!({"start": {"trait": 2}}))
}

fn at_half_health(effects: Value) -> Value {
    let condition = json!({"value": {"of": "self", "stat": "hp_percent"}, "atMost": 50});
    reacting(json!({
        "on": "hp_changed",
        "match": {"target": "self"},
        "if": condition,
        "effects": effects,
    }))
}

fn remove_trait() -> Value {
    json!({"type": "remove_status", "status": "trait", "target": "self"})
}

#[test]
fn a_slime_splits_at_half_health() {
    let own = json!({"of": "self", "stat": "hp"});
    let pack = at_half_health(json!([
        {"type": "summon", "enemy": "rat", "hp": own, "times": 2},
        {"type": "lose_hp", "amount": own},
    ]));
    let mut engine = Engine::fight(pack, json!([with_trait(dummy(20))]));
    engine
        .apply(json!([damage(9)]))
        .check("hp", json!([70, 11]));
    // The split waits for the whole list.
    engine
        .apply(json!([damage(1), damage(3)]))
        .check("hp", json!([70, 0, 7, 7]))
        .check("max_hp", json!([70, 20, 7, 7]));
    engine
        .check("id", json!(["hero", "e1", "e2", "e3"]))
        .reload()
        .end_turn()
        .check("hp", json!([68, 0, 7, 7]));
}

#[test]
fn a_summoner_keeps_three_minions_who_wait_a_turn() {
    let call = json!([{
        "type": "summon",
        "enemy": "rat",
        "if": {"value": {"of": "all_allies", "stat": "count"}, "atMost": 3},
    }]);
    let mut engine = Engine::fight(at_half_health(json!([])), json!([enemy("piper", 9, call)]));
    engine
        .end_turn()
        .check("hp", json!([70, 9, 4]))
        .check("intent/move", json!([null, "go", "go"]));
    engine
        .end_turn()
        .end_turn()
        .end_turn()
        .check("hp", json!([70 - 1 - 2 - 3, 9, 4, 4, 4]));
    engine.call("lose_hp", json!({"target": "e3", "amount": 4}));
    engine.end_turn().check("hp", json!([62, 9, 4, 0, 4, 4]));
}

#[test]
fn a_summon_joins_its_sources_side_up_to_the_limit() {
    let mut rules = rules(&at_half_health(json!([])));
    rules.limit_side(3);
    let mut combat = combat(rules, 1);
    let swarm = json!([{"type": "summon", "enemy": "rat", "times": 5}]);
    apply(&mut combat, swarm.clone());
    assert_eq!(health(&combat), [70]);
    combat.start(&Start::new(["rat"])).unwrap();
    apply(&mut combat, swarm);
    let ids: Vec<_> = combat.allies().map(|ally| ally.id().to_string()).collect();
    assert_eq!(ids, ["a1", "a2"]);
}

#[test]
fn a_healer_tends_the_weakest() {
    let tend = json!([
        {"type": "heal", "amount": 5, "target": "weakest_ally"},
        {"type": "block", "amount": 2, "target": "all_allies"},
    ]);
    let mut engine = Engine::fight(
        json!({}),
        json!([dummy(8), dummy(20), enemy("healer", 30, tend)]),
    );
    engine.apply(json!([{"type": "damage", "amount": 8, "target": "all_enemies"}]));
    engine
        .end_turn()
        .check("hp", json!([70, 0, 17, 22]))
        .check("block", json!([0, 0, 2, 2]));
}

fn boss(first: Value) -> Value {
    let moves = json!([
        {"id": "one", "effects": first},
        {"id": "two", "effects": [damage(2)]},
        {"id": "three", "effects": [damage(3)]},
    ]);
    json!({"id": "boss", "hp": 20, "moves": moves, "pattern": {"moves": ["one"]}})
}

fn second_phase() -> Value {
    json!({"type": "set_pattern", "pattern": {"opening": "three", "moves": ["two", "one"]}})
}

#[test]
fn a_boss_has_a_second_phase_even_from_poison() {
    let mut engine = Engine::fight(
        at_half_health(json!([remove_trait(), second_phase()])),
        json!([with_trait(boss(json!([])))]),
    );
    engine
        .apply(json!([damage(9)]))
        .check("intent/move", json!([null, "one"]));
    engine
        .add_status("e1", "poison", 1)
        .end_turn()
        .check("hp", json!([67, 10]));
    engine
        .reload()
        .apply(json!([damage(1)]))
        .check("intent/move", json!([null, "two"]));
    engine
        .end_turn()
        .check("intent/move", json!([null, "one"]))
        .end_turn()
        .check("intent/move", json!([null, "two"]));
}

#[test]
fn a_pattern_set_by_its_own_move_is_not_rolled_past() {
    let mut engine = Engine::fight(json!({}), json!([boss(json!([second_phase()]))]));
    engine
        .end_turn()
        .check("intent/move", json!([null, "three"]))
        .end_turn()
        .check("hp", json!([67, 20]));
}

#[test]
fn every_counts_events_across_a_save() {
    let trigger = json!({
        "on": "damaged",
        "match": {"target": "self"},
        "every": 3,
        "effects": [{"type": "damage", "amount": "x"}],
    });
    let mut engine = Engine::fight(reacting(trigger), json!([with_trait(dummy(50))]));
    // A trigger is not direct: no strength, and no thorns.
    engine
        .add_status("e1", "strength", 5)
        .add_status("hero", "thorns", 5);
    engine
        .apply(json!([damage(1), damage(1)]))
        .check("hp", json!([70, 48]));
    engine
        .reload()
        .apply(json!([damage(1)]))
        .check("hp", json!([68, 47]));
    engine
        .apply(json!([{"type": "damage", "amount": 1, "times": 7}]))
        .check("hp", json!([64, 40]));
}

#[test]
fn removing_the_status_means_once() {
    let mut engine = Engine::fight(
        reacting(json!({"on": "damaged", "effects": [remove_trait(), damage(5)]})),
        json!([with_trait(dummy(9))]),
    );
    engine
        .apply(json!([damage(1), damage(1)]))
        .check("hp", json!([65, 7]))
        .check("statuses", json!([{}, {}]));
}

#[test]
fn a_trigger_on_its_own_fall_runs_before_the_end_is_checked() {
    let on_fall =
        |effect| reacting(json!({"on": "killed", "match": {"id": "self"}, "effects": [effect]}));
    let mut engine = Engine::fight(
        on_fall(json!({"type": "summon", "enemy": "rat", "times": "x"})),
        json!([with_trait(dummy(1))]),
    );
    engine
        .apply(json!([damage(1)]))
        .check("hp", json!([70, 0, 4, 4]));
    let mut engine = Engine::fight(on_fall(damage(70)), json!([with_trait(dummy(1))]));
    assert_has(
        &engine.apply(json!([damage(1)])).events("turns.ended"),
        json!([{"result": "lost"}]),
    );
}

#[test]
fn block_from_combat_start_lasts() {
    let mut engine = Engine::new(reacting(
        json!({"on": "combat_start", "effects": [{"type": "block", "amount": "x"}]}),
    ));
    engine.call(
        "start",
        json!({"enemies": [with_trait(dummy(9))], "hero": {"start": {"trait": 6}}}),
    );
    engine
        .check("block", json!([6, 2]))
        .end_turn()
        .check("block", json!([0, 0]));
}

#[test]
fn turn_triggers_answer_their_own_side_unless_told() {
    for (on, matching, hp) in [
        ("turn_start", json!({}), 69),
        ("turn_end", json!({}), 69),
        ("turn_start", json!({"side": "player"}), 68),
        ("turn_end", json!({"side": ["player", "enemy"]}), 68),
    ] {
        let pack = reacting(json!({"on": on, "match": matching, "effects": [damage(1)]}));
        Engine::fight(pack, json!([with_trait(dummy(9))]))
            .end_turn()
            .check("hp", json!([hp, 9]));
    }
}

#[test]
fn turn_triggers_run_before_upkeep() {
    let cure = json!({
        "on": "turn_start",
        "effects": [{"type": "remove_status", "status": "poison", "target": "self"}],
    });
    let mut engine = Engine::fight(reacting(cure), json!([with_trait(dummy(9))]));
    engine
        .add_status("e1", "poison", 5)
        .end_turn()
        .check("hp", json!([70, 9]));
}

#[test]
fn values_read_the_fight() {
    let mut engine = Engine::fight(json!({}), json!([dummy(40), dummy(7)]));
    engine
        .apply(json!([damage(15), {"type": "block", "amount": 9}]))
        .add_status("e1", "poison", 4);
    for (value, expected) in [
        (json!({"of": "target", "stat": "hp"}), 25),
        (json!({"of": "target", "stat": "max_hp"}), 40),
        (json!({"of": "target", "stat": "hp_percent"}), 62),
        (json!({"of": "self", "stat": "block", "mul": 0.5}), 4),
        (
            json!({"of": "target", "stat": "stacks", "status": "poison", "mul": 3}),
            12,
        ),
        (json!({"of": "all", "stat": "count"}), 3),
        (json!({"of": "all_enemies", "stat": "hp"}), 32),
    ] {
        engine.apply(json!([{"type": "gain_energy", "amount": value}]));
        assert_has(
            &engine.events("turns.energy_changed"),
            json!([{"change": expected}]),
        );
    }
}

#[test]
fn each_repetition_and_condition_is_worked_out_in_its_turn() {
    let block = json!({"of": "self", "stat": "block"});
    Engine::fight(json!({}), json!([dummy(40)]))
        .apply(json!([
            {"type": "block", "amount": 1},
            {"type": "block", "amount": block, "times": 3},
            {"type": "damage", "amount": 1, "if": {"value": block, "atLeast": 8}},
            {"type": "damage", "amount": 2, "if": {"value": block, "atLeast": 9}},
            {"type": "damage", "amount": 4, "if": {"value": block, "atMost": 8}},
            {"type": "damage", "amount": 8, "if": {"value": block, "atMost": 7}},
        ]))
        .check("block", json!([8, 0]))
        .check("hp", json!([70, 35]));
}
