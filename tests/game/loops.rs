//! No deck of under five cards plays for ever in one turn.

use std::collections::BTreeSet;

use forewarned::combat::{Combat, FighterId, Start};
use forewarned::kits::SavedPiece;
use forewarned::kits::cards::{Card, CardFight, Deck};
use forewarned::rng::Seed;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::design::{pool, rules_of};
use crate::support::{Random, shipped_entries, shipped_with};

/// A turn that gets this far is taken to be endless.
const MOST_PLAYS: usize = 200;
const TURNS: usize = 3;

/// What can bring a card to the hand, or pay for one. A loop is made of cards that have these.
const ENGINE_WORDS: [&str; 9] = [
    r#""type":"draw""#,
    r#""recall""#,
    r#""pile":"hand""#,
    r#""add_card""#,
    r#""copy_cards""#,
    r#""gain_energy""#,
    r#""cards.cost""#,
    r#""costAdd""#,
    r#"{"cost":"#,
];

/// The ids of a hero's cards that may be part of a loop.
fn engine_cards(hero: &str) -> Vec<String> {
    let statuses = shipped_entries("turn_statuses");
    let is_an_engine = |card: &Value| {
        let rules = rules_of(card, &statuses) + &card["upgrade"]["effects"].to_string();
        ENGINE_WORDS.iter().any(|word| rules.contains(word))
    };
    let cards = [pool(hero), pool("shared")].concat().into_iter();
    let id = |card: Value| card["id"].as_str().unwrap().to_owned();
    cards.filter(is_an_engine).map(id).collect()
}

/// Every four of them, with repeats. A smaller loop shows in those that hold it.
fn decks_of_four(count: usize) -> impl ParallelIterator<Item = [usize; 4]> {
    (0..count).into_par_iter().flat_map_iter(move |a| {
        (a..count)
            .flat_map(move |b| (b..count).flat_map(move |c| (c..count).map(move |d| [a, b, c, d])))
    })
}

/// Plays any card that it can, in a random order.
fn has_an_endless_turn(combat: &mut Combat<Deck>, random: &mut Random) -> bool {
    for _ in 0..TURNS {
        let turn = combat.turn();
        let mut plays = 0;
        while combat.turn() == turn && play_any(combat, random) {
            plays += 1;
            if plays == MOST_PLAYS {
                return true;
            }
        }
        combat.end_turn().ok();
    }
    false
}

fn play_any(combat: &mut Combat<Deck>, random: &mut Random) -> bool {
    let held = combat.kit().hand().len();
    let first = random.below(held.max(1));
    (0..held).any(|offset| {
        let card = (first + offset) % held;
        let targets = [None, Some(FighterId::enemy(1))];
        targets
            .into_iter()
            .any(|target| combat.play(card, target).is_ok())
    })
}

#[test]
fn no_four_cards_make_an_endless_turn() {
    let tap = json!({"id": "tap", "effects": [{"type": "damage", "amount": 1}]});
    let pack = json!({"turn_enemies": [{"id": "post", "hp": 90_000, "moves": [tap]}]});
    let content = shipped_with(&[&pack.to_string()]);
    let rules = content.card_rules();
    let mut endless = BTreeSet::new();
    for hero in ["lookout", "horologer", "ragpicker"] {
        let ids = engine_cards(hero);
        assert!(ids.len() > 10, "{hero}");
        let upgraded = |id: &String| {
            SavedPiece::Upgraded {
                upgraded: id.clone(),
            }
            .find(rules)
            .unwrap()
        };
        let cards: Vec<Card> = ids.iter().map(upgraded).collect();
        let is_endless = |deck: &[usize; 4]| {
            let seed = deck.iter().sum::<usize>() as u64;
            let deck = Deck::new(deck.map(|card| cards[card]).into());
            let mut combat = Combat::new(rules.clone(), deck, Seed(seed));
            combat.set_recording(false);
            combat.start(&Start::new(["post"])).unwrap();
            has_an_endless_turn(&mut combat, &mut Random::new(seed))
        };
        let named = |deck: [usize; 4]| deck.map(|card| ids[card].clone()).join(" ");
        endless.par_extend(decks_of_four(cards.len()).filter(is_endless).map(named));
    }
    assert!(endless.is_empty(), "{endless:#?}");
}

#[test]
fn a_planted_loop_is_found() {
    let draw = json!([{"type": "draw", "amount": 1}]);
    let again =
        json!({"id": "again", "type": "skill", "rarity": "common", "cost": 0, "effects": draw});
    let content = shipped_with(&[&json!({"cards": [again]}).to_string()]);
    let rules = content.card_rules();
    let card = SavedPiece::Plain("again".into()).find(rules).unwrap();
    let mut combat = Combat::new(rules.clone(), Deck::new(vec![card; 2]), Seed(0));
    combat.start(&Start::new(["slime"])).unwrap();
    assert!(has_an_endless_turn(&mut combat, &mut Random::new(0)));
}
