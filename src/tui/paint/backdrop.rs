//! A backdrop on the canvas: its sky and ground, and its layers over them.

use ratatui::layout::Rect;

use super::{Canvas, Picture, Pixels};
use crate::content::{Anchor, Backdrop, Content, Layer, Scenery};
use crate::tui::theme::Theme;

/// Layers are enlarged once for each so many pixels of sky, and columns.
const SKY_PER_SCALE: u16 = 23;
const COLUMNS_PER_SCALE: u16 = 75;

impl Canvas<'_> {
    /// Fills an area, with `sky_rows` of it above the horizon.
    ///
    /// Where there are no dark colours it could be taken for the fighters, so there it is only a
    /// faint sprinkling, or nothing.
    pub fn backdrop(&mut self, area: Rect, sky_rows: u16, content: &Content, scenery: Scenery) {
        let Some(backdrop) = content.backdrop(scenery) else {
            return;
        };
        let horizon = sky_rows.min(area.height) * 2;
        let mut pixels = sky_and_ground(backdrop, area, horizon, self.theme);
        for layer in &backdrop.layers {
            let picture = Picture::new(content.sprite_of(layer).clone());
            lay(&mut pixels, layer, &picture, horizon, self.theme);
        }
        if self.theme.is_painted() {
            self.stand(area, &pixels);
        } else {
            self.sprinkle(area, &pixels);
        }
    }

    /// Takes the brightness out of a backdrop, for words or small figures to stand out against.
    pub fn dim_lights(&mut self, area: Rect) {
        let theme = self.theme;
        if theme.is_painted() {
            self.recolour(area, |colour| theme.dimmed(colour));
        }
        self.clear_specks(area);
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
