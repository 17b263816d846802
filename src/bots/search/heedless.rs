//! No shipped build wins without reading the enemy.
//!
//! The player here lists the ways to play a turn as the search bot does, but never asks what the
//! enemies will do. It blocks for its act's usual blow, and spends the rest on what seems best.
//! It does see the result of a move that it hurries, and cards that read an intent work for it.

use std::sync::Arc;

use rayon::prelude::*;
use serde_json::Value;

use super::{Plan, list_plans};
use crate::bots::fight::{blind_clone, evaluate};
use crate::bots::policy::RolloutPolicy;
use crate::bots::{Advised, Simulated, TURN_CAP, best_by, shipped};
use crate::combat::Combat;
use crate::content::Content;
use crate::modes::fight::{self, with_combat};
use crate::modes::{Campaign, CampaignSetup, HeroCommand};
use crate::rng::Seed;
use crate::turns::{Game, Outcome, Persist, Seat, TurnContext};

/// Each hero, its folder of `content/`, and the files there that are builds.
const BUILDS: [(&str, &str, &[&str]); 4] = [
    (
        "lookout",
        "cards",
        &["exactness", "bulwark", "blight", "tempo"],
    ),
    ("horologer", "horologer", &["fuses", "delay", "haste"]),
    (
        "ragpicker",
        "ragpicker",
        &["sorting", "bonfire", "patchwork"],
    ),
    ("gambler", "dice", &["countdown", "sleight", "calling"]),
];
const USUAL_BLOW_BY_ACT: [u32; 3] = [9, 15, 21];
/// So that a card which draws is played, though what it draws is not counted.
const ANY_PLAY_WORTH: f64 = 0.01;
/// With many fewer, chance decides whether a build near the limit passes.
const RUNS: u64 = 120;
/// Well short of the 30% at which a build counts as one that wins.
const MOST_WINS: u64 = RUNS / 10;
const MOST_COMMANDS: u64 = 10_000;

fn heedless_play<K: RolloutPolicy>(combat: &Combat<K>, blow: u32, seed: Seed) -> HeroCommand {
    let score = |plan: &Plan<K>| {
        let mut after = Combat::clone(&plan.before_last);
        let mut score = 0.0;
        if plan.last != HeroCommand::EndTurn {
            let _ = fight::apply(&mut after, plan.last);
            score += ANY_PLAY_WORTH;
        }
        score + evaluate(&after) + f64::from(after.hero().block().min(blow))
    };
    let best = best_by(list_plans(blind_clone(combat, seed)), score);
    best.map_or(HeroCommand::EndTurn, |plan| plan.first())
}

/// Everything but the plays of a fight is the greedy bot's choice.
fn wins(mut game: Campaign, seed: Seed) -> bool {
    game.restart(seed);
    let context = TurnContext::new(1, 1);
    for count in 0..MOST_COMMANDS {
        if let Some(outcome) = game.result() {
            return matches!(outcome, Outcome::Won { winners } if winners.contains(Seat::FIRST));
        }
        assert!(game.fight_turn() <= TURN_CAP);
        let seed = seed.child(count);
        let blow = USUAL_BLOW_BY_ACT[game.act() as usize - 1];
        let command = match game.combat() {
            hero if hero.active() && hero.question().is_none() => {
                with_combat!(hero, combat => heedless_play(combat, blow, seed))
            }
            _ => game.greedy(&context, Seat::FIRST, seed).unwrap(),
        };
        let _ = game.apply(&context, Seat::FIRST, &command, &mut Vec::new());
    }
    panic!("the run with {seed:?} did not end");
}

/// The ids of the cards or gear in a file that rewards can offer.
fn rewards_in(folder: &str, name: &str) -> Vec<String> {
    let path = shipped::folder().join(folder).join(format!("{name}.json"));
    let pack = shipped::files(&path).remove(0);
    let pieces = pack.get("cards").unwrap_or(&pack["gear"]);
    let pieces = pieces.as_array().unwrap().iter();
    let rewards = pieces.filter(|piece| piece["rarity"] != "special");
    let id = |piece: &Value| piece["id"].as_str().unwrap().to_owned();
    rewards.map(id).collect()
}

#[test]
#[ignore = "it takes minutes: cargo test --lib heedless -- --ignored --nocapture"]
fn no_build_wins_without_reading_the_enemy() {
    let content = Arc::new(Content::shipped());
    let mut too_easy: Vec<&str> = Vec::new();
    for (hero, folder, builds) in BUILDS {
        for build in builds {
            let setup = CampaignSetup {
                hero: Some(hero.into()),
                pool: Some([rewards_in(folder, build), rewards_in(folder, "bridges")].concat()),
                ..CampaignSetup::default()
            };
            let game = Campaign::begin(&content, &setup, Seed(0)).unwrap();
            let seeds = (0..RUNS).into_par_iter().map(|run| Seed(0).child(run));
            let won = seeds.filter(|seed| wins(game.clone(), *seed)).count() as u64;
            println!("{build}: {won} of {RUNS}");
            too_easy.extend((won > MOST_WINS).then_some(*build));
        }
    }
    assert!(too_easy.is_empty(), "{too_easy:?}");
}
