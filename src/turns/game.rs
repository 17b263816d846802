//! What a game tells its match.

use std::fmt::{Debug, Display};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{LoadError, Metadatum, Phase, Seat, Seats, TurnContext};
use crate::rng::Seed;

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// These seats won, and any others lost.
    Won {
        /// The winning seats.
        winners: Seats,
    },
    /// Every seat lost, to the game itself.
    Lost,
    /// Nobody won.
    Drawn,
}

/// What an accepted command did to the counter, and whether it can be taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Transition {
    increments: u32,
    reveals: bool,
}

impl Transition {
    /// The counter stays as it is.
    pub const PRESERVE: Self = Self::increments(0);
    /// The counter rises by one.
    pub const INCREMENT: Self = Self::increments(1);

    /// Several increments in a row, as when a fallen seat is passed over.
    pub const fn increments(count: u32) -> Self {
        Self {
            increments: count,
            reveals: false,
        }
    }

    /// If `reveals`, the command drew, revealed or submitted something, and undo stops at it.
    pub const fn revealing(self, reveals: bool) -> Self {
        Self {
            increments: self.increments,
            reveals: self.reveals || reveals,
        }
    }

    pub(crate) const fn rising_by(self, increments: u32) -> Self {
        Self { increments, ..self }
    }

    /// How far the counter rises.
    pub const fn rise(self) -> u32 {
        self.increments
    }

    pub(super) const fn can_be_undone(self) -> bool {
        self.increments == 0 && !self.reveals
    }
}

/// The rules and state of one game.
/// It is pure: no I/O, no clock, and randomness only from its seed.
///
/// ```
/// use forewarned::turns::{Game, Match, MayActivate, Outcome, Phase};
/// use forewarned::turns::{Seat, Seats, Transition, TurnContext};
///
/// /// Two players take one or two sticks in turn. Whoever takes the last one wins.
/// #[derive(Clone)]
/// struct Nim {
///     sticks: u32,
///     winner: Option<Seat>,
/// }
///
/// impl Game for Nim {
///     type Command = u32;
///     type Event = ();
///     type View = u32;
///     type Reason = &'static str;
///     const PHASES: &'static [Phase] = &[Phase::new("take", &[], MayActivate::Anyone)];
///
///     fn seats(&self) -> usize { 2 }
///     fn phase(&self) -> Phase { Self::PHASES[0] }
///     fn view(&self, _: &TurnContext, _: Option<Seat>) -> u32 { self.sticks }
///
///     fn candidates(&self, _: &TurnContext, _: Seat, commands: &mut Vec<u32>) {
///         commands.extend([1, 2]);
///     }
///
///     fn check(&self, _: &TurnContext, _: Seat, n: &u32) -> Result<(), &'static str> {
///         let most = self.sticks.min(2);
///         if (1..=most).contains(n) { Ok(()) } else { Err("you can't take that many") }
///     }
///
///     fn apply(&mut self, _: &TurnContext, seat: Seat, n: &u32, _: &mut Vec<()>) -> Transition {
///         self.sticks -= n;
///         self.winner = (self.sticks == 0).then_some(seat);
///         Transition::INCREMENT
///     }
///
///     fn result(&self) -> Option<Outcome> {
///         self.winner.map(|seat| Outcome::Won { winners: Seats::only(seat) })
///     }
/// }
///
/// let mut nim = Match::new(Nim { sticks: 2, winner: None });
/// nim.dispatch(Seat::FIRST, 2).unwrap();
/// assert_eq!(nim.game().winner, Some(Seat::FIRST));
/// ```
pub trait Game: Clone {
    /// What a seat can send.
    type Command: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    /// What the game reports. Everyone sees every event, so none may hold a secret.
    type Event: Serialize;
    /// What a seat, or the public, may know.
    type View: Serialize;
    /// Why a command can't be played now.
    type Reason: Debug + Display + Serialize;

    /// Every phase of the game.
    const PHASES: &'static [Phase];

    /// How many seats play, up to [`Seat::MOST`].
    fn seats(&self) -> usize;

    /// The phase it is in: one of [`Game::PHASES`].
    fn phase(&self) -> Phase;

    /// Whose command is accepted now. The default is round-robin.
    fn active_players(&self, context: &TurnContext) -> Seats {
        Seats::only(context.current_player)
    }

    /// Adds every command that might pass [`Game::check`] now. Those that don't are sifted out.
    fn candidates(&self, context: &TurnContext, seat: Seat, commands: &mut Vec<Self::Command>);

    /// The one check behind `legal`, `dispatch` and a screen's "why not".
    ///
    /// # Errors
    /// The reason why this active seat can't play this command now.
    fn check(
        &self,
        context: &TurnContext,
        seat: Seat,
        command: &Self::Command,
    ) -> Result<(), Self::Reason>;

    /// Plays a command that passed [`Game::check`].
    fn apply(
        &mut self,
        context: &TurnContext,
        seat: Seat,
        command: &Self::Command,
        events: &mut Vec<Self::Event>,
    ) -> Transition;

    /// What `seat` may know; with `None`, what all may.
    fn view(&self, context: &TurnContext, seat: Option<Seat>) -> Self::View;

    /// How it ended, once it has.
    fn result(&self) -> Option<Outcome>;

    /// Fills `commands` with what a bot chooses among: the legal commands, less any that only serve
    /// a screen.
    fn choices(&self, context: &TurnContext, seat: Seat, commands: &mut Vec<Self::Command>) {
        commands.clear();
        self.candidates(context, seat, commands);
        commands.retain(|command| self.check(context, seat, command).is_ok());
    }

    /// Makes `last` stand for itself followed by `next`, if one journal entry can.
    fn merge(_last: &mut Self::Command, _next: &Self::Command) -> bool {
        false
    }

    /// Anything that a front end should know about the phase.
    fn control(&self, _context: &TurnContext) -> Value {
        Value::Null
    }

    /// The phase, in words for players.
    fn label(&self, _context: &TurnContext) -> String {
        self.phase().name().to_owned()
    }

    /// Facts for a front end to list.
    fn metadata(&self, _context: &TurnContext) -> Vec<Metadatum> {
        Vec::new()
    }
}

/// A game that can be saved, loaded and replayed.
pub trait Persist: Game {
    /// What all games of this kind share and no save holds, such as content.
    type Rules;
    /// The choices made before the first command.
    type Setup: Clone + Serialize + DeserializeOwned;
    /// The whole state, with ids as strings.
    type Saved: Serialize + DeserializeOwned;

    /// The game before its first command.
    ///
    /// # Errors
    /// If the set-up names something that the rules lack, or can't be played.
    fn begin(rules: &Self::Rules, setup: &Self::Setup, seed: Seed) -> Result<Self, LoadError>;

    /// The state, such that [`Persist::load`] goes on exactly.
    fn save(&self) -> Self::Saved;

    /// Checks a saved state like any other input.
    ///
    /// # Errors
    /// If it is not a state that this game can be in.
    fn load(
        rules: &Self::Rules,
        setup: &Self::Setup,
        saved: Self::Saved,
    ) -> Result<Self, LoadError>;

    /// The keys of nested objects that this state lacks because an earlier release saved it.
    /// Loading recovers them from the journal if it can, and verifying does not miss them.
    fn missing_keys(_saved: &Self::Saved) -> &'static [&'static str] {
        &[]
    }
}
