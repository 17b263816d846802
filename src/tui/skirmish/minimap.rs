//! A map in small, for choosing one.

use ratatui::layout::{Rect, Size};

use super::grid::Grid;
use super::ground::Tileset;
use super::token::glyph_style;
use crate::combat::{FighterId, Side};
use crate::content::Content;
use crate::kits::tactics::{Field, Goal, MapDef};
use crate::tui::paint::{Canvas, centred, styled};

const TILE: Size = Size::new(3, 1);

pub(in crate::tui) struct Minimap {
    field: Field,
    act: u32,
}

impl Minimap {
    pub fn of(map: &MapDef) -> Self {
        Self {
            field: map.sample_field(),
            act: map.act.unwrap_or(1),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, content: &Content) {
        let theme = canvas.theme;
        let map = &self.field;
        let mut grid = Grid {
            origin: area.as_position(),
            tile: TILE,
            extent: map.ground.size(),
        };
        grid.origin = centred(area, grid.area().width, grid.area().height).as_position();
        let scenery = content.scenery_of_act(self.act);
        Tileset::of(content, scenery, theme).draw(canvas, grid, &map.ground, |_| None, |_| false);
        for (id, tile) in map.places() {
            let glyph = match id.side() {
                Side::Player if id == FighterId::HERO => "(@)",
                Side::Player if map.ward == Some(id) => "(*)",
                Side::Player => "(•)",
                Side::Enemy if map.goal == Goal::Leader(id) => " ◆ ",
                Side::Enemy => " ! ",
            };
            canvas.left(
                grid.rect(tile),
                styled(glyph, glyph_style(id.side(), theme)),
            );
        }
    }
}
