//! The results of many campaigns. As in a [`Tally`], the order of the games can't matter.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::{Simulation, Tally};
use crate::data::Collection;
use crate::modes::Campaign;

#[derive(Clone, Debug, Default)]
pub(crate) struct CampaignTally {
    pub games: Tally,
    /// Floors reached, in all.
    pub floors: u64,
    /// Of each won run: its rewards and stories that gave a choice of cards or gear.
    pub card_offers: Distribution,
    pub gold_left: Distribution,
    pub gold_left_by_winners: Distribution,
    /// By a collection's key, and then by id.
    offers: BTreeMap<String, BTreeMap<String, Offers>>,
}

/// How often one thing was offered, in shops too, and how often it was then taken.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Offers {
    pub offered: u64,
    pub taken: u64,
}

/// How many games had each value.
#[derive(Clone, Debug, Default)]
pub(crate) struct Distribution(BTreeMap<u64, u64>);

impl Simulation {
    /// The games of [`Simulation::run`], with what only a campaign has.
    pub(crate) fn run_campaigns(
        &self,
        game: &Campaign,
        progress: impl Fn(u64) + Sync,
    ) -> CampaignTally {
        let play = |number| {
            let mut game = game.clone();
            let tally = self.play_one(&mut game, number, |_| {});
            progress(1);
            CampaignTally::of_one(tally, &game)
        };
        self.game_numbers()
            .map(play)
            .reduce(CampaignTally::default, CampaignTally::merged)
    }

    /// Shared out one at a time, since campaigns are long and some far longer than others.
    pub(super) fn game_numbers(&self) -> impl ParallelIterator<Item = u64> {
        let numbers = (0..self.games as usize).into_par_iter();
        numbers.with_max_len(1).map(|number| number as u64)
    }
}

impl CampaignTally {
    /// `games` has counted just this game.
    pub(super) fn of_one(games: Tally, game: &Campaign) -> Self {
        let mut tally = Self {
            games,
            floors: game.floors_reached() as u64,
            ..Self::default()
        };
        let pieces = game.tables().terms().collection;
        let mut card_offers = 0;
        for offering in game.chronicle().offerings.newest_first() {
            card_offers += u64::from(offering.collection == pieces.key && !offering.for_sale);
            let by_id = tally.offers.entry(offering.collection.clone()).or_default();
            for id in &offering.offered {
                by_id.entry(id.clone()).or_default().offered += 1;
            }
            for id in &offering.taken {
                by_id.entry(id.clone()).or_default().taken += 1;
            }
        }
        tally.gold_left.add(game.gold().into(), 1);
        if tally.games.wins > 0 {
            tally.gold_left_by_winners.add(game.gold().into(), 1);
            tally.card_offers.add(card_offers, 1);
        }
        tally
    }

    pub(super) fn merged(mut self, other: Self) -> Self {
        self.games = self.games.merged(other.games);
        self.floors += other.floors;
        self.card_offers.merge(other.card_offers);
        self.gold_left.merge(other.gold_left);
        self.gold_left_by_winners.merge(other.gold_left_by_winners);
        for (collection, theirs) in other.offers {
            let ours = self.offers.entry(collection).or_default();
            for (id, more) in theirs {
                let offers = ours.entry(id).or_default();
                offers.offered += more.offered;
                offers.taken += more.taken;
            }
        }
        self
    }

    pub fn offers_of(&self, collection: Collection, id: &str) -> Offers {
        let by_id = self.offers.get(collection.key);
        by_id.and_then(|it| it.get(id)).copied().unwrap_or_default()
    }
}

impl Distribution {
    fn add(&mut self, value: u64, games: u64) {
        *self.0.entry(value).or_default() += games;
    }

    fn merge(&mut self, other: Self) {
        for (value, games) in other.0 {
            self.add(value, games);
        }
    }

    fn games(&self) -> u64 {
        self.0.values().sum()
    }

    /// From 0, in rising order.
    fn nth(&self, place: u64) -> Option<u64> {
        let mut counted = 0;
        self.0.iter().find_map(|(value, games)| {
            counted += games;
            (counted > place).then_some(*value)
        })
    }

    pub fn least(&self) -> Option<u64> {
        self.nth(0)
    }

    pub fn median(&self) -> Option<f64> {
        let low = self.nth(self.games().checked_sub(1)? / 2)?;
        let high = self.nth(self.games() / 2)?;
        Some((low + high) as f64 / 2.0)
    }

    pub fn mean(&self) -> Option<f64> {
        let total: u64 = self.0.iter().map(|(value, games)| value * games).sum();
        (self.games() > 0).then(|| total as f64 / self.games() as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_median_lies_between_the_middle_two() {
        let mut values = Distribution::default();
        assert_eq!(values.median(), None);
        values.add(10, 2);
        values.add(3, 1);
        assert_eq!(values.median(), Some(10.0));
        values.add(5, 1);
        assert_eq!(values.least(), Some(3));
        assert_eq!(values.median(), Some(7.5));
        assert_eq!(values.mean(), Some(7.0));
    }
}
