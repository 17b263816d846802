//! The binary in a 200×60 pseudo-terminal, for the benchmarks that time its frames.

use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

const SIZE: PtySize = PtySize {
    rows: 60,
    cols: 200,
    pixel_width: 0,
    pixel_height: 0,
};
/// The game ends every frame with the mark that ends a synchronised update.
const FRAME_END: &[u8] = b"\x1b[?2026l";

pub struct Game {
    pub child: Box<dyn Child + Send + Sync>,
    _master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Box<dyn Read + Send>,
    frame: Vec<u8>,
    parser: vt100::Parser,
}

impl Game {
    /// Gives the game, and the time to its first frame.
    pub fn launch(home: &Path, arguments: &[&str]) -> (Self, Duration) {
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

    /// Reads a frame, and gives the time of its last byte. Parsing it is left out of that time.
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
