//! A match in play, with the autosave that follows it.

mod aftermath;
mod origin;
mod reload;
mod saving;
mod start;

use std::cell::Cell;
use std::sync::Arc;

use serde_json::Value;

use self::origin::Origin;
use super::autosave::Autosave;
use super::store::Store;
use crate::bots::{Advised, next_bot_entry};
use crate::content::Content;
use crate::modes::Mode;
use crate::rng::Seed;
use crate::turns::{Entry, Game, Match, Refusal, SavedMatch, Seat};

pub(crate) struct Session<G: Mode> {
    play: Match<G>,
    /// As it was begun or loaded, to look back from.
    opened: Match<G>,
    origin: Origin<G>,
    store: Store,
    autosave: Option<Autosave>,
    /// A command has been played that the autosave has not been given.
    unsaved: Cell<bool>,
    /// It came from a save.
    pub loaded: bool,
    /// What the player should know about the load, or about the packs.
    pub notice: Option<String>,
    /// `--watch` is on, for a front end that looks at the packs before each line.
    pub is_watching: bool,
    /// Those of the packs' files when they last changed and could not be loaded.
    refused_fingerprints: Vec<String>,
}

/// A command's events, or why it was refused.
type Dispatched<G> = Result<Vec<<G as Game>::Event>, Refusal<<G as Game>::Reason>>;

impl<G: Mode> Session<G> {
    pub fn play(&self) -> &Match<G> {
        &self.play
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.origin.content
    }

    pub fn seed(&self) -> Seed {
        self.origin.seed
    }

    pub fn saved_match(&self) -> SavedMatch<G> {
        self.play.save(&self.origin.setup, self.origin.seed)
    }

    pub fn dispatch(&mut self, seat: Seat, command: G::Command) -> Dispatched<G> {
        let events = self.play.dispatch(seat, command)?;
        self.queue_autosave();
        Ok(events)
    }

    /// For commands that come sixty a second.
    /// [`Session::save_soon`], a flush and the session's end all save them.
    pub fn dispatch_unsaved(&mut self, seat: Seat, command: G::Command) -> Dispatched<G> {
        let events = self.play.dispatch(seat, command)?;
        self.unsaved.set(true);
        Ok(events)
    }

    pub fn dispatch_json(&mut self, seat: &str, command: &Value) -> Dispatched<G> {
        let events = self.play.dispatch_json(seat, command)?;
        self.queue_autosave();
        Ok(events)
    }

    /// Whether a command would be accepted, is certain to kill its sender, and is not their only
    /// choice.
    pub fn is_fatal(&self, seat: Seat, command: &G::Command) -> bool {
        let game = self.play.game();
        let context = self.play.context();
        if self.play.check(seat, command).is_err() || !game.is_fatal(&context, seat, command) {
            return false;
        }
        let mut choices = Vec::new();
        game.choices(&context, seat, &mut choices);
        choices.len() > 1
    }

    /// Plays the command of a seat that the program plays, if one is active, and gives its events.
    pub fn let_a_bot_play(&mut self) -> Option<Vec<G::Event>>
    where
        G: Advised,
    {
        let bot_seats = self.play.game().bot_seats();
        let Entry { seat, command } = next_bot_entry(&self.play, bot_seats, self.origin.seed)?;
        self.dispatch(seat, command).ok()
    }

    pub fn undo(&mut self) -> bool {
        let undone = self.play.undo();
        if undone {
            self.queue_autosave();
        }
        undone
    }
}
