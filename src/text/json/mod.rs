//! `--json`: any mode over standard input and output, one value a line.

mod reply;
mod request;
mod snapshot;

use std::io::{self, BufRead, Write};

use serde::Serialize;
use serde_json::{Value, json};

use self::reply::{Aftermath, Reply};
use self::request::{Detail, Request};
use self::snapshot::Snapshot;
use super::NOTHING_TO_UNDO;
use super::wire;
use crate::bots::{self, Advised};
use crate::modes::Mode;
use crate::rng::Seed;
use crate::save::{Session, fresh_seed};
use crate::turns::{Entry, Match, Refusal};

/// Plays until the input ends.
pub(crate) fn serve<G: Mode + Advised>(
    session: &mut Session<G>,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut server = Server {
        session,
        aftermath: None,
    };
    let greeting = server.greet();
    server.send(greeting, Detail::Full, &mut output)?;

    while let Some(fields) = wire::read_request(&mut input)? {
        let news = server.session.follow_packs();
        let detail = fields.as_ref().map_or(Detail::Full, Detail::of);
        let mut reply = match fields.and_then(Request::read) {
            Ok(request) => server.answer(request),
            Err(message) => Reply::bad_request(message),
        };
        reply.notice = news.or(reply.notice);
        server.send(reply, detail, &mut output)?;
    }
    Ok(())
}

struct Server<'a, G: Mode> {
    session: &'a mut Session<G>,
    /// Kept from reply to reply, so that the bot thinks only once.
    aftermath: Option<Aftermath>,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct Line<'a, G: Mode> {
    #[serde(flatten)]
    reply: Reply<G>,
    snapshot: Snapshot<'a, G>,
    #[serde(flatten)]
    aftermath: Option<&'a Aftermath>,
}

impl<G: Mode + Advised> Server<'_, G> {
    /// For a game that has just begun, or been loaded.
    fn greet(&mut self) -> Reply<G> {
        self.aftermath = None;
        let mut reply = Reply::accepted(self.let_bots_play());
        reply.seed = Some(self.session.seed());
        reply.notice.clone_from(&self.session.notice);
        reply
    }

    fn answer(&mut self, request: Request) -> Reply<G> {
        let mut reply = Reply::accepted(Vec::new());
        match request {
            Request::Command { seat, command } => return self.dispatch(&seat, &command),
            Request::New(seed) => return self.begin_again(seed.unwrap_or_else(fresh_seed)),
            Request::Load(save) => return self.load(save),
            Request::Save => reply.save = Some(self.session.to_save()),
            Request::Look(name) => match name.parse() {
                Ok(seat) if self.session.play().players().contains(seat) => {
                    reply.viewer = Some(seat)
                }
                _ => return Reply::refused(Refusal::UnknownPlayer(name)),
            },
            Request::Undo if self.session.undo() => {}
            Request::Undo => return Reply::error("nothing_to_undo", NOTHING_TO_UNDO),
            Request::Hint => match self.hint() {
                Some(entry) => reply.hint = Some(entry),
                None => return Reply::refused(Refusal::GameOver),
            },
        }
        reply
    }

    fn dispatch(&mut self, seat: &str, command: &Value) -> Reply<G> {
        match self.session.dispatch_json(seat, command) {
            Ok(mut events) => {
                events.extend(self.let_bots_play());
                Reply::accepted(events)
            }
            Err(refusal) => Reply::refused(refusal),
        }
    }

    fn begin_again(&mut self, seed: Seed) -> Reply<G> {
        match self.session.again(seed) {
            Ok(next) => {
                *self.session = next;
                self.greet()
            }
            Err(cause) => Reply::bad_request(format!("the game can't begin: {cause}")),
        }
    }

    fn load(&mut self, save: Value) -> Reply<G> {
        match self.session.load_in_place(save) {
            Ok(()) => self.greet(),
            Err(cause) => Reply::error("bad_save", format!("the save can't be loaded: {cause}")),
        }
    }

    fn hint(&self) -> Option<Entry<G::Command>> {
        let play = self.session.play();
        Some(Entry {
            seat: play.active_players().iter().next()?,
            command: bots::hint(play)?,
        })
    }

    /// Lets the bots play until it is a person's turn, and gives their events.
    fn let_bots_play(&mut self) -> Vec<G::Event> {
        let mut all_events = Vec::new();
        while let Some(events) = self.session.let_a_bot_play() {
            all_events.extend(events);
        }
        all_events
    }

    /// Waits for the autosave, and writes the reply with its snapshot.
    fn send(
        &mut self,
        mut reply: Reply<G>,
        detail: Detail,
        output: &mut impl Write,
    ) -> io::Result<()> {
        if let Err(cause) = self.session.flush() {
            reply.warning = Some(format!("the game is not saved: {cause}"));
        }
        let is_full = detail == Detail::Full;
        if is_full && self.aftermath.is_none() {
            self.aftermath = Aftermath::of(self.session);
        }
        let line = Line {
            snapshot: Snapshot::of(self.session.play(), reply.viewer, detail),
            aftermath: self.aftermath.as_ref().filter(|_| is_full),
            reply,
        };
        wire::write_reply(output, &line)
    }
}

/// Prints the replies that playing the journal would get.
pub(crate) fn replay<G: Mode>(
    steps: &[(Match<G>, Vec<G::Event>)],
    mut output: impl Write,
) -> io::Result<()> {
    for (play, events) in steps {
        let snapshot = Snapshot::of(play, None, Detail::Full);
        let line = json!({ "ok": true, "events": events, "snapshot": snapshot });
        wire::write_reply(&mut output, &line)?;
    }
    Ok(())
}
