//! Pages of text to leaf and scroll through.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, Picture, line_width, plain, styled, width, wrap};
use crate::tui::screen::{Flow, Input, Screen};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

#[derive(Clone)]
pub struct Page {
    tab: String,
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

    fn picture_scale(columns: u16) -> u16 {
        if columns >= 84 { 2 } else { 1 }
    }

    /// How tall it is at this width, as far as any screen could show.
    fn rows(&self, columns: u16) -> u16 {
        let scale = if self.picture.is_some() {
            Self::picture_scale(columns)
        } else {
            0
        };
        let columns = columns - if scale > 0 { 12 * scale + 3 } else { 0 };
        (self
            .lines
            .iter()
            .flat_map(|line| wrap_hanging(line, columns))
            .take(100)
            .count() as u16)
            .max(5 * scale)
    }
}

/// Later lines of an entry are indented, so that entries stand apart.
fn wrap_hanging(line: &Line<'_>, columns: u16) -> Vec<Line<'static>> {
    const INDENT: &str = "    ";
    if line.spans.len() < 2 || line_width(line) <= columns {
        return wrap(line, columns);
    }
    let mut lines = wrap(line, columns.saturating_sub(width(INDENT)));
    lines
        .iter_mut()
        .skip(1)
        .for_each(|line| line.spans.insert(0, plain(INDENT)));
    lines
}

#[derive(Clone)]
pub struct Reader {
    title: String,
    pages: Vec<Page>,
    page: usize,
    /// The first line shown. Drawing brings it back within the text.
    scroll: usize,
    /// Until it is scrolled, it shows its end at any size.
    at_end: bool,
    /// The open page, wrapped to a width.
    wrapped: Option<(u16, Vec<Line<'static>>)>,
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
    pub fn of_log(log: Vec<crate::combat::Line>, theme: &Theme) -> Self {
        let lines = log
            .into_iter()
            .map(|line| styled(line.text, theme.tone(line.tone)).into());
        Self {
            at_end: true,
            ..Self::new("Log", vec![Page::new("", lines.collect())])
        }
    }

    fn turn_to(&mut self, page: usize) {
        self.page = page % self.pages.len();
        self.scroll = 0;
        self.wrapped = None;
    }

    fn draw_tabs(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let columns = |page: &Page| width(&page.tab).min(20) + 3;
        let reaches = |first: &usize| {
            self.pages[*first..=self.page]
                .iter()
                .map(columns)
                .sum::<u16>()
                < area.width
        };
        let first = (0..=self.page).find(reaches).unwrap_or(self.page);
        let mut x = area.x;
        if first > 0 {
            canvas.cell(area.x - 1, area.y, '‹', theme.accent);
        }
        for (place, page) in self.pages.iter().enumerate().skip(first) {
            if x + columns(page) > area.right() + 1 {
                return canvas.cell(area.right(), area.y, '›', theme.accent);
            }
            let style = if place == self.page {
                theme.selected
            } else {
                theme.plain
            };
            let tab = canvas.left(
                Rect {
                    x,
                    width: columns(page) - 1,
                    ..area
                },
                styled(format!(" {} ", page.tab), style),
            );
            canvas.spot(tab, Spot::Tab(place));
            x += columns(page);
        }
    }
}

impl Screen for Reader {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let screen = canvas.area();
        let has_tabs = self.pages.len() > 1;
        let columns = (screen.width / 4 * 3).clamp(74, 110);
        // As tall as its longest page, so that leafing does not move the tabs.
        let rows = self
            .pages
            .iter()
            .map(|page| page.rows(columns))
            .max()
            .unwrap_or(0)
            + 2 * u16::from(has_tabs);
        let mut inside = canvas.overlay(
            &self.title,
            columns,
            rows.clamp(8, (screen.height / 4 * 3).max(19)),
        );
        if has_tabs {
            let [tabs, _, below] = Layout::vertical([
                Constraint::Length(1),
                Constraint::Length(1),
                Constraint::Fill(1),
            ])
            .areas(inside);
            self.draw_tabs(canvas, tabs);
            inside = below;
        }
        let page = &self.pages[self.page];
        if let Some(picture) = &page.picture {
            let scale = Page::picture_scale(inside.width);
            let [portrait, _, beside] = Layout::horizontal([
                Constraint::Length(12 * scale),
                Constraint::Length(3),
                Constraint::Fill(1),
            ])
            .areas(inside);
            let height = portrait.height.min(5 * scale);
            canvas.picture(Rect { height, ..portrait }, picture, scale);
            inside = beside;
        }
        self.wrapped
            .take_if(|(columns, _)| *columns != inside.width);
        let (_, lines) = self.wrapped.get_or_insert_with(|| {
            (
                inside.width,
                page.lines
                    .iter()
                    .flat_map(|line| wrap_hanging(line, inside.width))
                    .collect(),
            )
        });
        let room = usize::from(inside.height);
        let last = lines.len().saturating_sub(room);
        self.scroll = if self.at_end {
            last
        } else {
            self.scroll.min(last)
        };
        canvas.lines(
            inside,
            &lines[self.scroll..lines.len().min(self.scroll + room)],
            Alignment::Left,
        );
        canvas.scroll_marks(inside, self.scroll > 0, self.scroll + room < lines.len());
        let mut hints =
            Vec::from_iter(has_tabs.then_some(Hint::Pair(Action::Left, Action::Right, "page")));
        hints.extend((lines.len() > room).then_some(Hint::Pair(
            Action::Up,
            Action::Down,
            "scroll",
        )));
        hints.push(Hint::Key(Action::Back, "close"));
        canvas.footer(ui, &hints);
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        let lines = match input {
            Input::Action(Action::Up) => -1,
            Input::Action(Action::Down) => 1,
            Input::Action(Action::PageUp) => -12,
            Input::Action(Action::PageDown) => 12,
            Input::Wheel(lines) => lines,
            _ => 0,
        };
        self.scroll = self.scroll.saturating_add_signed(lines);
        self.at_end &= lines >= 0;
        match input {
            Input::Action(Action::Left | Action::Previous) => {
                self.turn_to(self.page + self.pages.len() - 1)
            }
            Input::Action(Action::Right | Action::Next) => self.turn_to(self.page + 1),
            Input::Digit(page) | Input::Click(Some(Spot::Tab(page))) if page < self.pages.len() => {
                self.turn_to(page)
            }
            Input::Action(Action::Quit) => return Flow::Quit,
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
