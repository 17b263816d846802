//! One fighter on the stage. From the top: its plan, picture, name, health and statuses.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;

use super::badges::{Badges, Legend};
use super::frame::Frame;
use super::health_bar::HealthBar;
use super::stage::Aim;
use super::timeline;
use crate::combat::{FighterId, Rank, Side};
use crate::modes::view::FighterView;
use crate::tui::paint::{Canvas, Picture, SPRITE_COLUMNS, row, styled, width, wrap};
use crate::tui::playback::{Facing, Mark, Progress};
use crate::tui::spot::Spot;
use crate::tui::stature::Zoom;
use crate::tui::theme::Theme;

const MOST_NAME_ROWS: u16 = 2;
/// A plan may lie over a picture, but leaves this many of its rows in sight.
const LEAST_SPRITE_ROWS: u16 = 3;

/// A fighter and its part of the stage.
pub(super) struct Column<'a> {
    pub area: Rect,
    pub name_rows: u16,
    pub status_rows: u16,
    pub zoom: Zoom,
    pub fighter: &'a FighterView,
    pub frame: &'a Frame<'a>,
    pub legend: &'a Legend,
    pub aim: Aim<'a>,
}

impl Column<'_> {
    pub fn name_rows_needed(&self) -> u16 {
        let rows = wrap(&self.name().into(), self.inside().width).len();
        (rows as u16).min(MOST_NAME_ROWS)
    }

    pub fn status_rows_needed(&self, theme: &Theme) -> u16 {
        self.badges(theme).rows_needed(self.inside().width)
    }

    /// The area without its last column, which parts it from the next fighter's.
    fn inside(&self) -> Rect {
        Rect {
            width: self.area.width - 1,
            ..self.area
        }
    }

    pub fn above_name(&self) -> Rect {
        let below = self.name_rows + 1 + self.status_rows;
        Rect {
            height: self.area.height.saturating_sub(below),
            ..self.inside()
        }
    }

    /// So many rows, from `offset` rows below its feet.
    fn below_feet(&self, offset: u16, height: u16) -> Rect {
        Rect {
            y: self.above_name().bottom() + offset,
            height,
            ..self.inside()
        }
    }

    fn mark(&self) -> Option<&Mark> {
        self.frame.animation?.mark_on(self.fighter.id)
    }

    fn since_impact(&self) -> Option<Progress> {
        self.frame.animation?.since_impact()
    }

    /// A fighter stays up for the step in which it falls.
    fn is_gone(&self) -> bool {
        self.fighter.fled || (self.fighter.hp == 0 && self.mark().is_none())
    }

    fn facing(&self) -> Facing {
        Facing::of(self.fighter.id.side())
    }

    /// Gives the cells that it covers when it stands still.
    pub fn draw_body(&self, canvas: &mut Canvas<'_>) -> Rect {
        let room = self.above_name();
        if self.is_gone() {
            let remains = if self.fighter.fled {
                "· · · ›"
            } else {
                "▁▁▄▁▄▄▁▁"
            };
            let ground = row(room, room.height.saturating_sub(1));
            return canvas.centre(ground, styled(remains, canvas.theme.quiet));
        }
        let picture = self.posed(canvas.theme);
        let stature = self.zoom.stature(&picture, self.fighter.size, room.height);
        let area = Rect {
            y: room.bottom().saturating_sub(stature.rows),
            height: stature.rows,
            // In a crowd, pictures may touch.
            width: self.area.width.max(SPRITE_COLUMNS),
            ..room
        };
        let covered = canvas.picture(area, &picture, stature.max_scale);
        // What is drawn changes its height as it moves, and the words around it must not.
        let height = picture
            .size_within(area.width, area.height, stature.max_scale)
            .height;
        Rect {
            y: area.bottom() - height,
            height,
            ..covered
        }
    }

    fn posed(&self, theme: &Theme) -> Picture {
        let mut picture = self.frame.picture_of(self.fighter);
        picture.has_shadow = true;
        let Some(animation) = self.frame.animation else {
            return picture;
        };
        if let Some(entrance) = self.frame.entrance()
            && self.fighter.kind == Rank::Boss
        {
            picture.enter(entrance, theme);
        }
        if animation.actor() == Some(self.fighter.id) {
            let reach = if animation.is_a_blow() {
                self.zoom.reach()
            } else {
                0
            };
            picture.lunge(animation.since_impact(), self.facing(), reach);
        }
        if let Some((mark, since_impact)) = self.mark().zip(animation.since_impact()) {
            if mark.health_lost > 0 {
                picture.recoil(since_impact, self.facing(), theme);
            }
            if self.fighter.hp == 0 {
                picture.dissolve(since_impact);
            }
        }
        picture
    }

    pub fn draw_words(&self, canvas: &mut Canvas<'_>, body: Rect) {
        self.draw_name(canvas);
        let health_row = self.below_feet(self.name_rows, 1);
        if self.is_gone() {
            let fate = if self.fighter.fled { "fled" } else { "fallen" };
            canvas.centre(health_row, styled(fate, canvas.theme.quiet));
            return;
        }
        canvas.spot(self.area, Spot::Fighter(self.fighter.id));
        if self.frame.entrance().is_none() {
            self.draw_plan(canvas, body);
        }
        // The numbers must be nearer to their own bar than to the next.
        let is_roomy = health_row.width >= SPRITE_COLUMNS + 4;
        let columns = (health_row.width - 2 * u16::from(is_roomy)).min(self.bar_columns());
        canvas.centre(health_row, self.health_bar().line(columns, canvas.theme));
        let area = self.below_feet(self.name_rows + 1, self.status_rows);
        let badges = self.badges(canvas.theme).lines(area);
        canvas.lines(area, &badges, Alignment::Center);
        if let Some((mark, since_impact)) = self.mark().zip(self.since_impact()) {
            mark.draw(canvas, body, self.facing(), since_impact);
        }
    }

    fn bar_columns(&self) -> u16 {
        match self.fighter.kind {
            Rank::Boss => self.zoom.bar_columns() * 2,
            _ => self.zoom.bar_columns(),
        }
    }

    /// Just above the picture, and a row clear of it if there is room.
    fn draw_plan(&self, canvas: &mut Canvas<'_>, body: Rect) {
        let room = self.above_name();
        let free_rows = body.y.saturating_sub(room.y);
        let rows = timeline::Rows {
            free: free_rows,
            most: room.height.saturating_sub(LEAST_SPRITE_ROWS),
        };
        let lines = timeline::lines(
            self.frame.fight,
            self.fighter,
            room.width,
            rows,
            canvas.theme,
        );
        let height = lines.len() as u16;
        let area = Rect {
            y: body.y.saturating_sub(height + 1).max(room.y),
            height,
            ..room
        };
        canvas.lines(area, &lines, Alignment::Center);
    }

    fn name(&self) -> String {
        let fighter = self.fighter;
        match fighter.id.side() {
            Side::Enemy => format!("{} {}", fighter.number, fighter.name),
            Side::Player if fighter.id == FighterId::HERO => fighter.name.clone(),
            Side::Player => format!("Ally {}", fighter.name),
        }
    }

    fn draw_name(&self, canvas: &mut Canvas<'_>) {
        let theme = canvas.theme;
        let area = self.below_feet(0, self.name_rows);
        let name = self.name();
        let with_arrows = format!("▶ {name} ◀");
        let label = if self.is_gone() {
            styled(name, theme.quiet)
        } else if self.aim.target != Some(self.fighter.id) {
            styled(name, theme.strong)
        } else if width(&with_arrows) <= area.width {
            styled(with_arrows, theme.selected_row())
        } else {
            styled(name, theme.selected_row())
        };
        canvas.paragraph(area, Line::from(label), Alignment::Center);
    }

    fn health_bar(&self) -> HealthBar<'_> {
        let fighter = self.fighter;
        let mut bar = HealthBar::of(fighter);
        let fate = self.aim.preview.and_then(|it| it.fate(fighter.id));
        bar.after_play = fate.map(|it| it.hp).filter(|hp| *hp != fighter.hp.into());
        if fighter.id == FighterId::HERO {
            bar.after_turn = self.frame.hp_after_turn();
        }
        if let Some(mark) = self.mark() {
            bar.drain(mark.health_lost, self.since_impact());
        }
        bar
    }

    fn badges<'a>(&'a self, theme: &Theme) -> Badges<'a> {
        Badges::of(
            self.fighter.block,
            &self.fighter.statuses,
            self.legend,
            theme,
        )
    }
}
