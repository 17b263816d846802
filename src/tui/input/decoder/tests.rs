//! Decoding bytes, however they are split between reads.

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
fn decoded(reads: &[&[u8]], milliseconds: u64) -> Vec<Event> {
    let gap = Duration::from_millis(milliseconds);
    let mut decoder = Decoder::default();
    let mut events = Vec::new();
    let mut now = Instant::now();
    for read in reads {
        events.extend(decoder.feed(read, now));
        now += gap;
        if decoder.timeout().is_some_and(|timeout| timeout < gap) {
            events.extend(decoder.give_up());
        }
    }
    events.extend(decoder.give_up());
    events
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
    assert!(matches!(&decoded(&reads, 10)[..], [Event::Paste(text)] if text.len() <= MOST_PASTED));
}
