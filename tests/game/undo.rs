//! Undo stops at every reveal: what a command that can be undone shows does not depend on anything
//! hidden.

use std::sync::Arc;

use forewarned::content::Content;
use forewarned::modes::{Campaign, DuelGame, Encounter, Skirmish, Versus};
use forewarned::rng::Seed;
use forewarned::turns::{Match, Persist};
use serde_json::{Value, json};

use crate::support::{Dice, tangle, tangled_fight};

/// Changes all in a saved state that a player can't see: coming draws, the draw pile's order, and
/// waiting offers.
fn change_secrets(saved: &mut Value) {
    match saved {
        Value::Array(items) => items.iter_mut().for_each(change_secrets),
        Value::Object(members) => {
            for (key, value) in members {
                match (key.as_str(), value) {
                    ("seed", seed @ Value::String(_)) => *seed = json!("987654321"),
                    ("draw", Value::Array(pile)) => pile.reverse(),
                    ("agenda", Value::Array(tasks)) => {
                        let waiting = tasks.iter_mut().rev().skip(1);
                        let offers = waiting.filter_map(|task| {
                            task.as_object_mut()?.values_mut().next()?.as_array_mut()
                        });
                        offers.for_each(|offer| offer.reverse());
                    }
                    (_, value) => change_secrets(value),
                }
            }
        }
        _ => {}
    }
}

/// Gives how many commands could be undone.
fn undo_hides_nothing<G: Persist>(rules: &G::Rules, setup: &G::Setup, seed: u64) -> usize {
    let mut play = Match::new(G::begin(rules, setup, Seed(seed)).unwrap());
    let mut dice = Dice::new(seed);
    let mut undoable = 0;
    while play.game().result().is_none() && play.journal_len() < 500 {
        let before = play.clone();
        let entry = dice.pick(&play.legal());
        let events = json!(play.dispatch(entry.seat, entry.command.clone()).unwrap());
        if !play.can_undo() {
            continue;
        }
        undoable += 1;
        let mut saved = json!(before.save(setup, Seed(seed)));
        change_secrets(&mut saved["snapshot"]);
        let mut twin = Match::<G>::load(rules, serde_json::from_value(saved).unwrap()).unwrap();
        let seen = |play: &Match<G>| json!(play.view(Some(entry.seat)));
        assert_eq!(
            seen(&twin),
            seen(&before),
            "seed {seed}: a secret is in the view"
        );
        assert_eq!(
            json!(twin.dispatch(entry.seat, entry.command.clone()).unwrap()),
            events,
            "seed {seed}: {entry:?}"
        );
        assert_eq!(
            seen(&twin),
            seen(&play),
            "seed {seed}: {entry:?} showed something, and can be undone"
        );
    }
    undoable
}

#[test]
fn in_a_campaign() {
    let (content, setup) = crate::campaign::with_a_giant();
    assert!(
        (0..6)
            .map(|seed| undo_hides_nothing::<Campaign>(&content, &setup, seed))
            .sum::<usize>()
            > 300
    );
    assert!(
        (0..4)
            .map(|seed| undo_hides_nothing::<Campaign>(&content, &crate::dice::gambler(), seed))
            .sum::<usize>()
            > 50
    );
}

#[test]
fn in_fights_with_cards_and_with_dice() {
    let content = tangle();
    let mut dice = Dice::new(0);
    let mut fight = |seed: u64| {
        let setup = if seed.is_multiple_of(2) {
            tangled_fight(&mut dice)
        } else {
            crate::dice::gamble(&mut dice, seed as usize)
        };
        undo_hides_nothing::<Encounter>(&content, &setup, seed)
    };
    assert!((0..30).map(&mut fight).sum::<usize>() > 200);
}

#[test]
fn in_the_other_modes() {
    let content = Arc::new(Content::shipped());
    assert!(
        (0..4)
            .map(|seed| undo_hides_nothing::<Skirmish>(&content, &Default::default(), seed))
            .sum::<usize>()
            > 20
    );
    let at_every_table = |content: &Arc<Content>| -> usize {
        let tables = (0..).zip(crate::versus::every_table());
        tables
            .map(|(seed, setup)| undo_hides_nothing::<Versus>(content, &setup, seed))
            .sum()
    };
    assert!(at_every_table(&content) + at_every_table(&crate::versus::odd_content()) > 50);
    assert_eq!(
        undo_hides_nothing::<DuelGame>(&content, &Default::default(), 0),
        0
    );
}
