//! `sim` and `replay`, through the program.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

/// Gives the exit code, and all that was printed.
fn run(folder: &Path, arguments: &str, input: &str) -> (i32, String) {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    stdin.rewind().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_forewarned"))
        .current_dir(folder)
        .env("XDG_CONFIG_HOME", folder)
        .args(["--data-dir", "."])
        .args(arguments.split(' '))
        .stdin(stdin)
        .output()
        .unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

#[test]
fn sim_prints_one_object_and_saves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let call = "sim --enemies brute --deck guard,cut+ --fights 10 --json";
    let (_, printed) = run(folder.path(), call, "");
    let report: Value = serde_json::from_str(&printed).unwrap();
    // Two upgraded cuts fell it, with what Spirit Level deals for one exact block.
    assert_eq!(report["fights"], 10);
    assert_eq!(report["wins"], 10);
    assert_eq!(report["unfinished"], 0);
    assert_eq!(report["win_rate"], 1.0);
    assert_eq!(report["mean_turns"], 2.0);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
    for wrong in [
        "sim",
        "sim --all --enemies brute",
        "sim --all --fights 0",
        "sim --all --bot clever",
        "sim --enemies brut",
    ] {
        assert_eq!(run(folder.path(), wrong, "").0, 2, "{wrong}");
    }
}

#[test]
fn a_campaign_sim_counts_the_offers_of_each_reward() {
    let folder = tempfile::tempdir().unwrap();
    let call = "sim --campaign --bot random --pool peal,mow,cut,peal --fights 20 --json";
    let (_, printed) = run(folder.path(), call, "");
    let report: Value = serde_json::from_str(&printed).unwrap();
    let pieces = report["pieces"].as_array().unwrap();
    assert_eq!(pieces.len(), 2);
    for piece in pieces {
        let count = |key: &str| piece[key].as_u64().unwrap();
        assert!((1..count("offered")).contains(&count("taken")), "{piece}");
    }
}

#[test]
fn verify_passes_a_true_journal_and_catches_an_altered_one() {
    let folder = tempfile::tempdir().unwrap();
    let call = "fight brute --deck cut,cut,guard --seed 1 --plain";
    let (code, _) = run(folder.path(), call, &"1\n".repeat(30));
    assert_eq!(code, 0);
    let (code, printed) = run(folder.path(), "replay auto-encounter-1 --verify", "");
    assert_eq!(code, 0, "{printed}");
    assert!(printed.starts_with("ok: "), "{printed}");
    let (_, printed) = run(folder.path(), "replay auto-encounter-1 --plain", "");
    assert!(printed.contains("Brute falls."));

    let bytes = std::fs::read(folder.path().join("saves/auto-encounter-1.json")).unwrap();
    let save: Value = serde_json::from_slice(&bytes).unwrap();
    let check = |alter: fn(&mut Vec<Value>), complaint: &str| {
        let mut altered = save.clone();
        alter(altered["journal"].as_array_mut().unwrap());
        std::fs::write(folder.path().join("altered.json"), altered.to_string()).unwrap();
        let (code, printed) = run(folder.path(), "replay altered.json --verify", "");
        assert_eq!(code, 1, "{printed}");
        assert!(printed.contains(complaint), "{printed}");
    };
    check(
        |journal| journal[1]["command"] = json!({ "type": "play", "card": 9 }),
        "command 2 of the journal",
    );
    check(|journal| drop(journal.pop()), "the journal leads to");
    check(
        |journal| {
            journal.insert(
                0,
                json!({ "seat": "p1", "command": { "type": "end_turn" } }),
            )
        },
        "does not reach the saved state",
    );
}
