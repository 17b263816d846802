//! A game is never lost.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::support::{END_TURN, Home, RAT, Ran};

const AUTOSAVE: &str = "data/saves/auto-encounter-1.json";

fn snapshot_of(home: &Home, save: &str) -> Value {
    let ran = home.run(&format!("--json --no-save load {save}"), "");
    ran.says(&[]).replies()[0]["snapshot"].take()
}

#[test]
fn every_sample_loads_and_plays_on_and_is_left_untouched() {
    let samples: Vec<_> = fs::read_dir("saves")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    let read = |path| serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap();
    let modes: BTreeSet<String> = samples
        .iter()
        .map(read)
        .map(|save| format!("{} {}", save["format"], save["mode"]))
        .collect();
    for mode in [
        "encounter",
        "campaign",
        "skirmish",
        "tour",
        "versus",
        "duel",
    ] {
        assert!(modes.contains(&format!("1 {mode:?}")), "{mode}");
    }
    let is_the_brute = |path: &PathBuf| path.ends_with("brute-mid-fight.json");
    assert!(samples.iter().any(is_the_brute));

    for sample in samples {
        let home = Home::new();
        let text = fs::read_to_string(&sample).unwrap();
        home.write("sample.json", &text);
        let mut wire = home.wire("load sample.json");
        let mut snapshot = wire.first["snapshot"].clone();
        assert_eq!(snapshot["result"], Value::Null, "{sample:?}");
        for _ in 0..20 {
            let Some(request) = snapshot["legal"].get(0) else {
                break;
            };
            let mut reply = wire.send(request);
            assert_eq!(reply["ok"], true, "{sample:?}");
            snapshot = reply["snapshot"].take();
        }
        assert_eq!(
            snapshot_of(&home, ""),
            snapshot,
            "play goes on in an autosave"
        );
        assert_eq!(home.read("sample.json"), text);
        assert!(!home.path("sample.json.bak").exists());
    }
}

#[test]
fn the_sample_saved_in_mid_choice_opens_at_its_question() {
    let home = Home::new();
    home.write(
        "sample.json",
        fs::read("saves/ragpicker-mid-choice.json").unwrap(),
    );
    let snapshot = snapshot_of(&home, "sample.json");
    assert_eq!(snapshot["control"]["status"], "choosing");
    assert!(snapshot["view"]["choosing"]["prompt"].is_string());
}

#[test]
fn a_killed_process_resumes_at_its_last_answered_command() {
    let home = Home::new();
    let mut wire = home.wire("fight brute slime --deck cut,cut,cut,cut,cut,cut,cut");
    wire.send(END_TURN);
    let reply = wire.send(json!({"look": "p1"}));
    let legal = reply["snapshot"]["legal"].as_array().unwrap();
    let aim = legal.iter().find(|entry| entry["command"]["type"] == "aim");
    let answered = wire.send(aim.unwrap());
    wire.child.kill().unwrap();
    drop(wire);
    assert_eq!(snapshot_of(&home, ""), answered["snapshot"]);
    home.run("--plain load", "")
        .says(&["Turn 2, aiming Cut.", "Brute hits you for 5."]);
    assert_eq!(home.saves(), ["auto-encounter-1"], "its lock died with it");
}

#[test]
fn reloading_gives_no_second_roll() {
    let home = Home::new();
    let call = "--json --seed 5 fight slime slime";
    let unbroken = home.run(call, [END_TURN; 3].join("\n")).last_reply();
    home.run(call, END_TURN).says(&[]);
    home.run("--json load", END_TURN).says(&[]);
    assert_eq!(home.run("--json load", END_TURN).last_reply(), unbroken);
}

#[test]
fn a_damaged_save_is_refused_with_its_cause_left_as_it_is_and_its_backup_offered() {
    let home = Home::new();
    home.run(&format!("--json {RAT}"), [END_TURN; 2].join("\n"))
        .says(&[]);
    let sound = home.read(AUTOSAVE);
    for (damaged, cause) in [
        (String::new(), "it is empty"),
        (sound[..sound.len() / 2].to_owned(), "it is cut off at line"),
        ("[1]".to_owned(), "it is not a save"),
        (
            sound.replace("\"hp\": 4,", "\"hp\": 400,"),
            "health 400 is above the maximum, 20",
        ),
        (
            sound.replace("\"energy\": 3", "\"energy\": \"lots\""),
            "snapshot.fight.combat.energy",
        ),
        (
            sound.replace("\"format\": 1", "\"format\": 2"),
            "upgrade Forewarned",
        ),
    ] {
        home.write(AUTOSAVE, &damaged);
        home.run("--plain load", "").fails(
            1,
            &[cause, "from its backup: forewarned load", "-1.json.bak"],
        );
        assert_eq!(home.read(AUTOSAVE), damaged);
    }
    let damaged = home.read(AUTOSAVE);
    home.run(&format!("--plain load {AUTOSAVE}.bak"), "")
        .says(&["Loaded: Rat, Turn 2."]);
    assert_eq!(home.read(AUTOSAVE), damaged);
    assert_eq!(snapshot_of(&home, "auto-encounter-2")["turn"], 2);
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_save_and_the_player_is_told() {
    let home = Home::new();
    home.run(&format!("--json {RAT}"), "").says(&[]);
    let old = home.read(AUTOSAVE);
    let limited = |mode, input| home.run_limited("-f 1", &format!("{mode} load"), input);
    let reply = limited("--json", END_TURN)
        .fails(1, &["the game is not saved"])
        .replies()
        .remove(1);
    assert_eq!(reply["ok"], true);
    assert!(reply["warning"].as_str().unwrap().contains("can't write"));
    let ran = limited("--plain", "end\nsave kept\nend\nquit");
    ran.fails(1, &["not saved"]).never_says("is saved");
    for part in ["Warning: the game is not saved", "Not saved: ", "Turn 3."] {
        assert!(ran.out.contains(part), "{}", ran.out);
    }
    assert_eq!(home.read(AUTOSAVE), old);
    assert_eq!(home.path("data/saves").read_dir().unwrap().count(), 1);
}

#[test]
fn saving_begins_once_it_can() {
    let home = Home::new();
    home.write("data/saves", "a file where the folder must be");
    let mut wire = home.wire(RAT);
    assert!(wire.first["warning"].is_string());
    fs::remove_file(home.path("data/saves")).unwrap();
    let reply = wire.send(END_TURN);
    assert_eq!(reply.get("warning"), None);
    assert_eq!(snapshot_of(&home, ""), reply["snapshot"]);
}

#[test]
fn two_processes_never_write_one_save() {
    let home = Home::new();
    let _first = home.wire(RAT);
    let held = home.read(AUTOSAVE);
    home.run("--json load", END_TURN).fails(
        1,
        &[
            "in play in another window",
            "To go on in a copy: forewarned load",
        ],
    );
    home.run(&format!("--json load {AUTOSAVE}"), END_TURN)
        .says(&["Rat, Turn 2"]);
    assert_eq!(home.read(AUTOSAVE), held);
    assert_eq!(home.saves().len(), 2);

    let together = [(); 4].map(|()| home.spawn(&format!("--json {RAT}")));
    for child in together {
        Ran::of(child, b"").says(&[]).replies();
    }
    assert_eq!(home.saves().len(), 6);
}

#[test]
fn unfinished_and_named_games_stay_and_only_five_finished_ones() {
    let home = Home::new();
    home.run(&format!("--plain {RAT}"), "save mine")
        .says(&["Saved as mine."]);
    let before = [AUTOSAVE, "data/saves/mine.json"].map(|name| home.read(name));
    for _ in 0..7 {
        home.run("--plain load mine", "end\nend\nend")
            .says(&["You fell"]);
    }
    home.run(&format!("--plain --no-save {RAT}"), "end")
        .says(&[]);
    let kept = [8, 7, 6, 5, 4, 1].map(|number| format!("auto-encounter-{number}"));
    assert_eq!(home.saves(), [&kept[..], &["mine".to_owned()]].concat());
    assert_eq!(
        [AUTOSAVE, "data/saves/mine.json"].map(|name| home.read(name)),
        before
    );
}

#[test]
fn a_name_can_not_leave_the_folder() {
    let home = Home::new();
    let outside = home.path("outside").display().to_string();
    let names = [
        "../out",
        "..",
        "a/b",
        r"..\out",
        &outside,
        "auto-encounter-1",
        "",
    ];
    let ran = home.run(
        &format!("--plain --no-save {RAT}"),
        names.map(|name| format!("save {name}\n")).concat(),
    );
    assert_eq!(
        ran.says(&[]).out.matches("Not saved: ").count(),
        names.len()
    );
    assert_eq!(
        home.path("").read_dir().unwrap().count(),
        1,
        "only the pack is there"
    );
}
