//! What every game must do, checked by playing it at random.

use std::sync::Arc;

use forewarned::content::Content;
use forewarned::kits::SavedPiece;
use forewarned::modes::{
    Campaign, CampaignSetup, DuelGame, Encounter, EncounterSetup, Opponents, Skirmish, Tour, Versus,
};
use forewarned::rng::Seed;
use forewarned::turns::{Entry, Match, Persist};
use serde_json::{Value, json};

use crate::campaign::with_a_giant;
use crate::dice::{gambler_campaign, gambler_fight};
use crate::relay::Relay;
use crate::skirmish::on_map;
use crate::support::{Random, shipped_ids, start, tangle, tangled_fight};
use crate::tour::easy_tour;
use crate::versus::{every_table, odd_content};

const MAX_COMMANDS: usize = 20_000;

fn conforms<G: Persist>(rules: &G::Rules, setup: &G::Setup, seed: u64) {
    let mut random = Random::new(seed);
    let game = format!("seed {seed} of {}", json!(setup));
    // High seeds, so that one saved as a number would show.
    let seed = Seed(u64::MAX - seed);
    let save_text = |play: &Match<G>| serde_json::to_string(&play.save(setup, seed)).unwrap();
    let snapshot_text = |play: &Match<G>| serde_json::to_string(&play.snapshot(None)).unwrap();
    let mut play = start::<G>(rules, setup, seed);
    // The same game, but put through a save before every command.
    let mut twin = play.clone();
    // Every command that has been legal so far.
    let mut seen: Vec<Entry<G::Command>> = Vec::new();

    for _ in 0..MAX_COMMANDS {
        let saved = save_text(&play);
        let legal = play.legal();
        let written = save_text(&twin);
        assert_eq!(written, saved, "{game}: a load changed the game");
        twin = Match::load(rules, serde_json::from_str(&written).unwrap())
            .unwrap_or_else(|error| panic!("{game}: {error}"));
        assert_eq!(
            snapshot_text(&twin),
            snapshot_text(&play),
            "{game}: a load changed the snapshot"
        );
        assert!(
            numbers_fit_a_double(&json!(play.game().save())),
            "{game}: {saved}"
        );
        check_offers(&play, &legal, &game);

        for stale in seen.iter().filter(|entry| !legal.contains(entry)) {
            assert!(
                play.dispatch(stale.seat, stale.command.clone()).is_err(),
                "{game}: {stale:?} is not listed"
            );
        }
        assert_eq!(
            save_text(&play),
            saved,
            "{game}: a refusal or a look changed the game"
        );
        if play.game().result().is_some() {
            assert!(
                numbers_fit_a_double(&serde_json::from_str(&saved).unwrap()),
                "{game}: {saved}"
            );
            if let Err(error) = play.save(setup, seed).verify(rules) {
                panic!("{game}: {error}");
            }
            return;
        }

        let Entry { seat, command } = random.pick(&legal);
        let turn = play.turn();
        let phase = play.game().phase();
        let events = json!(play.dispatch(seat, command.clone()).unwrap());
        let again = twin
            .dispatch_json(&seat.to_string(), &json!(command))
            .unwrap();
        assert_eq!(
            json!(again),
            events,
            "{game}: a load changed what {command:?} does"
        );
        let next = play.game().phase();
        assert!(play.turn() >= turn, "{game}: the counter fell");
        assert!(
            next == phase || phase.next().contains(&next.name()),
            "{game}: {phase:?} led to {next:?}"
        );

        let mut undone = play.clone();
        if undone.undo() {
            assert_eq!(save_text(&undone), saved, "{game}: undoing {command:?}");
            assert_eq!(
                json!(undone.dispatch(seat, command).unwrap()),
                events,
                "{game}: playing it again"
            );
        }
        for entry in legal {
            if !seen.contains(&entry) {
                seen.push(entry);
            }
        }
    }
    panic!("{game} does not end");
}

/// Each listed command is accepted and listed once, and each active seat has a listed choice.
fn check_offers<G: Persist>(play: &Match<G>, legal: &[Entry<G::Command>], game: &str) {
    let active = play.active_players();
    let mut choices = Vec::new();
    assert!(
        G::PHASES.contains(&play.game().phase()),
        "{game}: the phase is not declared"
    );
    assert_eq!(active.is_empty(), play.game().result().is_some(), "{game}");
    for (place, entry) in legal.iter().enumerate() {
        assert!(
            !legal[..place].contains(entry),
            "{game}: {entry:?} is listed twice"
        );
        let result = play.clone().dispatch(entry.seat, entry.command.clone());
        assert!(result.is_ok(), "{game}: {entry:?} is listed");
    }
    for seat in active.iter() {
        assert!(
            play.pending_targets().contains(seat),
            "{game}: the phase may not activate {seat}"
        );
        play.game().choices(&play.context(), seat, &mut choices);
        assert!(!choices.is_empty(), "{game}: {seat} has no choice");
        for command in choices.iter().cloned() {
            assert!(legal.contains(&Entry { seat, command }), "{game}");
        }
    }
}

fn numbers_fit_a_double(value: &Value) -> bool {
    match value {
        Value::Number(number) => number
            .as_f64()
            .is_some_and(|number| number.abs() < 2f64.powi(53)),
        Value::Array(items) => items.iter().all(numbers_fit_a_double),
        Value::Object(members) => members.values().all(numbers_fit_a_double),
        _ => true,
    }
}

#[test]
fn a_game_without_combat() {
    for seed in 0..30 {
        conforms::<Relay>(&(), &(), seed);
    }
}

#[test]
fn a_campaign() {
    let shipped = Arc::new(Content::shipped());
    for seed in 0..4 {
        conforms::<Campaign>(&shipped, &CampaignSetup::default(), seed);
    }
    let (content, setup) = with_a_giant();
    for seed in 0..6 {
        conforms::<Campaign>(&content, &setup, seed);
    }
}

#[test]
fn versus_at_every_table_and_with_odd_champions() {
    let mut seed = 0;
    for content in [Arc::new(Content::shipped()), odd_content()] {
        for setup in every_table() {
            conforms::<Versus>(&content, &setup, seed);
            seed += 1;
        }
    }
}

#[test]
fn a_duel() {
    let content = Arc::new(Content::shipped());
    for seed in 0..3 {
        conforms::<DuelGame>(&content, &Default::default(), seed);
    }
    for setup in [r#"{"ladder": true}"#, r#"{"two_players": true}"#] {
        conforms::<DuelGame>(&content, &serde_json::from_str(setup).unwrap(), 0);
    }
}

#[test]
fn a_series() {
    let content = Arc::new(Content::shipped());
    for seed in 0..3 {
        conforms::<Encounter>(&content, &EncounterSetup::default(), seed);
    }
}

#[test]
fn each_shipped_encounter_with_decks_of_all_the_shipped_cards() {
    let content = Arc::new(Content::shipped());
    let cards = content.card_rules().tables();
    let mut all = Vec::new();
    for card in cards.all() {
        all.push(SavedPiece::of(card, cards));
        if let Some(upgraded) = cards.upgraded(card) {
            all.push(SavedPiece::of(upgraded, cards));
        }
    }
    let ids = shipped_ids("encounters");
    let mut random = Random::new(0);
    assert!(ids.len() > 10);
    for (place, id) in ids.iter().enumerate() {
        // Every card is in some deck.
        let mut deck: Vec<_> = all.iter().skip(place).step_by(ids.len()).cloned().collect();
        deck.extend((0..6).map(|_| random.pick(&all)));
        deck.extend(vec![SavedPiece::Plain("cut".into()); 3]);
        let mut setup = EncounterSetup::against(Opponents::Encounter(id.clone()));
        setup.deck = Some(deck);
        conforms::<Encounter>(&content, &setup, place as u64);
    }
}

#[test]
fn each_shipped_map() {
    let content = Arc::new(Content::shipped());
    for (seed, map) in (0..).zip(shipped_ids("maps")) {
        conforms::<Skirmish>(&content, &on_map(&map), seed);
    }
}

#[test]
fn tours() {
    let shipped = Arc::new(Content::shipped());
    let easy = easy_tour(json!([{"aim": "hurry"}]));
    for seed in 0..3 {
        conforms::<Tour>(&shipped, &Default::default(), seed);
        conforms::<Tour>(&easy, &Default::default(), seed);
    }
}

#[test]
fn the_gambler_with_each_piece_of_gear_and_in_a_campaign() {
    let content = tangle();
    let mut random = Random::new(0);
    for number in 0..shipped_ids("gear").len() {
        // Each piece once, plain and upgraded by turns.
        let setup = gambler_fight(&mut random, 2 * number + number % 2);
        conforms::<Encounter>(&content, &setup, number as u64);
    }
    for seed in 0..3 {
        conforms::<Campaign>(&content, &gambler_campaign(), seed);
    }
}

#[test]
fn fights_full_of_hooks_and_triggers() {
    let content = tangle();
    let mut random = Random::new(0);
    for seed in 0..20 {
        conforms::<Encounter>(&content, &tangled_fight(&mut random), seed);
    }
}
