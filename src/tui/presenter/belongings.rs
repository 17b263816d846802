//! The row of omens, relics and items.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::Presenter;
use crate::data::text::counted;
use crate::modes::view::{OmenView, PlayerView, StatusView};
use crate::tui::items;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, line_width, styled};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

/// On a shorter screen the relics give up their row; they can still be inspected.
pub(super) const LEAST_ROWS_FOR_RELICS: u16 = 23;
/// Relics keep this many columns beside the items.
const LEAST_RELIC_COLUMNS: u16 = 12;

impl Presenter {
    /// Gives the area that is left. A campaign keeps the row even if it is empty, so that the board
    /// never jumps.
    pub(super) fn draw_belongings_over_a_board(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        ui: &Ui,
    ) -> Rect {
        if self.view.map.is_none() || canvas.area().height < LEAST_ROWS_FOR_RELICS {
            return area;
        }
        let [row, rest] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        // Omens play no part on a grid.
        self.draw_belongings(canvas, row.inner(Margin::new(1, 0)), &[], ui);
        rest
    }

    /// The relics, and any items to the right of them.
    pub(super) fn draw_belongings(
        &self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        omens: &[OmenView],
        ui: &Ui,
    ) {
        let player = &self.view.player;
        if !player.items.is_empty() {
            let columns = area.width.saturating_sub(LEAST_RELIC_COLUMNS);
            area = items::draw_slots(canvas, area, columns, &player.items, self.focus.item, ui);
        }
        if has_relics_or_omens(player) {
            draw_relics(canvas, area, omens, &player.relics);
        }
    }
}

pub(super) fn has_relics_or_omens(player: &PlayerView) -> bool {
    !(player.relics.is_empty() && player.omens.is_empty())
}

/// The omens by name, if that leaves the relics their room.
fn omen_line(omens: &[OmenView], has_relics: bool, columns: u16, theme: &Theme) -> Line<'static> {
    let mut line = Line::default();
    for omen in omens {
        line.extend([
            styled("○", theme.debuff),
            styled(format!("{} ", omen.name), theme.quiet),
        ]);
    }
    let for_relics = LEAST_RELIC_COLUMNS * u16::from(has_relics);
    if line_width(&line) + for_relics > columns {
        return Line::default();
    }
    line
}

/// As many whole names as fit, and a count of the rest. Those that count something come first.
fn draw_relics(canvas: &mut Canvas<'_>, whole: Rect, omens: &[OmenView], relics: &[StatusView]) {
    let theme = canvas.theme;
    let omens = omen_line(omens, !relics.is_empty(), whole.width, theme);
    let [_, area] =
        Layout::horizontal([Constraint::Length(line_width(&omens)), Constraint::Fill(1)])
            .areas(whole);
    canvas.left(whole, omens);
    let mut relics: Vec<&StatusView> = relics.iter().collect();
    let mut line = relic_line(&relics, relics.len(), theme);
    if line_width(&line) > area.width {
        relics.sort_by_key(|relic| relic.counter.is_none());
        let shorter = (0..relics.len().min(area.width.into())).rev();
        let mut lines = shorter.map(|named| relic_line(&relics, named, theme));
        line = lines
            .find(|line| line_width(line) <= area.width)
            .unwrap_or_default();
    }
    canvas.left(area, line);
    canvas.spot(whole, Spot::Action(Action::Deck));
}

fn relic_line(relics: &[&StatusView], named: usize, theme: &Theme) -> Line<'static> {
    let label = |relic: &&StatusView| match relic.counter {
        Some((count, every)) => format!("{} {count}/{every}", relic.name),
        None => relic.name.clone(),
    };
    let mut labels: Vec<String> = relics[..named].iter().map(label).collect();
    match relics.len() - named {
        0 => {}
        rest if named == 0 => labels.push(counted(rest, "relic")),
        rest => labels.push(format!("{rest} more")),
    }
    let mut line = Line::default();
    for label in labels {
        let gem = if line.spans.is_empty() { "◆" } else { " ◆" };
        line.extend([styled(gem, theme.energy), styled(label, theme.quiet)]);
    }
    line
}
