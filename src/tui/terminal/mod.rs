//! Running the app on the real terminal, in a loop that sleeps until there is work.

mod display;
mod message;
mod pen;
mod raw_mode;
mod reader;
#[cfg(unix)]
mod unix;

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use self::display::Display;
#[cfg(test)]
pub(super) use self::display::write_changes;
use self::message::Message;
#[cfg(test)]
pub(super) use self::pen::Pen;
pub(super) use self::raw_mode::with_terminal;
use super::{App, Options};
use crate::content::Content;

/// What there is to say once the terminal has been given back.
pub(crate) struct Parting {
    /// Whether a game was left saved, or why it was not.
    pub saved: Result<bool, String>,
    /// Of the last daily game that ended.
    pub line_to_share: Option<String>,
}

/// Shows the title screen, lets `start` put something else on, and runs until the player leaves.
pub(crate) fn run(
    options: Options,
    content: Arc<Content>,
    start: impl FnOnce(&mut App),
) -> io::Result<Parting> {
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    unix::watch(&sender)?;
    let waker = sender.clone();
    let wake = move || {
        waker.send(Message::Redraw).ok();
    };
    let mut app = App::new(options, content, Arc::new(wake));
    start(&mut app);
    let outcome = with_terminal(|| {
        reader::spawn(sender);
        main_loop(&mut app, &messages)
    });
    // The game is saved even if the terminal has failed.
    let saved = app.flush();
    outcome?;
    Ok(Parting {
        saved,
        line_to_share: app.line_to_share.take(),
    })
}

fn main_loop(app: &mut App, messages: &Receiver<Message>) -> io::Result<()> {
    let mut display = Display::new();
    let mut has_mouse = false;
    let mut needs_redraw = true;
    while !app.quitting {
        let due = app.tick(Instant::now());
        if has_mouse != app.wants_mouse() {
            has_mouse = app.wants_mouse();
            raw_mode::capture_mouse(has_mouse)?;
        }
        if needs_redraw {
            display.draw(app.ui.theme.blank(), |buffer| app.draw(buffer))?;
        }
        let message = wait(messages, due);
        app.tick(Instant::now());
        needs_redraw = true;
        match message {
            Ok(Message::Input(event, at)) => {
                let has_changed = app.handle(event, at);
                needs_redraw = has_changed || due.is_some();
            }
            Ok(Message::Redraw) => {}
            Err(RecvTimeoutError::Timeout) => app.release_keys(Instant::now()),
            Ok(Message::Leave) | Err(RecvTimeoutError::Disconnected) => break,
            Ok(Message::InputFailed) => {
                return Err(io::Error::other("the keyboard can no longer be read"));
            }
            #[cfg(unix)]
            Ok(Message::Suspend) if unix::has_a_shell() => {
                suspend(app, unix::stop_job);
                needs_redraw = false;
            }
            #[cfg(unix)]
            Ok(Message::Stop) => {
                suspend(app, unix::stop_process);
                needs_redraw = false;
            }
            Ok(Message::Suspend) => {
                app.interrupt();
                app.note("The game can't be suspended here: there is no shell to go back to.");
            }
            Ok(Message::Resume) => {
                raw_mode::enter()?;
                display.forget();
                has_mouse = false;
            }
        }
    }
    Ok(())
}

/// Sleeps until there is a message, or until the next frame is due.
fn wait(messages: &Receiver<Message>, due: Option<Instant>) -> Result<Message, RecvTimeoutError> {
    match due {
        Some(due) => messages.recv_timeout(due.saturating_duration_since(Instant::now())),
        None => messages.recv().map_err(|_| RecvTimeoutError::Disconnected),
    }
}

/// Gives the terminal back, and stops. Continuing sends a signal, which takes the terminal again.
#[cfg(unix)]
fn suspend(app: &mut App, stop: fn()) {
    app.interrupt();
    app.flush().ok();
    raw_mode::restore();
    stop();
}
