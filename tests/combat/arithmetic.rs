//! Exact products, rounded once.

use serde_json::{Value, json};

use crate::support::*;

/// Gives the hero two stacks of a status for each entry, and asks for a hit on itself or for block.
#[track_caller]
fn check(call: &str, amount: u32, statuses: &[Value], expected: u32) {
    let named: Vec<Value> = statuses
        .iter()
        .zip(0..)
        .map(|(status, n)| with(json!({"id": format!("s{n}")}), status.clone()))
        .collect();
    let mut engine = Engine::fight(json!({"turn_statuses": named}), json!([dummy(1)]));
    for status in &named {
        engine.add_status("hero", status["id"].as_str().unwrap(), 2);
    }
    assert_eq!(
        engine.call(call, json!({"amount": amount, "target": "hero"})),
        expected
    );
}

fn factors(factors: &[f64]) -> Vec<Value> {
    factors
        .iter()
        .map(|factor| json!({"dealtMult": factor}))
        .collect()
}

#[test]
fn sums_count_stacks_and_factors_do_not() {
    check(
        "damage_of",
        5,
        &[
            json!({"dealtAdd": 3, "dealtMult": 0.75}),
            json!({"takenMult": 1.5}),
        ],
        12,
    );
    check(
        "damage_of",
        5,
        &[json!({"dealtAdd": -3, "takenMult": 2})],
        0,
    );
    check(
        "block_of",
        5,
        &[
            json!({"blockAdd": -1, "blockMult": 0.5}),
            json!({"blockMult": 2}),
        ],
        3,
    );
}

#[test]
fn six_factors_are_exact() {
    check("damage_of", 100, &factors(&[0.29]), 29);
    check(
        "damage_of",
        7,
        &factors(&[0.001, 0.001, 0.1, 100.0, 100.0, 100.0]),
        0,
    );
    check(
        "damage_of",
        7,
        &factors(&[0.001, 0.001, 100.0, 100.0, 100.0]),
        7,
    );
    check("damage_of", 1_000_000, &factors(&[0.999; 6]), 994_014);
}

#[test]
fn long_products_never_overflow() {
    check("damage_of", 1_000_000, &factors(&[100.0; 30]), 1_000_000);
    check(
        "damage_of",
        1_000_000,
        &factors(&[[100.0; 29].as_slice(), &[0.0]].concat()),
        0,
    );
    check("damage_of", 1, &factors(&[2.0; 10]), 1024);
}
