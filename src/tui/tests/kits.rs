//! The skirmish and dice, by keys and by mouse.

use crossterm::event::MouseEventKind;

use super::rig::Rig;

#[test]
fn an_order_is_shown_before_it_is_given_and_a_step_can_be_undone() {
    let mut rig = Rig::new().skirmish();
    rig.shows("Chief 12→6 pinned").shows("9→5").press("Down Enter").shows("Chief is pinned");
    rig.press("2").shows("Tick 1").lacks("12→6").press("Esc").shows("Chief 12→6");
    rig.press("Tab Left").lacks("9→5").press("Enter u").shows("Undone.").shows("9→5");
}

#[test]
fn the_mouse_aims_strikes_and_ends_a_skirmishs_turn() {
    Rig::new().skirmish().point(MouseEventKind::Moved, "1Lamp").shows("all in a line of 5");
    Rig::new()
        .skirmish()
        .click("2◆Tic")
        .shows("Jab at Tick 2: ")
        .shows("Fell the leader, Tick")
        .click("Enter strike")
        .shows("Victory");
    Rig::new().skirmish().click("T End turn").shows("Turn 2").shows("Chief 6→0");
}

#[test]
fn the_enemies_strike_one_at_a_time_and_a_lethal_turn_asks() {
    let mut rig = Rig::new().skirmish();
    rig.tap("t").shows("Lamp uses Glare").lacks("Grip").wait(900);
    rig.shows("Tick uses Grip").wait(9000);
    rig.shows("LETHAL").press("t").shows("End the turn?").press("2").shows("You fell on turn 2");
}

#[test]
fn a_double_tap_costs_a_skirmish_one_turn_at_any_speed() {
    for speed in ["normal", "instant"] {
        Rig::configured(&format!(r#"{{"speed": "{speed}"}}"#))
            .skirmish()
            .tap("t t")
            .shows("Turn 2")
            .lacks("End the turn?");
    }
}

#[test]
fn a_die_is_picked_used_taken_back_and_rerolled() {
    let mut rig = Rig::new().dice("giant");
    let frame = rig.press("Right").text();
    let pips: u32 = frame.split_once("Club with ").unwrap().1[..1].parse().unwrap();
    rig.shows(&format!("▶{pips}◀")).press("1").shows("Club with ").press("i").shows(&format!("{}/200", 200 - pips));
    rig.press("Esc u").shows("2/2").click("R reroll").shows("1/2").press("u").shows("Nothing to undo");
}
