//! The shipped content: how much there is, and that it uses the whole language.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::shipped_entries as entries;

#[test]
fn there_is_enough_of_everything_and_each_enemy_has_its_own_art() {
    let enemies = entries("turn_enemies");
    let sprites = entries("sprites");
    let of_kind = |kind: &str| enemies.iter().filter(|enemy| enemy["kind"] == kind).count();
    assert!(
        entries("cards")
            .iter()
            .filter(|card| card["upgrade"].is_object())
            .count()
            >= 75
    );
    assert!(enemies.len() >= 33 && of_kind("elite") >= 6 && of_kind("boss") >= 3);
    assert!(entries("relics").len() >= 30 && entries("events").len() >= 20);
    assert!(entries("gear").len() >= 20 && entries("maps").len() >= 6);
    let goals: BTreeSet<_> = entries("maps")
        .iter()
        .map(|map| (map["leader"].is_null(), map["survive"].is_null()))
        .collect();
    assert_eq!(goals.len(), 3, "the maps have every way of winning");
    let art = |enemy: &Value| {
        sprites
            .iter()
            .find(|sprite| sprite["id"] == enemy["id"])
            .map(|sprite| sprite["pixels"].to_string())
    };
    assert_eq!(
        enemies
            .iter()
            .filter_map(art)
            .collect::<BTreeSet<_>>()
            .len(),
        enemies.len()
    );
}

#[test]
fn no_card_is_another_with_different_numbers() {
    let mut shapes = BTreeSet::new();
    for card in entries("cards") {
        let shape = format!("{}{}", card["effects"], card["keywords"])
            .replace(|letter: char| letter.is_ascii_digit(), "");
        assert!(shapes.insert(shape), "{}", card["id"]);
    }
}

#[test]
fn it_uses_every_effect_target_status_field_pattern_mode_and_hook() {
    let text: String = [
        "turn_enemies",
        "turn_statuses",
        "hooks",
        "cards",
        "relics",
        "gear",
        "units",
    ]
    .into_iter()
    .flat_map(entries)
    .map(|entry| entry.to_string())
    .collect();
    let types = &forewarned::content::Content::schema()["$defs"];
    let words = |schema: &Value| schema["enum"].as_array().unwrap().clone();
    let effect = &types["Effect"]["properties"];
    let status = types["Status"]["properties"].as_object().unwrap();
    let hooks = &types["Hook"]["properties"]["hook"]["anyOf"][0];
    let named = [
        &effect["type"],
        &effect["target"],
        &types["Pattern"]["properties"]["mode"],
        hooks,
    ]
    .map(words)
    .concat();
    let unused: Vec<_> = named
        .into_iter()
        .chain(status.keys().map(|key| key.as_str().into()))
        .filter(|word| !text.contains(&word.to_string()))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}
