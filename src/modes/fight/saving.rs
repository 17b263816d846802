//! Saving and loading a hero's fight.

use super::dispatch::{HeroCombat, offered_to, with_combat, with_kit};
use super::items::ItemCommand;
use super::kit::HeroKit;
use super::saved::SavedFight;
use crate::combat::{Combat, FighterId};
use crate::content::{Content, HeroDef};
use crate::kits::items;
use crate::modes::HeroCommand;
use crate::turns::LoadError;

impl HeroCombat {
    pub fn save(&self) -> SavedFight {
        with_combat!(self, combat => save(combat))
    }

    pub fn load(content: &Content, hero: usize, saved: SavedFight) -> Result<Self, LoadError> {
        let def = &content.heroes()[hero];
        let counts_events = saved.combat.counts_events();
        let mut combat = with_kit!(def.kit, K => load::<K>(content, def, saved).map(Self::from))?;
        combat.set_pool(offered_to(content, hero).into());
        if combat.active() && !counts_events {
            combat.assess(content, None);
        }
        Ok(combat)
    }

    /// Comes last in a load, since a card's `if` may read the gold or the pool.
    pub fn check_aim(&mut self) -> Result<(), LoadError> {
        with_combat!(self, combat => check_aim(combat))
    }
}

fn save<K: HeroKit>(combat: &Combat<K>) -> SavedFight {
    let mut saved = SavedFight::without_kit(combat.save());
    *K::saved_slot(&mut saved) = Some(combat.kit().to_saved(combat.rules()));
    saved
}

fn load<K: HeroKit>(
    content: &Content,
    hero: &HeroDef,
    mut saved: SavedFight,
) -> Result<Combat<K>, LoadError> {
    let saved_kit = K::saved_slot(&mut saved)
        .take()
        .ok_or(SavedFight::WRONG_KIT)?;
    if saved.has_a_kit() {
        return Err(SavedFight::WRONG_KIT.into());
    }
    let rules = K::rules(content);
    let kit = K::from_saved(&saved_kit, rules)?;
    let mut combat = Combat::load(rules.clone(), kit, saved.combat)?;
    if combat.scene().driven() {
        return Err("a hero's fight is never driven".into());
    }
    combat.command(|scope| scope.set_sight(hero.hero.sight));
    Ok(combat)
}

/// An open aim must be one that the kit could have opened.
fn check_aim<K: HeroKit>(combat: &mut Combat<K>) -> Result<(), LoadError> {
    let Some(aim) = combat.aiming() else {
        return Ok(());
    };
    let is_a_kits_aim =
        aim.source == FighterId::HERO && aim.among == Default::default() && aim.effects.is_empty();
    let item = items::aimed(combat.scene()).filter(|item| *item < combat.scene().items().len());
    let opened_by = K::open_aim(combat)
        .or(item.map(|item| HeroCommand::AimItem { item }))
        .filter(|_| is_a_kits_aim)
        .ok_or("the open aim names nothing that the hero holds")?;
    // Changed content may have left the card with no need of a target, or unplayable.
    let checked = match ItemCommand::of(combat, opened_by) {
        Some(command) => command.check(combat),
        None => K::check(combat, opened_by),
    };
    if checked.is_err() {
        combat.pick(None).ok();
    }
    Ok(())
}
