//! One fighter on the stage. From the top: its intent, picture, name, health and statuses.

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::badges::condition;
use super::frame::Frame;
use super::health_bar::{self, Numbers};
use super::marks::Mark;
use super::{intent, plan};
use crate::combat::{Estimate, FighterId, Forecast, Side};
use crate::modes::view::FighterView;
use crate::tui::paint::{Canvas, Picture, row, styled, width};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;

/// A sprite at scale 1.
pub(super) const SPRITE_COLUMNS: u16 = 12;
const SPRITE_ROWS: u16 = 5;
const NAME_AND_HEALTH_ROWS: u16 = 2;
/// A stage this tall gives intents a third row.
const TALL_FOR_INTENTS: u16 = 18;
/// A stage this tall gives statuses a second row.
const TALL_FOR_STATUSES: u16 = 13;
/// An acting fighter's picture gives up this many columns on the side away from its foes.
const LUNGE_COLUMNS: u16 = 4;
/// A plan takes rows from the picture, but leaves it these.
const LEAST_SPRITE_ROWS: u16 = 2;
const LEAST_HEALTH_COLUMNS: u16 = 12;

/// The heights that every fighter's column shares.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    intent: u16,
    plan: u16,
    statuses: u16,
    sprite_scale: u16,
}

impl Rows {
    /// With sprites as large as fit a column of this size, below a plan of so many moves.
    pub fn fit(width: u16, height: u16, plan: u16) -> Self {
        let intent = if height >= TALL_FOR_INTENTS { 3 } else { 2 };
        let statuses = if height >= TALL_FOR_STATUSES { 2 } else { 1 };
        let free_rows = height.saturating_sub(intent + plan + NAME_AND_HEALTH_ROWS + statuses);
        let scale_by_height = free_rows / SPRITE_ROWS;
        let scale_by_width = (width + 1) / (SPRITE_COLUMNS + 1);
        Self {
            intent,
            plan,
            statuses,
            sprite_scale: scale_by_height.min(scale_by_width).max(1),
        }
    }

    pub fn total(self) -> u16 {
        self.intent + self.plan + self.sprite() + NAME_AND_HEALTH_ROWS + self.statuses
    }

    fn sprite(self) -> u16 {
        self.sprite_scale * SPRITE_ROWS
    }
}

/// A fighter and its part of the stage.
pub(super) struct Column<'a> {
    pub area: Rect,
    pub rows: Rows,
    pub fighter: &'a FighterView,
    pub frame: &'a Frame<'a>,
    /// What the selected play would do.
    pub preview: Option<&'a Forecast>,
    pub is_targeted: bool,
}

impl Column<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let mark = mark_on(self.fighter.id, self.frame);
        // A fighter stays up while the mark of the blow that felled it is shown.
        if self.fighter.fled || (self.fighter.hp == 0 && mark.is_none()) {
            self.draw_fallen(canvas);
            return;
        }
        canvas.spot(self.area, Spot::Fighter(self.fighter.id));
        let intent = self.intent_lines(canvas.theme);
        let sprite = self.draw_sprite(canvas, intent.len() as u16, mark);
        self.draw_intent(canvas, intent, sprite);
        if let Some(mark) = mark {
            self.draw_mark(canvas, mark, sprite);
        }
        self.draw_name(canvas);
        self.draw_health(canvas);
        self.draw_statuses(canvas);
    }

    /// The area without its last column, which parts it from the next fighter's.
    fn inside(&self) -> Rect {
        Rect {
            width: self.area.width - 1,
            ..self.area
        }
    }

    /// Counted from the top of the column.
    fn name_row(&self) -> u16 {
        let rows_from_bottom = NAME_AND_HEALTH_ROWS + self.rows.statuses;
        self.area.height.saturating_sub(rows_from_bottom)
    }

    fn is_hero(&self) -> bool {
        self.fighter.id == FighterId::HERO
    }

    fn is_on_players_side(&self) -> bool {
        self.fighter.id.side() == Side::Player
    }

    fn is_acting(&self) -> bool {
        let actor = self.frame.animation.and_then(|animation| animation.actor());
        actor == Some(self.fighter.id)
    }

    fn draw_fallen(&self, canvas: &mut Canvas<'_>) {
        let theme = canvas.theme;
        let inside = self.inside();
        let name_row = self.name_row();
        let (remains, fate) = if self.fighter.fled {
            ("· · · ›", "fled")
        } else {
            ("▁▁▄▁▄▄▁▁", "fallen")
        };
        let remains = styled(remains, theme.frame);
        canvas.centre(row(inside, name_row.saturating_sub(1)), remains);
        canvas.centre(
            row(inside, name_row),
            styled(&self.fighter.name, theme.quiet),
        );
        canvas.centre(row(inside, name_row + 1), styled(fate, theme.quiet));
    }

    fn intent_lines(&self, theme: &Theme) -> Vec<Line<'static>> {
        let intent = match &self.fighter.intent {
            Some(intent) if self.fighter.hp > 0 => intent,
            _ => return Vec::new(),
        };
        let mut lines = intent::lines(intent, self.inside().width, self.rows.intent, theme);
        if self.is_acting() {
            for line in &mut lines {
                line.style = line.style.add_modifier(Modifier::REVERSED);
            }
        }
        if self.is_on_players_side() {
            for span in lines.iter_mut().flat_map(|line| &mut line.spans) {
                span.style = span.style.patch(theme.good);
            }
        }
        let taken = lines.len() as u16 + LEAST_SPRITE_ROWS;
        let plan_rows = self.name_row().saturating_sub(taken).max(1);
        let columns = self.inside().width;
        lines.extend(plan::lines(&self.fighter.plan, columns, plan_rows, theme));
        lines
    }

    /// Gives the cells that the sprite covers.
    fn draw_sprite(&self, canvas: &mut Canvas<'_>, intent_rows: u16, mark: Option<&Mark>) -> Rect {
        let sprite_id = if self.is_hero() {
            self.frame.player.hero.id()
        } else {
            &self.fighter.sprite
        };
        let mut picture = Picture::of(self.frame.content, sprite_id);
        if mark.is_some_and(|mark| mark.flashes) {
            picture.tint = Some(canvas.theme.sprites.hit);
        }
        let full_scale = f64::from(self.rows.sprite_scale);
        let scale = (full_scale * self.fighter.size)
            .round()
            .clamp(1.0, full_scale);
        canvas.picture(self.sprite_area(intent_rows), &picture, scale as u16)
    }

    /// Just above the name. It gives up rows if the intent needs them.
    fn sprite_area(&self, intent_rows: u16) -> Rect {
        let name_row = self.name_row();
        let free_rows = name_row.saturating_sub(intent_rows);
        let height = self.rows.sprite().min(free_rows);
        let mut area = Rect {
            y: self.area.y + name_row - height,
            height,
            ..self.inside()
        };
        let can_lunge = area.width > self.rows.sprite_scale * SPRITE_COLUMNS + LUNGE_COLUMNS;
        if self.is_acting() && can_lunge {
            area.width -= LUNGE_COLUMNS;
            if self.is_on_players_side() {
                area.x += LUNGE_COLUMNS;
            }
        }
        area
    }

    /// Just above the sprite.
    fn draw_intent(&self, canvas: &mut Canvas<'_>, lines: Vec<Line<'_>>, sprite: Rect) {
        let gap = if self.rows.sprite_scale > 1 { 1 } else { 0 };
        let rows_above_sprite = lines.len() as u16 + gap;
        let top = sprite.y.saturating_sub(rows_above_sprite).max(self.area.y);
        for (line, y) in lines.into_iter().zip(top..) {
            canvas.centre(Rect { y, ..self.inside() }, line);
        }
    }

    /// It rises from the middle of the sprite.
    fn draw_mark(&self, canvas: &mut Canvas<'_>, mark: &Mark, sprite: Rect) {
        let middle = sprite.y + sprite.height / 2;
        let y = middle.saturating_sub(mark.rise).max(self.area.y);
        canvas.centre(Rect { y, ..self.inside() }, mark_label(mark, canvas.theme));
    }

    fn draw_name(&self, canvas: &mut Canvas<'_>) {
        let theme = canvas.theme;
        let fighter = self.fighter;
        let area = row(self.inside(), self.name_row());
        let name = match fighter.id.side() {
            Side::Enemy => format!("{} {}", fighter.number, fighter.name),
            Side::Player if self.is_hero() => fighter.name.clone(),
            Side::Player => format!("Ally {}", fighter.name),
        };
        let has_room_for_arrows = width(&name) + width("▶  ◀") <= area.width;
        let label = if !self.is_targeted {
            styled(name, theme.strong)
        } else if has_room_for_arrows {
            styled(format!("▶ {name} ◀"), theme.selected)
        } else {
            styled(format!("▶{name}"), theme.selected)
        };
        canvas.centre(area, label);
    }

    fn draw_health(&self, canvas: &mut Canvas<'_>) {
        let area = row(self.inside(), self.name_row() + 1);
        let most_columns = 10 * (self.rows.sprite_scale + 1);
        let columns = (area.width * 4 / 5).clamp(LEAST_HEALTH_COLUMNS, most_columns);
        let after = self.previewed_hp();
        let bar = health_bar::line(
            self.fighter,
            after,
            Numbers::Forecast,
            columns,
            canvas.theme,
        );
        canvas.centre(area, bar);
    }

    /// Its health after the selected play, if that would change it.
    fn previewed_hp(&self) -> Option<Estimate> {
        let after = self.preview?.fate(self.fighter.id)?.hp;
        (after != self.fighter.hp.into()).then_some(after)
    }

    fn draw_statuses(&self, canvas: &mut Canvas<'_>) {
        let fighter = self.fighter;
        let area = Rect {
            y: self.area.y + self.name_row() + NAME_AND_HEALTH_ROWS,
            height: self.rows.statuses,
            ..self.inside()
        };
        let badges = condition(fighter.block, &fighter.statuses, area, canvas.theme);
        canvas.lines(area, &badges, Alignment::Center);
    }
}

/// What floats over a fighter in this frame.
pub(super) fn mark_on<'a>(fighter: FighterId, frame: &Frame<'a>) -> Option<&'a Mark> {
    frame.animation?.mark_on(fighter)
}

pub(super) fn mark_label(mark: &Mark, theme: &Theme) -> Span<'static> {
    let style = mark.style(theme).patch(theme.selected);
    styled(format!(" {} ", mark.text), style)
}
