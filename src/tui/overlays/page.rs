//! One page of a reader: lines of text, with a picture beside them if it has one.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;

use crate::tui::paint::{Canvas, Picture, line_width, plain, width, wrap};

/// The columns between the picture and the text.
const GAP: u16 = 3;
const MOST_PORTRAIT_ROWS: u16 = 13;
/// More than any screen shows, so that a long page need not be wrapped whole to be measured.
const MAX_MEASURED_ROWS: usize = 100;

#[derive(Clone)]
pub struct Page {
    pub(super) tab: String,
    lines: Vec<Line<'static>>,
    picture: Option<Picture>,
}

impl Page {
    pub fn new(tab: &str, lines: Vec<Line<'static>>) -> Self {
        Self {
            tab: tab.into(),
            lines,
            picture: None,
        }
    }

    pub fn with_picture(self, picture: Picture) -> Self {
        Self {
            picture: Some(picture),
            ..self
        }
    }

    pub(super) fn wrapped(&self, columns: u16) -> impl Iterator<Item = Line<'static>> {
        self.lines
            .iter()
            .flat_map(move |line| wrap_hanging(line, columns))
    }

    /// How tall it is at this width, as far as any screen could show.
    pub(super) fn rows(&self, columns: u16) -> u16 {
        let text_rows = |columns| self.wrapped(columns).take(MAX_MEASURED_ROWS).count() as u16;
        let Some(picture) = &self.picture else {
            return text_rows(columns);
        };
        let size = portrait_size(picture, columns);
        text_rows(columns - size.width - GAP).max(size.height)
    }

    /// Draws its picture, if it has one, and gives the area that is left for the text.
    pub(super) fn draw_picture(&self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        let Some(picture) = &self.picture else {
            return area;
        };
        let size = portrait_size(picture, area.width);
        let [mut portrait, _, text] = Layout::horizontal([
            Constraint::Length(size.width),
            Constraint::Length(GAP),
            Constraint::Fill(1),
        ])
        .areas(area);
        portrait.height = portrait.height.min(size.height);
        canvas.picture(portrait, picture, picture.portrait_scale());
        text
    }
}

fn portrait_size(picture: &Picture, columns: u16) -> Size {
    picture.size_within(
        columns * 2 / 5,
        MOST_PORTRAIT_ROWS,
        picture.portrait_scale(),
    )
}

/// Later lines of an entry are indented, so that entries stand apart.
pub(super) fn wrap_hanging(line: &Line<'_>, columns: u16) -> Vec<Line<'static>> {
    const INDENT: &str = "    ";
    let is_entry = line.spans.len() > 1;
    if !is_entry || line_width(line) <= columns {
        return wrap(line, columns);
    }
    let mut lines = wrap(line, columns.saturating_sub(width(INDENT)));
    for line in lines.iter_mut().skip(1) {
        line.spans.insert(0, plain(INDENT));
    }
    lines
}
