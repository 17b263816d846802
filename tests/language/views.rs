//! What a view says of delayed numbers, changed copies and a turn that hangs on a choice.

use forewarned::modes::HeroCommand;
use forewarned::rng::Seed;
use serde_json::{Value, json};

use crate::cases::load;
use crate::table::Table;

const PLAY: HeroCommand = HeroCommand::Play {
    card: 0,
    target: None,
};

/// Every card, piece of gear and move has these effects, and everyone starts with this status.
fn begin(hero: &str, effects: Value, status: &str) -> Table {
    begin_with(hero, effects, status, json!([]))
}

/// The same, with these triggers on each card.
fn begin_with(hero: &str, effects: Value, status: &str, triggers: Value) -> Table {
    let gift = json!({"type": "apply_status", "status": status, "stacks": 2, "target": "all"});
    let pack = json!({
        "heroes": [
            {"id": "cards", "health": 50, "sight": 1, "deck": ["try", "try", "try+"], "relics": ["gift"]},
            {"id": "dice", "dice": 1, "gear": ["try_gear"], "relics": ["gift"]},
        ],
        "relics": [{"id": "gift", "triggers": [{"on": "combat_start", "effects": [gift]}]}],
        "cards": [{"id": "try", "type": "skill", "rarity": "special", "cost": 0, "effects": effects, "triggers": triggers,
                   "upgrade": {"cost": 0}}],
        "gear": [{"id": "try_gear", "type": "skill", "rarity": "special", "slots": ["any"], "effects": effects}],
        "turn_enemies": [{"id": "twin", "hp": 50, "moves": [{"id": "try", "effects": effects}]}],
    });
    let setup = json!({"hero": hero, "opponents": {"enemies": ["twin"]}});
    Table::begin(load(&pack).unwrap(), setup, Seed(1)).unwrap()
}

fn hit_in(turns: u32, amount: Value) -> Value {
    json!([{"type": "later", "turns": turns, "effects": [{"type": "damage", "amount": amount}]}])
}

#[test]
fn a_later_list_shows_its_numbers_on_a_card_an_intent_and_a_plan() {
    let view = json!(begin("cards", hit_in(1, json!(7)), "strength").view());
    assert_eq!(view["hand"][0]["text"], "Next turn, deal 9 damage.");
    let enemy = &view["enemies"][0];
    assert_eq!(enemy["intent"]["text"], "Next turn, it deals 9 damage.");
    assert_eq!(enemy["intent"]["parts"], json!(["In 1: Attack 9"]));
    assert_eq!(enemy["plan"][0]["parts"], json!(["In 1: Attack 9"]));
}

#[test]
fn those_numbers_leave_out_a_status_that_will_have_worn_off() {
    for (turns, text) in [(1, "deal 6 damage."), (2, "deal 8 damage.")] {
        let view = json!(begin("cards", hit_in(turns, json!(8)), "weak").view());
        let shown = view["hand"][0]["text"].as_str().unwrap();
        assert!(shown.ends_with(text), "{shown}");
    }
}

#[test]
fn only_a_trigger_that_can_touch_a_fighter_hides_the_numbers_of_later_turns() {
    let grow = json!({"type": "modify_cards", "cards": {"from": "this"}, "add": {"damage": 1}});
    let rage = json!({"type": "apply_status", "status": "strength", "target": "self"});
    for (answer, text) in [
        (grow, "In 2 turns, deal 9 damage. "),
        (rage, "In 2 turns, deal 7 damage (before modifiers). "),
    ] {
        let triggers = json!([{"on": "turn_end", "effects": [answer]}]);
        let view = json!(begin_with("cards", hit_in(2, json!(7)), "strength", triggers).view());
        let shown = view["hand"][0]["text"].as_str().unwrap();
        assert!(shown.starts_with(text), "{shown}");
    }
}

#[test]
fn a_later_list_on_gear_shows_the_pips() {
    let view = json!(begin("dice", hit_in(1, json!("x")), "strength").view());
    let damage = view["dice"][0].as_u64().unwrap() + 2;
    let text = format!("Next turn, deal {damage} damage.");
    assert_eq!(view["gear"][0]["uses"][0]["text"], text);
}

#[test]
fn changed_copies_are_listed_with_their_places() {
    let effects = json!([
        {"type": "block", "amount": 5},
        {"type": "modify_cards", "cards": {"pick": "top"}, "set": {"cost": 2}, "until": "run"},
        {"type": "move_cards", "cards": {"from": "last"}, "pile": "discard"},
    ]);
    let mut table = begin("cards", effects, "strength");
    assert_eq!(json!(table.view())["changed_cards"], Value::Null);
    table.send(PLAY);
    let view = json!(table.view());
    for (list, pile) in [(&view, "discard"), (&view["player"], "deck")] {
        let [changed] = &list["changed_cards"].as_array().unwrap()[..] else {
            panic!("{list}");
        };
        assert_eq!(changed["pile"], pile);
        assert_eq!(changed["card"]["cost"], 2);
    }
}

#[test]
fn the_end_of_a_turn_is_in_doubt_while_a_choice_is_open() {
    let effects = json!([
        {"type": "move_cards", "cards": {"from": "all", "pick": "choose"}, "pile": "exhausted"},
        {"type": "damage", "amount": 100},
    ]);
    let mut table = begin("cards", effects, "strength");
    assert_eq!(json!(table.view())["end_turn"]["loses"], "certain");
    table.send(HeroCommand::EndTurn);
    assert!(table.is_choosing());
    let forecast = &json!(table.view())["end_turn"];
    assert_eq!(forecast["loses"], "maybe");
    assert_eq!(forecast["wins"], "maybe");
    assert_eq!(forecast["moves"][0]["plays"], "maybe");
    assert_eq!(forecast["moves"][0]["figures"][1]["amount"], Value::Null);
}
