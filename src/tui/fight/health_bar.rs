//! A fighter's health, as a bar and its numbers.

use ratatui::text::Line;

use crate::combat::{Estimate, Side};
use crate::modes::view::FighterView;
use crate::tui::paint::{plain, styled, width};
use crate::tui::theme::Theme;

const MOST_PADDING: u16 = 4;

/// What the numbers beside the bar say.
#[derive(Clone, Copy)]
pub(super) enum Numbers {
    /// `12/20`, whatever is about to happen.
    Current,
    /// `12→6` if there is a forecast, and otherwise as `Current`.
    Forecast,
}

/// Fits in `columns`. `after` is the forecast health: the bar shades what is about to be lost.
pub(super) fn line(
    fighter: &FighterView,
    after: Option<Estimate>,
    numbers: Numbers,
    columns: u16,
    theme: &Theme,
) -> Line<'static> {
    let hp = fighter.hp;
    let fraction = format!(" {hp}/{}", fighter.max_hp);
    let label = match (numbers, after) {
        (Numbers::Forecast, Some(after)) => styled(format!(" {hp}→{after}"), theme.strong),
        _ if width(&fraction) > columns => plain(format!(" {hp}")),
        _ => plain(&fraction),
    };
    let style = match fighter.id.side() {
        Side::Player => theme.good,
        Side::Enemy => theme.harm,
    };
    // A label shorter than the fraction is padded, so that the bar neither grows nor moves.
    let label_columns = width(&label.content);
    let bar_columns = columns.saturating_sub(label_columns.max(width(&fraction)));
    let spare_columns = columns.saturating_sub(bar_columns + label_columns);
    let padding = " ".repeat(spare_columns.min(MOST_PADDING).into());

    let mut spans = theme.bar(bar_columns, hp, fighter.max_hp, after, style);
    spans.push(label);
    spans.push(plain(padding));
    Line::from(spans)
}
