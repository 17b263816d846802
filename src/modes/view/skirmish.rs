//! A skirmish as the player sees it.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::fight::WaitingView;
use super::fighter::StatusView;
use crate::combat::{Chance, Estimate, FightResult, FighterId, Line, Side};
use crate::data::Named;
use crate::kits::tactics::{
    Battle, BonusAim, BonusState, Gait, Goal, Ground, Placed, Reinforcement, Shape, Tile,
};

/// A skirmish that is being fought. `docs/skirmish.md` describes the JSON.
#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct SkirmishView {
    /// The map from the top down, a character a tile: `.` is floor, `#` wall, `+` cover and `~`
    /// hazard.
    pub rows: Vec<String>,
    /// How it is won.
    pub goal: Goal,
    /// The unit whose fall loses the skirmish. It takes no orders.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defend: Option<FighterId>,
    /// The aim beside the goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bonus: Option<BonusView>,
    /// The turn, from 1.
    pub turn: u32,
    /// The units that stand, in id order. For enemies that is the order in which they strike.
    pub units: Vec<UnitView>,
    /// The reinforcements that come as this turn ends, where their tiles are then free.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub arrivals: Vec<ArrivalView>,
    /// Effects that wait for a later turn, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<WaitingView>,
    /// Whether ending the turn now wins.
    pub wins: Chance,
    /// Whether ending the turn now loses.
    pub loses: Chance,
    /// The same map as `rows`, for looking tiles up.
    #[serde(skip)]
    pub(crate) ground: Arc<Ground>,
    /// A blind clone, on which orders are previewed.
    #[serde(skip)]
    pub(in crate::modes) battle: Battle,
}

impl fmt::Debug for SkirmishView {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("SkirmishView")
            .field("turn", &self.turn)
            .field("units", &self.units)
            .finish_non_exhaustive()
    }
}

/// A map's bonus aim.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct BonusView {
    pub(crate) aim: BonusAim,
    pub(crate) count: u32,
    pub(crate) done: u32,
    pub(crate) state: BonusState,
    /// What it asks for, with the count so far.
    pub text: String,
}

/// A reinforcement that has been announced.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ArrivalView {
    /// The id of its kind of unit in the content.
    pub unit: Named,
    /// What players see.
    pub name: String,
    /// Where it comes in.
    pub at: Tile,
    /// The health that is lost by keeping it out, if somebody will.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub harm: Vec<(FighterId, Estimate)>,
    #[serde(skip)]
    pub(crate) sprite: String,
}

/// A unit on the grid, on either side.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct UnitView {
    /// How commands and events name it.
    pub id: FighterId,
    /// The id of its kind of unit in the content.
    pub unit: Named,
    /// What players see.
    pub name: String,
    /// Its number on its side, from 1. It stays the same when others fall.
    pub number: u8,
    /// Where it stands.
    pub at: Tile,
    /// Its health.
    pub hp: u32,
    /// Its maximum health.
    pub max_hp: u32,
    /// Its block.
    pub block: u32,
    /// The statuses on it.
    pub statuses: Vec<StatusView>,
    /// Its health once the enemies have struck.
    pub hp_after: Estimate,
    /// The steps that it can take in a turn.
    pub pace: u32,
    /// How it moves.
    pub gait: Gait,
    /// It can't be pushed.
    pub heavy: bool,
    /// An enemy's threat keeps it from walking.
    pub pinned: bool,
    /// It has walked this turn.
    pub walked: bool,
    /// It has struck this turn.
    pub struck: bool,
    /// The tiles that it can walk to.
    pub reach: Vec<Tile>,
    /// Its moves. A command names one by its index here.
    pub moves: Vec<UnitMoveView>,
    /// For an enemy, what it will do when the turn ends.
    pub threat: Option<ThreatView>,
    #[serde(skip)]
    pub(crate) text: String,
    #[serde(skip)]
    pub(crate) sprite: String,
}

/// One of a unit's moves.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct UnitMoveView {
    /// Its id in the content.
    pub id: Named,
    /// What players see.
    pub name: String,
    /// The pattern of tiles that it hits.
    pub shape: Shape,
    /// Its least and greatest range, in steps.
    pub range: (u32, u32),
    /// While an enemy threatens with it, whoever is on its tiles can't walk.
    pub pins: bool,
    /// What it does.
    pub text: String,
    /// For the player's units, where it can be aimed now.
    pub aims: Vec<AimView>,
}

/// One way to aim a unit's move.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct AimView {
    /// The tile to name in the command.
    pub at: Tile,
    /// The tiles that the move then hits.
    pub tiles: Vec<Tile>,
}

/// The move that an enemy will play when the turn ends.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ThreatView {
    /// An index into the enemy's moves.
    pub r#move: usize,
    /// False if the enemy will fall, or the fight will end, before its turn.
    pub plays: bool,
    /// Like `plays`, but supposing that the hero survives until then. These are the threats that
    /// a player must answer.
    #[serde(rename = "coming")]
    pub is_coming: bool,
    /// The tiles that it will hit.
    pub tiles: Vec<Tile>,
    /// The health that each unit will lose to it, collisions and hazards included.
    pub harm: Vec<(FighterId, Estimate)>,
}

/// What an order would lead to.
pub(crate) struct Outlook {
    pub view: SkirmishView,
    /// What the log would say; `None` if a draw decides what happens.
    pub lines: Option<Vec<Line>>,
    pub result: Option<FightResult>,
}

/// `Turn 2`, or `Turn 2 of 5`.
pub(crate) fn turn_label(battle: &Battle) -> String {
    let turn = battle.combat().turn();
    match battle.board().goal {
        Goal::Survive(limit) => format!("Turn {turn} of {limit}"),
        _ => format!("Turn {turn}"),
    }
}

/// The fighter's name, which for a campaign's hero is not its unit's.
pub(in crate::modes) fn unit_name(battle: &Battle, placed: &Placed) -> String {
    match battle.combat().scene().fighter(placed.id) {
        Ok(fighter) => fighter.name().into(),
        Err(_) => battle.unit(placed).named.name().into(),
    }
}

/// A unit's number on its side. The fallen are counted, so that it never changes.
pub(in crate::modes) fn unit_number(battle: &Battle, id: FighterId) -> u8 {
    let all = battle.board().placed.iter();
    all.filter(|other| other.id.side() == id.side() && other.id <= id)
        .count() as u8
}

impl SkirmishView {
    pub(crate) fn unit(&self, id: FighterId) -> Option<&UnitView> {
        self.units.iter().find(|unit| unit.id == id)
    }

    pub(crate) fn unit_at(&self, tile: Tile) -> Option<&UnitView> {
        self.units.iter().find(|unit| unit.at == tile)
    }

    pub(crate) fn side(&self, side: Side) -> impl Iterator<Item = &UnitView> {
        self.units.iter().filter(move |unit| unit.id.side() == side)
    }

    /// Those that take the player's orders.
    pub(crate) fn party(&self) -> impl Iterator<Item = &UnitView> {
        self.units.iter().filter(|unit| self.takes_orders(unit))
    }

    pub(crate) fn takes_orders(&self, unit: &UnitView) -> bool {
        unit.id.side() == Side::Player && Some(unit.id) != self.defend
    }

    pub(crate) fn item_name(&self, place: usize) -> &str {
        let scene = self.battle.combat().scene();
        let item = scene.items().get(place);
        item.map_or("an item", |it| {
            scene.definitions().status(*it).named().name()
        })
    }

    pub(crate) fn arrival_at(&self, tile: Tile) -> Option<&ArrivalView> {
        self.arrivals.iter().find(|arrival| arrival.at == tile)
    }

    /// How many reinforcements have not been announced yet.
    pub(crate) fn unannounced(&self) -> usize {
        let turn = self.turn;
        let all = self.battle.board().reinforcements.iter();
        all.filter(|it| !it.is_announced(turn)).count()
    }

    /// Whether the hero has fallen, or may if the turn ends now. Any other loss costs only the map.
    pub(crate) fn is_hero_at_risk(&self) -> bool {
        self.unit(FighterId::HERO)
            .is_none_or(|hero| hero.may_fall() || hero.hp_after.bounds().is_none())
    }

    /// Where each unit is, or fell.
    pub(crate) fn places(&self) -> impl Iterator<Item = (FighterId, Tile)> {
        let all = self.battle.board().placed.iter();
        all.map(|placed| (placed.id, placed.at))
    }

    /// Whether no order has been given yet.
    pub(crate) fn is_fresh(&self) -> bool {
        self.turn == 1 && self.units.iter().all(|unit| !unit.walked && !unit.struck)
    }

    /// The enemies who will strike a tile, in order.
    pub(crate) fn threats_on(&self, tile: Tile) -> impl Iterator<Item = &UnitView> {
        let hits = move |threat: &ThreatView| threat.is_coming && threat.tiles.contains(&tile);
        self.units
            .iter()
            .filter(move |unit| unit.threat.as_ref().is_some_and(hits))
    }

    /// How sentences name a unit, even a fallen one: `Slinger`, or for an enemy, `Leech 2`.
    pub(crate) fn name_of(&self, id: FighterId) -> String {
        let Some(placed) = self.battle.board().find(id) else {
            return id.to_string();
        };
        let name = unit_name(&self.battle, placed);
        match id.side() {
            Side::Player => name,
            Side::Enemy => format!("{name} {}", unit_number(&self.battle, id)),
        }
    }
}

impl ArrivalView {
    pub(crate) fn all(battle: &Battle) -> Vec<Self> {
        let combat = battle.combat();
        let all = battle.board().reinforcements.iter();
        let announced = all.filter(|it| combat.active() && it.is_announced(combat.turn()));
        let view = |coming: &Reinforcement| {
            let unit = &combat.rules().tables().units[coming.unit];
            Self {
                unit: unit.named.clone(),
                name: unit.named.to_string(),
                at: coming.at,
                harm: Vec::new(),
                sprite: unit.sprite.clone(),
            }
        };
        announced.map(view).collect()
    }
}

impl UnitView {
    /// Whether it can still walk, or strike somebody.
    pub(crate) fn is_ready(&self) -> bool {
        !self.reach.is_empty() || self.moves.iter().any(|it| !it.aims.is_empty())
    }

    /// If the turn ends now.
    pub(crate) fn may_fall(&self) -> bool {
        self.hp_after.bounds().is_some_and(|(least, _)| least == 0)
    }
}
