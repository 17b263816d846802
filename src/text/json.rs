//! `--json`: any mode over standard input and output, one value a line.

use std::io::{self, BufRead, Write};

use serde_json::{Map, Value, json};

use super::wire;
use crate::bots::Advised;
use crate::data::text;
use crate::modes::Mode;
use crate::save::Session;
use crate::turns::{Refusal, Seat};

/// Plays until the input ends.
pub(crate) fn serve<G: Mode + Advised>(
    session: &mut Session<G>,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut first = accepted(session, Vec::new());
    if let Some(notice) = &session.notice {
        first["notice"] = json!(notice);
    }
    send(session, first, None, &mut output)?;
    while let Some(request) = wire::read_request(&mut input, false)? {
        let (reply, looker) = request
            .and_then(|request| answer(session, request))
            .unwrap_or_else(|message| {
                (
                    json!({ "ok": false, "error": "bad_request", "message": message }),
                    None,
                )
            });
        send(session, reply, looker, &mut output)?;
    }
    Ok(())
}

/// Lets the bots play until a person is wanted. Their events follow those given.
fn accepted<G: Mode + Advised>(session: &mut Session<G>, mut events: Vec<G::Event>) -> Value {
    events.extend(std::iter::from_fn(|| session.let_a_bot_play()).flatten());
    json!({ "ok": true, "events": events })
}

fn send<G: Mode>(
    session: &Session<G>,
    mut reply: Value,
    looker: Option<Seat>,
    output: &mut impl Write,
) -> io::Result<()> {
    reply["snapshot"] = json!(session.play().snapshot(looker));
    if let Err(cause) = session.flush() {
        reply["warning"] = json!(format!("the game is not saved: {cause}"));
    }
    wire::write_reply(output, &reply)
}

/// The reply without its snapshot, and whose view that is to have.
fn answer<G: Mode + Advised>(
    session: &mut Session<G>,
    request: Map<String, Value>,
) -> Result<(Value, Option<Seat>), String> {
    const KEYS: [&str; 3] = ["seat", "command", "look"];
    if let Some(key) = request.keys().find(|key| !KEYS.contains(&key.as_str())) {
        return Err(text::not_one_of("key of a request", key, &KEYS));
    }
    let refused = |refusal: Refusal<G::Reason>| {
        let mut reply =
            json!({ "ok": false, "error": refusal.code(), "message": refusal.to_string() });
        if let Refusal::InvalidEvent(reason) = refusal {
            reply["reason"] = json!(reason);
        }
        reply
    };
    match KEYS.map(|key| request.get(key)) {
        [Some(Value::String(seat)), Some(command), None] => Ok((
            session
                .dispatch_json(seat, command)
                .map_or_else(refused, |events| accepted(session, events)),
            None,
        )),
        [None, None, Some(Value::String(seat))] => Ok(
            match seat
                .parse()
                .ok()
                .filter(|seat| session.play().players().contains(*seat))
            {
                Some(looker) => (json!({ "ok": true, "events": [] }), Some(looker)),
                None => (refused(Refusal::UnknownPlayer(seat.clone())), None),
            },
        ),
        _ => Err(r#"a request is {"seat": "p1", "command": {...}} or {"look": "p1"}"#.into()),
    }
}

/// Prints the replies that playing the journal would get.
pub(crate) fn replay<G: Mode>(
    steps: &[(crate::turns::Match<G>, Vec<G::Event>)],
    mut output: impl Write,
) -> io::Result<()> {
    steps.iter().try_for_each(|(play, events)| {
        wire::write_reply(
            &mut output,
            &json!({ "ok": true, "events": events, "snapshot": play.snapshot(None) }),
        )
    })
}
