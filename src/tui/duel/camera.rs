//! From the rules' centimetres to the screen's pixels, which are two to a cell.

use ratatui::layout::Rect;

use crate::melee::{ARENA, Point};

/// The height that is kept in sight, in centimetres: a raised axe.
const HEADROOM: f64 = 285.0;

#[derive(Clone, Copy)]
pub(super) struct Camera {
    pub area: Rect,
    /// Pixels to a centimetre.
    pub zoom: f64,
    /// The pixel row of the floor.
    pub floor: f64,
}

impl Camera {
    /// Fits the whole arena into an area.
    pub fn new(area: Rect) -> Self {
        let width = f64::from(area.width);
        let height = f64::from(area.height) * 2.0;
        let last_row = height - 1.0;
        let zoom = (width / f64::from(2 * ARENA)).min(last_row / HEADROOM);
        // In a tall window the arena sits in the middle.
        let centred_floor = ((height + zoom * HEADROOM) / 2.0).floor();
        Self {
            area,
            zoom,
            floor: centred_floor.min(last_row),
        }
    }

    /// Counted from the area's top left corner.
    pub fn pixel(self, point: Point) -> Point {
        let middle = f64::from(self.area.width) / 2.0;
        Point::new(
            middle + point.x * self.zoom,
            self.floor - point.y * self.zoom,
        )
    }

    pub fn column(self, x: f64) -> u16 {
        let pixel = self.pixel(Point::new(x, 0.0));
        self.area.x + pixel.x as u16
    }

    pub fn row(self, y: f64) -> u16 {
        let pixel = self.pixel(Point::new(0.0, y));
        self.area.y + (pixel.y / 2.0) as u16
    }
}
