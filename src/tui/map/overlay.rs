//! The map, looked at from inside a room.

use ratatui::layout::{Alignment, Constraint, Layout};

use super::rooms::Icons;
use super::route::{Place, Route};
use super::{DETAIL_ROWS, chart, details};
use crate::content::Content;
use crate::modes::HeroMode;
use crate::modes::view::MapView;
use crate::tui::keys::Action;
use crate::tui::overlays::Reader;
use crate::tui::paint::{Canvas, Hint};
use crate::tui::screen::{Flow, Input, Screen};
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

const MOST_COLUMNS: u16 = 190;
const LEAST_ROWS: u16 = 22;
const MOST_ROWS: u16 = 34;

#[derive(Clone)]
pub(in crate::tui) struct MapOverlay {
    map: MapView,
    icons: Icons,
    focus: Place,
    /// For each room that can be inspected.
    readers: Vec<(Place, Reader)>,
}

impl MapOverlay {
    pub fn new(game: &impl HeroMode, map: &MapView, content: &Content, theme: &Theme) -> Self {
        let mut readers = Vec::new();
        for (floor, room) in map.floors.rooms() {
            let place = Place {
                floor,
                lane: room.lane,
            };
            readers.extend(details::reader(game, place, content, theme).map(|it| (place, it)));
        }
        Self {
            map: map.clone(),
            icons: Icons::of(content),
            focus: Place::first_ahead(map),
            readers,
        }
    }
}

impl Screen for MapOverlay {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let screen = canvas.area();
        let columns = screen.width.min(MOST_COLUMNS);
        let rows = (screen.height * 2 / 3).clamp(LEAST_ROWS, MOST_ROWS);
        let inside = canvas.overlay(self.map.act.as_deref().unwrap_or("Map"), columns, rows);
        let [chart, detail] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(DETAIL_ROWS)]).areas(inside);
        let route = Route::new(&self.map, Vec::new(), self.focus);
        chart::draw(canvas, chart, &route, &self.icons);
        let summary = details::summary(&route, canvas.theme);
        canvas.paragraph(detail, summary, Alignment::Center);
        let hints = [
            Hint::Pair(Action::Up, Action::Down, "look"),
            Hint::Pair(Action::Left, Action::Right, "floors"),
            Hint::Key(Action::Inspect, "inspect"),
            Hint::Key(Action::Back, "close"),
        ];
        canvas.footer(ui, &hints);
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        if let Some(place) = self.focus.moved(&input, &self.map) {
            self.focus = place;
            return Flow::Stay;
        }
        match input {
            Input::Action(Action::Quit) => Flow::Quit,
            Input::Action(Action::Inspect) => {
                let found = self.readers.iter().find(|(place, _)| *place == self.focus);
                found.map_or(Flow::Stay, |(_, reader)| Flow::open(reader.clone()))
            }
            Input::Action(Action::Back | Action::Confirm | Action::Map) | Input::Click(_) => {
                Flow::Close
            }
            _ => Flow::Stay,
        }
    }
}
