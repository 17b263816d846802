//! Looking about on the map, by key and by mouse.

use serde_json::json;

use super::rig::Rig;
use super::showcase::shipped;
use crate::save::AnySession;

fn on_the_map() -> Rig {
    shipped(Rig::new(), json!({"omens": []}), AnySession::Campaign)
}

#[test]
fn the_map_scrolls_to_the_boss_and_a_far_room_is_never_entered() {
    let mut rig = on_the_map();
    assert!(rig.has("5 of 12") && !rig.has("Boss"));
    rig.press("Right Right").shows("Floor 3, ");
    rig.press("PageDown").shows("[Boss]").shows("Old Sallow");
    rig.press("Right i").shows("140 health").press("Esc");
    rig.press("Enter").shows("5 of 12").shows("Choose your way");
    rig.press("Enter").shows("Turn 1");
}

#[test]
fn a_click_looks_at_a_far_room_and_enters_a_near_one() {
    let mut rig = on_the_map();
    rig.resize(200, 60).click("Boss");
    rig.shows("Floor 12, boss").click("2 Slime");
    rig.shows("Turn 1");
}

#[test]
fn what_led_straight_into_a_fight_is_told_there() {
    let mut rig = Rig::new().campaign_at("Floor 7, Rest");
    rig.press("1")
        .shows("Lair")
        .shows("There was only one way on.");
}
