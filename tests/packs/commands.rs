//! `check`, `list`, `new-pack`, and the order of packs.

use forewarned::content::Content;
use serde_json::{Value, json};

use crate::{run, write};

fn slime(hp: u32) -> String {
    json!({
        "turn_enemies": [{"id": "slime", "hp": hp, "moves": [{"id": "m", "effects": []}]}],
    })
    .to_string()
}

#[test]
fn later_packs_replace_entries_and_merge_settings() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let slime_hp = |arguments: &str| {
        let entries: Vec<Value> = serde_json::from_str(&run(folder, arguments).1).unwrap();
        let slimes: Vec<_> = entries
            .iter()
            .filter(|entry| entry["id"] == "slime")
            .collect();
        assert_eq!(slimes.len(), 1);
        slimes[0]["hp"].clone()
    };
    let shipped = slime_hp("list enemies --json");
    for (name, hp) in [
        ("data/packs/a.json", 101),
        ("data/packs/b/deep/x.json", 102),
        ("one.json", 103),
        ("two.json", 104),
    ] {
        write(folder, name, slime(hp));
    }
    assert_eq!(slime_hp("list turn_enemies --json"), 102);
    assert_eq!(
        slime_hp("--content one.json list enemies --json --content=two.json"),
        104
    );
    write(
        folder,
        "data/config.json",
        r#"{"packs_off": ["b", "a.json"]}"#,
    );
    assert_eq!(slime_hp("list enemies --json"), shipped);
    let (code, printed) = run(folder, "check one.json");
    assert_eq!(code, 0);
    assert_eq!(
        printed,
        "note: the pack one.json replaces the enemy \"slime\" of the shipped content\n\
         one.json: ok: 1 enemy (1 replacing earlier content)\n"
    );

    write(
        folder,
        "one.json",
        r#"{"settings": {"heroHealth": 31, "energyPerTurn": 9}}"#,
    );
    write(folder, "two.json", r#"{"settings": {"energyPerTurn": 4}}"#);
    let (_, heroes) = run(folder, "--content one.json list heroes --content two.json");
    assert!(heroes.contains("31 health, 4 energy"), "{heroes}");
}

#[test]
fn new_pack_prints_commands_that_work_and_overwrites_nothing() {
    let temporary = tempfile::tempdir().unwrap();
    let (_, advice) = run(temporary.path(), "new-pack mine");
    let commands: Vec<_> = advice
        .lines()
        .filter_map(|line| line.split_once(" forewarned "))
        .collect();
    assert_eq!(commands.len(), 3);
    for (_, command) in commands {
        let (code, printed) = run(temporary.path(), &format!("{command} --plain"));
        assert_eq!(code, 0, "{command}: {printed}");
        assert!(!printed.contains("warning"), "{command}: {printed}");
    }
    let schema = std::fs::read_to_string(temporary.path().join("mine/.schema.json")).unwrap();
    assert_eq!(schema, run(temporary.path(), "schema").1);
    write(temporary.path(), "mine/pack.json", "precious");
    assert_eq!(run(temporary.path(), "new-pack mine").0, 1);
    assert_eq!(
        std::fs::read_to_string(temporary.path().join("mine/pack.json")).unwrap(),
        "precious"
    );
}

#[test]
fn wrong_calls_say_what_was_meant() {
    let folder = tempfile::tempdir().unwrap();
    let (code, printed) = run(folder.path(), "list crads");
    assert_eq!(code, 2);
    assert_eq!(
        printed,
        "error: no collection is called \"crads\"; did you mean \"cards\"?\n"
    );
    let (code, printed) = run(folder.path(), "check nowhere");
    assert_eq!(code, 1);
    assert_eq!(printed, "error: nowhere: there is no such file or folder\n");
}

#[test]
fn the_shipped_content_has_no_warnings() {
    assert_eq!(Content::shipped().warnings(), []);
}

#[test]
fn an_item_that_only_dice_can_use_is_listed_in_their_words() {
    let home = tempfile::tempdir().unwrap();
    let pack = r#"{"items": [{"id": "spare", "effects": [{"type": "roll"}]}]}"#;
    crate::write(home.path(), "spare.json", pack);
    crate::says(
        home.path(),
        "list items --content spare.json",
        0,
        &["Roll 1 more die."],
    );
}
