//! What the fuzzers in `.ci/fuzz` feed: the readers of packs, zips, saves and lines, and all that
//! is done with what they accept.
//!
//! To a fuzzer only a panic is a failure. Each `try_` function also says why its input was refused,
//! so that the tests can tell when a seed has stopped reaching the code behind the reader.

use std::io::sink;
use std::sync::{Arc, LazyLock};

use serde_json::{Deserializer, Value, json};

use crate::combat::{Combat, Rules};
use crate::content::{Content, Pack};
use crate::modes::compendium::compendium;
use crate::modes::figures::Figures;
use crate::modes::{Mode, run_tests};
use crate::rng::{Seed, Stream, Streams};
use crate::save::file::SaveFile;
use crate::save::{AnySession, Session, Source, Store, with_session};
use crate::text::plain::Typist;
use crate::text::{engine, json, plain};
use crate::tui::draw_unseen;
use crate::turns::Match;

static SHIPPED: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(Content::shipped()));
const QUERIES: &[u8] = b"inspect\nincoming\nhand\nboard\nmap\nlog\n1\nundo\n";
const MODES: usize = 6;

/// Checks a pack, and plays it if it is sound.
pub fn pack(bytes: &[u8]) {
    try_pack(bytes).ok();
}

/// Reads a zip, and checks the pack in it.
pub fn zip(bytes: &[u8]) {
    try_zip(bytes).ok();
}

/// Loads a save on the shipped content, whatever packs it names, and plays on.
pub fn save(bytes: &[u8]) {
    try_save(bytes).ok();
}

/// Sends lines to the engine, to `--json` or to `--plain`, whichever they seem to be for.
pub fn lines(bytes: &[u8]) {
    try_lines(bytes).ok();
}

// In these, the input's length stands in for a random number: it picks the mode and the moves.

fn try_pack(bytes: &[u8]) -> Result<(), String> {
    let content = load(Pack::from_bytes("pack", bytes))?;
    compendium(&content, &Figures::default());
    let tests = run_tests(&content, 0);
    match any_game(&content, bytes.len()) {
        Ok(game) => play_on(game, bytes.len() % 41, bytes.len()),
        Err(cause) if tests.is_empty() => return Err(cause),
        Err(_) => {}
    }
    Ok(())
}

fn try_zip(bytes: &[u8]) -> Result<(), String> {
    load(Pack::from_zip("pack.zip", bytes)).map(drop)
}

fn load(pack: Pack) -> Result<Arc<Content>, String> {
    let content = Content::load([pack]).map_err(|faults| format!("it does not load: {faults}"))?;
    Ok(Arc::new(content))
}

fn try_save(bytes: &[u8]) -> Result<(), String> {
    let source = Source::Path("save".into());
    let game = SaveFile::decode(bytes)
        .and_then(|file| folderless_store().resume(&file, SHIPPED.clone(), &source, None))
        .map_err(|cause| format!("it does not load: {cause}"))?;
    play_on(game, bytes.len() % 7, bytes.len());
    Ok(())
}

fn try_lines(bytes: &[u8]) -> Result<(), String> {
    let is_for_engine = bytes.windows(4).any(|word| word == b"call");
    let is_accepted = if is_for_engine {
        send_to_engine(bytes)
    } else {
        send_to_match(bytes)
    };
    if !is_accepted {
        return Err("no line is accepted".into());
    }
    Ok(())
}

/// Says whether any request was accepted.
fn send_to_engine(lines: &[u8]) -> bool {
    let rules = Rules::new(SHIPPED.definitions().clone(), ());
    let combat = Combat::new(rules.into(), (), Seed(1));
    let mut replies = Vec::new();
    engine::serve(combat, lines, &mut replies).expect("memory takes anything");
    Deserializer::from_slice(&replies)
        .into_iter::<Value>()
        .map_while(Result::ok)
        .any(|reply| reply["ok"] == true)
}

/// Says whether any command reached the journal.
fn send_to_match(lines: &[u8]) -> bool {
    let mut any = any_game(&SHIPPED, lines.len()).expect("the shipped content has every mode");
    with_session!(&mut any, session => {
        let served = if lines.starts_with(b"{") {
            json::serve(session, lines, sink())
        } else {
            plain::play(session, lines, sink(), Typist::Person)
        };
        served.expect("a sink takes anything");
        session.play().journal_len() > 0
    })
}

/// With it, not even `save NAME` can write.
fn folderless_store() -> Store {
    Store::new(None, false)
}

/// A new game of one of the modes that this content can be played in.
/// `choice` picks the mode to try first, and the set-up.
fn any_game(content: &Arc<Content>, choice: usize) -> Result<AnySession, String> {
    let mut causes = Vec::new();
    for mode in choice..choice + MODES {
        match new_game(content, mode % MODES, choice) {
            Ok(game) => return Ok(game),
            Err(cause) => causes.push(cause),
        }
    }
    Err(format!("it has no playable mode: {}", causes.join("; ")))
}

fn new_game(content: &Arc<Content>, mode: usize, choice: usize) -> Result<AnySession, String> {
    let mut heroes = content.heroes().iter().cycle();
    let hero = heroes.nth(choice / MODES % 4).map(|hero| hero.named.id());
    match mode {
        0 => {
            let setup = json!({ "opponents": "series", "hero": hero });
            begin(content, setup).map(AnySession::Encounter)
        }
        1 => {
            let tier = choice % 5 % 2 * content.highest_tier() as usize;
            begin(content, json!({ "hero": hero, "tier": tier })).map(AnySession::Campaign)
        }
        2 => begin(content, json!({})).map(AnySession::Skirmish),
        3 => {
            let players = 2 + choice % 3;
            let setup = json!({ "players": players, "simultaneous": choice.is_multiple_of(2) });
            begin(content, setup).map(AnySession::Versus)
        }
        4 => {
            let ladder = choice.is_multiple_of(4) && !content.ladder().is_empty();
            let setup =
                json!({ "ladder": ladder, "two_players": !ladder && choice.is_multiple_of(5) });
            begin(content, setup).map(AnySession::Duel)
        }
        _ => begin(content, json!({})).map(AnySession::Tour),
    }
}

fn begin<G: Mode>(content: &Arc<Content>, setup: Value) -> Result<Session<G>, String> {
    let setup = serde_json::from_value(setup).expect("a set-up");
    Session::begin(&folderless_store(), content.clone(), setup, Seed(1))
        .map_err(|cause| format!("{}: {cause}", G::NAME))
}

/// A game must offer a move until it is over, take it, give a save that loads, and show itself on
/// every front end.
fn play_on(mut any: AnySession, commands: usize, seed: usize) {
    with_session!(&mut any, session => {
        play_at_random(session, commands, Seed(seed as u64));
        save_and_load(session);
        plain::play(session, QUERIES, sink(), Typist::Person).expect("a sink takes anything");
    });
    draw_unseen(any, folderless_store());
}

fn play_at_random<G: Mode>(session: &mut Session<G>, commands: usize, seed: Seed) {
    let mut streams = Streams::new(seed);
    for _ in 0..commands {
        let mut legal = session.play().legal();
        let is_over = session.play().snapshot(None).result.is_some();
        assert_eq!(legal.is_empty(), is_over);
        if is_over {
            break;
        }
        let entry = legal.swap_remove(streams.index(Stream::new("fuzz"), legal.len()));
        session
            .dispatch(entry.seat, entry.command)
            .expect("a listed command is accepted");
    }
}

fn save_and_load<G: Mode>(session: &Session<G>) {
    let mut saved = session.saved_match();
    saved.snapshot = serde_json::from_value(json!(saved.snapshot)).expect("a save reads");
    Match::load(session.content(), saved).expect("a save loads");
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    /// Plays a seed, and says what is wrong with it.
    type Check = fn(&[u8]) -> Result<(), String>;

    /// The seed at enough lengths to pick every mode, with two heroes.
    fn padded(seed: &[u8]) -> impl Iterator<Item = Vec<u8>> {
        (0..2 * MODES).map(move |spaces| [seed, &b" ".repeat(spaces)].concat())
    }

    fn check_pack(seed: &[u8]) -> Result<(), String> {
        padded(seed).try_for_each(|input| try_pack(&input))
    }

    fn check_save(seed: &[u8]) -> Result<(), String> {
        padded(seed).try_for_each(|input| try_save(&input))
    }

    /// Every mode is sent the lines, and one that accepts a line is enough: a seed may hold the
    /// commands of just one.
    fn check_lines(seed: &[u8]) -> Result<(), String> {
        let outcomes = padded(seed).map(|input| try_lines(&input));
        outcomes.reduce(Result::or).unwrap()
    }

    /// A line for each broken seed in a folder, with its path and the cause.
    fn broken_seeds(folder: &Path, check: Check) -> Vec<String> {
        let files: Vec<_> = fs::read_dir(folder).unwrap().collect();
        assert!(!files.is_empty(), "{} has no seeds", folder.display());
        let mut broken = Vec::new();
        for file in files {
            let path = file.unwrap().path();
            if let Err(cause) = check(&fs::read(&path).unwrap()) {
                broken.push(format!("{}: {cause}", path.display()));
            }
        }
        broken
    }

    #[test]
    fn the_fuzzers_seeds_are_accepted_and_played_without_a_crash() {
        let broken = [
            broken_seeds(Path::new("tests/fuzz/seeds/pack"), check_pack),
            broken_seeds(Path::new("tests/fuzz/seeds/zip"), try_zip),
            broken_seeds(Path::new("saves"), check_save),
            broken_seeds(Path::new("tests/fuzz/seeds/lines"), check_lines),
        ]
        .concat();
        assert!(broken.is_empty(), "{}", broken.join("\n"));
    }

    #[test]
    fn a_broken_seed_is_reported_with_its_file_and_its_cause() {
        let cases: [(Check, &str, &str); 7] = [
            (check_pack, r#"{"cards": 1}"#, "it does not load"),
            (check_pack, "{}", "it has no playable mode"),
            (try_zip, "{}", "or not a zip"),
            (check_save, "{}", "so it is not a save"),
            (check_lines, r#"{"call": "dance"}"#, "no line is accepted"),
            (check_lines, r#"{"seat": "p1"}"#, "no line is accepted"),
            (check_lines, "dance", "no line is accepted"),
        ];
        for (check, seed, cause) in cases {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("stale.txt"), seed).unwrap();
            let report = broken_seeds(folder.path(), check).concat();
            assert!(report.contains("stale.txt: "), "{seed}: {report}");
            assert!(report.contains(cause), "{seed}: {report}");
        }
    }

    #[test]
    fn the_fuzzers_pass_over_what_is_refused() {
        pack(b"{");
        zip(b"{");
        save(b"{");
        lines(b"{");
    }
}
