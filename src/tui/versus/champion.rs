//! One champion on the stage: a label over its head, its sprite, and its state below.

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::animation::VersusAnimation;
use super::presenter::Presenter;
use super::{roster, stage};
use crate::content::{Champion, Content};
use crate::modes::VersusView;
use crate::modes::versus::view::{ChampionMoveView, PlanView, SeatView};
use crate::tui::fight::{Badges, Legend};
use crate::tui::paint::{Canvas, Pose, plain, row, styled};
use crate::tui::playback::{Facing, Mark, Progress};
use crate::tui::spot::Spot;
use crate::tui::stature::Zoom;
use crate::tui::theme::Theme;
use crate::turns::Seat;

const MAX_HEALTH_COLUMNS: u16 = 30;

pub(super) struct ChampionPane<'a> {
    presenter: &'a Presenter,
    animation: Option<&'a VersusAnimation>,
    view: &'a VersusView,
    seat: &'a SeatView,
    area: Rect,
    /// The rows above the ground.
    head_room: u16,
}

impl<'a> ChampionPane<'a> {
    pub fn new(presenter: &'a Presenter, seat: Seat, area: Rect, head_room: u16) -> Self {
        let view = presenter.shown_view();
        Self {
            presenter,
            animation: presenter.playback.animation(),
            view,
            seat: view.seat(seat),
            area,
            head_room,
        }
    }

    /// Gives where its body is, when it stands still.
    pub fn draw_picture(&self, canvas: &mut Canvas<'_>, zoom: Zoom, content: &Content) -> Rect {
        let theme = canvas.theme;
        let Some(mut picture) = stage::picture_of(self.seat, content) else {
            return Rect::ZERO;
        };
        picture.has_shadow = true;
        let since_impact = self.since_impact();
        let is_being_hit = self.health_lost() > 0;
        if self.seat.has_fallen() && (since_impact.is_some() || !is_being_hit) {
            picture.pose = Pose::Hurt;
            picture.tint = Some(theme.sprites.fallen);
        }
        if let Some(strikes) = self.animation.and_then(|it| it.strikes(self.seat.fighter)) {
            let reach = if strikes { zoom.reach() } else { 0 };
            picture.lunge(since_impact, self.facing(), reach);
        }
        if let Some(since_impact) = since_impact.filter(|_| is_being_hit) {
            picture.recoil(since_impact, self.facing(), theme);
        }
        let stature = zoom.stature(&picture, 1.0, self.head_room);
        let feet = self.area.y + self.head_room;
        let place = Rect {
            y: feet.saturating_sub(stature.rows),
            height: stature.rows,
            ..self.area
        };
        let covered = canvas.picture(place, &picture, stature.max_scale);
        let height = stature.cells().height;
        Rect {
            y: feet.saturating_sub(height),
            height,
            ..covered
        }
    }

    pub fn draw_words(&self, canvas: &mut Canvas<'_>, body: Rect) {
        let theme = canvas.theme;
        let Self { seat, area, .. } = *self;
        if seat.champion.is_none() {
            return;
        }
        canvas.spot(area, Spot::Fighter(seat.fighter));
        let overhead = row(area, body.y.saturating_sub(area.y + 2));
        canvas.centre(overhead, self.overhead_label(theme));
        let name = styled(seat.title(), self.name_style(theme));
        canvas.centre(row(area, self.head_room), name);
        if !seat.has_fallen() || self.mark().is_some() {
            canvas.centre(
                row(area, self.head_room + 1),
                self.health(area.width, theme),
            );
        }
        if !seat.has_fallen() {
            canvas.centre(row(area, self.head_room + 2), self.energy_and_stance(theme));
            let statuses = Rect {
                y: area.y + self.head_room + 3,
                height: area.height.saturating_sub(self.head_room + 3),
                ..area
            };
            let legend = Legend::of(seat.statuses.iter(), canvas.look);
            let lines = Badges::of(seat.block, &seat.statuses, &legend, theme).lines(statuses);
            canvas.lines(statuses, &lines, Alignment::Center);
        }
        if let Some((mark, since_impact)) = self.mark().zip(self.since_impact()) {
            mark.draw(canvas, body, self.facing(), since_impact);
        }
    }

    fn facing(&self) -> Facing {
        if self.is_on_the_left() {
            Facing::Right
        } else {
            Facing::Left
        }
    }

    fn mark(&self) -> Option<&Mark> {
        self.animation?.marks.on(self.seat.fighter)
    }

    fn since_impact(&self) -> Option<Progress> {
        self.animation?.since_impact()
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
        let is_secret = self.presenter.plans_are_face_down();
        self.seat.plan.as_ref().filter(|_| !is_secret)
    }

    fn revealed_move(&self) -> Option<&ChampionMoveView> {
        self.revealed_plan().and(self.seat.planned_move())
    }

    /// In the step that is being shown.
    fn health_lost(&self) -> u32 {
        self.mark().map_or(0, |mark| mark.health_lost)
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
        if self.revealed_plan().is_some() {
            return match self.revealed_move() {
                Some(played) => {
                    let style = theme.stance(played.stance).patch(theme.selected);
                    styled(format!(" {} ", played.name), style).into()
                }
                None => styled(" Waits ", theme.selected).into(),
            };
        }
        if presenter.held().is_some() {
            return Line::default();
        }
        roster::activity(self.seat, self.view, &presenter.table, theme).into()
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
        let SeatView { mut hp, max_hp, .. } = *self.seat;
        let before = hp.saturating_add(self.health_lost()).min(max_hp);
        let in_the_bar = match self.since_impact() {
            Some(progress) => progress.between(0.2, 0.9).along(before, hp),
            None => {
                hp = before;
                before
            }
        };
        let numbers = format!(" {hp}/{max_hp}");
        let bar_columns = columns
            .min(MAX_HEALTH_COLUMNS)
            .saturating_sub(numbers.len() as u16 + 1);
        let style = if self.is_on_the_left() {
            theme.bars.friend
        } else {
            theme.bars.foe
        };
        let mut line =
            Line::from(theme.bar(bar_columns, in_the_bar, max_hp, Some(hp.into()), style));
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
