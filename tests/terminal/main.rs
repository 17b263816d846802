//! The real binary in a pseudo-terminal.
#![cfg(all(unix, feature = "cli"))]

mod leaving;
mod playing;
mod pty;

use portable_pty::CommandBuilder;
use pty::Pty;
use tempfile::TempDir;

const PACK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/tui/tests/pack.json");
/// It ends every frame.
const FRAME_END: &[u8] = b"\x1b[?2026l";

/// A home folder with nothing in it.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn command(&self, arguments: &str) -> CommandBuilder {
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_forewarned"));
        command.args(["--content", PACK, "--seed", "1", "--data-dir"]);
        command.arg(self.0.path().join("data"));
        command.args(arguments.split_whitespace());
        for folder in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
            command.env(folder, self.0.path());
        }
        command.env_remove("NO_COLOR");
        // A backtrace would push an error's message off the screen.
        command.env_remove("RUST_BACKTRACE");
        command
    }

    fn fight_command(&self) -> CommandBuilder {
        self.command("fight blob burr --hero tester --deck poke,poke,poke,poke,poke")
    }

    /// A fight, with its first frame drawn.
    fn fight(&self) -> Pty {
        started(self.fight_command())
    }
}

fn started(command: CommandBuilder) -> Pty {
    let mut pty = Pty::spawn(command);
    pty.until("the first frame", |pty| {
        pty.is_taken() && pty.output.ends_with(FRAME_END)
    });
    pty
}
