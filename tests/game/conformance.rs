//! What every game must do, checked by playing it at random.

use std::sync::Arc;

use forewarned::content::Content;
use forewarned::kits::SavedPiece;
use forewarned::modes::{
    Campaign, CampaignSetup, DuelGame, Encounter, EncounterSetup, Opponents, Skirmish, Versus,
};
use forewarned::rng::Seed;
use forewarned::turns::{Entry, Match, Persist};
use serde_json::{Value, json};

use crate::relay::Relay;
use crate::support::{Dice, shipped_ids, tangle, tangled_fight};

const MOST_COMMANDS: usize = 20_000;

fn conforms<G: Persist>(rules: &G::Rules, setup: &G::Setup, seed: u64) {
    let mut dice = Dice::new(seed);
    let game = format!("seed {seed} of {}", json!(setup));
    // High seeds, so that one saved as a number would show.
    let seed = Seed(u64::MAX - seed);
    let text = |play: &Match<G>| serde_json::to_string(&play.save(setup, seed)).unwrap();
    let shown = |play: &Match<G>| serde_json::to_string(&play.snapshot(None)).unwrap();
    let mut play = Match::new(G::begin(rules, setup, seed).unwrap());
    // The same game, but put through a save before every command.
    let mut twin = play.clone();
    let mut seen: Vec<Entry<G::Command>> = Vec::new();

    for _ in 0..MOST_COMMANDS {
        let saved = text(&play);
        let legal = play.legal();
        let written = text(&twin);
        assert_eq!(written, saved, "{game}: a load changed the game");
        twin = Match::load(rules, serde_json::from_str(&written).unwrap())
            .unwrap_or_else(|why| panic!("{game}: {why}"));
        assert_eq!(
            shown(&twin),
            shown(&play),
            "{game}: a load changed the snapshot"
        );
        assert!(fits_a_double(&json!(play.game().save())), "{game}: {saved}");
        offers_are_sound(&play, &legal, &game);

        for stray in seen.iter().filter(|entry| !legal.contains(entry)) {
            assert!(
                play.dispatch(stray.seat, stray.command.clone()).is_err(),
                "{game}: {stray:?} is not listed"
            );
        }
        assert_eq!(
            text(&play),
            saved,
            "{game}: a refusal or a look changed the game"
        );
        if play.game().result().is_some() {
            assert!(
                fits_a_double(&serde_json::from_str(&saved).unwrap()),
                "{game}: {saved}"
            );
            return play
                .save(setup, seed)
                .verify(rules)
                .unwrap_or_else(|why| panic!("{game}: {why}"));
        }

        let Entry { seat, command } = dice.pick(&legal);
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
            assert_eq!(text(&undone), saved, "{game}: undoing {command:?}");
            assert_eq!(
                json!(undone.dispatch(seat, command).unwrap()),
                events,
                "{game}: playing it again"
            );
        }
        let new: Vec<_> = legal
            .into_iter()
            .filter(|entry| !seen.contains(entry))
            .collect();
        seen.extend(new);
    }
    panic!("{game} does not end");
}

fn offers_are_sound<G: Persist>(play: &Match<G>, legal: &[Entry<G::Command>], game: &str) {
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
        assert!(
            play.clone()
                .dispatch(entry.seat, entry.command.clone())
                .is_ok(),
            "{game}: {entry:?} is listed"
        );
    }
    for seat in active.iter() {
        assert!(
            play.pending_targets().contains(seat),
            "{game}: the phase may not activate {seat}"
        );
        play.game().choices(&play.context(), seat, &mut choices);
        assert!(!choices.is_empty(), "{game}: {seat} has no choice");
        assert!(
            choices.iter().all(|command| legal.contains(&Entry {
                seat,
                command: command.clone()
            })),
            "{game}"
        );
    }
}

fn fits_a_double(value: &Value) -> bool {
    match value {
        Value::Number(number) => number
            .as_f64()
            .is_some_and(|number| number.abs() < 2f64.powi(53)),
        Value::Array(items) => items.iter().all(fits_a_double),
        Value::Object(members) => members.values().all(fits_a_double),
        _ => true,
    }
}

#[test]
fn a_game_without_combat() {
    (0..30).for_each(|seed| conforms::<Relay>(&(), &(), seed));
}

#[test]
fn a_campaign() {
    (0..4).for_each(|seed| {
        conforms::<Campaign>(
            &Arc::new(Content::shipped()),
            &CampaignSetup::default(),
            seed,
        )
    });
    let (content, setup) = crate::campaign::with_a_giant();
    (0..6).for_each(|seed| conforms::<Campaign>(&content, &setup, seed));
}

#[test]
fn versus_at_every_table_and_with_odd_champions() {
    for (seed, content) in (0..)
        .step_by(6)
        .zip([Arc::new(Content::shipped()), crate::versus::odd_content()])
    {
        for (seed, setup) in (seed..).zip(crate::versus::every_table()) {
            conforms::<Versus>(&content, &setup, seed);
        }
    }
}

#[test]
fn a_duel() {
    (0..3).for_each(|seed| {
        conforms::<DuelGame>(&Arc::new(Content::shipped()), &Default::default(), seed)
    });
}

#[test]
fn a_series() {
    let content = Arc::new(Content::shipped());
    (0..3).for_each(|seed| conforms::<Encounter>(&content, &EncounterSetup::default(), seed));
}

#[test]
fn each_shipped_encounter_with_decks_of_all_the_shipped_cards() {
    let content = Arc::new(Content::shipped());
    let cards = content.card_rules().tables();
    let all = cards
        .all()
        .flat_map(|card| [Some(card), cards.upgraded(card)])
        .flatten();
    let all: Vec<SavedPiece> = all.map(|card| SavedPiece::of(card, cards)).collect();
    let ids = shipped_ids("encounters");
    let mut dice = Dice::new(0);
    assert!(ids.len() > 10);
    for (place, id) in ids.iter().enumerate() {
        // Every card is in some deck.
        let share = all.iter().skip(place).step_by(ids.len()).cloned();
        let mut setup = EncounterSetup::against(Opponents::Encounter(id.clone()));
        let filling = (0..6)
            .map(|_| dice.pick(&all))
            .chain(vec![SavedPiece::Plain("cut".into()); 3]);
        setup.deck = Some(share.chain(filling).collect());
        conforms::<Encounter>(&content, &setup, place as u64);
    }
}

#[test]
fn each_shipped_map() {
    let content = Arc::new(Content::shipped());
    (0..)
        .zip(shipped_ids("maps"))
        .for_each(|(seed, map)| conforms::<Skirmish>(&content, &crate::skirmish::on(&map), seed));
}

#[test]
fn the_gambler_with_each_piece_of_gear_and_in_a_campaign() {
    let content = tangle();
    let mut dice = Dice::new(0);
    for number in 0..shipped_ids("gear").len() {
        conforms::<Encounter>(
            &content,
            &crate::dice::gamble(&mut dice, 2 * number + number % 2),
            number as u64,
        );
    }
    (0..3).for_each(|seed| conforms::<Campaign>(&content, &crate::dice::gambler(), seed));
}

#[test]
fn fights_full_of_hooks_and_triggers() {
    let content = tangle();
    let mut dice = Dice::new(0);
    (0..20).for_each(|seed| conforms::<Encounter>(&content, &tangled_fight(&mut dice), seed));
}
