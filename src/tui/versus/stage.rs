//! Where the champions stand: a team on either side of one ground.

use ratatui::layout::Rect;

use super::champion::ChampionPane;
use super::presenter::Presenter;
use crate::content::Content;
use crate::modes::versus::view::SeatView;
use crate::tui::paint::{Canvas, Lights, Picture, centred};
use crate::tui::scene::Setting;
use crate::tui::stature::Zoom;

/// A champion needs this many columns for each row of its picture.
const COLUMNS_PER_ROW: u16 = 2;

pub(super) fn tiltyard(content: &Content) -> Setting<'_> {
    Setting {
        content,
        scenery: content.scenery_named("tiltyard"),
    }
}

/// Facing the other team; `None` until the seat has a champion.
pub(super) fn picture_of(seat: &SeatView, content: &Content) -> Option<Picture> {
    let picture = Picture::of(content, seat.champion.as_ref()?.id.id());
    Some(if seat.team == 1 {
        picture
    } else {
        picture.mirrored()
    })
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, presenter: &Presenter, content: &Content) {
    let seats = presenter.shown_view().seats.len() as u16;
    // The name, the health, the energy, and one or two rows of statuses.
    let word_rows = if area.height >= 16 { 5 } else { 4 };
    let head_room = area.height.saturating_sub(word_rows);
    let widest = area.width.saturating_sub(2) / seats;
    let picture_rows = head_room.saturating_sub(1).min(widest / COLUMNS_PER_ROW);
    let zoom = Zoom::for_a_scene(picture_rows, 1.0);

    let scenery = tiltyard(content).scenery;
    let lights = Lights::dim_if(seats > 2 || !canvas.theme.is_painted());
    canvas.backdrop(area, head_room.saturating_sub(1), lights, content, scenery);

    let width = widest.min(zoom.roomy_columns());
    let gap = (area.width - width * seats).min(width / 2);
    let left = centred(area, width * seats + gap, area.height).x;
    let panes = presenter.table.on_show.iter().map(|seat| {
        let index = seat.index() as u16;
        let is_on_the_right = index >= seats.div_ceil(2);
        let x = left + index * width + gap * u16::from(is_on_the_right);
        // A blank column parts neighbours.
        let area = Rect::new(x, area.y, width.saturating_sub(1), area.height);
        ChampionPane::new(presenter, seat, area, head_room)
    });
    // All pictures first, so that one who lunges hides nobody's words.
    let drawn: Vec<_> = panes
        .map(|pane| (pane.draw_picture(canvas, zoom, content), pane))
        .collect();
    for (body, pane) in drawn {
        pane.draw_words(canvas, body);
    }
}
