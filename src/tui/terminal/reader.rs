//! The thread that reads the keyboard and the mouse.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::Sender;
use std::time::Instant;
use std::{io, thread};

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};

use super::message::Message;
#[cfg(unix)]
use super::unix::read_events;

pub(super) fn spawn(sender: Sender<Message>) {
    thread::spawn(move || forward_input(&sender, read_events));
}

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
        sender.send(message_for(event)).ok();
    };
    let last_message = match catch_unwind(AssertUnwindSafe(|| read(&mut forward))) {
        Ok(Ok(())) => Message::Leave,
        _ => Message::InputFailed,
    };
    sender.send(last_message).ok();
}

/// In raw mode Ctrl-C, Ctrl-Z and Ctrl-L arrive as ordinary keys.
fn message_for(event: Event) -> Message {
    if let Event::Key(key) = &event
        && key.kind != KeyEventKind::Release
        && key.modifiers.contains(KeyModifiers::CONTROL)
    {
        match key.code {
            KeyCode::Char('c' | 'C') => return Message::Leave,
            KeyCode::Char('z' | 'Z') => return Message::Suspend,
            KeyCode::Char('l' | 'L') => return Message::Resume,
            _ => {}
        }
    }
    Message::Input(event, Instant::now())
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn however_the_reader_ends_the_game_is_told() {
        let (sender, messages) = mpsc::channel();
        forward_input(&sender, |_| Ok(()));
        forward_input(&sender, |_| Err(io::ErrorKind::Other.into()));
        forward_input(&sender, |_| panic!("on purpose"));
        let received: Vec<Message> = messages.try_iter().collect();
        assert!(matches!(
            received[..],
            [Message::Leave, Message::InputFailed, Message::InputFailed]
        ));
    }
}
