//! Letting a bot think off the screen's thread, so that the screen never waits for one.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;
use std::thread;

pub(super) type Job = Box<dyn FnOnce() + Send>;
/// Runs a job, and has the screen drawn again once it is done.
pub(super) type Background = Box<dyn Fn(Job)>;

pub(super) fn on_threads(wake: Arc<dyn Fn() + Send + Sync>) -> Background {
    Box::new(move |job| {
        let wake = wake.clone();
        thread::spawn(move || {
            catch_unwind(AssertUnwindSafe(job)).ok();
            wake();
        });
    })
}

/// A bot's choice that is on its way. Dropping it throws the choice away.
pub(super) struct Thinking<T>(Receiver<Option<T>>);

impl<T: Send + 'static> Thinking<T> {
    pub fn start(
        background: &Background,
        think: impl FnOnce() -> Option<T> + Send + 'static,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        background(Box::new(move || {
            // Nobody is listening if the choice is no longer wanted.
            sender.send(think()).ok();
        }));
        Self(receiver)
    }

    fn poll(&self) -> Poll<Option<T>> {
        match self.0.try_recv() {
            Ok(choice) => Poll::Ready(choice),
            Err(TryRecvError::Empty) => Poll::Pending,
            // The bot has panicked.
            Err(TryRecvError::Disconnected) => Poll::Ready(None),
        }
    }

    /// Once the bot is done, empties the slot and gives its choice, if it had one.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let Poll::Ready(choice) = slot.as_ref()?.poll() else {
            return None;
        };
        *slot = None;
        choice
    }
}
