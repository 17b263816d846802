//! Saving a skirmish's fight with ids in place of indices, and checking it when it is loaded.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::battle::Battle;
use super::board::{Board, Placed, standing};
use super::ground::{Ground, MAX_SIDE};
use super::map::{Goal, MAX_ALLIES, MAX_ENEMIES};
use super::tile::Tile;
use super::unit::UNITS;
use crate::combat::{Combat, FighterId, MAX_AMOUNT, Rules, SavedCombat, Scene, Side};
use crate::data::find_move;
use crate::turns::LoadError;

/// No two tiles of a map are further apart than this.
const MAX_AIM_DISTANCE: u32 = 2 * MAX_SIDE as u32;

/// It holds its own ground, so that a change to its map does not put anyone in a wall.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedBattle {
    ground: Ground,
    goal: Goal,
    placed: Vec<Placed<String>>,
    #[serde(rename = "remains")]
    final_health: Vec<(u32, u32)>,
    combat: SavedCombat,
}

impl<K> Placed<K> {
    /// The same fighter, with its unit and its move named another way.
    fn with_keys<L>(&self, unit: L, threat: Option<(L, Tile)>) -> Placed<L> {
        Placed {
            id: self.id,
            unit,
            at: self.at,
            walked: self.walked,
            struck: self.struck,
            threat,
        }
    }
}

impl Battle {
    pub fn save(&self) -> SavedBattle {
        let board = self.board();
        SavedBattle {
            ground: Ground::clone(&board.ground),
            goal: board.goal,
            placed: board.placed.iter().map(|it| self.save_placed(it)).collect(),
            final_health: board.final_health.clone(),
            combat: self.combat.save(),
        }
    }

    fn save_placed(&self, placed: &Placed) -> Placed<String> {
        let unit = self.unit(placed);
        let move_id = |index: usize| unit.moves[index].named.id().to_owned();
        let threat = placed
            .threat
            .map(|(index, offset)| (move_id(index), offset));
        placed.with_keys(unit.named.id().to_owned(), threat)
    }

    pub fn load(rules: &Arc<Rules<Board>>, saved: SavedBattle) -> Result<Self, LoadError> {
        let placed = saved
            .placed
            .iter()
            .map(|placed| load_placed(rules, placed))
            .collect::<Result<_, _>>()?;
        let board = Board {
            ground: saved.ground.into(),
            goal: saved.goal,
            placed,
            burst_centre: None,
            final_health: saved.final_health,
        };
        let combat = Combat::load(rules.clone(), board, saved.combat)?;
        validate(combat.scene())?;
        Ok(Self { combat })
    }
}

fn load_placed(rules: &Rules<Board>, saved: &Placed<String>) -> Result<Placed, LoadError> {
    let unit = rules.definitions().catalog.find(UNITS, &saved.unit)?;
    let moves = rules.tables().units[unit].moves.iter().map(|it| &it.named);
    let threat = match &saved.threat {
        Some((id, offset)) => Some((find_move(moves, &saved.unit, id)?, *offset)),
        None => None,
    };
    Ok(saved.with_keys(unit, threat))
}

/// Refuses a board that play could not have led to.
fn validate(scene: Scene<'_, Board>) -> Result<(), LoadError> {
    let board = scene.kit();
    if !is_in_id_order(&board.placed) {
        return Err("its units are not the hero, the allies and the enemies, in order".into());
    }
    if !board.placed.iter().all(|it| is_well_placed(scene, it)) {
        return Err("a unit is in a wall or on another, or aims far off the map".into());
    }
    let fits_the_fight = if scene.active() {
        fits_a_running_fight(scene)
    } else {
        fits_an_ended_fight(board)
    };
    if !fits_the_fight {
        return Err("its board does not fit the state of the fight".into());
    }
    Ok(())
}

fn is_in_id_order(placed: &[Placed]) -> bool {
    let hero_is_first = placed.first().is_some_and(|it| it.id == FighterId::HERO);
    hero_is_first
        && placed.is_sorted_by(|a, b| a.id < b.id)
        && placed.len() <= 1 + MAX_ALLIES + MAX_ENEMIES
}

fn is_well_placed(scene: Scene<'_, Board>, placed: &Placed) -> bool {
    let aims_nearby = placed
        .threat
        .is_none_or(|(_, offset)| offset.distance(Tile::ZERO) <= MAX_AIM_DISTANCE);
    let on_its_tile = standing(scene).filter(|other| other.at == placed.at);
    let shares_its_tile = scene.stands(placed.id) && on_its_tile.count() != 1;
    scene.kit().ground.is_open(placed.at) && aims_nearby && !shares_its_tile
}

fn fits_a_running_fight(scene: Scene<'_, Board>) -> bool {
    let board = scene.kit();
    let leader_has_fallen = matches!(board.goal, Goal::Leader(leader) if !scene.stands(leader));
    scene.driven()
        && scene.side() == Some(Side::Player)
        && scene.stands(FighterId::HERO)
        && board.final_health.is_empty()
        && board.placed.iter().all(|it| scene.fighter(it.id).is_ok())
        && !leader_has_fallen
}

fn fits_an_ended_fight(board: &Board) -> bool {
    let is_possible = |&(hp, max_hp): &(u32, u32)| hp <= max_hp && max_hp <= MAX_AMOUNT;
    board.final_health.len() == board.placed.len() && board.final_health.iter().all(is_possible)
}
