//! Saves and the packs that they need.

use std::fs;

use crate::support::{END_TURN, Home, RAT};

fn with_a_save() -> Home {
    let home = Home::new();
    home.run(&format!("--json {RAT}"), END_TURN).says(&[]);
    home
}

#[test]
fn a_save_finds_its_pack_where_it_was_or_by_name() {
    let home = with_a_save();
    let loads = |call| {
        let replies = home.run(call, "").says(&["Rat, Turn 2"]).replies();
        assert_eq!(replies[0].get("notice"), None);
    };
    loads("--json load");
    home.write("moved/pack.json", home.read("pack.json"));
    fs::remove_file(home.path("pack.json")).unwrap();
    loads("--json load --content moved/pack.json");
    fs::rename(home.path("moved"), home.path("data/packs")).unwrap();
    loads("--json load");
}

#[test]
fn a_changed_pack_loads_and_says_so() {
    let home = with_a_save();
    let pack = home.read("pack.json");
    home.write("pack.json", pack.replace(r#""amount":4"#, r#""amount":1"#));
    home.run("--plain load", "")
        .says(&[r#"the pack "pack.json" has changed"#, "Deal 1 damage twice"]);
    home.run("--json load", "").says(&["\"notice\":"]);
}

#[test]
fn a_missing_id_is_named_with_its_pack_and_no_useless_backup_is_offered() {
    let home = with_a_save();
    let pack = home.read("pack.json");
    for id in ["rat", "duck", "bite", "tester"] {
        home.write("pack.json", pack.replace(&format!("\"{id}\""), "\"other\""));
        let ran = home.run("--plain load", "");
        ran.fails(1, &[&format!("\"{id}\""), r#"the pack "pack.json""#]);
        assert!(!ran.err.contains("backup"), "{}", ran.err);
    }
    fs::remove_file(home.path("pack.json")).unwrap();
    home.run("--plain load", "")
        .fails(1, &[r#"the pack "pack.json""#, "--content"]);
}

const ONLY_HOOKS: &str = include_str!("../faults/only-hooks.json");

#[test]
fn a_pack_that_was_away_for_one_load_comes_back() {
    let home = Home::new();
    home.write("hooks.json", ONLY_HOOKS);
    home.run(&format!("--content hooks.json --plain {RAT}"), "")
        .says(&["Deal 7 damage twice"]);
    fs::rename(home.path("hooks.json"), home.path("away")).unwrap();
    home.write("data/packs/hooks.json", "{}");
    for _ in 0..2 {
        home.run("--plain load", "1")
            .says(&[r#"the pack "hooks.json" is missing"#, "Deal 4 damage twice"]);
    }
    fs::rename(home.path("away"), home.path("hooks.json")).unwrap();
    home.run("--plain load", "")
        .says(&["Deal 7 damage twice"])
        .never_says("Since this game");
}

#[test]
fn a_renamed_pack_is_not_missed() {
    let home = with_a_save();
    fs::rename(home.path("pack.json"), home.path("other.json")).unwrap();
    home.run("--plain load --content other.json", "1").says(&[]);
    home.run("--plain load", "")
        .says(&["Rat"])
        .never_says("Since this game");
}

#[test]
fn two_packs_of_one_name_stay_two() {
    let home = Home::new();
    home.write("data/packs/pack.json", ONLY_HOOKS);
    home.run(&format!("--plain {RAT}"), "")
        .says(&["Deal 7 damage twice"]);
    let has_both = |call: &str| {
        let ran = home.run(&format!("--no-save --plain {call}"), "");
        ran.says(&["Deal 7 damage twice"])
            .never_says("Since this game");
    };
    has_both("load");
    has_both("load --content pack.json");
    home.write("moved/pack.json", home.read("pack.json"));
    fs::remove_file(home.path("pack.json")).unwrap();
    has_both("load --content moved/pack.json");
    home.run("--plain load", "")
        .fails(1, &[r#"the pack "pack.json""#, "--content"]);
}

#[test]
fn a_given_pack_does_not_push_out_an_installed_one_of_its_name() {
    let home = Home::new();
    home.write("data/packs/pack.json", home.read("pack.json"));
    home.run("--plain fight rat --hero tester", "")
        .says(&["Deal 4 damage twice"]);
    home.write("other/pack.json", ONLY_HOOKS);
    home.run("--plain load --content other/pack.json", "")
        .says(&["is new", "Deal 7 damage twice"]);
}

/// `Ran::of` fails on any escape code in the output.
#[test]
fn escapes_in_packs_and_saves_never_reach_the_output() {
    const ESCAPES: &str = r"\u001b]0;x\u0007\u009b\u202e\u2066\r";
    let home = Home::new();
    let taint = |text: String, after: &str| text.replace(after, &format!("{after}{ESCAPES}"));
    home.write("pack.json", taint(home.read("pack.json"), r#""name":""#));
    home.run(
        &format!("--plain {RAT}"),
        "hand\ninspect\ndeck\nend\nlog\nsave kept",
    )
    .says(&["Rat"]);
    home.run(&format!("--json {RAT}"), END_TURN).says(&["Rat"]);

    let save = home.read("data/saves/kept.json");
    for key in [
        "text",
        "hero_name",
        "progress",
        "hero",
        "name",
        "path",
        "mode",
        "def",
        "intent",
        "seed",
        "type",
    ] {
        home.write(
            "data/saves/kept.json",
            taint(save.clone(), &format!("\"{key}\": \"")),
        );
        for call in [
            "--plain load kept",
            "--json load kept",
            "saves",
            "saves --json",
        ] {
            let ran = home.run(&format!("--no-save {call}"), "log");
            assert!(matches!(ran.code, Some(0 | 1)));
        }
    }
    if cfg!(unix) {
        home.write("data/saves/a\u{1b}[2J\u{202e}.json", "");
        home.run("saves", "").says(&["a[2J"]);
        home.run("--plain load", "").fails(1, &["it is empty"]);
    }
}
