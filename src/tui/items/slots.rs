//! The item slots, at the right of the row under the header.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::counter;
use crate::combat::MAX_ITEMS;
use crate::modes::view::ItemView;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, styled, width};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

const EMPTY_SLOT: &str = "[ ]";

/// Keeps to `most_columns` if it can, and gives the part of the row that is left.
pub(in crate::tui) fn draw_slots(
    canvas: &mut Canvas<'_>,
    area: Rect,
    most_columns: u16,
    items: &[ItemView],
    selected: Option<usize>,
    ui: &Ui,
) -> Rect {
    // The selected item is always named, in its slot or in the line that explains it.
    let mut counts = (0..=items.len()).rev();
    let fits = |named: &usize| columns(&labels(items, selected, *named, ui)) <= most_columns;
    let labels = labels(items, selected, counts.find(fits).unwrap_or(0), ui);
    let rest = Rect {
        width: area.width.saturating_sub(columns(&labels)),
        ..area
    };
    let mut x = rest.right();
    for (label, spot) in labels {
        let room = Rect {
            x: x + 1,
            width: width(&label.content),
            ..area
        };
        let covered = canvas.left(room, label);
        if let Some(spot) = spot {
            canvas.spot(covered, spot);
        }
        x = room.right();
    }
    rest
}

type Label = (Span<'static>, Option<Spot>);

/// The key, and then each slot. The first `named` have their names, and the rest a mark.
fn labels(items: &[ItemView], selected: Option<usize>, named: usize, ui: &Ui) -> Vec<Label> {
    let theme = &ui.theme;
    let button = Some(Spot::Action(Action::Items));
    let mut labels = vec![
        (styled(ui.key(Action::Items), theme.accent), button),
        (styled("items", theme.plain), button),
    ];
    for (place, item) in items.iter().enumerate() {
        let label = slot(item, selected == Some(place), place < named, theme);
        labels.push((label, Some(Spot::Slot(place))));
    }
    for _ in items.len()..MAX_ITEMS {
        labels.push((styled(EMPTY_SLOT, theme.quiet), None));
    }
    labels
}

fn slot(item: &ItemView, is_selected: bool, is_named: bool, theme: &Theme) -> Span<'static> {
    let name = if is_named { &item.name } else { "●" };
    let counter = counter(item);
    if is_selected {
        return styled(format!("▶{name}{counter}◀"), theme.selected);
    }
    let style = match item.refusal {
        Some(_) => theme.quiet,
        None => theme.special.patch(theme.strong),
    };
    styled(format!("[{name}{counter}]"), style)
}

/// With a space before each.
fn columns(labels: &[Label]) -> u16 {
    let widths = labels.iter().map(|(label, _)| width(&label.content) + 1);
    widths.sum()
}

/// The footer while this item is selected.
pub(in crate::tui) fn hints(item: &ItemView) -> Vec<Hint> {
    let mut hints = Vec::new();
    if item.refusal.is_none() {
        hints.push(Hint::Key(Action::Confirm, "use it"));
    }
    hints.push(Hint::Pair(Action::Left, Action::Right, "item"));
    hints.push(Hint::Key(Action::Back, "back"));
    hints.push(Hint::Key(Action::Help, "help"));
    hints
}
