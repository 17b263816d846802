//! How a session is saved: by its autosave, or under a name.

use std::path::Path;

use serde_json::Value;

use super::Session;
use crate::modes::Mode;
use crate::save::autosave::{Autosave, Encoded};
use crate::save::file::{self, SaveFile};
use crate::save::store::Claim;
use crate::save::{SaveError, SaveName, disk};

impl<G: Mode> Session<G> {
    pub(super) fn start_autosave(&mut self, claim: Option<Claim>) {
        if !self.store.autosaves {
            return;
        }
        // A game that goes on in its own file is there already, and a write would push out its
        // backup.
        let is_on_disk = claim.is_some();
        self.autosave = Some(Autosave::start(&self.store, G::NAME, claim));
        if !is_on_disk {
            self.queue_autosave();
        }
    }

    /// Only the clones are made here; the writer's thread does the rest.
    pub(super) fn queue_autosave(&self) {
        self.unsaved.set(false);
        if let Some(autosave) = &self.autosave {
            let origin = self.origin.clone();
            let play = self.play.clone();
            autosave.submit(Box::new(move || origin.encode(&play)));
        }
    }

    /// Hands the autosave what [`Session::dispatch_unsaved`] has played, without waiting.
    pub fn save_soon(&self) {
        if self.unsaved.get() {
            self.queue_autosave();
        }
    }

    pub fn autosaves(&self) -> bool {
        self.store.autosaves
    }

    /// The autosave that it goes on in, once there is one.
    pub fn autosave_name(&self) -> Option<SaveName> {
        self.autosave.as_ref()?.name()
    }

    /// Why the last autosave failed, if it did.
    pub fn failure(&self) -> Option<String> {
        self.autosave.as_ref()?.failure()
    }

    /// `notify` runs on the writer's thread whenever autosaving starts or stops failing.
    pub fn on_autosave_change(&self, notify: impl Fn() + Send + 'static) {
        if let Some(autosave) = &self.autosave {
            autosave.on_change(notify);
        }
    }

    /// Waits until the autosave holds the newest state. A write that failed is tried once more.
    pub fn flush(&self) -> Result<(), String> {
        let Some(autosave) = &self.autosave else {
            return Ok(());
        };
        self.save_soon();
        autosave.wait();
        if autosave.failure().is_some() {
            self.queue_autosave();
            autosave.wait();
        }
        match autosave.failure() {
            Some(cause) => Err(cause),
            None => Ok(()),
        }
    }

    /// What a save file would hold.
    pub fn to_save(&self) -> Value {
        let Encoded { header, saved, .. } = self.origin.encode(&self.play);
        file::join(&header, saved)
    }

    pub fn save_as(&self, name: &SaveName) -> Result<(), SaveError> {
        let _lock = self.store.lock(name)?;
        let path = self.store.path_of(name)?;
        let Encoded { header, saved, .. } = self.origin.encode(&self.play);
        let bytes = file::encode(&header, &self.store.stamp(), saved);
        // A damaged file must not push out a good backup.
        let keep_old = is_sound(&path);
        disk::write(&path, &bytes, keep_old).map_err(SaveError::io("write", &path))?;
        // The autosave stays the newest, so that Continue goes on in it and not in a copy.
        self.queue_autosave();
        Ok(())
    }
}

impl<G: Mode> Drop for Session<G> {
    fn drop(&mut self) {
        self.save_soon();
    }
}

fn is_sound(path: &Path) -> bool {
    disk::read(path).is_ok_and(|bytes| SaveFile::decode(&bytes).is_ok())
}
