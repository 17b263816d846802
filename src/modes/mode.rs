//! What the program needs of a game, beyond the match model.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::campaign::RunRecord;
use super::view::BriefView;
use crate::combat::{Fighter, Line};
use crate::content::Content;
use crate::data::keywords;
use crate::turns::{Persist, Seat, Seats, TurnContext};

keywords! {
    /// A mode, as saves name it.
    pub(crate) enum ModeName as "mode" {
        Encounter = "encounter",
        Campaign = "campaign",
        Skirmish = "skirmish",
        Tour = "tour",
        Versus = "versus",
        Duel = "duel",
    }
}

/// A game in a line, for the list of saves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub hero: String,
    pub progress: String,
    pub hp: u32,
    pub max_hp: u32,
    pub finished: bool,
}

impl Summary {
    pub(super) fn of(hero: Fighter<'_>, place: &[String], finished: bool) -> Self {
        Self {
            hero: hero.name().into(),
            progress: place.join(", "),
            hp: hero.hp(),
            max_hp: hero.max_hp(),
            finished,
        }
    }

    /// `12/70`; `None` for a game that has no fighter yet.
    pub fn health(&self) -> Option<String> {
        (self.max_hp > 0).then(|| format!("{}/{}", self.hp, self.max_hp))
    }
}

/// A game that the program can play, save and list.
pub(crate) trait Mode:
    Persist<Rules = Arc<Content>, Command: Send + Sync, Setup: Send> + Send + Sync + 'static
{
    const NAME: ModeName;

    fn summary(&self) -> Summary;

    /// The view without its text and previews, if the stage has a quick way to that.
    fn brief_view(&self) -> Option<BriefView<'_>> {
        None
    }

    /// The line for each event of the last command; `None` for those that the log leaves out.
    fn log_lines(&self, events: &[Self::Event]) -> Vec<Option<Line>>;

    /// Whether a command that passed its check is certain to kill whoever sends it, from what they
    /// can see.
    fn is_fatal(&self, _context: &TurnContext, _seat: Seat, _command: &Self::Command) -> bool {
        false
    }

    /// For a new game once this one is over, which began with `setup`.
    fn next_setup(&self, setup: &Self::Setup) -> Self::Setup {
        setup.clone()
    }

    /// The seats that the program plays by itself.
    fn bot_seats(&self) -> Seats {
        Seats::NONE
    }

    /// Once it is over, what the history is to keep of it, if anything.
    fn run_record(&self, _setup: &Self::Setup) -> Option<RunRecord> {
        None
    }
}
