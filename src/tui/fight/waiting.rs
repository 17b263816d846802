//! What will come due in a later turn, in a row above the stage.

use ratatui::layout::{Margin, Rect};

use super::plan::in_brief;
use crate::combat::Side;
use crate::data::text::counted;
use crate::modes::view::{FightView, WaitingView};
use crate::text::words::at_target;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, plain, styled, width};
use crate::tui::spot::Spot;

const GAP: u16 = 3;
/// Enough for `+12 more`.
const COUNT_COLUMNS: u16 = 8;

#[derive(Clone, Copy)]
enum Wording {
    /// `In 2 turns: Fuse, Attack 20 at Rat`.
    Full,
    /// `In 2: Attack 20 at Rat`.
    Short,
}

/// The soonest first, and as many as fit.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, fight: &FightView) {
    let area = area.inner(Margin::new(1, 0));
    let mut lists: Vec<&WaitingView> = fight.waiting.iter().collect();
    lists.sort_by_key(|list| list.turns);
    let labels = |wording| -> Vec<String> {
        let worded = lists.iter().map(|list| label(fight, list, wording));
        worded.collect()
    };
    let labels = Some(labels(Wording::Full))
        .filter(|full| width(&full.join(&" ".repeat(GAP.into()))) <= area.width)
        .unwrap_or_else(|| labels(Wording::Short));

    let mut room = area;
    for (place, (list, label)) in lists.iter().zip(labels).enumerate() {
        let left = lists.len() - place;
        let kept = if left > 1 { GAP + COUNT_COLUMNS } else { 0 };
        if place > 0 && width(&label).saturating_add(kept) > room.width {
            let count = canvas.left(room, plain(format!("+{left} more")));
            canvas.spot(count, Spot::Action(Action::Inspect));
            return;
        }
        let style = match list.source.side() {
            Side::Player => canvas.theme.good,
            Side::Enemy => canvas.theme.harm,
        };
        let covered = canvas.left(room, styled(label, style));
        canvas.spot(covered, Spot::Fighter(list.source));
        room.x += covered.width + GAP;
        room.width = room.width.saturating_sub(covered.width + GAP);
    }
}

fn label(fight: &FightView, list: &WaitingView, wording: Wording) -> String {
    let at = match list.source.side() {
        Side::Player => at_target(fight, list.target),
        Side::Enemy => format!(" by {}", fight.name_of(list.source)),
    };
    match (wording, in_brief(&list.parts)) {
        (Wording::Full, Some(does)) => format!("{}: {}, {does}{at}", when(list), list.name),
        (Wording::Full, None) => format!("{}: {}{at}", when(list), list.name),
        (Wording::Short, Some(does)) => format!("In {}: {does}{at}", list.turns),
        (Wording::Short, None) => format!("In {}: {}{at}", list.turns, list.name),
    }
}

/// `In 2 turns`.
pub(super) fn when(list: &WaitingView) -> String {
    format!("In {}", counted(list.turns, "turn"))
}
