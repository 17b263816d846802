//! The skirmish screen: the board and its panel, the selected unit's moves, and an explanation.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;

use super::animation::SkirmishAnimation;
use super::board::{Board, Marks};
use super::cursor::{Aiming, Cursor};
use super::layout::Areas;
use super::panel::Panel;
use super::token::name_style;
use crate::combat::{self, Chance, Side};
use crate::kits::tactics::Order;
use crate::modes::view::skirmish::{SkirmishView, UnitMoveView};
use crate::text::skirmish;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, plain, styled, width};
use crate::tui::playback::Animation;
use crate::tui::present::FrameContext;
use crate::tui::scene::Setting;
use crate::tui::spot::Spot;
use crate::tui::ui::Ui;

/// All that one frame of a skirmish shows, but for the cursor.
pub(in crate::tui) struct Frame<'a> {
    pub view: &'a SkirmishView,
    pub setting: Setting<'a>,
    pub animation: Option<&'a SkirmishAnimation>,
}

impl Frame<'_> {
    /// Draws the board and the panel, in all of the screen below its header.
    fn draw_field(&self, canvas: &mut Canvas<'_>, area: Rect, marks: &Marks<'_>) -> Areas {
        let Self { view, setting, .. } = *self;
        let areas = Areas::new(area, view.ground.size());
        let grid = areas.grid;
        grid.draw_rulers(canvas, areas.letters, areas.numbers, marks.cursor);
        canvas.fill(areas.moves, '─', canvas.theme.frame);

        let held = self.animation.filter(|it| it.holds_the_screen());
        let pointed_at = marks.cursor.and_then(|tile| view.unit_at(tile));
        let selected = marks.selected.and_then(|id| view.unit(id));
        let attacker = held.and_then(SkirmishAnimation::attacker);
        let panel = Panel {
            view,
            outlook: marks.preview.map(|preview| &preview.outlook.view),
            is_playing_out: held.is_some(),
            portrait: attacker.or(pointed_at).or(selected).or(view.units.first()),
            selected: marks.selected,
            setting,
        };
        panel.draw(canvas, areas.panel);

        let board = Board {
            view,
            grid,
            marks,
            // The mouse may have moved on to the next order.
            animation: self.animation.filter(|_| marks.preview.is_none()),
            content: setting.content,
            scenery: setting.scenery,
        };
        board.draw(canvas);
        areas
    }
}

impl SkirmishAnimation {
    /// For one that holds the screen.
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        setting: Setting<'_>,
        caption: &[combat::Line],
        ui: &Ui,
    ) {
        let theme = canvas.theme;
        let frame = Frame {
            view: &self.shown,
            setting,
            animation: Some(self),
        };
        let areas = frame.draw_field(canvas, area, &Marks::default());
        let mut text = Line::default();
        for line in caption {
            text.push_span(styled(format!("{} ", line.text), theme.tone(line.tone)));
        }
        if self.attacker().is_none() && caption.is_empty() {
            text = "The enemies move.".into();
        }
        canvas.paragraph(areas.explanation, text, Alignment::Left);
        canvas.footer(ui, &[Hint::AnyKey("skip")]);
    }
}

impl Cursor {
    /// Draws into all of the screen below its header.
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        frame: &Frame<'_>,
        around: &FrameContext<'_>,
        ui: &Ui,
    ) {
        let theme = canvas.theme;
        let view = frame.view;
        let areas = frame.draw_field(canvas, area, &self.marks(view));
        let button = draw_end_turn_button(canvas, areas.moves, view, ui);
        self.draw_moves(canvas, areas.moves, button.x, view);
        if !canvas.message(areas.explanation, ui, Alignment::Left) {
            let line = if around.teaching || self.is_untouched(view) {
                styled(lesson(view, ui), theme.accent).into()
            } else {
                self.explanation(view, areas.explanation, theme)
            };
            canvas.paragraph(areas.explanation, line, Alignment::Left);
        }
        canvas.footer(ui, &self.hints(view, around.can_undo));
    }

    /// Nothing has been done in this skirmish yet. In a campaign that is long after the first key.
    fn is_untouched(&self, view: &SkirmishView) -> bool {
        let is_on_the_hero = view.units.first().is_some_and(|hero| hero.at == self.at);
        view.is_fresh() && self.preview.is_none() && is_on_the_hero
    }

    fn marks<'a>(&'a self, view: &'a SkirmishView) -> Marks<'a> {
        let aims = self.aims(view);
        let selected = self.selected(view);
        let mut marks = Marks {
            cursor: Some(self.at),
            selected: self.unit,
            aims: self.targets(view),
            preview: self.preview.as_ref(),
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
        let name = styled(format!(" {}: ", unit.name), name_style(Side::Player, theme));
        let mut covered = canvas.left(room_from(area.x), name);
        let columns_of =
            |it: &UnitMoveView| usize::from(width(&it.name)) + usize::from(width(&it.text)) + 5;
        let columns: usize = unit.moves.iter().map(columns_of).sum();
        let has_room_for_texts = columns <= room_from(covered.right()).width.into();
        for (index, unit_move) in unit.moves.iter().enumerate() {
            let style = if self.aiming == Some(Aiming::Move(index)) {
                theme.selected
            } else if unit_move.aims.is_empty() {
                theme.quiet
            } else {
                theme.strong
            };
            let label = format!(" {} {} ", canvas.digits.label(index), unit_move.name);
            let mut line = Line::from(styled(label, style));
            if has_room_for_texts {
                line.push_span(styled(format!("{} ", unit_move.text), theme.quiet));
            }
            let x = covered.right().max(area.x);
            covered = canvas.left(room_from(x), line);
            canvas.spot(covered, Spot::Item(index));
        }
    }

    fn hints(&self, view: &SkirmishView, can_undo: bool) -> Vec<Hint> {
        let selected = self.selected(view);
        let mut hints = if selected.is_some() && self.is_aiming() {
            let verb = match self.aiming {
                Some(Aiming::Item { .. }) => "use it",
                _ => "strike",
            };
            vec![
                Hint::Pair(Action::Left, Action::Right, "target"),
                Hint::Key(Action::Confirm, verb),
                Hint::Key(Action::Back, "back"),
            ]
        } else {
            vec![
                Hint::Key(Action::Confirm, "go"),
                Hint::Digits(selected.map_or(0, |unit| unit.moves.len()), "act"),
                Hint::Key(Action::Next, "unit"),
                Hint::Key(Action::EndTurn, "end turn"),
                Hint::Pair(Action::Left, Action::Right, "point"),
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
        Chance::Maybe if !view.is_hero_at_risk() => styled(" End turn: MAY LOSE ", theme.alarm),
        Chance::Certain if !view.is_hero_at_risk() => styled(" End turn: LOSES ", theme.alarm),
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
        "Enemy 2 strikes the tiles marked !2 when you end the turn. Each unit walks and acts \
         once: pick a tile marked ○, or a move by its number. {next} is the next unit."
    );
    if let Some(defence) = skirmish::defence(view) {
        text += &format!(" {defence}");
    }
    // There is room for one more thing.
    if view.units.iter().any(|unit| unit.pinned) {
        text += " To free a pinned unit, push or fell its enemy.";
    } else if !view.arrivals.is_empty() {
        text += " Stand on ↑ to keep a newcomer out.";
    }
    text
}
