//! Listing the cards that can be played, each with each of its targets.

use crate::combat::{Combat, FighterId, Side};
use crate::kits::cards::{CardFight, Deck, HAND_LIMIT, costs_are_as_printed};
use crate::modes::command::HeroCommand;

#[inline(always)]
pub(super) fn list(combat: &Combat<Deck>, commands: &mut Vec<HeroCommand>) {
    match combat.scene().lone_enemy() {
        Some(enemy) if costs_are_as_printed(combat.scene()) => by_energy(combat, [enemy], commands),
        _ => in_a_crowd(combat, commands),
    }
}

#[inline(never)]
fn in_a_crowd(combat: &Combat<Deck>, commands: &mut Vec<HeroCommand>) {
    if !costs_are_as_printed(combat.scene()) {
        return with_care(combat, commands);
    }
    let mut enemies = combat.scene().living(Side::Enemy);
    match [enemies.next(), enemies.next(), enemies.next()] {
        [Some(only), None, _] => by_energy(combat, [only], commands),
        [Some(first), Some(second), None] => by_energy(combat, [first, second], commands),
        _ => with_care(combat, commands),
    }
}

fn with_care(combat: &Combat<Deck>, commands: &mut Vec<HeroCommand>) {
    for card in 0..combat.kit().hand().len() {
        let Ok(face) = combat.playable(card) else {
            continue;
        };
        let play = |target| HeroCommand::Play { card, target };
        if !face.needs_target {
            commands.push(play(None));
            continue;
        }
        for enemy in combat.scene().living(Side::Enemy) {
            // A card's condition may hold against only some of them.
            if face.condition.is_none() || combat.check_play(card, Some(enemy)).is_ok() {
                commands.push(play(Some(enemy)));
            }
        }
    }
}

/// The same for the usual case: few enemies, and a card can be played if there is the energy.
///
/// The simulator spends much of its time here, and a branch on a shuffled hand can't be predicted.
/// So every card is written down, and one that can't be played is overwritten by the next.
#[inline(always)]
fn by_energy<const ENEMIES: usize>(
    combat: &Combat<Deck>,
    enemies: [FighterId; ENEMIES],
    commands: &mut Vec<HeroCommand>,
) {
    let start = commands.len();
    commands.resize(start + HAND_LIMIT * ENEMIES, HeroCommand::EndTurn);
    let slots = &mut commands[start..];
    let energy = combat.energy();
    let mut kept = 0;
    for (card, face) in combat
        .rules()
        .tables()
        .faces(combat.kit().hand())
        .enumerate()
    {
        for (slot, enemy) in slots[kept..kept + ENEMIES].iter_mut().zip(enemies) {
            let target = face.needs_target.then_some(enemy);
            *slot = HeroCommand::Play { card, target };
        }
        let ways = 1 + usize::from(face.needs_target) * (ENEMIES - 1);
        kept += ways * usize::from(face.least_energy <= energy);
    }
    commands.truncate(start + kept);
}
