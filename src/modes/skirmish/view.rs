//! A skirmish as the player sees it.
//! Each threat is found by playing the enemies' turn on a blind copy.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::threats::{Played, played_threats};
use crate::combat::{Chance, Estimate, Event, FightResult, FighterId, Forecast, Line, Side, Voice};
use crate::data::Named;
use crate::kits::tactics::{Battle, Gait, Goal, Ground, Order, Placed, Shape, Tile};
use crate::modes::fight::StatusView;
use crate::rng::Seed;

pub(crate) use self::UnitMoveView as MoveView;

/// A skirmish that is being fought. `docs/skirmish.md` describes the JSON.
#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct SkirmishView {
    /// The map from the top down, a character a tile: `.` is floor, `#` wall, `+` cover and `~`
    /// hazard.
    pub rows: Vec<String>,
    /// How it is won.
    pub goal: Goal,
    /// The turn, from 1.
    pub turn: u32,
    /// The units that stand, in id order. For enemies that is the order in which they strike.
    pub units: Vec<UnitView>,
    /// Whether ending the turn now wins.
    pub wins: Chance,
    /// Whether ending the turn now loses.
    pub loses: Chance,
    /// The same map as `rows`, for looking tiles up.
    #[serde(skip)]
    pub(crate) ground: Arc<Ground>,
    /// A blind clone, on which orders are previewed.
    #[serde(skip)]
    battle: Battle,
}

impl fmt::Debug for SkirmishView {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("SkirmishView")
            .field("turn", &self.turn)
            .field("units", &self.units)
            .finish_non_exhaustive()
    }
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
    /// `None` if a draw decides what happens.
    pub lines: Option<Vec<Line>>,
    pub result: Option<FightResult>,
}

/// `Turn 2`, or `Turn 2 of 5`.
pub(crate) fn turn(battle: &Battle) -> String {
    let limit = if let Goal::Survive(turns) = battle.board().goal {
        format!(" of {turns}")
    } else {
        String::new()
    };
    format!("Turn {}{limit}", battle.combat().turn())
}

/// A unit's name, and its number on its side, which stays when others fall.
fn identity(battle: &Battle, one: &Placed) -> (String, u8) {
    let name = battle
        .combat()
        .scene()
        .fighter(one.id)
        .map_or(battle.unit(one).named.name(), |fighter| fighter.name());
    let number = battle
        .board()
        .placed
        .iter()
        .filter(|other| other.id.side() == one.id.side() && other.id <= one.id)
        .count();
    (name.into(), number as u8)
}

impl SkirmishView {
    pub(crate) fn of(battle: &Battle) -> Self {
        let (forecast, played) = played_threats(battle, None);
        let (_, coming) = played_threats(battle, Some(FighterId::HERO));
        let threat = |one: &Placed| {
            let r#move = one.threat?.0;
            let plays = played.iter().any(|played| played.id == one.id);
            Some(
                match coming.iter().find(|coming| coming.id == one.id).cloned() {
                    Some(Played { tiles, harm, .. }) => ThreatView {
                        r#move,
                        plays,
                        is_coming: true,
                        tiles,
                        harm,
                    },
                    None => ThreatView {
                        r#move,
                        plays,
                        is_coming: false,
                        tiles: battle.threatened(one),
                        harm: Vec::new(),
                    },
                },
            )
        };
        let standing = battle
            .board()
            .placed
            .iter()
            .filter(|one| battle.health(one.id).0 > 0);
        Self {
            rows: battle.board().ground.rows(),
            ground: battle.board().ground.clone(),
            goal: battle.board().goal,
            turn: battle.combat().turn(),
            units: standing
                .map(|one| {
                    UnitView::of(
                        battle,
                        one,
                        threat(one).filter(|_| battle.result().is_none()),
                        &forecast,
                    )
                })
                .collect(),
            wins: forecast.wins,
            loses: forecast.loses,
            battle: battle.blind_clone(Seed(0), true),
        }
    }

    /// What a walk or a strike that passes the check would lead to.
    /// Where a draw decides, the board stays as it is.
    pub(crate) fn after(&self, order: Order) -> Outlook {
        let forecast = self.battle.forecast(order);
        if forecast.lines.is_none() {
            let result = match (forecast.loses, forecast.wins) {
                (Chance::Certain, _) => Some(FightResult::Lost),
                (_, Chance::Certain) => Some(FightResult::Won),
                _ => None,
            };
            return Outlook {
                view: self.clone(),
                lines: None,
                result,
            };
        }
        let mut battle = self.battle.clone();
        battle.obey(order);
        let events = battle.take_events();
        // The order names the move already.
        let told = battle
            .combat()
            .scene()
            .word_events(&events)
            .into_iter()
            .zip(&events);
        let lines = told
            .filter(|(_, event)| !matches!(event, Event::Acted { .. }))
            .filter_map(|(line, _)| line)
            .collect();
        Outlook {
            view: Self::of(&battle),
            lines: Some(lines),
            result: battle.result(),
        }
    }

    pub(crate) fn unit(&self, id: FighterId) -> Option<&UnitView> {
        self.units.iter().find(|one| one.id == id)
    }

    /// Whether no order has been given yet.
    pub(crate) fn is_fresh(&self) -> bool {
        self.turn == 1 && self.units.iter().all(|one| !one.walked && !one.struck)
    }

    pub(crate) fn unit_at(&self, tile: Tile) -> Option<&UnitView> {
        self.units.iter().find(|one| one.at == tile)
    }

    pub(crate) fn side(&self, side: Side) -> impl Iterator<Item = &UnitView> {
        self.units.iter().filter(move |one| one.id.side() == side)
    }

    /// The enemies who will strike a tile, in order.
    pub(crate) fn threats_on(&self, tile: Tile) -> impl Iterator<Item = &UnitView> {
        let falls_on = move |threat: &ThreatView| threat.is_coming && threat.tiles.contains(&tile);
        self.units
            .iter()
            .filter(move |one| one.threat.as_ref().is_some_and(falls_on))
    }

    /// `Slinger`, or for an enemy, `Leech 2`.
    pub(crate) fn call(&self, id: FighterId) -> String {
        let Some(one) = self.battle.board().find(id) else {
            return id.to_string();
        };
        let (name, number) = identity(&self.battle, one);
        if id.side() == Side::Enemy {
            format!("{name} {number}")
        } else {
            name
        }
    }
}

impl UnitView {
    fn of(battle: &Battle, one: &Placed, threat: Option<ThreatView>, end_turn: &Forecast) -> Self {
        let combat = battle.combat();
        let unit = battle.unit(one);
        let (hp, max_hp) = battle.health(one.id);
        let fighter = combat.scene().fighter(one.id).ok();
        let is_own = one.id.side() == Side::Player;
        let known = |index: usize| {
            let strike = &unit.moves[index];
            let aims = if is_own {
                battle.aims(one, index)
            } else {
                Vec::new()
            };
            UnitMoveView {
                id: strike.named.clone(),
                name: strike.named.to_string(),
                shape: strike.shape,
                range: strike.range,
                pins: strike.pins,
                text: combat
                    .rules()
                    .describe(&strike.effects, if is_own { Voice::You } else { Voice::It })
                    + if strike.pins && !is_own {
                        " It pins: whoever it threatens can't walk."
                    } else {
                        ""
                    },
                aims: aims
                    .into_iter()
                    .map(|(at, tiles)| AimView { at, tiles })
                    .collect(),
            }
        };
        let (name, number) = identity(battle, one);
        Self {
            id: one.id,
            unit: unit.named.clone(),
            name,
            number,
            at: one.at,
            hp,
            max_hp,
            block: fighter.map_or(0, |fighter| fighter.block()),
            statuses: fighter.map_or_else(Vec::new, |fighter| StatusView::all(combat, fighter)),
            hp_after: end_turn
                .fate(one.id)
                .filter(|_| combat.active())
                .map_or(hp.into(), |fate| fate.hp),
            pace: unit.pace,
            gait: unit.gait,
            heavy: unit.heavy,
            pinned: battle.is_pinned(one),
            walked: one.walked,
            struck: one.struck,
            reach: battle.reach(one),
            moves: (0..unit.moves.len()).map(known).collect(),
            threat,
            text: unit.text.clone(),
            sprite: unit.sprite.clone(),
        }
    }

    /// It can still walk, or strike somebody.
    pub(crate) fn is_ready(&self) -> bool {
        !self.reach.is_empty() || self.moves.iter().any(|known| !known.aims.is_empty())
    }
}
