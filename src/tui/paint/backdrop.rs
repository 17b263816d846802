//! A backdrop on the canvas: its sky and ground, and its layers over them.

use std::sync::Arc;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};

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

/// A finished backdrop. Painting one is half of a large frame's work, so the last is kept.
pub struct PaintedBackdrop {
    recipe: Recipe,
    /// Indexed like the backdrop's layers.
    sprites: Vec<Arc<Sprite>>,
    cells: Buffer,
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
        let area = Rect::from((Position::ORIGIN, recipe.size));
        let horizon = recipe.sky_rows.min(area.height) * 2;
        let mut pixels = sky_and_ground(&recipe.backdrop, area, horizon, theme);
        for (layer, sprite) in recipe.backdrop.layers.iter().zip(&sprites) {
            let picture = Picture::new(sprite.clone());
            lay(&mut pixels, layer, &picture, horizon, theme);
        }
        let mut cells = Buffer::filled(area, theme.blank());
        let mut canvas = Canvas::new(&mut cells, recipe.look, theme);
        match recipe.lights {
            Lights::Full if !theme.is_painted() => canvas.sprinkle(area, &pixels),
            _ if !theme.is_painted() => {}
            Lights::Full => canvas.stand(area, &pixels),
            Lights::Dim => canvas.stand(area, &pixels.recoloured(|it| theme.dimmed(it))),
            Lights::Low => {
                let twice_dimmed = pixels.recoloured(|it| theme.dimmed(theme.dimmed(it)));
                canvas.stand(area, &twice_dimmed);
            }
        }
        Self {
            recipe,
            sprites,
            cells,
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
        let kept = self
            .last_backdrop
            .take()
            .filter(|it| it.is_of(&recipe, &sprites));
        let painted = kept.unwrap_or_else(|| PaintedBackdrop::new(recipe, sprites, self.theme));
        for (row, cells) in area
            .rows()
            .zip(painted.cells.content.chunks(area.width.into()))
        {
            self.erase_wide_letter_before(row.x, row.y);
            let first = self.buffer.index_of(row.x, row.y);
            self.buffer.content[first..first + cells.len()].clone_from_slice(cells);
        }
        self.last_backdrop = Some(painted);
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

fn sky_and_ground(backdrop: &Backdrop, area: Rect, horizon: u16, theme: &Theme) -> Pixels {
    // One colour to a row of cells, so that an empty cell is a space.
    let sky_rows = horizon / 2;
    let share = |row: u16, rows: u16| f32::from(row) / f32::from(rows.max(2) - 1);
    let sky = (0..sky_rows).map(|row| theme.gradient(&backdrop.sky, share(row, sky_rows)));
    let ground_rows = area.height - sky_rows;
    let ground =
        (0..ground_rows).map(|row| theme.gradient(&backdrop.ground, share(row, ground_rows)));
    let rows: Vec<_> = sky.chain(ground).collect();
    Pixels::from_fn(area.width, area.height * 2, |_, y| rows[usize::from(y / 2)])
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
