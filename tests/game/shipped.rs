//! The shipped content: its pictures, and that it uses the whole language.

use std::collections::BTreeSet;
use std::fs;

use forewarned::content::Content;
use forewarned::modes::{Campaign, CampaignSetup};
use forewarned::rng::Seed;

use crate::support::{items, shipped_entries as entries, shipped_with, start};

#[test]
fn the_maps_have_every_goal_and_each_enemy_has_its_own_art() {
    let enemies = entries("turn_enemies");
    let sprites = entries("sprites");
    assert!(entries("maps").len() >= 6);
    let goals: BTreeSet<_> = entries("maps")
        .iter()
        .map(|map| (map["leader"].is_null(), map["survive"].is_null()))
        .collect();
    assert_eq!(goals.len(), 3, "the maps have every way of winning");
    let mut pictures = BTreeSet::new();
    for enemy in &enemies {
        if let Some(sprite) = sprites.iter().find(|sprite| sprite["id"] == enemy["id"]) {
            pictures.insert(sprite["pixels"].to_string());
        }
    }
    assert_eq!(pictures.len(), enemies.len());
}

#[test]
fn everything_that_ships_has_its_look() {
    let sprites = entries("sprites");
    let sprite_of = |id: &serde_json::Value| sprites.iter().find(|sprite| sprite["id"] == *id);
    for fighter in ["turn_enemies", "heroes", "champions"]
        .into_iter()
        .flat_map(entries)
    {
        let sprite = sprite_of(&fighter["id"]).unwrap();
        for drawing in [sprite, &sprite["smaller"][0]] {
            assert!(drawing["wind_up"].is_array(), "{}", fighter["id"]);
        }
        let is_large = fighter["size"].as_f64().is_some_and(|size| size > 1.0);
        assert_eq!(is_large, fighter["kind"].is_string(), "{}", fighter["id"]);
    }
    for story in entries("events") {
        assert!(sprite_of(&story["id"]).is_some(), "{}", story["id"]);
    }
    for hero in entries("heroes") {
        assert!(hero["sight"].as_u64() >= Some(1), "{}", hero["id"]);
    }

    let mut emblems = BTreeSet::new();
    for piece in ["cards", "gear", "items"].into_iter().flat_map(entries) {
        assert!(sprite_of(&piece["art"]).is_some(), "{}", piece["id"]);
        emblems.insert(piece["art"].to_string());
    }
    assert!(emblems.len() >= 40);

    let mut marks = BTreeSet::new();
    for status in entries("turn_statuses") {
        let is_its_own = status["mark"].is_string() && marks.insert(status["mark"].to_string());
        assert!(is_its_own || status["hidden"] == true, "{}", status["id"]);
    }
}

#[test]
fn the_first_hero_is_the_lookout_unless_a_pack_names_it() {
    for (pack, name) in [
        ("{}", "Lookout"),
        (r#"{"settings": {"heroName": "Ann"}}"#, "Ann"),
    ] {
        let play = start::<Campaign>(&shipped_with(&[pack]), &CampaignSetup::default(), Seed(0));
        assert_eq!(play.view(None).player.name, name);
    }
}

/// No shipped entry has a use for these, so the tests' own scenarios and cases stand in for it.
const ONLY_IN_SCENARIOS: &str = "gain_item turns.start cards.x signed";

#[test]
fn it_uses_every_effect_target_status_field_pattern_mode_and_hook() {
    let collections = [
        "turn_enemies",
        "turn_statuses",
        "hooks",
        "cards",
        "relics",
        "gear",
        "units",
        "items",
        "omens",
        "tiers",
    ];
    let text: String = collections
        .into_iter()
        .flat_map(entries)
        .map(|entry| entry.to_string())
        .collect();

    let types = &Content::schema()["$defs"];
    let effect = &types["Effect"]["properties"];
    let pattern_mode = &types["Pattern"]["properties"]["mode"];
    let hook = &types["Hook"]["properties"]["hook"]["anyOf"][0];
    let mut words = Vec::new();
    for schema in [&effect["type"], &effect["target"], pattern_mode, hook] {
        words.extend_from_slice(items(&schema["enum"]));
    }
    let status_fields = types["Status"]["properties"].as_object().unwrap();
    words.extend(status_fields.keys().map(|key| key.as_str().into()));

    let unused: Vec<_> = words
        .into_iter()
        .filter(|word| !word.is_null() && !text.contains(&word.to_string()))
        .collect();
    assert_eq!(unused, Vec::from_iter(ONLY_IN_SCENARIOS.split_whitespace()));

    let scenarios: String = fs::read_dir("tests/language")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == "json"))
        .chain(["tests/combat/cases/rules.json".into()])
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    for word in unused {
        assert!(scenarios.contains(&word.to_string()), "{word}");
    }
}
