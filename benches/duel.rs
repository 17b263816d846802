//! The duel: unattended fights against the clock, and the time from a key to its frame in a 200×60
//! terminal.
//!
//! `cargo bench --bench duel`. Under `cargo test` it makes a short run, to show that it works.

use std::io::{Read, Write};
use std::time::{Duration, Instant};

use forewarned::bots::{Simulation, Skill};
use forewarned::content::Content;
use forewarned::melee::{Level, STEPS_A_SECOND};
use forewarned::rng::Seed;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

/// The game ends every frame with the mark that ends a synchronised update.
const FRAME_END: &[u8] = b"\x1b[?2026l";

fn unattended(duels: u64) {
    let weapons = ["sword", "axe"].map(|id| Content::shipped().move_set(id).unwrap());
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .build()
        .unwrap();
    let began = Instant::now();
    let run = || {
        Simulation::new(Skill::Random, duels, Seed(0))
            .run_duels([(Level::Normal, &weapons[..]); 2], |_| {})
    };
    let played = pool.install(run).unwrap().steps as f64 / f64::from(STEPS_A_SECOND);
    println!(
        "unattended, one core   {:.0} times real time   target: 5,000",
        played / began.elapsed().as_secs_f64()
    );
}

/// In step mode a key plays six steps and draws one frame, so this is more than a step and a frame.
fn key_to_frame(keys: usize) -> Vec<Duration> {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("config.json"), r#"{"duel_speed": "step"}"#).unwrap();
    let pair = native_pty_system()
        .openpty(PtySize {
            rows: 60,
            cols: 200,
            pixel_width: 0,
            pixel_height: 0,
        })
        .unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_forewarned"));
    command.args(["duel", "--seed", "1", "--data-dir"]);
    command.arg(home.path());
    command.env("TERM", "xterm-256color");
    command.env_remove("NO_COLOR");
    let mut input = pair.master.take_writer().unwrap();
    let mut output = pair.master.try_clone_reader().unwrap();
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);

    let mut frame = vec![0; 1 << 20];
    let mut parser = vt100::Parser::new(60, 200, 0);
    // Gives the time to the frame, and whether the duel is over.
    let mut press = |key: &[u8]| {
        let start = Instant::now();
        let mut length = 0;
        input.write_all(key).unwrap();
        while !frame[..length].ends_with(FRAME_END) {
            let count = output.read(&mut frame[length..]).unwrap();
            assert!(count > 0, "the game ended");
            length += count;
        }
        let time = start.elapsed();
        parser.process(&frame[..length]);
        (time, parser.screen().contents().contains("R retry"))
    };
    press(b"");
    let timed = |key: &u8| {
        let (time, is_over) = press(&[*key]);
        if is_over {
            // The end screen takes no key until they have rested.
            std::thread::sleep(Duration::from_millis(1100));
            press(b"r");
        }
        time
    };
    let times = b"zttttttcttxttttttttttv"
        .iter()
        .cycle()
        .take(keys)
        .map(timed)
        .collect();
    input.write_all(b"\x03").unwrap();
    std::io::copy(&mut output, &mut std::io::sink()).ok();
    assert!(child.wait().unwrap().success());
    times
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let at =
        |percent: usize| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0;
    println!(
        "{name:<22} median {:.2} ms   99th {:.2} ms   slowest {:.2} ms   target: 2 ms",
        at(50),
        at(99),
        at(100)
    );
}

fn main() {
    let (duels, keys) = if std::env::args().any(|argument| argument == "--bench") {
        (2000, 3000)
    } else {
        (5, 30)
    };
    unattended(duels);
    // Each run is the same fight, so a key that is slow in only some of them was held up by the
    // machine.
    let runs = [(); 5].map(|()| key_to_frame(keys));
    report("six steps and a frame", runs.concat());
    report(
        "  each key's best of 5",
        (0..keys)
            .filter_map(|key| runs.iter().map(|run| run[key]).min())
            .collect(),
    );
}
