//! The `push` effect, which moves its target in a line until something stops it.

use super::board::{Board, Placed, log_name, occupant};
use super::bonus::BonusAim;
use super::event::TacticsEvent;
use super::movement::{arrive, is_hazard_for};
use super::tile::Tile;
use crate::combat::{
    AmountUse, Call, EffectType, FieldKind, FighterId, Phrase, Scene, Scope, Side, Target,
};

/// The health that each unit loses in a collision.
pub(crate) const COLLISION: u32 = 4;

/// What stopped a pushed unit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Obstacle {
    Wall,
    Unit(FighterId),
}

/// How packs write the effect, and how its text reads.
pub(super) fn effect_type() -> EffectType {
    EffectType::new("push", AmountUse::Default(1), describe)
        .aimed_at(Target::Chosen)
        .optional("toward", FieldKind::Flag)
        .meaning("it pulls the target instead.")
}

fn describe(phrase: &Phrase<'_>) -> String {
    let pulls = phrase.field("toward").is_some_and(|flag| flag == "true");
    let verb = if pulls { "pull" } else { "push" };
    format!("{verb} {}", phrase.amount())
}

pub(super) fn push(scope: &mut Scope<'_, Board>, call: &Call<'_>) {
    let scene = scope.scene();
    let board = scene.kit();
    let id = call.target();
    let (Some(source), Some(target)) = (board.find(call.source()), board.find(id)) else {
        return;
    };

    let from = target.at;
    let origin = match board.burst_centre {
        Some(centre) if centre != from => centre,
        _ => source.at,
    };
    let pulled = call.flag("toward");
    let direction = if pulled {
        origin.minus(from).heading()
    } else {
        from.minus(origin).heading()
    };
    let (to, obstacle) = trace(scene, target, direction, call.amount());

    let name = log_name(scene, id);
    if to != from {
        scope.report(|| TacticsEvent::Pushed {
            id,
            name: name.clone(),
            from,
            to,
            pulled,
        });
        arrive(scope, id, to);
    }
    // A pulled unit stops in front of whoever pulls it, and neither is hurt.
    if let Some(obstacle) = obstacle
        && obstacle != Obstacle::Unit(call.source())
    {
        collide(scope, id, name, obstacle);
    }
}

/// Where a unit comes to rest, and what it ran into. A hazard stops it too, with no collision.
fn trace(
    scene: Scene<'_, Board>,
    target: &Placed,
    direction: Tile,
    distance: u32,
) -> (Tile, Option<Obstacle>) {
    let ground = &scene.kit().ground;
    let unit = scene.tables().unit(target);
    let mut at = target.at;
    if direction == Tile::ZERO || unit.heavy {
        return (at, None);
    }
    for _ in 0..distance {
        let next = at.plus(direction);
        if let Some(other) = occupant(scene, next) {
            return (at, Some(Obstacle::Unit(other)));
        }
        if !ground.is_open(next) {
            return (at, Some(Obstacle::Wall));
        }
        at = next;
        if is_hazard_for(ground, unit, at) {
            break;
        }
    }
    (at, None)
}

fn collide(scope: &mut Scope<'_, Board>, id: FighterId, name: String, obstacle: Obstacle) {
    let (with, with_name) = match obstacle {
        Obstacle::Wall => (None, "a wall".into()),
        Obstacle::Unit(other) => (Some(other), log_name(scope.scene(), other)),
    };
    scope.report(|| TacticsEvent::Collided {
        id,
        name,
        with,
        with_name,
    });
    if id.side() == Side::Enemy {
        scope.kit().count(BonusAim::Slam);
    }
    scope.lose_hp(id, COLLISION).ok();
    if let Some(other) = with {
        scope.lose_hp(other, COLLISION).ok();
    }
}
