//! Every way to cut a save short or change one value in it.

use std::fs;
use std::sync::Arc;

use serde_json::{Value, json};

use super::file::SaveFile;
use super::{PackChoice, SaveName, Session, Source, Store};
use crate::content::Content;
use crate::modes::{Campaign, DuelGame, Encounter, Mode, Skirmish, Tour, Versus};
use crate::rng::{Seed, Stream, Streams};
use crate::turns::Match;

#[test]
fn an_encounter_in_mid_aim() {
    withstands_damage::<Encounter>(
        json!({"opponents": {"enemies": ["t_chief", "t_bear", "t_imp"]}, "hero": "tester"}),
    );
}

#[test]
#[ignore = "a sweep: .ci/run runs it"]
fn sweep_a_campaign_in_mid_aim() {
    withstands_damage::<Campaign>(json!({}));
}

#[test]
fn a_series_in_mid_aim() {
    withstands_damage::<Encounter>(json!({"opponents": "series"}));
}

#[test]
fn versus_in_the_middle_of_a_secret_plan() {
    let planning = |snapshot: &Value| {
        snapshot["turn"] == 3
            && snapshot["phase"] == "plan"
            && snapshot["active_players"].as_array().unwrap().len() == 1
    };
    withstands_damage_at::<Versus>(json!({"players": 3, "simultaneous": true}), planning);
}

#[test]
fn a_duel_in_mid_swing() {
    let swinging =
        |snapshot: &Value| snapshot["view"]["foe"]["intent"].is_object() && snapshot["turn"] == 2;
    withstands_damage_at::<DuelGame>(json!({"level": "easy"}), swinging);
}

#[test]
fn a_skirmish_in_mid_turn() {
    let moved =
        |snapshot: &Value| snapshot["turn"] == 2 && snapshot["view"]["units"][0]["walked"] == true;
    withstands_damage_at::<Skirmish>(json!({"map": "pipers_mound"}), moved);
}

#[test]
fn a_tour_with_its_squad_half_picked() {
    withstands_damage_at::<Tour>(json!({"squad": ["poler"]}), |_| true);
}

#[test]
#[ignore = "a sweep: .ci/run runs it"]
fn sweep_a_tour_in_mid_map() {
    let setup = json!({"squad": ["poler", "slinger", "moth"]});
    withstands_damage_at::<Tour>(setup, |snapshot| snapshot["turn"] == 2);
}

#[test]
fn a_dice_fight_in_mid_aim() {
    withstands_damage::<Encounter>(
        json!({"opponents": {"enemies": ["t_bear", "t_crab"]}, "hero": "gambler"}),
    );
}

fn withstands_damage<G: Mode>(setup: Value) {
    withstands_damage_at::<G>(setup, |snapshot| {
        snapshot["turn"].as_u64() >= Some(3) && snapshot["control"]["status"] == "aiming"
    });
}

/// Damages a save of the first state whose snapshot passes `is_rich`.
fn withstands_damage_at<G: Mode>(setup: Value, is_rich: fn(&Value) -> bool) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(Some(folder.path().into()), false);
    let pack = folder.path().join("tangle.json");
    fs::write(&pack, include_str!("../../tests/game/tangle.json")).unwrap();
    let packs = PackChoice {
        given: vec![pack],
        ..PackChoice::default()
    };
    let content = Arc::new(Content::load(packs.for_new_game()).unwrap());

    let name = SaveName::typed("rich").unwrap();
    let begin = |seed| {
        Session::<G>::begin(
            &store,
            content.clone(),
            serde_json::from_value(setup.clone()).unwrap(),
            seed,
        )
    };
    (0..100)
        .find_map(|seed| play_until(begin(Seed(seed)).unwrap(), is_rich))
        .unwrap()
        .save_as(&name)
        .unwrap();
    let path = store.path_of(&name).unwrap();
    let bytes = fs::read(&path).unwrap();
    let whole: Value = serde_json::from_slice(&bytes).unwrap();

    assert_every_cut_is_noticed(&whole);

    let mut refused = 0;
    let mut loaded = 0;
    for pointer in pointers(&whole, String::new()) {
        for value in replacements(whole.pointer(&pointer).unwrap()) {
            let mut damaged = whole.clone();
            *damaged.pointer_mut(&pointer).unwrap() = value.clone();
            let bytes = damaged.to_string().into_bytes();
            println!("{pointer} = {value}");
            // Reading the packs is the slow part, and only the list of packs can change it.
            let outcome = if pointer.starts_with("/packs") && !pointer.contains("/ids/") {
                fs::write(&path, &bytes).unwrap();
                let opened = store.open(&Source::Named(name.clone()), &PackChoice::default());
                assert_eq!(fs::read(&path).unwrap(), bytes);
                opened.map(drop).map_err(|error| error.to_string())
            } else {
                load_and_play::<G>(&content, &bytes)
            };
            match outcome {
                Ok(()) => loaded += 1,
                Err(cause) if cause.len() > 8 && !cause.contains(['\u{1b}', '\u{202e}']) => {
                    refused += 1
                }
                Err(cause) => panic!("{cause:?} is no cause to show"),
            }
        }
    }
    assert!(
        refused > loaded && loaded > 50,
        "{refused} refused, {loaded} loaded"
    );
}

fn assert_every_cut_is_noticed(save: &Value) {
    let compact = save.to_string().into_bytes();
    for length in 0..compact.len() {
        let cause = SaveFile::decode(&compact[..length]).err().unwrap();
        assert!(
            cause.contains("cut off") || length == 0,
            "{length}: {cause}"
        );
    }
}

/// Plays at random until the snapshot passes a test.
fn play_until<G: Mode>(mut session: Session<G>, is_rich: fn(&Value) -> bool) -> Option<Session<G>> {
    let mut streams = Streams::new(session.seed());
    while !is_rich(&json!(session.play().snapshot(None))) {
        let legal = session.play().legal();
        let index = streams.index(Stream::new("test"), legal.len());
        let entry = legal.get(index)?.clone();
        session.dispatch(entry.seat, entry.command).unwrap();
    }
    Some(session)
}

/// A pointer to every value.
/// Entries of the log and the journal are all alike, so a few stand for the rest.
fn pointers(value: &Value, at: String) -> Vec<String> {
    let most = if at.ends_with("/log") || at == "/journal" {
        3
    } else {
        usize::MAX
    };
    let mut all = Vec::new();
    match value {
        Value::Array(items) => {
            for (index, item) in items.iter().take(most).enumerate() {
                all.extend(pointers(item, format!("{at}/{index}")));
            }
        }
        Value::Object(members) => {
            for (key, member) in members {
                all.extend(pointers(member, format!("{at}/{key}")));
            }
        }
        _ => {}
    }
    all.push(at);
    all
}

/// Values to put in its place: some of its own type, and some of others.
fn replacements(old: &Value) -> Vec<Value> {
    let alike = match old {
        Value::Number(_) => json!([0, 1, 7, 255, 1_000_000, u32::MAX, 1u64 << 53, u64::MAX, 0.5]),
        Value::String(_) => json!(["", "hero", "e9", "brute", "enemy", "t_mist"]),
        Value::Bool(old) => json!([!old]),
        Value::Array(items) => json!([
            [],
            items.iter().chain(items).collect::<Vec<_>>(),
            items.get(1..)
        ]),
        _ => json!([{}]),
    };
    let mut all = alike.as_array().unwrap().clone();
    all.extend([json!(null), json!(-1), json!("\u{1b}[2J\u{202e}")]);
    all
}

/// A game that loads must show, offer a move, play on, and give saves that load in their turn.
fn load_and_play<G: Mode>(content: &Arc<Content>, bytes: &[u8]) -> Result<(), String> {
    let saved = SaveFile::decode(bytes)?.saved::<G>()?;
    let setup = saved.setup.clone();
    let seed = saved.seed;
    let mut play = Match::load(content, saved).map_err(|cause| cause.to_string())?;
    let shown = json!((play.snapshot(None), play.game().summary())).to_string();
    assert!(!shown.contains('\u{202e}'));
    for step in 0..8 {
        let legal = play.legal();
        assert_eq!(legal.is_empty(), play.game().result().is_some());
        // From the end, where a pick and the end of the turn are.
        let Some(entry) = legal.iter().rev().cycle().nth(step + 1) else {
            break;
        };
        let events = play.dispatch(entry.seat, entry.command.clone()).unwrap();
        play.game().log_lines(&events);
    }
    Match::load(content, play.save(&setup, seed)).unwrap();
    Ok(())
}
