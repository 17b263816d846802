//! What a session knows of a finished campaign that the game itself does not.

use std::any::Any;

use super::Session;
use crate::bots::hindsight::Defeat;
use crate::modes::{Campaign, Mode};
use crate::turns::{Game, Match, Outcome, Persist};

impl<G: Mode> Session<G> {
    pub fn as_campaign(&self) -> Option<&Session<Campaign>> {
        (self as &dyn Any).downcast_ref()
    }
}

impl Session<Campaign> {
    /// `None` unless the campaign is lost.
    pub fn defeat(&self) -> Option<Defeat> {
        if self.play.game().result()? != Outcome::Lost {
            return None;
        }
        let mut origins = vec![self.opened.clone()];
        if self.loaded {
            let begun = Campaign::begin(self.content(), &self.origin.setup, self.seed());
            origins.extend(begun.map(Match::new));
        }
        Some(Defeat {
            ended: self.play.clone(),
            origins,
        })
    }

    /// After a win, the next tier, if that is now the highest that is open to its hero.
    /// It waits for the run to reach the history.
    pub fn tier_opened(&self) -> Option<u32> {
        let game = self.play.game();
        let next = self.origin.setup.tier.saturating_add(1);
        if game.result()? == Outcome::Lost || next > self.content().highest_tier() {
            return None;
        }
        self.flush().ok()?;
        let progress = self.store.progress();
        (progress.highest_open_tier(game.hero().named.id()) == next).then_some(next)
    }
}
