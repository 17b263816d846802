//! Every way to cut a save short or change one value in it.

use std::fs;
use std::sync::Arc;

use serde_json::{Value, json};

use super::file::SaveFile;
use super::{PackChoice, SaveName, Session, Source, Store};
use crate::content::Content;
use crate::modes::{Encounter, Mode};
use crate::rng::{Seed, Stream, Streams};
use crate::turns::Match;

#[test]
fn an_encounter_in_mid_aim() {
    withstands_damage::<Encounter>(
        json!({"opponents": {"enemies": ["t_chief", "t_bear", "t_imp"]}, "hero": "tester"}),
    );
}

#[test]
fn a_campaign_in_mid_aim() {
    withstands_damage::<crate::modes::Campaign>(json!({}));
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
    withstands_damage_at::<crate::modes::Versus>(
        json!({"players": 3, "simultaneous": true}),
        planning,
    );
}

#[test]
fn a_duel_in_mid_swing() {
    let swinging =
        |snapshot: &Value| snapshot["view"]["foe"]["intent"].is_object() && snapshot["turn"] == 2;
    withstands_damage_at::<crate::modes::DuelGame>(json!({"level": "easy"}), swinging);
}

#[test]
fn a_skirmish_in_mid_turn() {
    let moved =
        |snapshot: &Value| snapshot["turn"] == 2 && snapshot["view"]["units"][0]["walked"] == true;
    withstands_damage_at::<crate::modes::Skirmish>(json!({"map": "pipers_mound"}), moved);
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

    let compact = whole.to_string().into_bytes();
    for length in 0..compact.len() {
        let cause = SaveFile::decode(&compact[..length]).err().unwrap();
        assert!(
            cause.contains("cut off") || length == 0,
            "{length}: {cause}"
        );
    }

    let [mut refused, mut loaded] = [0; 2];
    for place in places(&whole, String::new()) {
        for value in hostile(whole.pointer(&place).unwrap()) {
            let mut damaged = whole.clone();
            *damaged.pointer_mut(&place).unwrap() = value.clone();
            let bytes = damaged.to_string().into_bytes();
            println!("{place} = {value}");
            // Reading the packs is the slow part, and only the list of packs can change it.
            let outcome = if place.starts_with("/packs") && !place.contains("/ids/") {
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

/// Plays at random until the snapshot passes a test.
fn play_until<G: Mode>(mut session: Session<G>, is_rich: fn(&Value) -> bool) -> Option<Session<G>> {
    let mut dice = Streams::new(session.seed());
    while !is_rich(&json!(session.play().snapshot(None))) {
        let legal = session.play().legal();
        let entry = legal
            .get(dice.index(Stream::new("test"), legal.len()))?
            .clone();
        session.dispatch(entry.seat, entry.command).unwrap();
    }
    Some(session)
}

/// A pointer to every value.
/// Entries of the log and the journal are all alike, so a few stand for the rest.
fn places(value: &Value, at: String) -> Vec<String> {
    let most = if at.ends_with("/log") || at == "/journal" {
        3
    } else {
        usize::MAX
    };
    let inner: Vec<(String, &Value)> = match value {
        Value::Array(items) => items
            .iter()
            .take(most)
            .enumerate()
            .map(|(key, item)| (key.to_string(), item))
            .collect(),
        Value::Object(members) => members
            .iter()
            .map(|(key, member)| (key.clone(), member))
            .collect(),
        _ => Vec::new(),
    };
    let mut all: Vec<String> = inner
        .into_iter()
        .flat_map(|(key, item)| places(item, format!("{at}/{key}")))
        .collect();
    all.push(at);
    all
}

fn hostile(old: &Value) -> Vec<Value> {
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
    alike
        .as_array()
        .unwrap()
        .iter()
        .cloned()
        .chain([json!(null), json!(-1), json!("\u{1b}[2J\u{202e}")])
        .collect()
}

/// A game that loads must show, offer a move, play on, and give saves that load in their turn.
fn load_and_play<G: Mode>(content: &Arc<Content>, bytes: &[u8]) -> Result<(), String> {
    let saved = SaveFile::decode(bytes)?.saved::<G>()?;
    let setup = saved.setup.clone();
    let seed = saved.seed;
    let mut play = Match::load(content, saved).map_err(|cause| cause.to_string())?;
    assert!(
        !json!((play.snapshot(None), play.game().summary()))
            .to_string()
            .contains('\u{202e}')
    );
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
