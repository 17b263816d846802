//! Measuring how far an attack reaches, by trying it.

use std::sync::Arc;

use super::{ARENA, Attack, BodyGeometry, Command, Duel, Duellist, Fighter, MoveSet};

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
    let command = match attack {
        Attack::Light => Command::Attack,
        Attack::Heavy => Command::Heavy,
    };
    reach_of(geometry, moves, command, target)
}

/// The same, for whatever attack a command begins.
pub(super) fn reach_of(
    geometry: &impl BodyGeometry,
    moves: &Arc<MoveSet>,
    command: Command,
    target: &Arc<MoveSet>,
) -> Option<i32> {
    let lands = |distance: &i32| lands_from(*distance, geometry, moves, command, target);
    let nearest = moves.body().girth + target.body().girth;
    let coarse = (nearest..2 * ARENA).step_by(COARSE_STEP as usize);
    let roughly = coarse.rev().find(lands)?;
    (roughly..roughly + COARSE_STEP).rev().find(lands)
}

fn lands_from(
    distance: i32,
    geometry: &impl BodyGeometry,
    moves: &Arc<MoveSet>,
    command: Command,
    target: &Arc<MoveSet>,
) -> bool {
    let fighters = [Fighter::new(moves.clone()), Fighter::new(target.clone())];
    // The attacker has its back to the wall, to leave the most room.
    let start = moves.body().girth - ARENA;
    let Ok(mut duel) = Duel::new(fighters, geometry, [start, start + distance], None) else {
        return false;
    };
    duel.step([Some(command), None]);
    while duel.fighter(Duellist::First).threatens_in().is_some() {
        duel.step([None, None]);
    }
    duel.take_events().next().is_some()
}

/// How far a fighter's attacks reach against one foe, in centimetres.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    pub light: i32,
    pub heavy: i32,
    pub breaker: i32,
}

impl Reach {
    pub(super) fn measure(
        geometry: &impl BodyGeometry,
        attacker: &Fighter,
        target: &Fighter,
    ) -> Self {
        let reach =
            |command| reach_of(geometry, attacker.moves(), command, target.moves()).unwrap_or(0);
        Self {
            light: reach(Command::Attack),
            heavy: reach(Command::Heavy),
            breaker: reach(Command::Breaker),
        }
    }

    pub(super) fn farthest(self) -> i32 {
        self.light.max(self.heavy).max(self.breaker)
    }
}
