//! The hand-over screen between one seat's secret and the next.

use ratatui::layout::{Alignment, Constraint, Layout};
use ratatui::text::Line;

use super::table::Table;
use super::{recap, roster, stage};
use crate::modes::Versus;
use crate::modes::versus::seat_name;
use crate::tui::input::Guard;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, centred, row, split_footer, styled};
use crate::tui::present::FrameContext;
use crate::tui::scene::Figure;
use crate::tui::ui::Ui;
use crate::turns::{Match, Seat};

pub(super) struct Cover {
    /// Who is to look next; with `None`, everyone.
    pub seat: Option<Seat>,
    pub guard: Guard,
}

impl Cover {
    pub fn new(seat: Option<Seat>, ui: &Ui) -> Self {
        Self {
            seat,
            guard: Guard::for_a_hand_over(ui.now),
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        play: &Match<Versus>,
        around: &FrameContext<'_>,
        ui: &Ui,
    ) {
        match self.seat {
            Some(seat) => draw_hand_over(canvas, seat, play, around, ui),
            None => draw_before_reveal(canvas, play, around, ui),
        }
    }
}

fn draw_before_reveal(
    canvas: &mut Canvas<'_>,
    play: &Match<Versus>,
    around: &FrameContext<'_>,
    ui: &Ui,
) {
    let view = play.view(None);
    // The rest of the label could give the result away.
    let area = around.header(canvas, &view.place[..2], Vec::new());
    let [scene, rest] = Layout::vertical([Constraint::Fill(1); 2]).areas(area);
    // Nor may anyone be seen to have fallen.
    let pictures = view
        .seats
        .iter()
        .filter_map(|seat| stage::picture_of(seat, around.content));
    let figures: Vec<_> = pictures.map(|it| Figure::new(it, 1.0)).collect();
    stage::tiltyard(around.content).draw(canvas, scene, &figures);
    let confirm = ui.key(Action::Confirm);
    let lines = [
        styled("All plans are in", canvas.theme.accent).into(),
        Line::default(),
        format!("Everyone, look at the screen. {confirm} reveals them.").into(),
    ];
    canvas.lines(centred(rest, rest.width, 3), &lines, Alignment::Center);
    let hints = [
        Hint::Key(Action::Confirm, "reveal"),
        Hint::Key(Action::Back, "menu"),
        Hint::Key(Action::Help, "help"),
    ];
    canvas.footer(ui, &hints);
}

fn draw_hand_over(
    canvas: &mut Canvas<'_>,
    seat: Seat,
    play: &Match<Versus>,
    around: &FrameContext<'_>,
    ui: &Ui,
) {
    let view = play.view(Some(seat));
    let area = around.header(canvas, &view.place, Vec::new());
    let [above_footer, _] = split_footer(area);
    let [scene, rest] = Layout::vertical([Constraint::Fill(1); 2]).areas(above_footer);
    let figure = stage::picture_of(view.seat(seat), around.content).map(|it| Figure::new(it, 1.0));
    stage::tiltyard(around.content).draw(canvas, scene, figure.as_slice());

    let body = centred(rest, area.width.min(110) - 2, 18);
    let [text, seats, recap] = Layout::vertical([
        Constraint::Length(3),
        Constraint::Length(1),
        Constraint::Fill(1),
    ])
    .areas(body);
    roster::draw(canvas, seats, &view, &Table::of(play));
    let heading = format!("Pass the keyboard to {}", view.seat(seat).title());
    canvas.centre(text, styled(heading, canvas.theme.accent));
    if !canvas.message(row(text, 1), ui, Alignment::Center) {
        let confirm = ui.key(Action::Confirm);
        let instruction = format!(
            "The others look away. {}, press {confirm}.",
            seat_name(seat)
        );
        canvas.centre(row(text, 1), instruction);
    }
    if view.recap.len() > 1 {
        recap::draw_in_a_panel(canvas, recap, "Since you last looked", &view.recap);
    }
    let hints = [
        Hint::Key(Action::Confirm, "plan"),
        Hint::Digits(view.seats.len(), "another seat first"),
        Hint::Key(Action::Back, "menu"),
        Hint::Key(Action::Help, "help"),
    ];
    canvas.footer(ui, &hints);
}
