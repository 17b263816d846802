//! What stands above the offers: a picture, the news, and the question or story.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;

use crate::modes::view::ChoiceView;
use crate::tui::paint::{Canvas, Picture, centred, line_width, styled, wrap};
use crate::tui::theme::Theme;

/// The picture at scale 1.
const PICTURE_COLUMNS: u16 = 12;
const PICTURE_ROWS: u16 = 5;
/// The columns between the picture and the text.
const GAP_COLUMNS: u16 = 3;

pub(super) struct Intro {
    picture: Option<Picture>,
    scale: u16,
    columns: u16,
    /// How far the text stands to the right of the picture's left edge; `None` if both are centred.
    indent: Option<u16>,
    lines: Vec<Line<'static>>,
}

impl Intro {
    pub fn new(
        choice: &ChoiceView,
        picture: Option<Picture>,
        scale: u16,
        columns: u16,
        theme: &Theme,
    ) -> Self {
        let is_side_by_side = picture.is_some() && !choice.text.is_empty();
        let indent = is_side_by_side.then_some(PICTURE_COLUMNS * scale + GAP_COLUMNS);
        Self {
            picture,
            scale,
            columns,
            indent,
            lines: text_lines(choice, columns - indent.unwrap_or(0), theme),
        }
    }

    pub fn rows(&self) -> u16 {
        let text_rows = self.lines.len() as u16;
        match self.picture {
            Some(_) => text_rows.max(PICTURE_ROWS * self.scale),
            None => text_rows,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let Some(indent) = self.indent else {
            let area = centred(area, self.columns, area.height);
            self.draw_picture(canvas, area);
            self.draw_text(canvas, area, Alignment::Center);
            return;
        };
        let text_columns = self.lines.iter().map(line_width).max().unwrap_or(0);
        let area = centred(area, indent + text_columns, area.height);
        let left = Rect {
            width: PICTURE_COLUMNS * self.scale,
            ..area
        };
        let right = Rect {
            x: area.x + indent,
            width: area.width - indent,
            ..area
        };
        self.draw_picture(canvas, left);
        self.draw_text(canvas, right, Alignment::Left);
    }

    fn draw_picture(&self, canvas: &mut Canvas<'_>, area: Rect) {
        if let Some(picture) = &self.picture {
            let height = area.height.min(PICTURE_ROWS * self.scale);
            canvas.picture(Rect { height, ..area }, picture, self.scale);
        }
    }

    /// Level with the middle of the picture.
    fn draw_text(&self, canvas: &mut Canvas<'_>, area: Rect, alignment: Alignment) {
        let top_margin = (self.rows() - self.lines.len() as u16) / 2;
        let area = Rect {
            y: area.y + top_margin,
            height: area.height.saturating_sub(top_margin),
            ..area
        };
        canvas.lines(area, &self.lines, alignment);
    }
}

fn text_lines(choice: &ChoiceView, columns: u16, theme: &Theme) -> Vec<Line<'static>> {
    let news = styled(choice.news.join(" "), theme.good);
    let text = styled(&choice.text, theme.plain);
    // With a single option the text is the end of a story, and the news is what came of it.
    let paragraphs = if choice.options.len() == 1 {
        [text, news]
    } else {
        [news, text]
    };
    let mut lines = Vec::new();
    for paragraph in paragraphs {
        if !paragraph.content.is_empty() {
            lines.extend(wrap(&paragraph.into(), columns));
        }
    }
    lines
}
