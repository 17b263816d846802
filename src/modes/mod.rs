//! The ways to play. Each is a [`Game`](crate::turns::Game), and can be saved and replayed.

pub(crate) mod campaign;
mod command;
pub(crate) mod duel;
mod encounter;
mod event;
pub(crate) mod fight;
mod rewards;
pub(crate) mod skirmish;
pub(crate) mod tables;
pub(crate) mod versus;
pub(crate) mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use campaign::{Campaign, CampaignSetup, SavedCampaign};
pub use command::{HeroCommand, HeroReason};
pub use duel::{DuelCommand, DuelGame, DuelInput, DuelReason, DuelSetup, DuelView, SavedDuel};
pub use encounter::{Encounter, EncounterSetup, Opponents, SavedEncounter};
pub use event::HeroEvent;
pub use skirmish::{SavedSkirmish, Skirmish, SkirmishSetup};
pub use versus::{
    SavedVersus, Versus, VersusCommand, VersusEvent, VersusReason, VersusSetup, VersusView,
};
pub use view::HeroView;

use crate::combat::{Event, FightResult, Fighter, Line};
use crate::content::Content;
use crate::data::keywords;
use crate::kits::tactics::Battle;
use crate::turns::{Outcome, Persist, Seat, Seats, TurnContext};

keywords! {
    /// A mode, as saves name it.
    pub(crate) enum ModeName as "mode" {
        Encounter = "encounter",
        Campaign = "campaign",
        Skirmish = "skirmish",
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
    fn of(hero: Fighter<'_>, place: &[String], finished: bool) -> Self {
        Self {
            hero: hero.name().into(),
            progress: place.join(", "),
            hp: hero.hp(),
            max_hp: hero.max_hp(),
            finished,
        }
    }
}

/// How a run ended, for the history.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RunRecord {
    pub result: FightResult,
    pub cause: String,
    pub deck: Vec<String>,
    pub relics: Vec<String>,
}

/// A lone hero's result, as a match's.
#[inline]
fn outcome(result: FightResult) -> Outcome {
    if result == FightResult::Won {
        Outcome::Won {
            winners: Seats::first(1),
        }
    } else {
        Outcome::Lost
    }
}

/// What the program needs of a game, beyond the match model.
pub(crate) trait Mode:
    Persist<Rules = Arc<Content>, Command: Send + Sync, Setup: Send> + Send + Sync + 'static
{
    const NAME: ModeName;

    fn summary(&self) -> Summary;

    /// The line for each event of the last command; `None` for those that go unsaid.
    fn log_lines(&self, events: &[Self::Event]) -> Vec<Option<Line>>;

    /// Whether a command that passed its check is certain to fell whoever sends it, from what they
    /// can see.
    fn is_fatal(&self, _context: &TurnContext, _seat: Seat, _command: &Self::Command) -> bool {
        false
    }

    /// The seats that the program plays by itself.
    fn bot_seats(&self) -> Seats {
        Seats::NONE
    }

    /// Once it is over, what the history is to keep of it, if anything.
    fn run_record(&self) -> Option<RunRecord> {
        None
    }
}

/// A mode in which one hero fights and makes choices in between.
/// They share their commands and views, and so their screens.
pub(crate) trait HeroMode:
    Mode<Command = HeroCommand, Event = Event<HeroEvent>, View = HeroView, Reason = HeroReason>
{
    fn hero_combat(&self) -> Option<&fight::HeroCombat>;

    /// The newest lines of the log of whichever fight it is in, oldest first.
    fn log_tail(&self, count: usize) -> Vec<Line> {
        match (self.challenge(), self.hero_combat()) {
            (Some(duel), _) => duel.log(),
            _ if let Some(battle) = self.last_battle() => battle.combat().scene().log_tail(count),
            (_, Some(hero_combat)) => hero_combat.log_tail(count),
            _ => Vec::new(),
        }
    }

    /// The skirmish that it is in, or has just come from.
    fn last_battle(&self) -> Option<&Battle> {
        None
    }

    /// The duel that it has broken off for.
    fn challenge(&self) -> Option<&DuelGame> {
        None
    }
}

impl<G: HeroMode> duel::HasDuel for G {
    fn any_duel(&self) -> Option<&DuelGame> {
        self.challenge()
    }

    fn duel_command(DuelCommand::Step { input, steps }: DuelCommand) -> HeroCommand {
        HeroCommand::Step { input, steps }
    }

    fn duel_event(event: &Event<HeroEvent>) -> Option<crate::melee::DuelEvent> {
        if let Event::Kit(HeroEvent::Duel(event)) = event {
            Some(*event)
        } else {
            None
        }
    }
}
