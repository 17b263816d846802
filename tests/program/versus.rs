//! Versus in lines, and across a save.

use serde_json::{Value, json};

use crate::support::{END_TURN, Home};

const AT_ONCE: &str = "--seed 4 versus --simultaneous --players 3 --champions warden,eeler,winder";

fn plan(seat: &str, index: u8, target: &str) -> Value {
    json!({"seat": seat, "command": {"type": "plan", "move": index, "target": target}})
}

#[test]
fn plain_text_does_not_differ_with_a_secret_until_the_reveal() {
    let told = |first: u8, second: u8, then: &str| {
        let input =
            format!("{first}\n{second}\nlook\nhealth\ninspect\nincoming\nrecap\nlog\n{then}");
        let ran = Home::new().run(&format!("--plain {AT_ONCE}"), input);
        ran.says(&["P3 plans", "Has planned."]);
        ran.out
    };
    for (first, second) in [(2, 1), (3, 6), (6, 2)] {
        assert_eq!(told(1, 1, ""), told(first, second, ""));
    }
    assert_ne!(told(1, 1, "1"), told(2, 1, "1"));
}

#[test]
fn a_save_in_the_middle_of_a_secret_plan_goes_on_exactly_and_replays() {
    let home = Home::new();
    let lines = [
        plan("p3", 0, "p2"),
        plan("p1", 1, "p3"),
        plan("p2", 2, "p3"),
    ]
    .map(|line| line.to_string());
    let unbroken = Home::new()
        .run(&format!("--json {AT_ONCE}"), lines.join("\n"))
        .last_reply();
    home.run(&format!("--json {AT_ONCE}"), &lines[0]).says(&[]);
    let mut wire = home.wire("load");
    let mut plan_of_p3 = |looker| {
        wire.send(json!({"look": looker}))["snapshot"]["view"]["seats"][2]["plan"]["move"].take()
    };
    assert_eq!(plan_of_p3("p1"), Value::Null);
    assert_eq!(plan_of_p3("p3"), 0);
    wire.send(&lines[1]);
    assert_eq!(wire.send(&lines[2]), unbroken);
    assert_eq!(unbroken["snapshot"]["phase"], "reveal");
    drop(wire);
    home.run("replay auto-versus-1 --verify", "")
        .says(&["3 commands"]);
    home.run("--plain replay auto-versus-1", "")
        .says(&["P1 Warden uses Bronze Wall."]);
}

#[test]
fn bots_take_the_last_seats_and_a_load_does_not_change_their_play() {
    let home = Home::new();
    let call = "--json --seed 2 versus --bots 1 --champions warden";
    let unbroken = Home::new().run(call, [END_TURN; 3].join("\n")).replies();
    assert_eq!(unbroken[0]["events"][0]["event"], "versus.chosen");
    assert_eq!(unbroken[3]["snapshot"]["turn"], 7);
    assert_eq!(unbroken[3]["snapshot"]["active_players"], json!(["p1"]));
    home.run(call, END_TURN).says(&[]);
    let resumed = home.run("--json load", [END_TURN; 2].join("\n"));
    assert_eq!(resumed.replies().last(), unbroken.last());
    home.run("--plain versus --players 4 --bots 4 --simultaneous", "")
        .says(&["Round 2", "P4"]);
}

#[test]
fn a_wrong_table_is_a_wrong_call() {
    let home = Home::new();
    home.run("--plain versus --players 5", "")
        .fails(2, &["2..=4"]);
    home.run("--plain versus --bots 3", "")
        .fails(2, &["3 bots among 2 players"]);
    home.run("--plain versus --champions wardn", "")
        .fails(2, &["did you mean \"warden\"?"]);
    home.run("sim --campaign --simultaneous", "")
        .fails(2, &["cannot be used with"]);
}
