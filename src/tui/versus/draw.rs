//! The versus screen's layout, in whichever phase the match is.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::ending::{ending, last_figures};
use super::moves::Selection;
use super::presenter::Presenter;
use super::{clash, picking, recap, stage, triangle};
use crate::modes::VersusView;
use crate::modes::versus::Step;
use crate::text::versus;
use crate::tui::end::Ending;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, centred, row, styled, wrap};
use crate::tui::present::FrameContext;
use crate::tui::ui::Ui;
use crate::turns::Seat;

const PANEL_ROWS: u16 = 8;
/// Kept for the explanation, where there is also room for a log that tells a whole turn.
const EXPLANATION_ROWS: u16 = 3;
const LEAST_ROWS_FOR_A_TURN: u16 = 4;
const MOST_LOWER_COLUMNS: u16 = 160;
const MOST_LOG_COLUMNS: u16 = 96;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    presenter: &Presenter,
    around: &FrameContext<'_>,
    ui: &Ui,
) {
    let view = &presenter.view;
    let animation = presenter.held();
    let place = match animation {
        Some(animation) if !view.simultaneous => &animation.shown.place[..],
        // The rest of the label would give the result away.
        Some(_) if presenter.result.is_some() => &view.place[..2],
        _ => &view.place,
    };
    let area = around.header(canvas, place, Vec::new());
    match view.step {
        Step::Choose => picking::draw(canvas, area, presenter, around.content, ui),
        Step::Over(_) if animation.is_none() => {
            let figures = last_figures(view, presenter.result, around.content, canvas.theme);
            stage::tiltyard(around.content).draw(canvas, Ending::scene(area), &figures);
            ending(view, presenter.result).draw(canvas, area, around.seed, ui);
        }
        _ => draw_fight(canvas, area, presenter, around, ui),
    }
}

fn draw_fight(
    canvas: &mut Canvas<'_>,
    area: Rect,
    presenter: &Presenter,
    around: &FrameContext<'_>,
    ui: &Ui,
) {
    let view = presenter.shown_view();
    // The explanation and the log get a third of the rows that a small screen lacks.
    let text_rows = (area.height.saturating_sub(11) / 3).clamp(3, 12);
    let [stage, lower, _footer] = Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(PANEL_ROWS + text_rows),
        Constraint::Length(1),
    ])
    .areas(area);
    stage::draw(canvas, stage, presenter, around.content);
    let lower = centred(lower, MOST_LOWER_COLUMNS, lower.height);

    let Some(selection) = selection(presenter) else {
        draw_watching(canvas, lower, presenter, ui);
        canvas.footer(ui, &watching_hints(presenter));
        return;
    };
    let [panels, text] =
        Layout::vertical([Constraint::Length(PANEL_ROWS), Constraint::Fill(1)]).areas(lower);
    let line = match ui.styled_message() {
        Some(message) => message.into(),
        None if around.teaching => lesson(view, ui),
        None => selection.explanation(&ui.theme),
    };
    let is_log_whole = draw_text(canvas, text.inner(Margin::new(1, 0)), &line, view);

    let [own, theirs] = Layout::horizontal([Constraint::Fill(1); 2]).areas(panels);
    selection.draw_own_moves(canvas, own);
    if presenter.recapping && !is_log_whole {
        recap::draw_in_a_panel(canvas, theirs, "Since your last turn", &view.recap);
    } else {
        selection.draw_foe_moves(canvas, theirs);
    }
    canvas.footer(ui, &choosing_hints(view, selection.seat, around.can_undo));
}

/// The explanation and below it the log, beside the triangle if that fits.
/// Says whether all of the log fits.
fn draw_text(canvas: &mut Canvas<'_>, mut area: Rect, line: &Line<'_>, view: &VersusView) -> bool {
    let has_room = area.height >= EXPLANATION_ROWS + LEAST_ROWS_FOR_A_TURN;
    if has_room {
        let key = Constraint::Length(triangle::SIZE.width);
        let [rest, key] = Layout::horizontal([Constraint::Fill(1), key])
            .spacing(2)
            .areas(area);
        triangle::draw(canvas, key, &[]);
        area = rest;
    }
    let lines = wrap(line, area.width);
    let least_rows = if has_room { EXPLANATION_ROWS } else { 2 };
    let rows = Constraint::Length(least_rows.max(lines.len() as u16));
    let [explanation, log] = Layout::vertical([rows, Constraint::Fill(1)]).areas(area);
    canvas.lines(explanation, &lines, Alignment::Left);
    recap::draw(canvas, log, &view.recap)
}

/// `None` unless somebody is choosing a move.
fn selection(presenter: &Presenter) -> Option<Selection<'_>> {
    if !presenter.is_choosing() {
        return None;
    }
    Some(Selection {
        view: &presenter.view,
        seat: presenter.chooser()?,
        target: presenter.target?,
        row: presenter.row,
    })
}

/// The reveal and the log, in place of the moves while nobody is choosing one.
fn draw_watching(canvas: &mut Canvas<'_>, area: Rect, presenter: &Presenter, ui: &Ui) {
    let view = presenter.shown_view();
    let is_past_planning = presenter.held().is_some() || view.step == Step::Reveal;
    let clash_rows = clash::ROWS * u16::from(view.simultaneous && is_past_planning);
    let [reveal, log] = Layout::vertical([Constraint::Length(clash_rows), Constraint::Fill(1)])
        .areas(area.inner(Margin::new(1, 0)));
    if !reveal.is_empty() {
        clash::draw(canvas, reveal, presenter);
    }
    let mut log = centred(log, MOST_LOG_COLUMNS, log.height);
    let last_row = row(log, log.height.saturating_sub(1));
    if canvas.message(last_row, ui, Alignment::Left) {
        log.height = log.height.saturating_sub(1);
    }
    recap::draw(canvas, log, &view.recap);
}

fn watching_hints(presenter: &Presenter) -> Vec<Hint> {
    if presenter.playback.holds_the_screen() {
        return vec![Hint::AnyKey("skip")];
    }
    let mut hints = Vec::new();
    if presenter.view.step == Step::Reveal {
        hints.push(Hint::Key(Action::Confirm, "next round"));
    }
    hints.extend([
        Hint::Key(Action::Log, "log"),
        Hint::Key(Action::Inspect, "inspect"),
        Hint::Key(Action::Back, "menu"),
        Hint::Key(Action::Help, "help"),
    ]);
    hints
}

fn choosing_hints(view: &VersusView, seat: Seat, can_undo: bool) -> Vec<Hint> {
    let verb = if view.simultaneous { "plan" } else { "play" };
    let mut hints = vec![
        Hint::Digits(view.seat(seat).moves().len() + 1, verb),
        Hint::Pair(Action::Up, Action::Down, "look"),
    ];
    if view.foes(seat).len() > 1 {
        hints.push(Hint::Pair(Action::Left, Action::Right, "target"));
    }
    if !view.simultaneous {
        hints.push(Hint::Key(Action::EndTurn, "end turn"));
    }
    if can_undo {
        hints.push(Hint::Key(Action::Undo, "undo"));
    }
    hints.extend([
        Hint::Key(Action::Inspect, "inspect"),
        Hint::Key(Action::Back, "menu"),
        Hint::Key(Action::Hint, "advice"),
        Hint::Key(Action::Help, "help"),
    ]);
    hints
}

fn lesson(view: &VersusView, ui: &Ui) -> Line<'static> {
    let rest = if view.simultaneous {
        "Guess their move and beat it, for your move's edge. \
         A number plans a move, in secret and for good."
            .into()
    } else {
        let end = ui.key(Action::EndTurn);
        format!(
            "Beat their stance for an edge; your last move is your stance. \
             Play moves by number; {end} ends the turn."
        )
    };
    styled(format!("{} {rest}", versus::CIRCLE), ui.theme.accent).into()
}
