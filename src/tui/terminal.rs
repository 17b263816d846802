//! The real terminal: taking it, giving it back whatever happens, and the loop that sleeps until there is work.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

use crossterm::event::{
    self, DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste, EnableFocusChange,
    EnableMouseCapture, Event, KeyCode, KeyEventKind, KeyModifiers,
};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::backend::CrosstermBackend;

use super::{App, Options};
use crate::content::Content;

type Terminal = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

enum Message {
    Input(Event),
    Redraw,
    Suspend,
    /// Another program may have had the terminal.
    Resume,
    Leave,
}

fn take() -> io::Result<()> {
    // Off first: crossterm would otherwise believe that it is still on after a stop.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), cursor::Hide)?;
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
    execute!(io::stdout(), EndSynchronizedUpdate, LeaveAlternateScreen, cursor::Show).ok();
    terminal::disable_raw_mode().ok();
}

/// Runs `task` with the terminal taken. It is given back afterwards, and before a panic is printed.
pub(super) fn with_terminal<T>(task: impl FnOnce(&mut Terminal) -> io::Result<T>) -> io::Result<T> {
    let (report, ours) = (std::panic::take_hook(), thread::current().id());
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
    let mut app = App::new(options, content, Arc::new(move || drop(waker.send(Message::Redraw))));
    start(&mut app);
    let shown = with_terminal(|terminal| {
        // On its own thread, since a read spins for ever once the terminal has closed.
        thread::spawn(move || read_input(&sender));
        show(&mut app, terminal, &messages)
    });
    let saved = app.flush();
    shown.map(|()| saved)
}

fn read_input(sender: &Sender<Message>) {
    while let Ok(event) = event::read() {
        let chord = event
            .as_key_event()
            .filter(|key| key.kind != KeyEventKind::Release && key.modifiers.contains(KeyModifiers::CONTROL));
        let message = match chord.map(|key| key.code) {
            Some(KeyCode::Char('c' | 'C')) => Message::Leave,
            Some(KeyCode::Char('z' | 'Z')) => Message::Suspend,
            Some(KeyCode::Char('l' | 'L')) => Message::Resume,
            _ => Message::Input(event),
        };
        if sender.send(message).is_err() {
            return;
        }
    }
    sender.send(Message::Leave).ok();
}

fn show(app: &mut App, terminal: &mut Terminal, messages: &Receiver<Message>) -> io::Result<()> {
    let (mut has_mouse, mut stale) = (false, true);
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
            Ok(Message::Input(event)) => stale = app.handle(event) || due.is_some(),
            Ok(Message::Redraw) | Err(RecvTimeoutError::Timeout) => {}
            Ok(Message::Leave) | Err(RecvTimeoutError::Disconnected) => break,
            Ok(Message::Suspend) => {
                app.interrupt();
                #[cfg(unix)]
                {
                    app.flush().ok();
                    give_back();
                    unix::stop();
                }
                // Continuing sends a signal, which takes the terminal again.
                stale = false;
            }
            Ok(Message::Resume) => {
                take()?;
                // Both of its buffers are now blank, like the screen, so the next frame is drawn whole.
                terminal.swap_buffers();
                has_mouse = false;
            }
        }
    }
    Ok(())
}

#[cfg(unix)]
mod unix {
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
    use signal_hook::iterator::Signals;

    use super::Message;

    /// Turns signals, and the terminal closing, into messages.
    pub(super) fn watch(sender: &Sender<Message>) -> io::Result<()> {
        let (mut signals, on_signal, on_close) = (
            Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ])?,
            sender.clone(),
            sender.clone(),
        );
        thread::spawn(move || {
            signals.forever().try_for_each(|signal| {
                on_signal.send(match signal {
                    SIGTSTP => Message::Suspend,
                    SIGCONT => Message::Resume,
                    // crossterm listens for it only from its first read, and would miss an earlier one.
                    SIGWINCH => Message::Redraw,
                    // A file-size limit is then a failed write, like a full disk.
                    SIGXFSZ => Message::Redraw,
                    _ => Message::Leave,
                })
            })
        });
        // SIGHUP comes only if this is the controlling terminal, and only if the shell passes it on.
        thread::spawn(move || {
            let output = io::stdout();
            let mut watched = [PollFd::new(&output, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                on_close.send(Message::Leave).ok();
            }
        });
        Ok(())
    }

    /// Returns when the process is continued.
    pub(super) fn stop() {
        signal_hook::low_level::emulate_default_handler(SIGTSTP).ok();
    }
}
