//! An act's map: rooms from left to right, the way taken, and the ways open.

mod chart;
mod grid;
mod overlay;
mod paths;
mod rooms;
mod route;

use ratatui::layout::{Alignment, Constraint, Layout, Rect};

use self::route::Route;
use super::choice;
use super::keys::Action;
use super::paint::{Canvas, Hint, Picture, centred, split_footer, styled};
use super::ui::Ui;
use crate::modes::view::{ChoiceView, MapView};

pub(super) use overlay::MapOverlay;

const MARGIN: u16 = 2;
const MOST_CHART_ROWS: u16 = 23;
/// The title, the news, a blank row and the detail.
const TEXT_ROWS: u16 = 6;

/// The screen on which the next room is chosen.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    map: &MapView,
    boss: &Picture,
    choice: &ChoiceView,
    selected: usize,
    ui: &Ui,
) {
    let theme = canvas.theme;
    let [above_footer, _] = split_footer(area);
    let free_rows = above_footer.height.saturating_sub(TEXT_ROWS);
    let chart_rows = free_rows.min(MOST_CHART_ROWS);
    let body = centred(
        above_footer,
        area.width - 2 * MARGIN,
        chart_rows + TEXT_ROWS,
    );
    let [title, news, chart, _, detail] =
        Layout::vertical([1, 2, chart_rows, 1, 2].map(Constraint::Length)).areas(body);

    let heading = vec![
        styled(format!("{}. ", choice.title), theme.accent),
        styled(&choice.text, theme.plain),
    ];
    canvas.centre(title, heading);
    let news_text = styled(choice.news.join(" "), theme.good);
    canvas.paragraph(news, news_text, Alignment::Center);

    let open_lanes = choice.options.iter().filter_map(|offer| offer.lane);
    let route = Route::new(map, open_lanes.collect(), selected);
    chart::draw(canvas, chart, &route, boss);

    if let Some(offer) = choice.options.get(selected) {
        let has_message = canvas.message(detail, ui, Alignment::Center);
        if !has_message {
            let text = theme.entry(&offer.label, &offer.detail);
            canvas.paragraph(detail, text, Alignment::Center);
        }
    }
    let look = Hint::Pair(Action::Up, Action::Down, "look");
    choice::footer(canvas, choice, look, ui);
}
