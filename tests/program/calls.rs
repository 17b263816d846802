//! Exit codes, messages, and the commands that only print.

use crate::support::{END_TURN, Home, PROGRAM, RAT, Ran};

#[test]
fn a_wrong_call_exits_2_with_a_suggestion_and_saves_nothing() {
    let home = Home::new();
    for (call, said) in [
        ("figth", "fight"),
        ("--plain fight brutte", r#"did you mean "brute"?"#),
        ("--plain fight brute slme", r#"did you mean "slime"?"#),
        (
            "--plain fight brute --deck cut,gaurd",
            r#"did you mean "guard"?"#,
        ),
        (
            "--plain fight --deck cosh",
            "that is gear, for a hero with dice",
        ),
        (
            "--plain fight --hero nobody",
            r#"no hero is called "nobody""#,
        ),
        ("--plain fight --seed=-1", "a seed is a whole number"),
        ("--plain --json fight", "can't be used together"),
        ("fight brute", "--plain, or in JSON with --json"),
        ("", "there is no terminal"),
    ] {
        assert_eq!(home.run(call, "").fails(2, &[said]).out, "", "{call}");
    }
    assert!(!home.path("data").exists());
}

#[test]
fn a_bad_pack_or_a_missing_save_exits_1() {
    let home = Home::new();
    home.write("bad.json", home.read("pack.json").replace("block", "blokc"));
    home.run("--plain --content bad.json fight", "")
        .fails(1, &["bad.json", r#"did you mean "block"?"#]);
    home.run("--plain --content absent.json fight", "")
        .fails(1, &["absent.json"]);
    home.run("--plain load", "")
        .fails(1, &["there is no saved game"]);
    home.run("--plain load no/such.json", "")
        .fails(1, &["there is no file no/such.json"]);
    home.run(&format!("--plain {RAT}"), "save cellar").says(&[]);
    home.run("--plain load celar", "")
        .fails(1, &[r#"did you mean "cellar"?"#]);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let home = Home::new();
    for call in [
        "--json fight brute",
        "--plain fight brute",
        "completions bash",
        "saves",
        "saves --json",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = home.command(PROGRAM);
        let child = command
            .args(["--data-dir", "data"])
            .args(call.split(' '))
            .stdout(writer)
            .spawn()
            .unwrap();
        let ran = Ran::of(child, END_TURN.as_bytes());
        assert_eq!(ran.says(&[]).err, "", "{call}");
    }
}

#[test]
fn saves_are_listed_with_mode_hero_health_age_and_progress() {
    let home = Home::new();
    home.run("saves", "").says(&["There are no saved games"]);
    home.run(&format!("--json {RAT}"), END_TURN).says(&[]);
    home.write("data/saves/torn.json", "{\"format\":");
    let row = [
        "auto-encounter-1",
        "encounter",
        "Hero",
        "12/20",
        "just now",
        "Rat, Turn 2",
    ];
    home.run("saves", "")
        .says(&row)
        .says(&["torn", "can't be read: it is cut off"]);
}

#[test]
fn completions_name_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish"] {
        Home::new()
            .run(&format!("completions {shell}"), "")
            .says(&["fight", "data-dir"]);
    }
}

/// `Ran::of` fails on any escape code in the output.
#[test]
fn a_wrong_argument_is_repeated_without_its_escape_codes() {
    let home = Home::new();
    for call in [
        "x{}",
        "--x{}",
        "--seed {}",
        "duel --level {}",
        "sim --fights {}",
        "completions {}",
        "list {}",
        "--plain fight {}",
    ] {
        home.run(&call.replace("{}", "a\u{1b}]0;b\u{7}\u{9b}\u{202e}c"), "")
            .fails(2, &["error: "]);
    }
}

#[test]
fn an_aims_tag_comes_back_to_the_last_digit() {
    for tag in [
        "0.9762551055929201",
        "-1.2345678901234567e-200",
        "123456789.12345679",
    ] {
        let calls = [
            r#"{"call":"start","enemies":["brute"]}"#.into(),
            format!(r#"{{"call":"aim","tag":{tag}}}"#),
            r#"{"call":"pick","target":"e1"}"#.to_owned(),
        ];
        let ran = Home::new().run("engine", calls.join("\n"));
        let last_line = ran.says(&[]).out.lines().last().unwrap();
        assert!(last_line.contains(tag), "{tag}: {}", ran.out);
    }
}
