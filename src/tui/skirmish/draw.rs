//! The skirmish screen's layout: the board, the panel beside it, and below them the selected unit's
//! moves and an explanation.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::animation::SkirmishAnimation;
use super::board::{self, Marks};
use super::cursor::Cursor;
use super::panel;
use crate::combat::{self, Chance};
use crate::content::Content;
use crate::kits::tactics::Order;
use crate::modes::view::skirmish::SkirmishView;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, Picture, plain, row, styled};
use crate::tui::present::FrameContext;
use crate::tui::spot::Spot;
use crate::tui::ui::Ui;

// The panel's size, with the rule that parts it from the board.
const MIN_PANEL_COLUMNS: u16 = 24;
const MAX_PANEL_COLUMNS: u16 = 45;
const MIN_PANEL_ROWS: u16 = 16;
/// Kept free below the board, for the moves, the explanation and the footer.
const LOWER_ROWS: u16 = 5;

/// The areas below the board.
struct Lower {
    moves: Rect,
    explanation: Rect,
}

/// Draws the board and the panel beside it.
fn draw_field(
    canvas: &mut Canvas<'_>,
    area: Rect,
    view: &SkirmishView,
    marks: &Marks<'_>,
) -> Lower {
    let theme = canvas.theme;
    let [upper, _] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(LOWER_ROWS)]).areas(area);
    let [room, _] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(MIN_PANEL_COLUMNS)])
            .areas(upper);
    let board_size = board::size(view, room);
    let panel_columns = (upper.width - board_size.width).min(MAX_PANEL_COLUMNS);

    // The board and the panel are centred together.
    let width = board_size.width + panel_columns;
    let height = board_size.height.max(MIN_PANEL_ROWS);
    let x = upper.x + (upper.width - width) / 2;
    let y = upper.y + upper.height.saturating_sub(height) / 2;
    let board = Rect::new(x, y, board_size.width, board_size.height);
    let rule = Rect::new(board.right(), y, 1, height);
    let panel = Rect::new(rule.x + 2, y, panel_columns - 2, height);
    board::draw(canvas, board, view, marks);
    canvas.fill(rule, '│', theme.frame);
    panel::draw(canvas, panel, view, marks);

    let footer_y = area.bottom() - 1;
    let below = Rect::new(x, y + height, width, footer_y.saturating_sub(y + height));
    let moves = row(below, 0);
    canvas.fill(moves, '─', theme.frame);
    let rest = Rect::new(x, below.y + 1, width, below.height.saturating_sub(1));
    Lower {
        moves,
        explanation: rest.inner(Margin::new(1, 0)),
    }
}

impl SkirmishAnimation {
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        caption: &[combat::Line],
        ui: &Ui,
    ) {
        let theme = canvas.theme;
        let marks = Marks {
            struck: &self.flashing,
            is_playing_out: true,
            ..Marks::default()
        };
        let lower = draw_field(canvas, area, &self.shown, &marks);
        let mut text = Line::default();
        for line in caption {
            text.push_span(styled(format!("{} ", line.text), theme.tone(line.tone)));
        }
        if self.actor.is_none() && caption.is_empty() {
            text = "The enemies move.".into();
        }
        canvas.paragraph(lower.explanation, text, Alignment::Left);
        canvas.footer(ui, &[Hint::AnyKey("skip")]);
    }
}

impl Cursor {
    /// Draws into all of the screen below its header.
    /// While an order is previewed, the board is drawn as that order would leave it.
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        view: &SkirmishView,
        around: &FrameContext<'_>,
        ui: &Ui,
    ) {
        let theme = canvas.theme;
        let shown = match &self.preview {
            Some(preview) => &preview.outlook.view,
            None => view,
        };
        let lower = draw_field(canvas, area, shown, &self.marks(view, around.content));
        let button = draw_end_turn_button(canvas, lower.moves, view, ui);
        self.draw_moves(canvas, lower.moves, button.x, view);
        if !canvas.message(lower.explanation, ui, Alignment::Left) {
            let line = if around.teaching || self.is_untouched(view) {
                styled(lesson(view, ui), theme.accent).into()
            } else {
                self.explanation(view, theme)
            };
            canvas.paragraph(lower.explanation, line, Alignment::Left);
        }
        canvas.footer(ui, &self.hints(view, around.can_undo));
    }

    /// Nothing has been done in this skirmish yet. In a campaign that is long after the first key.
    fn is_untouched(&self, view: &SkirmishView) -> bool {
        let is_on_the_hero = view.units.first().is_some_and(|hero| hero.at == self.at);
        view.is_fresh() && self.preview.is_none() && is_on_the_hero
    }

    fn marks<'a>(&self, view: &'a SkirmishView, content: &Content) -> Marks<'a> {
        let aims = self.aims(view);
        let selected = self.selected(view);
        let pictured = view.unit_at(self.at).or(selected);
        let mut marks = Marks {
            cursor: Some(self.at),
            selected: self.unit,
            aims: aims.iter().map(|aim| aim.at).collect(),
            portrait: pictured.map(|unit| Picture::of(content, &unit.sprite)),
            ..Marks::default()
        };
        if let Some(unit) = selected
            && !self.is_aiming()
        {
            marks.reach = &unit.reach;
        }
        if let Some(Order::Strike { at, .. }) = self.previewed_order()
            && let Some(aim) = aims.iter().find(|aim| aim.at == at)
        {
            marks.struck = &aim.tiles;
        }
        marks
    }

    /// The selected unit's name and moves, on a row, up to the column `end`.
    fn draw_moves(&self, canvas: &mut Canvas<'_>, area: Rect, end: u16, view: &SkirmishView) {
        let theme = canvas.theme;
        let Some(unit) = self.selected(view) else {
            return;
        };
        let room_from = |x: u16| Rect::new(x, area.y, end.saturating_sub(x), area.height);
        let name = styled(format!(" {}: ", unit.name), board::name_style(unit, theme));
        let mut covered = canvas.left(room_from(area.x), name);
        for (index, unit_move) in unit.moves.iter().enumerate() {
            let style = if self.aiming == Some(index) {
                theme.selected
            } else if unit_move.aims.is_empty() {
                theme.quiet
            } else {
                theme.strong
            };
            let label = format!(" {} {} ", canvas.digits.label(index), unit_move.name);
            let x = covered.right().max(area.x);
            covered = canvas.left(room_from(x), styled(label, style));
            canvas.spot(covered, Spot::Item(index));
        }
    }

    fn hints(&self, view: &SkirmishView, can_undo: bool) -> Vec<Hint> {
        let selected = self.selected(view);
        let mut hints = if selected.is_some() && self.is_aiming() {
            vec![
                Hint::Pair(Action::Left, Action::Right, "target"),
                Hint::Key(Action::Confirm, "strike"),
                Hint::Key(Action::Back, "back"),
            ]
        } else {
            vec![
                Hint::Key(Action::Confirm, "go"),
                Hint::Digits(selected.map_or(0, |unit| unit.moves.len()), "act"),
                Hint::Key(Action::Next, "unit"),
                Hint::Key(Action::EndTurn, "end turn"),
            ]
        };
        if can_undo {
            hints.push(Hint::Key(Action::Undo, "undo"));
        }
        if !self.is_aiming() {
            hints.push(Hint::Key(Action::Back, "menu"));
        }
        hints.extend([
            Hint::Key(Action::Inspect, "inspect"),
            Hint::Key(Action::Hint, "advice"),
            Hint::Key(Action::Help, "help"),
        ]);
        hints
    }
}

/// At the right end of a row. Gives the part that it covers.
fn draw_end_turn_button(canvas: &mut Canvas<'_>, area: Rect, view: &SkirmishView, ui: &Ui) -> Rect {
    let theme = canvas.theme;
    let key = styled(format!(" {}", ui.key(Action::EndTurn)), theme.accent);
    let label = match view.loses {
        Chance::Never => plain(" End turn "),
        Chance::Maybe => styled(" End turn: MAY BE LETHAL ", theme.alarm),
        Chance::Certain => styled(" End turn: LETHAL ", theme.alarm),
    };
    let button = canvas.right(area, vec![key, label]);
    canvas.spot(button, Spot::Action(Action::EndTurn));
    button
}

fn lesson(view: &SkirmishView, ui: &Ui) -> String {
    let next = ui.key(Action::Next);
    let mut text = format!(
        "Tiles marked ! are struck when you end the turn. Each unit moves and acts once: \
         pick a shaded tile, or a move by its number. {next} is the next unit."
    );
    if view.units.iter().any(|unit| unit.pinned) {
        text += " A pinned unit can't walk until its enemy is pushed off or felled.";
    }
    text
}
