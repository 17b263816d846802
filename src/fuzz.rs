//! What the fuzzers in `.ci/fuzz` feed: the readers of packs, saves and lines, and all that is done
//! with what they accept.

use std::io::sink;
use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use crate::combat::{Combat, Rules};
use crate::content::{Content, Pack};
use crate::modes::Mode;
use crate::rng::{Seed, Stream, Streams};
use crate::save::file::SaveFile;
use crate::save::{AnySession, Session, Source, Store, with_session};
use crate::text::plain::Typist;
use crate::text::{engine, json, plain};
use crate::turns::Match;

static SHIPPED: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(Content::shipped()));
const QUERIES: &[u8] = b"inspect\nincoming\nhand\nboard\nmap\nlog\n1\nundo\n";

/// It has no folder, so that not even `save NAME` can write.
fn nowhere() -> Store {
    Store::new(None, false)
}

/// A new game of one of the modes that this content can be played in.
fn any_game(content: &Arc<Content>, number: usize) -> Option<AnySession> {
    fn begin<G: Mode>(content: &Arc<Content>, setup: Value) -> Option<Session<G>> {
        Session::begin(
            &nowhere(),
            content.clone(),
            serde_json::from_value(setup).expect("a set-up"),
            Seed(1),
        )
        .ok()
    }
    let hero = content
        .heroes()
        .iter()
        .cycle()
        .nth(number / 5 % 2)
        .map(|hero| hero.named.id());
    let game = |mode: usize| match mode % 5 {
        0 => begin(content, json!({ "opponents": "series", "hero": hero }))
            .map(AnySession::Encounter),
        1 => begin(content, json!({ "hero": hero })).map(AnySession::Campaign),
        2 => begin(content, json!({})).map(AnySession::Skirmish),
        3 => begin(
            content,
            json!({ "players": 2 + number % 3, "simultaneous": number.is_multiple_of(2) }),
        )
        .map(AnySession::Versus),
        _ => begin(content, json!({})).map(AnySession::Duel),
    };
    (number..number + 5).find_map(game)
}

/// A game must offer a move until it is over, take it, give a save that loads, and show itself on
/// every front end.
fn play_on(mut any: AnySession, commands: usize, seed: usize) {
    let mut dice = Streams::new(Seed(seed as u64));
    with_session!(&mut any, session => {
        for _ in 0..commands {
            let mut legal = session.play().legal();
            assert_eq!(legal.is_empty(), session.play().snapshot(None).result.is_some());
            if !legal.is_empty() {
                let entry = legal.swap_remove(dice.index(Stream::new("fuzz"), legal.len()));
                session.dispatch(entry.seat, entry.command).expect("a listed command is accepted");
            }
        }
        let mut saved = session.saved_match();
        saved.snapshot = serde_json::from_value(json!(saved.snapshot)).expect("a save reads");
        Match::load(session.content(), saved).expect("a save loads");
        plain::play(session, QUERIES, sink(), Typist::Person).expect("a sink takes anything");
    });
    crate::tui::draw_unseen(any, nowhere());
}

/// Checks a pack, and plays it if it is sound.
pub fn pack(bytes: &[u8]) {
    if let Some(game) = Content::load([Pack::from_bytes("pack", bytes)])
        .ok()
        .and_then(|content| any_game(&Arc::new(content), bytes.len()))
    {
        play_on(game, bytes.len() % 23, bytes.len());
    }
}

/// Loads a save on the shipped content, whatever packs it names, and plays on.
pub fn save(bytes: &[u8]) {
    let source = Source::Path("save".into());
    if let Ok(game) = SaveFile::decode(bytes)
        .and_then(|file| nowhere().resume(&file, SHIPPED.clone(), &source, None))
    {
        play_on(game, bytes.len() % 7, bytes.len());
    }
}

/// Sends lines to the engine, to `--json` or to `--plain`, whichever they seem to be for.
pub fn lines(bytes: &[u8]) {
    if bytes.windows(4).any(|word| word == b"call") {
        let combat = Combat::new(
            Rules::new(SHIPPED.definitions().clone(), ()).into(),
            (),
            Seed(1),
        );
        return engine::serve(combat, bytes, sink()).expect("a sink takes anything");
    }
    with_session!(&mut any_game(&SHIPPED, bytes.len()).expect("the shipped content has every mode"), session => {
        let served = if bytes.starts_with(b"{") { json::serve(session, bytes, sink()) } else { plain::play(session, bytes, sink(), Typist::Person) };
        served.expect("a sink takes anything");
    });
}

/// Each input is padded, since its length decides the mode and the moves.
#[test]
fn the_fuzzers_seeds_are_played_without_a_crash() {
    for (folder, feed) in [
        ("tests/fuzz/seeds/pack", pack as fn(&[u8])),
        ("saves", save),
        ("tests/fuzz/seeds/lines", lines),
    ] {
        for file in std::fs::read_dir(folder).unwrap() {
            let bytes = std::fs::read(file.unwrap().path()).unwrap();
            (0..10).for_each(|spaces| feed(&[bytes.as_slice(), &b" ".repeat(spaces)].concat()));
        }
    }
}
