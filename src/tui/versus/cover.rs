//! The hand-over screen between one seat's secret and the next.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Line;

use super::table::Table;
use super::{moves, roster};
use crate::modes::Versus;
use crate::modes::versus::call;
use crate::tui::input::Guard;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, Picture, centred, row, split_footer, styled};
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
        let theme = canvas.theme;
        let view = play.view(self.seat);
        let confirm = ui.key(Action::Confirm);
        let mut hints = vec![
            Hint::Key(Action::Back, "menu"),
            Hint::Key(Action::Help, "help"),
        ];
        // Before a reveal even the label could give the result away.
        let Some(seat) = self.seat else {
            let area = around.header(canvas, &view.place[..2], Vec::new());
            let call_to_look = format!("Everyone, look at the screen. {confirm} reveals them.");
            let lines = [
                styled("All plans are in", theme.accent).into(),
                Line::default(),
                call_to_look.into(),
            ];
            canvas.lines(centred(area, area.width, 3), &lines, Alignment::Center);
            hints.insert(0, Hint::Key(Action::Confirm, "reveal"));
            return canvas.footer(ui, &hints);
        };
        let area = around.header(canvas, &view.place, Vec::new());
        let scale = (area.height / 18).clamp(1, 3);
        let rows = [2, 5 * scale + 1, 4, (area.height / 3).min(12)];
        let [above_footer, _] = split_footer(area);
        let body = centred(above_footer, area.width.min(110) - 2, rows.iter().sum());
        let [seats, picture, words, recap] =
            Layout::vertical(rows.map(Constraint::Length)).areas(body);
        roster::strip(canvas, row(seats, 0), &view, &Table::of(play));
        if let Some(champion) = &view.seat(seat).champion {
            canvas.picture(
                Rect {
                    height: 5 * scale,
                    ..picture
                },
                &Picture::of(around.content, champion.id.id()),
                scale,
            );
        }
        canvas.centre(
            words,
            styled(
                format!("Pass the keyboard to {}", view.seat(seat).title()),
                theme.accent,
            ),
        );
        if !canvas.message(row(words, 1), ui, Alignment::Center) {
            canvas.centre(
                row(words, 1),
                format!("The others look away. {}, press {confirm}.", call(seat)),
            );
        }
        if view.recap.len() > 1 {
            moves::story(
                canvas,
                Rect {
                    y: recap.y - 1,
                    height: recap.height + 1,
                    ..recap
                },
                "Since you last looked",
                &view.recap,
            );
        }
        hints.splice(
            ..0,
            [
                Hint::Key(Action::Confirm, "plan"),
                Hint::Digits(view.seats.len(), "another seat first"),
            ],
        );
        canvas.footer(ui, &hints);
    }
}
