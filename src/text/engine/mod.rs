//! `forewarned engine`: the combat core as a service, one request a line.

mod arguments;
mod calls;
mod failure;
mod fire;
mod request;
mod save;

use std::io::{self, BufRead, Write};

use serde_json::{Map, Value, json};

use self::arguments::Arguments;
use self::failure::Failure;
use self::request::Request;
use super::wire;
use crate::combat::Combat;

/// Answers requests until the input ends.
pub(crate) fn serve(
    mut combat: Combat,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    while let Some(request) = wire::read_request(&mut input)? {
        let result = match request {
            Ok(request) => answer(&mut combat, request),
            Err(message) => Err(Failure::bad_request(message)),
        };
        let mut reply = match result {
            Ok(value) => json!({ "ok": true, "value": value, "events": combat.take_events() }),
            Err(Failure { code, message }) => {
                json!({ "ok": false, "error": code, "message": message })
            }
        };
        reply["state"] = state(&combat);
        wire::write_reply(&mut output, &reply)?;
    }
    Ok(())
}

fn answer(combat: &mut Combat, request: Map<String, Value>) -> Result<Value, Failure> {
    let mut arguments = Arguments::new(request);
    let definitions = combat.scene().definitions();
    let request = Request::read(&mut arguments, definitions).map_err(Failure::bad_request)?;
    calls::execute(combat, request).map_err(|mut failure| {
        failure.message = arguments.restore_bad_id(failure.message);
        failure
    })
}

/// The `state` that every reply carries.
fn state(combat: &Combat) -> Value {
    let scene = combat.scene();
    let aiming = scene.aiming().map(|aim| {
        json!({
            "source": aim.source,
            "among": aim.among,
            "effects": aim.effects.to_json(),
            "x": aim.x,
            "tag": aim.tag,
            "candidates": scene.candidates(aim),
        })
    });
    json!({
        "active": scene.active(),
        "side": scene.side(),
        "turn": scene.turn(),
        "energy": scene.energy(),
        "aiming": aiming,
        "hero": scene.hero(),
        "allies": scene.allies().collect::<Vec<_>>(),
        "enemies": scene.enemies().collect::<Vec<_>>(),
    })
}
