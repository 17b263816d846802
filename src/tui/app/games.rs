//! Putting a game on screen: a new one, a saved one or a replay.

use std::sync::Arc;

use super::App;
use crate::data::text::{capitalised, quoted};
use crate::modes::ModeName;
use crate::save::{
    AnySession, Broken, SaveError, Session, Source, fresh_seed, todays_game, with_session,
};
use crate::tui::lesson;
use crate::tui::overlays::{CampaignForm, Dialog, new_game_form};
use crate::tui::present::HasScreen;
use crate::tui::replay::ReplayScreen;
use crate::tui::screen::{Flow, Setup};

impl App {
    /// Puts a game on screen, or says why it can't be loaded and what can.
    pub fn open(&mut self, opened: Result<AnySession, SaveError>) {
        match opened {
            Ok(any) => self.show_game(any),
            Err(error) => self.screens.push(Box::new(load_failure(&error))),
        }
    }

    fn show_game(&mut self, any: AnySession) {
        let warning = self.ui.message.take();
        let screen = with_session!(any, session => HasScreen::screen(session, &mut self.ui));
        self.screens = vec![screen];
        // A warning matters more than the screen's greeting.
        if warning.is_some() {
            self.ui.message = warning;
        }
        self.watch_packs();
    }

    /// Puts a replay of a game on screen.
    pub fn replay(&mut self, any: &AnySession) {
        let can_go_back = false;
        let screen =
            with_session!(any, session => ReplayScreen::open(session, can_go_back, &mut self.ui));
        if let Some(screen) = screen {
            self.screens = vec![screen];
        }
    }

    /// The packs are read afresh, so that a change to them or to the settings counts.
    pub(super) fn prepare(&mut self, mode: ModeName) {
        self.packs
            .switched_off
            .clone_from(self.ui.config.packs_off());
        let (content, broken) = self.packs.load_what_is_sound();
        if let Some(broken) = broken.first() {
            self.push(broken_pack(broken));
            return;
        }
        self.ui.content = match content {
            Ok(content) => Arc::new(content),
            Err(faults) => {
                self.complain("A pack has faults", &faults);
                return;
            }
        };
        let Some(form) = new_game_form(mode, &self.ui.content) else {
            self.push(self.campaign_form());
            return;
        };
        if form.has_choices() {
            self.push(form);
        } else {
            self.begin(form.setup());
        }
    }

    /// It opens at the hero of the campaign on screen, if there is one.
    fn campaign_form(&self) -> CampaignForm {
        let mut form = CampaignForm::new(&self.ui, self.seed, todays_game());
        if let Some(campaign) = self.campaign() {
            form.select_hero(campaign.hero().named.id());
        }
        form
    }

    pub(super) fn begin(&mut self, setup: Setup) {
        let store = &self.ui.store;
        let content = self.ui.content.clone();
        let seed = match (self.seed.take(), &setup) {
            (Some(seed), _) => seed,
            (None, Setup::Encounter(setup)) if lesson::is_a_newcomer(&self.ui) => {
                lesson::gentle_seed(&content, setup, fresh_seed())
            }
            (None, _) => fresh_seed(),
        };
        let begun = match setup {
            Setup::Encounter(setup) => {
                Session::begin(store, content, setup, seed).map(AnySession::Encounter)
            }
            Setup::Campaign {
                setup,
                seed,
                content,
            } => {
                let seed = seed.unwrap_or_else(fresh_seed);
                Session::begin(store, content, setup, seed).map(AnySession::Campaign)
            }
            Setup::Duel(setup) => Session::begin(store, content, setup, seed).map(AnySession::Duel),
            Setup::Skirmish(setup) => {
                Session::begin(store, content, setup, seed).map(AnySession::Skirmish)
            }
            Setup::Tour(setup) => Session::begin(store, content, setup, seed).map(AnySession::Tour),
            Setup::Versus(setup) => {
                Session::begin(store, content, setup, seed).map(AnySession::Versus)
            }
        };
        match begun {
            Ok(session) => self.show_game(session),
            Err(cause) => self.complain("The game can't begin", &cause),
        }
    }
}

fn broken_pack(broken: &Broken) -> Dialog {
    let name = quoted(&broken.pack.title());
    let mut text = format!("{name} is broken. Mend it, or switch it off in the settings.");
    for fault in &broken.faults {
        text += &format!("\n{fault}");
    }
    Dialog::new("A pack has faults", &text)
        .item("Go back", Flow::Close)
        .item("Settings", Flow::Settings)
}

/// Says why a save can't be opened, and offers another file if one would do.
fn load_failure(error: &SaveError) -> Dialog {
    let mut dialog = Dialog::new("That game can't be opened", &format!("{error}."));
    if let Some((path, label)) = error.way_out() {
        let load_it = Flow::Load(Source::Path(path.into()));
        dialog = dialog.item(&capitalised(label), load_it);
    }
    dialog.item("Leave it", Flow::Close)
}
