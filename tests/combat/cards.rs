//! The cards kit, through the library.

use forewarned::combat::{Combat, FightResult, Start};
use forewarned::kits::SavedPiece;
use forewarned::kits::cards::{Card, CardError, CardFight, Deck};
use forewarned::rng::Seed;
use serde_json::{Value, json};

use crate::support::*;

type Fight = Combat<Deck>;

/// A fight against two dummies, with `test` (a free innate skill, changed by `card`) and some
/// strikes.
fn fight_with(card: Value, strikes: usize, more: Value) -> Fight {
    let test = json!({
        "id": "test",
        "type": "skill",
        "rarity": "common",
        "cost": 0,
        "effects": [],
        "keywords": ["innate"],
    });
    let strike = json!({
        "id": "strike",
        "type": "attack",
        "rarity": "starter",
        "cost": 1,
        "effects": [damage(6)],
        "upgrade": {"effects": [damage(9)]},
    });
    let pack = json!({"cards": [with(test, card), strike], "turn_enemies": [dummy(50)]});
    let rules = content(&with(pack, more)).card_rules().clone();
    let find = |id: &str| SavedPiece::Plain(id.into()).find(&rules).unwrap();
    let mut cards = vec![find("test")];
    cards.extend(vec![find("strike"); strikes]);
    let deck = Deck::new(cards);
    let mut fight = Combat::new(rules, deck, Seed(1));
    fight.start(&Start::new(["dummy", "dummy"])).unwrap();
    fight
}

fn fight(card: Value, strikes: usize) -> Fight {
    fight_with(card, strikes, json!({}))
}

fn names(fight: &Fight, pile: &[Card]) -> Vec<String> {
    pile.iter()
        .map(|card| fight.rules().tables().face(*card).named.to_string())
        .collect()
}

fn place(fight: &Fight, name: &str) -> usize {
    names(fight, fight.kit().hand())
        .iter()
        .position(|held| held == name)
        .unwrap()
}

fn play(fight: &mut Fight, name: &str) -> Result<(), CardError> {
    let card = place(fight, name);
    let target = fight.playable(card)?.needs_target.then_some(E1);
    fight.play(card, target)
}

/// The sizes of the draw pile, the hand, the discard pile and the exhausted pile.
fn piles(fight: &Fight) -> [usize; 4] {
    let deck = fight.kit();
    [
        deck.draw_pile().len(),
        deck.hand().len(),
        deck.discard_pile().len(),
        deck.exhausted().len(),
    ]
}

/// Plays a card with these effects out of a deck of 13, and compares the piles.
#[track_caller]
fn check(effects: Value, expected: [usize; 4]) -> Fight {
    let mut fight = fight(json!({"effects": effects}), 12);
    play(&mut fight, "test").unwrap();
    assert_eq!(piles(&fight), expected);
    fight
}

#[test]
fn five_are_drawn_a_turn_and_the_discards_come_round_again() {
    let mut fight = fight(json!({}), 11);
    for expected in [[7, 5, 0, 0], [2, 5, 5, 0], [7, 5, 0, 0]] {
        assert_eq!(piles(&fight), expected);
        fight.end_turn().unwrap();
    }
}

#[test]
fn playing_costs_energy_and_refusals_name_their_reason() {
    let mut fight = fight(json!({}), 4);
    let test = place(&fight, "test");
    let strike = place(&fight, "strike");
    assert_eq!(fight.play(5, None), Err(CardError::NoSuchCard));
    assert_eq!(fight.play(test, Some(E1)), Err(CardError::TakesNoTarget));
    assert_eq!(fight.play(strike, None), Err(CardError::NeedsTarget));
    assert_eq!(fight.play(strike, Some(HERO)), Err(CardError::BadTarget));
    for _ in 0..3 {
        assert_eq!(play(&mut fight, "strike"), Ok(()));
    }
    assert_eq!(play(&mut fight, "strike"), Err(CardError::NotEnoughEnergy));
    assert_eq!(health(&fight), [70, 32, 50]);
    assert_eq!(piles(&fight), [0, 2, 3, 0]);
    let stale = fight.kit().clone();
    fight.end(FightResult::Won).unwrap();
    assert_eq!(piles(&fight), [0; 4]);
    assert_eq!(fight.kit().owned().len(), 5);
    assert_eq!(
        Combat::new(fight.rules().clone(), stale, Seed(1)).play(test, None),
        Err(CardError::NoFight)
    );
}

#[test]
fn x_spends_all_energy() {
    let mut fight = fight(
        json!({"cost": "x", "effects": [{"type": "damage", "amount": 5, "times": "x"}]}),
        0,
    );
    play(&mut fight, "test").unwrap();
    assert_eq!(health(&fight), [70, 35, 50]);
    assert_eq!(fight.energy(), 0);
}

#[test]
fn keywords_decide_where_a_card_goes() {
    let keyed = |keyword| fight(json!({"keywords": ["innate", keyword]}), 99);
    for (keyword, held, played) in [
        ("exhaust", [90, 5, 5, 0], [95, 4, 0, 1]),
        ("retain", [90, 6, 4, 0], [95, 4, 1, 0]),
        ("ethereal", [90, 5, 4, 1], [95, 4, 1, 0]),
        ("unplayable", [90, 5, 5, 0], [95, 5, 0, 0]),
    ] {
        let mut holding = keyed(keyword);
        let mut playing = keyed(keyword);
        holding.end_turn().unwrap();
        assert_eq!(
            play(&mut playing, "test").err(),
            (keyword == "unplayable").then_some(CardError::Unplayable)
        );
        assert_eq!(piles(&holding), held, "{keyword}");
        assert_eq!(piles(&playing), played, "{keyword}");
    }
}

#[test]
fn a_power_leaves_the_piles_and_answers_later_cards() {
    let power = json!({
        "type": "power",
        "effects": [{"type": "apply_status", "status": "poise", "target": "self"}],
    });
    let poise = json!({
        "id": "poise",
        "triggers": [{"on": "card_played", "effects": [{"type": "block", "amount": 2}]}],
    });
    let mut fight = fight_with(power, 4, json!({"turn_statuses": [poise]}));
    play(&mut fight, "test").unwrap();
    assert_eq!(piles(&fight), [0, 4, 0, 0]);
    assert_eq!(fight.hero().block(), 0);
    play(&mut fight, "strike").unwrap();
    assert_eq!(fight.hero().block(), 2);
}

#[test]
fn drawing_stops_at_a_hand_of_ten() {
    check(json!([{"type": "draw", "amount": 2}]), [6, 6, 1, 0]);
    check(json!([{"type": "draw", "amount": 99}]), [2, 10, 1, 0]);
    let mut alone = fight(json!({"effects": [{"type": "draw", "amount": 1}]}), 0);
    play(&mut alone, "test").unwrap();
    assert_eq!(piles(&alone), [0, 0, 1, 0], "a card does not draw itself");
}

#[test]
fn effects_move_cards_between_piles() {
    check(json!([{"type": "discard", "amount": 3}]), [8, 1, 4, 0]);
    check(json!([{"type": "exhaust", "amount": 99}]), [8, 0, 1, 4]);
    check(
        json!([
            {"type": "add_card", "card": "test"},
            {"type": "exhaust", "amount": 3, "only": "skill"},
        ]),
        [8, 4, 1, 1],
    );
    check(
        json!([{"type": "discard", "amount": 3}, {"type": "recall", "amount": 2}]),
        [8, 3, 2, 0],
    );
    check(
        json!([{"type": "add_card", "card": "strike", "amount": 8}]),
        [8, 10, 3, 0],
    );
    check(
        json!([{"type": "add_card", "card": "strike", "amount": 2, "pile": "draw"}]),
        [10, 4, 1, 0],
    );
    check(
        json!([{"type": "add_card", "card": "strike", "amount": 5000, "pile": "discard"}]),
        [8, 4, 988, 0],
    );
}

#[test]
fn an_upgraded_hand_lasts_one_fight() {
    let mut fight = check(json!([{"type": "upgrade_hand"}]), [8, 4, 1, 0]);
    play(&mut fight, "strike+").unwrap();
    assert_eq!(health(&fight), [70, 41, 50]);
    assert_eq!(fight.energy(), 2);
    assert!(!fight.kit().owned().iter().any(|card| card.is_upgraded()));
    let find = |id: &str| {
        let piece = SavedPiece::Upgraded {
            upgraded: id.into(),
        };
        piece.find(fight.rules()).map(Card::is_upgraded).ok()
    };
    assert_eq!(
        ["strike", "test", "unknown"].map(find),
        [Some(true), Some(false), None]
    );
}

#[test]
fn a_card_can_deal_damage_equal_to_block() {
    let slam = json!([
        {"type": "block", "amount": 7},
        {"type": "damage", "amount": {"of": "self", "stat": "block"}},
    ]);
    assert_eq!(health(&check(slam, [8, 4, 1, 0])), [70, 43, 50]);
}

#[test]
fn an_enemy_can_feed_on_skills_and_add_cards() {
    let rage = json!({
        "on": "card_played",
        "match": {"type": "skill"},
        "effects": [{"type": "apply_status", "status": "strength", "target": "self"}],
    });
    let add_card = json!({"type": "add_card", "card": "test", "pile": "discard"});
    let mut foe = enemy("dummy", 50, json!([damage(1), add_card]));
    foe["start"] = json!({"rage": 1});
    let pack =
        json!({"turn_enemies": [foe], "turn_statuses": [{"id": "rage", "triggers": [rage]}]});
    let mut fight = fight_with(json!({}), 9, pack);
    play(&mut fight, "strike").unwrap();
    play(&mut fight, "test").unwrap();
    fight.end_turn().unwrap();
    assert_eq!(health(&fight), [66, 44, 50]);
    assert_eq!(piles(&fight), [0, 5, 7, 0]);
}

#[test]
fn hooks_change_costs_and_the_deal() {
    let hooks = json!([
        {"hook": "cards.cost", "match": {"type": "attack"}, "add": {"amount": -5}},
        {"hook": "cards.cost", "match": {"card": "test"}, "cancel": true},
        {"hook": "cards.draw", "add": {"amount": 2}},
    ]);
    let mut fight = fight_with(json!({}), 9, json!({"hooks": hooks}));
    assert_eq!(play(&mut fight, "test"), Err(CardError::Unplayable));
    assert_eq!(play(&mut fight, "strike"), Ok(()));
    assert_eq!(fight.energy(), 3);
    assert_eq!(piles(&fight), [3, 6, 1, 0]);
}

#[test]
fn an_aimed_card_costs_nothing_until_the_pick() {
    let mut fight = fight(json!({}), 4);
    let strike = place(&fight, "strike");
    assert_eq!(fight.pick_for_card(Some(E1)), Err(CardError::NotAiming));
    assert_eq!(
        fight.aim_card(place(&fight, "test")),
        Err(CardError::TakesNoTarget)
    );
    fight.aim_card(strike).unwrap();
    fight.pick_for_card(None).unwrap();
    assert_eq!(fight.aimed_card(), None);
    assert_eq!(fight.energy(), 3);
    fight.aim_card(strike).unwrap();
    assert_eq!(fight.pick_for_card(Some(HERO)), Err(CardError::BadTarget));
    assert_eq!(fight.aimed_card(), Some(strike));
    fight.pick_for_card(Some(E2)).unwrap();
    assert_eq!(health(&fight), [70, 50, 44]);
    assert_eq!(fight.energy(), 2);
    assert_eq!(fight.aimed_card(), None);
}

#[test]
fn the_forecast_of_a_card_that_is_not_in_the_hand_is_of_nothing() {
    let forecast = fight(json!({}), 11).forecast_play(99, None);
    assert_eq!(forecast.lines, Some(Vec::new()));
}

#[test]
fn a_save_continues_the_shuffles_and_a_forecast_draws_nothing() {
    let mut kept = fight(json!({"keywords": []}), 11);
    let rules = kept.rules().clone();
    let deck = Deck::load(&kept.kit().save(rules.tables()), &rules).unwrap();
    let mut loaded = Combat::load(rules, deck, kept.save()).unwrap();
    for _ in 0..20 {
        loaded.forecast_play(0, None);
        kept.end_turn().unwrap();
        loaded.end_turn().unwrap();
        assert_eq!(loaded.kit().hand(), kept.kit().hand());
    }
}
