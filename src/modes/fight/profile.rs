//! An enemy in words, as a hero would meet it.

use super::dispatch::HeroCombat;
use crate::combat::{EnemyId, Voice, saturate_signed};
use crate::content::Content;
use crate::modes::view::EnemyProfile;

impl HeroCombat {
    pub fn enemy_profile(&self, enemy: EnemyId, content: &Content) -> EnemyProfile {
        let profile = self.profile(enemy);
        let def = profile.def;
        let tables = self.tables();
        let mut notes = Vec::new();
        let mut explained = Vec::new();
        for (status, roll) in profile.statuses {
            let name = content.definitions().status(status).named();
            let is_fixed = roll.least == roll.most;
            let heading = match is_fixed {
                true => format!("{name} {}", roll.least),
                false => format!("{name} {} to {}", roll.least, roll.most),
            };
            let stacks = is_fixed.then_some(saturate_signed(roll.least) as i32);
            notes.push((heading, self.describe_on_an_enemy(status, stacks)));
            explained.push(name.to_string());
        }
        if def.hides_plan {
            notes.push(("Hidden plan".into(), "You see only its next move.".into()));
        }
        notes.push(("Pattern".into(), profile.pattern));
        notes.extend(profile.phases);
        for known in def.moves() {
            let text = tables.describe(known.effects(), Voice::It);
            notes.push((known.named().to_string(), text));
        }
        for known in def.moves() {
            for (term, meaning) in tables.glossary(known.effects(), Voice::It) {
                if !explained.contains(&term) {
                    explained.push(term.clone());
                    notes.push((term, meaning));
                }
            }
        }
        EnemyProfile {
            def: def.named().clone(),
            name: def.named().to_string(),
            hp: profile.health,
            text: def.text().map(Into::into),
            notes,
            sprite: def.variant().into(),
        }
    }
}
