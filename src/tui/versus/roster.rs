//! The seats as a line of names, each with what it is doing.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::table::Table;
use crate::modes::VersusView;
use crate::modes::versus::view::SeatView;
use crate::modes::versus::{Step, seat_name};
use crate::tui::paint::{Canvas, plain, styled};
use crate::tui::theme::Theme;

/// `P1 Warden (ready)  against  P2 (choosing)`.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, view: &VersusView, table: &Table) {
    let theme = canvas.theme;
    // With more than two seats there is room for champions' names or for activities, but not both.
    let has_room_for_both = view.seats.len() <= 2;
    let shows_champions = has_room_for_both || view.step == Step::Choose;
    let shows_activities = has_room_for_both || view.step != Step::Choose;

    let mut line = Line::default();
    for seat in table.on_show.iter().map(|seat| view.seat(seat)) {
        if let Some(previous) = seat.seat.index().checked_sub(1) {
            let is_team_mate = view.seats[previous].team == seat.team;
            line.push_span(plain(if is_team_mate { " and " } else { "  against  " }));
        }
        let name = if shows_champions {
            seat.title()
        } else {
            seat_name(seat.seat)
        };
        let style = if table.active.contains(seat.seat) {
            theme.strong
        } else {
            theme.quiet
        };
        line.push_span(styled(name, style));
        if shows_activities {
            let activity = activity(seat, view, table, theme);
            line.push_span(styled(format!(" ({})", activity.content), activity.style));
        }
    }
    canvas.centre(area, line);
}

/// `choosing`, `bot, ready` and the like.
pub(super) fn activity(
    seat: &SeatView,
    view: &VersusView,
    table: &Table,
    theme: &Theme,
) -> Span<'static> {
    if seat.has_fallen() {
        return styled("fallen", theme.quiet);
    }
    let (when_active, when_idle) = match view.step {
        Step::Choose => ("choosing", "ready"),
        _ if view.simultaneous => ("planning", "ready"),
        _ => ("to play", "waiting"),
    };
    let bot = if seat.bot { "bot, " } else { "" };
    if table.active.contains(seat.seat) {
        styled(format!("{bot}{when_active}"), theme.accent)
    } else {
        styled(format!("{bot}{when_idle}"), theme.quiet)
    }
}
