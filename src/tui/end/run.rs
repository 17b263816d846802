//! The end of a campaign: its ending, score and health by floor, and after a loss, the last turn.
//! A larger screen has the last scene, the totals and the deck too.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::chart::{self, BOSS_MARK, ELITE_MARK};
use super::rows::{Rows, Text};
use super::{Aftermath, Ending, MARGIN, totals_lines};
use crate::data::text::capitalised;
use crate::modes::view::{HeroView, RunEnd, Stage};
use crate::text::last_turn::LastTurn;
use crate::text::words;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, centred, plain, row, split_footer, styled, wrap};
use crate::tui::playing::THINKING;
use crate::tui::scene::{Figure, Setting};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

const MOST_COLUMNS: u16 = 112;
const MOST_PROSE_COLUMNS: u16 = 84;
const SCORE_COLUMNS: u16 = 30;
/// A panel's border and padding, on both sides.
const BORDER_COLUMNS: u16 = 4;
/// Of what followed the last command. The details have the rest.
const MOST_OUTCOME_ROWS: usize = 2;

pub(in crate::tui) struct RunEnding<'a> {
    pub(super) common: Ending,
    pub(super) run: &'a RunEnd,
    /// A replay has none.
    aftermath: Option<&'a Aftermath>,
}

impl<'a> RunEnding<'a> {
    /// `None` unless the view is of a campaign's end.
    pub fn of(view: &'a HeroView, aftermath: Option<&'a Aftermath>) -> Option<Self> {
        let Stage::End(end) = &view.stage else {
            return None;
        };
        Some(Self {
            run: end.run.as_deref()?,
            // The header has the hero's health.
            common: Ending {
                totals: words::totals(end),
                ..Ending::of_hero(end, view)
            },
            aftermath,
        })
    }

    pub(super) fn last_turn(&self) -> Option<&LastTurn> {
        self.aftermath?.last_turn.as_ref()
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        setting: Setting<'_>,
        figures: &[Figure],
        ui: &Ui,
    ) {
        let theme = canvas.theme;
        let [area, _] = split_footer(area);
        let columns = (area.width - 2 * MARGIN).min(MOST_COLUMNS);
        let text = self.text(columns, ui);
        let rows = Rows::share(area.height, &text, self.run.score.parts.len() as u16);

        setting.draw_above(canvas, area, rows.scene, figures);
        let [_, below] =
            Layout::vertical([Constraint::Length(rows.scene), Constraint::Fill(1)]).areas(area);
        let heights = rows.below_the_scene();
        let body = centred(below, columns, heights.iter().sum());
        let [
            _,
            banner,
            story,
            _,
            panels,
            last_turn,
            totals,
            deck,
            _,
            news,
            _,
        ] = Layout::vertical(heights.map(Constraint::Length)).areas(body);
        if !banner.is_empty() {
            self.common.draw_banner(canvas, banner);
        }
        canvas.lines(story, &text.story, Alignment::Center);
        self.draw_panels(canvas, panels);
        let inside = canvas.panel(last_turn, "The last turn", theme.frame);
        canvas.lines(
            inside.inner(Margin::new(1, 0)),
            &text.last_turn,
            Alignment::Left,
        );
        canvas.lines(totals, &text.totals, Alignment::Center);
        canvas.lines(deck, &text.deck, Alignment::Center);
        canvas.lines(news, &text.news, Alignment::Center);
        canvas.spot(panels.union(last_turn), Spot::Action(Action::Inspect));

        let mut hints = self.common.hints();
        hints.insert(2, Hint::Key(Action::Inspect, "details"));
        canvas.footer(ui, &hints);
    }

    fn text(&self, columns: u16, ui: &Ui) -> Text {
        let theme = &ui.theme;
        let prose_columns = columns.min(MOST_PROSE_COLUMNS);
        let mut news = self.news(theme);
        news.extend(ui.styled_message().map(Line::from));
        Text {
            story: wrap(&self.story(theme), prose_columns),
            last_turn: self.last_turn_lines(columns - BORDER_COLUMNS, theme),
            totals: totals_lines(&self.common.totals, columns, theme),
            deck: self.deck_lines(columns, theme),
            news: news.iter().flat_map(|it| wrap(it, prose_columns)).collect(),
        }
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

    fn deck_lines(&self, columns: u16, theme: &Theme) -> Vec<Line<'static>> {
        let Some((name, cards)) = &self.common.deck else {
            return Vec::new();
        };
        wrap(&theme.entry(&capitalised(name), cards), columns)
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
        let inside = inside.inner(Margin::new(1, 0));
        if score.parts.is_empty() {
            canvas.left(inside, styled("No floor was cleared.", theme.quiet));
        }
        for (line, part) in inside.rows().zip(&score.parts) {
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
