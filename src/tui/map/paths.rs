//! The paths between the rooms.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::grid::Grid;
use super::route::{Place, Route};
use crate::tui::paint::Canvas;

const BLANK_BRAILLE: u32 = 0x2800;
/// The bit of each dot of a Braille cell, by its column and row.
const BRAILLE_BITS: [[u32; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];

/// How far across a path goes while it changes lanes.
const BEND_DOTS: f32 = 8.0;

/// In the order in which they are drawn, so that the more important lie on top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Closed,
    Open,
    Taken,
}

impl Kind {
    /// Dots across a path, and from one dot to the next along it. Kinds differ without colour.
    fn thickness_and_spacing(self) -> (u16, usize) {
        match self {
            Self::Closed => (1, 3),
            Self::Open => (1, 1),
            Self::Taken => (2, 1),
        }
    }
}

/// What the paths of one kind leave in a cell, which is two dots wide and four high.
#[derive(Default)]
struct Mark {
    dots: u32,
    /// For a terminal that has no Braille. A slope has only one in each row.
    stroke: Option<char>,
}

/// The paths of one kind, by cell.
#[derive(Default)]
struct Dots(BTreeMap<(u16, u16), Mark>);

impl Dots {
    /// From the right of one icon to the left of the next. It changes lanes midway, where no
    /// room has its name.
    fn add_path(&mut self, from: Rect, to: Rect, kind: Kind) {
        let height_at =
            |icon: Rect| 4.0 * (f32::from(icon.y) + f32::from(icon.height.max(1)) / 2.0) - 1.0;
        let start = [2.0 * f32::from(from.right()), height_at(from)];
        let end = [2.0 * f32::from(to.x) - 1.0, height_at(to)];
        let middle = start[0].midpoint(end[0]);
        let reach = ((end[0] - start[0]) / 2.0).min(BEND_DOTS / 2.0);
        let corners = [
            start,
            [middle - reach, start[1]],
            [middle + reach, end[1]],
            end,
        ];
        for pair in corners.windows(2) {
            self.add_line(pair[0], pair[1], kind);
        }
    }

    fn add_line(&mut self, start: [f32; 2], end: [f32; 2], kind: Kind) {
        let (thickness, spacing) = kind.thickness_and_spacing();
        let stroke = match (kind, end[1].total_cmp(&start[1])) {
            (Kind::Closed, _) => '.',
            (Kind::Taken, Ordering::Equal) => '=',
            (_, Ordering::Equal) => '-',
            (_, Ordering::Less) => '/',
            (_, Ordering::Greater) => '\\',
        };
        let mut stroked_row = start[1] as u16 / 4;
        let [across, down] = [0, 1].map(|axis| (end[axis] - start[axis]).abs());
        let steps = across.max(down).max(1.0);
        for step in (0..=steps as u16).step_by(spacing) {
            let [x, y] = [0, 1].map(|axis| {
                (start[axis] + (end[axis] - start[axis]) * f32::from(step) / steps).round() as u16
            });
            if down == 0.0 || y / 4 != stroked_row {
                self.mark(x, y).stroke = Some(stroke);
                stroked_row = y / 4;
            }
            for offset in 0..thickness {
                match down > across {
                    true => self.add(x + offset, y),
                    false => self.add(x, y + offset),
                }
            }
        }
    }

    fn add(&mut self, x: u16, y: u16) {
        let bit = BRAILLE_BITS[usize::from(x % 2)][usize::from(y % 4)];
        self.mark(x, y).dots |= bit;
    }

    fn mark(&mut self, x: u16, y: u16) -> &mut Mark {
        self.0.entry((x / 2, y / 4)).or_default()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, style: Style) {
        for (&(x, y), mark) in &self.0 {
            let braille = char::from_u32(BLANK_BRAILLE + mark.dots);
            let braille = braille.filter(|it| canvas.look.can_show(*it));
            if let Some(symbol) = braille.or(mark.stroke) {
                canvas.cell(x, y, symbol, style);
            }
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas<'_>, grid: &Grid, route: &Route<'_>) {
    let mut paths: BTreeMap<Kind, Dots> = BTreeMap::new();
    for (from, room) in route.rooms() {
        let floor = from.floor + 1;
        if !grid.floors.contains(&from.floor) || !grid.floors.contains(&floor) {
            continue;
        }
        for &lane in &room.next {
            let to = Place { floor, lane };
            let kind = if !route.is_lit(from) || !route.is_lit(to) {
                Kind::Closed
            } else if from.floor < route.next_floor() {
                Kind::Taken
            } else {
                Kind::Open
            };
            let dots = paths.entry(kind).or_default();
            dots.add_path(grid.icon(route, from), grid.icon(route, to), kind);
        }
    }
    let theme = canvas.theme;
    for (kind, dots) in paths {
        match kind {
            Kind::Closed => dots.draw(canvas, theme.quiet),
            Kind::Open => dots.draw(canvas, theme.plain),
            Kind::Taken => dots.draw(canvas, theme.accent),
        }
    }
}
