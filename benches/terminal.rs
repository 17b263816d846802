//! The binary in a 200×60 pseudo-terminal: launch to first frame, key to frame, peak memory, and
//! the cost of motion.
//!
//! `cargo bench --bench terminal`. Under `cargo test` it makes a short run, to show that it works.

mod support;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use support::{Game, LARGE, is_full_run, percentile};

/// After a change of turn or stage the game takes no key that commits until the keys have rested.
const PAUSE: Duration = Duration::from_millis(760);

const FIGHT: &[&str] = &["fight", "--seed", "1"];

/// What the next key does.
#[derive(Clone, Copy)]
enum Action {
    PlayOrAim,
    Pick,
    EndTurn,
    /// Goes on from a screen outside the fight with this key, which is not timed.
    Continue(u8),
}

/// The times from a key to its frame, for each action in a fight.
#[derive(Default)]
struct KeyTimes {
    plays: Vec<Duration>,
    picks: Vec<Duration>,
    turn_ends: Vec<Duration>,
}

impl KeyTimes {
    fn count(&self) -> usize {
        self.plays.len() + self.picks.len() + self.turn_ends.len()
    }

    fn all(&self) -> Vec<Duration> {
        [&self.plays[..], &self.picks, &self.turn_ends].concat()
    }
}

fn next_action(screen: &str) -> Action {
    let footer = screen.lines().last().unwrap_or_default();
    if footer.contains("target") {
        Action::Pick
    } else if footer.contains("retry") {
        Action::Continue(b'r')
    } else if !footer.contains("end turn") {
        Action::Continue(b'\r')
    } else if screen.contains("T ends the turn") {
        Action::EndTurn
    } else {
        Action::PlayOrAim
    }
}

/// Plays on until so many keys have been timed.
fn time_keys(game: &mut Game, keys: usize) -> KeyTimes {
    let mut times = KeyTimes::default();
    let mut untimed_in_a_row = 0;
    while times.count() < keys {
        match next_action(&game.screen()) {
            Action::PlayOrAim => times.plays.push(game.press(b'\r')),
            Action::Pick => times.picks.push(game.press(b'\r')),
            Action::EndTurn => {
                times.turn_ends.push(game.press(b't'));
                sleep(PAUSE);
            }
            Action::Continue(key) => {
                sleep(PAUSE);
                game.press(key);
                sleep(PAUSE);
                untimed_in_a_row += 1;
                assert!(untimed_in_a_row < 100, "no fight comes:\n{}", game.screen());
                continue;
            }
        }
        untimed_in_a_row = 0;
    }
    times
}

fn time_launches(home: &Path, arguments: &[&str], launches: usize) -> Vec<Duration> {
    let mut times = Vec::new();
    for _ in 0..launches {
        let (game, time) = Game::launch(home, arguments);
        game.quit();
        times.push(time);
    }
    times
}

/// What a turn's animation takes, from its key until all is still.
struct Turn {
    frames: u32,
    bytes: usize,
    /// For which the game's main thread ran. It is measured only on Linux.
    busy: Option<Duration>,
}

fn busy_time(game: &Game) -> Option<Duration> {
    let id = game.child.process_id()?;
    let figures = fs::read_to_string(format!("/proc/{id}/schedstat")).ok()?;
    Some(Duration::from_nanos(
        figures.split(' ').next()?.parse().ok()?,
    ))
}

/// A turn whose motion is measured.
struct Motion {
    name: &'static str,
    arguments: &'static str,
    /// It starts the turn.
    key: u8,
    /// The screen has all of these when it is still, before the turn and after it.
    when_still: &'static [&'static str],
}

/// A fight is still once the hand's last card has been dealt.
const DEALT: &[&str] = &["end turn", "╭ 5 "];

const MOTIONS: [Motion; 4] = [
    Motion {
        name: "three enemies",
        arguments: "fight toll_bridge --seed 1",
        key: b't',
        when_still: DEALT,
    },
    Motion {
        name: "a boss",
        arguments: "fight the_font --seed 1",
        key: b't',
        when_still: DEALT,
    },
    Motion {
        name: "a skirmish",
        arguments: "skirmish eel_weir --seed 1",
        key: b't',
        when_still: &["end turn"],
    },
    Motion {
        name: "a reveal",
        arguments: "versus --simultaneous --bots 1 --champions warden,eeler --seed 1",
        key: b'1',
        when_still: &["I inspect", "P2 Eeler"],
    },
];

/// Gives the number of frames until then.
fn watch_until_still(game: &mut Game, motion: &Motion) -> u32 {
    let is_still = |screen: String| motion.when_still.iter().all(|text| screen.contains(text));
    let mut frames = 0;
    while !is_still(game.screen()) {
        game.next_frame();
        frames += 1;
    }
    frames
}

fn watch_a_turn(home: &Path, size: (u16, u16), motion: &Motion) -> Turn {
    let arguments: Vec<&str> = motion.arguments.split(' ').collect();
    let (mut game, _) = Game::launch_at(size, home, &arguments);
    watch_until_still(&mut game, motion);
    sleep(PAUSE);
    let written = game.written;
    let busy = busy_time(&game);
    game.keys.write_all(&[motion.key]).unwrap();
    while !game.screen().contains("skip") {
        game.next_frame();
    }
    let turn = Turn {
        frames: watch_until_still(&mut game, motion),
        bytes: game.written - written,
        busy: busy_time(&game)
            .zip(busy)
            .map(|(after, before)| after - before),
    };
    game.quit();
    turn
}

fn report_motion(home: &Path) {
    for motion in &MOTIONS {
        let name = motion.name;
        let kilobytes = watch_a_turn(home, (120, 36), motion).bytes / 1000;
        println!("{name}: a turn at 120×36 writes {kilobytes} KB   target: 300 KB");
        let turn = watch_a_turn(home, LARGE, motion);
        if let Some(busy) = turn.busy {
            let milliseconds = (busy / turn.frames).as_secs_f64() * 1000.0;
            println!("{name}: an animated frame takes {milliseconds:.2} ms   target: 4 ms");
        }
    }
}

fn peak_kilobytes(game: &Game) -> Option<u32> {
    let id = game.child.process_id()?;
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    peak.split_whitespace().next()?.parse().ok()
}

fn report(name: &str, mut times: Vec<Duration>, target: &str) {
    times.sort_unstable();
    println!(
        "{name:<22} median {:6.2} ms   99th {:6.2} ms   of {:<5} {target}",
        percentile(&times, 50),
        percentile(&times, 99),
        times.len()
    );
}

fn main() {
    let launches = if is_full_run() { 100 } else { 3 };
    let keys = if is_full_run() { 1000 } else { 30 };
    report_motion(tempfile::tempdir().unwrap().path());
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    // With no animation, each key gives exactly one frame: the one with its whole result.
    fs::write(home.join("config.json"), r#"{"speed": "instant"}"#).unwrap();

    let (mut game, _) = Game::launch(home, FIGHT);
    let times = time_keys(&mut game, keys);
    let peak = peak_kilobytes(&game);
    game.quit();

    // Launches are timed last, so that the title screen has saves to read.
    let to_the_title = time_launches(home, &[], launches);
    let to_a_fight = time_launches(home, FIGHT, launches);
    report("launch to the title", to_the_title, "target: 50 ms");
    report("launch to a fight", to_a_fight, "target: 50 ms");
    report("key to frame", times.all(), "target: 2 ms at the 99th");
    report("  play or aim", times.plays, "");
    report("  pick", times.picks, "");
    report("  end turn", times.turn_ends, "");
    match peak {
        Some(kilobytes) => {
            let megabytes = f64::from(kilobytes) * 1024.0 / 1e6;
            println!("peak resident memory   {megabytes:.1} MB   target: 30 MB");
        }
        None => println!("peak resident memory is measured only on Linux"),
    }
}
