//! The generated packs load, use the whole language, and lead to the states that matter.

use std::collections::BTreeSet;

use forewarned::rng::Seed;
use proptest::strategy::{Strategy, ValueTree};
use serde_json::{Value, json};

use crate::cases::{load, runner};
use crate::generator::{self, Temper};
use crate::table::Table;

/// Each key with values that it must have somewhere.
const VALUES: [(&str, &str); 13] = [
    (
        "type",
        "move_cards copy_cards play_cards modify_cards transform_cards flee end_turn action \
         foresee postpone hurry redirect later advance gain_item each replan reshuffle \
         stall remove_statuses lose_block lose_energy lose_max_hp",
    ),
    (
        "from",
        "hand draw discard exhausted all this event last pool library deck",
    ),
    ("pick", "all choose random top"),
    (
        "pile",
        "hand draw draw_top draw_bottom discard exhausted deck",
    ),
    ("until", "turn played fight run"),
    ("in", "hand draw discard any"),
    (
        "stat",
        "energy turn gold cards cost events last event intent_damage intent_hits pending",
    ),
    ("since", "turn fight"),
    (
        "target",
        "event_source event_target random_ally other_enemies",
    ),
    (
        "on",
        "block_gained status_applied move_played plan_changed item_used room_entered card_added \
         gold_spent combat_won card_played card_drawn card_discarded card_exhausted card_retained",
    ),
    (
        "hook",
        "turns.lose_hp turns.fall turns.block.clear turns.appear cards.x",
    ),
    ("to", "self random_ally weakest_ally"),
    ("card", "this c0+"),
];

const FRAGMENTS: &str = r#""only" "among" "upTo":true "copy":true "upgrade":true "keywords" "set"
    "tags" "costAdd" "div" "between" "equals" "if":[ {"atLeast":1} "by" "overkill" "origin"
    "polarity" "spend" "cancel":true "hidden":true "signed":true "rules" "once":true
    "instead":true "sight":2 "items" "gold":-15 "now":true "charges" "without" "cause""#;

/// What some game must show at some point.
const SIGHTS: &str = r#""choosing":{ "up_to":true "picked":[" "waiting":[ "plan":[ "overdue":true
    "redirected":" "sits_out":true "fled":true "unmet":" "stacks":- "stage":"choice""#;

fn packs() -> impl Iterator<Item = Value> {
    let mut runner = runner(1);
    let strategy = generator::pack(Temper::Tame);
    (0..100).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

#[test]
fn the_packs_load_and_use_every_part_of_the_language() {
    let mut text = String::new();
    let mut faults = Vec::new();
    for pack in packs() {
        match load(&pack) {
            Ok(_) => text += &pack.to_string(),
            Err(fault) => faults.push(format!("{:.400}", fault.to_string())),
        }
    }
    assert!(faults.len() <= 10, "{}", faults.join("\n"));
    let pairs = VALUES.iter().flat_map(|(key, values)| {
        let values = values.split_whitespace();
        values.map(move |value| format!(r#""{key}":"{value}""#))
    });
    for part in pairs.chain(FRAGMENTS.split_whitespace().map(String::from)) {
        assert!(text.contains(&part), "no pack has {part}");
    }
}

#[test]
fn play_reaches_choices_plans_and_the_rest() {
    let mut unseen: BTreeSet<&str> = SIGHTS.split_whitespace().collect();
    for (pack, seed) in packs().zip((0..).map(Seed)) {
        let setup = match seed.0 % 2 {
            0 => json!({"opponents": "series"}),
            _ => json!({"opponents": {"enemies": ["f0", "f1"]}}),
        };
        let content = load(&pack).ok();
        let Some(mut table) = content.and_then(|it| Table::begin(it, setup, seed)) else {
            continue;
        };
        for step in 0..20 {
            let Some(command) = table.advice(forewarned::bots::Skill::Random, seed.child(step))
            else {
                break;
            };
            table.send(command);
            let view = json!(table.view()).to_string();
            unseen.retain(|sight| !view.contains(sight));
        }
        if unseen.is_empty() {
            return;
        }
    }
    panic!("no game shows {unseen:?}");
}
