//! How things move within a step, in every mode. Each is a function of how far the step has got.

use ratatui::layout::Rect;

use crate::combat::Side;
use crate::tui::paint::{Canvas, Picture, Pose, noise};
use crate::tui::theme::Theme;

/// How far a step has got, or a part of one: from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Progress(pub f32);

impl Progress {
    /// Where a blow lands in a step that begins with its wind-up.
    pub const IMPACT: Self = Self(0.3);

    /// How far the part from `start` to `end` has got.
    pub fn between(self, start: f32, end: f32) -> Self {
        Self(((self.0 - start) / (end - start)).clamp(0.0, 1.0))
    }

    /// How far the rest of the step has got; `None` before `start`.
    pub fn since(self, start: Self) -> Option<Self> {
        (self >= start).then(|| self.between(start.0, 1.0))
    }

    /// So far along the way from one number to another.
    pub fn along(self, from: u32, to: u32) -> u32 {
        let from = f64::from(from);
        (from + (f64::from(to) - from) * f64::from(self.0)).round() as u32
    }
}

/// The way that a fighter faces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Facing {
    Left,
    Right,
}

impl Facing {
    pub fn of(side: Side) -> Self {
        match side {
            Side::Player => Self::Right,
            Side::Enemy => Self::Left,
        }
    }

    /// As a shift to the right.
    pub fn forwards(self, columns: i16) -> i16 {
        match self {
            Self::Left => -columns,
            Self::Right => columns,
        }
    }
}

const SHARDS: u16 = 12;

// Each of these has few positions, since every change sends the whole picture again.
impl Picture {
    /// Rears back until the blow lands, and then darts `reach` columns and returns.
    /// `since_impact` is `None` until then.
    pub fn lunge(&mut self, since_impact: Option<Progress>, facing: Facing, reach: i16) {
        match since_impact {
            None => self.pose = Pose::WindUp,
            Some(Progress(..0.25)) => self.shift = facing.forwards(reach),
            Some(Progress(..0.4)) => self.shift = facing.forwards(reach / 2),
            Some(_) => {}
        }
    }

    /// Flashes, and is knocked back.
    pub fn recoil(&mut self, since_impact: Progress, facing: Facing, theme: &Theme) {
        if since_impact.0 < 0.15 {
            self.tint = Some(theme.sprites.hit);
        }
        if since_impact.0 < 0.5 {
            self.pose = Pose::Hurt;
            self.shift = facing.forwards(-1);
        }
    }

    /// Gathers out of the dark from the ground up, and then rears.
    pub fn enter(&mut self, progress: Progress, theme: &Theme) {
        self.dissolved = 1.0 - progress.between(0.0, 0.45).0;
        if progress.0 < 0.5 {
            self.tint = theme.sprites.shadow.or(Some(theme.sprites.fallen));
        } else if progress.0 < 0.85 {
            self.pose = Pose::WindUp;
        }
    }

    /// Crumbles away, once its flash is over.
    pub fn dissolve(&mut self, since_impact: Progress) {
        self.pose = Pose::Hurt;
        self.shift = 0;
        self.dissolved = since_impact.between(0.15, 0.9).0;
    }
}

impl Canvas<'_> {
    /// A curved shield before a body.
    pub fn shield(&mut self, body: Rect, facing: Facing) {
        let colour = self.theme.block.fg;
        for (x, y) in shield_cells(body, facing) {
            self.half_blocks(x, y, colour, colour);
        }
    }

    /// The same shield, flying apart.
    pub fn shatter(&mut self, body: Rect, facing: Facing, since_impact: Progress) {
        if since_impact.0 < 0.1 {
            self.shield(body, facing);
            return;
        }
        let time = since_impact.between(0.1, 0.8).0;
        let cells: Vec<(u16, u16)> = shield_cells(body, facing).collect();
        for (shard, (x, y)) in (0..SHARDS).zip(cells.iter().cycle()) {
            let across = facing.forwards((time * (2.0 + 9.0 * noise(shard, 1))) as i16);
            let down = time * (8.0 * time - 7.0 * noise(shard, 2));
            let y = y.saturating_add_signed(down as i16);
            let colour = self.theme.block.fg;
            if time < 1.0 && y < body.bottom() {
                self.half_blocks(x.saturating_add_signed(across), y, colour, None);
            }
        }
    }
}

fn shield_cells(body: Rect, facing: Facing) -> impl Iterator<Item = (u16, u16)> {
    let edge = match facing {
        Facing::Left => body.x.saturating_sub(1),
        Facing::Right => body.right(),
    };
    (body.y..body.bottom()).map(move |y| {
        let from_an_end = (y - body.y).min(body.bottom() - 1 - y);
        let bulge = from_an_end.isqrt() as i16;
        (edge.saturating_add_signed(facing.forwards(bulge)), y)
    })
}
