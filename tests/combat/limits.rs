//! Content that would run for ever, and numbers that would grow for ever.

use forewarned::combat::Start;
use serde_json::json;

use crate::support::*;

#[test]
fn numbers_saturate() {
    let mut engine = Engine::fight(json!({}), json!([dummy(5000)]));
    let grow = ["block", "gain_energy", "gain_max_hp"]
        .map(|kind| json!({"type": kind, "amount": 1e18, "times": 2}));
    engine
        .apply(json!(grow))
        .add_status("hero", "thorns", i64::MAX)
        .add_status("hero", "thorns", 1);
    let most = 1_000_000;
    let hero = json!({"hp": most, "max_hp": most, "block": most, "statuses": {"thorns": most}});
    assert_has(
        &engine.reply["state"],
        json!({"energy": most, "hero": hero}),
    );
    engine
        .apply(json!([{"type": "damage", "amount": 1, "times": 4000}]))
        .check("hp", json!([most, 4000]));
}

#[test]
fn a_command_stops_at_100_000_touches_and_the_turn_goes_on() {
    let drain = json!({"type": "lose_hp", "amount": 1, "times": 1000});
    let flurry = vec![drain; 101];
    let flood = json!({
        "id": "flood",
        "hp": 1_000_000,
        "moves": [{"id": "Deluge", "effects": flurry}],
        "start": {"weak": 2},
    });
    let mut combat = combat(rules(&json!({"turn_enemies": [flood]})), 1);
    combat.start(&Start::new(["flood"])).unwrap();
    combat.end_turn().unwrap();
    assert_eq!(health(&combat), [70, 900_000]);
    assert_eq!(combat.turn(), 2);
    assert_eq!(combat.energy(), 3);
    let statuses = combat.enemies().flat_map(|enemy| enemy.statuses());
    assert_eq!(statuses.map(|(_, stacks)| stacks).sum::<u32>(), 1);
    let names_the_move = |text: &str| text.contains("Deluge") && text.contains("skipped");
    let log = combat.scene().log();
    assert!(log.iter().any(|line| names_the_move(&line.text)));
    apply(&mut combat, json!([damage(1)]));
    assert_eq!(health(&combat), [70, 899_999]);
}

#[test]
fn a_status_that_triggers_itself_is_stopped_and_named() {
    // One that goes deep, and one that goes wide without ever changing anything.
    for times in [1, 1000] {
        let effects = json!([{"type": "damage", "amount": 0, "times": times}]);
        let pack = json!({
            "turn_enemies": [dummy(9)],
            "turn_statuses": [{"id": "Echo", "triggers": [{"on": "damaged", "effects": effects}]}],
        });
        let mut combat = combat(rules(&pack), 1);
        combat.start(&Start::new(["dummy"])).unwrap();
        apply(
            &mut combat,
            json!([{"type": "apply_status", "status": "echo"}, damage(1)]),
        );
        assert_eq!(health(&combat), [70, 8]);
        let log = combat.scene().log();
        assert!(log.last().unwrap().text.starts_with("Echo does too much"));
    }
}

#[test]
fn a_swarm_stops_at_64_standing() {
    let pack = json!({
        "turn_enemies": [
            enemy("fly", 1, json!([{"type": "summon", "enemy": "fly", "times": 1000}])),
        ],
    });
    let mut engine = Engine::fight(pack, json!(["fly"]));
    engine.end_turn().reload().end_turn();
    let enemies = engine.reply["state"]["enemies"].as_array().unwrap();
    assert_eq!(enemies.len(), 63);
}
