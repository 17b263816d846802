//! Taking the terminal, and giving it back whatever happens.

use std::io;
use std::thread;

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::terminal::{
    self, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};

pub(super) fn enter() -> io::Result<()> {
    // Off first: crossterm would otherwise believe that it is still on after a stop.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        Clear(ClearType::All),
        cursor::Hide
    )?;
    // Not every console has these, and play does not need them.
    execute!(io::stdout(), EnableBracketedPaste).ok();
    execute!(io::stdout(), EnableFocusChange).ok();
    Ok(())
}

/// Every step is tried and errors are ignored, since the terminal may be gone.
pub(super) fn restore() {
    execute!(io::stdout(), DisableMouseCapture).ok();
    execute!(io::stdout(), DisableBracketedPaste).ok();
    execute!(io::stdout(), DisableFocusChange).ok();
    execute!(
        io::stdout(),
        EndSynchronizedUpdate,
        LeaveAlternateScreen,
        cursor::Show
    )
    .ok();
    terminal::disable_raw_mode().ok();
}

pub(super) fn capture_mouse(is_on: bool) -> io::Result<()> {
    if is_on {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

/// Runs `task` with the terminal taken. It is given back afterwards, and before a panic is printed.
pub(in crate::tui) fn with_terminal<T>(task: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    restore_on_panic();
    let outcome = enter().and_then(|()| task());
    restore();
    outcome
}

/// Only for a panic on this thread: the game outlives one on a bot's.
fn restore_on_panic() {
    let report = std::panic::take_hook();
    let main_thread = thread::current().id();
    std::panic::set_hook(Box::new(move |panic| {
        if thread::current().id() == main_thread {
            restore();
        }
        report(panic);
    }));
}
