//! The rules for the shipped heroes and their pools, as far as they can be counted.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::support::{items, shipped_entries as entries};

const CARD_HEROES: [&str; 3] = ["lookout", "horologer", "ragpicker"];

/// What reads an intent, or an exact block or kill.
const EXACTNESS: &[&str] = &[
    r#""intent_damage""#,
    r#""intent_hits""#,
    r#""move_played""#,
    r#""overkill""#,
    r#""block":0"#,
];
const TIME: &[&str] = &[
    r#""later""#,
    r#""advance""#,
    r#""pending""#,
    r#""postpone""#,
    r#""hurry""#,
    r#""redirect""#,
    r#""stall""#,
    r#""replan""#,
    r#""foresee""#,
    r#""plan_changed""#,
];
const THE_DECK: &[&str] = &[
    r#""move_cards""#,
    r#""copy_cards""#,
    r#""play_cards""#,
    r#""modify_cards""#,
    r#""transform_cards""#,
    r#""card_discarded""#,
    r#""card_exhausted""#,
    r#""card_retained""#,
];
/// Counting down; holding, splitting and joining dice; reading intents.
const SLEIGHT: &[&str] = &[
    r#""countdown""#,
    r#""add_die""#,
    r#""intent_damage""#,
    r#""intent_hits""#,
];

fn is_a_reward(piece: &Value) -> bool {
    piece["rarity"] != "starter" && piece["rarity"] != "special"
}

/// Its reward cards or gear.
pub fn pool(name: &str) -> Vec<Value> {
    let pieces = ["cards", "gear"].into_iter().flat_map(entries);
    let is_in_it = |piece: &Value| piece["pool"].as_str().unwrap_or("shared") == name;
    pieces.filter(is_a_reward).filter(is_in_it).collect()
}

/// A piece as it is before its upgrade, with the statuses that it names.
pub fn rules_of(piece: &Value, statuses: &[Value]) -> String {
    let mut plain = piece.clone();
    plain["upgrade"].take();
    let mut text = plain.to_string();
    for status in statuses {
        if text.contains(&format!(r#""status":{}"#, status["id"])) {
            text += &status.to_string();
        }
    }
    text
}

fn without_numbers(value: &Value) -> String {
    let is_of_a_number = |letter: char| letter.is_ascii_digit() || letter == '-';
    value.to_string().replace(is_of_a_number, "")
}

fn count(pieces: &[Value], holds: impl Fn(&Value) -> bool) -> usize {
    pieces.iter().filter(|piece| holds(piece)).count()
}

#[test]
fn there_is_as_much_as_the_campaign_needs() {
    for (collection, least) in [
        ("cards", 240),
        ("gear", 50),
        ("relics", 100),
        ("items", 25),
        ("turn_enemies", 66),
        ("events", 45),
    ] {
        assert!(entries(collection).len() >= least, "{collection}");
    }
    for hero in CARD_HEROES {
        assert!(pool(hero).len() >= 65, "{hero}");
    }
    assert!(pool("shared").len() >= 25);
    let encounters = entries("encounters");
    for act in 1..=3 {
        let of_kind = |kind: &str| count(&encounters, |it| it["act"] == act && it["kind"] == kind);
        assert!(of_kind("boss") >= 3 && of_kind("elite") >= 4, "act {act}");
    }
}

#[test]
fn each_hero_has_a_relic_a_pool_and_three_builds() {
    let heroes = entries("heroes");
    assert_eq!(heroes.len(), 4);
    for hero in heroes {
        assert_eq!(items(&hero["relics"]).len(), 1, "{}", hero["id"]);
        assert!(items(&hero["pools"]).contains(&hero["id"]));
        assert!(items(&hero["builds"]).len() >= 3, "{}", hero["id"]);
    }
}

#[test]
fn enough_of_each_pool_uses_its_heros_idea() {
    let statuses = entries("turn_statuses");
    for (hero, words, one_in) in [
        ("lookout", EXACTNESS, 3),
        ("horologer", TIME, 2),
        ("ragpicker", THE_DECK, 2),
        ("gambler", SLEIGHT, 2),
    ] {
        let pool = pool(hero);
        let using = count(&pool, |piece| {
            let rules = rules_of(piece, &statuses);
            words.iter().any(|word| rules.contains(word))
        });
        assert!(
            using * one_in >= pool.len(),
            "{hero}: {using} of {}",
            pool.len()
        );
    }
}

#[test]
fn at_most_half_of_a_pool_costs_one() {
    for name in CARD_HEROES.into_iter().chain(["shared"]) {
        let pool = pool(name);
        let ones = count(&pool, |card| card["cost"] == 1);
        assert!(ones * 2 <= pool.len(), "{name}: {ones} of {}", pool.len());
    }
}

#[test]
fn a_third_of_a_pools_upgrades_change_more_than_numbers() {
    let parts = ["effects", "keywords", "if", "triggers", "slots"];
    for name in CARD_HEROES.into_iter().chain(["shared", "gambler"]) {
        let pool = pool(name);
        assert_eq!(count(&pool, |it| it["upgrade"].is_object()), pool.len());
        let changed = count(&pool, |piece| {
            let differs = |part: &&str| {
                let new = piece["upgrade"].get(part);
                new.is_some_and(|new| without_numbers(new) != without_numbers(&piece[part]))
            };
            parts.iter().any(differs)
        });
        assert!(
            changed * 3 >= pool.len(),
            "{name}: {changed} of {}",
            pool.len()
        );
    }
}

#[test]
fn no_card_or_gear_is_another_with_different_numbers() {
    let parts = [
        "effects",
        "keywords",
        "if",
        "costAdd",
        "triggers",
        "slots",
        "countdown",
    ];
    let mut shapes = BTreeMap::new();
    for piece in ["cards", "gear"].into_iter().flat_map(entries) {
        let shape = parts.map(|part| without_numbers(&piece[part]));
        let twin = shapes.insert(shape, piece["id"].clone());
        assert_eq!(twin, None, "{}", piece["id"]);
    }
}

#[test]
fn a_third_of_relics_change_a_rule_and_fifteen_are_from_bosses() {
    let relics = entries("relics");
    assert!(count(&relics, |it| it["hooks"].is_array()) * 3 >= relics.len());
    assert!(count(&relics, |it| it["rarity"] == "boss") >= 15);
}

#[test]
fn every_curse_acts_from_the_hand() {
    let mut curses = entries("cards");
    curses.retain(|card| card["type"] == "curse");
    assert!(curses.len() >= 5);
    for curse in curses {
        assert!(curse["triggers"].is_array(), "{}", curse["id"]);
    }
}

#[test]
fn no_two_things_of_a_kind_have_one_name() {
    for kind in [
        &["cards", "gear", "relics", "items"][..],
        &["turn_enemies"],
        &["events"],
    ] {
        let mut ids = BTreeMap::new();
        for entry in kind.iter().flat_map(|collection| entries(collection)) {
            let twin = ids.insert(entry["name"].to_string(), entry["id"].clone());
            assert_eq!(twin, None, "{}", entry["id"]);
        }
    }
}

/// `intent_damage` does not see such a tap, so a card that reads the intent would be wrong.
#[test]
fn no_move_has_its_damage_changed_as_an_effect() {
    let statuses = entries("turn_statuses");
    let carried = statuses.iter().filter_map(|it| it["hooks"].as_array());
    for hook in carried.flatten().chain(&entries("hooks")) {
        let is_on_damage = hook["hook"] == "turns.effect" && hook["match"]["type"] == "damage";
        assert!(
            !is_on_damage || hook["match"]["origin"] == "later",
            "{hook}"
        );
    }
}

/// The log can't name one, so the player would not know where its effects came from.
#[test]
fn a_hidden_status_only_counts() {
    for status in entries("turn_statuses") {
        let acts = ["triggers", "hooks", "tick"].map(|part| status.get(part).is_some());
        let is_hidden = status["hidden"] == true;
        assert!(!is_hidden || !acts.contains(&true), "{}", status["id"]);
    }
}

/// A `later` of the hero's is a fuse, which the Horologer's cards count and bring forward.
#[test]
fn no_omen_sets_a_fuse() {
    for omen in entries("omens") {
        assert!(!omen.to_string().contains(r#""later""#), "{}", omen["id"]);
    }
}

/// Else a strong deck fells it before its next phase has made a move that matters.
#[test]
fn every_boss_rallies_as_its_health_changes_its_pattern() {
    let statuses = entries("turn_statuses");
    for boss in entries("turn_enemies")
        .iter()
        .filter(|it| it["kind"] == "boss")
    {
        let rules = rules_of(boss, &statuses);
        assert!(rules.contains(r#""status":"rallying""#), "{}", boss["id"]);
    }
}
