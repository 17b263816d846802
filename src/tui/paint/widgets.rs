//! Small things that many screens draw.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Border, Canvas, centred, plain, row, split_footer, styled};
use crate::combat::Estimate;
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

impl Canvas<'_> {
    /// Fades the screen, draws a titled box in its middle, and gives the padded inside.
    pub fn overlay(&mut self, title: &str, columns: u16, rows: u16) -> Rect {
        let theme = self.theme;
        self.fade();
        let [room, _] = split_footer(self.area());
        let area = centred(room, columns.saturating_add(6), rows.saturating_add(4));
        let inside = self.frame(area, Border::Round, theme.accent);
        self.label(row(area, 0), styled(title, theme.accent), Alignment::Left);
        inside.inner(Margin::new(2, 1))
    }

    /// Draws a box with a title, and gives the inside.
    pub fn panel(&mut self, area: Rect, title: &str, border_style: Style) -> Rect {
        let inside = self.frame(area, Border::Round, border_style);
        let title = styled(title, self.theme.strong);
        self.label(row(area, 0), title, Alignment::Left);
        inside
    }

    /// A list that scrolls to keep its selection in sight.
    /// Its rows are the items from `first_item` on, and `selected` counts in the same way.
    pub fn menu(&mut self, area: Rect, rows: Vec<Line<'_>>, selected: usize, first_item: usize) {
        let count = rows.len();
        let page_size = usize::from(area.height);
        let last_row = count.saturating_sub(1);
        let selected_row = selected.saturating_sub(first_item).min(last_row);
        // It scrolls by pages, so that the row under the mouse stays there when it is selected.
        let page = selected_row.checked_div(page_size).unwrap_or(0);
        let top = page * page_size;

        let visible = (first_item..).zip(rows).skip(top);
        for (row, (item, line)) in area.rows().zip(visible) {
            self.menu_row(row, line, item == selected);
            self.spot(row, Spot::Item(item));
        }
        self.scroll_marks(area, top > 0, top + page_size < count);
    }

    fn menu_row(&mut self, area: Rect, mut line: Line<'_>, is_selected: bool) {
        let pointer = if is_selected { "▶ " } else { "  " };
        line.spans.insert(0, plain(pointer));
        if is_selected {
            let style = self.theme.selected_row();
            for span in &mut line.spans {
                span.style = style;
            }
            self.fill(area, ' ', style);
        }
        self.left(area, line);
    }

    /// Arrows just right of an area, where there is more to see.
    pub fn scroll_marks(&mut self, area: Rect, more_above: bool, more_below: bool) {
        if area.is_empty() {
            return;
        }
        if more_above {
            self.cell(area.right(), area.y, '▲', self.theme.accent);
        }
        if more_below {
            self.cell(area.right(), area.bottom() - 1, '▼', self.theme.accent);
        }
    }

    /// The app's message, if there is one. Says whether there was.
    pub fn message(&mut self, area: Rect, ui: &Ui, alignment: Alignment) -> bool {
        let Some(message) = ui.styled_message() else {
            return false;
        };
        self.paragraph(area, message, alignment);
        true
    }
}

impl Theme {
    /// A health bar, with what is about to be lost shaded.
    pub fn bar(
        &self,
        columns: u16,
        hp: u32,
        max_hp: u32,
        after: Option<Estimate>,
        style: Style,
    ) -> Vec<Span<'static>> {
        let cells = |hp: u32| {
            let share = (u64::from(hp) * u64::from(columns)).div_ceil(max_hp.max(1).into());
            share.min(columns.into()) as usize
        };
        let worst_case = match after.and_then(Estimate::bounds) {
            Some((least, _)) => hp.min(least as u32),
            None => hp,
        };
        let full = cells(hp);
        let kept = cells(worst_case);
        let (empty, empty_style) = self.bars.empty;
        vec![
            styled("█".repeat(kept), style),
            styled("▒".repeat(full - kept), self.bars.losing),
            styled(
                empty.to_string().repeat(usize::from(columns) - full),
                empty_style,
            ),
        ]
    }
}
