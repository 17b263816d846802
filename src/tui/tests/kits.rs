//! Dice, by keys and by mouse.

use ratatui::layout::Rect;

use super::rig::{Rig, own_content};
use crate::kits::Piece;
use crate::modes::fight::PieceTables;
use crate::tui::Look;
use crate::tui::card::CardFace;
use crate::tui::paint::Canvas;
use crate::tui::theme::Theme;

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
