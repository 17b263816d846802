//! The daily game: one campaign a day, the same for everyone.

use jiff::civil::Date;

use super::CampaignSetup;
use crate::content::Content;
use crate::rng::{Seed, Stream, Streams};

const HERO_DRAWS: Stream = Stream::new("daily hero");
const OMEN_DRAWS: Stream = Stream::new("daily omens");

/// The game of a date.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Daily(pub Date);

impl Daily {
    /// The date as a number, such as 20260131.
    pub fn seed(self) -> Seed {
        let Self(date) = self;
        Seed(date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64)
    }

    /// The index of the day's hero.
    pub fn hero(self, content: &Content) -> usize {
        Streams::new(self.seed()).index(HERO_DRAWS, content.heroes().len())
    }

    /// Each act with the index of its omen. No two are the same, and each suits any hero.
    pub fn omens(self, content: &Content) -> Vec<(u32, usize)> {
        let mut omens: Vec<_> = content.omens().iter().enumerate().collect();
        omens.retain(|(_, omen)| omen.kit.is_none());
        Streams::new(self.seed()).shuffle(OMEN_DRAWS, &mut omens);
        let draw = |act| {
            let place = omens.iter().position(|(_, omen)| omen.suits_act(act))?;
            Some((act, omens.remove(place).0))
        };
        content.acts_played().map_while(draw).collect()
    }

    /// `hero` is the id of one to play in place of the day's.
    pub fn setup(self, content: &Content, hero: Option<&str>) -> CampaignSetup {
        let days_hero = content.heroes().get(self.hero(content));
        let hero = hero.or(days_hero.map(|hero| hero.named.id()));
        let omen_id = |(_, omen): (u32, usize)| content.omens()[omen].named.id().to_owned();
        CampaignSetup {
            hero: hero.map(str::to_owned),
            omens: Some(self.omens(content).into_iter().map(omen_id).collect()),
            daily: Some(self.0.to_string()),
            ..CampaignSetup::default()
        }
    }
}
