//! Going on with a game under packs that have changed on disk.

use std::sync::Arc;

use super::Session;
use super::origin::Origin;
use crate::content::{Content, Pack};
use crate::modes::Mode;
use crate::save::packs::PackUsed;
use crate::turns::Match;

impl<G: Mode> Session<G> {
    /// The same game as if saved, and loaded with its packs as they now are. That takes over the
    /// autosave. `None` if no pack has changed; faults are given once, and this game goes on.
    pub fn with_changed_packs(&mut self) -> Option<Result<Self, String>> {
        let packs: Vec<Pack> = self
            .content()
            .packs()
            .iter()
            .map(Pack::read_again)
            .collect();
        let now = fingerprints(&packs);
        let was_refused = !self.refused_fingerprints.is_empty();
        let last_seen = match was_refused {
            true => self.refused_fingerprints.clone(),
            false => fingerprints(self.content().packs()),
        };
        if now == last_seen {
            return None;
        }
        let reloaded = self.with_packs(packs);
        self.refused_fingerprints = now;
        Some(reloaded)
    }

    fn with_packs(&mut self, packs: Vec<Pack>) -> Result<Self, String> {
        let content = Arc::new(Content::load(packs).map_err(|faults| faults.to_string())?);
        let play = Match::load(&content, self.saved_match())
            .map_err(|cause| format!("this game can't go on with them: {cause}"))?;
        let mut notice = "The packs are reloaded.".to_owned();
        if let Some(warning) = content.warnings().first() {
            notice += &format!(" Warning: {warning}");
        }
        let origin = Origin {
            packs: PackUsed::all(&content).into(),
            content,
            ..self.origin.clone()
        };
        let mut next = Self::new(&self.store, play, origin);
        next.loaded = true;
        next.notice = Some(notice);
        next.is_watching = self.is_watching;
        next.autosave = self.autosave.take();
        next.queue_autosave();
        Ok(next)
    }

    /// For a front end that has no screen to rebuild. It gives what to tell the player, if anything.
    pub fn follow_packs(&mut self) -> Option<String> {
        if !self.is_watching {
            return None;
        }
        match self.with_changed_packs()? {
            Ok(next) => {
                *self = next;
                self.notice.clone()
            }
            Err(faults) => Some(format!("The packs are not reloaded:\n{faults}")),
        }
    }
}

/// The shipped pack is large, and never changes.
fn fingerprints(packs: &[Pack]) -> Vec<String> {
    let on_disk = packs.iter().filter(|pack| pack.path().is_some());
    on_disk.map(Pack::fingerprint).collect()
}
