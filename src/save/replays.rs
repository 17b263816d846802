//! The last save of each finished run, kept for replaying it once its autosave is gone.

use std::path::PathBuf;

use serde_json::Value;

use super::{
    AnySession, PackChoice, PastRun, SaveError, Session, Source, Store, disk, with_session,
};
use crate::data::decode;
use crate::data::text::clean_path;
use crate::modes::Mode;

const FOLDER: &str = "replays";

impl Store {
    /// Does nothing if it is there already.
    pub(super) fn keep_replay(&self, file: &str, save: &[u8]) -> Result<(), SaveError> {
        let path = self.folder(FOLDER)?.join(file);
        if path.is_file() {
            return Ok(());
        }
        let compact = without_indentation(save);
        let bytes = compact.as_ref().map_or(save, String::as_bytes);
        let keep_old = false;
        disk::write(&path, bytes, keep_old).map_err(SaveError::io("write", &path))
    }

    /// `None` if no replay of it is kept.
    pub fn replay_path(&self, run: &PastRun) -> Option<PathBuf> {
        let path = self.folder(FOLDER).ok()?.join(&run.file);
        path.is_file().then_some(path)
    }

    /// The finished game, if its journal still leads to the end that the run had.
    pub fn open_replay(&self, run: &PastRun, packs: &PackChoice) -> Result<AnySession, SaveError> {
        let refusal = |cause| SaveError::NoReplay {
            run: run.number,
            cause,
        };
        let Some(path) = self.replay_path(run) else {
            let cause = if run.run.record.hero.is_some() {
                format!(
                    "its file is gone from {}",
                    clean_path(&self.folder(FOLDER)?)
                )
            } else {
                "the version that it was played in kept no replays".into()
            };
            return Err(refusal(cause));
        };
        let read_only = Self::new(None, false);
        let any = read_only
            .open(&Source::Path(path), packs)
            .map_err(|error| refusal(error.to_string()))?;
        with_session!(&any, session => check_ending(session)).map_err(refusal)?;
        Ok(any)
    }
}

fn without_indentation(save: &[u8]) -> Option<String> {
    let save: Value = serde_json::from_str(&decode(save).ok()?).ok()?;
    Some(format!("{save}\n"))
}

/// Only the ending is compared, so that a change of wording does not lose a replay.
fn check_ending<G: Mode>(session: &Session<G>) -> Result<(), String> {
    let saved = session.saved_match();
    let symptom = match saved.replay(session.content(), |_, _| {}) {
        Ok(replayed) if replayed.game().summary() == session.play().game().summary() => {
            return Ok(());
        }
        Ok(_) => "its commands now lead to another end".to_owned(),
        Err(divergence) => divergence.to_string(),
    };
    Err(match &session.notice {
        Some(changes) => {
            format!("the content is not what it was played with. {changes} So {symptom}")
        }
        None => format!("the content or the rules have changed since it began. So {symptom}"),
    })
}
