//! No deck of under five cards plays for ever in one turn.
//!
//! Each deck is searched: every order of play, with every answer to every choice.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use itertools::Itertools;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::bots::fight::distinct_choices;
use crate::bots::shipped::entries;
use crate::combat::defs::RELICS;
use crate::combat::{Answer, Combat, Start};
use crate::content::{Content, Pack};
use crate::kits::cards::{Card, Cost, Deck, Face};
use crate::kits::{CardType, SavedPiece};
use crate::modes::HeroCommand;
use crate::modes::fight::{self, HeroCombat, find_hero};
use crate::rng::Seed;

const HEROES: [&str; 3] = ["lookout", "horologer", "ragpicker"];
/// A turn that gets this far is taken to be endless.
const MOST_PLAYS: usize = 100;
const ENERGY: u32 = 3;
const HEALTH: u32 = 90_000;
/// Cards read the intent, so there is an enemy that attacks and one that does not.
const ENEMIES: [&str; 2] = ["tapper", "sitter"];

/// What can bring a card to the hand, pay for one, or be played for nothing.
const ENGINE_WORDS: [&str; 11] = [
    r#""type":"draw""#,
    r#""recall""#,
    r#""pile":"hand""#,
    r#""add_card""#,
    r#""copy_cards""#,
    r#""play_cards""#,
    r#""gain_energy""#,
    r#""cards.cost""#,
    r#""costAdd""#,
    r#"{"cost":"#,
    r#""cost":0"#,
];

const BETWEEN_TURNS: [&str; 3] = ["combat_start", "turn_start", "turn_end"];

#[derive(Clone, Copy, Debug)]
enum Faces {
    Plain,
    Upgraded,
    Mixed,
}

/// The ids of the entries that a hero is offered and that may be part of a loop.
fn engines(collection: &str, hero: &str) -> Vec<String> {
    let statuses = entries("turn_statuses");
    let is_an_engine = |entry: &Value| {
        let mut rules = entry.to_string();
        for status in &statuses {
            if rules.contains(&format!(r#""status":{}"#, status["id"])) {
                rules += &status.to_string();
            }
        }
        ENGINE_WORDS.iter().any(|word| rules.contains(word))
    };
    let is_offered = |entry: &Value| {
        let pool = entry["pool"].as_str().unwrap_or("shared");
        let is_a_reward = entry["rarity"] != "starter" && entry["rarity"] != "special";
        is_a_reward && entry["kit"] != "dice" && [hero, "shared"].contains(&pool)
    };
    let acts_in_a_turn = |entry: &Value| {
        let is_within = |it: &Value| !BETWEEN_TURNS.iter().any(|event| it["on"] == *event);
        let mut triggers = entry["triggers"].as_array().into_iter().flatten();
        collection == "cards" || entry["hooks"].is_array() || triggers.any(is_within)
    };
    let offered = entries(collection).into_iter().filter(is_offered);
    let id = |entry: Value| entry["id"].as_str().unwrap().to_owned();
    offered
        .filter(is_an_engine)
        .filter(acts_in_a_turn)
        .map(id)
        .collect()
}

fn content_with(cards: Value) -> Content {
    let enemy = |id: &str, effects: Value| {
        let moves = json!([{"id": "one", "effects": effects}, {"id": "two", "effects": effects}]);
        json!({"id": id, "hp": HEALTH, "moves": moves})
    };
    let tapper = enemy("tapper", json!([{"type": "damage", "amount": 1}]));
    let pack = json!({"cards": cards, "turn_enemies": [tapper, enemy("sitter", json!([]))]});
    Content::load([Pack::shipped(), Pack::from_text("posts", &pack.to_string())]).unwrap()
}

/// A hero with its first relic, and perhaps one more.
fn hero_with(content: &Content, hero: &str, relic: Option<&str>) -> Combat<Deck> {
    let (hero, _) = find_hero(content, Some(hero), None).unwrap();
    let mut combat = HeroCombat::new(content, hero, Vec::new(), Seed(0), None);
    if let Some(relic) = relic {
        let relic = content.find(RELICS, relic).unwrap();
        combat.pick_up(content.relics()[relic].status);
    }
    combat.set_recording(false);
    combat.downcast::<Deck>().unwrap().clone()
}

fn has_an_endless_turn(hero: &Combat<Deck>, deck: &[Card]) -> bool {
    // Powers would have been paid for in an earlier turn.
    let price = |card: &Card| match hero.rules().tables().face(*card) {
        Face {
            kind: CardType::Power,
            cost: Cost::Energy(cost),
            ..
        } => *cost,
        _ => 0,
    };
    let energy = ENERGY + deck.iter().map(price).sum::<u32>();
    ENEMIES.into_iter().any(|enemy| {
        let mut combat = hero.clone();
        *combat.kit_and_streams().0.owned_mut() = deck.to_vec();
        combat.set_reach(Some(u64::MAX));
        combat.set_first_energy(energy);
        combat.restart(Seed(0), HEALTH);
        combat.start(&Start::new([enemy])).unwrap();
        goes_on(&combat, MOST_PLAYS, &mut HashSet::new())
    })
}

/// Whether so many more plays can be made this turn.
fn goes_on(combat: &Combat<Deck>, plays: usize, dead_ends: &mut HashSet<u64>) -> bool {
    let key = means_of_play(combat);
    if plays == 0 || dead_ends.contains(&key) {
        return plays == 0;
    }
    let mut outcomes = Vec::new();
    for command in distinct_choices(combat) {
        if command != HeroCommand::EndTurn {
            add_outcomes(combat, command, &[], &mut outcomes);
        }
    }
    let mut same_turn = outcomes.iter().filter(|it| it.turn() == combat.turn());
    let is_endless = same_turn.any(|after| goes_on(after, plays - 1, dead_ends));
    dead_ends.insert(key);
    is_endless
}

/// One for each way to answer what the command asks, after these answers.
fn add_outcomes(
    combat: &Combat<Deck>,
    command: HeroCommand,
    answers: &[Answer],
    outcomes: &mut Vec<Combat<Deck>>,
) {
    let mut after = combat.clone();
    after.begin_dialogue(answers.to_vec(), None);
    let _ = fight::apply(&mut after, command);
    after.end_dialogue();
    let Some(question) = after.question() else {
        return outcomes.push(after);
    };
    let face = |option: &usize| question.candidates.get(*option).map(|it| it.token.face);
    for option in (0..question.options()).unique_by(face) {
        let answers = [answers, &[question.answer(option)]].concat();
        add_outcomes(combat, command, &answers, outcomes);
    }
}

/// What the rest of a turn depends on. Health, block and the size of blows are left out.
fn means_of_play(combat: &Combat<Deck>) -> u64 {
    let deck = combat.kit();
    let mut hasher = DefaultHasher::new();
    for pile in [deck.hand(), &deck.draw_pile(), deck.discard_pile()] {
        let look = |card: &Card| match deck.face_of(combat.rules().tables(), *card).cost {
            Cost::Energy(cost) => (card.as_printed(), Some(cost)),
            Cost::X => (card.as_printed(), None),
        };
        pile.iter()
            .map(look)
            .sorted()
            .collect_vec()
            .hash(&mut hasher);
    }
    for (status, _) in combat.hero().signed_statuses() {
        status.0.hash(&mut hasher);
    }
    (combat.energy(), combat.scene().waiting().count()).hash(&mut hasher);
    hasher.finish()
}

/// Every deck of so many of a hero's engine cards, with repeats, that has an endless turn.
fn endless_decks(hero: &str, size: usize, faces: Faces, relic: Option<&str>) -> Vec<String> {
    let content = content_with(json!([]));
    let ids = engines("cards", hero);
    assert!(ids.len() > 30, "{hero}");
    let plain = ids.iter().cloned().map(SavedPiece::Plain);
    let upgraded = ids
        .iter()
        .cloned()
        .map(|upgraded| SavedPiece::Upgraded { upgraded });
    let pieces: Vec<SavedPiece> = match faces {
        Faces::Plain => plain.collect(),
        Faces::Upgraded => upgraded.collect(),
        Faces::Mixed => plain.chain(upgraded).collect(),
    };
    let rules = content.card_rules();
    let cards = pieces.iter().map(|piece| piece.find(rules).unwrap());
    let decks = cards.combinations_with_replacement(size).collect_vec();
    let combat = hero_with(&content, hero, relic);
    let named = |deck: Vec<Card>| {
        let mut names = deck.iter().map(|card| &rules.tables().face(*card).named);
        format!("{hero} with {relic:?}: {}", names.join(", "))
    };
    let decks = decks.into_par_iter();
    let endless = decks.filter(|deck| has_an_endless_turn(&combat, deck));
    endless.map(named).collect()
}

#[test]
fn no_two_cards_make_an_endless_turn() {
    for (hero, size) in HEROES.into_iter().cartesian_product(1..=2) {
        let endless = endless_decks(hero, size, Faces::Mixed, None);
        assert!(endless.is_empty(), "{endless:#?}");
    }
}

#[test]
#[ignore = "a sweep: .ci/run runs it"]
fn sweep_no_three_upgraded_cards_make_an_endless_turn() {
    for hero in HEROES {
        let endless = endless_decks(hero, 3, Faces::Upgraded, None);
        assert!(endless.is_empty(), "{endless:#?}");
    }
}

fn search_thoroughly(hero: &str) {
    let mut endless = Vec::new();
    for (size, faces) in [(3, Faces::Mixed), (4, Faces::Plain), (4, Faces::Upgraded)] {
        endless.extend(endless_decks(hero, size, faces, None));
    }
    for (relic, size) in engines("relics", hero).iter().cartesian_product(2..=3) {
        endless.extend(endless_decks(hero, size, Faces::Upgraded, Some(relic)));
    }
    assert!(endless.is_empty(), "{endless:#?}");
}

#[test]
#[ignore = "the three take over half an hour: cargo test --release --lib loops -- --ignored"]
fn the_lookout_has_no_endless_turn() {
    search_thoroughly("lookout");
}

#[test]
#[ignore = "the three take over half an hour: cargo test --release --lib loops -- --ignored"]
fn the_horologer_has_no_endless_turn() {
    search_thoroughly("horologer");
}

#[test]
#[ignore = "the three take over half an hour: cargo test --release --lib loops -- --ignored"]
fn the_ragpicker_has_no_endless_turn() {
    search_thoroughly("ragpicker");
}

#[test]
fn a_planted_loop_that_needs_the_right_choice_is_found() {
    let card = |id: &str, rarity: &str, cost: u32, effect: Value| json!({"id": id, "type": "skill", "rarity": rarity, "cost": cost, "effects": [effect]});
    let cards = json!({"from": "discard", "pick": "choose"});
    let fetch = json!({"type": "move_cards", "cards": cards, "pile": "hand"});
    let block = json!({"type": "block", "amount": 1});
    let content = content_with(json!([
        card("fetch", "common", 0, fetch),
        card("lure", "rare", 1, block)
    ]));
    let find = |id: &str| {
        SavedPiece::Plain(id.into())
            .find(content.card_rules())
            .unwrap()
    };
    let hero = hero_with(&content, "lookout", None);
    assert!(has_an_endless_turn(
        &hero,
        &["fetch", "fetch", "lure"].map(find)
    ));
    assert!(!has_an_endless_turn(
        &hero,
        &["fetch", "lure", "lure"].map(find)
    ));
}
