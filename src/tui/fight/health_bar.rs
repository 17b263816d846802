//! A fighter's health, as a bar and its numbers.

use ratatui::text::{Line, Span};

use crate::combat::{Estimate, Side};
use crate::modes::view::FighterView;
use crate::tui::paint::{plain, styled, width};
use crate::tui::playback::Progress;
use crate::tui::theme::Theme;

const MOST_PADDING: u16 = 4;

pub(super) struct HealthBar<'a> {
    fighter: &'a FighterView,
    /// The number beside the bar.
    hp: u32,
    /// Health that has been lost, and has yet to drain from the bar.
    draining: u32,
    /// After the selected play. It is shaded, and written as `12→6`.
    pub after_play: Option<Estimate>,
    /// After the turn, if it ends now. It is only shaded.
    pub after_turn: Option<Estimate>,
}

impl<'a> HealthBar<'a> {
    pub fn of(fighter: &'a FighterView) -> Self {
        Self {
            fighter,
            hp: fighter.hp,
            draining: 0,
            after_play: None,
            after_turn: None,
        }
    }

    /// Shows a loss as it happens: not at all until the blow lands.
    pub fn drain(&mut self, lost: u32, since_impact: Option<Progress>) {
        let before = self.hp.saturating_add(lost).min(self.fighter.max_hp);
        let lost = before.saturating_sub(self.hp);
        match since_impact {
            None => self.hp = before,
            Some(progress) => self.draining = progress.between(0.2, 0.9).along(lost, 0),
        }
    }

    /// Fits in `columns`.
    pub fn line(&self, columns: u16, theme: &Theme) -> Line<'static> {
        let hp = self.hp;
        let fraction = format!(" {hp}/{}", self.fighter.max_hp);
        let label = match self.after_play {
            Some(after) => styled(format!(" {hp}→{after}"), theme.accent),
            None if width(&fraction) > columns => plain(format!(" {hp}")),
            None => plain(&fraction),
        };
        // A label shorter than the fraction is padded, so that the bar neither grows nor moves.
        let label_columns = width(&label.content);
        let bar_columns = columns.saturating_sub(label_columns.max(width(&fraction)));
        let spare_columns = columns.saturating_sub(bar_columns + label_columns);
        let padding = " ".repeat(spare_columns.min(MOST_PADDING).into());

        let mut spans = self.bar(bar_columns, theme);
        spans.push(label);
        spans.push(plain(padding));
        Line::from(spans)
    }

    /// A span to a cell, with a notch at each health where the fighter's plan changes.
    fn bar(&self, columns: u16, theme: &Theme) -> Vec<Span<'static>> {
        let max_hp = self.fighter.max_hp;
        let style = match self.fighter.id.side() {
            Side::Player => theme.bars.friend,
            Side::Enemy => theme.bars.foe,
        };
        let after = match self.draining {
            0 => self.after_play.or(self.after_turn),
            _ => Some(self.hp.into()),
        };
        let runs = theme.bar(columns, self.hp + self.draining, max_hp, after, style);
        let mut cells = Vec::new();
        for run in &runs {
            cells.extend(run.content.chars().map(|cell| styled(cell, run.style)));
        }
        for threshold in &self.fighter.thresholds {
            let place = u64::from(*threshold) * u64::from(columns) / u64::from(max_hp.max(1));
            if let Some(cell) = cells.get_mut(place as usize) {
                *cell = styled("│", theme.notch(cell.style));
            }
        }
        cells
    }
}
