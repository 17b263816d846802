//! The seats: as a line of names, or as champions facing each other.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::animation::VersusAnimation;
use super::moves::pips;
use super::presenter::Presenter;
use super::table::Table;
use crate::content::{Champion, Content};
use crate::modes::VersusView;
use crate::modes::versus::view::SeatView;
use crate::modes::versus::{Step, call};
use crate::tui::fight::condition;
use crate::tui::paint::{Canvas, Picture, plain, row, styled};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;

impl Table {
    fn state(&self, view: &VersusView, seat: &SeatView, theme: &Theme) -> Span<'static> {
        let bot = if seat.bot { "bot, " } else { "" };
        match (self.active.contains(seat.seat), view.step) {
            _ if seat.has_fallen() => styled("fallen", theme.quiet),
            (true, Step::Choose) => styled(format!("{bot}choosing"), theme.accent),
            (true, _) if view.simultaneous => styled(format!("{bot}planning"), theme.accent),
            (true, _) => styled(format!("{bot}to play"), theme.accent),
            _ if view.simultaneous || view.step == Step::Choose => {
                styled(format!("{bot}ready"), theme.quiet)
            }
            _ => styled(format!("{bot}waiting"), theme.quiet),
        }
    }
}

/// `P1 Warden (ready)  against  P2 (choosing)`.
pub(super) fn strip(canvas: &mut Canvas<'_>, area: Rect, view: &VersusView, table: &Table) {
    let theme = canvas.theme;
    let line = |named: bool| {
        let mut line = Line::default();
        for seat in table.pending.iter().map(|seat| view.seat(seat)) {
            if let Some(before) = seat.seat.index().checked_sub(1) {
                line.push_span(plain(if view.seats[before].team == seat.team {
                    " and "
                } else {
                    "  against  "
                }));
            }
            let style = if table.active.contains(seat.seat) {
                theme.strong
            } else {
                theme.quiet
            };
            let state = (!named || view.seats.len() < 3).then(|| table.state(view, seat, theme));
            line.push_span(styled(
                if named { seat.title() } else { call(seat.seat) },
                style,
            ));
            line.extend(state.map(|state| styled(format!(" ({})", state.content), state.style)));
        }
        line
    };
    canvas.centre(
        area,
        line(view.step == Step::Choose || view.seats.len() < 3),
    );
}

/// Draws the teams on either side, and gives the room between them, if a log fits there.
pub(super) fn stage(
    canvas: &mut Canvas<'_>,
    area: Rect,
    view: &VersusView,
    shown: &Presenter,
    animation: Option<&VersusAnimation>,
    content: &Content,
) -> Option<Rect> {
    let theme = canvas.theme;
    let area = area.inner(Margin::new(1, 0));
    let count = view.seats.len() as u16;
    let scale = (area.height.saturating_sub(7) / 5)
        .min(area.width / (count * 13 + 8))
        .clamp(1, 4);
    let column = (12 * scale + 8).min(area.width / count);
    let height = area.height.min(5 * scale + 7);
    let first = count.div_ceil(2);
    let spare = area.width - column * count;
    // While there is nothing to choose, the log is below, and the teams close in.
    let has_log = spare >= 30
        && animation.is_none()
        && shown.chooser().is_some()
        && (view.round > 1 || !view.simultaneous);
    let gap = if has_log {
        spare.min(72)
    } else {
        spare.min(column / 2)
    };
    let left = area.x + (spare - gap) / 2;
    let y = area.y + (area.height - height) / 2;
    for seat in shown.table.pending.iter() {
        let place = seat.index() as u16;
        let at = Rect::new(
            left + place * column + if place < first { 0 } else { gap },
            y,
            column,
            height,
        );
        champion(canvas, at, view, view.seat(seat), shown, animation, content);
    }
    let middle = Rect::new(left + first * column, y, gap, height);
    if !has_log {
        canvas.centre(
            row(middle, height / 3),
            styled(if gap >= 2 { "vs" } else { "" }, theme.quiet),
        );
    }
    has_log.then_some(middle.inner(Margin::new(1, 0)))
}

/// What stands over a champion's head: its revealed move, or what its seat is doing.
fn placard(
    view: &VersusView,
    seat: &SeatView,
    table: &Table,
    is_playing_out: bool,
    theme: &Theme,
) -> Line<'static> {
    let Some(plan) = seat
        .plan
        .as_ref()
        .filter(|_| is_playing_out || view.step != Step::Act)
    else {
        return match (is_playing_out, seat.submitted) {
            _ if seat.has_fallen() => table.state(view, seat, theme).into(),
            (true, true) => styled(" ? ? ? ", theme.selected).into(),
            (true, false) => Line::default(),
            _ => table.state(view, seat, theme).into(),
        };
    };
    let Some(known) = plan.r#move.and_then(|index| seat.moves().get(index)) else {
        return styled(" Waits ", theme.selected).into();
    };
    let aimed = plan
        .target
        .filter(|_| view.seats.len() > 2)
        .map(|target| plain(format!("→{}", call(target))));
    [styled(
        format!(" {} ", known.name),
        theme.stance(known.stance).patch(theme.selected),
    )]
    .into_iter()
    .chain(aimed)
    .collect()
}

fn champion(
    canvas: &mut Canvas<'_>,
    area: Rect,
    view: &VersusView,
    seat: &SeatView,
    shown: &Presenter,
    animation: Option<&VersusAnimation>,
    content: &Content,
) {
    let theme = canvas.theme;
    let Some(champion) = &seat.champion else {
        return;
    };
    let area = Rect {
        width: area.width.saturating_sub(1),
        ..area
    };
    let name_row = area
        .height
        .saturating_sub(if area.height >= 12 { 5 } else { 4 });
    canvas.spot(area, Spot::Fighter(seat.fighter));
    let is_choosing = animation.is_none() && shown.chooser().is_some();
    let placard = match Some(seat.seat).filter(|_| is_choosing) {
        seat @ Some(_) if seat == shown.chooser() && view.simultaneous => {
            styled("you", theme.accent).into()
        }
        seat @ Some(_) if seat == shown.target && view.seats.len() > 2 => {
            styled("▼ target ▼", theme.energy).into()
        }
        _ => placard(view, seat, &shown.table, animation.is_some(), theme),
    };
    canvas.centre(area, placard);

    let harm = animation
        .iter()
        .flat_map(|animation| &animation.lost)
        .filter(|(id, _)| *id == seat.fighter);
    let lost: i64 = harm.map(|(_, lost)| lost).sum();
    let mut picture = Picture::of(content, champion.id.id());
    picture.tint = if lost > 0 {
        Some(theme.sprites.hit)
    } else {
        seat.has_fallen().then_some(theme.sprites.fallen)
    };
    let is_acting = animation.is_some_and(|animation| animation.actor == Some(seat.fighter));
    let lean = if is_acting {
        4.min(area.width.saturating_sub(12))
    } else {
        0
    };
    let x = area.x + if seat.team == 1 { lean } else { 0 };
    let stand = Rect::new(x, area.y + 1, area.width - lean, name_row.saturating_sub(1));
    let body = canvas.picture(
        stand,
        &if seat.team == 1 {
            picture
        } else {
            picture.mirrored()
        },
        4,
    );
    if lost != 0 {
        let style = if lost > 0 { theme.harm } else { theme.good }.patch(theme.selected);
        canvas.centre(
            Rect {
                y: body.y + body.height / 2,
                ..area
            },
            styled(format!(" {:+} ", -lost), style),
        );
    }

    let is_dimmed = is_choosing && !shown.table.active.contains(seat.seat) || seat.has_fallen();
    let name = match () {
        () if is_choosing && shown.target == Some(seat.seat) && view.seats.len() > 2 => {
            styled(seat.title(), theme.selected)
        }
        () => styled(
            seat.title(),
            if is_dimmed { theme.quiet } else { theme.strong },
        ),
    };
    canvas.centre(row(area, name_row), name);
    if seat.has_fallen() {
        return;
    }
    let numbers = format!(" {}/{}", seat.hp, seat.max_hp);
    let cells = area.width.min(30).saturating_sub(numbers.len() as u16 + 1);
    let bar = theme.bar(
        cells,
        seat.hp,
        seat.max_hp,
        None,
        if seat.team == 1 {
            theme.good
        } else {
            theme.harm
        },
    );
    canvas.centre(
        row(area, name_row + 1),
        [bar, vec![plain(numbers)]].concat(),
    );
    let revealed = seat
        .plan
        .as_ref()
        .filter(|_| animation.is_some() || view.step != Step::Act);
    let stance = revealed
        .and_then(|plan| seat.moves().get(plan.r#move?))
        .map(|known| known.stance)
        .or(seat.stance);
    let mut means = match revealed {
        Some(plan) if plan.edge => vec![styled("EDGE!", theme.energy.patch(theme.selected))],
        Some(_) => Vec::new(),
        None => vec![styled(
            pips(seat.energy, Champion::MOST_ENERGY),
            theme.energy,
        )],
    };
    means.extend(stance.map(|stance| {
        styled(
            format!(" {stance}"),
            theme.stance(stance).patch(Style::new().bold()),
        )
    }));
    canvas.centre(row(area, name_row + 2), means);
    let borne = Rect {
        y: area.y + name_row + 3,
        height: area.height - name_row - 3,
        ..area
    };
    canvas.lines(
        borne,
        &condition(seat.block, &seat.statuses, borne, theme),
        Alignment::Center,
    );
}
