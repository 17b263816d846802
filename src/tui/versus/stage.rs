//! Where the champions stand: a team on either side.

use ratatui::layout::{Margin, Rect};

use super::champion::ChampionPane;
use super::presenter::Presenter;
use crate::content::Content;
use crate::tui::paint::{Canvas, SPRITE_COLUMNS, SPRITE_ROWS, row, styled};

/// The rows of a champion's pane that are not its sprite.
const TEXT_ROWS: u16 = 7;
const MIN_RECAP_COLUMNS: u16 = 30;
const MAX_RECAP_COLUMNS: u16 = 72;

/// Draws the teams, and gives the room between them if the recap is to go there.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    presenter: &Presenter,
    content: &Content,
) -> Option<Rect> {
    let view = presenter.shown_view();
    let area = area.inner(Margin::new(1, 0));
    let seats = view.seats.len() as u16;
    let scale_by_height = area.height.saturating_sub(TEXT_ROWS) / SPRITE_ROWS;
    let scale_by_width = area.width / (seats * (SPRITE_COLUMNS + 1) + 8);
    let scale = scale_by_height.min(scale_by_width).clamp(1, 4);
    let width = (SPRITE_COLUMNS * scale + 8).min(area.width / seats);
    let height = (SPRITE_ROWS * scale + TEXT_ROWS).min(area.height);

    // While there is nothing to choose, the recap is below, and the teams close in.
    let spare_columns = area.width - width * seats;
    let has_a_past = view.round > 1 || !view.simultaneous;
    let has_recap = spare_columns >= MIN_RECAP_COLUMNS && presenter.is_choosing() && has_a_past;
    let max_gap = if has_recap {
        MAX_RECAP_COLUMNS
    } else {
        width / 2
    };
    let gap = spare_columns.min(max_gap);

    let left = area.x + (spare_columns - gap) / 2;
    let y = area.y + (area.height - height) / 2;
    let first_team_size = seats.div_ceil(2);
    for seat in presenter.table.on_show.iter() {
        let index = seat.index() as u16;
        let mut x = left + index * width;
        if index >= first_team_size {
            x += gap;
        }
        // A blank column parts neighbours.
        let pane = Rect::new(x, y, width.saturating_sub(1), height);
        ChampionPane::new(presenter, seat).draw(canvas, pane, content);
    }

    let middle = Rect::new(left + first_team_size * width, y, gap, height);
    if has_recap {
        return Some(middle.inner(Margin::new(1, 0)));
    }
    if gap >= 2 {
        canvas.centre(row(middle, height / 3), styled("vs", canvas.theme.quiet));
    }
    None
}
