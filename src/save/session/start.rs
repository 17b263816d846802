//! How a session starts: as a new game, or from a save.

use std::cell::Cell;
use std::sync::Arc;

use serde_json::Value;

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
    pub(super) fn new(store: &Store, play: Match<G>, origin: Origin<G>) -> Self {
        Self {
            opened: play.clone(),
            play,
            notice: origin.content.clashes(),
            origin,
            store: store.clone(),
            autosave: None,
            unsaved: Cell::new(false),
            loaded: false,
            is_watching: false,
            refused_fingerprints: Vec::new(),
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
        self.begin_anew(self.origin.setup.clone(), seed)
    }

    /// The game that follows this one, which is over.
    pub fn next(&self, seed: Seed) -> Result<Self, LoadError> {
        self.begin_anew(self.play().game().next_setup(&self.origin.setup), seed)
    }

    fn begin_anew(&self, setup: G::Setup, seed: Seed) -> Result<Self, LoadError> {
        let play = Match::new(G::begin(self.content(), &setup, seed)?);
        let origin = Origin {
            setup,
            absent_packs: Vec::new(),
            seed,
            reloaded: false,
            ..self.origin.clone()
        };
        let mut session = Self::new(&self.store, play, origin);
        session.is_watching = self.is_watching;
        session.start_autosave(None);
        Ok(session)
    }

    /// Becomes the game in a save of this mode, under the content that is in play: a save that
    /// comes as data has no file read. The error is the cause, and then nothing has changed.
    pub fn load_in_place(&mut self, save: Value) -> Result<(), String> {
        let file = SaveFile::of(save)?;
        if file.header.mode != G::NAME {
            let mode = file.header.mode;
            return Err(format!(
                "its mode is {mode}, and this game's is {}",
                G::NAME
            ));
        }
        let packs = self.origin.packs.clone();
        let mut next = Self::of_file(&self.store, &file, self.content().clone(), packs, true)?;
        next.is_watching = self.is_watching;
        if next.play.game().result().is_none() {
            // A search goes back in one game very often, and must not leave a save each time.
            let is_same_game = next.seed() == self.seed() && self.play.game().result().is_none();
            match self.autosave.take_if(|_| is_same_game) {
                Some(autosave) => next.autosave = Some(autosave),
                None => next.start_autosave(None),
            }
            next.queue_autosave();
        }
        *self = next;
        Ok(())
    }

    /// With a `claim`, the game goes on in that autosave; without, in a new one.
    pub(in crate::save) fn load(
        store: &Store,
        file: &SaveFile,
        content: Arc<Content>,
        source: &Source,
        claim: Option<Claim>,
    ) -> Result<Self, String> {
        let is_autosave = matches!(source, Source::Named(name) if name.is_auto());
        let packs = PackUsed::all(&content).into();
        let mut session = Self::of_file(store, file, content, packs, !is_autosave)?;
        if session.play.game().result().is_none() {
            session.start_autosave(claim);
        }
        Ok(session)
    }

    /// With no autosave yet. `packs` are the content's.
    fn of_file(
        store: &Store,
        file: &SaveFile,
        content: Arc<Content>,
        packs: Arc<[PackUsed]>,
        is_going_back: bool,
    ) -> Result<Self, String> {
        let saved = file.saved::<G>()?;
        let setup = saved.setup.clone();
        let seed = saved.seed;
        let packs_then = &file.header.packs;
        let play = Match::load(&content, saved)
            .map_err(|cause| PackUsed::blame(packs_then, cause.to_string()))?;
        let changes = PackUsed::changes(packs_then, &packs);
        let origin = Origin {
            content,
            absent_packs: PackUsed::absent(packs_then, &packs),
            packs,
            setup,
            seed,
            reloaded: file.header.reloaded || is_going_back,
        };
        let mut session = Self::new(store, play, origin);
        session.loaded = true;
        let notices = changes.into_iter().chain(session.notice.take());
        session.notice = notices.reduce(|first, second| format!("{first} {second}"));
        Ok(session)
    }
}
