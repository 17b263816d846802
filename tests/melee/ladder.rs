//! Named foes, the ladder, and two people.

use std::sync::Arc;

use forewarned::content::{Content, Pack};
use forewarned::modes::{DuelCommand, DuelGame, DuelInput, DuelSetup};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Match, Outcome, Persist, Seat};
use serde_json::{Value, json};

use crate::{CONTENT, sword_pack};

fn setup(fields: Value) -> DuelSetup {
    serde_json::from_value(fields).unwrap()
}

fn begin(content: &Arc<Content>, setup: &DuelSetup) -> Match<DuelGame> {
    Match::new(DuelGame::begin(content, setup, Seed(1)).unwrap())
}

fn send(play: &mut Match<DuelGame>, input: DuelInput, steps: u32) -> Vec<Value> {
    let events = play.dispatch(Seat::FIRST, DuelCommand::Step { input, steps });
    events.unwrap().iter().map(|event| json!(event)).collect()
}

fn with_foes(foes: Value) -> Result<Arc<Content>, String> {
    let mut pack = sword_pack();
    pack["duel_foes"] = foes;
    let loaded = Content::load([Pack::from_text("foes.json", &pack.to_string())]);
    loaded.map(Arc::new).map_err(|error| error.to_string())
}

fn dummy(id: &str, rung: u32) -> Value {
    let habits = json!({"attacks": {}, "answers": {}});
    json!({"id": id, "weapon": "sword", "level": "easy", "rung": rung, "habits": habits})
}

#[test]
fn the_ladder_goes_up_by_rungs_and_saves_and_replays_on_the_way() {
    let content = with_foes(json!([dummy("top", 9), dummy("foot", 2)])).unwrap();
    let setup = setup(json!({"ladder": true}));
    let mut play = begin(&content, &setup);
    assert_eq!(json!(play.view(None))["named_foe"]["id"], "foot");
    let next = json!({"event": "challenger", "rung": 2});
    while !send(&mut play, DuelInput::Heavy, 100).contains(&next) {}
    assert_eq!(json!(play.view(None))["named_foe"]["id"], "top");

    let saved = play.save(&setup, Seed(1));
    saved.verify(&content).unwrap();
    let mut loaded = Match::<DuelGame>::load(&content, saved).unwrap();
    while play.game().result().is_none() {
        assert_eq!(
            send(&mut play, DuelInput::Heavy, 100),
            send(&mut loaded, DuelInput::Heavy, 100)
        );
    }
    assert!(matches!(play.game().result(), Some(Outcome::Won { .. })));
    let ladder = json!({"beaten": 2, "foes": 2, "lives": 3});
    assert_eq!(json!(loaded.view(None))["ladder"], ladder);
}

#[test]
fn a_lost_bout_is_fought_again_and_the_third_ends_the_climb() {
    let mut play = begin(&CONTENT, &setup(json!({"ladder": true})));
    let mut events = Vec::new();
    while play.game().result().is_none() {
        events.extend(send(&mut play, DuelInput::Wait, 3600));
    }
    let rematch = json!({"event": "challenger", "rung": 1});
    assert_eq!(events.iter().filter(|it| **it == rematch).count(), 2);
    assert_eq!(play.game().result(), Some(Outcome::Lost));
    let ladder = json!({"beaten": 0, "foes": 6, "lives": 0});
    assert_eq!(json!(play.view(None))["ladder"], ladder);
}

#[test]
fn a_foe_keeps_to_its_routine_and_each_number_shown_is_what_happens() {
    let mut play = begin(&CONTENT, &setup(json!({"foe": "gaffer_maul"})));
    let mut blows = Vec::new();
    while blows.len() < 3 {
        send(&mut play, DuelInput::Wait, 1);
        let intent = json!(play.view(None))["foe"]["intent"].clone();
        let Some(steps) = intent["lands_in"].as_u64() else {
            continue;
        };
        let events = send(&mut play, DuelInput::Block, steps as u32);
        if intent["technique"] == "breaker" {
            assert_eq!(events[0]["damage"], intent["damage"]);
        }
        assert!(events[0]["at"].is_array(), "{events:?}");
        blows.push(format!("{} {}", intent["attack"], intent["technique"]).replace('"', ""));
    }
    assert_eq!(blows, ["light plain", "heavy plain", "heavy breaker"]);
}

#[test]
fn the_foe_comes_to_expect_what_the_player_keeps_doing() {
    let content = with_foes(json!([dummy("dummy", 1)])).unwrap();
    let mut play = begin(&content, &setup(json!({"foe": "dummy"})));
    for swings in 1..=5 {
        assert_eq!(json!(play.view(None))["expects"], Value::Null, "{swings}");
        send(&mut play, DuelInput::Attack, 1);
        send(&mut play, DuelInput::Wait, 90);
    }
    assert_eq!(json!(play.view(None))["expects"], "light");
}

#[test]
fn only_a_second_person_can_command_the_foe() {
    let inputs = [DuelInput::Wait, DuelInput::MoveRight];
    let both = DuelCommand::Both { inputs, steps: 6 };
    let refusal = begin(&CONTENT, &DuelSetup::default()).dispatch(Seat::FIRST, both);
    assert!(
        refusal
            .unwrap_err()
            .to_string()
            .contains("not yours to command")
    );

    let setup = setup(json!({"two_players": true, "foe_weapon": "sword"}));
    let mut play = begin(&CONTENT, &setup);
    play.dispatch(Seat::FIRST, both).unwrap();
    assert!(send(&mut play, DuelInput::Wait, 600).is_empty());
    assert_eq!(play.view(None).foe.x, 188);
    play.save(&setup, Seed(1)).verify(&CONTENT).unwrap();
}

#[test]
fn a_foes_faults_are_named_with_their_place() {
    for (habits, fault) in [
        (json!({"routine": ["lihgt"]}), r#"habits.routine[0]: "#),
        (json!({"attacks": {"heavy": -1}}), "habits.attacks.heavy: "),
        (
            json!({"routine": vec!["light"; 17]}),
            "a routine has at most 16 attacks",
        ),
    ] {
        let foes = json!([{"id": "foe", "weapon": "sword", "habits": habits}]);
        let faults = with_foes(foes).err().unwrap();
        assert!(faults.contains(fault), "{faults}");
    }
}
