//! The binary in a pseudo-terminal, for the benchmarks that time its frames.

use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Columns and rows.
pub const LARGE: (u16, u16) = (200, 60);
/// The game ends every frame with the mark that ends a synchronised update.
const FRAME_END: &[u8] = b"\x1b[?2026l";

pub struct Game {
    pub child: Box<dyn Child + Send + Sync>,
    _master: Box<dyn MasterPty + Send>,
    pub keys: Box<dyn Write + Send>,
    output: Box<dyn Read + Send>,
    frame: Vec<u8>,
    parser: vt100::Parser,
    /// All that the game has written, in bytes.
    pub written: usize,
}

impl Game {
    /// Gives the game, and the time to its first frame.
    pub fn launch(home: &Path, arguments: &[&str]) -> (Self, Duration) {
        Self::launch_at(LARGE, home, arguments)
    }

    pub fn launch_at(
        (cols, rows): (u16, u16),
        home: &Path,
        arguments: &[&str],
    ) -> (Self, Duration) {
        let size = PtySize {
            rows,
            cols,
            ..PtySize::default()
        };
        let pair = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_forewarned"));
        command.args(arguments);
        command.args(["--data-dir".as_ref(), home.as_os_str()]);
        command.env("HOME", home);
        command.env("XDG_CONFIG_HOME", home);
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        command.env_remove("NO_COLOR");
        let keys = pair.master.take_writer().unwrap();
        let output = pair.master.try_clone_reader().unwrap();
        let frame = vec![0; 1 << 22];
        let parser = vt100::Parser::new(rows, cols, 0);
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
            written: 0,
        };
        let time = game.next_frame() - start;
        (game, time)
    }

    /// Reads a frame, and gives the time of its last byte. Parsing it is left out of that time.
    pub fn next_frame(&mut self) -> Instant {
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
        self.written += length;
        self.parser.process(&self.frame[..length]);
        end
    }

    /// Gives the time from the key to the end of its frame.
    pub fn press(&mut self, key: u8) -> Duration {
        let start = Instant::now();
        self.keys.write_all(&[key]).unwrap();
        self.next_frame() - start
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn quit(mut self) {
        self.keys.write_all(b"\x03").unwrap();
        // Some systems hold a process until its output is read.
        std::io::copy(&mut self.output, &mut std::io::sink()).ok();
        assert!(self.child.wait().unwrap().success());
    }
}

/// Whether this is `cargo bench`, and not the short run of `cargo test`.
pub fn is_full_run() -> bool {
    std::env::args().any(|argument| argument == "--bench")
}

/// The time, in milliseconds, that this percentage of the sorted times do not exceed.
pub fn percentile(sorted: &[Duration], percent: usize) -> f64 {
    let rank = (sorted.len() * percent).div_ceil(100);
    sorted[rank - 1].as_secs_f64() * 1000.0
}
