//! The card report: what each card, piece of gear, relic, item and omen is worth to one hero.
//!
//! A bot plays whole runs. Each thing is then tried on copies of those runs, with it and without
//! it, on the same seeds.

mod diary;
mod fights;
mod ranking;
mod runs;
mod subject;
mod sums;
#[cfg(test)]
mod tests;

use rayon::prelude::*;

use self::diary::Diary;
use self::subject::Subject;
use self::sums::Sums;
use super::{CampaignTally, Offers, Simulation};
use crate::data::{Collection, Named, keywords};
use crate::modes::Campaign;

/// So many runs try a thing too early if they never reach its act, in case too few others do.
const RUNS_THAT_STAND_IN: u64 = 8;

/// Children of a run's seed.
const FIGHT_SEEDS: u64 = 0;
const RUN_SEEDS: u64 = 1;

keywords! {
    /// What a worth is a number of.
    pub(crate) enum Unit as "unit" {
        /// Health saved in a fight.
        Health = "health",
        /// More floors reached.
        Floors = "floors",
    }
}

keywords! {
    /// How a thing stands out from others of its kind.
    pub(crate) enum Outlier as "outlier" {
        Strong = "strong",
        Harmful = "harmful",
    }
}

pub(crate) struct CardReport {
    /// Those measured in health come before those in floors, and outliers before the rest.
    pub rows: Vec<Row>,
    /// What the fights that things were tried in cost without them, on average.
    pub health_lost: f64,
}

pub(crate) struct Row {
    pub collection: Collection,
    pub named: Named,
    pub offers: Offers,
    pub unit: Unit,
    /// `None` if no run gave a chance to try it.
    pub worth: Option<f64>,
    /// Its 95% interval, which takes two runs.
    pub interval: Option<(f64, f64)>,
    /// How many times it was tried.
    pub pairs: u64,
    pub outlier: Option<Outlier>,
    /// Too few runs reached an act in which it can be had, so it was tried in earlier ones.
    pub is_too_early: bool,
}

/// What some runs have shown. It is all whole-number sums, so their order can't matter.
#[derive(Clone)]
struct Findings {
    tally: CampaignTally,
    /// Indexed like the subjects.
    gains: Vec<Gains>,
    /// Of each fight as the run had it.
    health_lost: Sums,
    /// Of each paired run in which nothing was changed.
    floors: Sums,
}

#[derive(Clone, Copy, Default)]
struct Gains {
    timely: Sums,
    too_early: Sums,
}

impl Simulation {
    /// Plays the games of [`Simulation::run`] in rayon's current pool, and measures things by them.
    /// `progress` is told of each game that is done with.
    pub(crate) fn report(
        &self,
        game: &Campaign,
        progress: impl Fn(u64) + Sync,
    ) -> (CampaignTally, CardReport) {
        let subjects = Subject::all_for(game);
        let study = |number| {
            let findings = self.study(game, number, &subjects);
            progress(1);
            findings
        };
        let findings = self
            .game_numbers()
            .map(study)
            .reduce(|| Findings::new(subjects.len()), Findings::merged);
        let report = findings.report(&subjects);
        (findings.tally, report)
    }

    /// Plays one run, and tries every subject on it.
    fn study(&self, game: &Campaign, number: u64, subjects: &[Subject]) -> Findings {
        let mut game = game.clone();
        let mut diary = Diary::default();
        let tally = self.play_one(&mut game, number, |game| diary.note(game));
        let seed = self.seed.child(number);
        let fights = fights::Bench::new(&diary, seed.child(FIGHT_SEEDS), subjects);
        let mut runs = runs::Bench::new(&diary, seed.child(RUN_SEEDS), subjects);

        let mut findings = Findings::new(subjects.len());
        for (index, subject) in subjects.iter().enumerate() {
            let mut try_it = |is_in_time: &dyn Fn(&Campaign) -> bool| match subject.unit {
                Unit::Health => fights.try_out(index, subject, is_in_time),
                Unit::Floors => runs.try_out(subject, is_in_time),
            };
            let timely = try_it(&|moment| subject.can_be_had_at(moment));
            findings.gains[index].timely.add(timely);
            if timely.count == 0 && number < RUNS_THAT_STAND_IN {
                findings.gains[index].too_early.add(try_it(&|_| true));
            }
        }
        findings.tally = CampaignTally::of_one(tally, &game);
        findings.health_lost = fights.baselines().collect();
        findings.floors = runs.baselines().collect();
        findings
    }
}

impl Findings {
    fn new(subjects: usize) -> Self {
        Self {
            tally: CampaignTally::default(),
            gains: vec![Gains::default(); subjects],
            health_lost: Sums::default(),
            floors: Sums::default(),
        }
    }

    fn merged(mut self, other: Self) -> Self {
        self.tally = self.tally.merged(other.tally);
        for (ours, theirs) in self.gains.iter_mut().zip(other.gains) {
            ours.timely += theirs.timely;
            ours.too_early += theirs.too_early;
        }
        self.health_lost += other.health_lost;
        self.floors += other.floors;
        self
    }

    fn report(&self, subjects: &[Subject]) -> CardReport {
        let rows = subjects.iter().zip(&self.gains);
        let rows = rows.map(|(subject, gains)| self.row(subject, *gains));
        let health_lost = self.health_lost.mean().unwrap_or(0.0);
        CardReport {
            rows: ranking::ranked(rows.collect(), subjects, health_lost),
            health_lost,
        }
    }

    fn row(&self, subject: &Subject, gains: Gains) -> Row {
        let mut sums = gains.timely;
        let is_too_early = !sums.has_an_interval() && gains.too_early.pairs() > 0;
        if is_too_early {
            sums += gains.too_early;
        }
        let outcomes = match subject.unit {
            Unit::Health => self.health_lost,
            Unit::Floors => self.floors,
        };
        Row {
            collection: subject.collection,
            named: subject.named.clone(),
            offers: self.tally.offers_of(subject.collection, subject.named.id()),
            unit: subject.unit,
            worth: sums.mean(),
            interval: sums.interval(outcomes.variance()),
            pairs: sums.pairs(),
            outlier: None,
            is_too_early,
        }
    }
}
