//! A fighter's block and statuses, as badges packed into a few rows.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::modes::view::StatusView;
use crate::tui::paint::{line_width, plain, prefix, styled, width};
use crate::tui::theme::Theme;

const SHORTEST_NAME: u16 = 3;
/// The widths that names are cut to, each tried in turn until the badges fit.
const NAME_COLUMNS: [u16; 3] = [5, 4, SHORTEST_NAME];
/// Where some badges must be left out, fewer than this many are kept.
const KEPT_LIMIT: usize = 40;

struct Badge<'a> {
    name: &'a str,
    amount: String,
    style: Style,
}

impl<'a> Badge<'a> {
    fn of_block(block: u32, theme: &Theme) -> Self {
        Self {
            name: "Block",
            amount: block.to_string(),
            style: theme.block.patch(theme.strong),
        }
    }

    fn of_status(status: &'a StatusView, theme: &Theme) -> Self {
        let amount = match status.counter {
            Some((count, every)) => format!("{}({count}/{every})", status.signed_stacks),
            None => status.signed_stacks.to_string(),
        };
        Self {
            name: &status.name,
            amount,
            style: theme.polarity(status.polarity),
        }
    }

    /// `Block 5`.
    fn in_full(&self) -> Span<'static> {
        styled(format!("{} {}", self.name, self.amount), self.style)
    }

    /// `Blo5`.
    fn cut_to(&self, name_columns: u16) -> Span<'static> {
        let name = prefix(self.name, name_columns);
        styled(format!("{name}{}", self.amount), self.style)
    }
}

/// Block and statuses, with names cut as short as it takes to fit the area; past that, a count of
/// the rest.
pub(in crate::tui) fn condition(
    block: u32,
    statuses: &[StatusView],
    area: Rect,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let mut badges = Vec::new();
    if block > 0 {
        badges.push(Badge::of_block(block, theme));
    }
    for status in statuses {
        badges.push(Badge::of_status(status, theme));
    }
    with_full_names(&badges, area)
        .or_else(|| with_cut_names(&badges, area))
        .or_else(|| with_some_left_out(&badges, area))
        .unwrap_or_default()
}

fn with_full_names(badges: &[Badge<'_>], area: Rect) -> Option<Vec<Line<'static>>> {
    let with_gap = |gap: &str| pack(badges.iter().map(Badge::in_full), gap, area);
    with_gap("  ").or_else(|| with_gap(" "))
}

fn with_cut_names(badges: &[Badge<'_>], area: Rect) -> Option<Vec<Line<'static>>> {
    NAME_COLUMNS.into_iter().find_map(|columns| {
        let spans = badges.iter().map(|badge| badge.cut_to(columns));
        pack(spans, " ", area)
    })
}

/// As many as fit, and then `+3` for the rest.
fn with_some_left_out(badges: &[Badge<'_>], area: Rect) -> Option<Vec<Line<'static>>> {
    let kept_counts = 0..badges.len().min(KEPT_LIMIT);
    kept_counts.rev().find_map(|count| {
        let (kept, left_out) = badges.split_at(count);
        let spans = kept.iter().map(|badge| badge.cut_to(SHORTEST_NAME));
        let rest = plain(format!("+{}", left_out.len()));
        pack(spans.chain([rest]), " ", area)
    })
}

/// Fills each line before starting the next. `None` if the area has too few rows.
fn pack(
    spans: impl Iterator<Item = Span<'static>>,
    gap: &str,
    area: Rect,
) -> Option<Vec<Line<'static>>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for span in spans {
        let room_before = area.width.saturating_sub(width(&span.content));
        if let Some(line) = lines.last_mut()
            && line_width(line).saturating_add(width(gap)) <= room_before
        {
            line.extend([plain(gap), span]);
        } else {
            lines.push(span.into());
        }
    }
    let fits = lines.len() <= area.height.into();
    fits.then_some(lines)
}
