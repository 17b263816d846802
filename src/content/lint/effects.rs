//! Effects that have no meaning where they stand.

use super::{HeroKit, Linter};
use crate::combat::defs::{Action, ENEMIES, Effect};
use crate::combat::{Effects, Rules, Status};
use crate::content::campaign_signals::is_between_fights;
use crate::content::{CHAMPIONS, STORIES, StoryAction};
use crate::data::{Owner, Word};
use crate::kits::KitName;
use crate::kits::tactics::UNITS;

/// The one of a kit's plain effects that can reach the lasting deck.
const ADD_CARD: Word = Word::new("add_card");

impl<'a> Linter<'a> {
    pub(super) fn check_effects(&mut self) {
        for kit in self.kits {
            for (piece, _) in self.added_pieces(kit) {
                for effects in piece.all_lists() {
                    self.check_for_a_hero(effects, Some(kit.name));
                }
            }
        }
        for (keepsake, kit) in self.added_keepsakes() {
            self.check_keepsake(keepsake, kit);
        }
        for (enemy, _) in self.added(ENEMIES, &self.content.definitions().enemies) {
            for known in enemy.moves() {
                self.check_in_a_heros_fight(known.effects(), None);
            }
        }
        for (story, _) in self.added(STORIES, self.content.stories()) {
            for action in story.choices.iter().flat_map(|choice| &choice.actions) {
                if let StoryAction::Effects(effects) = action {
                    self.check_between_fights(effects);
                }
            }
        }
        self.check_units();
        self.check_champions();
    }

    fn check_keepsake(&mut self, keepsake: &Status, kit: Option<KitName>) {
        for effects in keepsake.lists() {
            self.check_for_a_hero(effects, kit);
        }
        for trigger in &keepsake.triggers {
            if trigger.owner == Owner::Shipped && is_between_fights(trigger.on) {
                self.check_between_fights(&trigger.effects);
            }
        }
    }

    fn check_units(&mut self) {
        let rules = self.content.tactics_rules();
        for (unit, _) in self.added(UNITS, &rules.tables().units) {
            for known in &unit.moves {
                self.require(&known.effects, "in a skirmish", |it| {
                    rules.allows(&it.action)
                });
            }
        }
    }

    fn check_champions(&mut self) {
        let champions = self.added(CHAMPIONS, self.content.champions());
        if champions.is_empty() {
            return;
        }
        let mut rules = Rules::<()>::new(self.content.definitions().clone(), ());
        rules.for_chosen_moves();
        for known in champions.into_iter().flat_map(|(it, _)| &it.moves) {
            for effects in [&known.effects, &known.edge] {
                self.require(effects, "in versus", |it| rules.allows(&it.action));
            }
        }
    }

    fn check_for_a_hero(&mut self, effects: &Effects, kit: Option<KitName>) {
        self.check_in_a_heros_fight(effects, kit);
        let is_apt = |effect: &Effect| !matches!(effect.action, Action::SetPattern(_));
        self.require(effects, "for a hero, who has no pattern", is_apt);
    }

    /// With no `kit`, an effect that any kit has will do.
    fn check_in_a_heros_fight(&mut self, effects: &Effects, kit: Option<KitName>) {
        let is_meant = |it: &&HeroKit<'_>| kit.is_none_or(|kit| kit == it.name);
        let kits = self.kits.iter().filter(is_meant);
        let place = match kit {
            Some(kit) => format!("for a hero with {kit}"),
            None => "outside a skirmish".into(),
        };
        self.require(effects, &place, |effect| {
            kits.clone().any(|kit| kit.rules.allows(&effect.action))
        });
    }

    fn check_between_fights(&mut self, effects: &Effects) {
        self.require(effects, "between fights", |effect| match effect.action {
            Action::Damage | Action::Heal | Action::LoseHp => true,
            Action::GainMaxHp | Action::LoseMaxHp | Action::GainItem(_) => true,
            Action::Each(_) | Action::Detailed { .. } => true,
            _ => effect.kind == ADD_CARD,
        });
    }

    /// Warns of each effect that is not apt. `place` finishes "does nothing".
    fn require(&mut self, effects: &Effects, place: &str, is_apt: impl Fn(&Effect) -> bool) {
        for effect in effects.flattened() {
            if !is_apt(effect) && !self.is_a_library_users(effect) {
                let message = format!("\"{}\" does nothing {place}", effect.kind);
                self.faults.warning(effect.at(), message);
            }
        }
    }

    fn is_a_library_users(&self, effect: &Effect) -> bool {
        let declared = &self.content.definitions().vocabulary.effects;
        matches!(effect.action, Action::Registered { handler, .. } if declared[handler].owner == Owner::User)
    }
}
