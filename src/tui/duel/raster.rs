//! A grid of pixels that capsules are drawn into.

use std::ops::Range;

use ratatui::layout::Position;
use ratatui::style::Color;

use super::camera::Camera;
use crate::melee::{Capsule, Point};

/// In pixels, so that nothing is too thin to see.
const MIN_RADIUS: f64 = 0.55;
/// In pixels.
const OUTLINE_WIDTH: f64 = 0.9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fill {
    Solid,
    Outline,
}

pub(super) struct Raster {
    pub camera: Camera,
    width: u16,
    height: u16,
    /// Row by row. `None` is transparent.
    pixels: Vec<Option<Color>>,
}

impl Raster {
    pub fn new(camera: Camera) -> Self {
        let width = camera.area.width;
        let height = camera.area.height * 2;
        Self {
            camera,
            width,
            height,
            pixels: vec![None; usize::from(width) * usize::from(height)],
        }
    }

    fn index(&self, x: u16, y: u16) -> usize {
        usize::from(y) * usize::from(self.width) + usize::from(x)
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, x: f64, y: f64, colour: Color) {
        let columns = 0.0..f64::from(self.width);
        let rows = 0.0..f64::from(self.height);
        if columns.contains(&x) && rows.contains(&y) {
            let index = self.index(x as u16, y as u16);
            self.pixels[index] = Some(colour);
        }
    }

    /// The upper and the lower pixel of a cell of the camera's area.
    pub fn cell(&self, cell: Position) -> [Option<Color>; 2] {
        let x = cell.x - self.camera.area.x;
        let y = (cell.y - self.camera.area.y) * 2;
        [y, y + 1].map(|y| self.pixels[self.index(x, y)])
    }

    /// Draws a capsule that is given in centimetres.
    pub fn capsule(&mut self, capsule: &Capsule, colour: Color, fill: Fill) {
        let from = self.camera.pixel(capsule.from);
        let to = self.camera.pixel(capsule.to);
        let radius = (capsule.radius * self.camera.zoom).max(MIN_RADIUS);
        let on_screen = Capsule { from, to, radius };
        for y in extent(from.y, to.y, radius, self.height).map(f64::from) {
            for x in extent(from.x, to.x, radius, self.width).map(f64::from) {
                let distance = on_screen.distance_to(Point::new(x + 0.5, y + 0.5));
                let is_inside = distance <= 0.0;
                let is_near_the_edge = distance > -OUTLINE_WIDTH;
                if is_inside && (fill == Fill::Solid || is_near_the_edge) {
                    self.set(x, y, colour);
                }
            }
        }
    }
}

/// The pixels along one axis that a capsule with these ends may cover.
fn extent(a: f64, b: f64, radius: f64, limit: u16) -> Range<u16> {
    let start = (a.min(b) - radius) as u16;
    let end = (a.max(b) + radius + 1.0) as u16;
    start..end.min(limit)
}
