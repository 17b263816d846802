//! Nothing that a player needs is cut: each thing that ships, in a full hand and a crowded fight.

use std::sync::Arc;

use ratatui::layout::{Margin, Position, Rect};
use serde_json::{Value, json};

use super::rig::Rig;
use super::showcase::{SHIPPED, shipped};
use crate::content::{Content, Pack};
use crate::kits::{Piece, SavedPiece};
use crate::modes::fight::PieceTables;
use crate::modes::view::Stage;
use crate::modes::{Encounter, EncounterSetup};
use crate::rng::Seed;
use crate::save::AnySession;
use crate::turns::{Match, Persist};

const SIZES: [(u16, u16); 3] = [(80, 24), (120, 36), (200, 60)];
const STATUSES: [&str; 8] = [
    "vulnerable",
    "weak",
    "frail",
    "poison",
    "strength",
    "dexterity",
    "thorns",
    "growth",
];

fn entries(key: &str) -> Vec<Value> {
    let collection = SHIPPED.collections().find(|it| it.key == key).unwrap();
    SHIPPED
        .entries(collection, None)
        .into_iter()
        .map(|(_, entry)| entry)
        .collect()
}

fn ids(key: &str) -> Vec<String> {
    let id = |entry: Value| entry["id"].as_str().unwrap().to_owned();
    entries(key).into_iter().map(id).collect()
}

/// The shipped content, with these heroes, and a hand of ten and eight statuses for all.
fn burdened(heroes: Vec<Value>) -> Arc<Content> {
    let burden = |status| {
        ["self", "all_enemies"].map(|target| json!({"type": "apply_status", "status": status, "stacks": 2, "target": target}))
    };
    let pack = json!({
        "heroes": heroes,
        "relics": [{
            "id": "burden", "rarity": "special",
            "triggers": [{"on": "combat_start", "effects": STATUSES.map(burden).concat()}],
            "hooks": [{"hook": "cards.draw", "add": {"amount": 5}}],
        }],
    });
    let on_top = Pack::from_text("burdened", &pack.to_string());
    Arc::new(Content::load([Pack::shipped(), on_top]).unwrap())
}

fn hero(id: usize, kit: &str, pieces: &[String]) -> Value {
    json!({"id": format!("h{id}"), "name": "Hero", "health": 500, "sight": 1, kit: pieces, "relics": ["burden"]})
}

fn setup(hero: usize, opponents: Value) -> EncounterSetup {
    let setup = json!({"opponents": opponents, "hero": format!("h{hero}")});
    serde_json::from_value(setup).unwrap()
}

fn begin(content: &Arc<Content>, hero: usize, opponents: Value) -> Rig {
    Rig::new().begin(
        content.clone(),
        setup(hero, opponents),
        AnySession::Encounter,
    )
}

/// For that same fight: each piece's name, with the words of each text that the view has for it.
fn texts_in_hand(
    content: &Arc<Content>,
    hero: usize,
    opponents: Value,
) -> Vec<(String, Vec<String>)> {
    let game = Encounter::begin(content, &setup(hero, opponents), Seed(1)).unwrap();
    let Stage::Fight(fight) = Match::new(game).view(None).stage else {
        panic!("it begins with a fight");
    };
    let uses = fight.gear.iter().flat_map(|gear| &gear.uses);
    let mut texts = Vec::new();
    for held in fight.hand.iter().chain(uses) {
        let previewed = held.previews.iter().map(|preview| &preview.text);
        for text in previewed.chain([&held.card.text]) {
            texts.push((held.card.name.clone(), lasting_words(text)));
        }
    }
    for gear in fight.gear.iter().filter(|gear| gear.uses.is_empty()) {
        texts.push((gear.card.name.clone(), lasting_words(&gear.card.text)));
    }
    texts
}

fn words_of(text: &str) -> Vec<&str> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '\'');
    words.filter(|word| !word.is_empty()).collect()
}

#[track_caller]
fn assert_has_words(shown: &str, wanted: &str, frame: &str) {
    let shown = words_of(shown);
    for word in words_of(wanted) {
        assert!(
            shown.contains(&word),
            "{word:?} of {wanted:?} is cut or missing:\n{frame}"
        );
    }
}

/// No `…` anywhere, and each name word for word.
#[track_caller]
fn assert_whole(rig: &Rig, names: &[String]) {
    let frame = rig.text();
    assert!(!frame.contains('…'), "something is cut:\n{frame}");
    assert_has_words(&frame, &names.join(", "), &frame);
}

/// What is written inside the thick border.
fn selected_card(rig: &Rig) -> String {
    let find = |corner| {
        rig.buffer
            .area
            .positions()
            .find(|at| rig.buffer[*at].symbol() == corner)
    };
    let [Some(start), Some(end)] = [find("┏"), find("┛")] else {
        panic!("no card is selected:\n{}", rig.text());
    };
    let card = Rect::new(start.x, start.y, end.x + 1 - start.x, end.y + 1 - start.y);
    let symbol = |at: Position| rig.buffer[at].symbol();
    let rows = card.inner(Margin::new(1, 0)).rows();
    rows.map(|row| row.positions().map(symbol).collect::<String>() + " ")
        .collect()
}

/// The words of a text that no fight changes, as it does the numbers and their plurals.
fn lasting_words(text: &str) -> Vec<String> {
    let words = words_of(text).into_iter();
    let is_no_number = |word: &&str| word.len() > 2 && word.chars().all(char::is_alphabetic);
    let singular = |word: &str| word.trim_end_matches('s').to_lowercase();
    words.filter(is_no_number).map(singular).collect()
}

/// Selects each piece of each hand in turn.
fn check_hands(kit: &str, ids: &[String], hand_size: usize, tables: &dyn PieceTables, next: &str) {
    let plain_and_upgraded = |id: &String| [id.clone(), format!("{id}+")];
    let find = |id: &String| {
        let saved = match id.strip_suffix('+') {
            Some(id) => SavedPiece::Upgraded {
                upgraded: id.into(),
            },
            None => SavedPiece::Plain(id.clone()),
        };
        tables.find(&saved).ok()
    };
    let mut all: Vec<String> = ids.iter().flat_map(plain_and_upgraded).collect();
    let is_there = |id: &String| match id.strip_suffix('+') {
        Some(plain) => find(&plain.into())
            .and_then(|it| tables.upgraded(it))
            .is_some(),
        None => true,
    };
    all.retain(is_there);
    let hands: Vec<Vec<String>> = (0..all.len().div_ceil(hand_size))
        .map(|hand| {
            all.iter()
                .cycle()
                .skip(hand * hand_size)
                .take(hand_size)
                .cloned()
                .collect()
        })
        .collect();
    let content = burdened(
        hands
            .iter()
            .enumerate()
            .map(|(id, hand)| hero(id, kit, hand))
            .collect(),
    );
    for (id, hand) in hands.iter().enumerate() {
        let pieces: Vec<Piece> = hand.iter().filter_map(find).collect();
        let names: Vec<String> = pieces.iter().map(|it| tables.view(*it).name).collect();
        let opponents = json!({"enemies": ["heron", "churchwarden"]});
        let texts = texts_in_hand(&content, id, opponents.clone());
        let mut rig = begin(&content, id, opponents);
        for (columns, rows) in SIZES {
            rig.resize(columns, rows);
            let mut unseen = names.clone();
            for _ in 0..hand_size {
                assert_whole(rig.tap(next), &names);
                let card = selected_card(&rig);
                assert!(
                    card.contains(". ") && !card.contains("select to read"),
                    "{}",
                    rig.text()
                );
                let is_selected =
                    |name: &String| words_of(name).iter().all(|it| words_of(&card).contains(it));
                unseen.retain(|name| !is_selected(name));
                let shown = lasting_words(&card);
                let is_whole = |(name, words): &(String, Vec<String>)| {
                    is_selected(name) && words.iter().all(|it| shown.contains(it))
                };
                assert!(texts.iter().any(is_whole), "{texts:?}\n{}", rig.text());
            }
            assert!(
                unseen.is_empty(),
                "{unseen:?} can't be selected:\n{}",
                rig.text()
            );
        }
    }
}

#[test]
fn every_card_is_whole_in_a_hand_of_ten() {
    check_hands("deck", &ids("cards"), 10, &**SHIPPED.card_rules(), "Right");
}

#[test]
fn every_card_is_whole_in_a_hand_of_six() {
    check_hands("deck", &ids("cards"), 6, &**SHIPPED.card_rules(), "Right");
}

#[test]
fn every_piece_of_gear_is_whole_in_a_full_set() {
    check_hands("gear", &ids("gear"), 7, &**SHIPPED.dice_rules(), "Down");
}

#[test]
fn every_piece_of_gear_is_whole_in_a_campaigns_six() {
    check_hands("gear", &ids("gear"), 6, &**SHIPPED.dice_rules(), "Down");
}

#[test]
fn every_encounter_shows_its_names_its_plans_and_eight_statuses_each() {
    let content = burdened(vec![hero(0, "deck", &ids("cards")[..10])]);
    for encounter in SHIPPED.encounters() {
        let enemies = encounter
            .enemies()
            .map(|id| SHIPPED.definitions().enemy(id));
        let names: Vec<String> = enemies.map(|enemy| enemy.named().to_string()).collect();
        let mut rig = begin(&content, 0, json!({"encounter": encounter.named.id()}));
        for turn in 0..3 {
            for (columns, rows) in SIZES {
                assert_whole(
                    rig.resize(columns, rows).lacks("and more"),
                    if turn == 0 { &names } else { &[] },
                );
                // Growth is the last of the eight, so all have been shown if it is.
                let frame = rig.text();
                let growths = frame
                    .matches('♣')
                    .count()
                    .max(frame.matches("Growth ").count());
                assert!(turn > 0 || growths > names.len(), "{frame}");
            }
            rig.press("t");
        }
    }
}

#[test]
fn every_relic_and_item_is_named_whole_or_counted_and_can_be_read() {
    let relics = ids("relics");
    let items = ids("items");
    let sets = relics
        .chunks(8)
        .zip(items.chunks(3).chain(std::iter::repeat(&[][..])));
    let carrier = |(id, (relics, items))| {
        let mut hero = hero(id, "deck", &["cut".into()]);
        hero["relics"] = json!(relics);
        hero["items"] = json!(items);
        hero
    };
    let heroes: Vec<Value> = sets.enumerate().map(carrier).collect();
    let content = burdened(heroes.clone());
    for (id, set) in entries("relics").chunks(8).enumerate() {
        let names: Vec<&str> = set
            .iter()
            .filter_map(|relic| relic["name"].as_str())
            .collect();
        let mut rig = begin(&content, id, json!({"enemies": ["tomorrow"]}));
        for (columns, rows) in SIZES {
            assert_whole(rig.resize(columns, rows), &[]);
            let frame = rig.text();
            let row = frame.lines().nth(1).unwrap();
            let labels = row.split("F items").next().unwrap().split('◆').skip(1);
            let count = |label: &str| match label.trim().split_once(' ') {
                Some((rest, "more" | "relics")) => rest.parse().unwrap(),
                _ => usize::from(names.iter().any(|name| label.starts_with(name))),
            };
            assert_eq!(labels.map(count).sum::<usize>(), names.len(), "{frame}");
        }
        rig.resize(120, 36).press("d Left");
        assert_whole(
            &rig,
            &names
                .iter()
                .map(|name| name.to_string())
                .collect::<Vec<_>>(),
        );
    }
}

#[test]
fn every_item_is_whole_on_its_card() {
    let items = ids("items");
    let carrier = |(id, items): (usize, &[String])| {
        let mut hero = hero(id, "deck", &["cut".into()]);
        hero["items"] = json!(items);
        hero
    };
    let content = burdened(items.chunks(3).enumerate().map(carrier).collect());
    for (id, set) in entries("items").chunks(3).enumerate() {
        let mut rig = begin(&content, id, json!({"enemies": ["tomorrow"]}));
        for item in set {
            rig.press("f");
            for (columns, rows) in SIZES {
                let name = item["name"].as_str().unwrap().to_owned();
                assert_whole(rig.resize(columns, rows), &[name, "item".into()]);
            }
        }
    }
}

#[test]
fn every_omen_is_whole_on_the_screen_that_offers_it() {
    for omen in entries("omens") {
        let hero = if omen["kit"] == "dice" {
            "gambler"
        } else {
            "lookout"
        };
        let setup = json!({"hero": hero, "omens": [omen["id"]]});
        let mut rig = shipped(Rig::new(), setup, AnySession::Campaign);
        let texts = ["bane", "boon"].map(|part| omen[part]["text"].as_str().unwrap().to_owned());
        for (columns, rows) in SIZES {
            assert_whole(rig.resize(columns, rows), &texts);
        }
    }
}

#[test]
fn every_screen_between_fights_is_whole_with_each_option_selected() {
    let strong = json!({"heroes": [{"id": "giant", "health": 5000, "energy": 9, "deck": ["last_peal", "sunder", "cut"]}]});
    let packs = [
        Pack::shipped(),
        Pack::from_text("strong", &strong.to_string()),
    ];
    let content = Arc::new(Content::load(packs).unwrap());
    for seed in 1..=3 {
        for (mut rig, options) in Rig::between_fights(&content, "giant", seed) {
            for (columns, rows) in SIZES {
                rig.resize(columns, rows);
                for _ in 0..options {
                    assert_whole(rig.tap("Down"), &[]);
                }
            }
        }
    }
}
