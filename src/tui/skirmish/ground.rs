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
            // Green water would look like safe ground.
            let tint = tint_of(tile).filter(|it| *it != Tint::Reach || terrain != Terrain::Hazard);
            let is_dark =
                matches!(terrain, Terrain::Floor | Terrain::Cover) && (tile.0 + tile.1) % 2 == 1;
            let pixels = Pixels::from_fn(size.width, size.height, |x, y| {
                let colour = match terrain {
                    // A tint would turn water grey, so only the ripples are kept.
                    Terrain::Hazard if tint.is_some() => {
                        match water(colours, ground, tile, size, x, y) {
                            ripple if ripple == colours.ripple => return Some(ripple),
                            _ => colours.floor,
                        }
                    }
                    Terrain::Wall => wall(colours, size, x, y),
                    Terrain::Hazard => water(colours, ground, tile, size, x, y),
                    _ => colours.floor,
                };
                let colour = tint.map_or(colour, |tint| theme.tinted(colour, tint));
                Some(if is_dark {
                    theme.on_a_dark_square(colour)
                } else {
                    colour
                })
            });
            canvas.stand(area, &pixels);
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

/// A block that is lit from above, with courses of bricks in its face.
fn wall(colours: &GroundColours, size: Size, x: u16, y: u16) -> Color {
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
fn water(
    colours: &GroundColours,
    ground: &Ground,
    tile: Tile,
    size: Size,
    x: u16,
    y: u16,
) -> Color {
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
