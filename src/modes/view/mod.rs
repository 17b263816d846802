//! What a player sees, as plain data. Each type serialises to the JSON of `docs/matches.md`.
//! The parts of a [`VersusView`](super::VersusView) are beside it.
//!
//! ```
//! use std::sync::Arc;
//! use forewarned::content::Content;
//! use forewarned::modes::view::Stage;
//! use forewarned::modes::{Encounter, EncounterSetup, Opponents};
//! use forewarned::rng::Seed;
//! use forewarned::turns::{Match, Persist, Seat};
//!
//! let setup = EncounterSetup::against(Opponents::Enemies(vec!["brute".into()]));
//! let game = Encounter::begin(&Arc::new(Content::shipped()), &setup, Seed(1))?;
//! let view = Match::new(game).view(Some(Seat::FIRST));
//!
//! let Stage::Fight(fight) = view.stage else {
//!     panic!("an encounter begins with its fight");
//! };
//! assert_eq!(fight.hand.len(), 5);
//! assert_eq!(fight.enemies[0].name, "Brute");
//! assert!(fight.enemies[0].intent.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod brief;
mod card;
mod choice;
mod duel;
mod fight;
mod fighter;
mod hero;
mod map;
mod option;
mod run_end;
mod score;
pub(crate) mod skirmish;
mod tour;

pub(crate) use brief::{
    BriefCard, BriefFight, BriefFighter, BriefGear, BriefOption, BriefPlayer, BriefSkirmish,
    BriefStage, BriefView, Mention,
};
pub use card::{CardInHand, CardView, ChangedCard, GearView, ItemView, Preview};
pub use choice::{ChoiceView, Offer};
pub use duel::{DuelFoeView, DuelIntentView, DuelView, DuellistView, LadderView, SwingView};
pub use fight::{Choosing, FightView, Lethal, WaitingView};
pub use fighter::{FighterView, IntentView, PlannedView, StatusView};
pub use hero::{EndView, HeroView, OmenView, PlayerView, PressureView, Stage};
pub(crate) use map::RoomDetails;
pub use map::{EnemyProfile, MapView, RoomView};
pub(crate) use option::{Consequence, OptionAction, OptionFacts};
pub use run_end::{ActHealth, FloorHealth, RunEnd};
pub use score::{Feat, Score, ScorePart};
pub use skirmish::{
    AimView, ArrivalView, BonusView, SkirmishView, ThreatView, UnitMoveView, UnitView,
};
pub(crate) use tour::{LegView, MemberView, Stars, TourView};

pub use super::map::{Map, Room, RoomKind};

/// A term, and what it means.
pub(crate) type Definition = (String, String);

/// Adds the terms that a glossary does not define yet.
pub(crate) fn add_new_terms(
    glossary: &mut Vec<Definition>,
    more: impl IntoIterator<Item = Definition>,
) {
    for (term, meaning) in more {
        if glossary.iter().all(|(known, _)| *known != term) {
            glossary.push((term, meaning));
        }
    }
}

/// With the first meaning of each term.
pub(crate) fn glossary_of(terms: impl IntoIterator<Item = Definition>) -> Vec<Definition> {
    let mut glossary = Vec::new();
    add_new_terms(&mut glossary, terms);
    glossary
}
