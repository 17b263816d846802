//! The end of a campaign: its ending, score and health by floor, and after a loss, the last turn.
//! A larger screen has the last scene, the totals and the deck too.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::chart::{self, BOSS_MARK, ELITE_MARK};
use super::{Aftermath, BANNER_ROWS, Ending, MARGIN};
use crate::data::text::capitalised;
use crate::modes::view::{HeroView, RunEnd, Stage};
use crate::rng::Seed;
use crate::text::last_turn::LastTurn;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, centred, plain, row, split_footer, styled, wrap};
use crate::tui::playing::THINKING;
use crate::tui::scene::{Figure, LEAST_SCENE_ROWS, Setting};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

const MOST_COLUMNS: u16 = 112;
const MOST_PROSE_COLUMNS: u16 = 84;
const SCORE_COLUMNS: u16 = 30;
const BORDER_ROWS: u16 = 2;
/// A panel's border and padding, on both sides.
const BORDER_COLUMNS: u16 = 4;
const LEAST_CHART_ROWS: u16 = 4;
const MOST_CHART_ROWS: u16 = 11;
const LEAST_LAST_TURN_ROWS: u16 = 3;
/// Of what followed the last command. The details have the rest.
const MOST_OUTCOME_ROWS: usize = 2;
/// A scene is given this many rows before anything that could be left out gets one.
const GOOD_SCENE_ROWS: u16 = 10;
const ROWS_FOR_A_LARGE_BANNER: u16 = 48;

pub(in crate::tui) struct RunEnding<'a> {
    pub(super) common: Ending,
    pub(super) run: &'a RunEnd,
    /// A replay has none.
    aftermath: Option<&'a Aftermath>,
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

fn rows(lines: &[Line<'_>]) -> u16 {
    u16::try_from(lines.len()).unwrap_or(u16::MAX)
}

fn wrap_all(lines: &[Line<'_>], columns: u16) -> Vec<Line<'static>> {
    lines.iter().flat_map(|line| wrap(line, columns)).collect()
}

impl<'a> RunEnding<'a> {
    /// `None` unless the view is of a campaign's end.
    pub fn of(view: &'a HeroView, aftermath: Option<&'a Aftermath>) -> Option<Self> {
        let Stage::End(end) = &view.stage else {
            return None;
        };
        Some(Self {
            run: end.run.as_deref()?,
            common: Ending::of_hero(end, &view.player),
            aftermath,
        })
    }

    pub(super) fn last_turn(&self) -> Option<&LastTurn> {
        self.aftermath?.last_turn.as_ref()
    }

    /// Rows go first to what matters most, so a small screen leaves out the rest.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        (setting, figures): (Setting<'_>, &[Figure]),
        seed: Seed,
        ui: &Ui,
    ) {
        let theme = canvas.theme;
        let [area, _] = split_footer(area);
        let columns = (area.width - 2 * MARGIN).min(MOST_COLUMNS);
        let story = wrap(&self.story(theme), columns.min(MOST_PROSE_COLUMNS));
        let mut news = self.news(theme);
        if let Some((tone, text)) = &ui.message {
            news.push(styled(text, theme.tone(*tone).patch(theme.strong)).into());
        }
        let news = wrap_all(&news, columns);
        let last_turn = self.last_turn_lines(columns - BORDER_COLUMNS, theme);
        let totals = self.totals_and_deck(seed, columns, theme);
        let score_rows = (self.run.score.parts.len() as u16).max(LEAST_CHART_ROWS);

        let mut spare = Spare(area.height);
        let mut panel_rows = spare.up_to(score_rows + BORDER_ROWS);
        let news_rows = spare.up_to(rows(&news));
        let story_rows = spare.up_to(rows(&story));
        let last_turn_rows = match rows(&last_turn) {
            0 => 0,
            rows => spare.up_to(rows.max(LEAST_LAST_TURN_ROWS).saturating_add(BORDER_ROWS)),
        };
        let mut banner_rows = spare.exactly(BANNER_ROWS);
        let gap = spare.exactly(2) / 2;
        let mut scene_rows = spare.up_to(GOOD_SCENE_ROWS);
        if scene_rows < LEAST_SCENE_ROWS {
            spare.0 += std::mem::take(&mut scene_rows);
        }
        let totals_rows = spare.exactly(rows(&totals));
        if area.height >= ROWS_FOR_A_LARGE_BANNER {
            banner_rows += spare.exactly(BANNER_ROWS);
        }
        let wanted = (MOST_CHART_ROWS + BORDER_ROWS).saturating_sub(panel_rows);
        panel_rows += spare.up_to(if scene_rows > 0 {
            wanted.min(spare.0 / 3)
        } else {
            wanted
        });
        if scene_rows > 0 {
            scene_rows += spare.up_to(spare.0);
        }

        setting.draw_above(canvas, area, scene_rows, figures);
        let [_, below] =
            Layout::vertical([Constraint::Length(scene_rows), Constraint::Fill(1)]).areas(area);
        let heights = [
            gap,
            banner_rows,
            story_rows,
            gap,
            panel_rows,
            last_turn_rows,
            totals_rows,
            news_rows,
        ];
        let body = centred(below, columns, heights.iter().sum());
        let [
            _,
            banner,
            story_area,
            _,
            panels,
            last_turn_area,
            totals_area,
            news_area,
        ] = Layout::vertical(heights.map(Constraint::Length)).areas(body);
        if banner_rows > 0 {
            self.common.draw_banner(canvas, banner);
        }
        canvas.lines(story_area, &story, Alignment::Center);
        self.draw_panels(canvas, panels);
        let inside = canvas.panel(last_turn_area, "The last turn", theme.frame);
        canvas.lines(inside.inner(Margin::new(1, 0)), &last_turn, Alignment::Left);
        canvas.lines(totals_area, &totals, Alignment::Center);
        canvas.lines(news_area, &news, Alignment::Center);
        canvas.spot(panels.union(last_turn_area), Spot::Action(Action::Inspect));

        let mut hints = self.common.hints();
        hints.insert(2, Hint::Key(Action::Inspect, "details"));
        canvas.footer(ui, &hints);
    }

    /// The ending, or how the hero fell.
    fn story(&self, theme: &Theme) -> Line<'static> {
        match &self.run.ending {
            Some(ending) => vec![styled("Victory. ", theme.strong), plain(ending)].into(),
            None => self.common.verdict(theme),
        }
    }

    /// The tier that has opened, and the line to share.
    pub(super) fn news(&self, theme: &Theme) -> Vec<Line<'static>> {
        let tier = self.aftermath.and_then(|it| it.tier_opened.as_ref());
        let tier = tier.map(|text| styled(text, theme.good));
        let share = self
            .run
            .share
            .as_ref()
            .map(|text| styled(text, theme.accent));
        tier.into_iter().chain(share).map(Line::from).collect()
    }

    fn totals_and_deck(&self, seed: Seed, columns: u16, theme: &Theme) -> Vec<Line<'static>> {
        let mut lines = self.common.totals(seed, columns, theme);
        if let Some((name, cards)) = &self.common.deck {
            let deck = wrap(&theme.entry(&capitalised(name), cards), columns);
            if deck.len() <= super::MOST_DECK_ROWS {
                lines.extend(deck);
            }
        }
        lines
    }

    fn last_turn_lines(&self, columns: u16, theme: &Theme) -> Vec<Line<'static>> {
        if self.aftermath.is_some_and(Aftermath::is_thinking) {
            return vec![styled(THINKING, theme.quiet).into()];
        }
        let Some(last_turn) = self.last_turn() else {
            return Vec::new();
        };
        let [played, (followed, _), (hindsight, verdict)] = last_turn.entries();
        // It is the end of the log that says what killed the hero.
        let ending_of_the_log = |count: usize| {
            let skipped = last_turn.outcome.len() - count;
            let mark = if skipped > 0 { "… " } else { "" };
            let text = format!("{mark}{}", last_turn.outcome[skipped..].join(" "));
            wrap(&theme.entry(&followed, &text), columns)
        };
        let endings = (1..=last_turn.outcome.len()).map(ending_of_the_log);
        let outcome = endings
            .take_while(|lines| lines.len() <= MOST_OUTCOME_ROWS)
            .last();
        let mut verdict = theme.entry(&hindsight, &verdict);
        if last_turn.rescue.is_some() {
            verdict = verdict.style(theme.good);
        }
        [
            wrap(&theme.entry(&played.0, &played.1), columns),
            outcome.unwrap_or_default(),
            wrap(&verdict, columns),
        ]
        .concat()
    }

    fn draw_panels(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let [left, right] =
            Layout::horizontal([Constraint::Length(SCORE_COLUMNS), Constraint::Fill(1)])
                .areas(area);
        let score = &self.run.score;
        let inside = canvas.panel(left, &format!("Score {}", score.total), theme.frame);
        for (line, part) in inside.inner(Margin::new(1, 0)).rows().zip(&score.parts) {
            canvas.left(line, part.label());
            canvas.right(line, styled(part.points.to_string(), theme.energy));
        }

        let inside = canvas.panel(right, "Health by floor", theme.frame);
        let legend = format!("{ELITE_MARK} elite  {BOSS_MARK} boss");
        canvas.label(row(right, 0), styled(legend, theme.quiet), Alignment::Right);
        chart::draw(
            canvas,
            inside.inner(Margin::new(1, 0)),
            &self.run.health_by_floor,
        );
    }
}
