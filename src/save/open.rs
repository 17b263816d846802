//! Opening a save of whichever mode it holds.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file::SaveFile;
use super::store::Claim;
use super::{PackChoice, SaveError, Session, Source, Store, disk};
use crate::content::Content;
use crate::modes::{Campaign, DuelGame, Encounter, ModeName, Skirmish, Tour, Versus};

/// A session of whichever mode a save turns out to hold.
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub(crate) enum AnySession {
    Encounter(Session<Encounter>),
    Campaign(Session<Campaign>),
    Skirmish(Session<Skirmish>),
    Tour(Session<Tour>),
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
            $crate::save::AnySession::Tour($session) => $body,
            $crate::save::AnySession::Versus($session) => $body,
            $crate::save::AnySession::Duel($session) => $body,
        }
    };
}

pub(crate) use with_session;

impl Store {
    /// Loads the match in a decoded file. The error is the cause, to follow "can't be loaded:".
    pub fn resume(
        &self,
        file: &SaveFile,
        content: Arc<Content>,
        source: &Source,
        claim: Option<Claim>,
    ) -> Result<AnySession, String> {
        match file.header.mode {
            ModeName::Campaign => {
                Session::load(self, file, content, source, claim).map(AnySession::Campaign)
            }
            ModeName::Duel => {
                Session::load(self, file, content, source, claim).map(AnySession::Duel)
            }
            ModeName::Skirmish => {
                Session::load(self, file, content, source, claim).map(AnySession::Skirmish)
            }
            ModeName::Tour => {
                Session::load(self, file, content, source, claim).map(AnySession::Tour)
            }
            ModeName::Versus => {
                Session::load(self, file, content, source, claim).map(AnySession::Versus)
            }
            ModeName::Encounter => {
                Session::load(self, file, content, source, claim).map(AnySession::Encounter)
            }
        }
    }

    /// Loads a game. An autosave goes on in its own file; any other source in a new autosave.
    pub fn open(&self, source: &Source, packs: &PackChoice) -> Result<AnySession, SaveError> {
        let claim = self.claim_source(source)?;
        let path = match source {
            Source::Path(path) => path.clone(),
            Source::Named(name) => self.path_of(name)?,
        };
        // The game is about to write over this save, which may hold the only record of a run.
        if let Some(claim) = &claim
            && let Some(save) = self.listed(claim.name.clone())
        {
            self.catch_up_history(&save).ok();
        }
        let bytes = disk::read(&path).map_err(SaveError::io("read", &path))?;
        self.load_bytes(&bytes, source, packs, claim)
            .map_err(|cause| SaveError::Unusable {
                backup: usable_backup(&path, packs),
                path,
                cause,
            })
    }

    /// Locks the source, if the game is to go on in that very file.
    fn claim_source(&self, source: &Source) -> Result<Option<Claim>, SaveError> {
        let Source::Named(name) = source else {
            return Ok(None);
        };
        if !name.is_auto() || !self.autosaves {
            return Ok(None);
        }
        match self.claim(name) {
            Ok(claim) => Ok(Some(claim)),
            // A folder that can't be written to can still be played from; the autosave will say so.
            Err(SaveError::Io { .. }) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn load_bytes(
        &self,
        bytes: &[u8],
        source: &Source,
        packs: &PackChoice,
        claim: Option<Claim>,
    ) -> Result<AnySession, String> {
        let file = SaveFile::decode(bytes)?;
        let content = Content::load(packs.for_save(&file.header.packs))
            .map_err(|faults| format!("its packs have faults:\n{faults}"))?;
        self.resume(&file, Arc::new(content), source, claim)
    }
}

/// A save's backup, if that loads. One with the same fault, such as a missing pack, is no way out.
fn usable_backup(save: &Path, packs: &PackChoice) -> Option<PathBuf> {
    let backup = disk::backup_of(save);
    let folderless = Store::new(None, false);
    folderless.open(&Source::Path(backup.clone()), packs).ok()?;
    Some(backup)
}
