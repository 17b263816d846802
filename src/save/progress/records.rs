//! Streaks and records, by hero.

use serde::Serialize;

use super::{Counted, Progress};
use crate::content::Content;
use crate::data::text::clean;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct HeroRecord {
    /// Its id; `None` for the runs of the first release, which recorded no hero.
    pub hero: Option<String>,
    pub name: String,
    pub runs: u32,
    pub wins: u32,
    /// The wins since its last loss.
    pub streak: u32,
    pub best_streak: u32,
    pub best_score: Option<u32>,
    /// Opened or not.
    pub highest_tier_won: Option<u32>,
    pub highest_open_tier: u32,
}

impl HeroRecord {
    fn count(&mut self, run: &Counted) {
        self.runs += 1;
        self.best_score = self.best_score.max(run.score);
        self.highest_open_tier = self.highest_open_tier.max(run.opens());
        if run.won {
            self.wins += 1;
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
            self.highest_tier_won = self.highest_tier_won.max(Some(run.tier));
        } else {
            self.streak = 0;
        }
    }
}

impl Progress {
    /// Of each hero of the content, and then of any other that has been played.
    pub fn records(&self, content: &Content) -> Vec<HeroRecord> {
        let mut records = Vec::new();
        for (_, hero) in content.heroes_in_play() {
            records.push(HeroRecord {
                hero: Some(hero.named.id().into()),
                name: hero.named.to_string(),
                ..HeroRecord::default()
            });
        }
        for run in self.runs.values() {
            let known = records.iter().position(|record| record.hero == run.hero);
            let index = known.unwrap_or(records.len());
            if known.is_none() {
                records.push(HeroRecord {
                    hero: run.hero.clone(),
                    name: clean(run.hero_name.as_deref().unwrap_or("Unknown")),
                    ..HeroRecord::default()
                });
            }
            records[index].count(run);
        }
        for record in &mut records {
            let is_known = record.hero.is_some();
            let highest = if is_known { content.highest_tier() } else { 0 };
            record.highest_open_tier = record.highest_open_tier.min(highest);
        }
        records
    }
}
