//! Choosing a front end, and playing a game on it.

use std::env;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::Arc;

use super::arguments::HeroChoice;
use super::failure::{Failure, tell};
use super::setting::{Setting, encounter_setup, opponents};
use crate::content::Content;
use crate::save::{AnySession, SaveError, Session, fresh_seed, with_session};
use crate::text::plain::Typist;
use crate::text::{json, plain};
use crate::tui::{self, App, Look, Options};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FrontEnd {
    Screen,
    Plain,
    Json,
}

impl Setting {
    pub fn front_end(&self) -> Result<FrontEnd, Failure> {
        if self.store.autosaves {
            self.store.root()?;
        }
        let has_terminal = io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && env::var_os("TERM").is_none_or(|term| term != "dumb");
        match (self.common.plain, self.common.json) {
            (true, _) => Ok(FrontEnd::Plain),
            (_, true) => Ok(FrontEnd::Json),
            _ if has_terminal => Ok(FrontEnd::Screen),
            _ => Err(Failure::usage(
                "there is no terminal to draw on; play in text with --plain, or in JSON with --json",
            )),
        }
    }

    /// With no command: the title screen, or in lines, a quick fight.
    pub fn title(self) -> Result<(), Failure> {
        if self.front_end()? != FrontEnd::Screen {
            return self.fight(&[], &HeroChoice::default());
        }
        // A broken pack that is only installed must not keep the player from the settings that
        // switch it off.
        let content = match self.content() {
            Err(_) if self.packs.given.is_empty() => Arc::new(Content::shipped()),
            content => content?,
        };
        self.show(content, |_| {})
    }

    pub fn fight(self, ids: &[String], hero: &HeroChoice) -> Result<(), Failure> {
        let content = self.content()?;
        let setup = encounter_setup(&content, opponents(&content, ids)?, hero);
        self.begin(content, setup, AnySession::Encounter)
    }

    pub fn campaign(mut self, hero: &HeroChoice, daily: bool) -> Result<(), Failure> {
        if daily {
            if self.common.seed.is_some() || !self.packs.given.is_empty() || hero.deck.is_some() {
                return Err(Failure::usage(
                    "--daily is the same game for everyone, so it takes no --seed, --content or --deck",
                ));
            }
            self.common.seed = Some(crate::save::daily_seed());
        }
        let content = if daily {
            Arc::new(Content::shipped())
        } else {
            self.content()?
        };
        let setup = super::setting::campaign_setup(&content, hero, None);
        self.begin(content, setup, AnySession::Campaign)
    }

    pub fn start<G: crate::modes::Mode>(
        self,
        setup: G::Setup,
        any: fn(Session<G>) -> AnySession,
    ) -> Result<(), Failure> {
        let content = self.content()?;
        self.begin(content, setup, any)
    }

    /// A wrong id is reported before a missing terminal, and neither leaves a save behind.
    fn begin<G: crate::modes::Mode>(
        self,
        content: Arc<Content>,
        setup: G::Setup,
        any: fn(Session<G>) -> AnySession,
    ) -> Result<(), Failure> {
        let seed = self.common.seed.unwrap_or_else(fresh_seed);
        G::begin(&content, &setup, seed).map_err(Failure::usage)?;
        self.front_end()?;
        let session = Session::begin(&self.store, content, setup, seed).map_err(Failure::usage)?;
        self.play(any(session))
    }

    pub fn load(mut self, wanted: Option<&Path>) -> Result<(), Failure> {
        let source = self.store.find(wanted)?;
        let front_end = self.front_end();
        self.store.autosaves &= front_end.is_ok();
        match (self.store.open(&source, &self.packs), front_end) {
            (Ok(session), _) => self.play(session),
            (Err(error), Ok(FrontEnd::Screen)) if error.way_out().is_some() => self
                .show(Arc::new(Content::shipped()), |app| {
                    app.open(Err::<_, SaveError>(error))
                }),
            (Err(error), _) => Err(error.into()),
        }
    }

    fn play(self, mut any: AnySession) -> Result<(), Failure> {
        let front_end = self.front_end()?;
        if front_end == FrontEnd::Screen {
            return self.show(
                with_session!(&any, session => session.content().clone()),
                |app| app.open(Ok(any)),
            );
        }
        tell(
            &self
                .config
                .warning
                .map(|warning| format!("warning: {warning}"))
                .unwrap_or_default(),
        );
        let input = io::stdin().lock();
        let output = io::stdout().lock();
        let typist = if input.is_terminal() {
            Typist::Person
        } else {
            Typist::Script
        };
        with_session!(&mut any, session => {
            if front_end == FrontEnd::Json { json::serve(session, input, output) } else { plain::play(session, input, output, typist) }?;
            session.flush().map_err(not_saved)
        })
    }

    pub fn show(self, content: Arc<Content>, start: impl FnOnce(&mut App)) -> Result<(), Failure> {
        let look = Look::for_terminal(self.common.ascii, |name| env::var(name).ok());
        let options = Options {
            config: self.config,
            store: self.store,
            packs: self.packs,
            look,
            seed: self.common.seed,
        };
        if tui::run(options, content, start)?.map_err(not_saved)? {
            tell("Your game is saved.");
        }
        Ok(())
    }
}

fn not_saved(cause: String) -> Failure {
    Failure::Other(format!("the game is not saved: {cause}"))
}
