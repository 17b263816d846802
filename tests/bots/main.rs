//! The bots, the simulator and replay.

mod budget;
mod fairness;
#[cfg(feature = "cli")]
mod program;
mod skirmish;
mod versus;

use std::sync::Arc;

use forewarned::bots::{Advised, Bot, Simulated, Simulation, Skill, Tally};
use forewarned::content::{Content, Pack};
use forewarned::kits::cards::CardFight;
use forewarned::modes::{Encounter, EncounterSetup, HeroCommand, Opponents};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Match, Persist, Seat, TurnContext};
use serde_json::{Value, json};

/// A new match, with its setup written as JSON.
fn start<G: Persist>(rules: &G::Rules, setup: Value, seed: Seed) -> Match<G> {
    let setup = serde_json::from_value(setup).unwrap();
    Match::new(G::begin(rules, &setup, seed).unwrap())
}

fn against(content: &Arc<Content>, opponents: Opponents, seed: Seed) -> Encounter {
    Encounter::begin(content, &EncounterSetup::against(opponents), seed).unwrap()
}

fn simulate(pack: &str, enemy: &str, skill: Skill, games: u64) -> Tally {
    let content = Arc::new(Content::load([Pack::from_text("pack", pack)]).unwrap());
    let game = against(&content, Opponents::Enemies(vec![enemy.into()]), Seed(0));
    Simulation::new(skill, games, Seed(0)).run(&game, |_| {})
}

/// The figures are those of gamerpuppy/sts_lightspeed over a million of the same fights.
#[test]
fn the_benchmark_fight_agrees_with_an_independent_engine() {
    let pack = include_str!("../../benches/pack.json");
    let tally = simulate(pack, "bench_zealot", Skill::Random, 200_000);
    let won = tally.mean(tally.wins);
    let actions = tally.mean(tally.actions);
    assert!(
        (won - 0.765).abs() <= 0.003,
        "{won} won in {actions} actions"
    );
    assert!(
        (actions - 18.93).abs() <= 0.05,
        "{won} won in {actions} actions"
    );
    assert_eq!(tally.unfinished, 0);
    assert_eq!(tally.losses.iter().sum::<u64>(), 200_000);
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

/// A card is among the choices exactly when it is playable, and no question is open.
fn check_choices(game: &Encounter, context: &TurnContext) {
    let mut choices = Vec::new();
    game.choices(context, Seat::FIRST, &mut choices);
    let combat = game.cards().unwrap();
    let is_asking = matches!(choices[0], HeroCommand::Choose { .. });
    for place in 0..combat.kit().hand().len() {
        let is_offered = choices
            .iter()
            .any(|choice| matches!(choice, HeroCommand::Play { card, .. } if *card == place));
        assert_eq!(is_offered, !is_asking && combat.playable(place).is_ok());
    }
}

/// The simulator records no events and lists its choices by a short cut. Neither may change a game.
#[test]
fn a_game_is_the_same_with_and_without_its_events() {
    let content = Arc::new(Content::load([Pack::shipped()]).unwrap());
    let context = TurnContext::new(1, 1);
    let seen = |game: &Encounter| {
        let combat = game.cards().unwrap();
        let fighters = json!(combat.combatants().collect::<Vec<_>>());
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
            check_choices(&quiet, &context);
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
fn a_search_ahead_begins_with_the_search_and_plays_the_turn_out() {
    let content = Arc::new(Content::shipped());
    let context = TurnContext::new(1, 1);
    for seed in (0..5).map(Seed) {
        let mut game = against(&content, Opponents::Series, seed);
        let plan = game.search_ahead(&context, Seat::FIRST, seed);
        assert_eq!(Some(plan[0]), game.search(&context, Seat::FIRST, seed));
        for command in &plan {
            assert!(game.check(&context, Seat::FIRST, command).is_ok());
            let _ = game.apply(&context, Seat::FIRST, command, &mut Vec::new());
        }
        // The first deck has nothing that draws or asks.
        assert_ne!(game.fight_turn(), 1, "{plan:?}");
    }
}

#[test]
fn a_fight_that_can_not_end_is_unfinished() {
    let pack = |effects: Value| {
        let rock = json!({"id": "rock", "hp": 9, "moves": [{"id": "sit", "effects": []}]});
        let card =
            json!({"id": "c", "type": "skill", "rarity": "common", "cost": 0, "effects": effects});
        let hero = json!({"id": "h", "deck": ["c", "c"]});
        json!({"turn_enemies": [rock], "cards": [card], "heroes": [hero]}).to_string()
    };
    let stalled = simulate(&pack(json!([])), "rock", Skill::Random, 3);
    assert_eq!(stalled.unfinished, 3);
    assert_eq!(stalled.turns, 3 * 201);

    let endless_draw = pack(json!([{"type": "draw", "amount": 1}]));
    let looping = simulate(&endless_draw, "rock", Skill::Greedy, 1);
    assert_eq!(looping.unfinished, 1);
}

#[test]
fn over_the_shipped_encounters_each_bot_loses_clearly_less_than_the_last() {
    let content = Arc::new(Content::shipped());
    let pack: Value =
        serde_json::from_str(include_str!("../../content/fen/encounters.json")).unwrap();
    let lost = |skill, games| -> f64 {
        let mut total = 0.0;
        for encounter in pack["encounters"].as_array().unwrap() {
            let id = encounter["id"].as_str().unwrap();
            let game = against(&content, Opponents::Encounter(id.into()), Seed(0));
            let tally = Simulation::new(skill, games, Seed(1)).run(&game, |_| {});
            total += tally.mean(tally.health_lost);
        }
        total
    };
    let random = lost(Skill::Random, 60);
    let greedy = lost(Skill::Greedy, 60);
    let search = lost(Skill::Search, 6);
    assert!(
        greedy < 0.7 * random,
        "random {random}, greedy {greedy}, search {search}"
    );
    assert!(
        search < 0.9 * greedy,
        "random {random}, greedy {greedy}, search {search}"
    );
}

#[test]
fn the_interval_is_wilsons() {
    let mut tally = Tally::default();
    tally.games = 100;
    tally.wins = 50;
    let (low, high) = tally.win_interval();
    assert!((low - 0.4038).abs() < 1e-4);
    assert!((high - 0.5962).abs() < 1e-4);
}
