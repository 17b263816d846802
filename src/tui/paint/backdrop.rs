//! A backdrop on the canvas: its sky and ground, and its layers over them.

use std::sync::Arc;

use ratatui::buffer::Cell;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::{Canvas, Look, Picture, Pixels};
use crate::content::{Anchor, Backdrop, Content, Layer, Scenery, Sprite};
use crate::tui::theme::Theme;

/// Layers are enlarged once for each so many pixels of sky, and columns.
const SKY_PER_SCALE: u16 = 23;
const COLUMNS_PER_SCALE: u16 = 75;

/// How much of its brightness a backdrop keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lights {
    Full,
    /// For small figures, or many, to stand out against.
    Dim,
    /// To be written over.
    Low,
}

impl Lights {
    pub fn dim_if(is_needed: bool) -> Self {
        if is_needed { Self::Dim } else { Self::Full }
    }
}

/// Enough for a fight, its reward and the map, each with a few horizons.
const BACKDROPS_KEPT: usize = 12;

/// The last few that were used, oldest first. Painting one would add much to a frame's work.
#[derive(Default)]
pub struct PaintedBackdrops(Vec<PaintedBackdrop>);

impl PaintedBackdrops {
    fn take(&mut self, recipe: &Recipe, sprites: &[Arc<Sprite>]) -> Option<PaintedBackdrop> {
        let place = self.0.iter().position(|it| it.is_of(recipe, sprites))?;
        Some(self.0.remove(place))
    }

    fn keep(&mut self, painted: PaintedBackdrop) {
        if self.0.len() == BACKDROPS_KEPT {
            self.0.remove(0);
        }
        self.0.push(painted);
    }
}

struct PaintedBackdrop {
    recipe: Recipe,
    /// Indexed like the backdrop's layers.
    sprites: Vec<Arc<Sprite>>,
    pixels: Pixels,
}

/// All but the sprites that a painted backdrop depends on.
#[derive(PartialEq)]
struct Recipe {
    backdrop: Backdrop,
    size: Size,
    sky_rows: u16,
    lights: Lights,
    look: Look,
    /// No two themes have the same.
    blank: Cell,
}

impl PaintedBackdrop {
    fn new(recipe: Recipe, sprites: Vec<Arc<Sprite>>, theme: &Theme) -> Self {
        let horizon = recipe.sky_rows.min(recipe.size.height) * 2;
        let mut pixels = sky_and_ground(&recipe.backdrop, recipe.size, horizon, theme);
        for (layer, sprite) in recipe.backdrop.layers.iter().zip(&sprites) {
            let picture = Picture::new(sprite.clone());
            lay(&mut pixels, layer, &picture, horizon, theme);
        }
        let pixels = match recipe.lights {
            Lights::Full => pixels,
            Lights::Dim => pixels.recoloured(|it| theme.dimmed(it)),
            Lights::Low => pixels.recoloured(|it| theme.dimmed(theme.dimmed(it))),
        };
        Self {
            recipe,
            sprites,
            pixels,
        }
    }

    fn is_of(&self, recipe: &Recipe, sprites: &[Arc<Sprite>]) -> bool {
        let mut pairs = self.sprites.iter().zip(sprites);
        self.recipe == *recipe && pairs.all(|(own, other)| Arc::ptr_eq(own, other))
    }
}

impl Canvas<'_> {
    /// Fills an area, with `sky_rows` of it above the horizon.
    ///
    /// Where there are no dark colours it could be taken for the fighters, so there it is only a
    /// faint sprinkling, or nothing.
    pub fn backdrop(
        &mut self,
        area: Rect,
        sky_rows: u16,
        lights: Lights,
        content: &Content,
        scenery: Scenery,
    ) {
        let area = area.intersection(self.area());
        let Some(backdrop) = content.backdrop(scenery).filter(|_| !area.is_empty()) else {
            return;
        };
        let recipe = Recipe {
            backdrop: backdrop.clone(),
            size: area.as_size(),
            sky_rows,
            lights,
            look: self.look,
            blank: self.blank.clone(),
        };
        let layers = backdrop.layers.iter();
        let sprites: Vec<_> = layers.map(|it| content.sprite_of(it).clone()).collect();
        let kept = self.backdrops.take(&recipe, &sprites);
        let painted = kept.unwrap_or_else(|| PaintedBackdrop::new(recipe, sprites, self.theme));
        if self.theme.is_painted() {
            self.cover(area, &painted.pixels);
        } else {
            self.fill(area, ' ', Style::new());
            if lights == Lights::Full {
                self.sprinkle(area, &painted.pixels);
            }
        }
        self.backdrops.keep(painted);
    }

    /// In 16 colours, a backdrop's specks would show through a picture and cling to words.
    pub fn clear_specks(&mut self, area: Rect) {
        if !self.theme.is_painted() {
            self.fill(area, ' ', self.theme.plain);
        }
    }

    fn sprinkle(&mut self, area: Rect, pixels: &Pixels) {
        for cell in area.positions() {
            let x = i32::from(cell.x - area.x);
            let y = i32::from(cell.y - area.y) * 2;
            let (symbol, colour) = match (pixels.get(x, y), pixels.get(x, y + 1)) {
                (Some(colour), Some(_)) => (':', colour),
                (Some(colour), None) => ('\'', colour),
                (None, Some(colour)) => ('.', colour),
                (None, None) => continue,
            };
            self.cell(cell.x, cell.y, symbol, self.theme.faint(colour));
        }
    }
}

fn sky_and_ground(backdrop: &Backdrop, size: Size, horizon: u16, theme: &Theme) -> Pixels {
    // One colour to a row of cells, so that an empty cell is a space.
    let sky_rows = horizon / 2;
    let share = |row: u16, rows: u16| f32::from(row) / f32::from(rows.max(2) - 1);
    let sky = (0..sky_rows).map(|row| theme.gradient(&backdrop.sky, share(row, sky_rows)));
    let ground_rows = size.height - sky_rows;
    let ground =
        (0..ground_rows).map(|row| theme.gradient(&backdrop.ground, share(row, ground_rows)));
    let rows: Vec<_> = sky.chain(ground).collect();
    Pixels::from_fn(size.width, size.height * 2, |_, y| rows[usize::from(y / 2)])
}

fn lay(pixels: &mut Pixels, layer: &Layer, picture: &Picture, horizon: u16, theme: &Theme) {
    let scale = (horizon / SKY_PER_SCALE).min(pixels.width() / COLUMNS_PER_SCALE);
    let Some(tile) = picture.as_layer(horizon, scale.max(1), theme) else {
        return;
    };
    let top = match layer.anchor {
        Anchor::Top => 0,
        Anchor::Horizon => i32::from(horizon) - i32::from(tile.height()),
        Anchor::Ground => horizon.into(),
    };
    let across = i32::from(pixels.width());
    match layer.at {
        Some(percent) => {
            let middle = across * i32::from(percent) / 100;
            pixels.lay(&tile, middle - i32::from(tile.width() / 2), top);
        }
        None => {
            for left in (0..across).step_by(tile.width().into()) {
                pixels.lay(&tile, left, top);
            }
        }
    }
}
