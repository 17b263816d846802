//! Listing the cards that can be played, each with each of its targets.

use crate::combat::{Combat, FighterId, Side};
use crate::kits::cards::{CardFight, Deck, HAND_LIMIT, for_each_in_hand};
use crate::modes::command::HeroCommand;

#[cold]
pub(super) fn in_a_crowd(combat: &Combat<Deck>, commands: &mut Vec<HeroCommand>) {
    for_each_in_hand(combat, |card, face, is_playable| {
        let play = |target| HeroCommand::Play { card, target };
        if is_playable && face.needs_target {
            for enemy in combat.scene().living(Side::Enemy) {
                // A card's condition may hold against only some of them.
                if face.condition.is_none() || combat.check_play(card, Some(enemy)).is_ok() {
                    commands.push(play(Some(enemy)));
                }
            }
        } else if is_playable {
            commands.push(play(None));
        }
    });
}

/// The same for the usual case, where each card is one choice.
///
/// The simulator spends much of its time here, and a branch on a shuffled hand can't be predicted.
/// So every card is written down, and one that can't be played is overwritten by the next.
#[inline(always)]
pub(super) fn against_one(
    combat: &Combat<Deck>,
    enemy: FighterId,
    commands: &mut Vec<HeroCommand>,
) {
    let start = commands.len();
    commands.resize(start + HAND_LIMIT, HeroCommand::EndTurn);
    let slots = &mut commands[start..];
    let mut kept = 0;
    for_each_in_hand(combat, |card, face, is_playable| {
        let target = face.needs_target.then_some(enemy);
        slots[kept] = HeroCommand::Play { card, target };
        kept += usize::from(is_playable);
    });
    commands.truncate(start + kept);
}
