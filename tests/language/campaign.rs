//! The parts of the language that reach beyond one fight.

use forewarned::modes::HeroCommand;
use forewarned::modes::view::Stage;
use forewarned::rng::Seed;
use serde_json::{Value, json};

use crate::cases::load;
use crate::table::Table;

const FIRST_OPTION: HeroCommand = HeroCommand::Choose { option: 0 };
const PLAY: HeroCommand = HeroCommand::Play {
    card: 0,
    target: None,
};

/// On the map, with a deck of one card that wins a fight after these effects.
fn begin(mut effects: Vec<Value>, triggers: Value, setup: Value) -> Table {
    effects.push(json!({"type": "damage", "amount": 9, "target": "all_enemies"}));
    let card = |id| json!({"id": id, "type": "attack", "rarity": "special", "cost": 0, "effects": effects});
    let pack = json!({
        "heroes": [{
            "id": "hero", "health": 50,
            "deck": ["finish"], "relics": ["charm"], "items": ["salve", "squib"],
        }],
        "cards": [card("finish"), card("prize"), {
            "id": "gift", "type": "skill", "rarity": "special", "cost": 0, "effects": [],
            "triggers": [{
                "on": "card_added", "match": {"card": "this"}, "in": "any",
                "effects": [{"type": "gain_max_hp", "amount": 6}],
            }],
        }],
        "relics": [{"id": "charm", "rarity": "special", "triggers": triggers}],
        "items": [
            {"id": "salve", "rarity": "special", "effects": [{"type": "heal", "amount": 5}]},
            {"id": "squib", "rarity": "special", "effects": [{"type": "damage", "amount": 5}]},
        ],
        "turn_enemies": [{"id": "post", "hp": 9, "moves": [{"id": "wait", "effects": []}]}],
        "encounters": [{"id": "yard", "enemies": ["post"]}],
        "events": [{"id": "toll", "text": "A gate.", "choices": [
            {"label": "Pay", "actions": [{"gold": -7}]}, {"label": "Go round", "actions": []},
        ]}],
    });
    Table::begin(load(&pack).unwrap(), setup, Seed(1)).unwrap()
}

fn after_a_fight(effects: Vec<Value>, triggers: Value) -> Table {
    let mut table = begin(effects, triggers, json!({}));
    table.send(FIRST_OPTION);
    table.send(PLAY);
    assert!(!matches!(table.view().stage, Stage::Fight(_)));
    table.load(&table.save())
}

fn deck(table: &Table) -> Vec<String> {
    let cards = table.view().player.deck;
    cards.iter().map(|card| card.id().to_string()).collect()
}

fn grow_on(event: &str, amount: Value) -> Value {
    json!([{"on": event, "effects": [{"type": "gain_max_hp", "amount": amount}]}])
}

#[test]
fn an_action_changes_gold_and_the_deck_and_a_relic_hears_of_the_card() {
    let actions = vec![
        json!({"type": "action", "gold": -15}),
        json!({"type": "action", "add_card": "prize"}),
    ];
    let plain = after_a_fight(vec![], json!([]));
    let table = after_a_fight(actions, grow_on("card_added", json!(3)));
    let player = table.view().player;
    assert_eq!(player.gold, plain.view().player.gold.map(|gold| gold - 15));
    assert_eq!(deck(&table), ["finish", "prize"]);
    assert_eq!(player.max_hp, 53);
}

#[test]
fn a_card_answers_its_own_joining_the_deck() {
    let action = json!({"type": "action", "add_card": "gift"});
    let table = after_a_fight(vec![action], json!([]));
    assert_eq!(table.view().player.max_hp, 56);
}

#[test]
fn an_action_does_nothing_outside_a_campaign() {
    let action = json!({"type": "action", "add_card": "prize"});
    let setup = json!({"opponents": {"enemies": ["post"]}});
    let mut table = begin(vec![action], json!([]), setup);
    table.send(PLAY);
    assert!(table.is_over());
    assert_eq!(deck(&table), ["finish"]);
}

#[test]
fn a_room_is_announced_before_its_fight() {
    let mut table = begin(vec![], grow_on("room_entered", json!(2)), json!({}));
    assert_eq!(table.view().player.max_hp, 50);
    table.send(FIRST_OPTION);
    assert_eq!(table.view().player.max_hp, 52);
}

#[test]
fn maximum_health_can_be_lost_between_fights() {
    let wither = json!({"type": "lose_max_hp", "amount": 4});
    let table = after_a_fight(vec![], json!([{"on": "room_entered", "effects": [wither]}]));
    let player = table.view().player;
    assert_eq!((player.hp, player.max_hp), (46, 46));
}

#[test]
fn a_relic_hears_of_all_the_gold_that_is_spent() {
    let spent = json!({"stat": "event", "field": "amount"});
    let mut table = begin(vec![], grow_on("gold_spent", spent), json!({}));
    let mut paid = 0;
    while paid == 0 {
        let before = table.view().player.gold.unwrap();
        let legal = table.legal();
        let choice = legal
            .iter()
            .find(|it| matches!(it, HeroCommand::Choose { .. }));
        table.send(*choice.unwrap_or(&PLAY));
        paid = before.saturating_sub(table.view().player.gold.unwrap());
    }
    assert_eq!(table.view().player.max_hp, 50 + paid);
}

#[test]
fn only_a_change_for_the_run_outlasts_the_fight() {
    for (until, damage) in [("run", "Deal 12 damage"), ("fight", "Deal 9 damage")] {
        let grow = json!({
            "type": "modify_cards", "cards": {"from": "this"}, "add": {"damage": 3}, "until": until,
        });
        let mut table = after_a_fight(vec![grow], json!([]));
        let text = loop {
            if let Stage::Fight(fight) = table.view().stage {
                break fight.hand[0].card.text.clone();
            }
            table.send(FIRST_OPTION);
        };
        assert!(text.contains(damage), "{until}: {text}");
    }
}

#[test]
fn between_fights_only_a_healing_item_can_be_used() {
    let mut table = after_a_fight(vec![json!({"type": "lose_hp", "amount": 20})], json!([]));
    let is_a_use = |command: &HeroCommand| matches!(command, HeroCommand::UseItem { .. });
    let uses: Vec<_> = table.legal().into_iter().filter(is_a_use).collect();
    assert_eq!(uses.len(), 1);
    table.send(uses[0]);
    let player = table.view().player;
    assert_eq!((player.hp, player.items.len()), (35, 1));
}
