//! Opening a save of whichever mode it holds.

use std::path::PathBuf;
use std::sync::Arc;

use super::disk::{self, Lock};
use super::file::SaveFile;
use super::{PackChoice, SaveError, SaveName, Session, Source, Store};
use crate::content::Content;
use crate::modes::{Campaign, DuelGame, Encounter, ModeName, Skirmish, Versus};

/// A session of whichever mode a save turns out to hold.
pub(crate) enum AnySession {
    Encounter(Session<Encounter>),
    Campaign(Session<Campaign>),
    Skirmish(Session<Skirmish>),
    Versus(Session<Versus>),
    Duel(Session<DuelGame>),
}

/// Runs code that is generic over the mode.
macro_rules! with_session {
    ($any:expr, $session:pat => $body:expr) => {
        match $any {
            $crate::save::AnySession::Encounter($session) => $body,
            $crate::save::AnySession::Campaign($session) => $body,
            $crate::save::AnySession::Skirmish($session) => $body,
            $crate::save::AnySession::Versus($session) => $body,
            $crate::save::AnySession::Duel($session) => $body,
        }
    };
}

pub(crate) use with_session;

impl Store {
    pub fn resume(
        &self,
        file: &SaveFile,
        content: Arc<Content>,
        source: &Source,
        claimed: Option<(SaveName, Lock)>,
    ) -> Result<AnySession, String> {
        match file.header.mode {
            ModeName::Campaign => {
                Session::load(self, file, content, source, claimed).map(AnySession::Campaign)
            }
            ModeName::Duel => {
                Session::load(self, file, content, source, claimed).map(AnySession::Duel)
            }
            ModeName::Skirmish => {
                Session::load(self, file, content, source, claimed).map(AnySession::Skirmish)
            }
            ModeName::Versus => {
                Session::load(self, file, content, source, claimed).map(AnySession::Versus)
            }
            ModeName::Encounter => {
                Session::load(self, file, content, source, claimed).map(AnySession::Encounter)
            }
        }
    }

    /// Loads a game. An autosave goes on in its own file; any other source in a new autosave.
    pub fn open(&self, source: &Source, packs: &PackChoice) -> Result<AnySession, SaveError> {
        let (path, claimed): (PathBuf, _) = match source {
            Source::Path(path) => (path.clone(), None),
            Source::Named(name) if name.is_auto() && self.autosaves => match self.lock(name) {
                Ok(lock) => (self.path_of(name)?, Some((name.clone(), lock))),
                // A folder that can't be written to can still be played from; the autosave will say
                // so.
                Err(SaveError::Io { .. }) => (self.path_of(name)?, None),
                Err(error) => return Err(error),
            },
            Source::Named(name) => (self.path_of(name)?, None),
        };
        if let Some(save) = claimed
            .as_ref()
            .and_then(|(name, _)| self.listed(name.clone()))
        {
            self.catch_up_history(&save).ok();
        }
        let bytes = disk::read(&path).map_err(SaveError::io("read", &path))?;
        let load = || {
            let file = SaveFile::decode(&bytes)?;
            let content = Content::load(packs.for_save(&file.header.packs))
                .map_err(|faults| format!("its packs have faults:\n{faults}"))?;
            self.resume(&file, Arc::new(content), source, claimed)
        };
        load().map_err(|cause| {
            // A backup with the same fault, such as a missing pack, is no way out.
            let trial = Self::new(None, false);
            let loads = |backup: &PathBuf| trial.open(&Source::Path(backup.clone()), packs).is_ok();
            let backup = Some(disk::backup_of(&path)).filter(loads);
            SaveError::Unusable {
                path,
                cause,
                backup,
            }
        })
    }
}
