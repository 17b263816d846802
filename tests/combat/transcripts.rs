//! Whole conversations with the service: the files in `cases/`, and the one in the manual.

use serde_json::{Value, json};

use crate::support::*;

const STABLE: [&str; 7] = [
    "turns.started",
    "turns.turn",
    "turns.acted",
    "turns.damaged",
    "turns.killed",
    "turns.ended",
    "turns.hero_died",
];

/// A case is `{name, content, steps}`, and a step `{send, expect}` or `{reload}`.
/// Only the stable events count.
fn check(cases: &str) {
    for case in serde_json::from_str::<Vec<Value>>(cases).unwrap() {
        let mut engine = Engine::new(case["content"].clone());
        for (step, number) in case["steps"].as_array().unwrap().iter().zip(1..) {
            if step["reload"] == true {
                engine.reload();
                continue;
            }
            let mut reply = engine.ask(&step["send"]).clone();
            let events = reply["events"].as_array().into_iter().flatten();
            reply["events"] = events
                .filter(|event| STABLE.iter().any(|name| event["event"] == *name))
                .cloned()
                .collect();
            let found = difference(&step["expect"], &reply, "");
            assert_eq!(found, None, "{}, step {number}", case["name"]);
        }
    }
}

#[test]
fn rules_cases() {
    check(include_str!("cases/rules.json"));
}

#[test]
fn arithmetic_cases() {
    check(include_str!("cases/arithmetic.json"));
}

#[test]
fn the_manual_tells_the_truth() {
    let lines = include_str!("../../docs/engine.md")
        .lines()
        .skip_while(|line| *line != "```engine")
        .skip(1);
    let lines: Vec<&str> = lines.take_while(|line| *line != "```").collect();
    assert!(!lines.is_empty());
    let mut engine = Engine::seeded(json!({}), 0);
    for pair in lines.chunks(2) {
        let request = pair[0].strip_prefix("→ ").unwrap();
        let expected = pair[1].strip_prefix("← ").unwrap();
        let reply = engine.send(request.as_bytes());
        assert_has(reply, serde_json::from_str(expected).unwrap());
    }
}
