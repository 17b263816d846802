//! From the rules' centimetres to the screen's pixels, which are two to a cell.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::melee::{ARENA, Capsule, Point};

/// The height that is kept in sight, in centimetres: a raised axe.
const HEADROOM: f64 = 285.0;
/// In pixels, below the feet.
const LEAST_GROUND: f64 = 2.0;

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
        let zoom = (width / f64::from(2 * ARENA)).min((height - LEAST_GROUND) / HEADROOM);
        // In a tall window most of what is left over is sky.
        let ground = ((height - zoom * HEADROOM) / 2.0).clamp(LEAST_GROUND, height.max(16.0) / 8.0);
        Self {
            area,
            zoom,
            floor: (height - ground).floor(),
        }
    }

    /// The rows above the horizon, which is a little behind the duellists.
    pub fn sky_rows(self) -> u16 {
        ((self.floor - 12.0 * self.zoom) / 2.0) as u16
    }

    /// Counted from the area's left edge.
    pub fn arena_columns(self) -> Range<u16> {
        let [left, right] = [-ARENA, ARENA].map(|x| self.pixel(Point::new(x.into(), 0.0)).x);
        left as u16..right.ceil() as u16
    }

    /// The least move to the right that puts all of a body between the screen's edges.
    pub fn shift_into_sight(self, body: &[Capsule]) -> f64 {
        let edge = f64::from(self.area.width) / 2.0 / self.zoom;
        let mut shift = 0.0;
        for capsule in body {
            let room = (edge - capsule.radius).max(0.0);
            for end in [capsule.from, capsule.to] {
                shift = (end.x + shift).clamp(-room, room) - end.x;
            }
        }
        shift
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
