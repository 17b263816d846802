//! The end of a game of any mode: the result, its cause, the totals and the seed, over the lower
//! half of the last scene. A campaign has more to show, and a screen of its own.

mod aftermath;
mod chart;
mod details;
mod rows;
mod run;

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Line;

pub(super) use self::aftermath::Aftermath;
pub(super) use self::run::RunEnding;
use super::keys::Action;
use super::paint::{Canvas, Hint, centred, line_width, plain, split_footer, styled, wrap};
use super::theme::Theme;
use super::ui::Ui;
use crate::combat::FightResult;
use crate::data::text::{capitalised, stacked};
use crate::modes::fight::terms;
use crate::modes::view::{EndView, HeroView};
use crate::rng::Seed;
use crate::text::tour;
use crate::text::words::{self, Entry};

const MARGIN: u16 = 2;
const MOST_TEXT_COLUMNS: u16 = 100;
/// A banner's height, where it is not enlarged.
const BANNER_ROWS: u16 = 3;
/// It is enlarged once for each so many rows of the screen.
const ROWS_PER_BANNER_SCALE: u16 = 16;
const MOST_DECK_ROWS: usize = 6;
const TOTALS_GAP: &str = "   ";

pub(super) struct Ending {
    /// `None` for a draw.
    pub result: Option<FightResult>,
    pub cause: String,
    /// A line each, under the cause.
    pub notes: Vec<Entry>,
    pub totals: Vec<Entry>,
    /// `deck` or `gear`, and what is in it.
    pub deck: Option<(&'static str, String)>,
}

impl Ending {
    pub fn of_hero(end: &EndView, view: &HeroView) -> Self {
        let player = &view.player;
        let mut totals = words::totals(end);
        if view.tour.is_none() {
            totals.push(("Health".into(), format!("{}/{}", player.hp, player.max_hp)));
        }
        let deck = player.kit.map(|kit| {
            let names = player.deck.iter().map(|card| card.name());
            (terms(kit).owned, stacked(names))
        });
        Self {
            result: Some(end.result),
            cause: end.cause.clone(),
            notes: view.tour.iter().flat_map(tour::report).collect(),
            totals,
            deck,
        }
    }

    /// The part of an area that is left in sight, for the last scene.
    pub fn scene(area: Rect) -> Rect {
        Rect {
            height: area.height / 2,
            ..area
        }
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, area: Rect, seed: Seed, ui: &Ui) {
        let theme = canvas.theme;
        let [above_footer, _] = split_footer(area);
        let columns = (area.width - 2 * MARGIN).min(MOST_TEXT_COLUMNS);
        let banner_rows = BANNER_ROWS * (area.height / ROWS_PER_BANNER_SCALE).clamp(1, 3);
        let free_rows = above_footer.height - Self::scene(area).height;

        let paragraphs = self.paragraphs(seed, columns, ui);
        let rows_of = |lines: &[Line<'_>]| banner_rows + lines.len() as u16;
        let airy: Vec<_> = paragraphs
            .iter()
            .flat_map(|it| [&[Line::default()], &it[..]].concat())
            .collect();
        let lines = if rows_of(&airy) <= free_rows {
            airy
        } else {
            paragraphs.concat()
        };
        let panel_rows = rows_of(&lines).max(free_rows);
        let [_, panel] = Layout::vertical([Constraint::Fill(1), Constraint::Length(panel_rows)])
            .areas(above_footer);
        canvas.fill(panel, ' ', theme.plain);

        let body = centred(panel, area.width - 2 * MARGIN, rows_of(&lines));
        let [banner, text] =
            Layout::vertical([Constraint::Length(banner_rows), Constraint::Fill(1)]).areas(body);
        self.draw_banner(canvas, banner);
        canvas.lines(text, &lines, Alignment::Center);
        canvas.footer(ui, &self.hints());
    }

    fn draw_banner(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let banners = &canvas.theme.banners;
        let (word, colours) = match self.result {
            Some(FightResult::Won) => ("VICTORY", banners.victory),
            Some(FightResult::Lost) => ("FALLEN", banners.defeat),
            None => ("DRAW", banners.draw),
        };
        canvas.banner(area, word, colours);
    }

    fn verdict(&self, theme: &Theme) -> Line<'static> {
        let verdict = match self.result {
            Some(FightResult::Won) => "Victory. ",
            Some(FightResult::Lost) => "Defeat. ",
            None => "",
        };
        vec![styled(verdict, theme.strong), plain(&self.cause)].into()
    }

    /// The cause, the totals, the deck, and how to play again unless there is a message to show.
    fn paragraphs(&self, seed: Seed, columns: u16, ui: &Ui) -> Vec<Vec<Line<'static>>> {
        let theme = &ui.theme;
        let mut totals = self.totals.clone();
        totals.push(("Seed".into(), seed.to_string()));
        let mut outcome = wrap(&self.verdict(theme), columns);
        for (heading, text) in &self.notes {
            outcome.extend(wrap(&theme.entry(heading, text), columns));
        }
        let mut paragraphs = vec![outcome, totals_lines(&totals, columns, theme)];
        if let Some((name, cards)) = &self.deck {
            let mut lines = wrap(&theme.entry(&capitalised(name), cards), columns);
            if lines.len() > MOST_DECK_ROWS {
                let text = format!("{} lists your {name}.", ui.key(Action::Deck));
                lines = vec![styled(text, theme.quiet).into()];
            }
            paragraphs.push(lines);
        }
        let prompt = match ui.styled_message() {
            Some(message) => message,
            None => {
                let [new_game, retry] = [Action::Confirm, Action::Retry].map(|it| ui.key(it));
                styled(
                    format!("{new_game}: a new game.  {retry}: the same one again."),
                    theme.accent,
                )
            }
        };
        paragraphs.push(wrap(&prompt.into(), columns));
        paragraphs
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

/// As many to a line as fit.
fn totals_lines(totals: &[Entry], columns: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for (name, value) in totals {
        let total = Line::from(vec![
            styled(format!("{name} "), theme.quiet),
            styled(value, theme.strong),
        ]);
        let room = columns.saturating_sub(line_width(&total) + TOTALS_GAP.len() as u16);
        match lines.last_mut() {
            Some(line) if line_width(line) <= room => {
                line.push_span(plain(TOTALS_GAP));
                line.extend(total);
            }
            _ => lines.push(total),
        }
    }
    lines
}
