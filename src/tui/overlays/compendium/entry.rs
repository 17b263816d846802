//! One entry of the compendium: its name and figures, its picture, and its rules, which scroll.

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::illustration::{self, Drawn};
use crate::content::Content;
use crate::data::text::capitalised;
use crate::modes::compendium::{Art, Entry, Section};
use crate::tui::navigate::Cycle;
use crate::tui::overlays::page::wrap_hanging;
use crate::tui::paint::{Canvas, plain, styled, width, wrap};
use crate::tui::theme::Theme;

/// Between a picture and the words beside it.
const GAP: u16 = 2;
/// Words go beside a picture only if they have this much room.
const LEAST_COLUMNS_BESIDE: u16 = 20;

#[derive(Clone, Copy, Default)]
pub(super) struct EntryPane {
    /// The first line of the rules that is shown.
    scroll: usize,
    /// These two are as it was last drawn.
    most_scroll: usize,
    rows: usize,
}

impl EntryPane {
    pub fn can_scroll(self) -> bool {
        self.most_scroll > 0
    }

    pub fn scroll_by(&mut self, lines: isize) {
        self.scroll = self
            .scroll
            .saturating_add_signed(lines)
            .min(self.most_scroll);
    }

    /// One line of the old page stays in sight.
    pub fn turn_page(&mut self, cycle: Cycle) {
        let lines = self.rows.saturating_sub(1).max(1) as isize;
        match cycle {
            Cycle::Forward => self.scroll_by(lines),
            Cycle::Backward => self.scroll_by(-lines),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, entry: &Entry, content: &Content) {
        let theme = canvas.theme;
        let room = Rect {
            width: area.width.saturating_sub(GAP + LEAST_COLUMNS_BESIDE),
            height: area.height.div_ceil(2) + 1,
            ..area
        };
        let drawn = illustration::draw(canvas, room, entry, content);
        let indent = match drawn.size.width {
            0 => 0,
            columns => columns + GAP,
        };
        let beside = Rect {
            x: area.x + indent,
            width: area.width.saturating_sub(indent),
            ..area
        };
        let mut heading = heading(entry, beside.width, theme);
        let mut rules = rules(entry, drawn, theme);
        // The figures go beside a picture. With none, the rules come first.
        let with_figures = if indent > 0 { &mut heading } else { &mut rules };
        with_figures.push(Line::default());
        with_figures.extend(figures(entry, theme));
        canvas.lines(beside, &heading, Alignment::Left);

        let used = (drawn.size.height.max(heading.len() as u16) + 1).min(area.height);
        let below = Rect {
            y: area.y + used,
            height: area.height - used,
            ..area
        };
        self.draw_rules(canvas, below, &rules);
    }

    fn draw_rules(&mut self, canvas: &mut Canvas<'_>, area: Rect, rules: &[Line<'_>]) {
        let lines = rules.iter().flat_map(|line| wrap_hanging(line, area.width));
        let lines: Vec<_> = lines.collect();
        self.rows = area.height.into();
        self.most_scroll = lines.len().saturating_sub(self.rows);
        self.scroll = self.scroll.min(self.most_scroll);
        let end = lines.len().min(self.scroll + self.rows);
        canvas.lines(area, &lines[self.scroll..end], Alignment::Left);
        canvas.scroll_marks(area, self.scroll > 0, end < lines.len());
    }
}

/// A card's name has the colour of its type.
pub(super) fn name_style(entry: &Entry, theme: &Theme) -> Style {
    match &entry.art {
        Art::Card { card, .. } => theme.card(card.kind),
        _ => theme.plain,
    }
}

/// If the facts need more than a line, each has its own.
fn heading(entry: &Entry, columns: u16, theme: &Theme) -> Vec<Line<'static>> {
    let facts = capitalised(&entry.facts);
    let facts: Vec<&str> = match width(&facts) <= columns {
        true => vec![&facts],
        false => facts.split_inclusive(", ").collect(),
    };
    let mut lines = wrap(&styled(&entry.name, theme.accent).into(), columns);
    for fact in facts {
        lines.extend(wrap(&styled(fact, theme.quiet).into(), columns));
    }
    lines
}

fn figures(entry: &Entry, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    let counts = entry.figures.values();
    let digits = counts.max().map_or(0, |most| most.to_string().len());
    for (figure, count) in &entry.figures {
        let style = match count {
            0 => theme.quiet,
            _ => theme.energy.patch(theme.strong),
        };
        let count = styled(format!("{count:>digits$} "), style);
        lines.push(vec![count, plain(figure.label())].into());
    }
    lines
}

/// Without what the card faces above have said.
fn rules(entry: &Entry, drawn: Drawn, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if drawn.faces == 0 && !entry.text.is_empty() {
        let is_a_rule = entry.section != Section::Enemies;
        let style = if is_a_rule { theme.plain } else { theme.quiet };
        lines.push(styled(&entry.text, style).into());
    }
    for (term, meaning) in &entry.notes {
        if drawn.faces < 2 || term != Entry::UPGRADED {
            lines.push(theme.entry(term, meaning));
        }
    }
    lines
}
