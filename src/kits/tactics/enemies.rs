//! The enemies' turn: each strikes what it threatened, and then each moves and makes its next
//! threat.

use super::aiming::{Tiles, aims, victim};
use super::board::{Board, Placed, standing};
use super::event::TacticsEvent;
use super::field::Goal;
use super::ground::Terrain;
use super::movement::{is_hazard_for, reach};
use super::strike::end_if_decided;
use super::threat;
use super::tile::Tile;
use super::unit::UnitMove;
use crate::combat::{FightResult, FighterId, Scene, Scope, Side};
use crate::rng::Stream;

/// Chooses among equally good plans. It is quiet because its draws decide only the next threats.
const TIE_BREAKS: Stream = Stream::quiet("threats");

// The scores that add up to a plan's.
const STAND_IN_COVER: i32 = 1;
const STAND_UNDER_THREAT: i32 = -60;
/// Of a reinforcement.
const STAND_IN_THE_WAY: i32 = -20;
/// For a plan with no threat: each step that is left to the nearest of the player's units.
const STEP_FROM_PARTY: i32 = -2;
const MAX_STEPS_SCORED: u32 = 20;
const HARM_WARD: i32 = 52;
const HARM_HERO: i32 = 46;
const HARM_ALLY: i32 = 40;
const HELP_ENEMY: i32 = 20;
const HIT_WRONG_SIDE: i32 = -50;
/// A unit that is threatened already is worth less, so that the threats spread out.
const ALREADY_THREATENED: i32 = -10;

fn standing_enemies(scene: Scene<'_, Board>) -> Vec<FighterId> {
    standing(scene)
        .map(|placed| placed.id)
        .filter(|id| id.side() == Side::Enemy)
        .collect()
}

/// Ends the player's turn, and plays every threat in id order.
pub(super) fn carry_out_threats(scope: &mut Scope<'_, Board>) {
    scope.end_turn().ok();
    end_if_decided(scope);
    for id in standing_enemies(scope.scene()) {
        threat::carry_out(scope, id);
        threat::call_off(scope, id);
    }
    if let Goal::Survive(turns) = scope.scene().kit().goal
        && scope.scene().turn() >= turns
    {
        scope.end(FightResult::Won).ok();
    }
}

/// Ends the enemies' turn, and lets every unit walk and strike again.
pub(super) fn start_player_turn(scope: &mut Scope<'_, Board>) {
    for placed in &mut scope.kit().placed {
        placed.walked = false;
        placed.struck = false;
    }
    scope.end_turn().ok();
    end_if_decided(scope);
}

/// A tile to stand on, and what to threaten from there.
struct Plan {
    score: i32,
    at: Tile,
    /// As in [`Placed::threat`].
    threat: Option<(usize, Tile)>,
    /// The tiles that the threat covers.
    tiles: Tiles,
}

/// Each enemy in turn takes its best tile and threat, keeping clear of the threats already made.
pub(super) fn make_threats(scope: &mut Scope<'_, Board>) {
    let mut threatened = Vec::new();
    for id in standing_enemies(scope.scene()) {
        let Some(enemy) = scope.kit().find(id).copied() else {
            continue;
        };
        let mut plans = plans(scope.scene(), &enemy, &threatened);
        let best_score = plans.iter().map(|plan| plan.score).max();
        plans.retain(|plan| Some(plan.score) == best_score);
        let (_, streams) = scope.kit_and_streams();
        let plan = plans.swap_remove(streams.index(TIE_BREAKS, plans.len()));

        if plan.at != enemy.at {
            scope.report(|| TacticsEvent::Walked {
                id,
                from: enemy.at,
                to: plan.at,
            });
        }
        scope.kit().update(id, |placed| {
            placed.at = plan.at;
            placed.threat = plan.threat;
        });
        threatened.extend(plan.tiles);
    }
}

/// Everything that an enemy could do, scored. Never empty: it can stay, and threaten nothing.
fn plans(scene: Scene<'_, Board>, enemy: &Placed, threatened: &[Tile]) -> Vec<Plan> {
    let ground = &scene.kit().ground;
    let unit = scene.tables().unit(enemy);
    let party = standing(scene).filter(|placed| placed.id.side() == Side::Player);
    let to_party = ground.distances(party.map(|placed| placed.at));

    let mut destinations = reach(scene, enemy);
    destinations.retain(|tile| !is_hazard_for(ground, unit, *tile));
    destinations.push(enemy.at);

    let mut plans = Vec::new();
    for at in destinations {
        let mut tile_score = 0;
        if ground.at(at) == Terrain::Cover {
            tile_score += STAND_IN_COVER;
        }
        if scene
            .kit()
            .reinforcements
            .iter()
            .any(|it| it.at == at && it.is_announced(scene.turn()))
        {
            tile_score += STAND_IN_THE_WAY;
        }
        if threatened.contains(&at) {
            tile_score += STAND_UNDER_THREAT;
        }

        let steps = to_party.at(at).min(MAX_STEPS_SCORED) as i32;
        plans.push(Plan {
            score: tile_score + STEP_FROM_PARTY * steps,
            at,
            threat: None,
            tiles: Tiles::new(),
        });

        let moved = Placed { at, ..*enemy };
        for (index, unit_move) in unit.moves.iter().enumerate() {
            for aim in aims(scene, &moved, unit_move) {
                let threat_score = score_threat(scene, &moved, unit_move, &aim.tiles, threatened);
                plans.push(Plan {
                    score: tile_score + threat_score,
                    at,
                    threat: Some((index, aim.at.minus(at))),
                    tiles: aim.tiles,
                });
            }
        }
    }
    plans
}

/// The sum of the scores for everyone whom a move would hit.
fn score_threat(
    scene: Scene<'_, Board>,
    enemy: &Placed,
    unit_move: &UnitMove,
    tiles: &[Tile],
    threatened: &[Tile],
) -> i32 {
    let is_harmful = is_harmful(scene, enemy.id, unit_move);
    let mut score = 0;
    for tile in tiles {
        let Some(id) = victim(scene, enemy, *tile) else {
            continue;
        };
        score += match id.side() {
            Side::Player if is_harmful && scene.kit().ward == Some(id) => HARM_WARD,
            Side::Player if is_harmful && id == FighterId::HERO => HARM_HERO,
            Side::Player if is_harmful => HARM_ALLY,
            Side::Enemy if !is_harmful => HELP_ENEMY,
            _ => HIT_WRONG_SIDE,
        };
        if threatened.contains(tile) {
            score += ALREADY_THREATENED;
        }
    }
    score
}

/// Whether the core gives this move of the fighter's a hostile intent.
fn is_harmful(scene: Scene<'_, Board>, id: FighterId, unit_move: &UnitMove) -> bool {
    let Ok(fighter) = scene.fighter(id) else {
        return false;
    };
    fighter.def().moves().iter().any(|core_move| {
        *core_move.named() == unit_move.named && matches!(core_move.intent(), "attack" | "debuff")
    })
}
