//! Warnings for what can never happen, where it takes the whole content to tell.

mod acts;
mod effects;
mod triggers;

use super::Content;
use super::outline::Outline;
use crate::combat::defs::Action;
use crate::combat::{Kit, Rules};
use crate::data::{Collection, Faults, Owner, Place, Word, text};
use crate::kits::relics::RELICS;
use crate::kits::tactics::MAPS;
use crate::kits::{KitName, PieceParts, Pool};

/// What the warnings need to know of a kit that heroes fight with.
pub(super) struct HeroKit<'a> {
    pub name: KitName,
    /// Those that it alone raises.
    pub events: &'a [Word<'static>],
    pub rules: &'a dyn Allows,
    pub pieces: Vec<PieceParts<'a>>,
}

/// The rules of any kit.
pub(super) trait Allows {
    fn allows(&self, action: &Action) -> bool;
}

impl<K: Kit> Allows for Rules<K> {
    fn allows(&self, action: &Action) -> bool {
        Self::allows(self, action)
    }
}

struct Linter<'a> {
    content: &'a Content,
    kits: &'a [HeroKit<'a>],
    outline: &'a Outline<'a>,
    faults: &'a mut Faults,
}

/// The shipped content is passed over. A test reads it as anyone's pack.
pub(super) fn warn(
    content: &Content,
    kits: &[HeroKit<'_>],
    outline: &Outline<'_>,
    faults: &mut Faults,
) {
    let mut linter = Linter {
        content,
        kits,
        outline,
        faults,
    };
    linter.check_effects();
    linter.check_triggers();
    linter.check_acts();
    linter.check_maps();
    linter.check_pools();
}

impl<'a> Linter<'a> {
    /// Those of a collection's entries that are not shipped, each with its place.
    fn added<'t, T>(&self, collection: Collection, table: &'t [T]) -> Vec<(&'t T, Place)> {
        let entries = table.iter().zip(self.outline.standing(collection));
        let added = entries.filter(|(_, entry)| entry.author == Owner::User);
        added.map(|(it, entry)| (it, entry.node.at)).collect()
    }

    /// The cards or gear of a kit that are not shipped.
    fn added_pieces(&self, kit: &'a HeroKit<'a>) -> Vec<(&'a PieceParts<'a>, Place)> {
        let collection = kit.pieces.first().map(|piece| piece.collection);
        collection.map_or_else(Vec::new, |it| self.added(it, &kit.pieces))
    }

    fn check_maps(&mut self) {
        let units = self.content.units();
        for (map, at) in self.added(MAPS, self.content.maps()) {
            if let Some(unit) = map.sample_field().walled_off_enemy(units) {
                let enemy = text::quoted(unit.named.id());
                let message =
                    format!("walls part {enemy} from the hero's side, so they can't meet");
                self.faults.warning(at, message);
            }
        }
    }

    fn check_pools(&mut self) {
        for kit in self.kits {
            for (piece, at) in self.added_pieces(kit) {
                if piece.is_a_reward {
                    self.check_pool(piece.pool, Some(kit.name), at);
                }
            }
        }
        for (relic, at) in self.added(RELICS, self.content.relics()) {
            if relic.is_a_reward() {
                self.check_pool(&relic.pool, relic.kit, at);
            }
        }
    }

    fn check_pool(&mut self, pool: &Pool, kit: Option<KitName>, at: Place) {
        let heroes = self.content.heroes_in_play().map(|(_, hero)| hero);
        let mut heroes = heroes.filter(|hero| kit.is_none_or(|kit| kit == hero.kit));
        if heroes.clone().next().is_some() && !heroes.any(|hero| hero.pools.contains(pool)) {
            let pool = text::quoted(pool.name());
            let message = format!("no hero lists the pool {pool}, so this is never offered");
            self.faults.warning(at, message);
        }
    }
}
