//! Each hero's streaks and records: under its portrait, or where there is no room, in a table.

use ratatui::layout::{Alignment, Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::content::Content;
use crate::data::text::{capitalised, counted};
use crate::save::HeroRecord;
use crate::text::history::{RECORD_HEADINGS, record_cells};
use crate::tui::paint::{Canvas, Picture, padded, row, styled, width};
use crate::tui::scene::{Figure, Setting};
use crate::tui::theme::Theme;

/// A screen with fewer rows gets the table.
const ROWS_FOR_PORTRAITS: u16 = 34;
const SCENE_ROWS: u16 = 11;
const CAPTION_ROWS: u16 = 4;
const LEAST_PORTRAIT_COLUMNS: u16 = 26;
const MOST_PORTRAIT_COLUMNS: u16 = 42;
const MOST_PORTRAITS: u16 = 4;
const MOST_TABLE_ROWS: usize = 5;
const WIDEST_NAME: u16 = 20;

pub(super) struct Records<'a> {
    all: &'a [HeroRecord],
    has_portraits: bool,
    /// How many are shown at once.
    page_size: usize,
}

impl<'a> Records<'a> {
    pub fn fitting(all: &'a [HeroRecord], screen: Rect) -> Self {
        let has_portraits = screen.height >= ROWS_FOR_PORTRAITS;
        let portraits = screen.width.saturating_sub(6) / (LEAST_PORTRAIT_COLUMNS + 1);
        let page_size = match has_portraits {
            true => portraits.clamp(1, MOST_PORTRAITS).into(),
            false => MOST_TABLE_ROWS,
        };
        Self {
            all,
            has_portraits,
            page_size,
        }
    }

    pub fn rows(&self) -> u16 {
        match self.has_portraits {
            true => SCENE_ROWS + CAPTION_ROWS,
            false => 1 + self.all.len().min(self.page_size) as u16,
        }
    }

    /// If they don't all fit, those are shown that have the hero of the selected run among them.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, hero: Option<&str>, content: &Content) {
        let is_selected = |record: &HeroRecord| record.hero.as_deref() == hero;
        let selected = self.all.iter().position(is_selected).unwrap_or(0);
        let first = (selected + 1).saturating_sub(self.page_size);
        let shown = &self.all[first..self.all.len().min(first + self.page_size)];
        let theme = canvas.theme;
        let name_style = |record| match is_selected(record) {
            true => theme.accent,
            false => theme.strong,
        };
        if !self.has_portraits {
            canvas.left(
                area,
                table_row(
                    RECORD_HEADINGS.map(capitalised),
                    area,
                    theme.quiet,
                    theme.quiet,
                ),
            );
            for (offset, record) in (1..).zip(shown) {
                let line = table_row(record_cells(record), area, name_style(record), theme.plain);
                canvas.left(row(area, offset), line);
            }
            return;
        }
        let columns = vec![Constraint::Length(MOST_PORTRAIT_COLUMNS); shown.len()];
        let places = Layout::horizontal(columns).spacing(1).flex(Flex::Center);
        for (place, record) in places.split(area).iter().zip(shown) {
            let [scene, below] =
                Layout::vertical([Constraint::Length(SCENE_ROWS), Constraint::Fill(1)])
                    .areas(*place);
            draw_portrait(canvas, scene, record, content);
            let lines = caption(record, name_style(record), theme);
            canvas.lines(below, &lines, Alignment::Center);
        }
    }
}

/// Each figure is as wide as its heading, and the name has the rest.
fn table_row(cells: [String; 8], area: Rect, name: Style, figures: Style) -> Line<'static> {
    let mut text = String::new();
    for (cell, heading) in cells.iter().zip(RECORD_HEADINGS).skip(1) {
        text += &format!("  {cell:>0$}", heading.len());
    }
    let name_columns = area.width.saturating_sub(width(&text)).min(WIDEST_NAME);
    vec![
        styled(padded(&cells[0], name_columns), name),
        styled(text, figures),
    ]
    .into()
}

/// A hero who has won stands in the last act.
fn draw_portrait(canvas: &mut Canvas<'_>, area: Rect, record: &HeroRecord, content: &Content) {
    let act = match record.wins {
        0 => None,
        _ => content.acts_played().last(),
    };
    let setting = Setting {
        content,
        scenery: content.scenery_of_act(act.unwrap_or(1)),
    };
    let picture = record.hero.as_ref().map(|id| Picture::of(content, id));
    let figure = picture.map(|picture| Figure::new(picture, 1.0));
    setting.draw(canvas, area, figure.as_slice());
}

fn caption(record: &HeroRecord, name_style: Style, theme: &Theme) -> Vec<Line<'static>> {
    let mut title = Line::from(styled(&record.name, name_style));
    if record.hero.is_some() {
        let open = format!(", tier {} open", record.highest_open_tier);
        title.push_span(styled(open, theme.quiet));
    }
    if record.runs == 0 {
        return vec![title, styled("No runs yet", theme.quiet).into()];
    }
    let mut wins = format!("{}, {} won", counted(record.runs, "run"), record.wins);
    if let Some(tier) = record.highest_tier_won.filter(|tier| *tier > 0) {
        wins += &format!(", to tier {tier}");
    }
    let streaks = format!("Streak {}, best {}", record.streak, record.best_streak);
    let score = record.best_score.map(|score| format!("Best score {score}"));
    vec![
        title,
        wins.into(),
        streaks.into(),
        score.unwrap_or_default().into(),
    ]
}
