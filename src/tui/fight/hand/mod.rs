//! The hand: its cards as they lie, are dealt and leave.

mod keys;

use ratatui::layout::Rect;

use super::frame::Frame;
use crate::tui::card::{CardFace, Fan, draw_risen, draw_rising_fan};
use crate::tui::focus::Focus;
use crate::tui::kits::kit_panes;
use crate::tui::paint::{Canvas, centred, styled};
use crate::tui::playback::Progress;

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
        draw_rising_fan(canvas, area, &faces, frame.content, risen);
    }
    draw_leaving(canvas, area, frame);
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
        sockets: panes.sockets(fight, held),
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
