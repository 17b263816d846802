//! The versus screen's layout, in whichever phase the match is.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::ending::ending;
use super::moves::Selection;
use super::presenter::Presenter;
use super::{picking, recap, stage};
use crate::modes::VersusView;
use crate::modes::versus::Step;
use crate::text::versus;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, styled};
use crate::tui::present::FrameContext;
use crate::tui::ui::Ui;
use crate::turns::Seat;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    presenter: &Presenter,
    around: &FrameContext<'_>,
    ui: &Ui,
) {
    let view = &presenter.view;
    let animation = presenter.playback.animation();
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
            ending(view, presenter.result, around.content).draw(canvas, area, around.seed, ui);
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
    let explanation_rows = if area.height >= 23 { 3 } else { 2 };
    let panel_rows = 8 + area.height.saturating_sub(30) / 6;
    let [stage, lower, _footer] = Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(panel_rows + explanation_rows),
        Constraint::Length(1),
    ])
    .areas(area);
    let between_teams = stage::draw(canvas, stage, presenter, around.content);

    let Some(selection) = selection(presenter) else {
        draw_recap(canvas, lower, view, ui);
        canvas.footer(ui, &watching_hints(presenter));
        return;
    };
    let [panels, explanation] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(explanation_rows)]).areas(lower);
    let [own, theirs] = Layout::horizontal([Constraint::Fill(1); 2]).areas(panels);
    selection.draw_own_moves(canvas, own);
    if presenter.recapping && between_teams.is_none() {
        recap::draw(canvas, theirs, "Since your last turn", &view.recap);
    } else {
        selection.draw_foe_moves(canvas, theirs);
    }
    if let Some(area) = between_teams {
        recap::draw(canvas, area, "Since you last looked", &view.recap);
    }
    let explanation = explanation.inner(Margin::new(1, 0));
    if !canvas.message(explanation, ui, Alignment::Left) {
        let line = if around.teaching {
            lesson(view, ui)
        } else {
            selection.explanation(&ui.theme)
        };
        canvas.paragraph(explanation, line, Alignment::Left);
    }
    canvas.footer(ui, &choosing_hints(view, selection.seat, around.can_undo));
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

/// What has happened lately, in place of the moves while nobody is choosing one.
fn draw_recap(canvas: &mut Canvas<'_>, area: Rect, view: &VersusView, ui: &Ui) {
    let title = if view.simultaneous {
        format!("Round {}", view.round)
    } else {
        "Log".into()
    };
    let [recap, message] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
    recap::draw(canvas, recap, &title, &view.recap);
    canvas.message(message.inner(Margin::new(1, 0)), ui, Alignment::Left);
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
