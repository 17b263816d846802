//! A card as a row of a list.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};

use super::face::CardFace;
use super::text;
use crate::kits::cards::Cost;
use crate::tui::paint::{Canvas, line_width, plain, styled, width};
use crate::tui::theme::Theme;

const COST_COLUMNS: usize = 2;
const SLOTS_COLUMNS: usize = 10;

impl CardFace<'_> {
    /// The least width of what [`CardFace::draw_edge`] draws.
    pub fn edge_columns(&self) -> u16 {
        line_width(&self.title(true, &Theme::TERMINAL)).saturating_add(1)
    }

    /// The top edge of a card that lies in a stack: its key and name, and its cost and its text as
    /// far as they fit in some form.
    pub fn draw_edge(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        canvas.fill(
            area,
            '─',
            self.border_style(theme).patch(self.ground(theme)),
        );
        canvas.cell(
            area.x,
            area.y,
            if self.selected { '▶' } else { '┌' },
            self.border_style(theme),
        );
        let mut room = Rect {
            x: area.x + 1,
            width: area.width.saturating_sub(1),
            ..area
        };
        let title = canvas.left(room, self.title(true, theme));
        room.x += title.width;
        room.width -= title.width;
        let cost = self.cost_label(theme);
        if line_width(&cost) <= room.width {
            room.width -= canvas.right(room, cost).width;
        }
        if let Some(lines) = text::fitted(self, room, theme) {
            canvas.lines(room, &lines, Alignment::Left);
        } else if let Some(foot) = &self.foot
            && width(&foot.content) <= room.width
        {
            canvas.left(room, foot.clone());
        }
    }

    /// `3 ●● Sunder  Deal 8 damage.`, with the name padded to `name_columns`.
    pub fn as_row(&self, name_columns: u16, theme: &Theme) -> Line<'static> {
        let mut line = Line::from(vec![
            self.key_column(),
            self.cost_column(theme),
            self.name_column(name_columns, theme),
        ]);
        line.extend(text::rules(self, self.short_text, theme).spans);
        line
    }

    fn key_column(&self) -> Span<'static> {
        if self.key.is_empty() {
            plain("")
        } else {
            plain(format!("{} ", self.key))
        }
    }

    fn cost_column(&self, theme: &Theme) -> Span<'static> {
        let mut cost = match self.card.cost {
            // Beside the key, a bare 0 would read as part of it.
            Some(Cost::Energy(0)) => "0●".into(),
            _ => self.cost(COST_COLUMNS as u32),
        };
        if !self.usable {
            cost = cost.replace('●', "○");
        }
        let columns = if self.has_slots() {
            SLOTS_COLUMNS
        } else {
            COST_COLUMNS
        };
        styled(format!("{cost:<columns$} "), self.cost_style(theme))
    }

    fn name_column(&self, columns: u16, theme: &Theme) -> Span<'static> {
        let name = &self.card.name;
        let padding = " ".repeat(columns.saturating_sub(width(name)).into());
        let style = if self.usable {
            self.tint(theme).patch(theme.strong)
        } else {
            theme.quiet
        };
        styled(format!("{name}{padding} "), style)
    }
}
