//! A Unix terminal: its bytes, its signals and its job control.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::Event;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::message::Message;
use crate::tui::input::Decoder;

/// Returns if the terminal closes.
pub(super) fn read_events(forward: &mut dyn FnMut(Event)) -> io::Result<()> {
    let input = io::stdin();
    let mut decoder = Decoder::default();
    let mut bytes = [0; 4096];
    loop {
        match wait_for_bytes(&input, decoder.timeout()) {
            Ok(true) => {}
            Ok(false) => {
                if let Some(event) = decoder.give_up() {
                    forward(event);
                }
                continue;
            }
            Err(Errno::INTR) => continue,
            Err(error) => return Err(error.into()),
        }
        // Straight from the descriptor: `poll` can't see what the standard library has buffered.
        let count = match rustix::io::read(&input, &mut bytes) {
            Ok(0) | Err(Errno::IO) => return Ok(()),
            Ok(count) => count,
            Err(Errno::INTR | Errno::AGAIN) => continue,
            Err(error) => return Err(error.into()),
        };
        for event in decoder.feed(&bytes[..count], Instant::now()) {
            forward(event);
        }
    }
}

/// False if the time ran out.
fn wait_for_bytes(input: &io::Stdin, timeout: Option<Duration>) -> Result<bool, Errno> {
    let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
    let ready = poll(&mut [PollFd::new(input, PollFlags::IN)], timeout.as_ref())?;
    Ok(ready > 0)
}

/// Turns signals, and the terminal closing, into messages.
pub(super) fn watch(sender: &Sender<Message>) -> io::Result<()> {
    watch_signals(sender.clone())?;
    watch_for_hang_up(sender.clone());
    Ok(())
}

fn watch_signals(sender: Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ,
    ])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let message = match signal {
                SIGTSTP => Message::Stop,
                SIGCONT => Message::Resume,
                SIGWINCH => Message::Redraw,
                // Catching it makes a file-size limit a failed write, like a full disk.
                SIGXFSZ => Message::Redraw,
                _ => Message::Leave,
            };
            if sender.send(message).is_err() {
                break;
            }
        }
    });
    Ok(())
}

/// SIGHUP comes only if this is the controlling terminal, and only if the shell passes it on.
fn watch_for_hang_up(sender: Sender<Message>) {
    thread::spawn(move || {
        let output = io::stdout();
        let mut watched = [PollFd::new(&output, PollFlags::empty())];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            sender.send(Message::Leave).ok();
        }
    });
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
