//! Small things that many screens draw.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Border, Canvas, centred, plain, row, split_footer, styled, width};
use crate::combat::Estimate;
use crate::tui::keys::Action;
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

/// A key in the footer, with a word for what it does.
#[derive(Clone, Copy)]
pub enum Hint {
    Key(Action, &'static str),
    Pair(Action, Action, &'static str),
    Digits(usize, &'static str),
    AnyKey(&'static str),
}

impl Canvas<'_> {
    /// The bottom row. Hints that don't fit are left out, but never the last.
    pub fn footer(&mut self, ui: &Ui, hints: &[Hint]) {
        let theme = self.theme;
        let [_, line] = split_footer(self.area());
        self.fill(line, ' ', theme.plain);
        let worded = hints.iter().map(|hint| match *hint {
            Hint::Key(action, does) => (ui.key(action), does, Some(action)),
            Hint::Pair(first, second, does) => (ui.key(first) + &ui.key(second), does, None),
            Hint::AnyKey(does) => ("Any key".into(), does, None),
            Hint::Digits(count, does) => (self.digits.range(count), does, None),
        });
        let mut worded: Vec<_> = worded.filter(|(key, ..)| !key.is_empty()).collect();
        while worded.len() > 1
            && worded
                .iter()
                .map(|(key, does, _)| width(key) + width(does) + 3)
                .sum::<u16>()
                > line.width
        {
            worded.remove(worded.len() - 2);
        }
        let mut x = line.x + 1;
        for (key, does, action) in worded {
            let covered = self.left(
                Rect { x, ..line },
                vec![styled(key, theme.accent), plain(format!(" {does}"))],
            );
            self.spots
                .extend(action.map(|action| (covered, Spot::Action(action))));
            x = covered.right() + 2;
        }
    }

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

    /// A list that scrolls to keep its selection in sight.
    pub fn menu(&mut self, area: Rect, rows: Vec<Line<'_>>, selected: usize, first_item: usize) {
        let theme = self.theme;
        let count = rows.len();
        let room = usize::from(area.height);
        // By pages, so that the row under the mouse stays there when it is selected.
        let in_list = selected
            .saturating_sub(first_item)
            .min(count.saturating_sub(1));
        let top = in_list.checked_div(room).unwrap_or(0) * room;
        let visible = rows.into_iter().enumerate().skip(top);
        for (at, (place, mut line)) in area.rows().zip(visible) {
            let chosen = first_item + place == selected;
            line.spans
                .insert(0, plain(if chosen { "▶ " } else { "  " }));
            if chosen {
                line.spans
                    .iter_mut()
                    .for_each(|span| span.style = theme.selected);
                self.fill(at, ' ', theme.selected);
            }
            self.left(at, line);
            self.spot(at, Spot::Item(first_item + place));
        }
        self.scroll_marks(area, top > 0, top + room < count);
    }

    /// Arrows just right of an area, where there is more to see.
    pub fn scroll_marks(&mut self, area: Rect, above: bool, below: bool) {
        let theme = self.theme;
        for (more, y, mark) in [
            (above, area.y, '▲'),
            (below, area.bottom().saturating_sub(1), '▼'),
        ] {
            if more && !area.is_empty() {
                self.cell(area.right(), y, mark, theme.accent);
            }
        }
    }

    /// The app's message, if there is one. Says whether there was.
    pub fn message(&mut self, area: Rect, ui: &Ui, alignment: Alignment) -> bool {
        let theme = self.theme;
        let Some((tone, text)) = &ui.message else {
            return false;
        };
        self.fill(area, ' ', theme.plain);
        self.paragraph(
            area,
            styled(text, theme.tone(*tone).patch(theme.strong)),
            alignment,
        );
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
            (u64::from(hp) * u64::from(columns))
                .div_ceil(max_hp.max(1).into())
                .min(columns.into()) as usize
        };
        let least = after
            .and_then(Estimate::bounds)
            .map_or(hp, |(least, _)| (least as u32).min(hp));
        let full = cells(hp);
        let kept = cells(least);
        vec![
            styled("█".repeat(kept), style),
            styled("▒".repeat(full - kept), self.energy),
            styled("░".repeat(usize::from(columns) - full), self.frame),
        ]
    }
}
