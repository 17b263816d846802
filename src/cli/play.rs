//! Choosing a front end, and playing a game on it.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;

use super::arguments::HeroChoice;
use super::environment::Environment;
use super::failure::{Failure, is_dumb_terminal, print_to_stderr};
use super::setup::{campaign_setup, encounter_setup, opponents};
use crate::content::Content;
use crate::modes::Mode;
use crate::save::{AnySession, Session, fresh_seed, todays_game, with_session};
use crate::text::plain::Typist;
use crate::text::{json, plain};
use crate::tui::{self, App, Look, Options};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FrontEnd {
    Screen,
    Plain,
    Json,
}

fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb_terminal()
}

impl Environment {
    /// Where a game is to be played. It fails if there is nowhere to play, or to autosave.
    pub fn front_end(&self) -> Result<FrontEnd, Failure> {
        if self.store.autosaves {
            self.store.root()?;
        }
        if self.common.plain {
            Ok(FrontEnd::Plain)
        } else if self.common.json {
            Ok(FrontEnd::Json)
        } else if has_terminal() {
            Ok(FrontEnd::Screen)
        } else {
            Err(Failure::usage(
                "there is no terminal to draw on; \
                 play in text with --plain, or in JSON with --json",
            ))
        }
    }

    /// With no command: the title screen, or with `--plain` or `--json`, a quick fight.
    pub fn title(self) -> Result<(), Failure> {
        if self.front_end()? != FrontEnd::Screen {
            return self.fight(&[], &HeroChoice::default());
        }
        let content = match self.content() {
            Ok(content) => content,
            // A broken pack that is only installed must not keep the player from the settings that
            // switch it off.
            Err(Failure::BrokenPacks(_)) => Arc::new(Content::shipped()),
            Err(failure) => return Err(failure),
        };
        self.run_screen(content, |_| {})
    }

    pub fn fight(self, ids: &[String], hero: &HeroChoice) -> Result<(), Failure> {
        let content = self.content()?;
        let setup = encounter_setup(&content, opponents(&content, ids)?, hero);
        self.start_with(content, setup, AnySession::Encounter)
    }

    pub fn campaign(self, hero: &HeroChoice, tier: u32) -> Result<(), Failure> {
        let content = self.content()?;
        let setup = campaign_setup(&content, hero, tier);
        self.start_with(content, setup, AnySession::Campaign)
    }

    pub fn daily_campaign(mut self, hero: &HeroChoice) -> Result<(), Failure> {
        if self.common.seed.is_some() || !self.packs.given.is_empty() || hero.deck.is_some() {
            return Err(Failure::usage(
                "--daily is the same game for everyone, \
                 so it takes no --seed, --content or --deck",
            ));
        }
        let daily = todays_game();
        self.common.seed = Some(daily.seed());
        let content = Arc::new(Content::shipped());
        let setup = daily.setup(&content, hero.hero.as_deref());
        self.start_with(content, setup, AnySession::Campaign)
    }

    /// Plays a new game. `wrap` is the mode's variant of [`AnySession`].
    pub fn start<G: Mode>(
        self,
        setup: G::Setup,
        wrap: fn(Session<G>) -> AnySession,
    ) -> Result<(), Failure> {
        let content = self.content()?;
        self.start_with(content, setup, wrap)
    }

    fn start_with<G: Mode>(
        self,
        content: Arc<Content>,
        setup: G::Setup,
        wrap: fn(Session<G>) -> AnySession,
    ) -> Result<(), Failure> {
        let seed = self.common.seed.unwrap_or_else(fresh_seed);
        // A wrong id is reported before a missing terminal. Both are checked before the session
        // begins, so that neither leaves a save behind.
        G::begin(&content, &setup, seed).map_err(Failure::usage)?;
        self.front_end()?;
        let session = Session::begin(&self.store, content, setup, seed).map_err(Failure::usage)?;
        self.play(wrap(session))
    }

    pub fn load(mut self, wanted: Option<&Path>) -> Result<(), Failure> {
        let source = self.store.find(wanted)?;
        let front_end = self.front_end().ok();
        if front_end.is_none() {
            // A bad save is reported first, so it is still opened, but nothing may be written.
            self.store.autosaves = false;
        }
        let error = match self.store.open(&source, &self.packs) {
            Ok(session) => return self.play(session),
            Err(error) => error,
        };
        if front_end == Some(FrontEnd::Screen) && error.way_out().is_some() {
            // The screen offers to load the backup or a copy.
            return self.run_screen(Arc::new(Content::shipped()), |app| app.open(Err(error)));
        }
        Err(error.into())
    }

    fn play(self, mut any: AnySession) -> Result<(), Failure> {
        let front_end = self.front_end()?;
        if front_end == FrontEnd::Screen {
            let content = with_session!(&any, session => session.content().clone());
            return self.run_screen(content, |app| app.open(Ok(any)));
        }
        if let Some(warning) = &self.config.warning {
            print_to_stderr(&format!("warning: {warning}"));
        }
        if matches!(any, AnySession::Campaign(_)) {
            // For its warning, which a screen shows by itself.
            self.progress();
        }
        with_session!(&mut any, session => session.is_watching = self.common.watch);
        play_in_lines(&mut any, front_end)
            .map_err(|error| Failure::io(&error, "can't play over standard input and output"))?;
        with_session!(&any, session => session.flush()).map_err(not_saved)
    }

    /// Runs the full-screen front end, which opens on the title unless `start` opens something.
    pub fn run_screen(
        self,
        content: Arc<Content>,
        start: impl FnOnce(&mut App),
    ) -> Result<(), Failure> {
        let look = Look::for_terminal(self.common.ascii, |name| env::var(name).ok());
        let options = Options {
            config: self.config,
            store: self.store,
            packs: self.packs,
            look,
            seed: self.common.seed,
            watches: self.common.watch,
        };
        let parting = tui::run(options, content, start)
            .map_err(|error| Failure::io(&error, "can't play on this terminal"))?;
        if let Some(line) = parting.line_to_share {
            // The terminal may have closed, and then there is nobody to tell.
            writeln!(io::stdout(), "{line}").ok();
        }
        let left_a_save = parting.saved.map_err(not_saved)?;
        if left_a_save {
            print_to_stderr("Your game is saved.");
        }
        Ok(())
    }
}

/// Plays with `--json` or `--plain`, over standard input and output.
fn play_in_lines(any: &mut AnySession, front_end: FrontEnd) -> io::Result<()> {
    let input = io::stdin().lock();
    let output = io::stdout().lock();
    if front_end == FrontEnd::Json {
        return with_session!(any, session => json::serve(session, input, output));
    }
    let typist = if input.is_terminal() {
        Typist::Person
    } else {
        Typist::Script
    };
    with_session!(any, session => plain::play(session, input, output, typist))
}

fn not_saved(cause: String) -> Failure {
    Failure::Other(format!("the game is not saved: {cause}"))
}
