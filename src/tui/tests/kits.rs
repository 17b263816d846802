//! The skirmish and dice, by keys and by mouse.

use crossterm::event::MouseEventKind;
use ratatui::layout::Rect;

use super::rig::{Rig, own_content};
use crate::kits::Piece;
use crate::modes::fight::PieceTables;
use crate::tui::Look;
use crate::tui::card::CardFace;
use crate::tui::paint::Canvas;
use crate::tui::theme::Theme;

#[test]
fn an_order_is_shown_before_it_is_given_and_a_step_can_be_undone() {
    let mut rig = Rig::new().skirmish();
    rig.shows("Chief 12→6 pinned")
        .shows("9→5")
        .press("Down Enter")
        .shows("Chief is pinned");
    rig.press("Up").shows("Tiles marked !");
    rig.press("2")
        .shows("Tick 1")
        .lacks("12→6")
        .press("Esc")
        .shows("Chief 12→6");
    rig.press("Tab Left")
        .lacks("9→5")
        .press("Enter u")
        .shows("Undone.")
        .shows("9→5");
}

#[test]
fn the_mouse_aims_strikes_and_ends_a_skirmishs_turn() {
    Rig::new()
        .skirmish()
        .point(MouseEventKind::Moved, "1Lamp")
        .shows("all in a line of 5");
    Rig::new()
        .skirmish()
        .click("2◆Tic")
        .shows("Jab at Tick 2: ")
        .shows("Fell Tick 2 (leader).")
        .click("Enter strike")
        .shows("Victory");
    Rig::new()
        .skirmish()
        .click("T End turn")
        .shows("Turn 2")
        .shows("Chief 6→0");
}

#[test]
fn the_enemies_strike_one_at_a_time_and_a_lethal_turn_asks() {
    let mut rig = Rig::new().skirmish();
    rig.tap("t")
        .shows("Lamp uses Glare")
        .lacks("Grip")
        .wait(900);
    rig.shows("Tick uses Grip").wait(9000);
    rig.shows("LETHAL")
        .press("t")
        .shows("End the turn?")
        .press("2")
        .shows("You fell on turn 2");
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
    let pips: u32 = frame.split_once("Club with ").unwrap().1[..1]
        .parse()
        .unwrap();
    rig.shows(&format!("▶{pips}◀"))
        .press("1")
        .shows("Club with ")
        .press("i")
        .shows(&format!("{}/200", 200 - pips));
    rig.press("Esc u")
        .shows("2/2")
        .click("R reroll")
        .shows("1/2")
        .shows(&format!("You reroll a {pips}, and get a "))
        .press("u")
        .shows("Nothing to undo");
}

#[test]
fn gear_keeps_its_slots_and_its_price_however_narrow_it_is() {
    let card = own_content().dice_rules().view(Piece::plain(2));
    for columns in 13..30 {
        let mut rig = Rig::new();
        let face = CardFace {
            foot: Some("135 gold".into()),
            ..CardFace::of(&card)
        };
        face.draw(
            &mut Canvas::new(&mut rig.buffer, Look::default(), &Theme::TERMINAL),
            Rect::new(0, 0, columns, 5),
            &own_content(),
        );
        rig.shows("[pair]").shows("135 gold");
    }
}

#[test]
fn escape_backs_out_of_picking_a_card_at_a_rest() {
    Rig::new()
        .campaign_at("Rest")
        .press("2")
        .shows("Esc back")
        .press("Esc")
        .shows("A Dry Place")
        .lacks("Resume");
}
