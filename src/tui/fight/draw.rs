//! The fight screen's layout and its footer.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};

use super::choosing::{self, Spread};
use super::explanation::Explanation;
use super::frame::Frame;
use super::{hand, hero_pane, log, stage, waiting};
use crate::modes::fight::terms;
use crate::tui::focus::Focus;
use crate::tui::items;
use crate::tui::keys::Action;
use crate::tui::kits::kit_panes;
use crate::tui::paint::{Canvas, Hint};
use crate::tui::ui::Ui;

/// The rows below the header on a screen of the usual 24.
const USUAL_ROWS: u16 = 23;
const LEAST_HAND_ROWS: u16 = 5;

struct Areas {
    waiting: Rect,
    stage: Rect,
    hero: Rect,
    log: Rect,
    hand: Rect,
    explanation: Rect,
}

impl Areas {
    /// What is about to happen must be read whole, so the explanation borrows rows: from the hand
    /// if it can, else from the stage.
    fn of(area: Rect, explanation_needs: u16, frame: &Frame<'_>, ui: &Ui) -> Self {
        let spare = area.height.saturating_sub(USUAL_ROWS);
        let explanation_rows = if spare >= 2 { 2 } else { 1 };
        let most_borrowed = if ui.message.is_some() { 3 } else { 2 };
        let borrowed = explanation_needs
            .saturating_sub(explanation_rows)
            .min(most_borrowed);
        let hand_rows = if area.height < USUAL_ROWS - 1 {
            LEAST_HAND_ROWS
        } else {
            (6 + spare / 5).min(13)
        };
        let least_hand_rows = if frame.fight.choosing.is_some() {
            // The question has a row of its own.
            LEAST_HAND_ROWS + 1
        } else if frame.fight.hand.is_empty() {
            1
        } else {
            LEAST_HAND_ROWS
        };
        let has_waiting = !frame.fight.waiting.is_empty();
        let [waiting, stage, middle, hand, explanation, _footer] = Layout::vertical([
            Constraint::Length(has_waiting.into()),
            Constraint::Fill(1),
            Constraint::Length((5 + spare / 6).min(14)),
            Constraint::Length((hand_rows - borrowed).max(least_hand_rows)),
            Constraint::Length(explanation_rows + borrowed),
            Constraint::Length(1),
        ])
        .areas(area);
        let hero_columns = (area.width * 2 / 5).clamp(40, 70);
        let [hero, log] =
            Layout::horizontal([Constraint::Length(hero_columns), Constraint::Fill(1)])
                .areas(middle);
        Self {
            waiting,
            stage,
            hero,
            log,
            hand,
            explanation: explanation.inner(Margin::new(1, 0)),
        }
    }
}

impl Focus {
    /// Draws into all of the screen below its header.
    pub fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, frame: &Frame<'_>, ui: &Ui) {
        let fight = frame.fight;
        let explanation = Explanation::of(self, frame, ui);
        let areas = Areas::of(area, explanation.rows_needed(area.width - 2), frame, ui);

        let preview = self
            .preview(fight, &frame.player.items)
            .filter(|_| !frame.is_busy());
        let forecast = preview.map(|preview| &preview.forecast);
        waiting::draw(canvas, areas.waiting, fight);
        stage::draw(canvas, areas.stage, frame, forecast, self.aimed_at(fight));
        hero_pane::draw(canvas, areas.hero, frame, ui);
        // While something is played out, the log has all of its place.
        let log_area = if frame.is_busy() {
            areas.log
        } else {
            kit_panes(fight.kit).draw_pane(canvas, areas.log, fight, self, ui)
        };
        if log_area.width > 0 {
            log::draw(canvas, log_area, fight, &mut self.log_scroll);
        }
        match Spread::of(fight) {
            Some(spread) => choosing::draw(canvas, areas.hand, &spread, self.choice, ui),
            None => hand::draw(canvas, areas.hand, frame, self),
        }
        let explanation = explanation.into_line(canvas.theme);
        canvas.paragraph(areas.explanation, explanation, Alignment::Left);
        canvas.footer(ui, &hints(frame, self));
    }
}

/// The most useful first, since a narrow footer drops the last.
fn hints(frame: &Frame<'_>, focus: &Focus) -> Vec<Hint> {
    if frame.is_busy() {
        return vec![Hint::AnyKey("skip")];
    }
    let fight = frame.fight;
    if let Some(item) = focus.selected_item(&frame.player.items)
        && !fight.is_aiming()
    {
        return items::hints(item);
    }
    if let Some(spread) = Spread::of(fight) {
        return choosing::hints(&spread, frame);
    }
    let mut hints = Vec::new();
    if fight.is_aiming() {
        hints.push(Hint::Pair(Action::Left, Action::Right, "target"));
        hints.push(Hint::Key(Action::Confirm, "or number: pick"));
        hints.push(Hint::Key(Action::Back, "back"));
    } else {
        hints.extend(kit_panes(fight.kit).hints(fight));
        hints.push(Hint::Key(Action::EndTurn, "end turn"));
    }
    if frame.can_undo {
        hints.push(Hint::Key(Action::Undo, "undo"));
    }
    hints.push(Hint::Key(Action::Inspect, "inspect"));
    hints.push(Hint::Key(Action::Hint, "advice"));
    if !fight.is_aiming() {
        hints.push(Hint::Key(Action::Back, "menu"));
    }
    hints.push(Hint::Key(Action::Deck, terms(fight.kit).owned));
    hints.push(Hint::Key(Action::Log, "log"));
    hints.push(Hint::Key(Action::Help, "help"));
    hints
}
