//! A unit on its tile: a sprite and a health strip, or where those don't fit, a glyph and health.
//!
//! Without colour an enemy is known by its number in a solid block, and a friend by its letter.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::combat::{Estimate, FighterId, Side};
use crate::content::Content;
use crate::kits::tactics::Goal;
use crate::modes::view::skirmish::{SkirmishView, UnitView};
use crate::text::skirmish;
use crate::tui::paint::{Canvas, Picture, centred, row, styled, width};
use crate::tui::theme::Theme;

/// The smallest tile that holds a sprite.
const LEAST_COLUMNS: u16 = 10;
/// With no colour, the smallest drawings are blots.
const LEAST_COLUMNS_IN_ONE_INK: u16 = 14;
/// In a shorter tile the sprite takes every row, and has a tag in place of a strip.
const LEAST_ROWS_FOR_A_STRIP: u16 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Presence {
    Usual,
    Selected,
    /// It has nothing left to do this turn.
    Spent,
    /// It would be here, after the order that is being previewed.
    Ghost,
}

/// A unit's health, and what is about to become of it.
#[derive(Clone, Copy)]
pub(super) struct Health {
    pub now: u32,
    pub after: Estimate,
    /// The change is by the order that is being previewed, and not by the enemies' turn.
    pub is_previewed: bool,
}

impl Health {
    pub fn of(unit: &UnitView) -> Self {
        Self {
            now: unit.hp,
            after: unit.hp_after,
            is_previewed: false,
        }
    }

    pub fn steady(now: u32) -> Self {
        Self {
            now,
            after: now.into(),
            is_previewed: false,
        }
    }

    /// `12`, or `12→6`.
    pub fn label(self, side: Side, theme: &Theme) -> Span<'static> {
        if self.after == self.now.into() {
            return styled(self.now.to_string(), theme.strong);
        }
        let colour = match side {
            _ if self.is_previewed => theme.energy,
            Side::Player => theme.harm,
            Side::Enemy => theme.good,
        };
        let text = format!("{}→{}", self.now, self.after);
        styled(text, colour.patch(theme.strong))
    }

    /// The same, or if that is too long, a form that sends the reader to the panel.
    fn label_within(self, columns: u16, side: Side, theme: &Theme) -> Span<'static> {
        let label = self.label(side, theme);
        let forms = [label.content.to_string(), format!("{}→", self.now)];
        let text = forms.into_iter().find(|form| width(form) <= columns);
        styled(text.unwrap_or_default(), label.style)
    }
}

pub(super) struct Token<'a> {
    pub unit: &'a UnitView,
    /// As large as a tile.
    pub area: Rect,
    pub picture: Picture,
    pub health: Health,
    pub presence: Presence,
    glyph: String,
}

impl<'a> Token<'a> {
    pub fn new(unit: &'a UnitView, view: &SkirmishView, area: Rect, content: &Content) -> Self {
        Self {
            unit,
            area,
            picture: picture_of(unit, content),
            health: Health::of(unit),
            presence: Presence::Usual,
            glyph: glyph(unit.id, unit.number, view),
        }
    }

    fn side(&self) -> Side {
        self.unit.id.side()
    }

    pub fn draw(mut self, canvas: &mut Canvas<'_>) {
        let theme = canvas.theme;
        let room = self.area.inner(Margin::new(1, 0));
        let foot = row(room, room.height - 1);
        if !holds_a_sprite(canvas, self.area) {
            self.draw_as_a_glyph(canvas, room);
            return;
        }
        match self.presence {
            Presence::Spent => self.picture.tint = Some(theme.sprites.fallen),
            Presence::Ghost => self.picture.tint = theme.energy.fg,
            Presence::Usual | Presence::Selected => {}
        }
        let has_a_strip = room.height >= LEAST_ROWS_FOR_A_STRIP;
        let body = Rect {
            height: room.height - u16::from(has_a_strip),
            ..room
        };
        canvas.clear_specks(room);
        canvas.picture(body, &self.picture, self.picture.portrait_scale());
        if self.picture.dissolved > 0.0 {
            return;
        }
        let glyph = styled(&self.glyph, self.glyph_style(theme));
        let glyph_columns = width(&self.glyph);
        let columns = foot.width.saturating_sub(glyph_columns);
        let label = self.health.label_within(columns, self.side(), theme);
        let strip = if has_a_strip {
            foot
        } else {
            let tag_columns = self
                .area
                .width
                .min(glyph_columns + width(&label.content) + 2);
            let x = self.area.right() - tag_columns;
            Rect::new(x, foot.y, tag_columns, 1)
        };
        canvas.fill(strip, ' ', theme.plain);
        canvas.left(strip, glyph);
        let bar = Rect {
            x: strip.x + glyph_columns,
            width: strip.width.saturating_sub(glyph_columns),
            ..strip
        };
        self.draw_bar(canvas, bar, label);
    }

    fn draw_as_a_glyph(&self, canvas: &mut Canvas<'_>, room: Rect) {
        let theme = canvas.theme;
        if self.picture.dissolved > 0.5 {
            return;
        }
        let glyph = &self.glyph;
        let text = match (self.side(), self.presence) {
            (_, Presence::Ghost) => format!("┆{glyph}┆"),
            (_, Presence::Selected) => format!("[{glyph}]"),
            (Side::Player, _) => format!("({glyph})"),
            (Side::Enemy, _) => format!("{:^4}", format!("#{glyph}")),
        };
        let style = match self.picture.tint {
            Some(_) => theme.selected,
            None => self.glyph_style(theme),
        };
        let both_rows = centred(room, room.width, 2);
        canvas.clear_specks(both_rows);
        let chip = centred(row(both_rows, 0), width(&text), 1);
        canvas.fill(chip, ' ', theme.plain);
        canvas.left(chip, styled(text, style));
        let label = self.health.label_within(room.width, self.side(), theme);
        self.draw_bar(canvas, row(both_rows, 1), label);
    }

    fn glyph_style(&self, theme: &Theme) -> Style {
        match (self.presence, self.side()) {
            (Presence::Ghost, _) => theme.energy,
            (Presence::Selected, _) => theme.accent,
            (Presence::Spent, _) => theme.quiet,
            (Presence::Usual, side) => glyph_style(side, theme),
        }
    }

    /// The numbers lie on the bar. In 16 colours there are only the numbers.
    fn draw_bar(&self, canvas: &mut Canvas<'_>, bar: Rect, label: Span<'static>) {
        let theme = canvas.theme;
        let Some(colours) = theme.strip() else {
            canvas.centre(bar, label);
            return;
        };
        let cells = |hp: u32| {
            let share = u64::from(hp) * u64::from(bar.width);
            share.div_ceil(self.unit.max_hp.max(1).into())
        };
        let worst_case = self.health.after.bounds().map(|(least, _)| least as u32);
        let kept = cells(worst_case.unwrap_or(self.health.now).min(self.health.now));
        for (place, cell) in (0..).zip(bar.positions()) {
            let colour = match self.side() {
                _ if place >= cells(self.health.now) => colours.empty,
                _ if place >= kept => colours.losing,
                Side::Player => colours.friend,
                Side::Enemy => colours.foe,
            };
            canvas.half_blocks(cell.x, cell.y, Some(colour), Some(colour));
        }
        let start = centred(bar, width(&label.content), 1);
        for (x, symbol) in (start.x..).zip(label.content.chars()) {
            canvas.inlay(Position::new(x, bar.y), symbol, theme.strong);
        }
    }
}

pub(super) fn holds_a_sprite(canvas: &Canvas<'_>, tile: Rect) -> bool {
    let least_columns = match canvas.look.has_one_colour_a_cell() {
        true => LEAST_COLUMNS_IN_ONE_INK,
        false => LEAST_COLUMNS,
    };
    tile.width >= least_columns && !canvas.look.is_ascii()
}

pub(super) fn picture_of(unit: &UnitView, content: &Content) -> Picture {
    match unit.id.side() {
        Side::Player => Picture::of_a_friend(content, &unit.sprite),
        Side::Enemy => Picture::of(content, &unit.sprite),
    }
}

/// A friend's mark, or an enemy's number, with `◆` for the leader.
pub(super) fn glyph(id: FighterId, number: u8, view: &SkirmishView) -> String {
    match id.side() {
        Side::Enemy if view.goal == Goal::Leader(id) => format!("{number}◆"),
        Side::Enemy => number.to_string(),
        Side::Player => skirmish::friend_mark(view, id),
    }
}

pub(super) fn glyph_style(side: Side, theme: &Theme) -> Style {
    match side {
        Side::Player => name_style(side, theme),
        Side::Enemy => name_style(side, theme).patch(theme.selected),
    }
}

pub(super) fn name_style(side: Side, theme: &Theme) -> Style {
    let colour = match side {
        Side::Player => theme.good,
        Side::Enemy => theme.harm,
    };
    colour.patch(theme.strong)
}
