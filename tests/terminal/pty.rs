//! A program in a pseudo-terminal, and what that terminal shows.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{
    Child, CommandBuilder, ExitStatus, MasterPty, PtySize, SlavePty, native_pty_system,
};
use vt100::{MouseProtocolMode, Parser, Screen};

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);
/// How long to wait for output before a condition is tried again.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    /// `None` once the terminal is closed.
    ends: Option<Ends>,
    parser: Parser,
    first_modes: String,
    pub output: Vec<u8>,
}

/// Both ends of the terminal, and the thread that reads from it.
struct Ends {
    master: Box<dyn MasterPty + Send>,
    /// Held open, so that its modes outlast the program.
    _slave: Box<dyn SlavePty + Send>,
    keys: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    reader: JoinHandle<()>,
}

fn modes(master: &dyn MasterPty) -> String {
    let termios = master.get_termios().unwrap();
    let flags = (
        termios.input_flags,
        termios.output_flags,
        termios.local_flags,
    );
    format!("{flags:?}")
}

/// The thread ends with the output, or at the first output after the receiver is dropped.
fn read_on_a_thread(mut source: Box<dyn Read + Send>) -> (Receiver<Vec<u8>>, JoinHandle<()>) {
    let (sender, chunks) = mpsc::channel();
    let reader = thread::spawn(move || {
        let mut chunk = [0; 1 << 14];
        while let Ok(count @ 1..) = source.read(&mut chunk) {
            if sender.send(chunk[..count].to_vec()).is_err() {
                return;
            }
        }
    });
    (chunks, reader)
}

impl Pty {
    /// At 80×24. It is an xterm, unless the command sets `TEST_TERM`.
    pub fn spawn(mut command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = modes(&*pair.master);
        let term = command
            .get_env("TEST_TERM")
            .unwrap_or("xterm-256color".as_ref())
            .to_owned();
        command.env("TERM", term);
        command.env("LC_ALL", "C.UTF-8");
        let child = pair.slave.spawn_command(command).unwrap();
        let (chunks, reader) = read_on_a_thread(pair.master.try_clone_reader().unwrap());
        let keys = pair.master.take_writer().unwrap();
        let ends = Ends {
            master: pair.master,
            _slave: pair.slave,
            keys,
            chunks,
            reader,
        };
        Self {
            child,
            ends: Some(ends),
            parser: Parser::new(24, 80, 0),
            first_modes,
            output: Vec::new(),
        }
    }

    fn ends(&mut self) -> &mut Ends {
        self.ends.as_mut().expect("the terminal is open")
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.ends().keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in output for long enough that the next key counts as deliberate.
    pub fn pause(&mut self) -> &mut Self {
        let start = Instant::now();
        self.until("a pause", |_| start.elapsed() > Duration::from_millis(800))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, cols);
        let size = PtySize {
            rows,
            cols,
            ..PtySize::default()
        };
        self.ends().master.resize(size).unwrap();
        self
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let script = format!("kill -s {name} {}", self.id());
        let status = Command::new("sh").args(["-c", &script]).status();
        assert!(status.unwrap().success());
        self
    }

    /// Takes in the next output, if any comes in time.
    pub fn listen(&mut self, time: Duration) {
        let Some(ends) = &self.ends else {
            return thread::sleep(time);
        };
        if let Ok(chunk) = ends.chunks.recv_timeout(time) {
            self.parser.process(&chunk);
            self.output.extend(chunk);
        }
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(
                start.elapsed() < TIMEOUT,
                "never happened: {what}\n{}",
                self.screen().contents()
            );
            self.listen(POLL_INTERVAL);
        }
        self
    }

    #[track_caller]
    pub fn until_shown(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.screen().contents().contains(text))
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.until("the program ends", |pty| {
            pty.child.try_wait().unwrap().is_some()
        });
        self.child.wait().unwrap()
    }

    /// Raw mode, the alternate screen, the mouse, paste and the hidden cursor.
    fn changes(&mut self) -> [bool; 5] {
        let raw = modes(&*self.ends().master) != self.first_modes;
        let screen = self.screen();
        let mouse = screen.mouse_protocol_mode() != MouseProtocolMode::None;
        [
            raw,
            screen.alternate_screen(),
            mouse,
            screen.bracketed_paste(),
            screen.hide_cursor(),
        ]
    }

    /// Whether the game has made all of its changes to the terminal.
    pub fn is_taken(&mut self) -> bool {
        self.changes() == [true; 5]
    }

    pub fn is_restored(&mut self) -> bool {
        self.changes() == [false; 5]
    }

    /// As when its window is closed.
    pub fn close(&mut self) -> &mut Self {
        let Ends {
            mut keys,
            chunks,
            reader,
            ..
        } = self.ends.take().expect("the terminal is open");
        drop(chunks);
        // The reader holds the terminal open until output wakes it; Ctrl-L asks for some.
        keys.write_all(b"\x0c").unwrap();
        reader.join().unwrap();
        self
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.child.kill().ok();
            self.child.wait().ok();
        }
    }
}
