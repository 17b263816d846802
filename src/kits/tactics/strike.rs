//! Striking: where a move can be aimed, the tiles that it falls on, and what cover, pushes and
//! hazards add.

use std::sync::Arc;

use smallvec::SmallVec;

use super::board::occupant;
use super::ground::DIRECTIONS;
use super::unit::Strike;
use super::{Board, Gait, Goal, Placed, Shape, TacticsEvent, TacticsTables, Terrain, Tile};
use crate::combat::{
    AmountUse, Call, Definitions, EffectType, FieldKind, FightResult, FighterId, Phrase, Rules,
    Scene, Scope, Target, Vocabulary,
};

/// How much less an attack deals to a unit in cover.
pub(crate) const COVER: i64 = 3;
/// The health that each unit loses in a collision.
pub(crate) const COLLISION: u32 = 4;
/// The health lost by coming to rest on a hazard.
pub(crate) const HAZARD: u32 = 8;

pub(super) type Tiles = SmallVec<[Tile; 8]>;

pub(crate) fn declare(vocabulary: &mut Vocabulary) {
    let worded = |phrase: &Phrase<'_>| {
        format!(
            "{} {}",
            if phrase.field("toward").is_some_and(|flag| flag == "true") {
                "pull"
            } else {
                "push"
            },
            phrase.amount()
        )
    };
    vocabulary.effect(
        EffectType::new("push", AmountUse::Default(1), worded)
            .aimed_at(Target::Chosen)
            .optional("toward", FieldKind::Flag),
    );
}

/// The rules of a skirmish, for definitions whose vocabulary had [`declare`].
pub(crate) fn rules(defs: Arc<Definitions>, armies: TacticsTables) -> Rules<Board> {
    let mut rules = Rules::<Board>::new(defs, armies);
    let registered = rules
        .without_summons()
        .without_energy()
        .register_effect("push", push)
        .is_ok();
    debug_assert!(registered, "push is not declared");
    rules.on_with("turns.hit", "cover", 0, |scene, hit| {
        let target = hit.fighter("target").and_then(|id| scene.kit().find(id));
        if hit.get("attack") == Some(&true.into())
            && target.is_some_and(|one| scene.kit().ground.at(one.at) == Terrain::Cover)
        {
            hit.change("amount", |amount| (amount - COVER).max(0));
        }
    });
    rules
}

/// The tiles that a move falls on, aimed at an offset from where its unit stands.
pub(super) fn tiles(scene: Scene<'_, Board>, one: &Placed, strike: &Strike, offset: Tile) -> Tiles {
    let ground = &scene.kit().ground;
    let aim = one.at.plus(offset);
    let way = offset.heading();
    let around = |middle: Tile| DIRECTIONS.map(|way| middle.plus(way));
    let mut tiles: Tiles = match strike.shape {
        Shape::Tile | Shape::Burst if !ground.sees(one.at, aim) => Tiles::new(),
        Shape::Tile => [aim].into_iter().collect(),
        Shape::Burst => [aim].into_iter().chain(around(aim)).collect(),
        Shape::Sweep => [Tile(0, 0), Tile(way.1, way.0), Tile(-way.1, -way.0)]
            .map(|side| one.at.plus(way).plus(side))
            .into_iter()
            .collect(),
        Shape::Ring => around(one.at).into_iter().collect(),
        Shape::Shot | Shape::Beam => {
            let is_stopped = |tile| {
                strike.shape == Shape::Shot
                    && occupant(scene, tile).is_some_and(|other| other != one.id)
            };
            let line = std::iter::successors(Some(one.at.plus(way)), |tile| {
                (!is_stopped(*tile)).then(|| tile.plus(way))
            });
            line.take(strike.range.1 as usize)
                .take_while(|tile| ground.is_open(*tile))
                .collect()
        }
    };
    tiles.retain(|tile| ground.is_open(*tile));
    tiles
}

/// Who is on a tile, with `one` taken to stand where it says.
pub(super) fn victim(scene: Scene<'_, Board>, one: &Placed, tile: Tile) -> Option<FighterId> {
    if tile == one.at {
        Some(one.id)
    } else {
        occupant(scene, tile).filter(|other| *other != one.id)
    }
}

/// Each tile that a move can be aimed at so that it strikes somebody, with the tiles that it then
/// falls on.
pub(super) fn aims(scene: Scene<'_, Board>, one: &Placed, strike: &Strike) -> Vec<(Tile, Tiles)> {
    let in_range = |tile: &Tile| (strike.range.0..=strike.range.1).contains(&tile.distance(one.at));
    let first_hit = |tiles: &Tiles| {
        tiles
            .iter()
            .copied()
            .find(|tile| victim(scene, one, *tile).is_some())
    };
    let candidates: Vec<Tile> = match strike.shape {
        Shape::Tile => scene
            .kit()
            .placed
            .iter()
            .map(|other| if other.id == one.id { one.at } else { other.at })
            .filter(in_range)
            .collect(),
        Shape::Burst => scene.kit().ground.tiles().filter(in_range).collect(),
        Shape::Ring => vec![one.at],
        Shape::Sweep | Shape::Shot | Shape::Beam => DIRECTIONS.map(|way| one.at.plus(way)).into(),
    };
    let mut aims: Vec<(Tile, Tiles)> = Vec::new();
    for aim in candidates
        .into_iter()
        .filter(|aim| scene.kit().ground.is_open(*aim))
    {
        let tiles = tiles(scene, one, strike, aim.minus(one.at));
        // A line is aimed at the first unit on it.
        let aim = first_hit(&tiles).map(|first| {
            if matches!(strike.shape, Shape::Shot | Shape::Beam) {
                first
            } else {
                aim
            }
        });
        if let Some(aim) = aim.filter(|aim| aims.iter().all(|(known, _)| known != aim)) {
            aims.push((aim, tiles));
        }
    }
    aims
}

/// Plays a unit's move at an offset, on everyone whom it falls on.
pub(super) fn strike(scope: &mut Scope<'_, Board>, id: FighterId, index: usize, offset: Tile) {
    let scene = scope.scene();
    let armies = scope.tables();
    let Some(one) = scene
        .kit()
        .find(id)
        .copied()
        .filter(|_| scene.active() && scene.stands(id))
    else {
        return;
    };
    let Some(strike) = armies.units[one.unit].moves.get(index) else {
        return;
    };
    let tiles = tiles(scene, &one, strike, offset);
    let targets: SmallVec<[FighterId; 8]> = tiles
        .iter()
        .filter_map(|tile| occupant(scene, *tile))
        .collect();
    scope.report(|| TacticsEvent::Struck {
        id,
        tiles: tiles.to_vec(),
    });
    scope.kit().blast = (strike.shape == Shape::Burst).then(|| one.at.plus(offset));
    scope.act_on(id, strike.named.key(), &targets).ok();
    scope.kit().blast = None;
    judge(scope);
}

/// The core knows only a rout. A fallen hero or leader is the kit's to see.
pub(super) fn judge(scope: &mut Scope<'_, Board>) {
    let scene = scope.scene();
    if !scene.stands(FighterId::HERO) {
        scope.end(FightResult::Lost).ok();
    } else if matches!(scene.kit().goal, Goal::Leader(leader) if !scene.stands(leader)) {
        scope.end(FightResult::Won).ok();
    }
}

/// As the log calls it: with its number, where there are several.
fn name_of(scope: &Scope<'_, Board>, id: FighterId) -> String {
    let Ok(fighter) = scope.scene().fighter(id) else {
        return id.to_string();
    };
    let others = scope
        .scene()
        .kit()
        .placed
        .iter()
        .filter(|other| other.id != id && other.id.side() == id.side());
    let has_namesake = others
        .filter_map(|other| scope.scene().fighter(other.id).ok())
        .any(|other| other.name() == fighter.name());
    if has_namesake {
        format!("{} {}", fighter.name(), fighter.number())
    } else {
        fighter.name().into()
    }
}

fn sinks(scene: Scene<'_, Board>, one: &Placed) -> bool {
    scene.kit().ground.at(one.at) == Terrain::Hazard
        && scene.tables().units[one.unit].gait != Gait::Fly
}

/// Puts a unit on a tile, which hurts if it is a hazard.
pub(super) fn arrive(scope: &mut Scope<'_, Board>, id: FighterId, at: Tile) {
    scope.kit().change(id, |one| one.at = at);
    if scope
        .scene()
        .kit()
        .find(id)
        .is_some_and(|one| sinks(scope.scene(), one))
    {
        let name = name_of(scope, id);
        scope.report(|| TacticsEvent::Sank { id, name });
        scope.lose_hp(id, HAZARD).ok();
    }
}

fn push(scope: &mut Scope<'_, Board>, call: &Call<'_>) {
    let scene = scope.scene();
    let id = call.target();
    let board = scene.kit();
    let units = &scene.tables().units;
    let (Some(source), Some(mut one)) = (board.find(call.source()), board.find(id).copied()) else {
        return;
    };
    let from = one.at;
    let origin = board
        .blast
        .filter(|middle| *middle != one.at)
        .unwrap_or(source.at);
    let way = if call.flag("toward") {
        origin.minus(from)
    } else {
        from.minus(origin)
    }
    .heading();
    let mut obstacle = None;
    for _ in (0..call.amount()).take_while(|_| way != Tile(0, 0) && !units[one.unit].heavy) {
        let next = one.at.plus(way);
        let other = occupant(scene, one.at.plus(way));
        if other.is_some() || !board.ground.is_open(next) {
            // What is pulled stops in front of whoever pulls.
            obstacle = Some(other).filter(|other| *other != Some(call.source()));
            break;
        }
        one.at = next;
        if sinks(scene, &one) {
            break;
        }
    }
    let name = name_of(scope, id);
    if one.at != from {
        scope.report(|| TacticsEvent::Pushed {
            id,
            name: name.clone(),
            from,
            to: one.at,
            pulled: call.flag("toward"),
        });
        arrive(scope, id, one.at);
    }
    if let Some(with) = obstacle {
        let with_name = with.map_or("a wall".into(), |other| name_of(scope, other));
        scope.report(|| TacticsEvent::Collided {
            id,
            name,
            with,
            with_name,
        });
        [id].into_iter()
            .chain(with)
            .for_each(|hurt| _ = scope.lose_hp(hurt, COLLISION));
    }
}
