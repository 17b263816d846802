//! From a terminal's bytes to events.
//!
//! crossterm's own reader takes the pieces of a sequence that a slow link has split for typed keys.
//! So the bytes are cut into whole sequences here, and only then parsed.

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
/// More of one paste than this is dropped; only a save's name takes any.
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
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let is_recent = self
            .last_read
            .replace(now)
            .is_some_and(|last| now < last + TAIL_WAIT);
        let mut events = Vec::new();
        let is_tail = matches!(bytes, [b'[', ..] | [b'O', _, ..]);
        if std::mem::take(&mut self.gave_esc) && is_recent && is_tail {
            self.unfinished.push(ESC);
        } else if self.unfinished == [ESC] && !is_tail && bytes != b"O" {
            // Alt and a key come in one read, so these were two keys.
            self.unfinished.clear();
            events.push(Event::Key(KeyCode::Esc.into()));
        }
        self.unfinished.extend(bytes);
        let mut start = 0;
        while let Some(length) = first_length(&self.unfinished[start..]) {
            events.extend(parse(&self.unfinished[start..start + length]));
            start += length;
        }
        self.unfinished.drain(..start);
        if self.unfinished.len() > MOST_PASTED + PASTE_END.len() {
            self.unfinished
                .drain(MOST_PASTED..self.unfinished.len() - PASTE_END.len());
        }
        events
    }

    /// How long to wait for more bytes before calling [`Decoder::give_up`];
    /// `None` for as long as it takes.
    pub fn patience(&self) -> Option<Duration> {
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
        self.gave_esc = std::mem::take(&mut self.unfinished) == [ESC];
        self.gave_esc.then(|| Event::Key(KeyCode::Esc.into()))
    }
}

/// How many bytes the first sequence or letter has; `None` if it is unfinished.
fn first_length(bytes: &[u8]) -> Option<usize> {
    let whole = |length: usize| (bytes.len() >= length).then_some(length);
    match bytes {
        [] | [ESC] => None,
        [ESC, ESC, ..] => Some(1),
        _ if bytes.starts_with(PASTE_START) => bytes
            .windows(PASTE_END.len())
            .position(|part| part == PASTE_END)
            .map(|at| at + PASTE_END.len()),
        // The oldest mouse report, and the Linux console's F1 to F5.
        [ESC, b'[', b'M', ..] => whole(6),
        [ESC, b'[', b'[', ..] => whole(4),
        [ESC, b'[' | b'O', rest @ ..] => {
            let last = rest.iter().position(|byte| !(0x20..0x40).contains(byte))?;
            // A control byte, such as Ctrl-C, cuts it short and counts for itself.
            Some(2 + last + usize::from(!rest[last].is_ascii_control()))
        }
        [ESC, start, rest @ ..] if STRING_STARTS.contains(start) => {
            let end = rest.iter().position(u8::is_ascii_control)?;
            Some(2 + end + usize::from(rest[end] == BELL))
        }
        [ESC, rest @ ..] => Some(1 + letter_length(rest)?),
        _ => letter_length(bytes),
    }
}

fn letter_length(bytes: &[u8]) -> Option<usize> {
    let start = &bytes[..bytes.len().min(4)];
    match str::from_utf8(start) {
        Err(error) if error.valid_up_to() == 0 => error.error_len(),
        _ => start
            .utf8_chunks()
            .next()?
            .valid()
            .chars()
            .next()
            .map(char::len_utf8),
    }
}

/// `None` for what is not an event that we know.
fn parse(sequence: &[u8]) -> Option<Event> {
    match sequence {
        // Some terminals send it for Backspace.
        [CTRL_H] => Some(Event::Key(KeyCode::Backspace.into())),
        [ESC, start, ..] if STRING_STARTS.contains(start) => None,
        _ => terminput_crossterm::to_crossterm(terminput::Event::parse_from(sequence).ok()??).ok(),
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};

    use super::*;
    use crate::rng::{Seed, Stream, Streams};

    const MOVE: &[u8] = b"\x1b[<35;21;12M";

    fn key(code: KeyCode) -> Event {
        Event::Key(code.into())
    }

    fn moved() -> Event {
        Event::Mouse(MouseEvent {
            kind: MouseEventKind::Moved,
            column: 20,
            row: 11,
            modifiers: KeyModifiers::NONE,
        })
    }

    /// The reads come so many milliseconds apart.
    fn decoded(reads: &[&[u8]], gap: u64) -> Vec<Event> {
        let mut decoder = Decoder::default();
        let mut events = Vec::new();
        let mut now = Instant::now();
        for read in reads {
            events.extend(decoder.feed(read, now));
            now += Duration::from_millis(gap);
            if decoder
                .patience()
                .is_some_and(|patience| patience < Duration::from_millis(gap))
            {
                events.extend(decoder.give_up());
            }
        }
        events.into_iter().chain(decoder.give_up()).collect()
    }

    #[test]
    fn a_sequence_is_the_same_wherever_it_is_split() {
        let cases: [(&[u8], Vec<Event>); 11] = [
            (MOVE, vec![moved()]),
            (b"\x1b\x1b[<35;21;12M", vec![key(KeyCode::Esc), moved()]),
            (b"\x1b\x1b", vec![key(KeyCode::Esc); 2]),
            (
                b"\x1b[D1",
                vec![key(KeyCode::Left), key(KeyCode::Char('1'))],
            ),
            (b"\x1bOA", vec![key(KeyCode::Up)]),
            (b"\x1b[3~", vec![key(KeyCode::Delete)]),
            (b"\x1b[[A", vec![key(KeyCode::F(1))]),
            (
                b"\x1b[200~1t\x1b[D\r\x1b[201~",
                vec![Event::Paste("1t\x1b[D\r".into())],
            ),
            (b"\x1b[>1;10;0c\x1b[?1;2c", vec![]),
            (
                "é鬼".as_bytes(),
                vec![key(KeyCode::Char('é')), key(KeyCode::Char('鬼'))],
            ),
            (b"\xe9\x08\x7f", vec![key(KeyCode::Backspace); 2]),
        ];
        for (bytes, expected) in cases {
            for cut in 1..bytes.len() {
                assert_eq!(
                    decoded(&[&bytes[..cut], &bytes[cut..]], 10),
                    expected,
                    "{bytes:?} at {cut}"
                );
            }
            assert_eq!(decoded(&[bytes], 10), expected);
        }
    }

    #[test]
    fn a_tail_that_comes_after_the_wait_is_still_not_typed() {
        assert_eq!(
            decoded(&[&MOVE[..1], &MOVE[1..]], 300),
            [key(KeyCode::Esc), moved()]
        );
        assert_eq!(decoded(&[&MOVE[..7], &MOVE[7..]], 3000), [moved()]);
    }

    #[test]
    fn esc_and_a_key_are_alt_only_in_one_read() {
        assert_eq!(
            decoded(&[b"\x1b", b"1"], 10),
            [key(KeyCode::Esc), key(KeyCode::Char('1'))]
        );
        assert_eq!(
            decoded(&[b"\x1b1"], 10),
            [Event::Key(KeyEvent::new(
                KeyCode::Char('1'),
                KeyModifiers::ALT
            ))]
        );
    }

    #[test]
    fn an_answer_meant_for_another_program_types_nothing() {
        assert_eq!(decoded(&[b"\x1b]11;rgb:1111/2222/3333\x07"], 10), []);
    }

    #[test]
    fn no_bytes_panic_it_or_fill_its_memory() {
        const ALPHABET: &[u8] = b"\x1b\x1b\x1b[[[<;;:0012359Mm~uOP]?\x07\xc3\xa9\xff ";
        let mut streams = Streams::new(Seed(1));
        let bytes: Vec<u8> = (0..300_000)
            .map(|_| ALPHABET[streams.index(Stream::new("test"), ALPHABET.len())])
            .collect();
        assert!(decoded(&bytes.chunks(7).collect::<Vec<_>>(), 10).len() > 1000);
        assert_eq!(decoded(&[b"\x1b[<0;0;0M"], 10).len(), 1);

        let mut reads = vec![PASTE_START];
        reads.extend([&[b'1'; 1000][..]; 100]);
        reads.push(PASTE_END);
        assert!(
            matches!(&decoded(&reads, 10)[..], [Event::Paste(text)] if text.len() <= MOST_PASTED)
        );
    }
}
