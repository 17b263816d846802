//! Fights between two AIs, and the duel as a game.

use forewarned::bots::{DuelTally, Simulation, Skill};
use forewarned::content::{Content, Pack};
use forewarned::melee::Level::{self, Easy, Hard, Normal};
use forewarned::modes::{DuelCommand, DuelGame, DuelInput, DuelSetup};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Match, Persist, Seat};
use serde_json::json;

use crate::{CONTENT, sword_pack};

fn unattended(first: Level, second: Level, duels: u64, seed: u64) -> DuelTally {
    let weapons = ["sword", "axe", "spear"].map(|id| CONTENT.move_set(id).unwrap());
    Simulation::new(Skill::Random, duels, Seed(seed))
        .run_duels([(first, &weapons), (second, &weapons)], |_| {})
        .unwrap()
}

#[test]
fn every_fight_ends_cleanly_and_equals_are_even_and_each_level_beats_the_one_below() {
    for (first, second, duels) in [
        (Easy, Easy, 800),
        (Normal, Normal, 800),
        (Hard, Hard, 800),
        (Normal, Easy, 100),
        (Hard, Normal, 100),
    ] {
        let seen = unattended(first, second, duels, 1);
        let won = seen.tally.mean(seen.tally.wins);
        let band = if first == second {
            0.45..=0.55
        } else {
            0.65..=1.0
        };
        assert!(band.contains(&won), "{first} against {second}: {won}");
        assert_eq!(
            [seen.tally.unfinished, seen.overlaps, seen.stray_blows],
            [0; 3]
        );
        assert!(seen.states().all(|(_, steps)| steps > 0), "{seen:?}");
        assert!(seen.events().all(|(_, count)| count > 0), "{seen:?}");
    }
}

#[test]
fn a_seed_replays_the_same_fight_on_any_platform() {
    let seen = unattended(Normal, Hard, 3, 7);
    assert_eq!(seen, unattended(Normal, Hard, 3, 7));
    assert_ne!(seen.steps, unattended(Normal, Hard, 3, 8).steps);
}

fn step(input: DuelInput, steps: u32) -> DuelCommand {
    DuelCommand::Step { input, steps }
}

#[test]
fn equal_neighbours_merge_in_the_journal_and_replay_alike() {
    let setup = DuelSetup::default();
    let mut play = Match::new(DuelGame::begin(&CONTENT, &setup, Seed(3)).unwrap());
    for input in [DuelInput::MoveRight, DuelInput::Attack, DuelInput::Wait] {
        for _ in 0..200 {
            play.dispatch(Seat::FIRST, step(input, 1)).unwrap();
        }
    }
    assert_eq!(play.journal_len(), 3);
    assert_eq!(play.journal()[1].command, step(DuelInput::Attack, 200));
    play.save(&setup, Seed(3)).verify(&CONTENT).unwrap();
    for steps in [0, 3601] {
        let result = play.dispatch(Seat::FIRST, step(DuelInput::Wait, steps));
        assert_eq!(result.unwrap_err().code(), "invalid_event");
    }
}

#[test]
fn a_duel_saved_in_mid_swing_goes_on_exactly() {
    let setup = DuelSetup::default();
    let mut play = Match::new(DuelGame::begin(&CONTENT, &setup, Seed(5)).unwrap());
    while json!(play.view(None))["foe"]["intent"]["strikes_in"] != 0 {
        play.dispatch(Seat::FIRST, step(DuelInput::Wait, 1))
            .unwrap();
    }
    let text = serde_json::to_string(&play.save(&setup, Seed(5))).unwrap();
    let mut loaded =
        Match::<DuelGame>::load(&CONTENT, serde_json::from_str(&text).unwrap()).unwrap();
    let attack = step(DuelInput::Attack, 900);
    let events = play.dispatch(Seat::FIRST, attack).unwrap();
    assert!(events.len() > 5);
    assert_eq!(loaded.dispatch(Seat::FIRST, attack).unwrap(), events);
    assert_eq!(json!(loaded.game().save()), json!(play.game().save()));
}

#[test]
fn fire_ends_a_round_in_which_nobody_is_hurt_and_a_drawn_round_is_fought_again() {
    let mut pack = sword_pack();
    for attack in ["light", "heavy"] {
        pack["move_sets"][0][attack]["damage"] = json!(0);
    }
    for other in ["string", "hold", "breaker"] {
        pack["move_sets"][0][other] = json!(null);
    }
    let blunt = Pack::from_text("blunt", &pack.to_string());
    let content = Content::load([blunt]).unwrap().into();
    let mut play = Match::new(DuelGame::begin(&content, &DuelSetup::default(), Seed(1)).unwrap());
    play.dispatch(Seat::FIRST, step(DuelInput::Wait, 2400))
        .unwrap();
    assert_eq!(json!(play.view(None))["you"]["health"], 100);
    let mut saved = json!(play.save(&DuelSetup::default(), Seed(1)));
    play.dispatch(Seat::FIRST, step(DuelInput::Wait, 1700))
        .unwrap();
    assert_eq!(play.turn(), 2);

    // All of the floor is burning now, and both have one burn left in them.
    saved["snapshot"]["bout"]["score"]["clock"] = json!(4000);
    for who in 0..2 {
        saved["snapshot"]["bout"]["fighters"][who]["health"] = json!(1);
    }
    let mut play =
        Match::<DuelGame>::load(&content, serde_json::from_value(saved).unwrap()).unwrap();
    play.dispatch(Seat::FIRST, step(DuelInput::Wait, 200))
        .unwrap();
    let view = json!(play.view(None));
    assert_eq!(view["round"], 2);
    assert_eq!(view["you"]["wins"], 0);
    assert_eq!(view["foe"]["wins"], 0);
    assert_eq!(play.game().result(), None);
}
