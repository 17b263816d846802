//! The hand-over screen between one seat's secret and the next.

use ratatui::layout::{Alignment, Constraint, Layout};
use ratatui::text::Line;

use super::table::Table;
use super::{recap, roster};
use crate::modes::Versus;
use crate::modes::versus::seat_name;
use crate::tui::input::Guard;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, Picture, SPRITE_ROWS, centred, row, split_footer, styled};
use crate::tui::present::FrameContext;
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
    let confirm = ui.key(Action::Confirm);
    let lines = [
        styled("All plans are in", canvas.theme.accent).into(),
        Line::default(),
        format!("Everyone, look at the screen. {confirm} reveals them.").into(),
    ];
    canvas.lines(centred(area, area.width, 3), &lines, Alignment::Center);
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
    let scale = (area.height / 18).clamp(1, 3);
    let recap_rows = (area.height / 3).min(12) + 1;
    let rows = [2, SPRITE_ROWS * scale, 1, 3, recap_rows];
    let [above_footer, _] = split_footer(area);
    let body = centred(above_footer, area.width.min(110) - 2, rows.iter().sum());
    let [seats, portrait, _, text, recap] =
        Layout::vertical(rows.map(Constraint::Length)).areas(body);

    roster::draw(canvas, row(seats, 0), &view, &Table::of(play));
    if let Some(champion) = &view.seat(seat).champion {
        let picture = Picture::of(around.content, champion.id.id());
        canvas.picture(portrait, &picture, scale);
    }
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
        recap::draw(canvas, recap, "Since you last looked", &view.recap);
    }
    let hints = [
        Hint::Key(Action::Confirm, "plan"),
        Hint::Digits(view.seats.len(), "another seat first"),
        Hint::Key(Action::Back, "menu"),
        Hint::Key(Action::Help, "help"),
    ];
    canvas.footer(ui, &hints);
}
