//! The hand: its cards as they lie, are dealt and leave.

mod fan;
mod keys;

use ratatui::layout::Rect;

use self::fan::Fan;
use super::frame::Frame;
use crate::content::Content;
use crate::tui::card::CardFace;
use crate::tui::focus::Focus;
use crate::tui::kits::kit_panes;
use crate::tui::paint::{Canvas, centred, styled};
use crate::tui::playback::Progress;
use crate::tui::spot::Spot;

pub(in crate::tui) use keys::{HandChange, HandKeys};

/// The size of a played card as it flies off.
const GHOST_COLUMNS: u16 = 16;
const GHOST_ROWS: u16 = 5;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, frame: &Frame<'_>, focus: &Focus) {
    let fight = frame.fight;
    if fight.hand.is_empty() {
        let banner = frame.animation.and_then(|animation| animation.banner());
        let text = styled(banner.unwrap_or("No cards in hand"), canvas.theme.quiet);
        canvas.centre(centred(area, area.width, 1), text);
    } else {
        let keys = focus.keys.all();
        let face = |(place, key)| CardFace {
            key: canvas.digits.label(key),
            ..face(canvas, frame, focus, place)
        };
        let faces: Vec<_> = (0..fight.hand.len()).zip(keys).map(face).collect();
        let risen = |place| frame.animation.map_or(Progress(1.0), |it| it.risen(place));
        draw_fan(canvas, area, &faces, frame.content, risen);
    }
    draw_leaving(canvas, area, frame);
}

/// The mouse knows each by its place.
pub(super) fn draw_faces(
    canvas: &mut Canvas<'_>,
    area: Rect,
    faces: &[CardFace<'_>],
    content: &Content,
) {
    draw_fan(canvas, area, faces, content, |_| Progress(1.0));
}

/// `risen` says how far the card at a place has come up from the bottom edge.
fn draw_fan(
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
fn draw_risen(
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

/// A played card flies up to the stage, and a discarded hand sinks out of sight.
fn draw_leaving(canvas: &mut Canvas<'_>, area: Rect, frame: &Frame<'_>) {
    let Some(leaving) = frame.animation.and_then(|animation| animation.leaving()) else {
        return;
    };
    let faces: Vec<_> = leaving
        .hand
        .iter()
        .map(|it| CardFace::of(&it.card))
        .collect();
    let Fan::Abreast(slots) = Fan::of(area, &faces) else {
        return;
    };
    for &place in leaving.places {
        let slot = slots[place];
        if frame.is_busy() {
            let risen = Progress(0.9 * (1.0 - leaving.progress.0));
            draw_risen(canvas, slot, &faces[place], risen, frame.content);
        } else {
            let mut ghost = centred(slot, GHOST_COLUMNS, GHOST_ROWS);
            let flight = leaving.progress.along(0, area.height.into());
            ghost.y = ghost.y.saturating_sub(flight as u16);
            faces[place].draw_ghost(canvas, ghost, frame.content);
        }
    }
}

fn face<'a>(canvas: &Canvas<'_>, frame: &Frame<'a>, focus: &Focus, place: usize) -> CardFace<'a> {
    let fight = frame.fight;
    let held = &fight.hand[place];
    let panes = kit_panes(fight.kit);
    let mut face = CardFace {
        short_text: &held.short_text,
        printed: &held.printed.text,
        selected: place == focus.card && focus.item.is_none() && !frame.is_busy(),
        foot: panes
            .card_foot(fight, place)
            .map(|foot| styled(foot, canvas.theme.strong)),
        dice: panes.dice_on(fight, held),
        usable: held.refusal.is_none() && (!fight.is_aiming() || fight.aiming == Some(place)),
        ..CardFace::of(&held.card)
    };
    // The selected card shows its numbers for the selected target.
    if face.selected
        && let Some(preview) = focus.preview(fight, &frame.player.items)
        && preview.text != held.card.text
    {
        face.text = &preview.text;
        face.short_text = &preview.text;
    }
    face
}
