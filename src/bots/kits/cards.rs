//! How bots play cards in a rollout.

use std::hash::{Hash, Hasher};

use crate::bots::estimate::{POWER_WORTH, is_allowed, likely_target, played, worth};
use crate::bots::policy::{Nature, Plans, Played, RolloutPolicy};
use crate::combat::{Combat, Side};
use crate::kits::CardType;
use crate::kits::cards::{CardFight, Cost, Deck, Face, SHUFFLES, is_playable, play_unchecked};
use crate::modes::HeroCommand;
use crate::rng::Streams;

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
    fn play_quickly(combat: &mut Combat<Self>, unblocked: u32, plans: Plans) -> Option<Played> {
        let energy = combat.energy();
        let mut best: Option<Candidate> = None;
        for (card, &copy) in combat.kit().hand().iter().enumerate() {
            let face = combat.kit().face_of(combat.rules().tables(), copy);
            let Some(appeal) = appeal(&face, energy, unblocked, plans) else {
                continue;
            };
            // Hooks make a card's cost slow to find, so that is asked last.
            if best.as_ref().is_none_or(|best| appeal >= best.appeal)
                && is_playable(combat, card, &face)
            {
                best = Some(Candidate {
                    appeal,
                    card,
                    needs_target: face.needs_target,
                    has_condition: face.condition.is_some(),
                });
            }
        }
        let best = best?;
        let face = combat.rules().tables().face(combat.kit().hand()[best.card]);
        let played = played(&face.effects);
        let mut target = likely_target(combat, best.needs_target, played);
        if best.has_condition && combat.check_play(best.card, target).is_err() {
            let mut enemies = combat.scene().living(Side::Enemy);
            target = enemies.find(|id| combat.check_play(best.card, Some(*id)).is_ok());
        }
        combat.command(|scope| play_unchecked(scope, best.card, target));
        Some(played)
    }

    fn nature_of(combat: &Combat<Self>, choice: HeroCommand) -> Nature {
        let kind = |card: usize| combat.rules().tables().face(combat.kit().hand()[card]).kind;
        match choice {
            HeroCommand::Play { card, .. } if kind(card) == CardType::Power => Nature::Power,
            _ => Nature::Plain,
        }
    }

    fn held(&self) -> usize {
        self.hand().len()
    }

    /// A shuffle places the newest card with its first draw, and the others with the rest.
    fn make_room_in_the_luck(streams: &mut Streams) {
        streams.index(SHUFFLES, 2);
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

/// Powers first, then whatever does the most for its energy. `None` for a card to leave unplayed.
fn appeal(face: &Face, energy: u32, unblocked: u32, plans: Plans) -> Option<f32> {
    if face.kind == CardType::Power {
        return Some(POWER_WORTH);
    }
    let worth = worth(&face.effects, energy, unblocked);
    is_allowed(&face.effects, worth, plans).then(|| match face.cost {
        Cost::Energy(0) => FREE_CARD_WORTH,
        Cost::Energy(cost) => worth / cost as f32,
        // A little less, as it leaves no energy for anything else.
        Cost::X => worth / energy.max(1) as f32 - 1.0,
    })
}
