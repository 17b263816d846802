//! A card in a frame: its name, cost and type on the edges, and its text inside.

use ratatui::layout::{Alignment, Margin, Rect};

use super::face::CardFace;
use super::{emblem, text};
use crate::kits::Rarity;
use crate::tui::paint::{Border, Canvas, row, styled, width};

const MOST_PIPS: u32 = 3;
/// On a narrower card the name has the top edge to itself.
const LEAST_COLUMNS_TO_SHARE_TOP: u16 = 16;
/// A card this wide names its rarity, and has a margin beside its text.
const WIDE_CARD: u16 = 20;
/// The space on either side of a label.
const LABEL_PADDING: u16 = 2;
/// What an edge needs besides its label: the padding and two corners.
const EDGE_OVERHEAD: u16 = LABEL_PADDING + 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum CostPlace {
    TopEdge,
    BottomEdge,
    /// On the last row inside the frame.
    Inside,
}

impl CardFace<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let mut inside = canvas.frame(area, self.border(), self.tint(canvas.theme));
        let top = row(area, 0);
        let mut bottom = row(area, area.height.saturating_sub(1));
        let title = self.title();
        self.draw_title(canvas, top, &title);

        let cost = styled(self.cost(MOST_PIPS), self.cost_style(canvas.theme));
        let cost_columns = width(&cost.content);
        match self.cost_place(area.width, width(&title), cost_columns) {
            CostPlace::TopEdge => {
                canvas.label(top, cost, Alignment::Right);
            }
            CostPlace::BottomEdge => {
                canvas.label(bottom, cost, Alignment::Right);
                bottom.width = bottom.width.saturating_sub(cost_columns + LABEL_PADDING);
            }
            CostPlace::Inside => {
                let last_row = inside.height.saturating_sub(1);
                canvas.centre(row(inside, last_row), cost);
                inside.height = last_row;
            }
        }

        let is_wide = area.width >= WIDE_CARD;
        self.draw_foot(canvas, bottom, is_wide);
        let margin = if is_wide { 1 } else { 0 };
        self.draw_body(canvas, inside.inner(Margin::new(margin, 0)));
    }

    fn border(&self) -> Border {
        if self.selected {
            Border::Thick
        } else if self.usable {
            Border::Round
        } else {
            Border::Dashed
        }
    }

    /// Its key, if it has one, and its name.
    fn title(&self) -> String {
        let title = format!("{} {}", self.key, self.card.name);
        title.trim_start().to_owned()
    }

    fn draw_title(&self, canvas: &mut Canvas<'_>, edge: Rect, title: &str) {
        let theme = canvas.theme;
        let style = if self.selected {
            theme.selected
        } else if self.usable {
            theme.strong
        } else {
            theme.quiet
        };
        let title = if width(title) + EDGE_OVERHEAD <= edge.width {
            format!(" {title} ")
        } else {
            title.to_owned()
        };
        canvas.left(edge.inner(Margin::new(1, 0)), styled(title, style));
    }

    fn cost_place(&self, card_columns: u16, title_columns: u16, cost_columns: u16) -> CostPlace {
        let left_over = card_columns.checked_sub(cost_columns.saturating_add(EDGE_OVERHEAD));
        let fits_beside = |columns: u16| left_over.is_some_and(|left_over| columns <= left_over);
        if self.has_slots() {
            // A price or a count of uses keeps the bottom edge, so the slots give way to it.
            let foot_columns = match &self.foot {
                Some(foot) => width(&foot.content) + LABEL_PADDING,
                None => 0,
            };
            return if fits_beside(foot_columns) {
                CostPlace::BottomEdge
            } else {
                CostPlace::Inside
            };
        }
        // A cell of the border shows between the title and the cost.
        let title_columns = title_columns + LABEL_PADDING + 1;
        if card_columns >= LEAST_COLUMNS_TO_SHARE_TOP && fits_beside(title_columns) {
            CostPlace::TopEdge
        } else {
            CostPlace::BottomEdge
        }
    }

    /// The foot, or else the card's type. It is left out rather than cut.
    fn draw_foot(&self, canvas: &mut Canvas<'_>, edge: Rect, is_wide: bool) {
        let foot = match &self.foot {
            Some(foot) => foot.clone(),
            None => styled(self.type_label(is_wide), self.tint(canvas.theme)),
        };
        if width(&foot.content) + EDGE_OVERHEAD <= edge.width {
            canvas.label(edge, foot, Alignment::Left);
        }
    }

    fn type_label(&self, is_wide: bool) -> String {
        let card = self.card;
        match card.rarity {
            Rarity::Uncommon | Rarity::Rare if is_wide => format!("{} {}", card.rarity, card.kind),
            _ => card.kind.to_string(),
        }
    }

    /// The emblem, and the text in the middle of what that leaves.
    fn draw_body(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let mut lines = text::wrap_to_fit(&text::rules(self, self.text, theme), area);
        if lines.len() > area.height.into() {
            lines = text::wrap_to_fit(&text::rules(self, self.short_text, theme), area);
        }
        let text_rows = lines.len() as u16;
        let mut text_area = emblem::draw(canvas, area, self, text_rows);
        let top_margin = text_area.height.saturating_sub(text_rows) / 2;
        text_area.y += top_margin;
        text_area.height -= top_margin;
        canvas.lines(text_area, &lines, Alignment::Center);
    }
}
