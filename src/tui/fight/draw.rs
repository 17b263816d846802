//! The fight screen's layout and its footer.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};

use super::choosing::{self, Spread};
use super::explanation::Explanation;
use super::frame::Frame;
use super::stage::{self, Aim};
use super::{desk, hand};
use crate::modes::fight::terms;
use crate::tui::focus::Focus;
use crate::tui::items;
use crate::tui::keys::Action;
use crate::tui::kits::kit_panes;
use crate::tui::paint::{Canvas, Hint};
use crate::tui::ui::Ui;

/// The rows below the header on a screen of the usual 24.
const USUAL_ROWS: u16 = 23;
const USUAL_HAND_ROWS: u16 = 7;
const LEAST_HAND_ROWS: u16 = 5;
const MOST_HAND_ROWS: u16 = 17;
const LEAST_STAGE_ROWS: u16 = 11;
const MOST_DESK_ROWS: u16 = 6;
const MOST_EXPLANATION_ROWS: u16 = 4;

struct Areas {
    stage: Rect,
    desk: Rect,
    explanation: Rect,
    hand: Rect,
}

impl Areas {
    /// They depend on the screen alone, so that nothing jumps as the selection moves.
    fn of(area: Rect, least_desk_rows: u16) -> Self {
        let spare = area.height.saturating_sub(USUAL_ROWS);
        let explanation_rows = if spare >= 4 { 2 } else { 1 };
        let desk_rows = (2 + spare / 12).clamp(least_desk_rows, MOST_DESK_ROWS);
        let others = LEAST_STAGE_ROWS + desk_rows + explanation_rows + 1;
        let hand_rows = (USUAL_HAND_ROWS + spare * 3 / 11)
            .min(area.height.saturating_sub(others))
            .clamp(LEAST_HAND_ROWS, MOST_HAND_ROWS);
        let [stage, desk, explanation, hand, _footer] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(desk_rows),
            Constraint::Length(explanation_rows),
            Constraint::Length(hand_rows),
            Constraint::Length(1),
        ])
        .areas(area);
        Self {
            stage,
            desk,
            explanation,
            hand,
        }
    }

    /// What is about to happen must be read whole, so the explanation may borrow rows: the log's
    /// if that lies just above it, then those that the hand can spare, and then the desk's.
    fn lend_to_explanation(&mut self, rows_needed: u16, has_log_above: bool) {
        let wanted = rows_needed.min(MOST_EXPLANATION_ROWS);
        let short = wanted.saturating_sub(self.explanation.height);
        let spare_in_hand = self.hand.height.saturating_sub(LEAST_HAND_ROWS);
        let from_hand = short
            .saturating_sub(has_log_above.into())
            .min(spare_in_hand);
        self.explanation.y -= short - from_hand;
        self.explanation.height += short;
        self.hand.y += from_hand;
        self.hand.height -= from_hand;
    }
}

impl Focus {
    /// Draws into all of the screen below its header.
    pub fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, frame: &Frame<'_>, ui: &Ui) {
        let fight = frame.fight;
        let mut areas = Areas::of(area, kit_panes(fight.kit).pane_rows());
        let preview = self.preview(fight, &frame.player.items);
        let aim = Aim {
            preview: preview.filter(|_| !frame.is_busy()).map(|it| &it.forecast),
            target: self.aimed_at(fight),
        };
        stage::draw(canvas, areas.stage, frame, aim);
        let ends_in_log = desk::draw(canvas, areas.desk, frame, self, ui);

        let explanation = Explanation::of(self, frame, area.width - 2, ui);
        areas.lend_to_explanation(explanation.rows_needed(area.width - 2), ends_in_log);
        canvas.fill(areas.explanation, ' ', canvas.theme.plain);
        let room = areas.explanation.inner(Margin::new(1, 0));
        canvas.paragraph(
            room,
            explanation.into_line(room, canvas.theme),
            Alignment::Left,
        );

        match Spread::of(fight) {
            Some(spread) => choosing::draw(canvas, areas.hand, &spread, self, frame.content, ui),
            None if let Some(place) = self.item.filter(|_| !frame.is_busy()) => {
                let items = &frame.player.items;
                items::draw_cards(canvas, areas.hand, items, (place, preview), frame.content);
            }
            None => hand::draw(canvas, areas.hand, frame, self),
        }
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
        return choosing::hints(&spread, frame, focus);
    }
    let mut hints = Vec::new();
    if fight.is_aiming() {
        hints.push(Hint::Pair(Action::Left, Action::Right, "target"));
        hints.push(Hint::Key(Action::Confirm, "or number: pick"));
        hints.push(Hint::Key(Action::Back, "back"));
    } else {
        hints.extend(kit_panes(fight.kit).hints(fight, focus));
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
