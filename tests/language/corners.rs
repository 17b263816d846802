//! Cards whose previews hang on an unseen card in ways that generated packs seldom come upon.

use serde_json::{Value, json};

use crate::cases::check_pack;
use crate::forecasts::hold_to_forecasts;

/// Holds a card with these effects to its previews, in a deck with one that answers hits.
/// `more` replaces parts of the pack.
fn hold(effects: Value, more: Value) {
    let answer = |on: &str| json!([{"on": on, "effects": [{"type": "block", "amount": 3}]}]);
    let enemy = |id: &str| json!({"id": id, "hp": 99, "moves": [{"id": "a", "effects": []}]});
    let mut pack = json!({
        "heroes": [{
            "id": "cards",
            "deck": ["trial", "trial", "trial", "jab", "jab", "shield", "seed", "guard"],
            "relics": ["charm"],
        }],
        "cards": [
            {"id": "trial", "type": "skill", "rarity": "special", "cost": 0, "effects": effects,
             "keywords": ["innate"]},
            {"id": "jab", "type": "attack", "rarity": "special", "cost": 1, "effects": [hit(4)]},
            {"id": "guard", "type": "skill", "rarity": "special", "cost": 0, "effects": []},
            {"id": "shield", "type": "skill", "rarity": "special", "cost": 0, "effects": [],
             "triggers": answer("damaged")},
            {"id": "seed", "type": "skill", "rarity": "special", "cost": 0, "effects": [],
             "upgrade": {"triggers": answer("hp_changed")}},
            {"id": "pure", "type": "attack", "rarity": "common", "cost": 0, "effects": [hit(9)]},
        ],
        "relics": [{"id": "charm", "triggers": more["triggers"], "hooks": more["hooks"]}],
        "turn_enemies": [enemy("f0"), enemy("f1")],
    });
    if more["jab"].is_array() {
        pack["cards"][1]["effects"] = more["jab"].clone();
    }
    if more["shield"] == false {
        pack["cards"][3]["triggers"] = json!([]);
    }
    check_pack(&pack, hold_to_forecasts);
}

/// Like [`hold`], with no card that answers hits.
fn hold_plainly(effects: Value, mut more: Value) {
    more["shield"] = false.into();
    hold(effects, more);
}

fn hit(amount: impl Into<Value>) -> Value {
    json!({"type": "damage", "amount": amount.into(), "target": "all_enemies"})
}

fn attacks_in(pile: &str) -> Value {
    json!({"stat": "cards", "cards": {"from": pile, "only": "attack"}})
}

fn draw() -> Value {
    json!({"type": "draw", "amount": 1})
}

#[test]
fn a_card_with_a_trigger_may_be_the_one_that_goes() {
    let cards = json!({"pick": "choose", "amount": 3});
    for removal in [
        json!({"type": "exhaust", "amount": 3}),
        json!({"type": "move_cards", "cards": cards, "pile": "exhausted"}),
        json!({"type": "transform_cards", "cards": cards, "card": "jab"}),
    ] {
        hold(json!([removal, hit(1)]), json!({}));
    }
}

#[test]
fn an_upgrade_may_bring_a_trigger() {
    let chosen = json!({"type": "modify_cards", "cards": {"pick": "choose"}, "upgrade": true});
    let hurt = json!({"type": "lose_hp", "amount": 1});
    hold_plainly(json!([chosen, hurt]), json!({}));
    hold_plainly(json!([draw(), {"type": "upgrade_hand"}, hurt]), json!({}));
}

#[test]
fn a_drawn_card_may_leave_with_the_whole_hand() {
    let burn = json!({"type": "exhaust", "amount": 10});
    hold_plainly(json!([draw(), burn, hit(attacks_in("all"))]), json!({}));
}

#[test]
fn a_card_from_anywhere_may_come_from_the_hand() {
    let cards = json!({"from": "all", "pick": "choose"});
    let burn = json!({"type": "move_cards", "cards": cards, "pile": "exhausted"});
    hold_plainly(json!([burn, hit(json!({"stat": "cards"}))]), json!({}));
}

#[test]
fn the_events_card_may_be_the_one_that_is_changed() {
    let cards = json!({"from": "all", "pick": "choose"});
    let echo = json!([
        {"type": "modify_cards", "cards": cards, "add": {"damage": 5}},
        {"type": "play_cards", "cards": {"from": "event"}, "copy": true},
    ]);
    let triggers = json!([{"on": "card_played", "match": {"by": "player"}, "effects": echo}]);
    hold_plainly(json!([hit(1)]), json!({"triggers": triggers}));
}

#[test]
fn a_hook_on_a_played_cards_cost_may_count_a_drawn_card() {
    let play = json!({"type": "play_cards", "cards": {"from": "pool"}, "copy": true});
    let odd =
        json!({"value": {"stat": "cards", "cards": {"only": {"card": "guard"}}}, "equals": 1});
    let hook = json!({"hook": "cards.cost", "match": {"card": "pure"}, "if": odd, "cancel": true});
    hold_plainly(json!([draw(), play]), json!({"hooks": [hook]}));
}

#[test]
fn a_waiting_lists_target_may_have_fallen_by_chance() {
    let roll =
        json!({"type": "lose_hp", "amount": {"between": [0, 9]}, "target": "target", "times": 20});
    let aimed = json!([{"type": "damage", "amount": 5}]);
    let effects = json!([{"type": "later", "effects": [roll]}, {"type": "later", "effects": aimed}, {"type": "end_turn"}]);
    hold_plainly(effects, json!({}));
}

#[test]
fn a_hook_may_change_a_count_of_drawn_cards() {
    let hook = json!({"hook": "turns.effect", "match": {"type": "damage"}, "add": {"amount": 1}});
    hold_plainly(
        json!([draw(), hit(attacks_in("hand"))]),
        json!({"hooks": [hook]}),
    );
}

#[test]
fn a_drawn_card_may_bring_in_one_with_a_trigger() {
    let effects = json!([{"type": "add_card", "card": "seed+"}]);
    let hurt = json!([{"type": "lose_hp", "amount": 1}]);
    let triggers = json!([
        {"on": "card_drawn", "match": {"card": "guard"}, "effects": effects},
        {"on": "turn_end", "effects": hurt},
    ]);
    hold_plainly(
        json!([draw(), {"type": "end_turn"}]),
        json!({"triggers": triggers}),
    );
}

#[test]
fn a_drawn_card_may_write_a_line() {
    let effects = json!([{"type": "gain_energy", "amount": 1}]);
    let triggers = json!([{"on": "card_drawn", "match": {"type": "attack"}, "effects": effects}]);
    hold_plainly(json!([draw()]), json!({"triggers": triggers}));
}

#[test]
fn a_card_that_is_yet_to_be_played_may_be_the_one_that_is_transformed() {
    let jabs = json!({"from": "all", "only": {"card": "jab"}});
    let top = json!({"from": "draw", "pick": "top"});
    let spoil = json!({"type": "transform_cards", "cards": top, "card": "guard"});
    let play = json!([{"type": "play_cards", "cards": jabs}]);
    hold_plainly(play, json!({"jab": [hit(4), spoil]}));
}
