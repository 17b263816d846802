//! The duel: unattended fights against the clock, and the time from a key to its frame in a 200×60
//! terminal.
//!
//! `cargo bench --bench duel`. Under `cargo test` it makes a short run, to show that it works.

mod support;

use std::time::{Duration, Instant};

use forewarned::bots::{Simulation, Skill};
use forewarned::content::Content;
use forewarned::melee::{Level, STEPS_A_SECOND};
use forewarned::rng::Seed;
use support::{Game, is_full_run, percentile};

/// Attacks, blocks and dodges, with waits between them. They are pressed over and over.
const KEYS: &[u8] = b"zttttttcttxttttttttttv";

fn unattended(duels: u64) {
    let weapons = ["sword", "axe"].map(|id| Content::shipped().move_set(id).unwrap());
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .build()
        .unwrap();
    let sides = [(Level::Normal, &weapons[..]); 2];
    let simulation = Simulation::new(Skill::Random, duels, Seed(0));
    let began = Instant::now();
    let tally = pool
        .install(|| simulation.run_duels(sides, |_| {}))
        .unwrap();
    let seconds_played = tally.steps as f64 / f64::from(STEPS_A_SECOND);
    let speed = seconds_played / began.elapsed().as_secs_f64();
    println!("unattended, one core   {speed:.0} times real time   target: 5,000");
}

/// In step mode a key plays six steps and draws one frame, so this is more than a step and a frame.
fn key_to_frame(keys: usize) -> Vec<Duration> {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("config.json"), r#"{"duel_speed": "step"}"#).unwrap();
    let (mut game, _) = Game::launch(home.path(), &["duel", "--seed", "1"]);
    let mut times = Vec::new();
    for key in KEYS.iter().cycle().take(keys) {
        times.push(game.press(*key));
        if game.screen().contains("R retry") {
            // The end screen takes no key until the keys have rested.
            std::thread::sleep(Duration::from_millis(1100));
            game.press(b'r');
        }
    }
    game.quit();
    times
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort_unstable();

    println!(
        "{name:<22} median {:.2} ms   99th {:.2} ms   slowest {:.2} ms   target: 2 ms",
        percentile(&times, 50),
        percentile(&times, 99),
        percentile(&times, 100)
    );
}

fn main() {
    let duels = if is_full_run() { 2000 } else { 5 };
    let keys = if is_full_run() { 3000 } else { 30 };
    unattended(duels);
    // Each run is the same fight, so a key that is slow in only some of them was held up by the
    // machine.
    let runs = [(); 5].map(|()| key_to_frame(keys));
    report("six steps and a frame", runs.concat());
    let best_time = |key: usize| runs.iter().map(|run| run[key]).min();
    let best_times = (0..keys).filter_map(best_time).collect();
    report("  each key's best of 5", best_times);
}
