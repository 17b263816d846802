//! Arrows over the board: from an attacker to its target, and along a walk or a push.

use ratatui::layout::Position;
use ratatui::style::Style;

use super::grid::Grid;
use crate::kits::tactics::{Shape, Tile};
use crate::tui::paint::Canvas;
use crate::tui::playback::Progress;

/// How far a lob swings out from the straight line, in tiles.
const BULGE: f32 = 0.8;

pub(super) struct Arrow {
    /// Two tiles or more. It runs from each to the next.
    tiles: Vec<Tile>,
    /// It is a dotted arc, so that it doesn't seem to come from a unit on the way.
    is_a_lob: bool,
    style: Style,
}

impl Arrow {
    /// `None` if it goes nowhere.
    pub fn through(mut tiles: Vec<Tile>, style: Style) -> Option<Self> {
        tiles.dedup();
        let [first, second, ..] = tiles[..] else {
            return None;
        };
        Some(Self {
            tiles,
            is_a_lob: first.0 != second.0 && first.1 != second.1,
            style,
        })
    }

    /// For a move of this shape that hits these tiles.
    pub fn of_strike(from: Tile, shape: Shape, hit: &[Tile], style: Style) -> Vec<Self> {
        let targets = match shape {
            Shape::Ring => hit,
            Shape::Shot | Shape::Beam => &hit[hit.len().saturating_sub(1)..],
            Shape::Tile | Shape::Burst | Shape::Sweep => &hit[..hit.len().min(1)],
        };
        let arrow_to = |to: &Tile| {
            let mut arrow = Self::through(vec![from, *to], style)?;
            arrow.is_a_lob |= matches!(shape, Shape::Tile | Shape::Burst) && from.distance(*to) > 1;
            Some(arrow)
        };
        targets.iter().filter_map(arrow_to).collect()
    }

    /// The cell that is so far along its first leg.
    pub fn point(&self, grid: Grid, progress: Progress) -> Position {
        let [from, to] = [self.tiles[0], self.tiles[1]];
        let mut point = between(grid.middle(from), grid.middle(to), progress);
        if !self.is_a_lob {
            return point;
        }
        let height = BULGE * 4.0 * progress.0 * (1.0 - progress.0);
        // It swings towards the middle of the board, so that it stays on it.
        let inwards = |doubled_middle: i8, tiles: i8, cells: u16| {
            let sign = if doubled_middle < tiles { 1.0 } else { -1.0 };
            (sign * height * f32::from(cells)).round() as i16
        };
        if to.minus(from).heading().0 == 0 {
            let swing = inwards(from.0 + to.0, grid.extent.0, grid.tile.width);
            point.x = point.x.saturating_add_signed(swing);
        } else {
            let swing = inwards(from.1 + to.1, grid.extent.1, grid.tile.height);
            point.y = point.y.saturating_add_signed(swing);
        }
        point
    }

    fn dots(&self, grid: Grid) -> impl Iterator<Item = Position> {
        let count = self.tiles[0].distance(self.tiles[1]) as u16 * (grid.tile.height + 1);
        (0..count).map(move |dot| self.point(grid, Progress(f32::from(dot) / f32::from(count))))
    }

    /// To go under the units.
    pub fn draw_shaft(&self, canvas: &mut Canvas<'_>, grid: Grid) {
        if self.is_a_lob {
            for cell in self.dots(grid) {
                canvas.inlay(cell, '∙', self.style.patch(canvas.theme.strong));
            }
            return;
        }
        for leg in self.tiles.windows(2) {
            let from = grid.middle(leg[0]);
            let to = grid.middle(leg[1]);
            let symbol = if from.y == to.y { '─' } else { '│' };
            let cells = from.x.abs_diff(to.x) + from.y.abs_diff(to.y);
            for step in 0..cells {
                let cell = between(from, to, Progress(f32::from(step) / f32::from(cells)));
                canvas.inlay(cell, symbol, self.style);
            }
        }
        for bend in self.tiles.windows(3) {
            if let Some(symbol) = corner(bend[0].minus(bend[1]), bend[2].minus(bend[1])) {
                canvas.inlay(grid.middle(bend[1]), symbol, self.style);
            }
        }
    }

    /// To go over the units. It stops at the edge of a tile that `is_taken`.
    pub fn draw_head(&self, canvas: &mut Canvas<'_>, grid: Grid, is_taken: impl Fn(Tile) -> bool) {
        let [.., from, to] = self.tiles[..] else {
            return;
        };
        let target = grid.rect(to);
        let middle = grid.middle(to);
        let mut heading = to.minus(from).heading();
        if self.is_a_lob && is_taken(to) {
            // It comes in by the side that it has swung out to.
            let last_dot = self.dots(grid).filter(|dot| !target.contains(*dot)).last();
            match last_dot.map(|dot| dot.x) {
                Some(x) if x + 2 < middle.x => heading = Tile(1, 0),
                Some(x) if x > middle.x + 2 => heading = Tile(-1, 0),
                _ => {}
            }
        }
        let symbol = match heading {
            Tile(1, _) => '▶',
            Tile(-1, _) => '◀',
            Tile(_, 1) => '▼',
            _ => '▲',
        };
        let above = to.plus(Tile(0, -1));
        let below = to.plus(Tile(0, 1));
        // Between two units in a column there is no gap, so it takes a corner of the lower one.
        let corner_of = |lower: Tile| Position::new(target.right() - 2, grid.rect(lower).y);
        let (cell, style) = match heading {
            _ if !is_taken(to) => (middle, self.style),
            Tile(1, _) => (Position::new(target.x, middle.y), self.style),
            Tile(-1, _) => (Position::new(target.right() - 1, middle.y), self.style),
            Tile(_, 1) if !is_taken(above) => (Position::new(middle.x, target.y - 1), self.style),
            Tile(_, 1) => (corner_of(to), self.style.patch(canvas.theme.selected)),
            _ if !is_taken(below) => (Position::new(middle.x, target.bottom()), self.style),
            _ => (corner_of(below), self.style.patch(canvas.theme.selected)),
        };
        canvas.inlay(cell, symbol, style);
    }
}

fn between(from: Position, to: Position, progress: Progress) -> Position {
    Position::new(
        progress.along(from.x.into(), to.x.into()) as u16,
        progress.along(from.y.into(), to.y.into()) as u16,
    )
}

/// For a line that leaves a cell in these two directions; `None` if it is straight.
fn corner(one: Tile, other: Tile) -> Option<char> {
    match one.plus(other) {
        Tile(1, 1) => Some('┌'),
        Tile(-1, 1) => Some('┐'),
        Tile(1, -1) => Some('└'),
        Tile(-1, -1) => Some('┘'),
        _ => None,
    }
}
