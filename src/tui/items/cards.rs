//! While one is selected in a fight, the items are laid out as cards, in the place of the hand.

use ratatui::layout::Rect;

use crate::content::Content;
use crate::modes::view::{ItemView, Preview};
use crate::tui::card::{CardFace, Fan, draw_fan};
use crate::tui::paint::{Canvas, styled};
use crate::tui::spot::Spot;

/// `preview` is of the selected one.
pub(in crate::tui) fn draw_cards(
    canvas: &mut Canvas<'_>,
    area: Rect,
    items: &[ItemView],
    (selected, preview): (usize, Option<&Preview>),
    content: &Content,
) {
    let mut faces = Vec::new();
    for (place, item) in items.iter().enumerate() {
        let mut face = CardFace {
            selected: place == selected,
            usable: item.refusal.is_none(),
            foot: Some(styled("item", canvas.theme.special)),
            ..CardFace::of(&item.held.card)
        };
        if let Some(preview) = preview.filter(|_| face.selected) {
            face.text = &preview.text;
            face.short_text = &preview.text;
        }
        faces.push(face);
    }
    draw_fan(canvas, area, &faces, content);
    // They must not be taken for the cards of the hand.
    canvas.spot(area, Spot::Slot(selected));
    if let Fan::Abreast(slots) = Fan::of(area, &faces) {
        for (place, slot) in slots.into_iter().enumerate() {
            canvas.spot(slot, Spot::Slot(place));
        }
    }
}
