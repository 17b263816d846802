//! Whatever is certain to kill the player asks first, and what is only possible says so.

use serde_json::{Value, json};

use super::rig::{Rig, content_with};
use crate::save::AnySession;

/// Heroes who are two points of health from death.
fn dying_heroes() -> Value {
    let spite = json!({"on": "die_rerolled", "effects": [{"type": "lose_hp", "amount": 9}]});
    json!({
        "relics": [{"id": "spite", "triggers": [spite]}],
        "heroes": [
            {"id": "spent", "health": 2, "deck": ["poke"]},
            {"id": "broke", "health": 2, "gear": ["club"], "relics": ["spite"]},
        ],
    })
}

/// The keys bring the question, a no changes nothing, and a yes goes through.
#[track_caller]
fn asks(begin: impl Fn() -> Rig, keys: &str, ending: &str) {
    begin()
        .press(keys)
        .shows("That will kill you")
        .press("Enter")
        .lacks("That will kill you")
        .lacks(ending);
    begin().press(keys).press("2").shows(ending);
}

#[test]
fn a_card_a_pick_gear_and_a_reroll() {
    for (hero, enemies, keys) in [
        ("spent", "burr", "1"),
        ("spent", "blob burr", "1 2"),
        ("broke", "burr", "1"),
        ("broke", "blob burr", "1 2"),
        ("broke", "blob", "r"),
    ] {
        let begin = || Rig::new().fight_in(&dying_heroes(), hero, enemies);
        asks(begin, keys, "Defeat");
    }
    Rig::new()
        .fight_in(&dying_heroes(), "spent", "blob burr")
        .press("1 1")
        .shows("6/12");
}

#[test]
fn the_key_that_raised_the_question_does_not_answer_it() {
    let mut rig = Rig::new().fight_in(&dying_heroes(), "spent", "blob burr");
    rig.type_at(120, "1 2 2 2")
        .look()
        .shows("That will kill you")
        .shows("Thorns");
}

#[test]
fn a_question_that_was_put_aside_is_not_answered_by_a_later_one() {
    let mut rig = Rig::new().fight_in(&dying_heroes(), "spent", "burr");
    rig.press("1 Esc t")
        .shows("End the turn?")
        .press("2")
        .shows("Defeat")
        .press("o")
        .lacks("Thorns:");
}

fn skirmish(effect: &Value, rows: [&str; 2]) -> Rig {
    let jab = json!({"id": "jab", "effects": [{"type": "damage", "amount": 1}]});
    let foe_move = json!({"id": "m", "effects": [effect]});
    let pack = json!({
        "units": [
            {"id": "me", "name": "Me", "hp": 3, "moves": [jab]},
            {"id": "foe", "hp": 9, "pace": 0, "start": {"thorns": 5}, "moves": [foe_move]},
        ],
        "maps": [{
            "id": "yard", "hero": "me", "allies": {"a": "me"}, "enemies": {"f": "foe"},
            "rows": rows,
        }],
    });
    Rig::new().begin(
        content_with(&pack),
        Default::default(),
        AnySession::Skirmish,
    )
}

#[test]
fn a_step_and_a_strike_in_a_skirmish() {
    let begin = || skirmish(&json!({"type": "damage", "amount": 1}), ["f@~.", "...a"]);
    asks(begin, "Right Enter", "Defeat");
    asks(begin, "1 Enter", "Defeat");
}

#[test]
fn a_skirmish_tells_a_possible_loss_from_a_certain_one() {
    let mut rig = skirmish(
        &json!({"type": "damage", "amount": 3, "target": "random_enemy"}),
        ["f@..", "...a"],
    );
    rig.shows("End turn: MAY BE LETHAL")
        .shows("Me -(0–3)")
        .press("t")
        .shows("may be LETHAL");
}

#[test]
fn a_move_in_versus() {
    let moves =
        json!([{"id": "jab", "stance": "strike", "effects": [{"type": "damage", "amount": 1}]}]);
    let pack =
        json!({"champions": [{"id": "bur", "hp": 3, "start": {"thorns": 5}, "moves": moves}]});
    let setup = || serde_json::from_value(json!({"champions": ["bur", "bur"]})).unwrap();
    asks(
        || Rig::new().begin(content_with(&pack), setup(), AnySession::Versus),
        "1",
        "retry",
    );
}

#[test]
fn a_choice_in_a_story() {
    asks(|| Rig::new().campaign_at("Story"), "2", "Defeat");
}

#[test]
fn the_pane_shows_the_whole_attack_and_the_way_out() {
    let text = include_str!("../../../tests/faults/last-legs.json")
        .replace("guard", "duck")
        .replace("cut", "poke");
    let pack = serde_json::from_str(&text).unwrap();
    let mut rig = Rig::new().fight_in(&pack, "worn", "flail");
    rig.shows("End turn: 36 damage,  LETHAL")
        .shows("24 more block would save you.");
    rig.press("1")
        .shows("36 − 5 block")
        .shows("19 more block would save you.");
}
