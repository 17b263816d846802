//! The reveal: each team's moves come in face down, slam together, and turn over.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::presenter::Presenter;
use super::triangle;
use crate::modes::VersusView;
use crate::modes::versus::seat_name;
use crate::modes::versus::view::SeatView;
use crate::tui::paint::{Border, Canvas, centred, plain, row, styled, wrap};
use crate::tui::playback::Progress;

pub(super) const ROWS: u16 = 6;
const CARD_COLUMNS: u16 = 34;
const GAP: u16 = 3;
/// How far apart from where they meet the cards start.
const RUN_UP: u16 = 10;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, presenter: &Presenter) {
    let view = presenter.shown_view();
    let whole = centred(area, 2 * (CARD_COLUMNS + GAP) + triangle::SIZE.width, ROWS);
    let [cards, key] = Layout::horizontal([
        Constraint::Fill(1),
        Constraint::Length(triangle::SIZE.width),
    ])
    .spacing(1)
    .areas(whole);
    let [left, between, right] = Layout::horizontal([
        Constraint::Fill(1),
        Constraint::Length(GAP),
        Constraint::Fill(1),
    ])
    .areas(cards);

    let slam = presenter.held().and_then(|animation| animation.slam());
    let is_face_down = presenter.plans_are_face_down();
    let apart = match slam {
        Some(Progress(time)) if is_face_down => {
            let run = Progress(time).between(0.0, Progress::IMPACT.0).0;
            Progress(run * run).along(RUN_UP.into(), 0) as u16
        }
        _ if is_face_down => RUN_UP,
        _ => 0,
    };
    for (team, mut area) in [(1, left), (2, right)] {
        area.width = area.width.saturating_sub(apart);
        if team == 2 {
            area.x += apart;
        }
        let has_planned = |seat: &&SeatView| seat.plan.is_some() || seat.submitted;
        let seats = view.seats.iter().filter(|seat| seat.team == team);
        let seats: Vec<&SeatView> = seats.filter(has_planned).collect();
        let places = Layout::vertical(seats.iter().map(|_| Constraint::Fill(1))).split(area);
        for (seat, place) in seats.into_iter().zip(places.iter()) {
            if is_face_down {
                draw_back(canvas, *place, seat);
            } else {
                draw_face(canvas, *place, seat, view);
            }
        }
    }
    if is_face_down {
        triangle::draw(canvas, key, &[]);
        return;
    }
    let is_ringing = slam.is_some_and(|progress| progress.0 < 0.65);
    draw_meeting(canvas, between, is_ringing);
    let played = view.seats.iter().filter_map(SeatView::planned_move);
    triangle::draw(canvas, key, &played.map(|it| it.stance).collect::<Vec<_>>());
}

fn draw_meeting(canvas: &mut Canvas<'_>, area: Rect, is_ringing: bool) {
    let theme = canvas.theme;
    if !is_ringing {
        canvas.centre(
            row(area, (area.height.max(1) - 1) / 2),
            styled("×", theme.quiet),
        );
        return;
    }
    let burst = ["╲│╱", "╲│╱", "─●─", "╱│╲", "╱│╲"];
    let lines = burst.map(|rays| Line::from(styled(rays, theme.energy)));
    canvas.lines(area, &lines, Alignment::Center);
}

fn draw_back(canvas: &mut Canvas<'_>, area: Rect, seat: &SeatView) {
    let theme = canvas.theme;
    let inside = canvas.panel(area, &seat_name(seat.seat), theme.frame);
    canvas.fill(inside, '░', theme.frame.patch(theme.panel));
    canvas.centre(
        centred(inside, inside.width, 1),
        styled(" ? ? ? ", theme.strong),
    );
}

fn draw_face(canvas: &mut Canvas<'_>, area: Rect, seat: &SeatView, view: &VersusView) {
    let theme = canvas.theme;
    let played = seat.planned_move();
    let style = played.map_or(theme.quiet, |it| theme.stance(it.stance));
    let has_edge = seat.plan.as_ref().is_some_and(|plan| plan.edge);
    let border = if has_edge {
        Border::Thick
    } else {
        Border::Round
    };
    let inside = canvas.frame_on(theme.washed(style, 0.12), area, border, style);
    let mut title = seat_name(seat.seat);
    if let Some(target) = seat.plan.as_ref().and_then(|plan| plan.target)
        && view.seats.len() > 2
    {
        title += &format!(" at {}", seat_name(target));
    }
    canvas.label(row(area, 0), styled(title, theme.strong), Alignment::Left);
    if has_edge {
        let edge = styled("EDGE!", theme.energy.patch(theme.selected));
        canvas.label(row(area, 0), edge, Alignment::Right);
    }

    let Some(played) = played else {
        canvas.centre(centred(inside, inside.width, 1), "Waits");
        return;
    };
    let name = styled(&played.name, theme.strong);
    let stance = styled(played.stance.to_string(), style.patch(theme.strong));
    let mut lines = vec![Line::from(vec![name, plain("  "), stance])];
    // The log tells what came of it, so what it does is left out unless it fits whole.
    let text = inside.inner(Margin::new(1, 0));
    let effect = wrap(&styled(&played.text, theme.quiet).into(), text.width);
    if effect.len() < text.height.into() {
        lines.extend(effect);
    }
    canvas.lines(
        centred(inside, inside.width, lines.len() as u16),
        &lines,
        Alignment::Center,
    );
}
