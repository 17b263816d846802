//! The binary in a 200×60 pseudo-terminal: launch to first frame, key to frame, and peak memory.
//!
//! `cargo bench --bench terminal`. Under `cargo test` it makes a short run, to show that it works.

use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

const SIZE: PtySize = PtySize {
    rows: 60,
    cols: 200,
    pixel_width: 0,
    pixel_height: 0,
};
/// The game ends every frame with the mark that ends a synchronised update.
const FRAME_END: &[u8] = b"\x1b[?2026l";

/// After a change of turn or stage the game takes no key that commits until the keys have rested.
const PAUSE: Duration = Duration::from_millis(760);

struct Game {
    child: Box<dyn Child + Send + Sync>,
    _master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Box<dyn Read + Send>,
    frame: Vec<u8>,
    parser: vt100::Parser,
}

impl Game {
    /// With the time to its first frame.
    fn launch(home: &Path, arguments: &[&str]) -> (Self, Duration) {
        let pair = native_pty_system().openpty(SIZE).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_forewarned"));
        command.args(arguments);
        command.args(["--data-dir".as_ref(), home.as_os_str()]);
        command.env("HOME", home);
        command.env("XDG_CONFIG_HOME", home);
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        let keys = pair.master.take_writer().unwrap();
        let output = pair.master.try_clone_reader().unwrap();
        let frame = vec![0; 1 << 20];
        let parser = vt100::Parser::new(SIZE.rows, SIZE.cols, 0);
        let start = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut game = Self {
            child,
            _master: pair.master,
            keys,
            output,
            frame,
            parser,
        };
        let time = game.next_frame() - start;
        (game, time)
    }

    /// When its last byte came. It is read on this thread, and parsed only after the clock is read.
    fn next_frame(&mut self) -> Instant {
        let mut length = 0;
        while !self.frame[..length].ends_with(FRAME_END) {
            let count = self.output.read(&mut self.frame[length..]).unwrap();
            assert!(
                count > 0,
                "the game ended: {}",
                String::from_utf8_lossy(&self.frame[..length])
            );
            length += count;
        }
        let end = Instant::now();
        self.parser.process(&self.frame[..length]);
        end
    }

    fn press(&mut self, key: u8) -> Duration {
        let start = Instant::now();
        self.keys.write_all(&[key]).unwrap();
        self.next_frame() - start
    }

    /// The key that goes on with the game, and which of [`KINDS`] it is, if it is one that is
    /// timed.
    fn next_key(&self) -> (u8, Option<usize>) {
        let screen = self.parser.screen().contents();
        let footer = screen.lines().last().unwrap_or_default();
        match () {
            () if footer.contains("target") => (b'\r', Some(1)),
            () if footer.contains("retry") => (b'r', None),
            () if !footer.contains("end turn") => (b'\r', None),
            () if screen.contains("T ends the turn") => (b't', Some(2)),
            () => (b'\r', Some(0)),
        }
    }

    fn peak_kilobytes(&self) -> Option<u32> {
        let status =
            fs::read_to_string(format!("/proc/{}/status", self.child.process_id()?)).ok()?;
        status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))?
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    }

    fn quit(mut self) {
        self.keys.write_all(b"\x03").unwrap();
        // Some systems hold a process until its output is read.
        std::io::copy(&mut self.output, &mut std::io::sink()).ok();
        assert!(self.child.wait().unwrap().success());
    }
}

const KINDS: [&str; 3] = ["  play or aim", "  pick", "  end turn"];

fn report(name: &str, mut times: Vec<Duration>, target: &str) {
    times.sort_unstable();
    let at =
        |percent: usize| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0;
    println!(
        "{name:<22} median {:6.2} ms   99th {:6.2} ms   of {:<5} {target}",
        at(50),
        at(99),
        times.len()
    );
}

fn main() {
    let (launches, keys) = if env::args().any(|argument| argument == "--bench") {
        (100, 1000)
    } else {
        (3, 30)
    };
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    // With no animation, each key gives exactly one frame: the one with its whole result.
    fs::write(home.join("config.json"), r#"{"speed": "instant"}"#).unwrap();

    let (mut game, _) = Game::launch(home, &["fight", "--seed", "1"]);
    let mut times: [Vec<Duration>; 3] = Default::default();
    let mut untimed = 0;
    while times.iter().map(Vec::len).sum::<usize>() < keys {
        let (key, kind) = game.next_key();
        if kind.is_none() {
            std::thread::sleep(PAUSE);
        }
        let time = game.press(key);
        if kind.is_none() || key == b't' {
            std::thread::sleep(PAUSE);
        }
        untimed = kind.map_or(untimed + 1, |_| 0);
        assert!(
            untimed < 100,
            "no fight comes:\n{}",
            game.parser.screen().contents()
        );
        kind.into_iter().for_each(|kind| times[kind].push(time));
    }
    let peak = game.peak_kilobytes();
    game.quit();

    // By now there are saves for the title screen to read.
    for (name, arguments) in [
        ("launch to the title", &[][..]),
        ("launch to a fight", &["fight", "--seed", "1"]),
    ] {
        let launch = |_| {
            let (game, time) = Game::launch(home, arguments);
            game.quit();
            time
        };
        report(name, (0..launches).map(launch).collect(), "target: 50 ms");
    }
    report("key to frame", times.concat(), "target: 2 ms at the 99th");
    KINDS
        .into_iter()
        .zip(times)
        .for_each(|(name, times)| report(name, times, ""));
    match peak {
        Some(peak) => {
            println!(
                "{:<22} {:.1} MB   target: 20 MB",
                "peak resident memory",
                f64::from(peak) * 1024.0 / 1e6
            )
        }
        None => println!("peak resident memory is measured only on Linux"),
    }
}
