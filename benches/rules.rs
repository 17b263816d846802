//! A fight, a clone, a dispatch early and late, a hint, and loading packs.
//! `docs/performance.md` has the figures.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Duration;

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use forewarned::bots::{Bot, Simulated, hint};
use forewarned::content::{Content, Pack};
use forewarned::modes::{Encounter, EncounterSetup, HeroCommand, Opponents};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Match, Persist, Seat, TurnContext};
use serde_json::json;

/// A fight that goes on for as long as it is played.
const ENDLESS: &str = r#"{
  "turn_enemies": [{ "id": "wall", "hp": 1000000,
                     "moves": [{ "id": "lean", "effects": [{ "type": "damage", "amount": 1 }] }] }],
  "heroes": [{ "id": "patient", "health": 1000000,
               "deck": ["bench_cut", "bench_cut", "bench_cut", "bench_cut", "bench_cut"] }]
}"#;

fn encounter(hero: &str, enemies: &[&str]) -> Encounter {
    let packs = [
        Pack::shipped(),
        Pack::from_text("bench", include_str!("pack.json")),
        Pack::from_text("endless", ENDLESS),
    ];
    let enemies = enemies.iter().map(ToString::to_string).collect();
    let mut setup = EncounterSetup::against(Opponents::Enemies(enemies));
    setup.hero = Some(hero.into());
    let content = Arc::new(Content::load(packs).unwrap());
    Encounter::begin(&content, &setup, Seed(1)).unwrap()
}

fn fights(criterion: &mut Criterion) {
    let mut game = encounter("bench_hero", &["bench_zealot"]);
    criterion.bench_function("state clone", |bench| {
        bench.iter(|| black_box(&game).clone())
    });
    let mut bot = Bot::new(Seed(0));
    let context = TurnContext::new(1, 1);
    let mut number = 0;
    criterion.bench_function("fight", |bench| {
        bench.iter(|| {
            number += 1;
            game.restart(Seed(number));
            while let Some(command) = bot.choose_at_random(&game, &context, Seat::FIRST) {
                let _ = game.apply(&context, Seat::FIRST, &command, &mut Vec::new());
            }
        });
    });
    let crowd = ["brute", "toad", "heron", "mudwife", "wisp", "slime"];
    let crowded = Match::new(encounter("lookout", &crowd));
    criterion.bench_function("hint against six enemies", |bench| {
        bench.iter(|| hint(&crowded))
    });
}

fn dispatch(criterion: &mut Criterion) {
    let mut play = Match::new(encounter("patient", &["wall"]));
    let cut = HeroCommand::Play {
        card: 0,
        target: "e1".parse().ok(),
    };
    for number in 1..=10_000 {
        if number == 10 || number == 10_000 {
            criterion.bench_function(&format!("dispatch of command {number}"), |bench| {
                bench.iter_batched_ref(
                    || play.clone(),
                    |play| play.dispatch(Seat::FIRST, cut).unwrap(),
                    BatchSize::SmallInput,
                );
            });
        }
        let command = if number % 2 == 0 {
            cut
        } else {
            HeroCommand::EndTurn
        };
        play.dispatch(Seat::FIRST, command).unwrap();
    }
}

fn loading(criterion: &mut Criterion) {
    for count in [2000, 20_000] {
        let enemy = |number: usize| {
            let call = json!([
                {"type": "damage", "amount": 5},
                {"type": "summon", "enemy": format!("foe{}", number * 7 % count)},
            ]);
            let moves = json!([
                {"id": "call", "effects": call},
                {"id": "hex", "effects": [{"type": "apply_status", "status": "weak"}]},
            ]);
            json!({
                "id": format!("foe{number}"),
                "hp": [10, 20],
                "moves": moves,
                "start": {"thorns": 1},
            })
        };
        let enemies: Vec<_> = (0..count).map(enemy).collect();
        let text = json!({ "turn_enemies": enemies }).to_string();
        criterion.bench_function(&format!("load {count} enemies"), |bench| {
            bench.iter(|| Content::load([Pack::from_text("many", &text)]).unwrap())
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(3));
    targets = fights, dispatch, loading
}
criterion_main!(benches);
