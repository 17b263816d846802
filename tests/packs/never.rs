//! `check` warns of what can never happen, and the pack still loads.

use forewarned::content::{Content, Pack};
use serde_json::{Value, json};

use crate::shipped_as_one_file;

/// Each as `path: message`.
fn warnings(pack: &Value) -> Vec<String> {
    let pack = Pack::from_text("p.json", &pack.to_string());
    let content = Content::load([Pack::shipped(), pack]).unwrap();
    let warnings = content.warnings().iter();
    warnings
        .map(|it| format!("{}: {}", it.path, it.message))
        .collect()
}

fn effect(kind: &str) -> Value {
    json!([{ "type": kind, "amount": 1 }])
}

#[test]
fn the_shipped_content_has_none_when_it_is_read_as_anyones() {
    assert_eq!(warnings(&shipped_as_one_file()), [""; 0]);
}

#[test]
fn an_effect_with_no_meaning_where_it_stands() {
    let moves = |kind| json!([{ "id": "m", "stance": "strike", "effects": effect(kind) }]);
    let plain_moves = |kind| json!([{ "id": "m", "effects": effect(kind) }]);
    let on = |event, kind| json!([{ "on": event, "effects": effect(kind) }]);
    let choice =
        json!({ "label": "Go", "text": "Gone.", "actions": [{ "effects": effect("block") }] });
    let pack = json!({
        "cards": [{ "id": "c", "type": "skill", "rarity": "special", "cost": 1, "effects": effect("roll") }],
        "gear": [{ "id": "g", "type": "skill", "rarity": "special", "slots": ["any"], "effects": effect("draw") }],
        "turn_enemies": [{ "id": "e", "hp": 1, "moves": plain_moves("push") }],
        "units": [{ "id": "u", "hp": 1, "moves": plain_moves("gain_energy") }],
        "champions": [{ "id": "k", "hp": 1, "moves": moves("draw") }],
        "events": [{ "id": "s", "text": "A stile.", "choices": [choice] }],
        "relics": [
            { "id": "late", "triggers": on("combat_won", "block") },
            { "id": "for_anyone", "triggers": on("turn_start", "roll") },
        ],
    });
    assert_eq!(
        warnings(&pack),
        [
            r#"cards[0].effects[0]: "roll" does nothing for a hero with cards"#,
            r#"gear[0].effects[0]: "draw" does nothing for a hero with dice"#,
            r#"turn_enemies[0].moves[0].effects[0]: "push" does nothing outside a skirmish"#,
            r#"units[0].moves[0].effects[0]: "gain_energy" does nothing in a skirmish"#,
            r#"champions[0].moves[0].effects[0]: "draw" does nothing in versus"#,
            r#"events[0].choices[0].actions[0].effects[0]: "block" does nothing between fights"#,
            r#"relics[0].triggers[0].effects[0]: "block" does nothing between fights"#,
        ]
    );
}

#[test]
fn x_with_nothing_to_give_it() {
    let heal = json!([{ "type": "heal", "amount": "x" }]);
    let pack = json!({
        "cards": [{
            "id": "c", "type": "skill", "rarity": "special", "cost": "x", "effects": heal,
            "triggers": [{ "on": "turn_end", "effects": heal }],
            "upgrade": { "cost": 1 },
        }],
        "units": [{ "id": "u", "hp": 1, "moves": [{ "id": "m", "effects": heal }] }],
        "hooks": [{ "hook": "turns.hit", "add": { "amount": "x" } }],
    });
    assert_eq!(
        warnings(&pack),
        [
            r#"cards[0].triggers[0].effects: "x" is always 0 on a card's trigger"#,
            r#"cards[0].upgrade.cost: "x" is always 0 on a card whose cost is not "x""#,
            r#"units[0].moves[0].effects: "x" is always 0 on a move"#,
            r#"hooks[0].hook: "x" is always 0 on a hook that nobody carries"#,
        ]
    );
}

#[test]
fn a_trigger_that_its_bearer_never_hears() {
    let on = |event| json!([{ "on": event, "effects": effect("heal") }]);
    let pack = json!({
        "turn_statuses": [{ "id": "s", "triggers": on("rest") }, { "id": "t", "triggers": on("combat_won") }],
        "relics": [{ "id": "r", "kit": "dice", "triggers": on("card_played") }],
        "items": [{ "id": "i", "triggers": on("pickup") }],
    });
    assert_eq!(
        warnings(&pack),
        [
            r#"turn_statuses[0].triggers[0].on: a status never hears "rest": that happens between fights"#,
            r#"relics[0].triggers[0].on: a hero with dice never hears "card_played": that happens only with cards"#,
            r#"items[0].triggers[0].on: an item never hears "pickup": it is for relics, omens and tiers"#,
        ]
    );
}

#[test]
fn an_act_a_map_an_opening_and_a_pool_that_can_not_be_meant() {
    let wait = |id| json!({ "id": id, "effects": [] });
    let pattern = json!({ "mode": "random", "opening": "roar", "weights": { "bite": 3 } });
    let map = |id, rows| json!({ "id": id, "hero": "captain", "enemies": { "l": "leech" }, "rows": rows });
    let pack = json!({
        "encounters": [{ "id": "late", "act": 4, "enemies": ["slime"] }],
        "acts": [{ "id": "beyond", "number": 5 }],
        "maps": [map("walled", ["l.#..", "..#.@"]), map("open", ["l.#..", "....@"])],
        "turn_enemies": [{ "id": "e", "hp": 1, "moves": [wait("roar"), wait("bite")], "pattern": pattern }],
        "relics": [{ "id": "r", "pool": "lokout" }],
    });
    assert_eq!(
        warnings(&pack),
        [
            "encounters[0]: act 4 has no boss, so another of its fights will stand in",
            "acts[0]: act 5 has no encounter, so it is never played",
            r#"maps[0]: walls part "leech" from the hero's side, so they can't meet"#,
            "turn_enemies[0].pattern.weights: the opening move \"roar\" is left at a weight of 1, \
             so it comes again; give it 0, or 1 if that is meant",
            r#"relics[0]: no hero lists the pool "lokout", so this is never offered"#,
        ]
    );
}
