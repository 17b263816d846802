//! Parts of an area that many screens need.

use ratatui::layout::{Constraint, Layout, Rect};

/// One row of an area; an empty one if the area has no such row.
pub fn row(area: Rect, offset: u16) -> Rect {
    Rect {
        y: area.y.saturating_add(offset),
        height: (offset < area.height).into(),
        ..area
    }
}

/// All of an area but its last row, and that row.
pub fn split_footer(area: Rect) -> [Rect; 2] {
    Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area)
}

/// The middle of an area, no larger than the area.
///
/// An odd spare cell goes to the right or below, as it does for centred text. `Rect::centered`
/// puts it to the left or above, which would set boxes a cell off from the text around them.
pub fn centred(area: Rect, columns: u16, rows: u16) -> Rect {
    let width = columns.min(area.width);
    let height = rows.min(area.height);
    Rect {
        x: area.x + (area.width - width) / 2,
        y: area.y + (area.height - height) / 2,
        width,
        height,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn centring_rounds_down_where_ratatuis_rounds_up() {
        let area = Rect::new(0, 0, 5, 5);
        let two = Constraint::Length(2);
        assert_eq!(centred(area, 2, 2), Rect::new(1, 1, 2, 2));
        assert_eq!(area.centered(two, two), Rect::new(2, 2, 2, 2));
    }
}
