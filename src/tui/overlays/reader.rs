//! Pages of text, with tabs and scrolling.

use ratatui::layout::{Alignment, Constraint, Layout, Rect, Size};
use ratatui::text::Line;

use super::page::Page;
use crate::combat;
use crate::tui::keys::Action;
use crate::tui::navigate::Cycle;
use crate::tui::paint::{Canvas, Hint, styled, width};
use crate::tui::screen::{Flow, Input, Screen};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

/// How far PgUp and PgDn scroll.
const PAGE_LINES: isize = 12;

#[derive(Clone)]
pub struct Reader {
    title: String,
    pages: Vec<Page>,
    page: usize,
    /// The first line shown. Drawing brings it back within the text.
    scroll: usize,
    /// Until it is scrolled up, it shows its end at any size.
    at_end: bool,
    /// The open page, kept since a long log is slow to wrap.
    wrapped: Option<Wrapped>,
}

#[derive(Clone)]
struct Wrapped {
    columns: u16,
    lines: Vec<Line<'static>>,
}

impl Reader {
    pub fn new(title: &str, pages: Vec<Page>) -> Self {
        Self {
            title: title.into(),
            pages,
            page: 0,
            scroll: 0,
            at_end: false,
            wrapped: None,
        }
    }

    pub fn at_page(self, page: usize) -> Self {
        Self { page, ..self }
    }

    /// A whole log, open at its end.
    pub fn of_log(log: Vec<combat::Line>, theme: &Theme) -> Self {
        let lines = log
            .into_iter()
            .map(|line| styled(line.text, theme.tone(line.tone)).into());
        Self {
            at_end: true,
            ..Self::new("Log", vec![Page::new("", lines.collect())])
        }
    }

    fn turn_to(&mut self, page: usize) {
        self.page = page;
        self.scroll = 0;
        self.wrapped = None;
    }

    fn turn(&mut self, cycle: Cycle) {
        self.turn_to(cycle.step(self.page, self.pages.len()));
    }

    fn scroll_by(&mut self, lines: isize) {
        self.scroll = self.scroll.saturating_add_signed(lines);
        if lines < 0 {
            self.at_end = false;
        }
    }

    fn has_tabs(&self) -> bool {
        self.pages.len() > 1
    }

    /// As tall as its longest page, so that turning a page does not move the tabs.
    fn size(&self, screen: Rect) -> Size {
        let columns = (screen.width / 4 * 3).clamp(74, 110);
        let page_rows = self.pages.iter().map(|page| page.rows(columns));
        let tab_rows = if self.has_tabs() { 2 } else { 0 };
        let wanted = page_rows.max().unwrap_or(0) + tab_rows;
        let max_rows = (screen.height / 4 * 3).max(19);
        Size::new(columns, wanted.clamp(8, max_rows))
    }

    /// The earliest tab from which the open one is still in sight.
    fn first_visible_tab(&self, columns: u16) -> usize {
        let fits = |first: &usize| {
            let tabs = &self.pages[*first..=self.page];
            tabs.iter().map(tab_columns).sum::<u16>() < columns
        };
        (0..=self.page).find(fits).unwrap_or(self.page)
    }

    fn draw_tabs(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let first = self.first_visible_tab(area.width);
        if first > 0 {
            canvas.cell(area.x - 1, area.y, '‹', theme.accent);
        }
        let mut x = area.x;
        for (index, page) in self.pages.iter().enumerate().skip(first) {
            // Less the gap that follows it.
            let width = tab_columns(page) - 1;
            if x + width > area.right() {
                canvas.cell(area.right(), area.y, '›', theme.accent);
                return;
            }
            let style = if index == self.page {
                theme.selected_row()
            } else {
                theme.plain
            };
            let label = styled(format!(" {} ", page.tab), style);
            let tab = canvas.left(Rect { x, width, ..area }, label);
            canvas.spot(tab, Spot::Tab(index));
            x += tab_columns(page);
        }
    }

    /// Says whether the text is longer than the area.
    fn draw_text(&mut self, canvas: &mut Canvas<'_>, area: Rect) -> bool {
        let page = &self.pages[self.page];
        self.wrapped
            .take_if(|wrapped| wrapped.columns != area.width);
        let Wrapped { lines, .. } = self.wrapped.get_or_insert_with(|| Wrapped {
            columns: area.width,
            lines: page.wrapped(area.width).collect(),
        });
        let rows = usize::from(area.height);
        let max_scroll = lines.len().saturating_sub(rows);
        if self.at_end || self.scroll > max_scroll {
            self.scroll = max_scroll;
        }
        let end = lines.len().min(self.scroll + rows);
        canvas.lines(area, &lines[self.scroll..end], Alignment::Left);
        canvas.scroll_marks(area, self.scroll > 0, end < lines.len());
        max_scroll > 0
    }
}

/// With its padding and the gap after it.
fn tab_columns(page: &Page) -> u16 {
    width(&page.tab).min(20) + 3
}

impl Screen for Reader {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let size = self.size(canvas.area());
        let mut body = canvas.overlay(&self.title, size.width, size.height);
        let mut hints = Vec::new();
        if self.has_tabs() {
            let [tabs, _, below] = Layout::vertical([
                Constraint::Length(1),
                Constraint::Length(1),
                Constraint::Fill(1),
            ])
            .areas(body);
            self.draw_tabs(canvas, tabs);
            body = below;
            hints.push(Hint::Pair(Action::Left, Action::Right, "page"));
        }
        let text = self.pages[self.page].draw_picture(canvas, body);
        let can_scroll = self.draw_text(canvas, text);
        if can_scroll {
            hints.push(Hint::Pair(Action::Up, Action::Down, "scroll"));
        }
        hints.push(Hint::Key(Action::Back, "close"));
        canvas.footer(ui, &hints);
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        match input {
            Input::Action(Action::Up) => self.scroll_by(-1),
            Input::Action(Action::Down) => self.scroll_by(1),
            Input::Action(Action::PageUp) => self.scroll_by(-PAGE_LINES),
            Input::Action(Action::PageDown) => self.scroll_by(PAGE_LINES),
            Input::Wheel(lines) => self.scroll_by(lines),
            Input::Action(Action::Left | Action::Previous) => self.turn(Cycle::Backward),
            Input::Action(Action::Right | Action::Next) => self.turn(Cycle::Forward),
            Input::Digit(page) | Input::Click(Some(Spot::Tab(page))) if page < self.pages.len() => {
                self.turn_to(page);
            }
            Input::Action(Action::Quit) => return Flow::Quit,
            // A key that opens a reader closes one too.
            Input::Action(
                Action::Back
                | Action::Confirm
                | Action::Inspect
                | Action::Log
                | Action::Deck
                | Action::Help,
            ) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }
}
