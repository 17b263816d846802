//! A match in play, with the autosave that follows it.

use std::cell::Cell;
use std::path::Path;
use std::sync::Arc;

use serde_json::Value;

use super::autosave::{Autosave, Encoded, Job};
use super::disk::{self, Lock};
use super::file::{self, Header, SaveFile};
use super::packs::{AbsentPack, PackUsed};
use super::{SaveError, SaveName, Source, Store};
use crate::bots::{Advised, next_bot_entry};
use crate::content::Content;
use crate::modes::Mode;
use crate::rng::Seed;
use crate::turns::{Entry, LoadError, Match, Refusal, SavedMatch, Seat};

pub(crate) struct Session<G: Mode> {
    play: Match<G>,
    origin: Origin<G>,
    store: Store,
    autosave: Option<Autosave>,
    /// A command has been played that the autosave has not been given.
    unsaved: Cell<bool>,
    /// It came from a save.
    pub loaded: bool,
    /// What the player should know about the load.
    pub notice: Option<String>,
}

/// What stays the same in every save of one game.
struct Origin<G: Mode> {
    content: Arc<Content>,
    packs: Arc<[PackUsed]>,
    /// The packs that it was saved with and that were not found. Its saves go on naming them.
    absent_packs: Vec<AbsentPack>,
    setup: G::Setup,
    seed: Seed,
    reloaded: bool,
}

/// A seed that nobody chose, short enough to read out to a friend.
pub(crate) fn fresh_seed() -> Seed {
    use std::hash::{BuildHasher, RandomState};
    Seed(RandomState::new().hash_one(std::time::SystemTime::now()) % 1_000_000_000)
}

type Events<G> =
    Result<Vec<<G as crate::turns::Game>::Event>, Refusal<<G as crate::turns::Game>::Reason>>;

impl<G: Mode> Session<G> {
    /// A new game, in an autosave of its own.
    pub fn begin(
        store: &Store,
        content: Arc<Content>,
        setup: G::Setup,
        seed: Seed,
    ) -> Result<Self, LoadError> {
        let play = Match::new(G::begin(&content, &setup, seed)?);
        let packs = PackUsed::all(&content).into();
        let origin = Origin {
            packs,
            absent_packs: Vec::new(),
            content,
            setup,
            seed,
            reloaded: false,
        };
        let mut session = Self {
            play,
            origin,
            store: store.clone(),
            autosave: None,
            unsaved: false.into(),
            loaded: false,
            notice: None,
        };
        session.start_autosave(None);
        Ok(session)
    }

    /// The same set-up from the beginning.
    pub fn again(&self, seed: Seed) -> Result<Self, LoadError> {
        Self::begin(
            &self.store,
            self.origin.content.clone(),
            self.origin.setup.clone(),
            seed,
        )
    }

    pub(super) fn load(
        store: &Store,
        file: &SaveFile,
        content: Arc<Content>,
        source: &Source,
        lock: Option<(SaveName, Lock)>,
    ) -> Result<Self, String> {
        let saved = file.saved::<G>()?;
        let setup = saved.setup.clone();
        let seed = saved.seed;
        let packs = PackUsed::all(&content);
        let play = Match::load(&content, saved)
            .map_err(|cause| PackUsed::blame(&file.header.packs, cause.to_string()))?;
        let notice = PackUsed::changes(&file.header.packs, &packs);
        let reloaded =
            file.header.reloaded || !matches!(source, Source::Named(name) if name.is_auto());
        let absent_packs = PackUsed::absent(&file.header.packs, &packs);
        let origin = Origin {
            content,
            packs: packs.into(),
            absent_packs,
            setup,
            seed,
            reloaded,
        };
        let mut session = Self {
            play,
            origin,
            store: store.clone(),
            autosave: None,
            unsaved: false.into(),
            loaded: true,
            notice,
        };
        if session.play.game().result().is_none() {
            session.start_autosave(lock);
        }
        Ok(session)
    }

    fn start_autosave(&mut self, claimed: Option<(SaveName, Lock)>) {
        if self.store.autosaves {
            // A game that goes on in its own file is there already, and a write would push out its
            // backup.
            let is_there = claimed.is_some();
            self.autosave = Some(Autosave::start(&self.store, G::NAME, claimed));
            if !is_there {
                self.submit();
            }
        }
    }

    pub fn play(&self) -> &Match<G> {
        &self.play
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.origin.content
    }

    pub fn seed(&self) -> Seed {
        self.origin.seed
    }

    pub fn saved_match(&self) -> SavedMatch<G> {
        self.play.save(&self.origin.setup, self.origin.seed)
    }

    pub fn dispatch(&mut self, seat: Seat, command: G::Command) -> Events<G> {
        self.play.dispatch(seat, command).inspect(|_| self.submit())
    }

    /// For commands that come sixty a second.
    /// [`Session::save_soon`], a flush and the session's end all save them.
    pub fn dispatch_unsaved(&mut self, seat: Seat, command: G::Command) -> Events<G> {
        self.play
            .dispatch(seat, command)
            .inspect(|_| self.unsaved.set(true))
    }

    pub fn save_soon(&self) {
        if self.unsaved.get() {
            self.submit();
        }
    }

    pub fn dispatch_json(&mut self, seat: &str, command: &Value) -> Events<G> {
        self.play
            .dispatch_json(seat, command)
            .inspect(|_| self.submit())
    }

    /// Whether a command would be accepted, is certain to fell its sender, and is not their only
    /// choice.
    pub fn is_fatal(&self, seat: Seat, command: &G::Command) -> bool {
        let game = self.play.game();
        let context = self.play.context();
        let mut choices = Vec::new();
        if self.play.check(seat, command).is_err() || !game.is_fatal(&context, seat, command) {
            return false;
        }
        game.choices(&context, seat, &mut choices);
        choices.len() > 1
    }

    /// Plays the command of a seat that the program plays, if one is active, and gives its events.
    pub fn let_a_bot_play(&mut self) -> Option<Vec<G::Event>>
    where
        G: Advised,
    {
        let Entry { seat, command } =
            next_bot_entry(&self.play, self.play.game().bot_seats(), self.origin.seed)?;
        self.dispatch(seat, command).ok()
    }

    pub fn undo(&mut self) -> bool {
        let undone = self.play.undo();
        if undone {
            self.submit();
        }
        undone
    }

    /// Only the clone is made here; the writer's thread does the rest.
    fn job(&self) -> Job {
        let Origin {
            content,
            packs,
            absent_packs,
            setup,
            seed,
            reloaded,
        } = &self.origin;
        let absent_packs = absent_packs.clone();
        let play = self.play.clone();
        let content = content.clone();
        let packs = packs.clone();
        let setup = setup.clone();
        let seed = *seed;
        let reloaded = *reloaded;
        Box::new(move || {
            let saved = serde_json::json!(play.save(&setup, seed));
            let mut packs = packs.to_vec();
            PackUsed::note_ids(&mut packs, &content, &saved["setup"]);
            PackUsed::note_ids(&mut packs, &content, &saved["snapshot"]);
            absent_packs
                .into_iter()
                .for_each(|absent| absent.put_back(&mut packs));
            let header = Header::new(G::NAME, play.game().summary(), reloaded, packs);
            let run = play
                .game()
                .run_record()
                .map(|record| super::Run::ending_now(seed, reloaded, record));
            Encoded { header, saved, run }
        })
    }

    fn submit(&self) {
        self.unsaved.set(false);
        if let Some(autosave) = &self.autosave {
            autosave.submit(self.job());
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

    pub fn on_autosave_change(&self, tell: impl Fn() + Send + 'static) {
        if let Some(autosave) = &self.autosave {
            autosave.on_change(tell);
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
            self.submit();
            autosave.wait();
        }
        autosave.failure().map_or(Ok(()), Err)
    }

    pub fn save_as(&self, name: &SaveName) -> Result<(), SaveError> {
        let _lock = self.store.lock(name)?;
        let path = self.store.path_of(name)?;
        let Encoded { header, saved, .. } = self.job()();
        let bytes = file::encode(&header, &self.store.stamp(), saved);
        disk::write(&path, &bytes, is_sound(&path)).map_err(SaveError::io("write", &path))?;
        // The autosave stays the newest, so that Continue goes on in it and not in a copy.
        self.submit();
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
