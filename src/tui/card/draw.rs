//! A card in a frame: its name, cost and type on the edges, and its emblem and text inside.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::face::CardFace;
use super::{emblem, text};
use crate::content::Content;
use crate::kits::Rarity;
use crate::tui::paint::{Border, Canvas, line_width, plain, row, styled, width, wrap};
use crate::tui::theme::Theme;

const MOST_PIPS: u32 = 3;
/// A card this wide has a margin beside its text.
const WIDE_CARD: u16 = 24;
/// Most names leave room for the cost beside them on a card so wide.
const ROOMY_CARD: u16 = 18;
const NARROWEST_CARD: u16 = 13;
/// The space on either side of a label.
const LABEL_PADDING: u16 = 2;
/// What an edge needs besides its label: the padding and two corners.
const EDGE_OVERHEAD: u16 = LABEL_PADDING + 2;

/// What goes where on a card of some width.
struct Parts {
    top_left: Line<'static>,
    top_right: Option<Line<'static>>,
    bottom_right: Option<Line<'static>>,
    /// The name and the cost, if the edges have no room for them.
    first_rows: Vec<Line<'static>>,
}

impl CardFace<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, content: &Content) {
        let inside = self.draw_back(canvas, area);
        let parts = self.parts(area.width, canvas.theme);
        let top = row(area, 0).inner(Margin::new(1, 0));
        let mut bottom = row(area, area.height.saturating_sub(1)).inner(Margin::new(1, 0));
        canvas.left(top, parts.top_left);
        if let Some(cost) = parts.top_right {
            canvas.right(top, cost);
        }
        if let Some(cost) = parts.bottom_right {
            bottom.width -= canvas.right(bottom, cost).width;
        }
        self.draw_foot(canvas, bottom);

        canvas.lines(inside, &parts.first_rows, Alignment::Center);
        let body = body_of(area, parts.first_rows.len());
        self.draw_body(canvas, body, content);
    }

    /// Its empty frame. Gives the inside.
    pub fn draw_back(&self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        let theme = canvas.theme;
        let border = match (self.selected, self.usable) {
            (true, _) => Border::Thick,
            (false, true) => Border::Round,
            (false, false) => Border::Dashed,
        };
        canvas.frame_on(self.ground(theme), area, border, self.border_style(theme))
    }

    /// Its frame and emblem alone, for a card in flight.
    pub fn draw_ghost(&self, canvas: &mut Canvas<'_>, area: Rect, content: &Content) {
        let inside = self.draw_back(canvas, area);
        emblem::draw(canvas, inside, self, content);
    }

    /// The least width, up to `most`, at which its whole text fits a card of this height.
    pub fn columns_needed(&self, rows: u16, most: u16) -> u16 {
        // Styles take no room, so any theme will do.
        let theme = &Theme::TERMINAL;
        let rules = text::rules(self, self.text, theme);
        let fits = |columns: &u16| {
            let first_rows = self.parts(*columns, theme).first_rows.len();
            let body = body_of(Rect::new(0, 0, *columns, rows), first_rows);
            wrap(&rules, body.width).len() <= body.height.into()
        };
        let longest_word = self.text.split(' ').map(width).max().unwrap_or(0);
        let least = longest_word.saturating_add(2).max(NARROWEST_CARD);
        (least..most).find(fits).unwrap_or(most)
    }

    pub(super) fn ground(&self, theme: &Theme) -> Style {
        let share = match (self.usable, self.selected) {
            (false, _) => 0.0,
            (true, false) => 0.05,
            (true, true) => 0.11,
        };
        theme.washed(theme.card(self.card.kind), share)
    }

    pub(super) fn border_style(&self, theme: &Theme) -> Style {
        let tint = theme.card(self.card.kind);
        match (self.selected, self.usable) {
            (true, true) => tint,
            (true, false) => theme.quiet,
            (false, true) => theme.subdued(tint),
            (false, false) => theme.frame,
        }
    }

    /// Its key, and its name unless `is_named` is off.
    pub(super) fn title(&self, is_named: bool, theme: &Theme) -> Line<'static> {
        let key = self.key.trim();
        let mut words = Vec::new();
        if !key.is_empty() {
            let style = if self.usable {
                theme.accent
            } else {
                theme.quiet
            };
            words.push(styled(format!(" {key}"), style));
        }
        if is_named {
            words.push(styled(
                format!(" {}", self.card.name),
                self.name_style(theme),
            ));
        }
        words.push(plain(" "));
        if self.selected {
            for word in &mut words {
                word.style = theme.selected_row();
            }
        }
        words.into()
    }

    fn name_style(&self, theme: &Theme) -> Style {
        match (self.usable, self.card.upgraded) {
            (false, _) => theme.quiet,
            (true, true) => theme.good.patch(theme.strong),
            (true, false) => theme.strong,
        }
    }

    pub(super) fn cost_label(&self, theme: &Theme) -> Line<'static> {
        styled(
            format!(" {} ", self.cost(MOST_PIPS)),
            self.cost_style(theme),
        )
        .into()
    }

    fn parts(&self, columns: u16, theme: &Theme) -> Parts {
        let room = columns.saturating_sub(2);
        let mut parts = Parts {
            top_left: self.title(true, theme),
            top_right: None,
            bottom_right: None,
            first_rows: Vec::new(),
        };
        if line_width(&parts.top_left) > room {
            parts.top_left = self.title(false, theme);
            let name = styled(&self.card.name, self.name_style(theme));
            parts.first_rows = wrap(&name.into(), room);
        }
        let cost = self.cost_label(theme);
        let fits_beside = |columns: u16| columns.saturating_add(line_width(&cost)) <= room;
        // A price or a count of uses keeps the bottom edge, so the cost gives way to it.
        let foot = self.foot.as_ref();
        let foot_columns = foot.map_or(0, |foot| width(&foot.content) + EDGE_OVERHEAD);
        // Among narrow cards it would otherwise change its place with the length of the name.
        let is_on_top = !self.has_slots() && (columns >= ROOMY_CARD || foot.is_some());
        if is_on_top && fits_beside(line_width(&parts.top_left)) {
            parts.top_right = Some(cost);
        } else if fits_beside(foot_columns) {
            parts.bottom_right = Some(cost);
        } else {
            let cost = styled(self.cost(MOST_PIPS), self.cost_style(theme));
            parts.first_rows.extend(wrap(&cost.into(), room));
        }
        parts
    }

    /// A gem for its rarity and an arrow for an upgrade, and then the foot or else its type.
    /// Words are left out rather than cut.
    fn draw_foot(&self, canvas: &mut Canvas<'_>, edge: Rect) {
        let theme = canvas.theme;
        let card = self.card;
        let mut gems = Vec::new();
        let rarity_style = theme.rarity(card.rarity);
        if let Some(style) = rarity_style {
            let gem = if card.rarity == Rarity::Rare {
                " ◆"
            } else {
                " ◇"
            };
            gems.push(styled(gem, style));
        }
        if card.upgraded {
            gems.push(styled(" ▲", theme.good));
        }
        let kind = styled(format!(" {}", card.kind), self.tint(theme));
        let last = match &self.foot {
            Some(foot) => styled(format!(" {}", foot.content), foot.style),
            None => kind,
        };
        let rarity = rarity_style.map(|style| styled(format!(" {}", card.rarity), style));
        let mut fullest: Vec<Span<'static>> = rarity.into_iter().collect();
        fullest.push(last.clone());
        let line_with = |words: Vec<Span<'static>>| {
            Line::from([gems.clone(), words, vec![plain(" ")]].concat())
        };
        // A foot matters more than the gems.
        let foot_alone = self.foot.as_ref().map(|_| Line::from(last.clone()));
        let with_words = [fullest, vec![last]].map(line_with).into_iter();
        let mut lines = with_words.chain(foot_alone).chain([line_with(Vec::new())]);
        if let Some(line) = lines.find(|line| (2..=edge.width).contains(&line_width(line))) {
            canvas.left(edge, line);
        }
    }

    /// The emblem if there is room, and the text in the middle of what that leaves.
    /// A text that fits in no form is left for when the card is selected.
    fn draw_body(&self, canvas: &mut Canvas<'_>, area: Rect, content: &Content) {
        let theme = canvas.theme;
        let lines = text::fitted(self, area, theme).unwrap_or_else(|| match self.selected {
            true => wrap(&text::rules(self, self.text, theme), area.width),
            false => invitation(area, theme),
        });
        let text_rows = lines.len() as u16;
        let free = Rect {
            height: area.height.saturating_sub(text_rows),
            ..area
        };
        let emblem_rows = emblem::draw(canvas, free, self, content);
        let top_margin = emblem_rows + (free.height - emblem_rows).div_ceil(2).min(1);
        let top_margin = if emblem_rows == 0 {
            free.height / 2
        } else {
            top_margin
        };
        let text_area = Rect {
            y: area.y + top_margin,
            height: area.height - top_margin,
            ..area
        };
        canvas.lines(text_area, &lines, Alignment::Center);
    }
}

/// The part of a card that is left for its emblem and its text.
fn body_of(card: Rect, first_rows: usize) -> Rect {
    let margin = if card.width >= WIDE_CARD { 2 } else { 1 };
    let mut body = card.inner(Margin::new(margin, 1));
    let taken = body.height.min(first_rows as u16);
    body.y += taken;
    body.height -= taken;
    body
}

/// In place of a text that does not fit, in as many words as do.
fn invitation(area: Rect, theme: &Theme) -> Vec<Line<'static>> {
    let forms = ["select to read", "select it"].into_iter();
    let mut forms = forms.map(|words| wrap(&styled(words, theme.quiet).into(), area.width));
    let fitting = forms.find(|lines| lines.len() <= area.height.into());
    fitting.unwrap_or_default()
}
