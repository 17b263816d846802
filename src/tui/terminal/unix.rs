//! A Unix terminal: its bytes, its signals and its job control.

use std::sync::mpsc::Sender;
use std::time::Instant;
use std::{io, thread};

use crossterm::event::Event;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::Message;
use crate::tui::input::Decoder;

/// Returns if the terminal closes.
pub(super) fn read_events(forward: &mut dyn FnMut(Event)) -> io::Result<()> {
    let input = io::stdin();
    let mut decoder = Decoder::default();
    let mut bytes = [0; 4096];
    loop {
        let patience = decoder
            .patience()
            .and_then(|patience| Timespec::try_from(patience).ok());
        match poll(&mut [PollFd::new(&input, PollFlags::IN)], patience.as_ref()) {
            Ok(0) => decoder.give_up().into_iter().for_each(&mut *forward),
            // Straight from the descriptor, since `poll` can't see what the standard library has
            // buffered.
            Ok(_) => match rustix::io::read(&input, &mut bytes) {
                Ok(0) | Err(Errno::IO) => return Ok(()),
                Ok(count) => decoder
                    .feed(&bytes[..count], Instant::now())
                    .into_iter()
                    .for_each(&mut *forward),
                Err(Errno::INTR | Errno::AGAIN) => {}
                Err(error) => return Err(error.into()),
            },
            Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
    }
}

/// Turns signals, and the terminal closing, into messages.
pub(super) fn watch(sender: &Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ,
    ])?;
    let on_signal = sender.clone();
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            on_signal.send(match signal {
                SIGTSTP => Message::Stop,
                SIGCONT => Message::Resume,
                SIGWINCH => Message::Redraw,
                // A file-size limit is then a failed write, like a full disk.
                SIGXFSZ => Message::Redraw,
                _ => Message::Leave,
            })
        })
    });
    // SIGHUP comes only if this is the controlling terminal, and only if the shell passes it on.
    let on_close = sender.clone();
    thread::spawn(move || {
        let output = io::stdout();
        let mut watched = [PollFd::new(&output, PollFlags::empty())];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            on_close.send(Message::Leave).ok();
        }
    });
    Ok(())
}

/// Whether anything could continue a stopped game. A shell with job control gives each job a
/// process group of its own, so in the group of the terminal's first process there is none.
pub(super) fn has_a_shell() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// The shell takes the terminal only when all of a job has stopped. Returns when it is continued.
pub(super) fn stop_job() {
    kill_current_process_group(Signal::STOP).ok();
}

/// Returns when the process is continued.
pub(super) fn stop_process() {
    signal_hook::low_level::emulate_default_handler(SIGTSTP).ok();
}
