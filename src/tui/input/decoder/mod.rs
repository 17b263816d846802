//! From a terminal's bytes to events.
//!
//! crossterm's own reader takes the pieces of a sequence that a slow link has split for typed keys.
//! So the bytes are cut into whole sequences here, and only then parsed.

#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_H: u8 = 0x08;
/// After ESC, each begins a string, such as the answer to another program's question.
const STRING_STARTS: &[u8] = b"]P_^X";
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// A lone ESC is the Esc key once nothing has followed it for this long.
const ESC_WAIT: Duration = Duration::from_millis(50);
/// The rest of a sequence is waited for this long.
const TAIL_WAIT: Duration = Duration::from_secs(10);
/// More of one paste than this is dropped; only short fields take any.
const MOST_PASTED: usize = 4096;

#[derive(Debug, Default)]
pub(in crate::tui) struct Decoder {
    /// The start of a sequence or of a letter.
    unfinished: Vec<u8>,
    last_read: Option<Instant>,
    /// The last byte was an ESC that was given as the Esc key.
    gave_esc: bool,
}

impl Decoder {
    /// Takes the bytes of one read, and gives the events that they complete.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let mut events = Vec::new();
        events.extend(self.resolve_earlier_esc(bytes, now));
        self.last_read = Some(now);
        self.gave_esc = false;

        self.unfinished.extend(bytes);
        let mut start = 0;
        while let Some(length) = first_length(&self.unfinished[start..]) {
            events.extend(parse(&self.unfinished[start..start + length]));
            start += length;
        }
        self.unfinished.drain(..start);
        self.trim_long_paste();
        events
    }

    /// If the last read ended in ESC, decides whether that was the key or began a sequence.
    fn resolve_earlier_esc(&mut self, bytes: &[u8], now: Instant) -> Option<Event> {
        let is_recent = self.last_read.is_some_and(|last| now < last + TAIL_WAIT);
        let is_tail = matches!(bytes, [b'[', ..] | [b'O', _, ..]);
        if self.gave_esc && is_recent && is_tail {
            // The Esc can't be taken back, but the tail must not be read as typed keys.
            self.unfinished.push(ESC);
            return None;
        }
        if self.unfinished == [ESC] && !is_tail && bytes != b"O" {
            // Alt and a key come in one read, so these were two keys.
            self.unfinished.clear();
            return Some(esc_key());
        }
        None
    }

    /// Drops the middle, since the last bytes may be part of the end marker.
    fn trim_long_paste(&mut self) {
        let tail = self.unfinished.len().saturating_sub(PASTE_END.len());
        if tail > MOST_PASTED {
            self.unfinished.drain(MOST_PASTED..tail);
        }
    }

    /// How long to wait for more bytes before calling [`Decoder::give_up`];
    /// `None` for as long as it takes.
    pub fn timeout(&self) -> Option<Duration> {
        match self.unfinished[..] {
            [] => None,
            [ESC] => Some(ESC_WAIT),
            // Alt with one of the letters that begin a sequence.
            [ESC, start] if start == b'O' || STRING_STARTS.contains(&start) => Some(4 * ESC_WAIT),
            _ => Some(TAIL_WAIT),
        }
    }

    /// Nothing more came. A lone ESC was the key, and any other start is dropped.
    pub fn give_up(&mut self) -> Option<Event> {
        self.gave_esc = self.unfinished == [ESC];
        self.unfinished.clear();
        self.gave_esc.then(esc_key)
    }
}

fn esc_key() -> Event {
    Event::Key(KeyCode::Esc.into())
}

/// How many bytes the first sequence or letter has; `None` if it is unfinished.
fn first_length(bytes: &[u8]) -> Option<usize> {
    let exactly = |length: usize| (bytes.len() >= length).then_some(length);
    match bytes {
        [] | [ESC] => None,
        [ESC, ESC, ..] => Some(1),
        _ if bytes.starts_with(PASTE_START) => paste_length(bytes),
        // The oldest form of mouse report.
        [ESC, b'[', b'M', ..] => exactly(6),
        // The Linux console's F1 to F5.
        [ESC, b'[', b'[', ..] => exactly(4),
        [ESC, b'[' | b'O', rest @ ..] => Some(2 + control_sequence_length(rest)?),
        [ESC, start, rest @ ..] if STRING_STARTS.contains(start) => Some(2 + string_length(rest)?),
        [ESC, rest @ ..] => Some(1 + letter_length(rest)?),
        _ => letter_length(bytes),
    }
}

fn paste_length(bytes: &[u8]) -> Option<usize> {
    let mut windows = bytes.windows(PASTE_END.len());
    let end = windows.position(|window| window == PASTE_END)?;
    Some(end + PASTE_END.len())
}

/// The length of a sequence's parameters and its final byte.
fn control_sequence_length(bytes: &[u8]) -> Option<usize> {
    let is_parameter = |byte: &u8| (0x20..0x40).contains(byte);
    let last = bytes.iter().position(|byte| !is_parameter(byte))?;
    if bytes[last].is_ascii_control() {
        // A control byte, such as Ctrl-C, cuts the sequence short and is a key of its own.
        Some(last)
    } else {
        Some(last + 1)
    }
}

/// Any control byte ends a string, but only a bell is part of it.
fn string_length(bytes: &[u8]) -> Option<usize> {
    let end = bytes.iter().position(u8::is_ascii_control)?;
    if bytes[end] == BELL {
        Some(end + 1)
    } else {
        Some(end)
    }
}

/// The length of the first UTF-8 letter, or of the invalid bytes that stand in its place.
fn letter_length(bytes: &[u8]) -> Option<usize> {
    let start = &bytes[..bytes.len().min(4)];
    if let Err(error) = str::from_utf8(start)
        && error.valid_up_to() == 0
    {
        return error.error_len();
    }
    let valid = start.utf8_chunks().next()?.valid();
    valid.chars().next().map(char::len_utf8)
}

/// `None` for what is not an event that we know.
fn parse(sequence: &[u8]) -> Option<Event> {
    match sequence {
        // Some terminals send it for Backspace.
        [CTRL_H] => Some(Event::Key(KeyCode::Backspace.into())),
        [ESC, start, ..] if STRING_STARTS.contains(start) => None,
        _ => {
            let event = terminput::Event::parse_from(sequence).ok().flatten()?;
            terminput_crossterm::to_crossterm(event).ok()
        }
    }
}
