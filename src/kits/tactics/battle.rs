//! A skirmish's fight: the orders that are open and the one check for them, and its result.

use super::aiming::{self, Aim};
use super::board::{Board, NO_HEALTH, Placed, standing};
use super::event::TacticsEvent;
use super::field::Goal;
use super::order::{Order, TacticsError};
use super::tile::Tile;
use super::unit::{UnitDef, UnitMove};
use super::{enemies, movement};
use crate::combat::{
    Budget, Combat, Effects, Event, FightResult, FighterId, Forecast, Loan, Side, Spared,
};
use crate::kits::{ItemError, items};
use crate::rng::Seed;

#[derive(Clone)]
pub(crate) struct Battle {
    pub(super) combat: Combat<Board>,
}

impl Battle {
    pub fn combat(&self) -> &Combat<Board> {
        &self.combat
    }

    pub fn board(&self) -> &Board {
        self.combat.kit()
    }

    pub fn unit(&self, placed: &Placed) -> &UnitDef {
        self.combat.rules().tables().unit(placed)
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

    /// In place of the relics, items and gold that it has.
    pub fn borrow(&mut self, belongings: Loan) {
        self.combat.borrow(belongings);
    }

    /// The oldest `action` effect that waits for the fight's end.
    pub fn take_errand(&mut self) -> Option<Effects> {
        self.combat.take_errand()
    }

    /// Makes it a copy to think on: it records as little as it can, and counts its work against a
    /// budget.
    pub fn use_for_planning(&mut self, budget: &Budget) {
        self.combat.set_recording(false);
        self.combat.count_less();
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
        } else if self.hp(FighterId::HERO) > 0 && !self.has_lost_its_ward() {
            Some(FightResult::Won)
        } else {
            Some(FightResult::Lost)
        }
    }

    /// Whether what was defended has fallen, and the hero has not.
    pub fn has_lost_its_ward(&self) -> bool {
        let has_fallen = |id| self.hp(id) == 0;
        self.board().ward.is_some_and(has_fallen) && !has_fallen(FighterId::HERO)
    }

    /// The player's units who stand. There are none once the fight is over.
    pub fn party(&self) -> impl Iterator<Item = &Placed> {
        standing(self.combat.scene())
            .filter(|placed| self.takes_orders(placed) && self.combat.active())
    }

    /// Where the leader stands if there is one, and otherwise every enemy.
    pub fn targets(&self) -> Vec<Tile> {
        let is_target = |placed: &&Placed| match self.board().goal {
            Goal::Leader(leader) => placed.id == leader,
            _ => placed.id.side() == Side::Enemy,
        };
        let targets = standing(self.combat.scene()).filter(is_target);
        targets.map(|placed| placed.at).collect()
    }

    fn takes_orders(&self, placed: &Placed) -> bool {
        placed.id.side() == Side::Player && !self.is_ward(placed)
    }

    fn is_ward(&self, placed: &Placed) -> bool {
        self.board().ward == Some(placed.id)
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
        self.takes_orders(placed) && standing(self.combat.scene()).any(pins_it)
    }

    /// The tiles that a unit can walk to now.
    pub fn reach(&self, placed: &Placed) -> Vec<Tile> {
        if placed.walked || !self.combat.active() || self.is_ward(placed) || self.is_pinned(placed)
        {
            return Vec::new();
        }
        movement::reach(self.combat.scene(), placed)
    }

    /// The ways that a unit can aim one of its moves now.
    pub fn aims(&self, placed: &Placed, index: usize) -> Vec<Aim> {
        if placed.struck || !self.combat.active() || self.is_ward(placed) {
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

    /// The orders that are open to one unit: its strikes, and then its walks.
    pub fn orders_for(&self, id: FighterId) -> Vec<Order> {
        match self.party_member(id) {
            Ok(placed) => self.strikes(placed).chain(self.walks(placed)).collect(),
            Err(_) => Vec::new(),
        }
    }

    pub fn item_uses(&self) -> impl Iterator<Item = Order> {
        let uses = items::uses(self.combat.scene()).into_iter();
        uses.map(|(item, target)| Order::UseItem { item, target })
    }

    /// Every order that would be accepted: the strikes, the items, ending the turn, and the walks.
    pub fn orders(&self) -> impl Iterator<Item = Order> {
        let strikes = self.party().flat_map(|placed| self.strikes(placed));
        let walks = self.party().flat_map(|placed| self.walks(placed));
        strikes
            .chain(self.item_uses())
            .chain([Order::EndTurn])
            .chain(walks)
    }

    pub fn check<Reason>(&self, order: Order) -> Result<(), Reason>
    where
        Reason: From<TacticsError> + From<ItemError>,
    {
        match order {
            Order::Walk { unit, to } => self.check_walk(self.party_member(unit)?, to)?,
            Order::Strike { unit, index, at } => {
                self.check_strike(self.party_member(unit)?, index, at)?;
            }
            Order::UseItem { item, target } => items::check_use(self.combat.scene(), item, target)?,
            Order::EndTurn => {}
        }
        Ok(())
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

    /// A copy on which an order has been carried out.
    pub fn after(&self, order: Order) -> Self {
        let mut after = self.clone();
        after.execute(order);
        after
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
        spared: Spared,
        visit: &mut dyn FnMut(&[Event<TacticsEvent>]),
    ) -> Forecast {
        self.combat
            .foresee(spared, &|scope| Order::EndTurn.resolve(scope), visit)
    }
}
