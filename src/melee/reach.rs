//! Measuring how far an attack reaches, by trying it.

use std::sync::Arc;

use super::{ARENA, Attack, BodyGeometry, Command, Duel, Fighter, MoveSet};

/// In centimetres: the gap between the distances that the first, rough search tries.
const COARSE_STEP: i32 = 16;

/// The greatest distance between two fighters' middles, in centimetres, from which an attack lands
/// on a `target` who stands still. It is found by swinging. `None` if it lands from nowhere.
///
/// ```
/// use forewarned::content::Content;
/// use forewarned::melee::{Attack, Posed, attack_reach};
///
/// let content = Content::shipped();
/// let sword = content.move_set("sword")?;
/// let axe = content.move_set("axe")?;
/// let sword_reach = attack_reach(&Posed, &sword, Attack::Light, &sword);
/// let axe_reach = attack_reach(&Posed, &axe, Attack::Light, &sword);
/// assert!(axe_reach > sword_reach);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn attack_reach(
    geometry: &impl BodyGeometry,
    moves: &Arc<MoveSet>,
    attack: Attack,
    target: &Arc<MoveSet>,
) -> Option<i32> {
    let lands = |distance: &i32| lands_from(*distance, geometry, moves, attack, target);
    let nearest = moves.body().girth + target.body().girth;
    let coarse = (nearest..2 * ARENA).step_by(COARSE_STEP as usize);
    let roughly = coarse.rev().find(lands)?;
    (roughly..roughly + COARSE_STEP).rev().find(lands)
}

fn lands_from(
    distance: i32,
    geometry: &impl BodyGeometry,
    moves: &Arc<MoveSet>,
    attack: Attack,
    target: &Arc<MoveSet>,
) -> bool {
    let fighters = [Fighter::new(moves.clone()), Fighter::new(target.clone())];
    // The attacker has its back to the wall, to leave the most room.
    let start = moves.body().girth - ARENA;
    let Ok(mut duel) = Duel::new(fighters, geometry, [start, start + distance], None) else {
        return false;
    };
    let command = match attack {
        Attack::Light => Command::Attack,
        Attack::Heavy => Command::Heavy,
    };
    duel.step([Some(command), None]);
    let (_, hit_end) = moves.marks(attack);
    for _ in 0..hit_end {
        duel.step([None, None]);
    }
    duel.take_events().next().is_some()
}
