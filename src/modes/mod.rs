//! The ways to play. Each is a [`Game`](crate::turns::Game), and can be saved and replayed.

pub(crate) mod campaign;
mod command;
pub(crate) mod compendium;
pub(crate) mod duel;
mod encounter;
mod event;
pub(crate) mod fight;
pub(crate) mod figures;
mod hero_mode;
pub(crate) mod interruption;
mod kit_accessors;
pub(crate) mod map;
mod mode;
mod rewards;
mod scenario;
pub(crate) mod skirmish;
mod tour;
pub(crate) mod versus;
pub mod view;

#[cfg(feature = "cli")]
pub(crate) use campaign::Daily;
pub(crate) use campaign::RunRecord;
pub use campaign::{Campaign, CampaignSetup, SavedCampaign};
pub use command::{HeroCommand, HeroReason};
pub use duel::{DuelCommand, DuelGame, DuelInput, DuelReason, DuelSetup, SavedDuel};
pub use encounter::{Encounter, EncounterSetup, Opponents, SavedEncounter};
pub use event::HeroEvent;
pub(crate) use hero_mode::HeroMode;
use hero_mode::{outcome, playing_or};
pub(crate) use mode::{Mode, ModeName, Summary};
pub use scenario::{TestFailure, TestResult, run_tests};
pub use skirmish::{SavedSkirmish, Skirmish, SkirmishSetup};
pub(crate) use tour::Pick as TourPick;
pub use tour::{SavedTour, Tour, TourSetup};
pub use versus::view::{
    ChampionMoveView, ChampionView, ExchangeView, MovePreview, PlanView, SeatView,
};
pub use versus::{
    SavedVersus, Versus, VersusCommand, VersusEvent, VersusReason, VersusSetup, VersusView,
};
pub use view::{DuelView, HeroView};
