//! The map, looked at from inside a room.

use super::chart;
use super::rooms::Icons;
use super::route::Route;
use crate::modes::view::MapView;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint};
use crate::tui::screen::{Flow, Input, Screen};
use crate::tui::ui::Ui;

const MOST_COLUMNS: u16 = 150;
const LEAST_ROWS: u16 = 15;
const MOST_ROWS: u16 = 27;

#[derive(Clone)]
pub(in crate::tui) struct MapOverlay {
    pub map: MapView,
    pub icons: Icons,
}

impl Screen for MapOverlay {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let screen = canvas.area();
        let columns = screen.width.min(MOST_COLUMNS);
        let rows = (screen.height * 2 / 3).clamp(LEAST_ROWS, MOST_ROWS);
        let inside = canvas.overlay(self.map.act.as_deref().unwrap_or("Map"), columns, rows);
        let route = Route::new(&self.map, Vec::new(), 0);
        chart::draw(canvas, inside, &route, &self.icons);
        canvas.footer(ui, &[Hint::Key(Action::Back, "close")]);
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        match input {
            Input::Action(Action::Quit) => Flow::Quit,
            Input::Action(Action::Back | Action::Confirm | Action::Map) | Input::Click(_) => {
                Flow::Close
            }
            _ => Flow::Stay,
        }
    }
}
