//! A panic gives the terminal back.
//! This test program runs itself in a pty, so the game needs no way to cause one.

#[allow(dead_code, reason = "the tests of the binary use the rest")]
#[path = "../../../tests/terminal/pty.rs"]
mod pty;

use std::io;

use crossterm::event::EnableMouseCapture;
use portable_pty::CommandBuilder;

use crate::tui::terminal::with_terminal;

#[test]
#[ignore = "the test below runs it in a pty"]
#[should_panic = "on purpose"]
fn panics_with_the_terminal_taken() {
    with_terminal::<()>(|| {
        crossterm::execute!(io::stdout(), EnableMouseCapture)?;
        crossterm::event::read()?;
        panic!("on purpose")
    })
    .unwrap();
}

#[test]
fn a_panic_is_printed_on_a_restored_terminal() {
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--ignored", "--nocapture", "panics_with_the_terminal_taken"]);
    command.env("RUST_BACKTRACE", "0");
    let mut pty = pty::Pty::spawn(command);
    pty.until("the terminal is taken", pty::Pty::is_taken)
        .send("x");
    assert!(pty.exit().success());
    pty.until("the terminal is restored", pty::Pty::is_restored)
        .until_shown("on purpose");
}
