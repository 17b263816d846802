//! What a hero's fight can come to, so that it keeps no more than that needs.

use super::dispatch::{HeroCombat, with_combat};
use super::kit::HeroKit;
use crate::combat::{Combat, Entrant, Start};
use crate::content::Content;

impl HeroCombat {
    /// Whether the running fight, or the last, can reach content that asks the player, changes the
    /// lasting deck or counts events.
    #[inline]
    pub fn is_elaborate(&self) -> bool {
        with_combat!(self, combat => combat.scene().is_elaborate())
    }

    /// Works that out for the running fight, or for one that is about to start.
    pub fn assess(&mut self, content: &Content, start: Option<&Start>) {
        with_combat!(self, combat => assess(combat, content, start));
    }
}

/// Tells the combat what its running fight, or one that is about to start, can reach.
pub(crate) fn assess<K: HeroKit>(combat: &mut Combat<K>, content: &Content, start: Option<&Start>) {
    let counted = reach(combat, content, start);
    combat.set_reach(counted);
}

fn reach<K: HeroKit>(combat: &Combat<K>, content: &Content, start: Option<&Start>) -> Option<u64> {
    const ANYTHING: Option<u64> = Some(u64::MAX);
    let scene = combat.scene();
    let definitions = scene.definitions();
    let mut entrants = Vec::new();
    for entrant in start
        .iter()
        .flat_map(|it| it.enemies.iter().chain(&it.allies))
    {
        match entrant {
            Entrant::Known(id) => entrants.push(definitions.enemy(*id).named()),
            _ => return ANYTHING,
        }
    }
    // These have lists that no entry of the content is known by. But if any content counts events,
    // a loaded fight with no history has told us that its waiting lists are harmless.
    let is_waiting = scene.waiting().next().is_some() && !definitions.counts_events();
    let has_loose_lists = is_waiting || scene.has_errands();
    if start.is_some_and(|it| it.hero.is_some()) || has_loose_lists {
        return ANYTHING;
    }
    let tables = super::piece_tables(content, K::TERMS.kit);
    let pieces = combat.kit().every_piece().map(|piece| tables.named(piece));
    let fighters = combat.combatants().map(|fighter| fighter.def().named());
    let borne = combat.combatants().flat_map(|it| it.signed_statuses());
    let kept = [scene.modifiers(), scene.relics(), scene.items()];
    let kept = kept.into_iter().flatten().copied();
    let statuses = kept.chain(borne.map(|(status, _)| status));
    let statuses = statuses.map(|status| definitions.status(status).named());
    let present = pieces.chain(fighters).chain(statuses).chain(entrants);
    content.reach().of(present)
}
