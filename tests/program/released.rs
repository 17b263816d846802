//! What was released is still there. See `tests/released/README.md`.

mod observe;
mod schema;
mod shape;

use std::fs;

use serde_json::Value;

use crate::support::{Home, PROGRAM, Ran};
use shape::Shape;

/// Games are played until all of a golden file has been seen, which takes far fewer than this.
const MAX_GAMES: u64 = 250;

/// The text of a file in `tests/released`.
fn golden(name: &str) -> String {
    let path = format!("{}/tests/released/{name}", env!("CARGO_MANIFEST_DIR"));
    fs::read_to_string(path).unwrap()
}

fn golden_json(name: &str) -> Value {
    serde_json::from_str(&golden(name)).unwrap()
}

#[track_caller]
fn assert_nothing_lost(file: &str, losses: &[String]) {
    assert!(
        losses.is_empty(),
        "tests/released/{file} no longer holds:\n{}",
        losses.join("\n")
    );
}

#[track_caller]
fn assert_has_shape(file: &str, today: &Shape) {
    assert_nothing_lost(file, &Shape::parse(&golden(file)).missing_from(today));
}

/// Plays the game that `requests/games.json` has under `name`, and checks it against its shape.
#[track_caller]
fn check_game(name: &str) {
    let game = &golden_json("requests/games.json")[name];
    let calls = game["calls"].as_array().unwrap();
    let probes = format!("requests/{}", game["probes"].as_str().unwrap());
    let file = format!("wire/{name}.txt");
    let released = Shape::parse(&golden(&file));

    let home = observe::home_with_pack();
    let mut today = Shape::default();
    for (seed, call) in (0..MAX_GAMES).zip(calls.iter().cycle()) {
        observe::play_game(&home, call.as_str().unwrap(), &probes, seed, &mut today);
        if released.missing_from(&today).is_empty() {
            break;
        }
    }
    assert_has_shape(&file, &today);
}

#[test]
fn the_wire_of_a_fight_with_cards() {
    check_game("cards");
}

#[test]
fn the_wire_of_a_fight_with_dice() {
    check_game("dice");
}

#[test]
#[ignore = "a sweep: .ci/run runs it"]
fn sweep_the_wire_of_a_campaign() {
    check_game("campaign");
}

#[test]
fn the_wire_of_a_skirmish() {
    check_game("skirmish");
}

#[test]
fn the_wire_of_versus_in_turn() {
    check_game("versus-in-turn");
}

#[test]
fn the_wire_of_simultaneous_versus() {
    check_game("versus-simultaneous");
}

#[test]
fn the_wire_of_a_duel() {
    check_game("duel");
}

#[test]
fn the_wire_of_the_engine() {
    assert_has_shape("wire/engine.txt", &observe::engine());
}

#[test]
fn the_json_of_the_commands_that_only_print() {
    assert_has_shape("wire/reports.txt", &observe::reports());
}

#[test]
fn the_schema_accepts_no_less() {
    let ran = Home::new().run("schema", "");
    let today = serde_json::from_str(&ran.says(&[]).out).unwrap();
    let mut released = golden_json("schema.json");
    for (pointer, range) in golden_json("ranges.json").as_object().unwrap() {
        let number = released
            .pointer_mut(pointer)
            .unwrap()
            .as_object_mut()
            .unwrap();
        number.extend(range.as_object().unwrap().clone());
    }
    let narrowings = schema::narrowings(&released, &today);
    assert_nothing_lost("schema.json", &narrowings);
}

#[test]
fn every_shipped_id_is_still_shipped() {
    let home = Home::new();
    let mut losses = Vec::new();
    for (collection, ids) in golden_json("ids.json").as_object().unwrap() {
        let ran = home.run(&format!("list {collection} --json"), "");
        let listed = ran.says(&[]).replies().remove(0);
        let entries = listed.as_array().unwrap();
        for id in ids.as_array().unwrap() {
            if !entries.iter().any(|entry| entry["id"] == *id) {
                losses.push(format!("{collection} has no {id}"));
            }
        }
    }
    assert_nothing_lost("ids.json", &losses);
}

/// Runs each line of `calls` in one home, with no input, and describes those that fail.
fn failing_calls(calls: &str) -> Vec<String> {
    let home = observe::home_with_pack();
    let mut failures = Vec::new();
    for call in calls.lines() {
        if call.is_empty() || call.starts_with('#') {
            continue;
        }
        let ran = home.run(call, "");
        if ran.code != Some(0) {
            failures.push(format!("forewarned {call}: {}", ran.err));
        }
    }
    failures
}

#[test]
fn every_command_flag_and_value_is_still_accepted() {
    assert_nothing_lost("flags.txt", &failing_calls(&golden("flags.txt")));
}

#[test]
fn a_removed_command_flag_or_value_is_caught() {
    for call in ["brawl", "saves --gone", "saves -g", "completions csh"] {
        let failures = failing_calls(&format!("saves\n{call}"));
        assert_eq!(failures.len(), 1, "{failures:?}");
        assert!(failures[0].starts_with(&format!("forewarned {call}: ")));
    }
}

#[test]
fn the_environment_still_chooses_the_data_directory() {
    let mut variables = vec![("FOREWARNED_DATA_DIR", "chosen/saves")];
    if cfg!(target_os = "linux") {
        variables.push(("XDG_DATA_HOME", "chosen/forewarned/saves"));
    }
    for (variable, saves) in variables {
        let home = Home::new();
        let mut command = home.command(PROGRAM);
        command.env_remove("FOREWARNED_DATA_DIR");
        command.env(variable, home.path("chosen"));
        command.args(["--json", "fight"]);
        Ran::of(command.spawn().unwrap(), b"").says(&[]);
        assert!(home.path(saves).is_dir(), "{variable} is ignored");
    }
}
