//! `--json`: any mode over standard input and output, one value a line.

use std::io::{self, BufRead, Write};

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::last_turn::LastTurn;
use super::wire::{self, Limit};
use crate::bots::Advised;
use crate::data::text;
use crate::modes::Mode;
use crate::save::Session;
use crate::turns::{Match, Refusal, Seat};

const REQUEST_KEYS: [&str; 3] = ["seat", "command", "look"];

/// A reply that has yet to get its snapshot.
struct Reply {
    body: Value,
    /// Whose view the snapshot is to have; `None` for the view that everyone may see.
    viewer: Option<Seat>,
}

impl Reply {
    fn accepted(events: &[impl Serialize]) -> Self {
        let body = json!({ "ok": true, "events": events });
        Self { body, viewer: None }
    }

    /// The answer to `look`.
    fn view_of(seat: Seat) -> Self {
        Self {
            body: json!({ "ok": true, "events": [] }),
            viewer: Some(seat),
        }
    }

    fn error(code: &str, message: &str) -> Self {
        let body = json!({ "ok": false, "error": code, "message": message });
        Self { body, viewer: None }
    }

    fn bad_request(message: &str) -> Self {
        Self::error("bad_request", message)
    }

    fn refused<G: Mode>(refusal: Refusal<G::Reason>) -> Self {
        let mut reply = Self::error(refusal.code(), &refusal.to_string());
        if let Refusal::InvalidEvent(reason) = refusal {
            reply.body["reason"] = json!(reason);
        }
        reply
    }
}

/// Plays until the input ends.
pub(crate) fn serve<G: Mode + Advised>(
    session: &mut Session<G>,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut greeting = Reply::accepted(&let_bots_play(session));
    if let Some(notice) = &session.notice {
        greeting.body["notice"] = json!(notice);
    }
    let mut aftermath = None;
    send(session, greeting, &mut aftermath, &mut output)?;

    while let Some(request) = wire::read_request(&mut input, Limit::Standard)? {
        let reply = match request {
            Ok(request) => answer(session, &request),
            Err(message) => Reply::bad_request(&message),
        };
        send(session, reply, &mut aftermath, &mut output)?;
    }
    Ok(())
}

fn answer<G: Mode + Advised>(session: &mut Session<G>, request: &Map<String, Value>) -> Reply {
    for key in request.keys() {
        if !REQUEST_KEYS.contains(&key.as_str()) {
            return Reply::bad_request(&text::not_one_of("key of a request", key, &REQUEST_KEYS));
        }
    }
    match REQUEST_KEYS.map(|key| request.get(key)) {
        [Some(Value::String(seat)), Some(command), None] => dispatch(session, seat, command),
        [None, None, Some(Value::String(seat))] => look(session, seat),
        _ => {
            Reply::bad_request(r#"a request is {"seat": "p1", "command": {...}} or {"look": "p1"}"#)
        }
    }
}

fn dispatch<G: Mode + Advised>(session: &mut Session<G>, seat: &str, command: &Value) -> Reply {
    match session.dispatch_json(seat, command) {
        Ok(mut events) => {
            events.extend(let_bots_play(session));
            Reply::accepted(&events)
        }
        Err(refusal) => Reply::refused::<G>(refusal),
    }
}

fn look<G: Mode>(session: &Session<G>, name: &str) -> Reply {
    match name.parse() {
        Ok(seat) if session.play().players().contains(seat) => Reply::view_of(seat),
        _ => Reply::refused::<G>(Refusal::UnknownPlayer(name.to_owned())),
    }
}

/// Lets the bots play until it is a person's turn, and gives their events.
fn let_bots_play<G: Mode + Advised>(session: &mut Session<G>) -> Vec<G::Event> {
    let mut all_events = Vec::new();
    while let Some(events) = session.let_a_bot_play() {
        all_events.extend(events);
    }
    all_events
}

/// What every reply has once a campaign is over.
struct Aftermath {
    last_turn: Option<LastTurn>,
    tier_opened: Option<u32>,
}

impl Aftermath {
    fn of<G: Mode>(session: &Session<G>) -> Option<Self> {
        session.play().game().result()?;
        let session = session.as_campaign()?;
        Some(Self {
            last_turn: session.defeat().as_ref().and_then(LastTurn::of),
            tier_opened: session.tier_opened(),
        })
    }

    fn add_to(&self, body: &mut Value) {
        if let Some(last_turn) = &self.last_turn {
            body["last_turn"] = json!(last_turn);
        }
        if let Some(tier) = self.tier_opened {
            body["tier_opened"] = json!(tier);
        }
    }
}

/// Waits for the autosave, and writes the reply with its snapshot.
/// `aftermath` is kept from reply to reply, so that the bot thinks only once.
fn send<G: Mode>(
    session: &Session<G>,
    reply: Reply,
    aftermath: &mut Option<Aftermath>,
    output: &mut impl Write,
) -> io::Result<()> {
    let Reply { mut body, viewer } = reply;
    body["snapshot"] = json!(session.play().snapshot(viewer));
    if let Err(cause) = session.flush() {
        body["warning"] = json!(format!("the game is not saved: {cause}"));
    }
    if aftermath.is_none() {
        *aftermath = Aftermath::of(session);
    }
    if let Some(aftermath) = aftermath {
        aftermath.add_to(&mut body);
    }
    wire::write_reply(output, &body)
}

/// Prints the replies that playing the journal would get.
pub(crate) fn replay<G: Mode>(
    steps: &[(Match<G>, Vec<G::Event>)],
    mut output: impl Write,
) -> io::Result<()> {
    for (play, events) in steps {
        let mut body = Reply::accepted(events).body;
        body["snapshot"] = json!(play.snapshot(None));
        wire::write_reply(&mut output, &body)?;
    }
    Ok(())
}
