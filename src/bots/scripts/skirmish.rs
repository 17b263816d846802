//! Skirmish scripts.

use std::fmt;

use crate::bots::best_by;
use crate::combat::Side;
use crate::kits::tactics::{Appraiser, Battle, Order, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::bots) enum Script {
    /// The best walks, which dodge and shield, and no strike.
    NeverAttacks,
    /// The best strikes, and no walk.
    StandsStill,
    /// Each unit goes for the nearest enemy, or the leader, with the first move that hits it.
    Charges,
    /// Each unit stands by what it defends, and hits whatever it can reach.
    Huddles,
    /// Each unit stands in a reinforcement's way if it can, and hits whatever it can reach.
    Bars,
}

impl Script {
    pub const ALL: [Self; 5] = [
        Self::NeverAttacks,
        Self::StandsStill,
        Self::Charges,
        Self::Huddles,
        Self::Bars,
    ];

    pub fn choose(self, battle: &Battle) -> Order {
        let board = battle.board();
        let order = match self {
            Self::NeverAttacks => best(battle, battle.party().flat_map(|it| battle.walks(it))),
            Self::StandsStill => best(battle, battle.party().flat_map(|it| battle.strikes(it))),
            Self::Charges => hit(battle).or_else(|| make_for(battle, battle.targets())),
            Self::Huddles => {
                let ward = board.ward.and_then(|id| board.find(id));
                make_for(battle, Vec::from_iter(ward.map(|it| it.at))).or_else(|| hit(battle))
            }
            Self::Bars => {
                let tiles = board.reinforcements.iter().map(|it| it.at).collect();
                hit(battle).or_else(|| make_for(battle, tiles))
            }
        };
        order.unwrap_or(Order::EndTurn)
    }
}

impl fmt::Display for Script {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::NeverAttacks => "never attacks",
            Self::StandsStill => "stands still",
            Self::Charges => "charges",
            Self::Huddles => "huddles",
            Self::Bars => "bars the way",
        })
    }
}

/// The best of some orders, if it is better than none.
fn best(battle: &Battle, orders: impl Iterator<Item = Order>) -> Option<Order> {
    let appraiser = Appraiser::of(battle);
    let scored = orders.map(|order| (order, appraiser.score(&battle.after(order))));
    let (order, score) = best_by(scored, |(_, score)| *score)?;
    (score > appraiser.score(battle)).then_some(order)
}

/// The first strike that is aimed at an enemy.
fn hit(battle: &Battle) -> Option<Order> {
    let has_an_enemy = |tile: Tile| {
        let mut all = battle.board().placed.iter();
        all.any(|it| it.at == tile && it.id.side() == Side::Enemy && battle.hp(it.id) > 0)
    };
    let mut strikes = battle.party().flat_map(|placed| battle.strikes(placed));
    strikes.find(|order| matches!(order, Order::Strike { at, .. } if has_an_enemy(*at)))
}

/// The first walk that brings a unit as near as it can get to one of some tiles.
fn make_for(battle: &Battle, goals: Vec<Tile>) -> Option<Order> {
    let ground = &battle.board().ground;
    let steps = ground.distances(goals.into_iter());
    battle.party().find_map(|placed| {
        let dry = battle
            .reach(placed)
            .into_iter()
            .filter(|it| ground.is_dry(*it));
        let to = dry.min_by_key(|tile| steps.at(*tile))?;
        let unit = placed.id;
        (steps.at(to) < steps.at(placed.at)).then_some(Order::Walk { unit, to })
    })
}
