//! The match: it checks, plays, records and takes back commands.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Game, Seat, Seats, TurnContext};
use crate::data::text;
use crate::shared_list::SharedList;

/// A parser's message may quote its input, which can be of any length.
const MAX_ERROR_CHARS: usize = 300;

/// A command with the seat that sends it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry<C> {
    /// Who sends it.
    pub seat: Seat,
    /// What they send.
    pub command: C,
}

/// Why a match refused a command, in the order in which it checks. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal<R> {
    /// The match has a result.
    #[error("the game is over")]
    GameOver,
    /// The seat is not in the roster.
    #[error("no seat is called {}", text::quoted(.0))]
    UnknownPlayer(String),
    /// The seat is not active.
    #[error("it is not {0}'s turn")]
    InactivePlayer(Seat),
    /// The JSON is not a command of this game.
    #[error("that is not a command of this game: {0}")]
    UnknownEvent(String),
    /// The game's own reason.
    #[error("{0}")]
    InvalidEvent(R),
}

impl<R> Refusal<R> {
    /// Its error code on the wire.
    pub fn code(&self) -> &'static str {
        match self {
            Self::GameOver => "game_over",
            Self::UnknownPlayer(_) => "unknown_player",
            Self::InactivePlayer(_) => "inactive_player",
            Self::UnknownEvent(_) => "unknown_event",
            Self::InvalidEvent(_) => "invalid_event",
        }
    }
}

/// A game in play, with its roster, turn counter and journal.
///
/// ```
/// # use forewarned::turns::*;
/// # #[derive(Clone)]
/// # struct Tally(u32);
/// # impl Game for Tally {
/// #     type Command = u32;
/// #     type Event = ();
/// #     type View = u32;
/// #     type Reason = String;
/// #     const PHASES: &'static [Phase] = &[Phase::new("add", &[], MayActivate::Anyone)];
/// #     fn seats(&self) -> usize { 2 }
/// #     fn phase(&self) -> Phase { Self::PHASES[0] }
/// #     fn view(&self, _: &TurnContext, _: Option<Seat>) -> u32 { self.0 }
/// #     fn candidates(&self, _: &TurnContext, _: Seat, _: &mut Vec<u32>) {}
/// #     fn check(&self, _: &TurnContext, _: Seat, _: &u32) -> Result<(), String> { Ok(()) }
/// #     fn apply(&mut self, _: &TurnContext, _: Seat, n: &u32, _: &mut Vec<()>) -> Transition {
/// #         self.0 += n;
/// #         Transition::INCREMENT
/// #     }
/// #     fn result(&self) -> Option<Outcome> { None }
/// # }
/// // `Tally` is a `Game` in which two players take turns to add to a total.
/// let mut tally = Match::new(Tally(0));
/// tally.dispatch(Seat::FIRST, 5).unwrap();
/// assert_eq!((tally.view(None), tally.turn()), (5, 2));
///
/// let out_of_turn = tally.dispatch(Seat::FIRST, 1);
/// assert_eq!(out_of_turn, Err(Refusal::InactivePlayer(Seat::FIRST)));
/// assert_eq!(tally.journal_len(), 1);
/// ```
#[derive(Clone)]
pub struct Match<G: Game> {
    pub(super) game: G,
    pub(super) turn: u64,
    pub(super) journal: SharedList<Entry<G::Command>>,
    /// The game and journal before each command that can still be taken back.
    undo_stack: SharedList<UndoPoint<G>>,
}

#[derive(Clone)]
struct UndoPoint<G: Game> {
    game: G,
    journal: SharedList<Entry<G::Command>>,
}

impl<G: Game> Match<G> {
    /// A match at turn 1.
    pub fn new(game: G) -> Self {
        Self {
            game,
            turn: 1,
            journal: SharedList::default(),
            undo_stack: SharedList::default(),
        }
    }

    /// The whole state, secrets included. Show players a [`Match::snapshot`] instead.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The counter.
    pub fn turn(&self) -> u64 {
        self.turn
    }

    /// The turn context.
    pub fn context(&self) -> TurnContext {
        TurnContext::new(self.game.seats(), self.turn)
    }

    /// The roster.
    pub fn players(&self) -> Seats {
        Seats::first(self.game.seats())
    }

    /// Whose command is accepted now; nobody's once the match is over.
    pub fn active_players(&self) -> Seats {
        if self.game.result().is_some() {
            Seats::NONE
        } else {
            self.game.active_players(&self.context())
        }
    }

    /// The seats that this phase or a later one may activate: a hint, read from the declarations
    /// alone.
    pub fn pending_targets(&self) -> Seats {
        if self.game.result().is_some() {
            return Seats::NONE;
        }
        self.game.phase().pending_targets(G::PHASES, self.players())
    }

    /// Every command that would be accepted now.
    pub fn legal(&self) -> Vec<Entry<G::Command>> {
        let context = self.context();
        let mut commands = Vec::new();
        let mut legal = Vec::new();
        for seat in self.active_players().iter() {
            self.game.candidates(&context, seat, &mut commands);
            let accepted = commands
                .drain(..)
                .filter(|command| self.game.check(&context, seat, command).is_ok());
            legal.extend(accepted.map(|command| Entry { seat, command }));
        }
        legal
    }

    /// The accepted commands, oldest first.
    pub fn journal(&self) -> Vec<&Entry<G::Command>> {
        self.journal.oldest_first()
    }

    /// How many entries the journal has.
    pub fn journal_len(&self) -> usize {
        self.journal.len()
    }

    fn check_seat(&self, seat: Seat) -> Result<(), Refusal<G::Reason>> {
        if self.game.result().is_some() {
            Err(Refusal::GameOver)
        } else if !self.players().contains(seat) {
            Err(Refusal::UnknownPlayer(seat.to_string()))
        } else if !self.active_players().contains(seat) {
            Err(Refusal::InactivePlayer(seat))
        } else {
            Ok(())
        }
    }

    /// Whether [`Match::dispatch`] would accept the command.
    ///
    /// # Errors
    /// The refusal that it would give.
    pub fn check(&self, seat: Seat, command: &G::Command) -> Result<(), Refusal<G::Reason>> {
        self.check_seat(seat)?;
        self.game
            .check(&self.context(), seat, command)
            .map_err(Refusal::InvalidEvent)
    }

    /// Plays a command, and gives what happened.
    ///
    /// # Errors
    /// A [`Refusal`], after which nothing has changed.
    pub fn dispatch(
        &mut self,
        seat: Seat,
        command: G::Command,
    ) -> Result<Vec<G::Event>, Refusal<G::Reason>> {
        self.check(seat, &command)?;
        let before = self.game.clone();
        let mut events = Vec::new();
        let transition = self
            .game
            .apply(&self.context(), seat, &command, &mut events);
        self.turn += u64::from(transition.rise());
        if transition.can_be_undone() && self.game.result().is_none() {
            self.undo_stack.push(UndoPoint {
                game: before,
                journal: self.journal.clone(),
            });
        } else {
            self.undo_stack = SharedList::default();
        }
        self.record(Entry { seat, command });
        Ok(events)
    }

    /// Adds an entry to the journal, or merges it into the last one where the game allows that.
    fn record(&mut self, mut entry: Entry<G::Command>) {
        if let Some(last) = self.journal.last()
            && last.seat == entry.seat
        {
            let mut merged = last.command.clone();
            if G::merge(&mut merged, &entry.command) {
                self.journal.pop();
                entry.command = merged;
            }
        }
        self.journal.push(entry);
    }

    /// [`Match::dispatch`] for a seat and a command as the wire spells them.
    ///
    /// # Errors
    /// A [`Refusal`], after which nothing has changed.
    pub fn dispatch_json(
        &mut self,
        seat: &str,
        command: &Value,
    ) -> Result<Vec<G::Event>, Refusal<G::Reason>> {
        if self.game.result().is_some() {
            return Err(Refusal::GameOver);
        }
        let seat = seat
            .parse()
            .map_err(|_| Refusal::UnknownPlayer(seat.to_owned()))?;
        self.check_seat(seat)?;
        let command = G::Command::deserialize(command).map_err(|error| {
            let message = text::clean(&error.to_string());
            Refusal::UnknownEvent(message.chars().take(MAX_ERROR_CHARS).collect())
        })?;
        self.dispatch(seat, command)
    }

    /// Whether [`Match::undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        self.undo_stack.len() > 0
    }

    /// Takes back the last command, and says whether it could. It stops at a draw, a reveal,
    /// a submission, a rise of the counter, a load and the end of the match.
    pub fn undo(&mut self) -> bool {
        let Some(point) = self.undo_stack.last().cloned() else {
            return false;
        };
        self.game = point.game;
        self.journal = point.journal;
        self.undo_stack.pop();
        true
    }
}
