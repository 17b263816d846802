//! What wakes the main loop.

use std::time::Instant;

use crossterm::event::Event;

pub(super) enum Message {
    /// With when it came, since the screen may be busy for a while.
    Input(Event, Instant),
    /// No more keys will come, though the terminal may still be there.
    InputFailed,
    Redraw,
    /// Ctrl-Z, which stops the whole job, with any script that started the game.
    Suspend,
    /// SIGTSTP, which is for this process alone.
    #[cfg(unix)]
    Stop,
    /// Another program may have had the terminal.
    Resume,
    Leave,
}
