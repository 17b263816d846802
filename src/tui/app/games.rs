//! Putting a game on screen: a new one, a saved one or a replay.

use std::sync::Arc;

use super::App;
use crate::content::Content;
use crate::data::text::capitalised;
use crate::modes::ModeName;
use crate::save::{AnySession, SaveError, Session, Source, fresh_seed, with_session};
use crate::tui::overlays::{Dialog, Form};
use crate::tui::present::HasScreen;
use crate::tui::replay::ReplayScreen;
use crate::tui::screen::{Flow, Setup};

impl App {
    /// Puts a game on screen, or says why it can't be loaded and what can.
    pub fn open(&mut self, opened: Result<AnySession, SaveError>) {
        match opened {
            Ok(any) => {
                let warning = self.ui.message.take();
                self.screens =
                    vec![with_session!(any, session => HasScreen::screen(session, &mut self.ui))];
                self.ui.message = warning.or(self.ui.message.take());
            }
            Err(error) => {
                let mut dialog = Dialog::new("That game can't be opened", &format!("{error}."));
                if let Some((path, way)) = error.way_out() {
                    dialog = dialog.item(&capitalised(way), Flow::Load(Source::Path(path.into())));
                }
                self.screens
                    .push(Box::new(dialog.item("Leave it", Flow::Close)));
            }
        }
    }

    /// Puts a replay of a game on screen.
    pub fn replay(&mut self, any: &AnySession) {
        if let Some(screen) =
            with_session!(any, session => ReplayScreen::open(session, &mut self.ui))
        {
            self.screens = vec![screen];
        }
    }

    /// The packs are read afresh, so that a change to them or to the settings counts.
    pub(super) fn prepare(&mut self, mode: ModeName) {
        self.packs
            .switched_off
            .clone_from(self.ui.config.packs_off());
        self.ui.content = match Content::load(self.packs.for_new_game()) {
            Ok(content) => Arc::new(content),
            Err(faults) => {
                let text = format!("Mend it, or switch it off in the settings.\n{faults}");
                self.complain("A pack has faults", &text);
                return;
            }
        };
        let form = Form::of(mode, &self.ui.content);
        if form.has_choices() {
            self.push(form)
        } else {
            self.begin(form.setup())
        }
    }

    pub(super) fn begin(&mut self, setup: Setup) {
        let store = &self.ui.store;
        let content = self.ui.content.clone();
        let seed = self.seed.take().unwrap_or_else(fresh_seed);
        let begun = match setup {
            Setup::Encounter(setup) => {
                Session::begin(store, content, setup, seed).map(AnySession::Encounter)
            }
            Setup::Campaign(setup) => {
                Session::begin(store, content, setup, seed).map(AnySession::Campaign)
            }
            Setup::Duel(setup) => Session::begin(store, content, setup, seed).map(AnySession::Duel),
            Setup::Skirmish(setup) => {
                Session::begin(store, content, setup, seed).map(AnySession::Skirmish)
            }
            Setup::Versus(setup) => {
                Session::begin(store, content, setup, seed).map(AnySession::Versus)
            }
        };
        match begun {
            Ok(session) => self.open(Ok(session)),
            Err(cause) => self.complain("The game can't begin", &cause),
        }
    }
}
