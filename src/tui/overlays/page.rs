//! One page of a reader: lines of text, with a picture beside them if it has one.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::tui::paint::{
    Canvas, Picture, SPRITE_COLUMNS, SPRITE_ROWS, line_width, plain, width, wrap,
};

/// The columns between the picture and the text.
const GAP: u16 = 3;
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
        if self.picture.is_none() {
            return text_rows(columns);
        }
        let scale = picture_scale(columns);
        let text_columns = columns - SPRITE_COLUMNS * scale - GAP;
        text_rows(text_columns).max(SPRITE_ROWS * scale)
    }

    /// Draws its picture, if it has one, and gives the area that is left for the text.
    pub(super) fn draw_picture(&self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        let Some(picture) = &self.picture else {
            return area;
        };
        let scale = picture_scale(area.width);
        let [mut portrait, _, text] = Layout::horizontal([
            Constraint::Length(SPRITE_COLUMNS * scale),
            Constraint::Length(GAP),
            Constraint::Fill(1),
        ])
        .areas(area);
        portrait.height = portrait.height.min(SPRITE_ROWS * scale);
        canvas.picture(portrait, picture, scale);
        text
    }
}

fn picture_scale(columns: u16) -> u16 {
    if columns >= 84 { 2 } else { 1 }
}

/// Later lines of an entry are indented, so that entries stand apart.
fn wrap_hanging(line: &Line<'_>, columns: u16) -> Vec<Line<'static>> {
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
