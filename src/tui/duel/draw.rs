//! The duel screen's layout: the gauges, the arena, and a line of commentary.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::Span;

use super::camera::Camera;
use super::cast::Cast;
use super::pane::DuelPane;
use super::{arena, gauges, labels};
use crate::melee::ARENA;
use crate::modes::duel::log_line;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, plain, row, styled};
use crate::tui::ui::Ui;

impl DuelPane {
    /// Draws into all of the screen below its header.
    pub fn draw_in(&self, canvas: &mut Canvas<'_>, area: Rect, cast: &Cast<'_>, ui: &Ui) {
        let [top, stage, commentary, _footer] = Layout::vertical([
            Constraint::Length(3),
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(1),
        ])
        .areas(area);
        let camera = Camera::new(stage);
        arena::draw(canvas, camera, self, cast, ui);
        gauges::draw(canvas, top.inner(Margin::new(1, 0)), &self.view, cast);
        labels::draw(canvas, camera, &self.view, &self.recent);

        if !canvas.message(commentary, ui, Alignment::Center) {
            canvas.centre(commentary, self.commentary(ui));
        }
        let is_step_mode = ui.config.settings.duel_speed.is_step_mode();
        if self.paused && !is_step_mode {
            let state = if self.view.clock == 0 {
                "Ready"
            } else {
                "Paused"
            };
            let text = format!(" {state}. {} goes on. ", ui.key(Action::Confirm));
            canvas.centre(row(stage, 1), styled(text, canvas.theme.selected));
        }
        canvas.footer(ui, &hints(is_step_mode));
    }

    fn commentary(&self, ui: &Ui) -> Span<'static> {
        let theme = &ui.theme;
        let view = &self.view;
        if view.you.burning {
            let style = theme.harm.patch(theme.strong);
            return styled("You are burning. Move to the middle.", style);
        }
        if let Some(latest) = self.recent.last() {
            let line = log_line(latest.event);
            return styled(line.text, theme.tone(line.tone).patch(theme.strong));
        }
        if view.safe < ARENA {
            return styled("The fire is closing in.", theme.harm);
        }
        let is_step_mode = ui.config.settings.duel_speed.is_step_mode();
        if is_step_mode && view.clock == 0 {
            return styled(
                "Time moves a tenth of a second with each key.",
                theme.accent,
            );
        }
        if self.paused && !is_step_mode {
            let block = ui.key(Action::Block);
            let attack = ui.key(Action::Attack);
            let lesson = format!(
                "Tap {block} as your foe's wind-up ends to parry, then {attack} to punish."
            );
            return styled(lesson, theme.accent);
        }
        if view.distance as i32 > view.you.light.reach {
            return styled("Out of reach.", theme.quiet);
        }
        plain("")
    }
}

fn hints(is_step_mode: bool) -> [Hint; 10] {
    let time = if is_step_mode {
        Hint::Key(Action::EndTurn, "wait")
    } else {
        Hint::Key(Action::Pause, "pause")
    };
    [
        Hint::Pair(Action::Left, Action::Right, "move"),
        Hint::Key(Action::Attack, "attack"),
        Hint::Key(Action::Heavy, "heavy"),
        Hint::Key(Action::Block, "block"),
        Hint::Key(Action::Dodge, "dodge"),
        time,
        Hint::Key(Action::Back, "menu"),
        Hint::Key(Action::Run, "run"),
        Hint::Key(Action::Inspect, "capsules"),
        Hint::Key(Action::Help, "help"),
    ]
}
