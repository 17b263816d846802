//! How large a fighter is drawn.

use ratatui::layout::Size;

use super::paint::Picture;

/// How many times full-sized drawings are enlarged; 0 where only the small ones fit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tui) struct Zoom(u16);

/// The most that a picture may take up.
pub(in crate::tui) struct Stature<'a> {
    picture: &'a Picture,
    pub rows: u16,
    pub max_scale: u16,
}

/// The rows for a fighter of size 1, at a zoom of 1.
const ROWS: u16 = 10;
/// A hero's drawing leaves one of those blank.
const HERO_ROWS: u16 = ROWS - 1;
const BOSS_ROWS: u16 = 13;
const ROWS_FOR_PLAN: u16 = 2;
const MOST_ZOOM: u16 = 3;
const MOST_SCENE_ZOOM: u16 = 2;

impl Zoom {
    pub const SMALL: Self = Self(0);

    /// Those at which a hero fits under a plan in so many rows, the largest first.
    pub fn all_within(rows: u16) -> impl Iterator<Item = Self> {
        // Once pictures are enlarged, a boss must still have room to tower over the hero.
        let fits_a_hero = rows >= HERO_ROWS + ROWS_FOR_PLAN;
        let largest = (rows.saturating_sub(1) / BOSS_ROWS).max(fits_a_hero.into());
        (0..=largest.min(MOST_ZOOM)).rev().map(Self)
    }

    /// The largest at which a figure of this size is whole in so many rows, with nothing above it.
    pub fn for_a_scene(rows: u16, size: f64) -> Self {
        let figure_rows = (f64::from(HERO_ROWS) * size) as u16;
        Self((rows / figure_rows.clamp(HERO_ROWS, BOSS_ROWS)).min(MOST_SCENE_ZOOM))
    }

    /// For a fighter of this size, with so many rows above the ground. One is kept for its intent.
    pub fn stature(self, picture: &Picture, size: f64, head_room: u16) -> Stature<'_> {
        let usual_rows = (ROWS * self.0).max(ROWS / 2);
        let rows = (f64::from(usual_rows) * size) as u16;
        let max_scale = if picture.has_one_size() {
            u16::MAX
        } else {
            (f64::from(self.0) * size) as u16
        };
        Stature {
            picture,
            rows: rows.min(head_room.saturating_sub(1)).max(1),
            max_scale: max_scale.max(1),
        }
    }

    /// A column is made no wider than this for its words.
    pub fn roomy_columns(self) -> u16 {
        (32 + 6 * self.0).max(24 * self.0)
    }

    pub fn bar_columns(self) -> u16 {
        18 + 5 * self.0
    }

    /// How far an attacker darts.
    pub fn reach(self) -> i16 {
        4 + 4 * self.0 as i16
    }
}

impl Stature<'_> {
    pub fn cells(&self) -> Size {
        // However flat a drawing is, it is not enlarged past this shape.
        let widest = self.rows * 6;
        self.picture.size_within(widest, self.rows, self.max_scale)
    }

    pub fn columns(&self) -> u16 {
        self.cells().width
    }
}
