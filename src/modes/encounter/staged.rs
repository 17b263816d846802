//! An encounter that begins as a pack's test says.

use std::sync::Arc;

use super::{Encounter, EncounterSetup, Opponents};
use crate::combat::{Combat, FighterBuilder, FighterId, Start};
use crate::content::{Content, Given};
use crate::modes::fight::{HeroKit, with_combat};
use crate::turns::LoadError;

impl EncounterSetup {
    pub(crate) fn of_scenario(content: &Content, scenario: usize) -> Self {
        let given = &content.scenarios()[scenario].given;
        Self {
            opponents: Opponents::Enemies(given.enemies.clone()),
            hero: Some(content.heroes()[given.hero].named.id().into()),
            deck: None,
        }
    }
}

impl Encounter {
    pub(crate) fn of_scenario(content: &Arc<Content>, scenario: usize) -> Result<Self, LoadError> {
        let setup = EncounterSetup::of_scenario(content, scenario);
        let seed = content.scenarios()[scenario].given.seed;
        let mut game = Self::unbegun(content, &setup, seed)?;
        game.scenario = Some(scenario);
        game.start()
    }

    /// Gives the hero what a test does, and starts its fight.
    pub(super) fn stage(&mut self, given: &Given) {
        self.combat.set_gold(given.gold);
        with_combat!(&mut self.combat, combat => lay_out(combat, given));
        for relic in &given.relics {
            self.combat.pick_up(self.content.relics()[*relic].status);
        }
        if let Some(hp) = given.hp {
            let lacking = hp.saturating_sub(self.combat.hero().max_hp());
            self.combat.add_max_hp(FighterId::HERO, lacking).ok();
            self.combat.carry_health(hp);
        }
        let hero = FighterBuilder::new(self.content.definitions(), "");
        let start = Start {
            hero: Some(hero.with_statuses(&given.statuses).hero()),
            ..self.fights[0].start.clone()
        };
        with_combat!(&mut self.combat, combat => {
            let usual = combat.scene().energy_per_turn();
            combat.set_first_energy(given.energy.unwrap_or(usual));
            combat.start(&start).ok();
        });
    }
}

fn lay_out<K: HeroKit>(combat: &mut Combat<K>, given: &Given) {
    combat.kit_and_streams().0.lay_out(&given.layout);
    if let Some(items) = &given.items {
        combat.drop_items();
        for item in items {
            combat.command(|scope| scope.carry(*item));
        }
    }
}
