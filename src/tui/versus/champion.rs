//! One champion on the stage: a label over its head, its sprite, and its state below.

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::animation::VersusAnimation;
use super::presenter::Presenter;
use super::roster;
use crate::content::{Champion, Content};
use crate::modes::VersusView;
use crate::modes::versus::view::{ChampionMoveView, PlanView, SeatView};
use crate::modes::versus::{Step, seat_name};
use crate::tui::fight::{Badges, Legend};
use crate::tui::paint::{Canvas, Picture, SPRITE_COLUMNS, plain, row, styled};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;
use crate::turns::Seat;

const MAX_SCALE: u16 = 4;
/// A champion who is acting has this many columns of its pane behind it.
const LUNGE_COLUMNS: u16 = 4;
const MAX_HEALTH_COLUMNS: u16 = 30;

pub(super) struct ChampionPane<'a> {
    presenter: &'a Presenter,
    animation: Option<&'a VersusAnimation>,
    view: &'a VersusView,
    seat: &'a SeatView,
}

impl<'a> ChampionPane<'a> {
    pub fn new(presenter: &'a Presenter, seat: Seat) -> Self {
        let view = presenter.shown_view();
        Self {
            presenter,
            animation: presenter.playback.animation(),
            view,
            seat: view.seat(seat),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, content: &Content) {
        let theme = canvas.theme;
        let seat = self.seat;
        let Some(champion) = &seat.champion else {
            return;
        };
        // The name, the health, the energy, and one or two rows of statuses.
        let lower_rows = if area.height >= 12 { 5 } else { 4 };
        let name_row = area.height.saturating_sub(lower_rows);
        canvas.spot(area, Spot::Fighter(seat.fighter));
        canvas.centre(area, self.overhead_label(theme));

        let sprite = Rect::new(area.x, area.y + 1, area.width, name_row.saturating_sub(1));
        self.draw_sprite(canvas, sprite, Picture::of(content, champion.id.id()));
        canvas.centre(
            row(area, name_row),
            styled(seat.title(), self.name_style(theme)),
        );
        if seat.has_fallen() {
            return;
        }
        canvas.centre(row(area, name_row + 1), self.health(area.width, theme));
        canvas.centre(row(area, name_row + 2), self.energy_and_stance(theme));
        let statuses = Rect {
            y: area.y + name_row + 3,
            height: area.height - name_row - 3,
            ..area
        };
        let legend = Legend::of(seat.statuses.iter(), canvas.look);
        let lines = Badges::of(seat.block, &seat.statuses, &legend, theme).lines(statuses);
        canvas.lines(statuses, &lines, Alignment::Center);
    }

    fn is_on_the_left(&self) -> bool {
        self.seat.team == 1
    }

    /// Between two seats the target needs no pointing out.
    fn is_marked_as_target(&self) -> bool {
        let is_target = self.presenter.target == Some(self.seat.seat);
        is_target && self.presenter.is_choosing() && self.view.seats.len() > 2
    }

    /// Its plan, once that is no longer a secret.
    fn revealed_plan(&self) -> Option<&PlanView> {
        let is_secret = self.animation.is_none() && self.view.step == Step::Act;
        self.seat.plan.as_ref().filter(|_| !is_secret)
    }

    fn revealed_move(&self) -> Option<&ChampionMoveView> {
        self.seat.moves().get(self.revealed_plan()?.r#move?)
    }

    /// In the step that is being shown. Healing is negative.
    fn health_lost(&self) -> i64 {
        let fighter = self.seat.fighter;
        self.animation
            .map_or(0, |animation| animation.health_lost(fighter))
    }

    /// Its revealed move, or what its seat is doing.
    fn overhead_label(&self, theme: &Theme) -> Line<'static> {
        let presenter = self.presenter;
        let is_chooser = presenter.is_choosing() && presenter.chooser() == Some(self.seat.seat);
        if is_chooser && self.view.simultaneous {
            return styled("you", theme.accent).into();
        }
        if self.is_marked_as_target() {
            return styled("▼ target ▼", theme.energy).into();
        }
        if let Some(plan) = self.revealed_plan() {
            return self.plan_label(plan, theme);
        }
        if self.animation.is_none() || self.seat.has_fallen() {
            return roster::activity(self.seat, self.view, &presenter.table, theme).into();
        }
        if self.seat.submitted {
            return styled(" ? ? ? ", theme.selected).into();
        }
        Line::default()
    }

    fn plan_label(&self, plan: &PlanView, theme: &Theme) -> Line<'static> {
        let Some(played) = self.revealed_move() else {
            return styled(" Waits ", theme.selected).into();
        };
        let style = theme.stance(played.stance).patch(theme.selected);
        let mut line = Line::from(styled(format!(" {} ", played.name), style));
        if let Some(target) = plan.target
            && self.view.seats.len() > 2
        {
            line.push_span(plain(format!("→{}", seat_name(target))));
        }
        line
    }

    /// With the health that it has just lost or gained written across it.
    fn draw_sprite(&self, canvas: &mut Canvas<'_>, area: Rect, mut picture: Picture) {
        let theme = canvas.theme;
        let lost = self.health_lost();
        if lost > 0 {
            picture.tint = Some(theme.sprites.hit);
        } else if self.seat.has_fallen() {
            picture.tint = Some(theme.sprites.fallen);
        }
        if !self.is_on_the_left() {
            picture = picture.mirrored();
        }
        let body = canvas.picture(self.after_lunge(area), &picture, MAX_SCALE);

        if lost != 0 {
            let colour = if lost > 0 { theme.harm } else { theme.good };
            let change = styled(format!(" {:+} ", -lost), colour.patch(theme.selected));
            let middle = Rect::new(area.x, body.y + body.height / 2, area.width, 1);
            canvas.centre(middle, change);
        }
    }

    /// A champion who is acting stands nearer to the foe.
    fn after_lunge(&self, mut area: Rect) -> Rect {
        let actor = self.animation.and_then(|animation| animation.actor);
        if actor == Some(self.seat.fighter) {
            let lunge = LUNGE_COLUMNS.min(area.width.saturating_sub(SPRITE_COLUMNS));
            area.width -= lunge;
            if self.is_on_the_left() {
                area.x += lunge;
            }
        }
        area
    }

    fn name_style(&self, theme: &Theme) -> Style {
        let is_active = self.presenter.table.active.contains(self.seat.seat);
        let is_waiting = self.presenter.is_choosing() && !is_active;
        if self.is_marked_as_target() {
            theme.selected
        } else if is_waiting || self.seat.has_fallen() {
            theme.quiet
        } else {
            theme.strong
        }
    }

    fn health(&self, columns: u16, theme: &Theme) -> Line<'static> {
        let SeatView { hp, max_hp, .. } = *self.seat;
        let numbers = format!(" {hp}/{max_hp}");
        let bar_columns = columns
            .min(MAX_HEALTH_COLUMNS)
            .saturating_sub(numbers.len() as u16 + 1);
        let style = if self.is_on_the_left() {
            theme.good
        } else {
            theme.harm
        };
        let mut line = Line::from(theme.bar(bar_columns, hp, max_hp, None, style));
        line.push_span(plain(numbers));
        line
    }

    /// During a reveal, the energy gives way to whether the move has the edge.
    fn energy_and_stance(&self, theme: &Theme) -> Line<'static> {
        let mut line = Line::default();
        match self.revealed_plan() {
            Some(plan) if plan.edge => {
                line.push_span(styled("EDGE!", theme.energy.patch(theme.selected)))
            }
            Some(_) => {}
            None => line.push_span(styled(energy_pips(self.seat.energy), theme.energy)),
        }
        let revealed_stance = self.revealed_move().map(|played| played.stance);
        if let Some(stance) = revealed_stance.or(self.seat.stance) {
            let style = theme.stance(stance).patch(theme.strong);
            line.push_span(styled(format!(" {stance}"), style));
        }
        line
    }
}

/// `●●○○○○`.
fn energy_pips(energy: u32) -> String {
    let missing = Champion::MOST_ENERGY.saturating_sub(energy);
    "●".repeat(energy as usize) + &"○".repeat(missing as usize)
}
