//! What lasts between campaigns: the history, its replays, progress and the compendium.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, RAT};

/// A history file that version 0.1.0 wrote.
const RELEASED_NAME: &str = "1798837109743458-4.json";
const RELEASED: &str = include_str!("../released/history/1798837109743458-4.json");
/// Short acts, with a hero who can't lose and one who can't win.
const PACK: &str = include_str!("runs.json");
const MOST_REQUESTS: usize = 2000;

fn home() -> Home {
    let home = Home::new();
    home.write("runs.json", PACK);
    home
}

/// Plays a card if it can, and otherwise ends the turn or takes the last option.
fn play(home: &Home, arguments: &str) {
    let mut wire = home.wire(&format!(
        "--content runs.json --seed 1 campaign {arguments}"
    ));
    let mut reply = wire.first.clone();
    for _ in 0..MOST_REQUESTS {
        let legal = reply["snapshot"]["legal"].as_array().unwrap();
        let last_of = |kind: &str| legal.iter().rfind(|it| it["command"]["type"] == kind);
        let Some(request) = ["play", "end_turn", "choose"].into_iter().find_map(last_of) else {
            return;
        };
        reply = wire.send(request);
    }
    panic!("the campaign did not end");
}

fn json_of(home: &Home, call: &str) -> Value {
    home.run(&format!("--json {call}"), "")
        .says(&[])
        .last_reply()
}

#[test]
fn a_history_file_of_the_release_is_listed_whole_and_left_as_it_was() {
    let home = home();
    let path = format!("data/history/{RELEASED_NAME}");
    home.write(&path, RELEASED);
    play(&home, "--hero frail");

    let runs = json_of(&home, "history");
    let released: Value = serde_json::from_str(RELEASED).unwrap();
    for (key, value) in released.as_object().unwrap() {
        assert_eq!(&runs[1][key], value, "{key}");
        assert!(runs[0].get(key).is_some(), "{key}");
    }
    let cause = "You fell at Evening Air, on floor 4 of act 1.";
    home.run("history", "").says(&[cause, "Unknown", "Frail"]);
    home.run("history 1", "")
        .says(&[cause, "Seed: 4", "Cut ×4", "No replay"]);
    home.run("--plain replay --run 1", "")
        .fails(1, &["run 1 can't be replayed", "kept no replays"]);
    assert_eq!(home.read(&path), RELEASED);
}

#[test]
fn a_run_is_shown_in_text_and_in_json() {
    let home = home();
    play(&home, "--hero champ");
    play(&home, "--hero champ --tier 3 --deck doom+,doom,doom");

    let run = json_of(&home, "history 2");
    assert_eq!(run, json_of(&home, "history")[0]);
    for (key, value) in [
        ("number", json!(2)),
        ("hero", json!("champ")),
        ("result", json!("won")),
        ("tier", json!(3)),
        ("tier_unopened", json!(true)),
        ("custom", json!(["deck"])),
        ("packs", json!(["runs.json"])),
    ] {
        assert_eq!(run[key], value, "{key}");
    }
    assert_eq!(run["route"].as_array().unwrap().len(), 18);
    assert_eq!(run["omens"].as_array().unwrap().len(), 3);
    home.run("--content runs.json history 2", "").says(&[
        "Run 2: Won by Champ at tier 3.",
        &format!("Score: {}", run["score"].as_u64().unwrap()),
        "Tier 3 had not been opened; a chosen deck; played with runs.json.",
        "Doom+: Deal 6000 damage to all enemies.",
        "Omens: took ",
        "Enemies met: ",
        "replay --run 2",
    ]);

    let records = json_of(&home, "history --records");
    let champ = records.as_array().unwrap().last().unwrap();
    let figures = ["runs", "streak", "highest_tier_won", "highest_open_tier"];
    assert_eq!(figures.map(|key| champ[key].clone()), [2, 2, 3, 1]);
    home.run("history 3", "")
        .fails(1, &["there is no run 3; the history has 2 runs"]);
}

#[test]
fn a_run_replays_after_its_autosave_is_gone_until_its_content_changes() {
    let home = home();
    play(&home, "--hero champ");
    for _ in 0..5 {
        home.run(&format!("--plain {RAT}"), "end\nend\nend");
    }
    assert!(home.saves().iter().all(|name| !name.contains("campaign")));
    home.run("replay --run 1 --verify", "").says(&["ok: "]);
    home.run("--plain replay --run 1", "").says(&["Doom"]);
    let path = json_of(&home, "history 1")["replay"].take();
    let path = path.as_str().unwrap();
    home.run(&format!("replay {path} --verify"), "")
        .says(&["ok: "]);

    home.write("runs.json", PACK.replace("\"Doom\"", "\"Gloom\""));
    home.run("--plain replay --run 1", "").says(&["Gloom"]);
    home.write("runs.json", PACK.replace("5000", "1"));
    let changed = "the pack \"runs.json\" has changed";
    home.run("--plain replay --run 1", "")
        .fails(1, &["run 1 can't be replayed", changed]);
    fs::remove_file(home.path("runs.json")).unwrap();
    home.run("--plain replay --run 1", "").fails(
        1,
        &["run 1 can't be replayed", "runs.json", "bring it back"],
    );
    fs::remove_file(home.path(path)).unwrap();
    home.run("--plain replay --run 1", "")
        .fails(1, &["its file is gone"]);
}

#[test]
fn a_replay_that_could_not_be_written_is_written_later() {
    let home = home();
    home.write("data/replays", "a file where the folder must be");
    play(&home, "--hero frail");
    assert_eq!(json_of(&home, "history")[0]["replay"], Value::Null);
    fs::remove_file(home.path("data/replays")).unwrap();
    assert_eq!(json_of(&home, "history").as_array().unwrap().len(), 1);
    home.run("replay --run 1 --verify", "").says(&["ok: "]);
}

#[test]
fn a_damaged_progress_file_gets_one_warning_and_stops_no_command() {
    let home = home();
    play(&home, "--hero champ");
    let sound = home.read("data/progress.json");
    for call in ["history", "--json compendium doom", "--json campaign"] {
        home.write("data/progress.json", &sound[..sound.len() / 2]);
        let warning = home.run(call, "").says(&[]).err.clone();
        assert!(warning.contains("progress.json is damaged"), "{warning}");
        assert_eq!(home.read("data/progress.json"), sound);
    }
    assert_eq!(home.run("history", "").err, "");
}

#[test]
fn an_edited_history_file_prints_no_escape_code() {
    let home = home();
    play(&home, "--hero frail");
    let mut run = json_of(&home, "history 1");
    let red = json!("\u{1b}[31m\u{202e}red");
    for key in ["cause", "hero", "hero_name", "daily"] {
        run[key] = red.clone();
    }
    for key in ["deck", "relics", "omens", "banes", "packs"] {
        run[key] = json!([red]);
    }
    run["route"][0]["name"] = red.clone();
    run["offerings"][0] = json!({"collection": red, "offered": [red], "taken": []});
    home.write("data/history/9-9.json", run.to_string());
    for call in [
        "history",
        "history 2",
        "history --records",
        "history --json",
    ] {
        home.run(call, "").says(&["[31mred"]);
    }
}

#[test]
fn the_compendium_has_every_entry_but_hidden_statuses() {
    let home = home();
    let entries = json_of(&home, "--content runs.json compendium");
    let entries = entries.as_array().unwrap();
    let id = |entry: &Value| entry["id"].as_str().unwrap().to_owned();
    for section in "cards gear relics items enemies statuses omens tiers".split(' ') {
        let defined = json_of(&home, &format!("--content runs.json list {section}"));
        let shown = defined.as_array().unwrap().iter();
        let shown: BTreeSet<_> = shown.filter(|it| it["hidden"] != true).map(id).collect();
        let listed = entries.iter().filter(|it| it["section"] == section);
        assert!(!shown.is_empty(), "{section}");
        assert_eq!(listed.map(id).collect::<BTreeSet<_>>(), shown);
    }
    assert!(entries.iter().all(|entry| entry["id"] != "quietly"));
    for entry in entries {
        assert!(
            entry["text"] != "" || entry["notes"] != json!([]),
            "{entry}"
        );
    }
}

#[test]
fn the_compendium_finds_words_and_has_the_players_figures() {
    let home = home();
    play(&home, "--hero champ");
    play(&home, "--hero frail --deck shrug,shrug");
    play(&home, "--hero champ");
    let look_up = |words: &str| home.run(&format!("--content runs.json compendium {words}"), "");
    look_up("DOOM 6000").says(&[
        "Doom (cards: starter attack, costs 0)\n  Deal 5000 damage to all enemies.",
        "Upgraded: Deal 6000 damage to all enemies.",
        "played with 2, won with 2.",
    ]);
    let shrug = &look_up("shrug --json").last_reply()[0];
    let figures = json!({"offered": 0, "taken": 0, "runs": 1, "wins": 0});
    assert_eq!(shrug["figures"], figures);
    look_up("shrgu").says(&["Nothing in the compendium has", "Did you mean \"Shrug\"?"]);
    look_up("shrgu --json").says(&["[]"]);
    home.run("--content pack.json compendium rat", "").says(&[
        "Rat (enemies: enemy, 10 health)",
        "Pattern: ",
        "Bite: Deal 4",
    ]);
}
