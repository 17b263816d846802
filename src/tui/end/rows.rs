//! Sharing out the rows of a campaign's end screen. They go first to what matters most, so that a
//! small screen leaves out only the rest.

use ratatui::text::Line;

use super::BANNER_ROWS;
use crate::tui::scene::LEAST_SCENE_ROWS;

const BORDER_ROWS: u16 = 2;
const LEAST_CHART_ROWS: u16 = 5;
const GOOD_CHART_ROWS: u16 = 7;
const MOST_CHART_ROWS: u16 = 12;
const LEAST_LAST_TURN_ROWS: u16 = 3;
const GOOD_SCENE_ROWS: u16 = 10;
/// With fewer, there is no deck, and the banner is small.
const TALL_SCREEN_ROWS: u16 = 48;

/// Each part's lines, wrapped.
pub(super) struct Text {
    pub story: Vec<Line<'static>>,
    pub last_turn: Vec<Line<'static>>,
    pub totals: Vec<Line<'static>>,
    pub deck: Vec<Line<'static>>,
    pub news: Vec<Line<'static>>,
}

/// Each part's height.
#[derive(Default)]
pub(super) struct Rows {
    pub scene: u16,
    banner: u16,
    story: u16,
    /// The score and the chart, side by side.
    panels: u16,
    last_turn: u16,
    totals: u16,
    deck: u16,
    news: u16,
    /// Above the banner, and above the panels.
    upper_gap: u16,
    /// Above the news, and below it.
    lower_gap: u16,
}

impl Rows {
    pub fn share(height: u16, text: &Text, score_parts: u16) -> Self {
        let mut spare = Spare(height);
        let mut rows = Self {
            panels: spare.up_to(score_parts.max(LEAST_CHART_ROWS) + BORDER_ROWS),
            news: spare.up_to(count(&text.news)),
            story: spare.up_to(count(&text.story)),
            ..Self::default()
        };
        if !text.last_turn.is_empty() {
            let inside = count(&text.last_turn).max(LEAST_LAST_TURN_ROWS);
            rows.last_turn = spare.up_to(inside.saturating_add(BORDER_ROWS));
        }
        rows.banner = spare.exactly(BANNER_ROWS);
        rows.upper_gap = spare.exactly(2) / 2;
        if spare.0 >= LEAST_SCENE_ROWS {
            rows.scene = spare.up_to(GOOD_SCENE_ROWS);
        }
        rows.totals = spare.exactly(count(&text.totals));
        rows.grow_chart(GOOD_CHART_ROWS, &mut spare);
        rows.lower_gap = spare.exactly(2) / 2;
        if height >= TALL_SCREEN_ROWS {
            rows.banner += spare.exactly(BANNER_ROWS);
            rows.deck = spare.exactly(count(&text.deck));
            rows.grow_chart(MOST_CHART_ROWS, &mut spare);
        }
        if rows.scene > 0 {
            rows.scene += spare.0;
        }
        rows
    }

    fn grow_chart(&mut self, inside: u16, spare: &mut Spare) {
        self.panels += spare.up_to((inside + BORDER_ROWS).saturating_sub(self.panels));
    }

    /// From the top down, gaps included.
    pub fn below_the_scene(&self) -> [u16; 11] {
        [
            self.upper_gap,
            self.banner,
            self.story,
            self.upper_gap,
            self.panels,
            self.last_turn,
            self.totals,
            self.deck,
            self.lower_gap,
            self.news,
            self.lower_gap,
        ]
    }
}

/// The rows that are left to share out.
struct Spare(u16);

impl Spare {
    /// As many as there are, up to `rows`.
    fn up_to(&mut self, rows: u16) -> u16 {
        let taken = rows.min(self.0);
        self.0 -= taken;
        taken
    }

    /// All of them, or none.
    fn exactly(&mut self, rows: u16) -> u16 {
        if rows <= self.0 { self.up_to(rows) } else { 0 }
    }
}

fn count(lines: &[Line<'_>]) -> u16 {
    u16::try_from(lines.len()).unwrap_or(u16::MAX)
}
