//! Health rolls, random patterns and targets, and the streams behind them.

use std::collections::BTreeSet;

use forewarned::combat::{Combat, Start};
use forewarned::content::Content;
use serde_json::{Value, json};

use crate::support::*;

fn gambler(pattern: Value) -> Value {
    let moves = ["a", "b", "c"].map(|id| json!({"id": id, "effects": []}));
    json!({
        "id": "gambler",
        "hp": [1000, 9000],
        "moves": moves,
        "pattern": with(json!({"mode": "random"}), pattern),
    })
}

fn fight(pattern: Value, count: usize, seed: u64) -> Combat {
    let mut combat = combat(rules(&json!({"turn_enemies": [gambler(pattern)]})), seed);
    combat.start(&Start::new(vec!["gambler"; count])).unwrap();
    combat
}

/// The first enemy's next intents, a letter each.
fn play(combat: &mut Combat, turns: usize) -> String {
    let mut letters = String::new();
    for _ in 0..turns {
        let enemy = combat.enemies().next().unwrap();
        letters += enemy.intent().unwrap().named().id();
        combat.end_turn().unwrap();
    }
    letters
}

fn intents(pattern: Value, turns: usize) -> String {
    play(&mut fight(pattern, 1, 1), turns)
}

#[test]
fn health_ranges_include_both_ends() {
    let ranged = with(dummy(1), json!({"hp": [3, 5]}));
    let engine = Engine::fight(json!({}), json!(vec![ranged; 60]));
    let enemies = engine.reply["state"]["enemies"].as_array().unwrap();
    assert!(enemies.iter().all(|enemy| enemy["hp"] == enemy["max_hp"]));
    let rolls = enemies.iter().map(|enemy| enemy["hp"].as_u64().unwrap());
    assert_eq!(BTreeSet::from_iter(rolls), [3, 4, 5].into());
}

#[test]
fn weights_set_the_shares() {
    for (pattern, shares) in [
        (json!({}), [1000, 1000, 1000]),
        (json!({"weights": {"a": 3, "c": 0}}), [2250, 750, 0]),
        (
            json!({"moves": ["c", "a"], "weights": [0.4, 0.1]}),
            [600, 0, 2400],
        ),
    ] {
        let played = intents(pattern, 3000);
        for (letter, share) in "abc".chars().zip(shares) {
            // About four standard deviations.
            assert!(
                played.matches(letter).count().abs_diff(share) <= share.min(100),
                "{letter} is not near {share}"
            );
        }
    }
}

#[test]
fn all_weights_zero_is_a_content_error() {
    let enemy = gambler(json!({"weights": [0, 0, 0]}));
    assert!(Content::load([pack(&json!({"turn_enemies": [enemy]}))]).is_err());
}

#[test]
fn max_repeat_limits_a_run() {
    let played = intents(json!({"maxRepeat": 2}), 500);
    for id in ["a", "b", "c"] {
        assert!(played.contains(&id.repeat(2)));
        assert!(!played.contains(&id.repeat(3)));
    }
    let played = intents(json!({"maxRepeat": {"a": 1}}), 500);
    assert!(!played.contains("aa"));
    assert!(played.contains("bbb"));
}

#[test]
fn max_repeat_counts_the_opening() {
    let pattern =
        json!({"opening": ["a", "a"], "weights": [1000, 1, 0], "maxRepeat": {"a": 2, "b": 1}});
    assert_eq!(intents(pattern, 3), "aab");
    let pattern = json!({"opening": "b", "moves": ["a", "b"], "maxRepeat": 1});
    assert_eq!(intents(pattern, 6), "bababa");
}

#[test]
fn max_repeat_is_waived_when_nothing_else_has_weight() {
    assert_eq!(
        intents(json!({"weights": [0, 1, 0], "maxRepeat": 1}), 4),
        "bbbb"
    );
}

#[test]
fn random_enemy_is_drawn_anew_among_the_living() {
    let volley =
        |times| json!([{"type": "damage", "amount": 1, "times": times, "target": "random_enemy"}]);
    let mut engine = Engine::fight(json!({}), json!(vec![dummy(1); 8]));
    engine.apply(volley(8));
    assert_has(&engine.events("turns.ended"), json!([{"result": "won"}]));

    let mut combat = fight(json!({}), 3, 1);
    apply(&mut combat, volley(900));
    for enemy in combat.enemies() {
        let hits = enemy.max_hp() - enemy.hp();
        assert!(hits.abs_diff(300) < 60);
    }
    assert_eq!(combat.hero().hp(), 70);
}

#[test]
fn the_seed_decides_and_one_stream_never_shifts_another() {
    let plain = play(&mut fight(json!({}), 2, 7), 40);
    assert_ne!(play(&mut fight(json!({}), 2, 8), 40), plain);
    let mut aimed = fight(json!({}), 2, 7);
    apply(
        &mut aimed,
        json!([{"type": "damage", "amount": 1, "times": 9, "target": "random_enemy"}]),
    );
    assert_eq!(play(&mut aimed, 40), plain);
}

#[test]
fn looking_and_refused_starts_draw_nothing() {
    let mut engine = Engine::fight(json!({}), json!([gambler(json!({})), gambler(json!({}))]));
    let before = engine.get("save");
    let effects = json!([{
        "type": "damage",
        "target": "random_enemy",
        "amount": {"of": "random_enemy", "stat": "hp"},
    }]);
    engine.call("describe", json!({"effects": effects, "source": "hero"}));
    engine.call(
        "damage_of",
        json!({"amount": 1, "source": "hero", "target": "e1"}),
    );
    engine.call("moves_of", json!({"id": "e1"}));
    assert_eq!(
        engine.call("start", json!({"enemies": [gambler(json!({}))]})),
        false
    );
    for call in ["log", "stats", "vars", "state"] {
        engine.get(call);
    }
    assert_eq!(engine.get("save"), before);
}

#[test]
fn a_save_continues_every_draw() {
    let pack = json!({"turn_enemies": [gambler(json!({"opening": ["c", "c"], "maxRepeat": 2}))]});
    let mut kept = Engine::seeded(pack.clone(), u64::MAX);
    let mut loaded = Engine::seeded(pack, u64::MAX);
    let fight = [
        json!({"call": "start", "enemies": ["gambler", gambler(json!({"maxRepeat": 1}))]}),
        json!({"call": "end_turn"}),
        json!({
            "call": "apply",
            "effects": [{"type": "damage", "amount": 1, "times": 5, "target": "random_enemy"}],
        }),
        json!({"call": "end_turn"}),
        json!({"call": "end_turn"}),
        json!({"call": "end", "result": "won"}),
        json!({"call": "log"}),
        json!({"call": "stats"}),
    ];
    for request in fight.iter().cycle().take(3 * fight.len()) {
        assert_eq!(loaded.reload().ask(request), kept.ask(request));
    }
    let save = kept.get("save").to_string();
    let quoted_seed = format!("\"{}\"", u64::MAX);
    assert!(save.contains(&quoted_seed), "the seed is text");
}
