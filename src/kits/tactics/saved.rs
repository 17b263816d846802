//! A skirmish's fight with ids as strings, and the checks that it passes on its way back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::standing;
use super::ground::LONGEST_SIDE;
use super::map::{MOST_ALLIES, MOST_FOES};
use super::{Battle, Board, Goal, Ground, Placed, Tile, UNITS};
use crate::combat::{Combat, FighterId, MAX_AMOUNT, Rules, SavedCombat, Side};
use crate::data::find_move;
use crate::turns::LoadError;

/// It holds its own ground, so that a change to its map does not put anyone in a wall.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedBattle {
    ground: Ground,
    goal: Goal,
    placed: Vec<Placed<String>>,
    remains: Vec<(u32, u32)>,
    combat: SavedCombat,
}

impl<U> Placed<U> {
    fn respelt<V>(&self, unit: V, threat: Option<(V, Tile)>) -> Placed<V> {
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
        let spelt = |one: &Placed| {
            let unit = self.unit(one);
            one.respelt(
                unit.named.id().to_owned(),
                one.threat
                    .map(|(index, offset)| (unit.moves[index].named.id().to_owned(), offset)),
            )
        };
        SavedBattle {
            ground: Ground::clone(&board.ground),
            goal: board.goal,
            placed: board.placed.iter().map(spelt).collect(),
            remains: board.remains.clone(),
            combat: self.combat.save(),
        }
    }

    pub fn load(rules: &Arc<Rules<Board>>, saved: SavedBattle) -> Result<Self, LoadError> {
        let find = |one: &Placed<String>| {
            let unit = rules.definitions().catalog.find(UNITS, &one.unit)?;
            let moves = rules.tables().units[unit]
                .moves
                .iter()
                .map(|known| &known.named);
            let threat = one
                .threat
                .as_ref()
                .map(|(id, offset)| find_move(moves, &one.unit, id).map(|index| (index, *offset)));
            Ok(one.respelt(unit, threat.transpose()?))
        };
        let placed = saved
            .placed
            .iter()
            .map(find)
            .collect::<Result<_, LoadError>>()?;
        let board = Board {
            ground: saved.ground.into(),
            goal: saved.goal,
            placed,
            blast: None,
            remains: saved.remains,
        };
        let battle = Self {
            combat: Combat::load(rules.clone(), board, saved.combat)?,
        };
        let scene = battle.combat.scene();
        let board = battle.board();

        let is_lined_up = board
            .placed
            .first()
            .is_some_and(|one| one.id == FighterId::HERO)
            && board.placed.is_sorted_by(|a, b| a.id < b.id)
            && board.placed.len() <= 1 + MOST_ALLIES + MOST_FOES;
        let is_in_place = |one: &Placed| {
            let aims_nearby = one.threat.is_none_or(|(_, offset)| {
                offset.distance(Default::default()) <= 2 * LONGEST_SIDE as u32
            });
            board.ground.is_open(one.at)
                && aims_nearby
                && (!scene.stands(one.id)
                    || standing(scene).filter(|other| other.at == one.at).count() == 1)
        };
        let goes_on = scene.driven()
            && scene.side() == Some(Side::Player)
            && scene.stands(FighterId::HERO)
            && board.remains.is_empty()
            && board.placed.iter().all(|one| scene.fighter(one.id).is_ok())
            && !matches!(board.goal, Goal::Leader(leader) if !scene.stands(leader));
        let has_ended = board.remains.len() == board.placed.len()
            && board
                .remains
                .iter()
                .all(|(hp, most)| hp <= most && *most <= MAX_AMOUNT);
        Err(match () {
            () if !is_lined_up => {
                "its units are not the hero, the allies and the enemies, in order"
            }
            () if !board.placed.iter().all(is_in_place) => {
                "a unit is in a wall or on another, or aims far off the map"
            }
            () if !(if scene.active() { goes_on } else { has_ended }) => {
                "its board does not fit the state of the fight"
            }
            () => return Ok(battle),
        }
        .into())
    }
}
