//! How a session starts: as a new game, or from a save.

use std::cell::Cell;
use std::sync::Arc;

use super::Session;
use super::origin::Origin;
use crate::content::Content;
use crate::modes::Mode;
use crate::rng::Seed;
use crate::save::file::SaveFile;
use crate::save::packs::PackUsed;
use crate::save::store::{Claim, Source, Store};
use crate::turns::{LoadError, Match};

impl<G: Mode> Session<G> {
    /// With no autosave yet.
    fn new(store: &Store, play: Match<G>, origin: Origin<G>) -> Self {
        Self {
            opened: play.clone(),
            play,
            origin,
            store: store.clone(),
            autosave: None,
            unsaved: Cell::new(false),
            loaded: false,
            notice: None,
        }
    }

    /// A new game, in an autosave of its own.
    pub fn begin(
        store: &Store,
        content: Arc<Content>,
        setup: G::Setup,
        seed: Seed,
    ) -> Result<Self, LoadError> {
        let play = Match::new(G::begin(&content, &setup, seed)?);
        let origin = Origin {
            packs: PackUsed::all(&content).into(),
            absent_packs: Vec::new(),
            content,
            setup,
            seed,
            reloaded: false,
        };
        let mut session = Self::new(store, play, origin);
        session.start_autosave(None);
        Ok(session)
    }

    /// The same set-up from the beginning.
    pub fn again(&self, seed: Seed) -> Result<Self, LoadError> {
        let Origin { content, setup, .. } = &self.origin;
        Self::begin(&self.store, content.clone(), setup.clone(), seed)
    }

    /// With a `claim`, the game goes on in that autosave; without, in a new one.
    pub(in crate::save) fn load(
        store: &Store,
        file: &SaveFile,
        content: Arc<Content>,
        source: &Source,
        claim: Option<Claim>,
    ) -> Result<Self, String> {
        let saved = file.saved::<G>()?;
        let setup = saved.setup.clone();
        let seed = saved.seed;
        let packs_then = &file.header.packs;
        let packs_now = PackUsed::all(&content);
        let play = Match::load(&content, saved)
            .map_err(|cause| PackUsed::blame(packs_then, cause.to_string()))?;
        let notice = PackUsed::changes(packs_then, &packs_now);
        let is_autosave = matches!(source, Source::Named(name) if name.is_auto());
        let origin = Origin {
            content,
            absent_packs: PackUsed::absent(packs_then, &packs_now),
            packs: packs_now.into(),
            setup,
            seed,
            reloaded: file.header.reloaded || !is_autosave,
        };
        let mut session = Self::new(store, play, origin);
        session.loaded = true;
        session.notice = notice;
        if session.play.game().result().is_none() {
            session.start_autosave(claim);
        }
        Ok(session)
    }
}
