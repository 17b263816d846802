//! A skirmish's fight: its start, the orders that are open and the one check for them, and its
//! result.

use std::sync::Arc;

use super::aiming::{self, Aim};
use super::board::{Board, NO_HEALTH, Placed, standing};
use super::event::TacticsEvent;
use super::map::{MapDef, Spawn};
use super::order::{Order, TacticsError};
use super::strike::end_if_decided;
use super::tile::Tile;
use super::unit::{UnitDef, UnitMove};
use super::{enemies, movement};
use crate::combat::{
    Budget, Combat, Event, FightResult, FighterBuilder, FighterId, Forecast, Hero, Rules, Side,
    Start,
};
use crate::rng::Seed;
use crate::turns::LoadError;

#[derive(Clone)]
pub(crate) struct Battle {
    pub(super) combat: Combat<Board>,
}

impl Battle {
    /// `carried` is a campaign hero's name, health and maximum, which replace those of the map's
    /// hero unit.
    pub fn begin(
        rules: &Arc<Rules<Board>>,
        map: &MapDef,
        carried: Option<(&str, u32, u32)>,
        seed: Seed,
        recording: bool,
    ) -> Result<Self, LoadError> {
        let unit = &rules.tables().units[map.spawns[0].unit];
        let (name, hp, max_hp) = carried.unwrap_or((unit.named.name(), unit.hp, unit.hp));
        let hero = Hero {
            name: name.into(),
            health: max_hp,
            energy: 0,
            sight: 0,
        };
        let mut combat = Combat::with_hero(rules.clone(), starting_board(map), seed, &hero);
        combat.set_recording(recording);
        combat.carry_health(hp);
        combat
            .start(&starting_fighters(rules, map, name))
            .map_err(|error| format!("the fight can't start: {error}"))?;
        combat.command(|scope| {
            end_if_decided(scope);
            enemies::make_threats(scope);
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

    pub fn unit(&self, placed: &Placed) -> &UnitDef {
        &self.combat.rules().tables().units[placed.unit]
    }

    /// A copy whose streams are reseeded, so that it gives away no coming draw.
    pub fn blind_clone(&self, seed: Seed) -> Self {
        let mut combat = self.combat.clone();
        combat.blind(seed);
        Self { combat }
    }

    /// Turns events and the log on or off.
    pub fn set_recording(&mut self, recording: bool) {
        self.combat.set_recording(recording);
    }

    pub fn forbid_stalemate(&mut self) {
        self.combat.forbid_stalemate();
    }

    /// Counts its work against a budget.
    pub fn charge_to(&mut self, budget: &Budget) {
        self.combat.charge_to(budget);
    }

    pub fn take_events(&mut self) -> Vec<Event<TacticsEvent>> {
        self.combat.take_events()
    }

    /// A fighter's health and maximum, in the fight or after it.
    pub fn health(&self, id: FighterId) -> (u32, u32) {
        let board = self.board();
        for (placed, health) in board.placed.iter().zip(&board.final_health) {
            if placed.id == id {
                return *health;
            }
        }
        match self.combat.scene().fighter(id) {
            Ok(fighter) => (fighter.hp(), fighter.max_hp()),
            Err(_) => NO_HEALTH,
        }
    }

    /// A fighter's health, in the fight or after it.
    pub fn hp(&self, id: FighterId) -> u32 {
        let (hp, _) = self.health(id);
        hp
    }

    /// Whatever else happened, a hero who has fallen has lost.
    pub fn result(&self) -> Option<FightResult> {
        if self.combat.active() {
            None
        } else if self.hp(FighterId::HERO) > 0 {
            Some(FightResult::Won)
        } else {
            Some(FightResult::Lost)
        }
    }

    /// The player's units who stand. There are none once the fight is over.
    pub fn party(&self) -> impl Iterator<Item = &Placed> {
        standing(self.combat.scene())
            .filter(|placed| placed.id.side() == Side::Player && self.combat.active())
    }

    /// The move that an enemy threatens with, and the offset that it aims at.
    fn threat(&self, enemy: &Placed) -> Option<(&UnitMove, Tile)> {
        let (index, offset) = enemy.threat?;
        let unit_move = self.unit(enemy).moves.get(index)?;
        Some((unit_move, offset))
    }

    /// The tiles that an enemy's threat covers, as things stand.
    pub fn threatened_tiles(&self, enemy: &Placed) -> Vec<Tile> {
        let Some((unit_move, offset)) = self.threat(enemy) else {
            return Vec::new();
        };
        aiming::tiles_hit(self.combat.scene(), enemy, unit_move, offset).to_vec()
    }

    /// Whether it is one of the player's units, under a threat that pins.
    pub fn is_pinned(&self, placed: &Placed) -> bool {
        let pins_it = |enemy: &Placed| {
            let threat = self.threat(enemy);
            threat.is_some_and(|(unit_move, _)| unit_move.pins)
                && self.threatened_tiles(enemy).contains(&placed.at)
        };
        placed.id.side() == Side::Player && standing(self.combat.scene()).any(pins_it)
    }

    /// The tiles that a unit can walk to now.
    pub fn reach(&self, placed: &Placed) -> Vec<Tile> {
        if placed.walked || !self.combat.active() || self.is_pinned(placed) {
            return Vec::new();
        }
        movement::reach(self.combat.scene(), placed)
    }

    /// The ways that a unit can aim one of its moves now.
    pub fn aims(&self, placed: &Placed, index: usize) -> Vec<Aim> {
        if placed.struck || !self.combat.active() {
            return Vec::new();
        }
        match self.unit(placed).moves.get(index) {
            Some(unit_move) => aiming::aims(self.combat.scene(), placed, unit_move),
            None => Vec::new(),
        }
    }

    pub fn strikes(&self, placed: &Placed) -> impl Iterator<Item = Order> {
        let unit = placed.id;
        (0..self.unit(placed).moves.len()).flat_map(move |index| {
            let aims = self.aims(placed, index).into_iter();
            aims.map(move |Aim { at, .. }| Order::Strike { unit, index, at })
        })
    }

    pub fn walks(&self, placed: &Placed) -> impl Iterator<Item = Order> {
        let unit = placed.id;
        self.reach(placed)
            .into_iter()
            .map(move |to| Order::Walk { unit, to })
    }

    /// Every order that would be accepted: the strikes, ending the turn, and the walks.
    pub fn orders(&self) -> impl Iterator<Item = Order> {
        let strikes = self.party().flat_map(|placed| self.strikes(placed));
        let walks = self.party().flat_map(|placed| self.walks(placed));
        strikes.chain([Order::EndTurn]).chain(walks)
    }

    pub fn check(&self, order: Order) -> Result<(), TacticsError> {
        match order {
            Order::Walk { unit, to } => self.check_walk(self.party_member(unit)?, to),
            Order::Strike { unit, index, at } => {
                self.check_strike(self.party_member(unit)?, index, at)
            }
            Order::EndTurn => Ok(()),
        }
    }

    fn party_member(&self, id: FighterId) -> Result<&Placed, TacticsError> {
        self.party()
            .find(|placed| placed.id == id)
            .ok_or(TacticsError::NoSuchUnit)
    }

    fn check_walk(&self, placed: &Placed, to: Tile) -> Result<(), TacticsError> {
        if placed.walked {
            Err(TacticsError::AlreadyWalked)
        } else if self.is_pinned(placed) {
            Err(TacticsError::Pinned)
        } else if !self.reach(placed).contains(&to) {
            Err(TacticsError::OutOfReach)
        } else {
            Ok(())
        }
    }

    fn check_strike(&self, placed: &Placed, index: usize, at: Tile) -> Result<(), TacticsError> {
        if placed.struck {
            Err(TacticsError::AlreadyStruck)
        } else if index >= self.unit(placed).moves.len() {
            Err(TacticsError::NoSuchMove)
        } else if self.aims(placed, index).iter().all(|aim| aim.at != at) {
            Err(TacticsError::BadAim)
        } else {
            Ok(())
        }
    }

    /// Carries out an order that passed [`Battle::check`].
    pub fn execute(&mut self, order: Order) {
        self.combat.command(|scope| {
            order.resolve(scope);
            if order == Order::EndTurn && scope.scene().active() {
                enemies::make_threats(scope);
            }
        });
    }

    /// Plays the threats, but makes no new ones: all of the enemies' turn that can be known now.
    pub fn resolve_threats(&mut self) {
        self.combat.command(|scope| Order::EndTurn.resolve(scope));
    }

    /// What an order will do.
    pub fn forecast(&self, order: Order) -> Forecast {
        self.combat.forecast(|scope| order.resolve(scope))
    }

    /// Forecasts the threats as if `spared` could not fall, and shows `visit` the events of each
    /// way that they can go.
    pub fn forecast_threats(
        &self,
        spared: Option<FighterId>,
        visit: &mut dyn FnMut(&[Event<TacticsEvent>]),
    ) -> Forecast {
        self.combat
            .foresee(spared, &|scope| Order::EndTurn.resolve(scope), visit)
    }
}

fn starting_board(map: &MapDef) -> Board {
    let place = |&Spawn { id, unit, at }: &Spawn| Placed {
        id,
        unit,
        at,
        walked: false,
        struck: false,
        threat: None,
    };
    Board {
        ground: map.ground.clone(),
        goal: map.goal,
        placed: map.spawns.iter().map(place).collect(),
        burst_centre: None,
        final_health: Vec::new(),
    }
}

/// The map's units as the core's fighters, in a fight whose moves the kit drives.
fn starting_fighters(rules: &Rules<Board>, map: &MapDef, hero_name: &str) -> Start {
    let mut start = Start {
        driven: true,
        ..Start::default()
    };
    for spawn in &map.spawns {
        let unit = &rules.tables().units[spawn.unit];
        let is_hero = spawn.id == FighterId::HERO;
        let name = if is_hero {
            hero_name
        } else {
            unit.named.name()
        };
        let moves = unit.moves.iter().map(|it| (&it.named, &it.effects));
        let builder = FighterBuilder::new(rules.definitions(), name)
            .with_moves(moves)
            .with_start(&unit.start);
        match spawn.id.side() {
            Side::Player if is_hero => start.hero = Some(builder.hero()),
            Side::Player => start.allies.push(builder.entrant(unit.named.id(), unit.hp)),
            Side::Enemy => start
                .enemies
                .push(builder.entrant(unit.named.id(), unit.hp)),
        }
    }
    start
}
