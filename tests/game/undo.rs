//! Undo stops at every reveal: what a command that can be undone shows does not depend on anything
//! hidden.

use std::sync::Arc;

use forewarned::content::Content;
use forewarned::modes::{Campaign, DuelGame, Encounter, Skirmish, Tour, Versus};
use forewarned::rng::Seed;
use forewarned::turns::{Match, Persist};
use serde_json::{Map, Value, json};

use crate::campaign::with_a_giant;
use crate::dice::{gambler_campaign, gambler_fight};
use crate::support::{Random, start, tangle, tangled_fight};
use crate::tour::easy_tour;
use crate::versus::{every_table, odd_content};

/// Changes all in a saved state that a player can't see: coming draws, the draw pile's order, and
/// waiting offers.
fn change_secrets(saved: &mut Value) {
    match saved {
        Value::Array(items) => {
            for item in items {
                change_secrets(item);
            }
        }
        Value::Object(members) => {
            reverse_serials_of_the_draw_pile(members);
            for (key, value) in members {
                match (key.as_str(), value) {
                    ("seed", seed @ Value::String(_)) => *seed = json!("987654321"),
                    ("draw", Value::Array(pile)) => pile.reverse(),
                    ("agenda", Value::Array(tasks)) => reverse_waiting_offers(tasks),
                    (_, value) => change_secrets(value),
                }
            }
        }
        _ => {}
    }
}

/// A deck's serial numbers follow its cards: first those owned, and then the draw pile.
fn reverse_serials_of_the_draw_pile(deck: &mut Map<String, Value>) {
    let count = |pile| deck.get(pile).and_then(Value::as_array).map_or(0, Vec::len);
    let pile = count("owned")..count("owned") + count("draw");
    let serials = deck.get_mut("copies").and_then(|it| it.get_mut("serials"));
    if let Some(Value::Array(serials)) = serials {
        serials[pile].reverse();
    }
}

/// The last task is the one on screen, so its offer is no secret.
fn reverse_waiting_offers(tasks: &mut [Value]) {
    for task in tasks.iter_mut().rev().skip(1) {
        if let Value::Object(variant) = task
            && let Some(Value::Array(offer)) = variant.values_mut().next()
        {
            offer.reverse();
        }
    }
}

/// Gives how many commands could be undone.
fn undo_hides_nothing<G: Persist>(rules: &G::Rules, setup: &G::Setup, seed: u64) -> usize {
    let mut play = start::<G>(rules, setup, Seed(seed));
    let mut random = Random::new(seed);
    let mut undoable = 0;
    while play.game().result().is_none() && play.journal_len() < 500 {
        let before = play.clone();
        let entry = random.pick(&play.legal());
        let events = json!(play.dispatch(entry.seat, entry.command.clone()).unwrap());
        // A save in mid-choice is from before its command, whose draws are secret no longer.
        let was_choosing = json!(before.view(Some(entry.seat)))["choosing"].is_object();
        if !play.can_undo() || was_choosing {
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

/// The same, for a game on each seed below `seeds`.
fn check_seeds<G: Persist>(rules: &G::Rules, setup: &G::Setup, seeds: u64) -> usize {
    (0..seeds)
        .map(|seed| undo_hides_nothing::<G>(rules, setup, seed))
        .sum()
}

#[test]
fn in_a_campaign() {
    let (content, setup) = with_a_giant();
    assert!(check_seeds::<Campaign>(&content, &setup, 6) > 300);
    assert!(check_seeds::<Campaign>(&content, &gambler_campaign(), 4) > 50);
}

#[test]
fn in_fights_with_cards_and_with_dice() {
    let content = tangle();
    let mut random = Random::new(0);
    let mut undoable = 0;
    for seed in 0..30_u64 {
        let setup = if seed.is_multiple_of(2) {
            tangled_fight(&mut random)
        } else {
            gambler_fight(&mut random, seed as usize)
        };
        undoable += undo_hides_nothing::<Encounter>(&content, &setup, seed);
    }
    assert!(undoable > 200);
}

#[test]
fn in_the_other_modes() {
    let content = Arc::new(Content::shipped());
    assert!(check_seeds::<Skirmish>(&content, &Default::default(), 4) > 20);
    assert!(
        check_seeds::<Tour>(
            &easy_tour(json!([{"aim": "hurry"}])),
            &Default::default(),
            2
        ) > 4
    );
    let at_every_table = |content: &Arc<Content>| -> usize {
        let tables = (0..).zip(every_table());
        tables
            .map(|(seed, setup)| undo_hides_nothing::<Versus>(content, &setup, seed))
            .sum()
    };
    assert!(at_every_table(&content) + at_every_table(&odd_content()) > 50);
    assert_eq!(
        undo_hides_nothing::<DuelGame>(&content, &Default::default(), 0),
        0
    );
}
