//! One writer for each game, on its own thread, that always writes the newest state.

use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use serde_json::Value;

use super::disk::{self, Lock};
use super::file::{self, Header};
use super::history::Record;
use super::{SaveError, SaveName, Store};
use crate::modes::ModeName;

/// Long enough that a run of quick keys shares one write, and shorter than anyone takes to see a
/// frame and act on it.
const HEAD_START: std::time::Duration = std::time::Duration::from_millis(50);

pub(super) type Job = Box<dyn FnOnce() -> Encoded + Send>;

pub(super) struct Encoded {
    pub header: Header,
    pub saved: Value,
    /// For the history.
    pub run: Option<super::Run>,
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
    newest: Option<Job>,
    writing: bool,
    awaited: bool,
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
}

struct Writer {
    store: Store,
    mode: ModeName,
    /// Claimed at the first write that works, so that a full disk at the start is not the end of
    /// saving.
    slot: Option<(PathBuf, Lock)>,
    /// Once the game is over, its entry in the history.
    record: Option<Record>,
}

impl Writer {
    fn write(&mut self, job: Job) -> Result<(), SaveError> {
        let Encoded { header, saved, run } = job();
        let mut stamp = self.store.stamp();
        self.record = self.record.take().or(run.map(|run| Record {
            order: stamp.order,
            run,
        }));
        let recorded = self
            .record
            .as_ref()
            .map_or(Ok(()), |record| self.store.record(record));
        if recorded.is_err() {
            stamp.unrecorded.clone_from(&self.record);
        }
        let (path, _) = match &mut self.slot {
            Some(slot) => slot,
            empty => empty.insert(self.store.claim_autosave(self.mode)?),
        };
        disk::write(path, &file::encode(&header, &stamp, saved), true)
            .map_err(SaveError::io("write", path))?;
        if header.summary.finished {
            self.store.prune_finished();
        }
        recorded
    }

    fn run(mut self, shared: &Shared) {
        loop {
            let mut queue = shared.wait_while(|queue| queue.newest.is_none() && !queue.closing);
            // The frame for this command goes first, unless someone is waiting for the write.
            let unhurried = |queue: &mut Queue| !queue.awaited && !queue.closing;
            queue = shared
                .changed
                .wait_timeout_while(queue, HEAD_START, unhurried)
                .unwrap_or_else(PoisonError::into_inner)
                .0;
            let Some(job) = queue.newest.take() else {
                return;
            };
            queue.writing = true;
            drop(queue);
            // Whoever waits for this write must hear of it even if it panics.
            let written = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                self.write(job).map_err(|error| error.to_string())
            }));
            let failure = written
                .unwrap_or_else(|_| Err("the writer failed".into()))
                .err();
            let mut queue = shared.queue();
            let changed = queue.failure != failure;
            queue.writing = false;
            queue.failure = failure;
            queue.name = self
                .slot
                .as_ref()
                .and_then(|(path, _)| SaveName::of_file(path));
            if let (true, Some(tell)) = (changed, &queue.on_change) {
                tell();
            }
            shared.changed.notify_all();
        }
    }
}

impl Autosave {
    /// Without a `claimed` save, it takes a new one.
    pub fn start(store: &Store, mode: ModeName, claimed: Option<(SaveName, Lock)>) -> Self {
        let shared = Arc::new(Shared::default());
        shared.queue().name = claimed.as_ref().map(|(name, _)| name.clone());
        let writer = Writer {
            store: store.clone(),
            mode,
            record: None,
            slot: claimed.and_then(|(name, lock)| Some((store.path_of(&name).ok()?, lock))),
        };
        let theirs = shared.clone();
        Self {
            shared,
            writer: Some(thread::spawn(move || writer.run(&theirs))),
        }
    }

    /// Replaces any state that is still waiting.
    pub fn submit(&self, job: Job) {
        if self.shared.queue().newest.replace(job).is_none() {
            self.shared.changed.notify_all();
        }
    }

    pub fn wait(&self) {
        self.shared.queue().awaited = true;
        self.shared.changed.notify_all();
        self.shared
            .wait_while(|queue| queue.newest.is_some() || queue.writing)
            .awaited = false;
    }

    pub fn name(&self) -> Option<SaveName> {
        self.shared.queue().name.clone()
    }

    pub fn failure(&self) -> Option<String> {
        self.shared.queue().failure.clone()
    }

    /// `tell` runs on the writer's thread whenever writing starts or stops failing.
    pub fn on_change(&self, tell: impl Fn() + Send + 'static) {
        self.shared.queue().on_change = Some(Box::new(tell));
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
