//! A grid of pixels that capsules are drawn into.

use std::ops::Range;

use ratatui::layout::Position;
use ratatui::style::Color;

use super::camera::Camera;
use crate::melee::{Capsule, Point};
use crate::tui::paint::Pixels;

/// In pixels, so that nothing is too thin to see.
const MIN_RADIUS: f64 = 0.55;
/// In pixels.
const OUTLINE_WIDTH: f64 = 0.9;

/// A pixel of a capsule.
#[derive(Clone, Copy)]
pub(super) struct Texel {
    /// From the capsule's middle line, in pixels to the right and down.
    pub offset: Point,
    /// The capsule's, in pixels.
    pub radius: f64,
}

impl Texel {
    pub fn is_on_the_edge(self) -> bool {
        self.radius - self.offset.length() < OUTLINE_WIDTH
    }
}

pub(super) struct Raster {
    pub camera: Camera,
    pixels: Pixels,
}

impl Raster {
    pub fn new(camera: Camera) -> Self {
        Self {
            camera,
            pixels: Pixels::clear(camera.area.width, camera.area.height * 2),
        }
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, x: f64, y: f64, colour: Color) {
        self.pixels.set(x.floor() as i32, y.floor() as i32, colour);
    }

    /// The upper and the lower pixel of a cell of the camera's area.
    pub fn cell(&self, cell: Position) -> [Option<Color>; 2] {
        let x = i32::from(cell.x - self.camera.area.x);
        let y = i32::from(cell.y - self.camera.area.y) * 2;
        [y, y + 1].map(|y| self.pixels.get(x, y))
    }

    /// Draws a capsule that is given in centimetres.
    pub fn capsule(&mut self, capsule: &Capsule, colour_at: impl Fn(Texel) -> Option<Color>) {
        let from = self.camera.pixel(capsule.from);
        let to = self.camera.pixel(capsule.to);
        let radius = (capsule.radius * self.camera.zoom).max(MIN_RADIUS);
        let on_screen = Capsule { from, to, radius };
        for y in extent(from.y, to.y, radius, self.pixels.height()).map(f64::from) {
            for x in extent(from.x, to.x, radius, self.pixels.width()).map(f64::from) {
                let middle = Point::new(x + 0.5, y + 0.5);
                let offset = middle - on_screen.nearest(middle);
                if offset.length() <= radius
                    && let Some(colour) = colour_at(Texel { offset, radius })
                {
                    self.set(x, y, colour);
                }
            }
        }
    }

    /// A little larger than a capsule, for that to be drawn over.
    pub fn halo(&mut self, capsule: &Capsule, colour: Color) {
        let radius = capsule.radius + OUTLINE_WIDTH / self.camera.zoom;
        self.capsule(&Capsule { radius, ..*capsule }, |_| Some(colour));
    }
}

/// The pixels along one axis that a capsule with these ends may cover.
fn extent(a: f64, b: f64, radius: f64, limit: u16) -> Range<u16> {
    let start = (a.min(b) - radius) as u16;
    let end = (a.max(b) + radius + 1.0) as u16;
    start..end.min(limit)
}
