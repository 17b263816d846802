//! One JSON value a line, in and out, with a limit on a line's length.

use std::io::{self, BufRead, Read, Write};

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::data::{check_size, text};

const MIB: usize = 1 << 20;
pub(super) const MAX_LINE_BYTES: usize = MIB;
/// A `load` carries a whole game.
const MAX_LOAD_BYTES: usize = 16 * MIB;
const MAX_DEPTH: usize = 64;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// What came of reading a line.
pub(super) enum Input {
    /// The line, without its ending.
    Line(Vec<u8>),
    /// The line was over the limit, and has been skipped.
    TooLong,
    End,
}

/// The message for a line of more than [`MAX_LINE_BYTES`].
pub(super) fn too_long() -> String {
    format!("the line is longer than {} MiB", MAX_LINE_BYTES / MIB)
}

/// Reads a line, and never holds much more than `limit` bytes of it.
pub(super) fn read_line(input: &mut impl BufRead, limit: usize) -> io::Result<Input> {
    let limit_with_ending = limit + "\r\n".len();
    let mut line = Vec::new();
    input
        .take(limit_with_ending as u64)
        .read_until(b'\n', &mut line)?;
    if line.is_empty() {
        return Ok(Input::End);
    }

    let is_cut_off = line.len() == limit_with_ending && !line.ends_with(b"\n");
    if is_cut_off {
        input.skip_until(b'\n')?;
        return Ok(Input::TooLong);
    }

    while matches!(line.last(), Some(b'\n' | b'\r')) {
        line.pop();
    }
    if line.len() > limit {
        return Ok(Input::TooLong);
    }
    Ok(Input::Line(line))
}

/// A JSON object, or why a line is not one.
pub(super) type ParsedRequest = Result<Map<String, Value>, String>;

/// The next request, or `None` at the end of input. Blank lines are skipped.
pub(super) fn read_request(input: &mut impl BufRead) -> io::Result<Option<ParsedRequest>> {
    loop {
        let line = match read_line(input, MAX_LOAD_BYTES)? {
            Input::Line(line) => line,
            Input::TooLong => {
                let message = format!("{} ({} MiB for load)", too_long(), MAX_LOAD_BYTES / MIB);
                return Ok(Some(Err(message)));
            }
            Input::End => return Ok(None),
        };
        let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&line);
        let line = line.trim_ascii();
        if !line.is_empty() {
            return Ok(Some(parse(line)));
        }
    }
}

fn parse(line: &[u8]) -> ParsedRequest {
    if line.len() > MAX_LINE_BYTES && !is_a_load(line) {
        return Err(too_long());
    }
    check_size(&String::from_utf8_lossy(line))
        .map_err(|cause| format!("the request is too large: {cause}"))?;

    let value = serde_json::from_slice(line).map_err(|error| {
        let cause = text::clean(&error.to_string());
        format!("the line is not JSON: {cause}")
    })?;
    if depth(&value) > MAX_DEPTH {
        return Err(format!(
            "the request is nested more than {MAX_DEPTH} levels deep"
        ));
    }
    match value {
        Value::Object(request) => Ok(request),
        _ => Err("a request is a JSON object".into()),
    }
}

/// In the engine's form or a match's. It does not build the whole tree, which is the costly part.
fn is_a_load(line: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Head {
        call: Option<String>,
        load: Option<IgnoredAny>,
    }
    serde_json::from_slice::<Head>(line)
        .is_ok_and(|head| head.call.as_deref() == Some("load") || head.load.is_some())
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(members) => 1 + members.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

/// Writes a value as one line, and flushes it.
/// Control and bidi characters are escaped, so a caller's own text can't steer a terminal.
pub(super) fn write_reply(output: &mut impl Write, reply: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_string(reply)?;
    // Of ASCII, DEL is the one control character that JSON leaves as it is.
    if !line.is_ascii() || line.contains('\u{7f}') {
        line = escaped(&line);
    }
    line.push('\n');
    output.write_all(line.as_bytes())?;
    output.flush()
}

fn escaped(json: &str) -> String {
    let mut line = String::with_capacity(json.len());
    for character in json.chars() {
        if text::steers(character) {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    line
}
