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

/// The same for damage, with a status for each factor.
#[track_caller]
fn check_product(amount: u32, factors: &[f64], expected: u32) {
    let status = |factor| json!({"dealtMult": factor});
    let statuses: Vec<Value> = factors.iter().map(status).collect();
    check("damage_of", amount, &statuses, expected);
}

#[test]
fn sums_count_stacks_and_factors_do_not() {
    let strong = json!({"dealtAdd": 3, "dealtMult": 0.75});
    let exposed = json!({"takenMult": 1.5});
    check("damage_of", 5, &[strong, exposed], 12);

    let feeble = json!({"dealtAdd": -3, "takenMult": 2});
    check("damage_of", 5, &[feeble], 0);

    let frail = json!({"blockAdd": -1, "blockMult": 0.5});
    let sturdy = json!({"blockMult": 2});
    check("block_of", 5, &[frail, sturdy], 3);
}

#[test]
fn six_factors_are_exact() {
    check_product(100, &[0.29], 29);
    check_product(7, &[0.001, 0.001, 0.1, 100.0, 100.0, 100.0], 0);
    check_product(7, &[0.001, 0.001, 100.0, 100.0, 100.0], 7);
    check_product(1_000_000, &[0.999; 6], 994_014);
}

#[test]
fn long_products_never_overflow() {
    check_product(1_000_000, &[100.0; 30], 1_000_000);
    check_product(1_000_000, &[[100.0; 29].as_slice(), &[0.0]].concat(), 0);
    check_product(1, &[2.0; 10], 1024);
}
