//! The ways to play. Each is a [`Game`](crate::turns::Game), and can be saved and replayed.

mod command;
mod encounter;
pub(crate) mod fight;
mod rewards;
pub(crate) mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use command::{HeroCommand, HeroReason};
pub use encounter::{Encounter, EncounterSetup, Opponents, SavedEncounter};
pub use view::HeroView;

use crate::combat::{Combat, Event, Line};
use crate::content::Content;
use crate::data::keywords;
use crate::kits::cards::{CardEvent, Deck};
use crate::turns::Persist;

keywords! {
    /// A mode, as saves name it.
    pub(crate) enum ModeName as "mode" {
        Encounter = "encounter",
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

/// What the program needs of a game, beyond the match model.
pub(crate) trait Mode:
    Persist<Rules = Arc<Content>, Command: Send + Sync, Setup: Send> + Send + Sync + 'static
{
    const NAME: ModeName;

    fn summary(&self) -> Summary;

    /// The line for each event of the last command; `None` for those that go unsaid.
    fn word(&self, events: &[Self::Event]) -> Vec<Option<Line>>;
}

/// A mode in which one hero fights with cards and makes choices in between. They share their commands and views,
/// and so their screens.
pub(crate) trait HeroMode:
    Mode<Command = HeroCommand, Event = Event<CardEvent>, View = HeroView, Reason = HeroReason>
{
    fn combat(&self) -> &Combat<Deck>;
}
