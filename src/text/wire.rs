//! One value a line, in and out, with a limit on a line's length.

use std::io::{self, BufRead, Read, Write};

use serde::Serialize;
use serde_json::{Map, Value};

use crate::data::{check_size, text};

const MOST_BYTES: usize = 1 << 20;
/// A `load` carries a whole game.
const MOST_LOAD_BYTES: usize = 16 << 20;
const MOST_DEPTH: usize = 64;

/// The next line, or `None` at the end of input.
/// One that is too long is passed over, and comes back as an error.
pub(super) fn read_line(
    input: &mut impl BufRead,
    limit: usize,
) -> io::Result<Option<Result<Vec<u8>, String>>> {
    let mut line = Vec::new();
    if input.take(limit as u64 + 2).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    let cut_off = line.len() == limit + 2 && !line.ends_with(b"\n");
    while line
        .last()
        .is_some_and(|byte| matches!(byte, b'\n' | b'\r'))
    {
        line.pop();
    }
    if cut_off {
        input.skip_until(b'\n')?;
    } else if line.len() <= limit {
        return Ok(Some(Ok(line)));
    }
    Ok(Some(Err(too_long(limit))))
}

fn too_long(limit: usize) -> String {
    format!("the line is longer than {} MiB", limit >> 20)
}

/// The next request: an object, or why the line is not one. Blank lines are passed over.
pub(super) fn read_request(
    input: &mut impl BufRead,
    may_load: bool,
) -> io::Result<Option<Result<Map<String, Value>, String>>> {
    loop {
        let line = match read_line(
            input,
            if may_load {
                MOST_LOAD_BYTES
            } else {
                MOST_BYTES
            },
        )? {
            None => return Ok(None),
            Some(Err(_)) if may_load => {
                return Ok(Some(Err(format!(
                    "{} (16 MiB for load)",
                    too_long(MOST_BYTES)
                ))));
            }
            Some(line) => line,
        };
        match line.as_deref().map(|line| {
            line.strip_prefix("\u{feff}".as_bytes())
                .unwrap_or(line)
                .trim_ascii()
        }) {
            Ok([]) => {}
            Ok(line) => return Ok(Some(parse(line))),
            Err(cause) => return Ok(Some(Err(cause.clone()))),
        }
    }
}

fn parse(line: &[u8]) -> Result<Map<String, Value>, String> {
    #[derive(serde::Deserialize)]
    struct Head {
        call: String,
    }
    // Asked without building the tree, which for a long line is the costly part.
    if line.len() > MOST_BYTES
        && !serde_json::from_slice::<Head>(line).is_ok_and(|head| head.call == "load")
    {
        return Err(too_long(MOST_BYTES));
    }
    check_size(&String::from_utf8_lossy(line))
        .map_err(|cause| format!("the request is too large: {cause}"))?;
    match serde_json::from_slice(line) {
        Ok(value) if depth(&value) > MOST_DEPTH => Err(format!(
            "the request is nested more than {MOST_DEPTH} levels deep"
        )),
        Ok(Value::Object(request)) => Ok(request),
        Ok(_) => Err("a request is a JSON object".into()),
        Err(error) => Err(format!(
            "the line is not JSON: {}",
            text::clean(&error.to_string())
        )),
    }
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(members) => 1 + members.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

pub(super) fn write_reply(output: &mut impl Write, reply: &impl Serialize) -> io::Result<()> {
    // Callers' own text, such as a tag, comes back whole, but never as characters that steer a
    // terminal.
    let mut line = String::new();
    for letter in serde_json::to_string(reply)?.chars() {
        if text::steers(letter) {
            line += &format!("\\u{:04x}", u32::from(letter));
        } else {
            line.push(letter);
        }
    }
    line.push('\n');
    output.write_all(line.as_bytes())?;
    output.flush()
}
