//! The real terminal: taking it, giving it back whatever happens, and the loop that sleeps until
//! there is work.

#[cfg(unix)]
mod unix;

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture, Event, KeyCode, KeyEventKind, KeyModifiers,
};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::backend::CrosstermBackend;

use super::{App, Options};
use crate::content::Content;

type Terminal = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

enum Message {
    /// With when it came, since the screen may be busy for a while.
    Input(Event, Instant),
    /// No more keys will come, though the terminal may still be there.
    InputFailed,
    Redraw,
    /// Ctrl-Z, which stops the whole job, with any script that started the game.
    Suspend,
    /// The signal, which is for this process alone.
    #[cfg(unix)]
    Stop,
    /// Another program may have had the terminal.
    Resume,
    Leave,
}

fn take() -> io::Result<()> {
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

/// Each step is tried, and none may fail aloud: the terminal may be gone.
fn give_back() {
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

/// Runs `task` with the terminal taken. It is given back afterwards, and before a panic is printed.
pub(super) fn with_terminal<T>(task: impl FnOnce(&mut Terminal) -> io::Result<T>) -> io::Result<T> {
    let report = std::panic::take_hook();
    let ours = thread::current().id();
    std::panic::set_hook(Box::new(move |panic| {
        if thread::current().id() == ours {
            give_back();
        }
        report(panic);
    }));
    let outcome = take().and_then(|()| {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 17, io::stdout()));
        // Its drop prints on failure, which aborts once the terminal is gone.
        let mut terminal = ManuallyDrop::new(Terminal::new(backend)?);
        task(&mut terminal)
    });
    give_back();
    outcome
}

/// Shows the title screen, lets `start` put something else on, and runs until the player leaves.
/// Gives whether a game was left saved, or why it was not.
pub(crate) fn run(
    options: Options,
    content: Arc<Content>,
    start: impl FnOnce(&mut App),
) -> io::Result<Result<bool, String>> {
    let (sender, messages) = mpsc::channel();
    let waker = sender.clone();
    #[cfg(unix)]
    unix::watch(&sender)?;
    let mut app = App::new(
        options,
        content,
        Arc::new(move || drop(waker.send(Message::Redraw))),
    );
    start(&mut app);
    let shown = with_terminal(|terminal| {
        thread::spawn(move || forward_input(&sender, read_events));
        show(&mut app, terminal, &messages)
    });
    let saved = app.flush();
    shown.map(|()| saved)
}

#[cfg(unix)]
use unix::read_events;

/// Returns if the terminal closes.
#[cfg(not(unix))]
fn read_events(forward: &mut dyn FnMut(Event)) -> io::Result<()> {
    loop {
        forward(crossterm::event::read()?);
    }
}

/// However `read` ends, even by a panic, the game is told to save and leave.
fn forward_input(
    sender: &Sender<Message>,
    read: impl FnOnce(&mut dyn FnMut(Event)) -> io::Result<()>,
) {
    let mut forward = |event: Event| {
        let chord = event.as_key_event().filter(|key| {
            key.kind != KeyEventKind::Release && key.modifiers.contains(KeyModifiers::CONTROL)
        });
        let message = match chord.map(|key| key.code) {
            Some(KeyCode::Char('c' | 'C')) => Message::Leave,
            Some(KeyCode::Char('z' | 'Z')) => Message::Suspend,
            Some(KeyCode::Char('l' | 'L')) => Message::Resume,
            _ => Message::Input(event, Instant::now()),
        };
        sender.send(message).ok();
    };
    let ended = catch_unwind(AssertUnwindSafe(|| read(&mut forward)));
    sender
        .send(if matches!(ended, Ok(Ok(()))) {
            Message::Leave
        } else {
            Message::InputFailed
        })
        .ok();
}

fn show(app: &mut App, terminal: &mut Terminal, messages: &Receiver<Message>) -> io::Result<()> {
    let mut has_mouse = false;
    let mut stale = true;
    while !app.quitting {
        let due = app.tick(Instant::now());
        if has_mouse != app.wants_mouse() {
            has_mouse ^= true;
            if has_mouse {
                execute!(io::stdout(), EnableMouseCapture)
            } else {
                execute!(io::stdout(), DisableMouseCapture)
            }?;
        }
        if stale {
            // A terminal that knows these marks shows a large frame at once, without tearing.
            queue!(terminal.backend_mut(), BeginSynchronizedUpdate)?;
            terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
            execute!(terminal.backend_mut(), EndSynchronizedUpdate)?;
        }
        let message = match due {
            Some(due) => messages.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => messages.recv().map_err(|_| RecvTimeoutError::Disconnected),
        };
        app.tick(Instant::now());
        stale = true;
        match message {
            Ok(Message::Input(event, at)) => stale = app.handle(event, at) || due.is_some(),
            Ok(Message::Redraw) => {}
            Err(RecvTimeoutError::Timeout) => app.release_keys(Instant::now()),
            Ok(Message::Leave) | Err(RecvTimeoutError::Disconnected) => break,
            Ok(Message::InputFailed) => {
                return Err(io::Error::other("the keyboard can no longer be read"));
            }
            #[cfg(unix)]
            Ok(Message::Suspend) if unix::has_a_shell() => {
                step_aside(app, unix::stop_job);
                stale = false;
            }
            #[cfg(unix)]
            Ok(Message::Stop) => {
                step_aside(app, unix::stop_process);
                stale = false;
            }
            Ok(Message::Suspend) => {
                app.interrupt();
                app.note("The game can't be suspended here: there is no shell to go back to.");
            }
            Ok(Message::Resume) => {
                take()?;
                // Both of its buffers are now blank, like the screen, so the next frame is drawn
                // whole.
                terminal.swap_buffers();
                has_mouse = false;
            }
        }
    }
    Ok(())
}

/// Gives the terminal back, and stops. Continuing sends a signal, which takes the terminal again.
#[cfg(unix)]
fn step_aside(app: &mut App, stop: fn()) {
    app.interrupt();
    app.flush().ok();
    give_back();
    stop();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn however_the_reader_ends_the_game_is_told() {
        let (sender, messages) = mpsc::channel();
        forward_input(&sender, |_| Ok(()));
        forward_input(&sender, |_| Err(io::ErrorKind::Other.into()));
        forward_input(&sender, |_| panic!("on purpose"));
        let told: Vec<Message> = messages.try_iter().collect();
        assert!(matches!(
            told[..],
            [Message::Leave, Message::InputFailed, Message::InputFailed]
        ));
    }
}
