//! Other keyboards, other scripts, and long names.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use serde_json::json;

use super::rig::{POKES, Rig};

#[test]
fn an_azerty_top_row_works_as_digits() {
    Rig::new()
        .fight("blob burr", POKES)
        .press("& é")
        .shows("14/20")
        .press("ç")
        .shows("You hold 4 cards.");
}

#[test]
fn digits_can_be_rebound_and_the_labels_follow() {
    let config = json!({"keys": {"digit_1": "f", "digit_2": "g", "undo": "3"}});
    let mut rig = Rig::configured(&config.to_string()).fight("blob burr", POKES);
    rig.shows("F Poke")
        .shows("G Poke")
        .shows("4 Poke")
        .press("1")
        .lacks("▶ 1 Blob");
    rig.press("f g")
        .shows("14/20")
        .press("3")
        .shows("20/20")
        .press("Esc")
        .shows("F Resume");
}

#[test]
fn an_unknown_letter_gets_a_hint_on_any_screen() {
    let fight = || Rig::new().fight("blob", POKES);
    for mut rig in [
        Rig::new(),
        fight(),
        fight().after("Esc"),
        Rig::new().skirmish(),
        Rig::new().versus(json!({})),
    ] {
        rig.press("е")
            .shows(r#""е" does nothing. Try a Latin keyboard layout. ? lists the keys."#);
        rig.press("y")
            .shows(r#""y" does nothing. ? lists the keys."#)
            .press("Down")
            .lacks("does nothing");
    }
    fight().press("s е").shows("Name: е").lacks("does nothing");
}

#[test]
fn no_chord_is_taken_for_its_letter() {
    let ctrl_alt = KeyModifiers::CONTROL | KeyModifiers::ALT;
    for modifiers in [ctrl_alt, KeyModifiers::ALT, KeyModifiers::SUPER] {
        for letter in ['t', '1'] {
            let chord = Event::Key(KeyEvent::new(KeyCode::Char(letter), modifiers));
            let mut rig = Rig::new().fight("blob", POKES);
            rig.send(chord).look().shows("Turn 1").shows("3/3");
        }
    }
}

#[test]
fn a_name_keeps_every_letter_and_takes_the_same_room_on_any_terminal() {
    let names = [("ｺﾞﾌﾞﾘﾝ", "ｺﾞﾌﾞﾘﾝ"), ("سلام", "سلام"), ("⚔\u{fe0f} Imp", "⚔ Imp")];
    for (name, drawn) in names {
        let moves = json!([{"id": "m", "effects": []}]);
        let pack = json!({"turn_enemies": [{"id": "odd", "name": name, "hp": 9, "moves": moves}]});
        Rig::new()
            .fight_in(&pack, "tester", "odd")
            .shows(&format!("1 {drawn}"))
            .shows(&format!("You face {drawn}."));
    }
}

#[test]
fn a_card_with_little_room_calls_an_enemy_by_its_number() {
    let pack = json!({
        "heroes": [{"id": "cracker", "deck": ["crack", "crack", "crack", "crack", "crack"]}],
        "turn_enemies": [{
            "id": "soft", "name": "Great Cracked Bell", "hp": 30, "start": {"vulnerable": 2},
            "moves": [{"id": "m", "effects": []}],
        }],
    });
    let mut rig = Rig::new().fight_in(&pack, "cracker", "blob soft");
    rig.resize(80, 22)
        .shows("(12 to #2).")
        .shows("│ Vulnerable.  │");
    rig.resize(160, 45).shows("Bell).").lacks("#2");
}

#[test]
fn an_item_with_an_enormous_name_is_still_drawn() {
    let pack = json!({
        "heroes": [{"id": "porter", "deck": ["poke"], "items": ["log", "log"]}],
        "items": [{"id": "log", "name": "o".repeat(70_000), "effects": [{"type": "block", "amount": 1}]}],
    });
    Rig::new()
        .fight_in(&pack, "porter", "blob")
        .shows("F items")
        .press("f")
        .shows("use it");
}

#[test]
fn each_of_nine_wordy_choices_of_a_story_is_on_the_screen() {
    let actions = json!([{"random_relic": "common"}, {"remove_card": 1}, {"upgrade_card": 1}, {"gold": 10}, {"copy_card": 1}]);
    let choice = |number| json!({"label": format!("Door {number}"), "actions": actions});
    let choices = Vec::from_iter((1..=9).map(choice));
    let pack = json!({
        "events": [{"id": "hall", "name": "The Hall", "text": "So many doors.", "choices": choices}],
    });
    let content = super::rig::content_with(&pack);
    let mut screens = (1..40).flat_map(|seed| Rig::between_fights(&content, "tester", seed));
    let (mut rig, _) = screens.find(|(_, options)| *options == 9).unwrap();
    rig.shows("So many doors.").shows("Door 1").shows("Door 9");
}
