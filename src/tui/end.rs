//! The end of a game of any mode: the result, its cause, the totals and the seed.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Line;

use super::keys::Action;
use super::paint::{Canvas, Hint, Picture, centred, padded, plain, row, split_footer, styled};
use super::ui::Ui;
use crate::combat::FightResult;
use crate::data::text::{capitalised, stacked};
use crate::modes::fight::terms;
use crate::modes::view::{EndView, PlayerView};
use crate::rng::Seed;
use crate::text::words::{self, Entry};

const MARGIN: u16 = 2;
const CAUSE_ROWS: u16 = 2;
const MOST_PORTRAIT_SCALE: u16 = 2;
/// The columns between the portrait and the totals.
const PORTRAIT_GAP: u16 = 6;
const TOTALS_COLUMNS: u16 = 36;
/// The seed takes one.
const TOTALS_ROWS: u16 = 8;
const TOTAL_NAME_COLUMNS: u16 = 16;
const DECK_COLUMNS: u16 = 100;
const DECK_ROWS: u16 = 3;
const LARGE_SCREEN_COLUMNS: u16 = 110;
const LARGE_SCREEN_ROWS: u16 = 34;

/// What grows on a large screen.
struct Sizes {
    banner_rows: u16,
    /// The summary is the portrait and the totals, side by side.
    summary_rows: u16,
    portrait_columns: u16,
    rows_above_totals: u16,
}

impl Sizes {
    const SMALL: Self = Self {
        banner_rows: 4,
        summary_rows: 8,
        portrait_columns: 12,
        rows_above_totals: 0,
    };
    const LARGE: Self = Self {
        banner_rows: 7,
        summary_rows: 11,
        portrait_columns: 24,
        rows_above_totals: 1,
    };

    fn for_area(area: Rect) -> &'static Self {
        if area.width >= LARGE_SCREEN_COLUMNS && area.height >= LARGE_SCREEN_ROWS {
            &Self::LARGE
        } else {
            &Self::SMALL
        }
    }
}

pub(super) struct Ending {
    /// `None` for a draw.
    pub result: Option<FightResult>,
    pub cause: String,
    pub picture: Picture,
    /// Seven at most.
    pub totals: Vec<Entry>,
    /// `deck` or `gear`, and what is in it.
    pub deck: Option<(&'static str, String)>,
}

impl Ending {
    pub fn of_hero(end: &EndView, player: &PlayerView, picture: Picture) -> Self {
        let mut totals = words::totals(end);
        totals.push(("Health".into(), format!("{}/{}", player.hp, player.max_hp)));
        let deck = player.kit.map(|kit| {
            let names = player.deck.iter().map(|card| card.name());
            (terms(kit).owned, stacked(names))
        });
        Self {
            result: Some(end.result),
            cause: end.cause.clone(),
            picture,
            totals,
            deck,
        }
    }

    pub fn draw(mut self, canvas: &mut Canvas<'_>, area: Rect, seed: Seed, ui: &Ui) {
        let sizes = Sizes::for_area(area);
        let deck_rows = if self.deck.is_some() {
            1 + DECK_ROWS
        } else {
            1
        };
        let rows = [
            sizes.banner_rows,
            1 + CAUSE_ROWS,
            sizes.summary_rows,
            deck_rows,
            1,
        ];
        let [above_footer, _] = split_footer(area);
        let body = centred(above_footer, area.width - 2 * MARGIN, rows.iter().sum());
        let [banner, cause, summary, deck, prompt] =
            Layout::vertical(rows.map(Constraint::Length)).areas(body);
        let summary_columns = sizes.portrait_columns + PORTRAIT_GAP + TOTALS_COLUMNS;
        let summary = centred(summary, summary_columns, summary.height);

        self.draw_result(canvas, banner, cause);
        self.draw_portrait(canvas, summary, sizes);
        self.draw_totals(canvas, summary, sizes, seed);
        self.draw_deck(canvas, deck);
        draw_prompt(canvas, prompt, ui);
        canvas.footer(ui, &self.hints());
    }

    fn draw_result(&self, canvas: &mut Canvas<'_>, banner: Rect, cause: Rect) {
        let theme = canvas.theme;
        let (word, verdict, inks) = match self.result {
            Some(FightResult::Won) => ("VICTORY", "Victory. ", theme.banners.victory),
            Some(FightResult::Lost) => ("FALLEN", "Defeat. ", theme.banners.defeat),
            None => ("DRAW", "", theme.banners.draw),
        };
        canvas.banner(banner, word, inks);
        let area = Rect {
            y: cause.y + 1,
            height: CAUSE_ROWS,
            ..cause
        };
        let text = vec![styled(verdict, theme.strong), plain(&self.cause)];
        canvas.paragraph(area, text, Alignment::Center);
    }

    fn draw_portrait(&mut self, canvas: &mut Canvas<'_>, summary: Rect, sizes: &Sizes) {
        let has_won = self.result == Some(FightResult::Won);
        self.picture.tint = if has_won {
            None
        } else {
            Some(canvas.theme.sprites.fallen)
        };
        let area = Rect {
            width: sizes.portrait_columns,
            height: sizes.summary_rows - 1,
            ..summary
        };
        canvas.picture(area, &self.picture, MOST_PORTRAIT_SCALE);
    }

    fn draw_totals(&self, canvas: &mut Canvas<'_>, summary: Rect, sizes: &Sizes, seed: Seed) {
        let theme = canvas.theme;
        let line = |name: &str, value: &str| {
            let name = plain(padded(name, TOTAL_NAME_COLUMNS));
            Line::from(vec![name, styled(value, theme.strong)])
        };
        let mut lines = Vec::new();
        for (name, value) in &self.totals {
            lines.push(line(name, value));
        }
        lines.push(line("Seed", &seed.to_string()));

        let spare_rows = TOTALS_ROWS.saturating_sub(lines.len() as u16);
        let area = Rect {
            x: summary.x + sizes.portrait_columns + PORTRAIT_GAP,
            y: summary.y + sizes.rows_above_totals + spare_rows / 2,
            width: TOTALS_COLUMNS,
            height: TOTALS_ROWS,
        };
        canvas.lines(area, &lines, Alignment::Left);
    }

    fn draw_deck(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let Some((name, cards)) = &self.deck else {
            return;
        };
        let area = Rect {
            y: area.y + 1,
            ..centred(area, DECK_COLUMNS, DECK_ROWS)
        };
        let text = canvas.theme.entry(&capitalised(name), cards);
        canvas.paragraph(area, text, Alignment::Center);
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = vec![
            Hint::Key(Action::Confirm, "new game"),
            Hint::Key(Action::Retry, "retry"),
            Hint::Key(Action::Log, "log"),
        ];
        if let Some((name, _)) = self.deck {
            hints.push(Hint::Key(Action::Deck, name));
        }
        hints.push(Hint::Key(Action::Back, "menu"));
        hints.push(Hint::Key(Action::Quit, "quit"));
        hints
    }
}

/// How to play again, unless there is a message to show.
fn draw_prompt(canvas: &mut Canvas<'_>, area: Rect, ui: &Ui) {
    if canvas.message(row(area, 0), ui, Alignment::Center) {
        return;
    }
    let new_game = ui.key(Action::Confirm);
    let retry = ui.key(Action::Retry);
    let text = format!("{new_game}: a new game.  {retry}: the same one again.");
    canvas.centre(area, styled(text, canvas.theme.accent));
}
