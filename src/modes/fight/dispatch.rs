//! The one place that lists the kits that a hero can fight with.
//!
//! Code that is generic over the kit reaches a particular one through these macros. Add a kit
//! here, and the compiler names each trait that it has yet to implement.

use std::marker::PhantomData;

use super::kit::HeroKit;
use super::pieces::{PieceTables, Terms};
use crate::combat::Combat;
use crate::content::Content;
use crate::kits::cards::Deck;
use crate::kits::dice::Tray;
use crate::kits::items::ItemDef;
use crate::kits::{KitName, Piece};

/// A hero with any kit, in a fight or between two.
#[derive(Clone)]
pub(crate) enum HeroCombat {
    Cards(Combat<Deck>),
    Dice(Combat<Tray>),
}

impl From<Combat<Deck>> for HeroCombat {
    fn from(combat: Combat<Deck>) -> Self {
        Self::Cards(combat)
    }
}

impl From<Combat<Tray>> for HeroCombat {
    fn from(combat: Combat<Tray>) -> Self {
        Self::Dice(combat)
    }
}

/// Runs generic code on the [`Combat`] in a [`HeroCombat`].
macro_rules! with_combat {
    ($hero_combat:expr, $combat:pat => $body:expr) => {
        match $hero_combat {
            $crate::modes::fight::HeroCombat::Cards($combat) => $body,
            $crate::modes::fight::HeroCombat::Dice($combat) => $body,
        }
    };
}
pub(crate) use with_combat;

/// Runs generic code with a name for the type of the kit that a [`KitName`] stands for.
macro_rules! with_kit {
    ($name:expr, $kit:ident => $body:expr) => {
        match $name {
            $crate::kits::KitName::Cards => {
                type $kit = $crate::kits::cards::Deck;
                $body
            }
            $crate::kits::KitName::Dice => {
                type $kit = $crate::kits::dice::Tray;
                $body
            }
        }
    };
}
pub(crate) use with_kit;

/// A kit as a value with no state. A front end implements its own trait for each kit's `Plugin`.
pub(crate) struct Plugin<K>(pub PhantomData<K>);

/// The [`Plugin`] for a [`KitName`], as whichever `&'static dyn Trait` the caller expects.
macro_rules! plugin {
    ($name:expr) => {
        $crate::modes::fight::with_kit!($name, K => {
            &$crate::modes::fight::Plugin::<K>(std::marker::PhantomData)
        })
    };
}
pub(crate) use plugin;

pub(crate) fn terms(kit: KitName) -> &'static Terms {
    with_kit!(kit, K => K::TERMS)
}

/// The cards or gear that may be offered to the hero with this index.
pub(crate) fn offered_to(content: &Content, hero: usize) -> Vec<Piece> {
    let def = &content.heroes()[hero];
    let tables = piece_tables(content, def.kit);
    let mut pieces = tables.open_to(hero);
    pieces.retain(|piece| def.pools.contains(tables.pool(*piece)));
    pieces
}

/// The kit in whose words an item is told. Each leaves out the others' effects, so for an item that
/// names none, it is the one with the most to say.
pub(crate) fn kit_of_item(content: &Content, item: &ItemDef) -> KitName {
    let length = |kit: &KitName| {
        piece_tables(content, *kit)
            .describe_status(item.status, 1)
            .len()
    };
    let wordiest = || KitName::ALL.iter().copied().rev().max_by_key(length);
    item.kit.or_else(wordiest).unwrap_or_default()
}

/// What the heroes of a kit can own.
pub(crate) fn piece_tables(content: &Content, kit: KitName) -> &dyn PieceTables {
    with_kit!(kit, K => K::rules(content).as_ref())
}
