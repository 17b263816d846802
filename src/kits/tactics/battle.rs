//! A skirmish's fight: its start, the player's orders and the one check for them, and its result.

use std::sync::Arc;

use serde::Serialize;

use super::board::{reach, standing};
use super::strike::{aims, arrive, judge, strike, tiles};
use super::{Board, MapDef, Placed, TacticsEvent, Tile, UnitDef, foes};
use crate::combat::{
    Budget, Combat, Event, FightResult, FighterBuilder, FighterId, Forecast, Hero, Rules, Scope,
    Side, Start,
};
use crate::rng::Seed;
use crate::turns::LoadError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Walk {
        unit: FighterId,
        to: Tile,
    },
    Strike {
        unit: FighterId,
        index: usize,
        at: Tile,
    },
    EndTurn,
}

/// Why a unit can't walk or strike so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TacticsError {
    /// It is not a standing unit of the player's.
    #[error("you have no such unit standing")]
    NoSuchUnit,
    /// A unit walks once a turn.
    #[error("that unit has already moved this turn")]
    AlreadyWalked,
    /// An enemy's threat holds it where it is.
    #[error("that unit is pinned: push away or fell the enemy that holds it")]
    Pinned,
    /// No path leads there, or the tile is taken.
    #[error("that unit can't get there")]
    OutOfReach,
    /// A unit strikes once a turn.
    #[error("that unit has already acted this turn")]
    AlreadyStruck,
    /// The unit has no move at that place.
    #[error("that unit has no such move")]
    NoSuchMove,
    /// The tile is out of range or out of sight, or the move would strike nobody.
    #[error("that move strikes nobody there")]
    BadAim,
}

#[derive(Clone)]
pub(crate) struct Battle {
    pub(super) combat: Combat<Board>,
}

impl Battle {
    /// With `carried`, the hero has that name, health and maximum in place of its unit's.
    pub fn begin(
        rules: &Arc<Rules<Board>>,
        map: &MapDef,
        carried: Option<(&str, u32, u32)>,
        seed: Seed,
        recording: bool,
    ) -> Result<Self, LoadError> {
        let units = &rules.tables().units;
        let mut start = Start::default();
        let own = &units[map.lineup[0].1];
        let (name, hp, health) = carried.unwrap_or((own.named.name(), own.hp, own.hp));
        let place = |&(id, unit, at): &(_, _, _)| Placed {
            id,
            unit,
            at,
            walked: false,
            struck: false,
            threat: None,
        };
        let placed = map.lineup.iter().map(place).collect();
        let board = Board {
            ground: map.ground.clone(),
            goal: map.goal,
            placed,
            blast: None,
            remains: Vec::new(),
        };
        let mut combat = Combat::with_hero(
            rules.clone(),
            board,
            seed,
            &Hero {
                name: name.into(),
                health,
                energy: 0,
            },
        );
        combat.set_recording(recording);
        combat.carry_health(hp);
        for &(id, unit, _) in &map.lineup {
            let unit = &units[unit];
            let sheet = FighterBuilder::new(
                rules.definitions(),
                if id == FighterId::HERO {
                    name
                } else {
                    unit.named.name()
                },
            )
            .with_moves(
                unit.moves
                    .iter()
                    .map(|known| (&known.named, &known.effects)),
            )
            .with_statuses(&unit.start);
            match id.side() {
                _ if id == FighterId::HERO => start.hero = Some(sheet.hero()),
                Side::Player => start.allies.push(sheet.entrant(unit.named.id(), unit.hp)),
                Side::Enemy => start.enemies.push(sheet.entrant(unit.named.id(), unit.hp)),
            }
        }
        start.driven = true;
        combat
            .start(&start)
            .map_err(|error| format!("the fight can't start: {error}"))?;
        combat.command(|scope| {
            judge(scope);
            foes::make_threats(scope);
        });
        combat.take_events();
        Ok(Self { combat })
    }

    pub fn combat(&self) -> &Combat<Board> {
        &self.combat
    }

    pub fn board(&self) -> &Board {
        self.combat.kit()
    }

    pub fn unit(&self, one: &Placed) -> &UnitDef {
        &self.combat.rules().tables().units[one.unit]
    }

    /// A copy that knows no coming draw.
    pub fn blind_clone(&self, seed: Seed, recording: bool) -> Self {
        let mut combat = self.combat.clone();
        combat.blind(seed);
        combat.set_recording(recording);
        Self { combat }
    }

    pub fn charge_to(&mut self, budget: &Budget) {
        self.combat.charge_to(budget);
    }

    pub fn take_events(&mut self) -> Vec<Event<TacticsEvent>> {
        self.combat.take_events()
    }

    /// A fighter's health and maximum, in the fight or after it.
    pub fn health(&self, id: FighterId) -> (u32, u32) {
        let left = self
            .board()
            .placed
            .iter()
            .zip(&self.board().remains)
            .find(|(one, _)| one.id == id)
            .map(|(_, left)| *left);
        left.or_else(|| {
            self.combat
                .scene()
                .fighter(id)
                .ok()
                .map(|fighter| (fighter.hp(), fighter.max_hp()))
        })
        .unwrap_or((0, 1))
    }

    /// Whatever else happened, a hero who has fallen has lost.
    pub fn result(&self) -> Option<FightResult> {
        (!self.combat.active()).then(|| {
            if self.health(FighterId::HERO).0 > 0 {
                FightResult::Won
            } else {
                FightResult::Lost
            }
        })
    }

    /// Whether it is one of the player's, under a threat that pins.
    pub fn is_pinned(&self, one: &Placed) -> bool {
        let pins = |foe: &&Placed| {
            foe.threat
                .and_then(|(index, _)| self.unit(foe).moves.get(index))
                .is_some_and(|strike| strike.pins)
        };
        one.id.side() == Side::Player
            && standing(self.combat.scene())
                .filter(pins)
                .any(|foe| self.threatened(foe).contains(&one.at))
    }

    /// Where it could go, if it has not yet.
    pub fn reach(&self, one: &Placed) -> Vec<Tile> {
        if one.walked || !self.combat.active() || self.is_pinned(one) {
            Vec::new()
        } else {
            reach(self.combat.scene(), one)
        }
    }

    /// Where one of its moves can be aimed, if it has not yet struck, with the tiles that it would
    /// fall on.
    pub fn aims(&self, one: &Placed, index: usize) -> Vec<(Tile, Vec<Tile>)> {
        let strike = self
            .unit(one)
            .moves
            .get(index)
            .filter(|_| !one.struck && self.combat.active());
        strike
            .into_iter()
            .flat_map(|strike| aims(self.combat.scene(), one, strike))
            .map(|(aim, tiles)| (aim, tiles.to_vec()))
            .collect()
    }

    /// The tiles that its threat lies on as things stand.
    pub fn threatened(&self, one: &Placed) -> Vec<Tile> {
        let threat = one
            .threat
            .and_then(|(index, offset)| Some((self.unit(one).moves.get(index)?, offset)));
        threat.map_or_else(Vec::new, |(strike, offset)| {
            tiles(self.combat.scene(), one, strike, offset).to_vec()
        })
    }

    /// The player's units who stand.
    pub fn party(&self) -> impl Iterator<Item = &Placed> {
        standing(self.combat.scene())
            .filter(|one| one.id.side() == Side::Player && self.combat.active())
    }

    pub fn strikes(&self, one: &Placed) -> impl Iterator<Item = Order> {
        let aimed = move |index| {
            self.aims(one, index)
                .into_iter()
                .map(move |(at, _)| Order::Strike {
                    unit: one.id,
                    index,
                    at,
                })
        };
        (0..self.unit(one).moves.len()).flat_map(aimed)
    }

    pub fn walks(&self, one: &Placed) -> impl Iterator<Item = Order> {
        self.reach(one)
            .into_iter()
            .map(|to| Order::Walk { unit: one.id, to })
    }

    /// Every order that would be accepted: the strikes, ending the turn, and the walks.
    pub fn orders(&self) -> impl Iterator<Item = Order> {
        let strikes = self.party().flat_map(|one| self.strikes(one));
        strikes
            .chain([Order::EndTurn])
            .chain(self.party().flat_map(|one| self.walks(one)))
    }

    pub fn check(&self, order: Order) -> Result<(), TacticsError> {
        let (Order::Walk { unit, .. } | Order::Strike { unit, .. }) = order else {
            return Ok(());
        };
        let one = self
            .party()
            .find(|one| one.id == unit)
            .ok_or(TacticsError::NoSuchUnit)?;
        match order {
            Order::Walk { .. } if one.walked => Err(TacticsError::AlreadyWalked),
            Order::Walk { .. } if self.is_pinned(one) => Err(TacticsError::Pinned),
            Order::Walk { to, .. } if !self.reach(one).contains(&to) => {
                Err(TacticsError::OutOfReach)
            }
            Order::Strike { .. } if one.struck => Err(TacticsError::AlreadyStruck),
            Order::Strike { index, .. } if index >= self.unit(one).moves.len() => {
                Err(TacticsError::NoSuchMove)
            }
            Order::Strike { index, at, .. }
                if self.aims(one, index).iter().all(|(aim, _)| *aim != at) =>
            {
                Err(TacticsError::BadAim)
            }
            _ => Ok(()),
        }
    }

    /// Carries out an order that passed [`Battle::check`].
    pub fn obey(&mut self, order: Order) {
        self.combat.command(|scope| obey(scope, order, true));
    }

    /// Plays the threats, but makes no new ones: all of the enemies' turn that can be known now.
    pub fn face_threats(&mut self) {
        self.combat
            .command(|scope| obey(scope, Order::EndTurn, false));
    }

    /// What an order will do.
    pub fn forecast(&self, order: Order) -> Forecast {
        self.combat.forecast(|scope| obey(scope, order, false))
    }

    /// Plays the threats as if `spared` could not fall, and shows `visit` the events of each way
    /// that they can go.
    pub fn forecast_threats(
        &self,
        spared: Option<FighterId>,
        visit: &mut dyn FnMut(&[Event<TacticsEvent>]),
    ) -> Forecast {
        self.combat
            .foresee(spared, &|scope| obey(scope, Order::EndTurn, false), visit)
    }
}

fn obey(scope: &mut Scope<'_, Board>, order: Order, threatens_anew: bool) {
    let place =
        |scope: &mut Scope<'_, Board>, id| scope.kit().find(id).map_or(Tile(0, 0), |one| one.at);
    match order {
        Order::Walk { unit, to } => {
            let from = place(scope, unit);
            scope.report(|| TacticsEvent::Walked { id: unit, from, to });
            scope.kit().change(unit, |one| one.walked = true);
            arrive(scope, unit, to);
            judge(scope);
        }
        Order::Strike { unit, index, at } => {
            let offset = at.minus(place(scope, unit));
            scope.kit().change(unit, |one| one.struck = true);
            strike(scope, unit, index, offset);
        }
        Order::EndTurn => {
            foes::carry_out_threats(scope);
            // The turn starts first, so that nothing which a forecast covers hangs on where the
            // enemies go.
            foes::start_player_turn(scope);
            if threatens_anew && scope.scene().active() {
                foes::make_threats(scope);
            }
        }
    }
}
