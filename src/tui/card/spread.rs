//! Drawing several cards as they lie together.

use ratatui::layout::Rect;

use super::face::CardFace;
use super::fan::Fan;
use crate::content::Content;
use crate::tui::paint::Canvas;
use crate::tui::playback::Progress;
use crate::tui::spot::Spot;

/// The mouse knows each by its place.
pub(in crate::tui) fn draw_fan(
    canvas: &mut Canvas<'_>,
    area: Rect,
    faces: &[CardFace<'_>],
    content: &Content,
) {
    draw_rising_fan(canvas, area, faces, content, |_| Progress(1.0));
}

/// `risen` says how far the card at a place has come up from the bottom edge.
pub(in crate::tui) fn draw_rising_fan(
    canvas: &mut Canvas<'_>,
    area: Rect,
    faces: &[CardFace<'_>],
    content: &Content,
    risen: impl Fn(usize) -> Progress,
) {
    match Fan::of(area, faces) {
        Fan::Abreast(slots) => {
            // From the ends inwards, so that the selected card lies on top.
            let selected = faces.iter().position(|face| face.selected).unwrap_or(0);
            for place in (0..selected).chain((selected..faces.len()).rev()) {
                let slot = slots[place];
                draw_risen(canvas, slot, &faces[place], risen(place), content);
                canvas.spot(slot, Spot::Item(place));
            }
        }
        Fan::Stacked { rows, whole } => {
            for (place, row) in &rows {
                if risen(*place).0 > 0.0 {
                    faces[*place].draw_edge(canvas, *row);
                }
                canvas.spot(*row, Spot::Item(*place));
            }
            if let Some(place) = faces.iter().position(|face| face.selected) {
                faces[place].draw(canvas, whole, content);
                canvas.spot(whole, Spot::Item(place));
            }
            let is_hidden = |place: usize| rows.iter().all(|(shown, _)| *shown != place);
            let stacks = Rect {
                width: (whole.x - area.x).saturating_sub(1),
                ..area
            };
            canvas.scroll_marks(stacks, is_hidden(0), is_hidden(faces.len().max(1) - 1));
        }
    }
}

/// On its way a card is only its frame, which costs little to send.
pub(in crate::tui) fn draw_risen(
    canvas: &mut Canvas<'_>,
    slot: Rect,
    face: &CardFace<'_>,
    risen: Progress,
    content: &Content,
) {
    if risen.0 >= 1.0 {
        face.draw(canvas, slot, content);
        return;
    }
    let height = risen.along(0, slot.height.into()) as u16;
    let y = slot.bottom() - height;
    face.draw_back(canvas, Rect { y, height, ..slot });
}
