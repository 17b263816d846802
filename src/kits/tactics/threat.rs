//! An enemy's threat, as the core's effects read and change it.

use super::aiming::tiles_hit;
use super::board::{Board, occupant};
use super::strike::strike;
use crate::combat::{FighterId, Scene, Scope, Threat, ThreatRules};

pub(super) const RULES: ThreatRules<Board> = ThreatRules {
    read,
    call_off,
    carry_out,
};

fn read(scene: Scene<'_, Board>, id: FighterId) -> Option<Threat> {
    let enemy = scene.kit().find(id).filter(|_| scene.stands(id))?;
    let (index, offset) = enemy.threat?;
    let unit_move = scene.tables().unit(enemy).moves.get(index)?;
    let tiles = tiles_hit(scene, enemy, unit_move, offset);
    let victims = tiles.iter().filter_map(|tile| occupant(scene, *tile));
    Some(Threat {
        r#move: unit_move.named.clone(),
        victims: victims.filter(|it| it.side() != id.side()).collect(),
    })
}

pub(super) fn call_off(scope: &mut Scope<'_, Board>, id: FighterId) {
    scope.kit().update(id, |enemy| enemy.threat = None);
}

/// While it is played the threat is off the board, so that nothing can hurry it a second time.
pub(super) fn carry_out(scope: &mut Scope<'_, Board>, id: FighterId) {
    let Some((index, offset)) = scope.kit().find(id).and_then(|enemy| enemy.threat) else {
        return;
    };
    call_off(scope, id);
    strike(scope, id, index, offset);
    scope
        .kit()
        .update(id, |enemy| enemy.threat = Some((index, offset)));
}
