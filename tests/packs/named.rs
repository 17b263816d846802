//! Packs that have names: their order, what they require, and whose entries they replace.

use forewarned::content::{Content, Pack};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{run, says, write};

/// It has a rat with so much health.
pub fn pack(name: &str, requires: &[&str], hp: u32) -> String {
    let rat = json!({ "id": "rat", "hp": hp, "moves": [{ "id": "wait", "effects": [] }] });
    json!({ "pack": { "name": name, "version": hp, "requires": requires }, "turn_enemies": [rat] })
        .to_string()
}

fn faults(texts: &[String]) -> String {
    let packs = texts.iter().map(|text| Pack::from_text("p.json", text));
    Content::load(packs).err().unwrap().to_string()
}

#[test]
fn a_pack_loads_after_those_that_it_requires() {
    let folder = tempdir().unwrap();
    write(folder.path(), "a.json", pack("Addition", &["MIDDLE"], 3));
    write(folder.path(), "b.json", pack("Middle", &["base"], 2));
    write(folder.path(), "c.json", pack("Base", &[], 1));
    let all = "--content a.json --content b.json --content c.json";
    let (_, listed) = run(
        folder.path(),
        &format!("list enemies --pack addition --json {all}"),
    );
    assert_eq!(serde_json::from_str::<Value>(&listed).unwrap()[0]["hp"], 3);
    let notes = [
        r#"the pack "Middle" replaces the enemy "rat" of the pack "Base""#,
        r#"the pack "Addition" replaces the enemy "rat" of the pack "Middle""#,
    ];
    says(folder.path(), &format!("check {all}"), 0, &notes);
    for front_end in ["--plain", "--json"] {
        says(
            folder.path(),
            &format!("{front_end} fight rat {all}"),
            0,
            &["replaces the enemy", "Middle"],
        );
    }
}

#[test]
fn only_check_tells_of_replacing_the_shipped_content() {
    let folder = tempdir().unwrap();
    write(
        folder.path(),
        "a.json",
        pack("A", &[], 3).replace("rat", "slime"),
    );
    write(folder.path(), "b.json", "{}");
    says(
        folder.path(),
        "check a.json",
        0,
        &[r#"the pack "A" replaces the enemy "slime" of the shipped content"#],
    );
    let played = says(
        folder.path(),
        "--plain fight slime --content a.json --content b.json",
        0,
        &[],
    );
    assert!(!played.contains("replaces"), "{played}");
}

#[test]
fn what_is_required_and_missing_is_named() {
    let missing = faults(&[pack("a", &["swamp"], 1)]);
    assert!(
        missing.starts_with(
            r#"p.json:1:45: pack.requires[0]: the pack "swamp" is required, and is missing"#
        ),
        "{missing}"
    );
    let misspelt = faults(&[pack("swamp", &[], 1), pack("a", &["swmap"], 1)]);
    assert!(misspelt.ends_with(r#"did you mean "swamp"?"#), "{misspelt}");
    let circle = faults(&[pack("a", &["b"], 1), pack("b", &["a"], 1)]);
    assert!(
        circle.ends_with("packs require one another in a circle"),
        "{circle}"
    );
}

#[test]
fn a_pack_has_one_name() {
    let folder = tempdir().unwrap();
    write(folder.path(), "p/a.json", r#"{"pack": {"name": "a"}}"#);
    write(folder.path(), "p/b.json", r#"{"pack": {"name": "b"}}"#);
    says(
        folder.path(),
        "check p",
        1,
        &[r#"b.json:1:10: pack: this pack already has a "pack""#],
    );
}

#[test]
fn a_save_knows_a_pack_by_its_name_and_not_by_its_files() {
    let folder = tempdir().unwrap();
    write(folder.path(), "mine/pack.json", pack("Mine", &[], 7));
    run(folder.path(), "--json fight rat --content mine/pack.json");
    std::fs::remove_dir_all(folder.path().join("mine")).unwrap();

    write(
        folder.path(),
        "data/packs/pack.json",
        pack("Another", &[], 8),
    );
    says(
        folder.path(),
        "--json load",
        1,
        &[r#"it came from the pack "Mine""#],
    );
    write(
        folder.path(),
        "data/packs/second.json",
        pack("mine", &[], 9),
    );
    let printed = says(folder.path(), "--json load", 0, &["Mine", "has changed"]);
    assert!(!printed.contains("Another"), "{printed}");
}
