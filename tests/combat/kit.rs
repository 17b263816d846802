//! A tiny kit on the public API: a purse, three effect types and an event.

use forewarned::combat::{
    AmountUse, Combat, EffectType, Event, FieldKind, Kit, Payload, Rules, Signal, Start, Target,
    Vocabulary, Voice,
};
use forewarned::content::Content;
use forewarned::rng::Seed;
use serde_json::json;

use crate::support::*;

#[derive(Clone)]
struct Purse(u32);

impl Kit for Purse {
    type Tables = ();
    type Event = String;
}

fn fight() -> Combat<Purse> {
    let mut vocabulary = Vocabulary::default();
    let steal = EffectType::new("steal", AmountUse::Required, |phrase| {
        format!("steal {} gold", phrase.amount())
    });
    vocabulary
        .effect(
            steal
                .aimed_at(Target::Chosen)
                .optional("loud", FieldKind::Flag),
        )
        .effect(EffectType::new("spend", AmountUse::None, |_| {
            "throw your gold".into()
        }))
        .effect(EffectType::new("echo", AmountUse::None, |_| "echo".into()))
        .event(Signal::new("robbed").field("victim", FieldKind::Fighter));
    let json = json!({
        "turn_enemies": [with(dummy(50), json!({"start": {"wary": 1}}))],
        "turn_statuses": [{"id": "wary", "triggers": [{"on": "robbed", "match": {"victim": "self"}, "effects": [damage(3)]}]}],
        "hooks": [{"hook": "turns.effect", "match": {"type": "steal"}, "add": {"amount": 1}}],
    });
    let mut rules = Rules::<Purse>::new(
        Content::load_with(vocabulary, [pack(&json)])
            .unwrap()
            .definitions()
            .clone(),
        (),
    );
    let echo = rules
        .definitions()
        .effects(&json!([damage(1), {"type": "echo"}]))
        .unwrap();
    rules
        .register_effect("steal", |scope, call| {
            scope.kit().0 += call.amount();
            if call.flag("loud") {
                scope.raise("robbed", || Payload::new().with("victim", call.target()));
            }
        })
        .unwrap()
        .register_effect("spend", |scope, call| {
            let gold = std::mem::take(&mut scope.kit().0);
            scope.report(|| format!("You throw {gold} gold."));
            scope.lose_hp(E1, gold).unwrap();
            assert!(
                scope.scene().active() && call.source() == HERO,
                "the end waits for the whole list"
            );
        })
        .unwrap()
        .register_effect("echo", move |scope, call| {
            scope.apply(&echo, call.context().at(E1)).unwrap()
        })
        .unwrap();
    assert!(rules.register_effect("undeclared", |_, _| {}).is_err());
    let mut combat = Combat::new(rules.into(), Purse(0), Seed(1));
    combat.start(&Start::new(["dummy", "dummy"])).unwrap();
    combat
}

#[test]
fn a_handler_runs_for_each_target_and_repetition() {
    let mut combat = fight();
    let untouched = combat.clone();
    apply(
        &mut combat,
        json!([{"type": "steal", "amount": 4, "times": 3, "target": "all_enemies"}]),
    );
    assert_eq!((combat.kit().0, untouched.kit().0), ((4 + 1) * 3 * 2, 0));
    apply(&mut combat, json!([{"type": "spend"}]));
    assert_eq!(health(&combat), [70, 20, 50]);
    assert!(
        combat
            .scene()
            .log()
            .iter()
            .any(|line| line.text == "You throw 30 gold.")
    );
}

#[test]
fn triggers_answer_a_kits_event() {
    let mut combat = fight();
    apply(
        &mut combat,
        json!([{"type": "steal", "amount": 1, "loud": true}]),
    );
    assert_eq!(health(&combat), [67, 50, 50]);
}

#[test]
fn further_fields_are_checked_and_unhandled_types_are_left_out() {
    let combat = fight();
    let read = |json| combat.rules().definitions().effects(&json);
    assert!(read(json!([{"type": "steal"}])).is_err());
    assert!(read(json!([{"type": "steal", "amount": 1, "loud": 2}])).is_err());
    let effects =
        read(json!([{"type": "draw", "amount": 1}, {"type": "steal", "amount": 2}])).unwrap();
    assert_eq!(
        combat.rules().describe(&effects, Voice::You),
        "Steal 2 gold."
    );
}

#[test]
fn a_handler_that_calls_itself_stops_32_deep() {
    let mut combat = fight();
    apply(&mut combat, json!([damage(1), {"type": "echo"}, damage(9)]));
    assert_eq!(health(&combat), [70, 50 - 32, 50]);
    assert!(
        combat
            .take_events()
            .iter()
            .any(|event| matches!(event, Event::Runaway { .. }))
    );
}

#[test]
fn recording_can_be_switched_off() {
    let mut combat = fight();
    combat.take_events();
    combat.set_recording(false);
    apply(
        &mut combat,
        json!([{"type": "steal", "amount": 1, "loud": true}, {"type": "spend"}]),
    );
    assert_eq!(
        (health(&combat), combat.take_events()),
        (vec![67, 48, 50], vec![])
    );
}
