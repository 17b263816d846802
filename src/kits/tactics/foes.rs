//! The enemies' turn: each strikes what it threatened, and then each moves and makes its next
//! threat.

use super::board::{reach, standing};
use super::strike::{Tiles, aims, judge, strike, victim};
use super::{Board, Gait, Goal, Placed, TacticsEvent, Terrain, Tile};
use crate::combat::{FightResult, FighterId, Scene, Scope, Side};
use crate::rng::Stream;

/// Its draws decide only the next threats.
const WHIMS: Stream = Stream::quiet("threats");

fn enemies(scene: Scene<'_, Board>) -> Vec<FighterId> {
    standing(scene)
        .map(|one| one.id)
        .filter(|id| id.side() == Side::Enemy)
        .collect()
}

/// Ends the player's turn, and plays every threat in id order.
pub(super) fn carry_out_threats(scope: &mut Scope<'_, Board>) {
    scope.end_turn().ok();
    judge(scope);
    for id in enemies(scope.scene()) {
        if let Some((index, offset)) = scope.kit().find(id).and_then(|one| one.threat) {
            strike(scope, id, index, offset);
        }
    }
    if matches!(scope.scene().kit().goal, Goal::Survive(turns) if scope.scene().turn() >= turns) {
        scope.end(FightResult::Won).ok();
    }
}

pub(super) fn start_player_turn(scope: &mut Scope<'_, Board>) {
    scope
        .kit()
        .placed
        .iter_mut()
        .for_each(|one| (one.walked, one.struck) = (false, false));
    scope.end_turn().ok();
    judge(scope);
}

/// A place to stand, and what to threaten from there.
struct Plan {
    worth: i32,
    at: Tile,
    threat: Option<(usize, Tile, Tiles)>,
}

/// Each enemy in turn takes its best place and threat, out of the way of those that are already
/// made.
pub(super) fn make_threats(scope: &mut Scope<'_, Board>) {
    let mut threatened = Vec::new();
    for id in enemies(scope.scene()) {
        let Some(one) = scope.kit().find(id).copied() else {
            continue;
        };
        let mut plans = plans(scope.scene(), &one, &threatened);
        let best = plans.iter().map(|plan| plan.worth).max();
        plans.retain(|plan| Some(plan.worth) == best);
        let Plan { at, threat, .. } =
            plans.swap_remove(scope.kit_and_streams().1.index(WHIMS, plans.len()));
        if at != one.at {
            scope.report(|| TacticsEvent::Walked {
                id,
                from: one.at,
                to: at,
            });
        }
        scope.kit().change(id, |one| {
            (one.at, one.threat) = (
                at,
                threat.as_ref().map(|(index, offset, _)| (*index, *offset)),
            )
        });
        threatened.extend(threat.into_iter().flat_map(|(.., tiles)| tiles));
    }
}

/// Never empty: it can always stay, and threaten nothing.
fn plans(scene: Scene<'_, Board>, one: &Placed, threatened: &[Tile]) -> Vec<Plan> {
    let ground = &scene.kit().ground;
    let unit = &scene.tables().units[one.unit];
    let to_prey = ground.distances(
        standing(scene)
            .filter(|other| other.id.side() == Side::Player)
            .map(|other| other.at),
    );
    let known = scene
        .fighter(one.id)
        .map_or(&[][..], |fighter| fighter.def().moves());
    let is_safe = |tile: &Tile| unit.gait == Gait::Fly || ground.at(*tile) != Terrain::Hazard;
    let mut plans = Vec::new();
    for at in reach(scene, one)
        .into_iter()
        .filter(is_safe)
        .chain([one.at])
    {
        let there = Placed { at, ..*one };
        let footing =
            i32::from(ground.at(at) == Terrain::Cover) - 60 * i32::from(threatened.contains(&at));
        plans.push(Plan {
            worth: footing - 2 * to_prey(at).min(20) as i32,
            at,
            threat: None,
        });
        for (index, strike) in unit.moves.iter().enumerate() {
            let harms = known.iter().any(|known| {
                *known.named() == strike.named && matches!(known.intent(), "attack" | "debuff")
            });
            let worth = |id: FighterId| match (harms, id.side()) {
                (true, Side::Player) if id == FighterId::HERO => 46,
                (true, Side::Player) => 40,
                (false, Side::Enemy) => 20,
                _ => -50,
            };
            for (aim, tiles) in aims(scene, &there, strike) {
                // A tile that is threatened already is worth less, so that they spread out.
                let each = tiles.iter().filter_map(|tile| {
                    Some(
                        worth(victim(scene, &there, *tile)?)
                            - 10 * i32::from(threatened.contains(tile)),
                    )
                });
                plans.push(Plan {
                    worth: footing + each.sum::<i32>(),
                    at,
                    threat: Some((index, aim.minus(at), tiles)),
                });
            }
        }
    }
    plans
}
