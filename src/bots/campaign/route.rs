//! Choosing a way through the map, by what it names: each fight's cost is tried beforehand.

use std::collections::BTreeMap;

use super::outlook::spoils_worth;
use super::worth::{Appraiser, RELIC_WORTH, UPGRADE_WORTH, health_worth};
use crate::bots::{best_by, trial};
use crate::combat::Rank;
use crate::modes::Campaign;
use crate::modes::campaign::{Pick, Prospects, SLEEP_PERCENT, Spoils};
use crate::modes::fight::with_combat;
use crate::modes::map::{Room, RoomKind};
use crate::rng::Seed;

/// How many floors a thorough bot looks ahead.
const HORIZON: usize = 7;
const ROLLOUTS: u64 = 6;
/// Rollouts play worse than a bot does.
const SKILL: f64 = 0.6;
/// The share of its health that a fight is taken to cost when nothing of it can be tried.
const UNTRIED_COST: f64 = 0.12;
/// A fight may cost this many times its mean, and a route that is then fatal is feared.
const BAD_LUCK: f64 = 1.8;
const FEAR: f64 = 3.0;
const STORY_WORTH: f64 = 4.0;
const SLEEP_SHARE: f64 = SLEEP_PERCENT as f64 / 100.0;
/// What a shop gives for gold, in points for each, and the most that it can take.
const SHOP_RATE: f64 = 0.1;
const MOST_SPENT: f64 = 450.0;

/// The option of the best room on the map, with its score.
pub(super) fn best_room(game: &Campaign, seed: Seed, thorough: bool) -> Option<(usize, f64)> {
    let mut planner = Planner::new(game, seed, thorough);
    let scored = game.open_picks().filter_map(|(option, pick)| match pick {
        Pick::Go { lane } => Some((option, planner.worth_of_entering(lane))),
        _ => None,
    });
    best_by(scored, |(_, score)| *score)
}

/// The hero, as a route would leave it.
#[derive(Clone, Copy)]
struct Traveller {
    hp: f64,
    gold: f64,
}

struct Planner<'a> {
    game: &'a Campaign,
    seed: Seed,
    horizon: usize,
    appraiser: Appraiser,
    /// Of an ordinary fight, and of an elite.
    spoils: [Spoils; 2],
    /// The health that each encounter costs, by its index, as far as they have been tried.
    costs: BTreeMap<usize, f64>,
}

impl<'a> Planner<'a> {
    /// One that is not `thorough` sees only the next room.
    fn new(game: &'a Campaign, seed: Seed, thorough: bool) -> Self {
        Self {
            game,
            seed,
            horizon: if thorough { HORIZON } else { 1 },
            appraiser: Appraiser::for_choice_of(game),
            spoils: [Rank::Normal, Rank::Elite].map(|rank| Prospects::of(game).win(rank)),
            costs: BTreeMap::new(),
        }
    }

    /// With the best way on from it.
    fn worth_of_entering(&mut self, lane: usize) -> f64 {
        let floor = self.game.trail().len();
        let traveller = Traveller {
            hp: self.game.combat().hero().hp().into(),
            gold: self.game.gold().into(),
        };
        let room = self.game.map().room(floor, lane);
        room.map_or(0.0, |room| self.route_worth(floor, room, traveller))
    }

    fn route_worth(&mut self, floor: usize, room: &Room, mut traveller: Traveller) -> f64 {
        let here = self.visit(floor, room, &mut traveller);
        let is_in_sight = floor + 1 < self.game.trail().len() + self.horizon;
        let exits = self.game.map().exits(floor, room).filter(|_| is_in_sight);
        let ways_on = exits.map(|next| self.route_worth(floor + 1, next, traveller));
        let best_way_on = ways_on.reduce(f64::max);
        let at_the_end =
            health_worth(traveller.hp, self.max_hp()) + self.appraiser.gold(traveller.gold);
        here + best_way_on.unwrap_or(at_the_end)
    }

    fn max_hp(&self) -> f64 {
        self.game.combat().hero().max_hp().into()
    }

    /// Gives what the room is worth, apart from the health and gold that it changes.
    fn visit(&mut self, floor: usize, room: &Room, traveller: &mut Traveller) -> f64 {
        let [ordinary, elite] = self.spoils;
        let contents = self.game.contents_of(floor, room.lane);
        let has_no_relic = contents.is_some_and(|it| it.relic.is_none());
        let encounter = contents.and_then(|it| it.encounter);
        match room.kind {
            RoomKind::Fight => self.fight(encounter, ordinary, traveller),
            RoomKind::Skirmish => self.fight(
                None,
                Spoils {
                    gold: elite.gold,
                    ..ordinary
                },
                traveller,
            ),
            RoomKind::Elite if has_no_relic => {
                self.fight(encounter, Spoils { relics: 0, ..elite }, traveller)
            }
            RoomKind::Elite => self.fight(encounter, elite, traveller),
            RoomKind::Treasure => {
                RELIC_WORTH
                    + spoils_worth(
                        Spoils {
                            gold: 0,
                            item_chance: 0,
                            ..ordinary
                        },
                        &self.appraiser,
                    )
            }
            RoomKind::Story => STORY_WORTH,
            RoomKind::Shop => {
                let spent = traveller.gold.min(MOST_SPENT);
                traveller.gold -= spent;
                SHOP_RATE * spent
            }
            RoomKind::Rest if traveller.hp > (1.0 - SLEEP_SHARE) * self.max_hp() => UPGRADE_WORTH,
            RoomKind::Rest => {
                traveller.hp += SLEEP_SHARE * self.max_hp();
                0.0
            }
            // Every route has it.
            RoomKind::Boss => 0.0,
        }
    }

    fn fight(
        &mut self,
        encounter: Option<usize>,
        spoils: Spoils,
        traveller: &mut Traveller,
    ) -> f64 {
        let cost = match encounter {
            Some(encounter) => self.cost_of(encounter),
            None => UNTRIED_COST * self.max_hp(),
        };
        let danger = (BAD_LUCK * cost - traveller.hp).max(0.0);
        traveller.hp -= cost;
        traveller.gold += f64::from(spoils.gold);
        spoils_worth(Spoils { gold: 0, ..spoils }, &self.appraiser) - FEAR * danger
    }

    fn cost_of(&mut self, encounter: usize) -> f64 {
        let Self { game, seed, .. } = *self;
        *self.costs.entry(encounter).or_insert_with(|| {
            let ahead = [&game.content().encounters()[encounter]];
            let lost = with_combat!(&mut game.combat().clone(), combat => {
                combat.drop_items();
                trial::health_lost_over(ROLLOUTS, game.content(), combat, ahead, seed)
            });
            SKILL * lost.max(0.0)
        })
    }
}
