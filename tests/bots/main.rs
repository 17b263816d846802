//! The bots, the simulator and replay.

mod budget;
mod fairness;
#[cfg(feature = "cli")]
mod program;
mod skirmish;
mod versus;

use std::sync::Arc;

use forewarned::bots::{Bot, Simulated, Simulation, Skill, Tally};
use forewarned::content::{Content, Pack};
use forewarned::kits::cards::CardFight;
use forewarned::modes::{Encounter, EncounterSetup, HeroCommand, Opponents};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Persist, Seat, TurnContext};

fn against(content: &Arc<Content>, opponents: Opponents, seed: Seed) -> Encounter {
    Encounter::begin(content, &EncounterSetup::against(opponents), seed).unwrap()
}

fn simulate(pack: &str, enemy: &str, skill: Skill, games: u64) -> Tally {
    let content = Arc::new(Content::load([Pack::from_text("pack", pack)]).unwrap());
    Simulation::new(skill, games, Seed(0)).run(
        &against(&content, Opponents::Enemies(vec![enemy.into()]), Seed(0)),
        |_| {},
    )
}

/// The figures are those of gamerpuppy/sts_lightspeed over a million of the same fights.
#[test]
fn the_benchmark_fight_agrees_with_an_independent_engine() {
    let tally = simulate(
        include_str!("../../benches/pack.json"),
        "bench_zealot",
        Skill::Random,
        200_000,
    );
    let won = tally.mean(tally.wins);
    let actions = tally.mean(tally.actions);
    assert!(
        (won - 0.765).abs() <= 0.003 && (actions - 18.93).abs() <= 0.05,
        "{won} won in {actions} actions"
    );
    assert_eq!(
        (tally.unfinished, tally.losses.iter().sum::<u64>()),
        (0, 200_000)
    );
}

#[test]
fn the_result_is_the_same_on_any_number_of_threads() {
    let game = against(&Arc::new(Content::shipped()), Opponents::Series, Seed(9));
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| Simulation::new(Skill::Random, 3001, Seed(5)).run(&game, |_| {}))
    };
    assert_eq!(on(1), on(3));
}

/// The simulator's short cuts, past events and through the hand, must lead where a player's game
/// goes.
#[test]
fn a_game_is_the_same_with_and_without_its_events() {
    let content = Arc::new(Content::load([Pack::shipped()]).unwrap());
    let context = TurnContext::new(1, 1);
    let seen = |game: &Encounter| {
        let combat = game.cards().unwrap();
        let fighters = serde_json::json!(combat.combatants().collect::<Vec<_>>());
        (
            fighters,
            combat.kit().hand().to_vec(),
            combat.energy(),
            combat.streams().drawn(),
            game.totals(),
        )
    };
    for seed in (0..60).map(Seed) {
        let mut recorded = against(&content, Opponents::Series, seed);
        let mut bot = Bot::new(seed);
        let mut quiet = recorded.clone();
        quiet.restart(seed);
        // Bounded, since a hero who blocks everything can keep a fight going for ever.
        for _ in 0..300 {
            let Some(command) = bot.choose(Skill::Greedy, &quiet, &context, Seat::FIRST) else {
                break;
            };
            let mut choices = Vec::new();
            quiet.choices(&context, Seat::FIRST, &mut choices);
            for card in 0..quiet.cards().unwrap().kit().hand().len() {
                let plays = |choice: &HeroCommand| matches!(choice, HeroCommand::Play { card: played, .. } if *played == card);
                assert_eq!(
                    choices.iter().any(plays),
                    quiet.cards().unwrap().playable(card).is_ok()
                );
            }
            for game in [&mut recorded, &mut quiet] {
                let _ = game.apply(&context, Seat::FIRST, &command, &mut Vec::new());
            }
            assert_eq!(
                seen(&quiet),
                seen(&recorded),
                "seed {seed}, after {command:?}"
            );
        }
    }
}

#[test]
fn a_fight_that_can_not_end_is_unfinished() {
    let pack = |effects: &str| {
        format!(
            r#"{{"turn_enemies": [{{"id": "rock", "hp": 9, "moves": [{{"id": "sit", "effects": []}}]}}],
                "cards": [{{"id": "c", "type": "skill", "rarity": "common", "cost": 0, "effects": [{effects}]}}],
                "heroes": [{{"id": "h", "deck": ["c", "c"]}}]}}"#
        )
    };
    let stalled = simulate(&pack(""), "rock", Skill::Random, 3);
    assert_eq!((stalled.unfinished, stalled.turns), (3, 3 * 201));
    assert_eq!(
        simulate(
            &pack(r#"{"type": "draw", "amount": 1}"#),
            "rock",
            Skill::Greedy,
            1
        )
        .unfinished,
        1
    );
}

#[test]
fn over_the_shipped_encounters_each_bot_loses_clearly_less_than_the_last() {
    let content = Arc::new(Content::shipped());
    let pack: serde_json::Value =
        serde_json::from_str(include_str!("../../content/fen/encounters.json")).unwrap();
    let lost = |skill, games| -> f64 {
        let one = |encounter: &serde_json::Value| {
            let game = against(
                &content,
                Opponents::Encounter(encounter["id"].as_str().unwrap().into()),
                Seed(0),
            );
            let tally = Simulation::new(skill, games, Seed(1)).run(&game, |_| {});
            tally.mean(tally.health_lost)
        };
        pack["encounters"].as_array().unwrap().iter().map(one).sum()
    };
    let random = lost(Skill::Random, 60);
    let greedy = lost(Skill::Greedy, 60);
    let search = lost(Skill::Search, 6);
    assert!(
        greedy < 0.7 * random && search < 0.9 * greedy,
        "random {random}, greedy {greedy}, search {search}"
    );
}

#[test]
fn the_interval_is_wilsons() {
    let mut tally = Tally::default();
    tally.games = 100;
    tally.wins = 50;
    let (low, high) = tally.win_interval();
    assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4);
}
