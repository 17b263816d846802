//! The terrain: in pixels where the theme has colours for it, and otherwise in symbols.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Color;

use super::grid::Grid;
use crate::content::{Content, Scenery};
use crate::kits::tactics::{Ground, Terrain, Tile};
use crate::tui::paint::{Canvas, Picture, Pixels, noise, row};
use crate::tui::theme::{GroundColours, Theme, Tint};

/// The length of a ripple, in pixels.
const RIPPLE: u16 = 3;
/// The length of a brick with its mortar, in pixels.
const BRICK: u16 = 5;

/// How one place's boards look.
pub(super) struct Tileset {
    /// `None` in 16 colours.
    colours: Option<GroundColours>,
    cover: Option<Picture>,
}

impl Tileset {
    pub fn of(content: &Content, scenery: Scenery, theme: &Theme) -> Self {
        let backdrop = content.backdrop(scenery);
        let tiles = backdrop.map(|it| it.tiles.clone()).unwrap_or_default();
        Self {
            colours: theme.ground(&tiles),
            cover: Picture::of_cover(content, &tiles),
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        grid: Grid,
        ground: &Ground,
        tint_of: impl Fn(Tile) -> Option<Tint>,
        is_taken: impl Fn(Tile) -> bool,
    ) {
        let theme = canvas.theme;
        for tile in ground.tiles() {
            let area = grid.rect(tile);
            let terrain = ground.at(tile);
            let Some(colours) = &self.colours else {
                // Hatching round a unit would only clutter it.
                let tint = tint_of(tile).filter(|it| *it == Tint::Struck || !is_taken(tile));
                draw_in_symbols(canvas, area, terrain, tint);
                continue;
            };
            let size = Size::new(area.width, area.height * 2);
            let brush = Brush {
                colours,
                theme,
                ground,
                size,
            };
            canvas.stand(area, &brush.tile(tile, tint_of(tile)));
            if terrain == Terrain::Cover && !is_taken(tile) {
                self.draw_cover(canvas, area);
            }
        }
    }

    fn draw_cover(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let room = area.inner(Margin::new(1, 0));
        match &self.cover {
            Some(picture) if picture.fits(room.width, room.height) && !canvas.look.is_ascii() => {
                canvas.picture(room, picture, u16::MAX);
            }
            _ => {
                for cell in row(room, room.height - 1).positions() {
                    canvas.inlay(cell, '▲', canvas.theme.skirmish.cover);
                }
            }
        }
    }
}

/// Paints tiles of one size.
struct Brush<'a> {
    colours: &'a GroundColours,
    theme: &'a Theme,
    ground: &'a Ground,
    /// In pixels.
    size: Size,
}

impl Brush<'_> {
    fn tile(&self, tile: Tile, tint: Option<Tint>) -> Pixels {
        let Size { width, height } = self.size;
        let tinted = |colour| tint.map_or(colour, |tint| self.theme.tinted(colour, tint));
        let floor = match (tile.0 + tile.1) % 2 {
            0 => tinted(self.colours.floor),
            _ => self.theme.on_a_dark_square(tinted(self.colours.floor)),
        };
        // Green water would look like safe ground, and any other tint would turn it grey.
        let keeps_only_ripples = tint.is_some_and(|tint| tint != Tint::Reach);
        let terrain = self.ground.at(tile);
        Pixels::from_fn(width, height, |x, y| {
            Some(match terrain {
                Terrain::Floor | Terrain::Cover => floor,
                Terrain::Wall => self.wall(x, y),
                Terrain::Hazard => match self.water(tile, x, y) {
                    water if keeps_only_ripples && water != self.colours.ripple => floor,
                    water => water,
                },
            })
        })
    }

    /// A block that is lit from above, with courses of bricks in its face.
    fn wall(&self, x: u16, y: u16) -> Color {
        let Self { colours, size, .. } = *self;
        let top_rows = size.height / 2;
        let Some(down_the_face) = y.checked_sub(top_rows) else {
            let is_edge = y == 0 || (x == 0 && size.height > 2);
            return if is_edge {
                colours.wall_edge
            } else {
                colours.wall_top
            };
        };
        let course = down_the_face / 3;
        let is_a_joint = (x + 2 * course) % BRICK == BRICK - 1;
        let is_a_bed = down_the_face % 3 == 2;
        if is_a_joint || is_a_bed {
            colours.mortar
        } else {
            colours.wall_face
        }
    }

    /// The ripples run on from tile to tile.
    fn water(&self, tile: Tile, x: u16, y: u16) -> Color {
        let Self {
            colours,
            ground,
            size,
            ..
        } = *self;
        let is_under_a_bank = tile.1 > 0 && ground.at(tile.plus(Tile(0, -1))) != Terrain::Hazard;
        if is_under_a_bank && y < size.height.div_ceil(7) {
            return colours.deep_water;
        }
        let across = tile.0 as u16 * size.width + x;
        let down = tile.1 as u16 * size.height + y;
        if down % 3 == 1 && noise((across + down) / RIPPLE, down) < 0.22 {
            colours.ripple
        } else {
            colours.water
        }
    }
}

fn draw_in_symbols(canvas: &mut Canvas<'_>, area: Rect, terrain: Terrain, tint: Option<Tint>) {
    let theme = canvas.theme;
    let styles = &theme.skirmish;
    let foot = row(area, area.height - 1);
    if terrain == Terrain::Hazard {
        canvas.fill(area, '~', styles.hazard);
    }
    if let Some(tint) = tint {
        let (symbol, style) = match tint {
            Tint::Reach => ('░', theme.good),
            Tint::Arrival => ('·', theme.special),
            Tint::NewDanger => ('╲', theme.harm),
            Tint::Danger => ('╱', theme.harm),
            Tint::Struck => ('▒', theme.energy),
        };
        // The last column is left, to part one tile from the next.
        let width = area.width - 1;
        canvas.fill(Rect { width, ..area }, symbol, style);
    }
    match terrain {
        Terrain::Wall => {
            canvas.fill(area, '▓', styles.wall);
            if area.height > 1 {
                canvas.fill(row(area, 0), '█', styles.wall);
            }
        }
        Terrain::Hazard => canvas.fill(foot, '~', styles.hazard),
        Terrain::Cover => canvas.fill(foot.inner(Margin::new(1, 0)), '▲', styles.cover),
        Terrain::Floor if tint.is_none() => {
            let x = area.x + area.width / 2;
            canvas.cell(x, area.y + area.height / 2, '·', styles.floor);
        }
        Terrain::Floor => {}
    }
}
