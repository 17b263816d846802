//! Saving a skirmish's fight with ids in place of indices, and checking it when it is loaded.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::battle::Battle;
use super::board::{Board, Placed, standing};
use super::bonus::Bonus;
use super::field::{Goal, MAX_ENEMIES_IN_ALL};
use super::ground::{Ground, MAX_SIDE};
use super::party::SQUAD_SIZE;
use super::reinforcements::Reinforcement;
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ward: Option<FighterId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bonus: Option<Bonus>,
    placed: Vec<SavedUnit>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    reinforcements: Vec<SavedReinforcement>,
    #[serde(rename = "remains")]
    final_health: Vec<(u32, u32)>,
    combat: SavedCombat,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedUnit {
    id: FighterId,
    unit: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    upgrades: Vec<String>,
    at: Tile,
    walked: bool,
    struck: bool,
    threat: Option<(String, Tile)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedReinforcement {
    unit: String,
    turn: u32,
    at: Tile,
}

impl Battle {
    pub fn save(&self) -> SavedBattle {
        let board = self.board();
        let units = &self.combat.rules().tables().units;
        let save_reinforcement = |coming: &Reinforcement| SavedReinforcement {
            unit: units[coming.unit].named.id().into(),
            turn: coming.turn,
            at: coming.at,
        };
        SavedBattle {
            ground: Ground::clone(&board.ground),
            goal: board.goal,
            ward: board.ward,
            bonus: board.bonus,
            placed: board.placed.iter().map(|it| self.save_placed(it)).collect(),
            reinforcements: board
                .reinforcements
                .iter()
                .map(save_reinforcement)
                .collect(),
            final_health: board.final_health.clone(),
            combat: self.combat.save(),
        }
    }

    fn save_placed(&self, placed: &Placed) -> SavedUnit {
        let unit = &self.combat.rules().tables().units[placed.unit];
        let move_id = |index: usize| self.unit(placed).moves[index].named.id().to_owned();
        SavedUnit {
            id: placed.id,
            unit: unit.named.id().into(),
            upgrades: unit.upgrade_ids(placed.upgrades),
            at: placed.at,
            walked: placed.walked,
            struck: placed.struck,
            threat: placed
                .threat
                .map(|(index, offset)| (move_id(index), offset)),
        }
    }

    pub fn load(rules: &Arc<Rules<Board>>, saved: SavedBattle) -> Result<Self, LoadError> {
        let load_reinforcement = |saved: &SavedReinforcement| {
            Ok(Reinforcement {
                unit: rules.definitions().catalog.find(UNITS, &saved.unit)?,
                turn: saved.turn,
                at: saved.at,
            })
        };
        let placed = saved.placed.iter().map(|it| load_placed(rules, it));
        let reinforcements = saved.reinforcements.iter().map(load_reinforcement);
        let board = Board {
            ground: saved.ground.into(),
            goal: saved.goal,
            ward: saved.ward,
            bonus: saved.bonus,
            placed: placed.collect::<Result<_, _>>()?,
            reinforcements: reinforcements.collect::<Result<_, LoadError>>()?,
            burst_centre: None,
            final_health: saved.final_health,
        };
        let combat = Combat::load(rules.clone(), board, saved.combat)?;
        validate(combat.scene())?;
        Ok(Self { combat })
    }
}

fn load_placed(rules: &Rules<Board>, saved: &SavedUnit) -> Result<Placed, LoadError> {
    let index = rules.definitions().catalog.find(UNITS, &saved.unit)?;
    let unit = &rules.tables().units[index];
    let upgrades = unit.find_upgrades(&saved.upgrades)?;
    let moves = unit.with(upgrades).moves.iter().map(|it| &it.named);
    let threat = match &saved.threat {
        Some((id, offset)) => Some((find_move(moves, &saved.unit, id)?, *offset)),
        None => None,
    };
    Ok(Placed {
        upgrades,
        walked: saved.walked,
        struck: saved.struck,
        threat,
        ..Placed::new(saved.id, index, saved.at)
    })
}

/// Refuses a board that play could not have led to.
fn validate(scene: Scene<'_, Board>) -> Result<(), LoadError> {
    let board = scene.kit();
    if !is_in_id_order(&board.placed) {
        return Err("its units are not the hero, the allies and the enemies, in order".into());
    }
    if !has_a_possible_cast(board) {
        return Err("it has too many units, or one to defend or to come that can't be".into());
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
    hero_is_first && placed.is_sorted_by(|a, b| a.id < b.id)
}

fn has_a_possible_cast(board: &Board) -> bool {
    let count = |side| {
        board
            .placed
            .iter()
            .filter(|it| it.id.side() == side)
            .count()
    };
    let is_an_ally = |id: FighterId| {
        id != FighterId::HERO && id.side() == Side::Player && board.find(id).is_some()
    };
    count(Side::Player) <= SQUAD_SIZE + usize::from(board.ward.is_some())
        && count(Side::Enemy) + board.reinforcements.len() <= MAX_ENEMIES_IN_ALL
        && board.ward.is_none_or(is_an_ally)
        && board
            .reinforcements
            .iter()
            .all(|it| board.ground.is_open(it.at))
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
        && scene.combatants().count() == board.placed.len()
        && board.ward.is_none_or(|ward| scene.stands(ward))
        && !leader_has_fallen
}

fn fits_an_ended_fight(board: &Board) -> bool {
    let is_possible = |&(hp, max_hp): &(u32, u32)| hp <= max_hp && max_hp <= MAX_AMOUNT;
    board.final_health.len() == board.placed.len() && board.final_health.iter().all(is_possible)
}
