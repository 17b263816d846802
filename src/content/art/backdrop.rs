//! Backdrops: a sky, a ground, and layers of sprites.

use super::colour::Rgb;
use super::sprite::SPRITES;
use crate::combat::defs::Linker;
use crate::data::{Collection, Id, Slot, keywords, record};

pub(crate) const BACKDROPS: Collection = Collection::shipped("backdrops", "backdrop");

const MOST_LAYERS: usize = 16;

keywords! {
    /// What a layer's height is measured from.
    pub(crate) enum Anchor as "anchor" {
        Top = "top",
        Horizon = "horizon",
        Ground = "ground",
    }
}

record! {
    /// A sprite in a backdrop.
    pub(crate) struct RawLayer as "Layer" {
        /// The sprite's id.
        required sprite = "sprite": Id,
        /// It hangs from the `top`, stands on the `horizon`, or lies on the `ground` just below
        /// that. Default: `horizon`.
        optional anchor = "anchor": Anchor,
        /// Where its middle is, from 0 at the left edge to 100 at the right.
        /// Default: it repeats all the way across.
        optional at = "at": i64 where 0..=100,
    }
}

record! {
    /// How a skirmish's board looks. Water is the same everywhere.
    pub(crate) struct RawTiles as "Tiles" {
        /// The light squares. It should be dark. Default: grey.
        optional floor = "floor": Rgb,
        /// The tops of the walls. Default: grey.
        optional wall = "wall": Rgb,
        /// The sprite on a tile of cover. Default: a row of triangles.
        optional cover = "cover": Id,
    }
}

record! {
    /// What stands behind the fighters. It should be darker than they are.
    pub(crate) struct RawBackdrop as "Backdrop" {
        /// What a `scenery` names.
        required id = "id": Id,
        /// Colours that blend from the top to the horizon. Default: the screen's own.
        optional sky = "sky": Vec<Slot<Rgb>>,
        /// Colours that blend from the horizon to the bottom. Default: the screen's own.
        optional ground = "ground": Vec<Slot<Rgb>>,
        /// Up to 16, from the back to the front.
        optional layers = "layers": Vec<Slot<RawLayer>>,
        /// For the skirmishes of an act that has this scenery.
        optional tiles = "tiles": RawTiles,
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Backdrop {
    pub sky: Vec<Rgb>,
    pub ground: Vec<Rgb>,
    pub layers: Vec<Layer>,
    pub tiles: Tiles,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tiles {
    pub floor: Option<Rgb>,
    pub wall: Option<Rgb>,
    /// An index into the content's sprites.
    pub cover: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layer {
    /// An index into the content's sprites.
    pub sprite: usize,
    pub anchor: Anchor,
    /// In percent of the width; `None` if it repeats.
    pub at: Option<u16>,
}

impl Backdrop {
    pub fn link(raw: &RawBackdrop, linker: &mut Linker<'_>) -> Option<Self> {
        if raw.layers.slots().len() > MOST_LAYERS {
            let message = format!("a backdrop has at most {MOST_LAYERS} layers");
            linker.faults.error(raw.layers.at, message);
        }
        let colours = |list: &Slot<Vec<Slot<Rgb>>>| list.items().map(|(rgb, _)| *rgb).collect();
        let layers = raw.layers.items();
        let backdrop = Self {
            sky: colours(&raw.sky),
            ground: colours(&raw.ground),
            layers: layers
                .filter_map(|(layer, _)| Layer::link(layer, linker))
                .collect(),
            tiles: raw
                .tiles
                .get()
                .map(|tiles| Tiles::link(tiles, linker))
                .unwrap_or_default(),
        };
        raw.id.get().map(|_| backdrop)
    }
}

impl Tiles {
    fn link(raw: &RawTiles, linker: &mut Linker<'_>) -> Self {
        Self {
            floor: raw.floor.get().copied(),
            wall: raw.wall.get().copied(),
            cover: linker.entry(SPRITES, &raw.cover),
        }
    }
}

impl Layer {
    fn link(raw: &RawLayer, linker: &mut Linker<'_>) -> Option<Self> {
        let at = raw.at.within(0, 100, linker.faults);
        Some(Self {
            sprite: linker.entry(SPRITES, &raw.sprite)?,
            anchor: raw.anchor.or(Anchor::Horizon),
            at: at.map(|percent| percent as u16),
        })
    }
}
