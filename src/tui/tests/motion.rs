//! What moves in a fight, and that nothing waits for it.

use serde_json::json;

use super::rig::{POKES, Rig};
use super::showcase::{SHIPPED, fight};
use crate::save::AnySession;

/// How many different frames the rig shows until its animation ends.
fn frames(rig: &mut Rig) -> usize {
    let mut seen = vec![rig.buffer.clone()];
    while rig.wait(20) {
        if seen.last() != Some(&rig.buffer) {
            seen.push(rig.buffer.clone());
        }
    }
    seen.len()
}

#[test]
fn a_play_and_a_turn_move_and_then_all_is_still() {
    let mut rig = fight(Rig::at_night(), "lookout", &["heron"]);
    assert!(frames(rig.tap("1")) > 5);
    assert!(frames(rig.look().tap("t")) > 15);
    let still = rig.look().buffer.clone();
    assert!(!rig.wait(1000));
    assert_eq!(rig.buffer, still);
}

#[test]
fn at_the_instant_speed_nothing_moves() {
    for hero in ["lookout", "gambler"] {
        let mut rig = fight(
            Rig::configured(r#"{"speed": "instant"}"#),
            hero,
            &["old_sallow"],
        );
        for key in ["1", "r", "t"] {
            let at_once = rig.tap(key).buffer.clone();
            assert_eq!(rig.look().buffer, at_once, "{hero}, {key}");
        }
    }
}

#[test]
fn a_boss_makes_an_entrance_which_no_key_waits_for() {
    let setup = json!({"opponents": {"enemies": ["old_sallow"]}});
    let setup = serde_json::from_value(setup).unwrap();
    let mut rig = Rig::new().begin_unwatched(SHIPPED.clone(), setup, AnySession::Encounter);
    rig.shows("O L D   S A L L O W")
        .tap("1")
        .lacks("O L D")
        .shows("Energy ●●○");
}

#[test]
fn the_fallen_dissolve_and_a_bar_drains_under_its_true_number() {
    let mut rig = Rig::new().fight("blob burr", POKES).after("1 1");
    rig.tap("2 1").shows(" 0/12").shows("▒▒▒").lacks("fallen");
    rig.look().shows("fallen");
}

#[test]
fn dice_tumble_with_no_number_under_them() {
    let mut rig = Rig::new().dice("blob");
    rig.shows("▶").tap("r").lacks("▶").look().shows("▶");
}

#[test]
fn a_card_keeps_its_key_for_the_turn_and_gets_it_back_on_undo() {
    let mut rig = Rig::new().fight("oni", POKES);
    rig.press("2")
        .lacks("2 Poke")
        .shows("1 Poke")
        .shows("5 Poke")
        .shows("1,3,4,5 play");
    rig.press("2").shows("No card has that key.").shows("2/3");
    rig.press("4")
        .shows("1,3,5 play")
        .press("u")
        .shows("1,3,4,5 play");
    rig.press("u")
        .shows("1-5 play")
        .press("3 t")
        .shows("1-5 play");
}

#[test]
fn a_card_that_is_drawn_does_not_take_the_key_of_one_just_played() {
    let pack = json!({
        "cards": [{"id": "peek", "type": "skill", "rarity": "common", "cost": 0, "keywords": ["innate"],
                   "effects": [{"type": "draw", "amount": 1}]}],
        "heroes": [{"id": "peeker", "deck": ["peek", "poke", "poke", "poke", "poke", "poke", "poke"]}],
    });
    let mut rig = Rig::new().fight_in(&pack, "peeker", "oni");
    rig.shows("1 peek").press("1").shows("2,3,4,5,6 play");
}

#[test]
fn a_threshold_is_marked_until_it_is_passed_and_inspect_has_each_phase() {
    let mut rig = fight(Rig::new(), "lookout", &["bishop_brine"]);
    rig.shows("█│█").resize(120, 36).press("i");
    rig.shows("At 135 health or less: First Open")
        .shows("over and over.");
    fight(Rig::new(), "lookout", &["slime"]).lacks("█│█");
    fight(Rig::new(), "lookout", &["tomorrow"])
        .resize(200, 60)
        .press("i")
        .shows("When you play an attack (Unwritten): First Red Morning");
}
