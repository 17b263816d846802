//! What the modes with one hero have in common.

use serde::Serialize;
use serde_json::{Value, json};

use super::command::{HeroCommand, HeroReason};
use super::duel::{DuelCommand, DuelGame, HasDuel};
use super::event::HeroEvent;
use super::fight::HeroCombat;
use super::mode::Mode;
use super::view::{HeroView, RoomDetails};
use crate::combat::{Event, FightResult, Line};
use crate::kits::tactics::Battle;
use crate::melee::DuelEvent;
use crate::turns::{Outcome, Seats};

/// A mode in which one hero fights and makes choices in between.
/// They share their commands and views, and so their screens.
pub(crate) trait HeroMode:
    Mode<Command = HeroCommand, Event = Event<HeroEvent>, View = HeroView, Reason = HeroReason>
{
    fn hero_combat(&self) -> Option<&HeroCombat>;

    /// The newest lines of the log of whichever fight it is in, oldest first.
    fn log_tail(&self, count: usize) -> Vec<Line> {
        if let Some(duel) = self.challenge() {
            duel.log()
        } else if let Some(battle) = self.last_battle() {
            battle.combat().scene().log_tail(count)
        } else if let Some(combat) = self.hero_combat() {
            combat.log_tail(count)
        } else {
            Vec::new()
        }
    }

    /// The skirmish that it is in, or has just come from.
    fn last_battle(&self) -> Option<&Battle> {
        None
    }

    /// For a room ahead on its map.
    fn room_details(&self, _floor: usize, _lane: usize) -> RoomDetails {
        RoomDetails::default()
    }

    /// The duel that it has broken off for.
    fn challenge(&self) -> Option<&DuelGame> {
        None
    }
}

impl<G: HeroMode> HasDuel for G {
    fn any_duel(&self) -> Option<&DuelGame> {
        self.challenge()
    }

    fn duel_command(command: DuelCommand) -> HeroCommand {
        let [input, _] = command.inputs();
        let steps = command.steps();
        HeroCommand::Step { input, steps }
    }

    fn duel_event(event: &Event<HeroEvent>) -> Option<DuelEvent> {
        match event {
            Event::Kit(HeroEvent::Duel(event)) => Some(*event),
            _ => None,
        }
    }
}

/// A lone hero's result, as a match's.
pub(super) fn outcome(result: FightResult) -> Outcome {
    if result == FightResult::Won {
        Outcome::Won {
            winners: Seats::first(1),
        }
    } else {
        Outcome::Lost
    }
}

/// The `control` of a game that is only ever being played, or over.
pub(super) fn playing_or(result: Option<impl Serialize>) -> Value {
    match result {
        Some(result) => json!({ "status": result }),
        None => json!({ "status": "playing" }),
    }
}
