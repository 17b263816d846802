//! How bots play cards in a rollout.

use std::hash::{Hash, Hasher};

use crate::bots::estimate::{POWER_WORTH, likely_target, worth};
use crate::bots::policy::RolloutPolicy;
use crate::combat::{Combat, Side};
use crate::kits::CardType;
use crate::kits::cards::{CardFight, Cost, Deck, Face, for_each_in_hand, play_unchecked};
use crate::modes::HeroCommand;

const FREE_CARD_WORTH: f32 = 20.0;

struct Candidate {
    appeal: f32,
    card: usize,
    needs_target: bool,
    has_condition: bool,
}

impl RolloutPolicy for Deck {
    /// It is drawn in place of a better card.
    const STARTER_WORTH: f64 = -5.0;

    /// Of equally good cards, it plays the last.
    fn play_quickly(combat: &mut Combat<Self>, unblocked: u32) -> bool {
        let energy = combat.energy();
        let mut best: Option<Candidate> = None;
        for_each_in_hand(combat, |card, face, is_playable| {
            if !is_playable {
                return;
            }
            let appeal = match combat.kit().hand()[card] {
                copy if copy.is_changed() => {
                    let changed = combat.kit().face_of(combat.rules().tables(), copy);
                    appeal(&changed, energy, unblocked)
                }
                _ => appeal(face, energy, unblocked),
            };
            if best.as_ref().is_none_or(|best| appeal >= best.appeal) {
                best = Some(Candidate {
                    appeal,
                    card,
                    needs_target: face.needs_target,
                    has_condition: face.condition.is_some(),
                });
            }
        });
        let Some(best) = best else {
            return false;
        };
        let mut target = likely_target(combat, best.needs_target);
        if best.has_condition && combat.check_play(best.card, target).is_err() {
            let mut enemies = combat.scene().living(Side::Enemy);
            target = enemies.find(|id| combat.check_play(best.card, Some(*id)).is_ok());
        }
        combat.command(|scope| play_unchecked(scope, best.card, target));
        true
    }

    fn is_duplicate(&self, choice: HeroCommand) -> bool {
        let hand = self.hand();
        match choice {
            HeroCommand::Play { card, .. } => hand[..card].contains(&hand[card]),
            _ => false,
        }
    }

    fn hash_into(&self, hasher: &mut impl Hasher) {
        let mut hand = self.hand().to_vec();
        hand.sort_unstable();
        hand.hash(hasher);
        self.discard_pile().len().hash(hasher);
        self.exhausted().len().hash(hasher);
        self.hash_changes(hasher);
    }
}

/// Powers first, then whatever does the most for its energy.
fn appeal(face: &Face, energy: u32, unblocked: u32) -> f32 {
    let worth = || worth(&face.effects, energy, unblocked);
    match face.cost {
        _ if face.kind == CardType::Power => POWER_WORTH,
        Cost::Energy(0) => FREE_CARD_WORTH,
        Cost::Energy(cost) => worth() / cost as f32,
        // A little less, as it leaves no energy for anything else.
        Cost::X => worth() / energy.max(1) as f32 - 1.0,
    }
}
