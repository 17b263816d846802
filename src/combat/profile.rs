//! What can be known of an enemy before it is met.

use super::defs::{Asker, Effect, Roll, Trigger, field, signal};
use super::state::{Body, Def, StatusStack};
use super::{
    Enemy, EnemyId, Fighter, FighterId, Kit, Payload, Rank, Scene, Side, StatusId, Target, saturate,
};

/// An enemy as it would appear now.
pub(crate) struct Profile<'a> {
    pub def: &'a Enemy,
    /// The least and the most, after the hero's hooks.
    pub health: (u32, u32),
    /// The statuses that it appears with, but for hidden ones.
    pub statuses: Vec<(StatusId, Roll)>,
    pub pattern: String,
    /// Each pattern that it may change to: when, and what it then does.
    pub phases: Vec<(String, String)>,
}

impl<'a, K: Kit> Scene<'a, K> {
    pub(crate) fn profile(self, id: EnemyId) -> Profile<'a> {
        let defs = self.definitions();
        let def = defs.enemy(id);
        let health = [def.hp.0, def.hp.1].map(|hp| self.health_on_appearing(def, hp));
        let bodies = health.map(|hp| {
            let mut body = Body::new(Def::Table(id), hp, 1);
            for &(status, _) in &def.start {
                body.add_status(defs, StatusStack { status, stacks: 1 });
            }
            body
        });
        let [weakest, strongest] = bodies.each_ref().map(|body| Fighter {
            id: FighterId::enemy(1),
            body,
            def,
            name: def.named().name(),
            defs,
        });
        // A threshold that is a share of its health is as uncertain as that health.
        let phases = weakest.describe_phases().into_iter();
        let phases = phases.zip(strongest.describe_phases());
        let statuses = def.start.iter().copied();
        Profile {
            def,
            health: health.into(),
            statuses: statuses
                .filter(|(id, _)| !defs.status(*id).is_hidden)
                .collect(),
            pattern: weakest.describe_pattern(),
            phases: phases
                .map(|((least, pattern), (most, _))| (as_ranges(&least, &most), pattern))
                .collect(),
        }
    }

    /// The omens and hardships that do something to the enemies as a fight of this rank starts.
    pub(crate) fn modifiers_on_enemies(self, rank: Rank) -> Vec<StatusId> {
        let start = Payload::new().with(field::KIND, rank.key());
        let asker = Asker {
            bearer: Some(FighterId::HERO),
            card: None,
        };
        let is_on_enemies = |effect: &&Effect| {
            let is_on_the_party = effect.target.is_on_own_side() || effect.target == Target::Hero;
            !is_on_the_party && !effect.action.is_untargeted()
        };
        let reaches_them = |trigger: &Trigger| {
            trigger.on == signal::COMBAT_START
                && trigger.matcher.accepts(&start, asker)
                && trigger.effects.flattened().iter().any(is_on_enemies)
        };
        let mut modifiers = self.modifiers().to_vec();
        modifiers.retain(|id| {
            self.definitions()
                .status(*id)
                .triggers
                .iter()
                .any(reaches_them)
        });
        modifiers
    }

    fn health_on_appearing(self, def: &Enemy, hp: u32) -> u32 {
        let payload = Payload::of_appearance(def.named(), def.rank(), Side::Enemy, hp);
        let hooked = self.fire(signal::APPEAR, payload).number(field::AMOUNT);
        hooked.map_or(hp, saturate).max(1)
    }
}

/// `At 20 to 22 health`, from `At 20 health` and `At 22 health`.
fn as_ranges(least: &str, most: &str) -> String {
    let mut words = Vec::new();
    for (least, most) in least.split(' ').zip(most.split(' ')) {
        words.push(least);
        if least != most {
            words.extend(["to", most]);
        }
    }
    words.join(" ")
}
