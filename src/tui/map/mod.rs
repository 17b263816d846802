//! An act's map: rooms from left to right, the way taken, and the ways open.

mod chart;
mod cursor;
mod details;
mod grid;
mod overlay;
mod paths;
mod rooms;
mod route;

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use self::grid::Grid;
use self::rooms::Icons;
use self::route::Route;
use super::keys::Action;
use super::paint::{Canvas, Hint, Picture, line_width, split_footer, styled, wrap};
use super::scene::{Figure, Setting};
use super::ui::Ui;
use crate::modes::view::{ChoiceView, MapView};

pub(super) use cursor::look_around;
pub(super) use details::reader;
pub(super) use overlay::MapOverlay;
pub(super) use route::Place;

const MARGIN: u16 = 2;
/// With less room than this for a scene, the map lies on the backdrop instead.
const LEAST_SCENE_ROWS: u16 = 12;
const DETAIL_ROWS: u16 = 2;
const MOST_NEWS_ROWS: usize = 4;
/// How large the boss is drawn, beside a hero.
const BOSS_SIZE: f64 = 1.5;

/// The screen on which the next room is chosen: the act and its boss above, and the map below.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    (map, choice): (&MapView, &ChoiceView),
    focus: Place,
    setting: Setting<'_>,
    hero: Picture,
    ui: &Ui,
) {
    let theme = canvas.theme;
    let [area, _] = split_footer(area);
    let columns = area.width - 2 * MARGIN;
    let mut news = wrap(&styled(choice.news.join(" "), theme.good).into(), columns);
    news.truncate(MOST_NEWS_ROWS);
    let text_rows = 1 + news.len() as u16 + DETAIL_ROWS;
    let chart_rows = Grid::rows_wanted(columns, area.height.saturating_sub(text_rows));
    let free_rows = area.height.saturating_sub(text_rows + chart_rows);
    let scene_rows = if free_rows < LEAST_SCENE_ROWS {
        0
    } else {
        free_rows.min(area.height / 2)
    };

    let boss = Picture::of(setting.content, &map.boss_sprite);
    let figures = [Figure::new(hero, 1.0), Figure::new(boss, BOSS_SIZE)];
    setting.draw_above(canvas, area, scene_rows, &figures);
    let [_, title, news_area, chart, detail] = Layout::vertical([
        Constraint::Length(scene_rows),
        Constraint::Length(1),
        Constraint::Length(news.len() as u16),
        Constraint::Fill(1),
        Constraint::Length(DETAIL_ROWS),
    ])
    .areas(area.inner(Margin::new(MARGIN, 0)));

    let name = map.act.as_ref().unwrap_or(&choice.title);
    let heading = vec![
        styled(format!("{name}. "), theme.accent),
        styled(&choice.text, theme.plain),
    ];
    canvas.centre(title, heading);
    canvas.lines(news_area, &news, Alignment::Center);

    let open_lanes = choice.options.iter().filter_map(|offer| offer.lane);
    let route = Route::new(map, open_lanes.collect(), focus);
    chart::draw(canvas, chart, &route, &Icons::of(setting.content));

    if !canvas.message(detail, ui, Alignment::Center) {
        let offer = route
            .option_for(focus)
            .map(|option| &choice.options[option]);
        let in_full = offer.map(|offer| theme.entry(&offer.label, &offer.detail));
        let fits = |text: &Line<'_>| wrap(text, detail.width).len() <= DETAIL_ROWS.into();
        let text = in_full
            .filter(fits)
            .unwrap_or_else(|| details::summary(&route, theme));
        canvas.lines(detail, &balanced(&text, detail.width), Alignment::Center);
    }
    let hints = [
        Hint::Digits(choice.options.len(), "choose"),
        Hint::Pair(Action::Up, Action::Down, "look"),
        Hint::Pair(Action::Left, Action::Right, "further"),
        Hint::Key(Action::Inspect, "inspect"),
        Hint::Key(Action::Deck, choice.owned.unwrap_or_default()),
        Hint::Key(Action::Back, "menu"),
        Hint::Key(Action::Hint, "advice"),
        Hint::Key(Action::Help, "help"),
    ];
    canvas.footer(ui, &hints);
}

/// Wrapped to rows of much the same length, so that no word is left alone on the last.
fn balanced(text: &Line<'_>, columns: u16) -> Vec<Line<'static>> {
    let rows = wrap(text, columns);
    if rows.len() == 1 {
        return rows;
    }
    let mut narrower = (line_width(text) / 2..columns).map(|columns| wrap(text, columns));
    let as_few = narrower.find(|narrow| narrow.len() == rows.len());
    as_few.unwrap_or(rows)
}
