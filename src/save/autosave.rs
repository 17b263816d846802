//! One writer for each game, on its own thread, that always writes the newest state.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use serde_json::Value;

use super::file::{self, Header};
use super::run::{HistoryEntry, Run};
use super::store::Claim;
use super::{SaveError, SaveName, Store, disk};
use crate::modes::ModeName;

/// How long a write is put off.
/// Long enough that a run of quick keys shares one write, and shorter than anyone takes to see a
/// frame and act on it.
const WRITE_DELAY: Duration = Duration::from_millis(50);

/// Serialises a state, on the writer's thread.
pub(super) type Job = Box<dyn FnOnce() -> Encoded + Send>;

pub(super) struct Encoded {
    pub header: Header,
    pub saved: Value,
    /// For the history.
    pub run: Option<Run>,
}

pub(super) struct Autosave {
    shared: Arc<Shared>,
    writer: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
}

#[derive(Default)]
struct Queue {
    /// The state that is waiting to be written.
    newest: Option<Job>,
    writing: bool,
    /// Someone is waiting for the write, so it is not put off.
    awaited: bool,
    /// The writer is to stop once it has written what is waiting.
    closing: bool,
    /// Why the last write failed, if it did.
    failure: Option<String>,
    name: Option<SaveName>,
    on_change: Option<Box<dyn Fn() + Send>>,
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_while(&self, waiting: impl FnMut(&mut Queue) -> bool) -> MutexGuard<'_, Queue> {
        self.changed
            .wait_while(self.queue(), waiting)
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for a state to write. `None` once the autosave is closing and nothing is left.
    fn next_job(&self) -> Option<Job> {
        let queue = self.wait_while(|queue| queue.newest.is_none() && !queue.closing);
        // The frame for this command goes first, unless someone is waiting for the write.
        let can_wait = |queue: &mut Queue| !queue.awaited && !queue.closing;
        let (mut queue, _) = self
            .changed
            .wait_timeout_while(queue, WRITE_DELAY, can_wait)
            .unwrap_or_else(PoisonError::into_inner);
        let job = queue.newest.take()?;
        queue.writing = true;
        Some(job)
    }

    /// Tells whoever is waiting how a write went, and to which save.
    fn finish_job(&self, failure: Option<String>, name: Option<SaveName>) {
        let mut queue = self.queue();
        let has_changed = queue.failure != failure;
        queue.writing = false;
        queue.failure = failure;
        queue.name = name;
        if has_changed && let Some(notify) = &queue.on_change {
            notify();
        }
        self.changed.notify_all();
    }
}

struct Writer {
    store: Store,
    mode: ModeName,
    /// Made at the first write that works, so that a full disk at the start is not the end of
    /// saving.
    claim: Option<Claim>,
    /// Set once, when the game is over.
    history_entry: Option<HistoryEntry>,
}

impl Writer {
    fn write(&mut self, job: Job) -> Result<(), SaveError> {
        let Encoded { header, saved, run } = job();
        let mut stamp = self.store.stamp();
        if self.history_entry.is_none() {
            let order = stamp.order;
            let run = run.map(|run| self.store.check_tier(run));
            self.history_entry = run.map(|run| HistoryEntry { order, run });
        }
        let recorded = match &self.history_entry {
            Some(entry) => self.record(entry, &file::encode(&header, &stamp, saved.clone())),
            None => Ok(()),
        };
        if recorded.is_err() {
            // The save keeps the run until the history can take it.
            stamp.unrecorded.clone_from(&self.history_entry);
        }
        let claim = match &self.claim {
            Some(claim) => claim,
            None => self.claim.insert(self.store.claim_autosave(self.mode)?),
        };
        let path = self.store.path_of(&claim.name)?;
        let bytes = file::encode(&header, &stamp, saved);
        let keep_old = true;
        disk::write(&path, &bytes, keep_old).map_err(SaveError::io("write", &path))?;
        if header.summary.finished {
            self.store.prune_finished();
        }
        recorded
    }

    fn record(&self, entry: &HistoryEntry, save: &[u8]) -> Result<(), SaveError> {
        self.store.add_to_history(entry, save)?;
        // Reading the progress brings its file up to date.
        self.store.progress();
        Ok(())
    }

    fn name(&self) -> Option<SaveName> {
        self.claim.as_ref().map(|claim| claim.name.clone())
    }

    fn run(mut self, shared: &Shared) {
        while let Some(job) = shared.next_job() {
            // Whoever waits for this write must hear of it even if it panics.
            let failure = match catch_unwind(AssertUnwindSafe(|| self.write(job))) {
                Ok(Ok(())) => None,
                Ok(Err(error)) => Some(error.to_string()),
                Err(_panic) => Some("the writer failed".into()),
            };
            shared.finish_job(failure, self.name());
        }
    }
}

impl Autosave {
    /// Without a `claim`, it takes a new save.
    pub fn start(store: &Store, mode: ModeName, claim: Option<Claim>) -> Self {
        let writer = Writer {
            store: store.clone(),
            mode,
            claim,
            history_entry: None,
        };
        let shared = Arc::new(Shared::default());
        shared.queue().name = writer.name();
        let for_writer = shared.clone();
        Self {
            shared,
            writer: Some(thread::spawn(move || writer.run(&for_writer))),
        }
    }

    /// Replaces any state that is still waiting.
    pub fn submit(&self, job: Job) {
        let replaced = self.shared.queue().newest.replace(job);
        if replaced.is_none() {
            self.shared.changed.notify_all();
        }
    }

    /// Until the newest state has been written, or has failed to be.
    pub fn wait(&self) {
        self.shared.queue().awaited = true;
        self.shared.changed.notify_all();
        let is_busy = |queue: &mut Queue| queue.newest.is_some() || queue.writing;
        let mut queue = self.shared.wait_while(is_busy);
        queue.awaited = false;
    }

    pub fn name(&self) -> Option<SaveName> {
        self.shared.queue().name.clone()
    }

    pub fn failure(&self) -> Option<String> {
        self.shared.queue().failure.clone()
    }

    /// `notify` runs on the writer's thread whenever writing starts or stops failing.
    pub fn on_change(&self, notify: impl Fn() + Send + 'static) {
        self.shared.queue().on_change = Some(Box::new(notify));
    }
}

impl Drop for Autosave {
    /// Waits for the newest state to be written, also when a panic unwinds through here.
    fn drop(&mut self) {
        self.shared.queue().closing = true;
        self.shared.changed.notify_all();
        if let Some(writer) = self.writer.take() {
            writer.join().ok();
        }
    }
}
