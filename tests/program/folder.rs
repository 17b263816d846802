//! The data directory as a whole: the order of its saves, the history, and files too large to read.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::support::{END_TURN, Home, RAT};

fn save_path(number: usize) -> String {
    format!("data/saves/auto-encounter-{number}.json")
}

/// Sets a file's time to so many seconds after 1970.
fn set_modified(home: &Home, name: &str, seconds: u64) {
    let file = File::options().write(true).open(home.path(name)).unwrap();
    let time = SystemTime::UNIX_EPOCH + Duration::from_secs(seconds);
    file.set_modified(time).unwrap();
}

/// Three games, of which the first was played last.
fn with_three_saves() -> Home {
    let home = Home::new();
    for _ in 0..3 {
        home.run(&format!("--json {RAT}"), "").says(&[]);
    }
    home.run("--json load auto-encounter-1", END_TURN).says(&[]);
    home
}

#[test]
fn a_copied_folder_keeps_its_order_and_its_ages() {
    let home = with_three_saves();
    home.write(
        "data/saves/released.json",
        fs::read("saves/brute-mid-fight.json").unwrap(),
    );
    for number in 1..=3 {
        set_modified(&home, &save_path(number), number as u64);
    }
    assert_eq!(
        home.saves(),
        [
            "auto-encounter-1",
            "auto-encounter-3",
            "auto-encounter-2",
            "released"
        ]
    );
    home.run("saves", "").never_says("days ago");
    home.run("--plain load", "").says(&["Turn 2"]);
}

#[test]
fn saves_without_stamps_go_by_their_files_times_and_an_old_damaged_one_blocks_none() {
    let home = Home::new();
    let sound = fs::read("saves/brute-mid-fight.json").unwrap();
    for (name, text, time) in [
        ("b", &sound[..], 3),
        ("torn", &sound[..20], 1),
        ("a", &sound[..], 2),
    ] {
        let path = format!("data/saves/{name}.json");
        home.write(&path, text);
        set_modified(&home, &path, time);
    }
    assert_eq!(home.saves(), ["b", "a", "torn"]);
}

#[test]
fn a_game_played_after_the_clock_was_set_back_is_the_newest() {
    let home = with_three_saves();
    let mut save: Value = serde_json::from_str(&home.read(&save_path(2))).unwrap();
    let a_year_in_microseconds = 365 * 86_400 * 1_000_000;
    let order = &mut save["summary"]["stamp"]["order"];
    *order = json!(order.as_u64().unwrap() + a_year_in_microseconds);
    home.write(&save_path(2), save.to_string());
    assert_eq!(home.saves()[0], "auto-encounter-2");
    home.run("--json load auto-encounter-3", END_TURN).says(&[]);
    assert_eq!(
        home.saves(),
        ["auto-encounter-3", "auto-encounter-2", "auto-encounter-1"]
    );
}

#[test]
fn a_run_that_could_not_be_written_to_the_history_is_written_later_and_once() {
    let home = Home::new();
    let lose_a_campaign = || {
        home.run(
            "--content pack.json --seed 1 --plain campaign --hero tester",
            format!("1\n1\n{}", "end\n".repeat(50)),
        )
    };
    let runs = || {
        let history = home.run("history --json", "").replies().remove(0);
        history.as_array().unwrap().len()
    };
    home.write("data/history", "a file where the folder must be");
    lose_a_campaign().fails(1, &["history"]);
    assert_eq!(runs(), 1);
    for _ in 0..6 {
        home.run(&format!("--plain {RAT}"), "end\nend\nend")
            .says(&["You fell"]);
    }
    assert!(
        home.saves().contains(&"auto-campaign-1".to_owned()),
        "it holds the only record"
    );

    fs::remove_file(home.path("data/history")).unwrap();
    home.run(&format!("--plain {RAT}"), "end\nend\nend")
        .says(&["You fell"]);
    assert_eq!(home.path("data/history").read_dir().unwrap().count(), 1);
    assert_eq!(home.saves().len(), 5);
    assert_eq!(runs(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_of_millions_of_values_is_refused_in_little_memory_and_blocks_nothing() {
    let home = with_three_saves();
    let bomb = format!(
        r#"{{"format": 1, "cards": [{}0]}}"#,
        "[[0]],".repeat(2_700_000)
    );
    for path in ["bomb.json", "data/saves/bomb.json", "data/history/1-1.json"] {
        home.write(path, &bomb);
    }
    let limited = |call: &str, input: &str| home.run_limited("-v 1000000", call, input);
    let limit = "more than 2,000,000 values";
    limited("check bomb.json", "").fails(1, &[limit]);
    limited("--plain load bomb", "").fails(1, &[limit]);
    limited("saves", "").says(&[limit, "auto-encounter-3"]);
    limited("history", "").says(&["No campaign"]);
    limited("engine", &format!(r#"{{"call": "load", "state": {bomb}}}"#)).says(&[limit]);
}
