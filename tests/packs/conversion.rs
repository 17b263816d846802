//! `remove`, up to a pack that leaves nothing of the game's own.

use std::collections::BTreeSet;
use std::sync::Arc;

use forewarned::bots::{Bot, Skill};
use forewarned::content::{Content, Pack};
use forewarned::modes::{Campaign, CampaignSetup};
use forewarned::rng::Seed;
use forewarned::turns::{Match, Persist, Seat};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{says, shipped_as_one_file, write};

const REMOVED: [&str; 10] = [
    "heroes",
    "cards",
    "relics",
    "items",
    "omens",
    "events",
    "maps",
    "acts",
    "turn_enemies",
    "tiers",
];

fn conversion() -> Value {
    let poke = json!([{ "type": "damage", "amount": 4 }]);
    let wish = json!([{ "type": "move_cards", "pile": "discard", "cards": { "from": "library", "pick": "random" } }]);
    let foe = |id, kind| json!({ "id": id, "kind": kind, "hp": 8, "moves": [{ "id": "wait", "effects": [] }] });
    json!({
        "remove": REMOVED.iter().map(|key| (*key, "*")).collect::<Value>(),
        "heroes": [{ "id": "newt", "deck": ["newt_poke", "newt_wish"] }],
        "cards": [
            { "id": "newt_poke", "type": "attack", "rarity": "common", "cost": 1, "effects": poke },
            { "id": "newt_wish", "type": "skill", "rarity": "rare", "cost": 1, "effects": wish },
        ],
        "turn_enemies": [foe("newt_fly", "normal"), foe("newt_pike", "boss")],
        "encounters": [{ "id": "newt_pond", "enemies": ["newt_fly"] }, { "id": "newt_deep", "enemies": ["newt_pike"] }],
    })
}

fn add_strings(value: &Value, all: &mut BTreeSet<String>) {
    match value {
        Value::String(text) => drop(all.insert(text.clone())),
        Value::Array(items) => items.iter().for_each(|it| add_strings(it, all)),
        Value::Object(members) => members.values().for_each(|it| add_strings(it, all)),
        _ => {}
    }
}

fn words_of_random_campaigns(pack: &Value) -> BTreeSet<String> {
    let pack = Pack::from_text("newt.json", &pack.to_string());
    let content = Arc::new(Content::load([Pack::shipped(), pack]).unwrap());
    assert_eq!(content.warnings(), []);
    let mut seen = BTreeSet::new();
    for seed in (0..10).map(Seed) {
        let mut play =
            Match::new(Campaign::begin(&content, &CampaignSetup::default(), seed).unwrap());
        let mut bot = Bot::new(seed);
        while !play.legal().is_empty() {
            add_strings(&json!(play.view(None)), &mut seen);
            let command = bot.choose(Skill::Random, play.game(), &play.context(), Seat::FIRST);
            play.dispatch(Seat::FIRST, command.unwrap()).unwrap();
        }
    }
    seen
}

#[test]
fn a_total_conversion_meets_nothing_that_it_removed() {
    let seen = words_of_random_campaigns(&conversion());
    assert!(seen.contains("newt") && seen.contains("newt_pike"));
    let shipped = shipped_as_one_file();
    for key in REMOVED.into_iter().chain(["encounters"]) {
        for entry in shipped[key].as_array().unwrap() {
            assert!(
                !seen.contains(entry["id"].as_str().unwrap()),
                "{key}: {}",
                entry["id"]
            );
        }
    }
}

#[test]
fn the_map_promises_no_relic_or_story_once_there_are_none() {
    let mut pack = conversion();
    let bully = json!({ "id": "newt_bully", "kind": "elite", "hp": 8, "moves": [{ "id": "wait", "effects": [] }] });
    pack["turn_enemies"].as_array_mut().unwrap().push(bully);
    let lair = json!({ "id": "newt_lair", "enemies": ["newt_bully"] });
    pack["encounters"].as_array_mut().unwrap().push(lair);
    let seen = words_of_random_campaigns(&pack);
    let is_said = |words: &str| seen.iter().any(|it| it.contains(words));
    assert!(is_said("A hard fight, for gold") && !is_said("A hard fight, for a relic"));
    assert!(is_said("A purse of gold, and") && !is_said("A relic or"));
    assert!(is_said("No story is left") && !is_said("Something happens"));
}

#[test]
fn a_removal_that_does_less_than_it_seems_to_is_warned_of() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    write(folder, "a.json", r#"{"remove": {"acts": "*"}}"#);
    says(folder, "check a.json", 0, &["act 2 is still played"]);
    let mut pack = conversion();
    pack["tests"] = json!([{ "id": "t", "given": { "enemies": ["newt_fly"] }, "steps": [] }]);
    write(folder, "b.json", pack.to_string());
    says(
        folder,
        "check b.json",
        0,
        &[r#"it has "lookout", who is removed"#],
    );
}

#[test]
fn what_is_removed_is_unlisted_and_can_still_be_named() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    write(folder, "newt.json", conversion().to_string());
    let listed = says(folder, "list cards --content newt.json", 0, &["newt_poke"]);
    assert_eq!(listed.lines().count(), 2);
    says(
        folder,
        "list cards --pack shipped --content newt.json",
        0,
        &["sunder"],
    );
    says(
        folder,
        "list cards --pack nwet --content newt.json",
        2,
        &["no pack is called"],
    );
    says(
        folder,
        "--plain fight slime --deck cut --content newt.json",
        0,
        &["Slime", "Cut"],
    );
}

#[test]
fn a_later_entry_is_back_in_play_and_a_slip_is_reported() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    write(
        folder,
        "a.json",
        r#"{"remove": {"heroes": ["lookout", "gambler"]}}"#,
    );
    write(
        folder,
        "b.json",
        r#"{"heroes": [{"id": "gambler", "deck": ["cut"]}]}"#,
    );
    let listed = says(
        folder,
        "list heroes --content a.json --content b.json",
        0,
        &["gambler"],
    );
    assert!(!listed.contains("lookout"));
    for (removal, code, message) in [
        (
            r#"{"cards": ["sundre"]}"#,
            1,
            r#"no earlier card is called "sundre"; did you mean "sunder"?"#,
        ),
        (r#"{"cards": ["of_another_pack"]}"#, 0, "nothing is removed"),
        (r#"{"crads": "*"}"#, 1, r#"did you mean "cards"?"#),
        (r#"{"sprites": "*"}"#, 0, "can't be removed"),
    ] {
        write(folder, "c.json", format!(r#"{{"remove": {removal}}}"#));
        says(folder, "check c.json", code, &[message]);
    }
    write(folder, "d.json", r#"{"remove": {"encounters": "*"}}"#);
    says(
        folder,
        "--plain campaign --content d.json",
        2,
        &["the content has no encounter"],
    );
}

#[test]
fn the_games_own_tests_never_keep_a_pack_from_loading() {
    let other_kits = json!({ "heroes": [
        { "id": "gambler", "deck": ["cut"] },
        { "id": "lookout", "gear": ["cosh"] },
    ]});
    let pack = Pack::from_text("swap.json", &other_kits.to_string());
    assert!(Content::load([Pack::shipped(), pack]).is_ok());
}
