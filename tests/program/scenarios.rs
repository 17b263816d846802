//! `test`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Home, Ran};

/// Tests a pack of these scenarios, on top of [`Home::pack`].
fn test(flags: &str, tests: &Value) -> Ran {
    let home = Home::new();
    home.write("tests.json", json!({ "tests": tests }).to_string());
    home.run(&format!("--content pack.json {flags} test tests.json"), "")
}

fn scenario(id: &str, steps: &Value) -> Value {
    let given = json!({"hero": "tester", "hand": ["poke", "smash"], "enemies": ["rat"]});
    json!({"id": id, "given": given, "steps": steps})
}

fn poke(id: &str, hp_left: u32) -> Value {
    let steps = json!([{"play": "poke"}, {"expect": {"e1": {"hp": hp_left}}}]);
    scenario(id, &steps)
}

#[test]
fn every_scenario_of_the_language_passes() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/language");
    let mut total = 0;
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|it| it != "json") {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let pack: Value = serde_json::from_str(&text).unwrap();
        let count = pack["tests"].as_array().unwrap().len();

        let home = Home::new();
        home.write("language.json", text);
        let ran = home.run("test language.json", "");
        let summary = format!("\n{count} passed, 0 failed\n");
        assert!(
            ran.out.ends_with(&summary),
            "{path:?}\n{}{}",
            ran.out,
            ran.err
        );
        total += count;
    }
    assert!(total >= 27, "{total}");
}

#[test]
fn a_failure_says_what_was_expected_and_what_came() {
    let ran = test("", &json!([poke("right", 5), poke("wrong", 4)]));
    assert_eq!(ran.code, Some(1));
    let told = "\
ok      right
FAILED  wrong: step 2: e1 hp: expected 4, got 5
1 passed, 1 failed
";
    assert_eq!(ran.out, told);
}

#[test]
fn the_report_comes_as_json_too() {
    let report = test("--json", &json!([poke("right", 5), poke("wrong", 4)])).last_reply();
    assert_eq!(
        (&report["passed"], &report["failed"]),
        (&json!(1), &json!(1))
    );
    assert_eq!(report["tests"][1]["step"], 2);
}

#[test]
fn a_step_must_be_accepted_or_refused_as_it_says() {
    let tests = json!([
        scenario("too_dear", &json!([{"refused": {"play": "smash"}}])),
        scenario("forced", &json!([{"play": "smash"}])),
        scenario("allowed", &json!([{"refused": {"play": "poke"}}])),
        scenario("not_held", &json!([{"play": "duck"}])),
    ]);
    let ran = test("", &tests);
    assert!(ran.out.starts_with("ok      too_dear\n"), "{}", ran.out);
    assert!(ran.out.ends_with("1 passed, 3 failed\n"), "{}", ran.out);
}

#[test]
fn a_misspelt_id_is_a_fault_with_its_place() {
    let tests = json!([scenario("typo", &json!([{"play": "poek"}]))]);
    test("", &tests).fails(1, &["tests.json:1:", "poek", "poke"]);
}

#[test]
fn every_shipped_scenario_passes() {
    let home = Home::new();
    let content = Path::new(env!("CARGO_MANIFEST_DIR")).join("content");
    let mut command = home.command(env!("CARGO_BIN_EXE_forewarned"));
    let output = command.args(["--json", "test"]).arg(content).output();
    let reply: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    let tests = reply["tests"].as_array().unwrap();
    let failed: Vec<_> = tests.iter().filter(|test| test["ok"] != true).collect();
    assert!(failed.is_empty(), "{failed:#?}");
    assert!(tests.len() > 200);
}

#[test]
fn a_relic_that_takes_cards_as_it_is_picked_up_leaves_a_smaller_hand() {
    let home = Home::new();
    let take = json!({"type": "move_cards", "cards": {"from": "deck"}, "pile": "exhausted"});
    let mut test = scenario("robbed", &json!([{"expect": {"hand": ["poke"]}}]));
    test["given"]["hand"] = json!(["poke", "poke"]);
    test["given"]["relics"] = json!(["thief"]);
    let relic = json!({"id": "thief", "triggers": [{"on": "pickup", "effects": [take]}]});
    home.write(
        "tests.json",
        json!({"relics": [relic], "tests": [test]}).to_string(),
    );
    let ran = home.run("--content pack.json test tests.json", "");
    ran.says(&["1 passed"]);
}
