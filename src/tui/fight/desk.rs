//! The rows between the stage and the hand: energy, what ending the turn would do, and the log.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::frame::Frame;
use super::{end_turn, log};
use crate::modes::view::FightView;
use crate::text::forecast::way_out;
use crate::tui::focus::Focus;
use crate::tui::keys::Action;
use crate::tui::kits::kit_panes;
use crate::tui::paint::{Canvas, plain, row, styled};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

/// More energy than this is shown as a single pip.
const MOST_ENERGY_PIPS: u32 = 6;
/// From this width the log stands beside the rest, and not under it.
const LEAST_COLUMNS_FOR_LOG: u16 = 106;
const TURN_COLUMNS: u16 = 56;
const GAP: u16 = 3;

/// Says whether its last row has nothing but the log, and so may be covered.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    frame: &Frame<'_>,
    focus: &mut Focus,
    ui: &Ui,
) -> bool {
    let fight = frame.fight;
    let whole = area.inner(Margin::new(1, 0));
    let area = kit_panes(fight.kit).draw_pane(canvas, whole, frame, focus);
    let (turn, mut log) = if area.width >= LEAST_COLUMNS_FOR_LOG {
        let [turn, log] =
            Layout::horizontal([Constraint::Length(TURN_COLUMNS), Constraint::Fill(1)])
                .spacing(GAP)
                .areas(area);
        (turn, log)
    } else {
        let [turn, log] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        (turn, log)
    };

    let energy = canvas.left(row(turn, 0), energy(fight, canvas.theme));
    let beside_energy = Rect {
        x: energy.right() + GAP,
        width: turn.width.saturating_sub(energy.width + GAP),
        ..row(turn, 0)
    };
    if turn.height > 1 {
        draw_piles(canvas, beside_energy, fight);
        draw_end_turn(canvas, row(turn, 1), frame, ui);
    } else {
        log.width -= draw_piles(canvas, log, fight);
        draw_end_turn(canvas, beside_energy, frame, ui);
    }
    if frame.hp_after_turn().is_some() {
        log = draw_warnings(canvas, turn, log, fight);
    }
    log::draw(canvas, log, fight, &mut focus.log_scroll);
    area == whole && log.y == turn.bottom() && !log.is_empty()
}

/// `Energy ●●○ 2/3`.
fn energy(fight: &FightView, theme: &Theme) -> Vec<Span<'static>> {
    let slots = fight.energy.max(fight.energy_per_turn);
    let pips = if slots > MOST_ENERGY_PIPS {
        "●".into()
    } else {
        "●".repeat(fight.energy as usize) + &"○".repeat((slots - fight.energy) as usize)
    };
    vec![
        plain("Energy "),
        styled(pips, theme.energy),
        styled(
            format!(" {}/{}", fight.energy, fight.energy_per_turn),
            theme.strong,
        ),
    ]
}

/// At the right of a row. Gives the columns that they take.
fn draw_piles(canvas: &mut Canvas<'_>, area: Rect, fight: &FightView) -> u16 {
    let Some(sizes) = kit_panes(fight.kit).pile_sizes(fight) else {
        return 0;
    };
    let covered = canvas.right(area, styled(sizes, canvas.theme.quiet));
    canvas.spot(covered, Spot::Action(Action::Deck));
    (covered.width + GAP).min(area.width)
}

/// The key, and what it will do. The whole line is its button.
fn draw_end_turn(canvas: &mut Canvas<'_>, area: Rect, frame: &Frame<'_>, ui: &Ui) {
    let Some(hp_after) = frame.hp_after_turn() else {
        return;
    };
    let theme = canvas.theme;
    let key = styled(format!("{} ", ui.key(Action::EndTurn)), theme.accent);
    let mut line = Line::from(key);
    let columns = area.width.saturating_sub(line.width() as u16);
    line.extend(end_turn::summary(frame.fight, hp_after, columns, theme));
    let button = canvas.left(area, line);
    canvas.spot(button, Spot::Action(Action::EndTurn));
}

/// How to survive, and the coming blows, in the rows that are left of `turn`. If there are none,
/// the way out takes a row of the log. Gives what is left of that.
fn draw_warnings(canvas: &mut Canvas<'_>, turn: Rect, mut log: Rect, fight: &FightView) -> Rect {
    let theme = canvas.theme;
    let [_, mut rest] = Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(turn);
    if let Some(way_out) = way_out(fight) {
        let room = if rest.is_empty() { &mut log } else { &mut rest };
        room.height = room.height.saturating_sub(1);
        let last_row = Rect::new(room.x, room.bottom(), room.width, 1);
        canvas.left(last_row, styled(way_out, theme.harm.patch(theme.strong)));
    }
    // Part of a sum would mislead, so it shows all of the blows or none.
    let blows = end_turn::blows(fight, rest.width, theme);
    if blows.len() <= rest.height.into() {
        canvas.lines(rest, &blows, Alignment::Left);
    }
    log
}
