//! Opening the history, its replays and the compendium.

use super::App;
use crate::combat::Tone;
use crate::save::{PastRun, with_session};
use crate::tui::overlays::{Compendium, Dialog, History};
use crate::tui::replay::ReplayScreen;
use crate::tui::screen::Flow;

impl App {
    /// At launch. The message line holds one warning, so a second gets a dialog.
    pub(super) fn check_progress(&mut self) {
        let Some(notice) = self.ui.store.mend_progress().1 else {
            return;
        };
        match &mut self.ui.message {
            Some(_) => self.report_progress(Some(notice)),
            None => self.ui.say(Tone::Bad, notice),
        }
    }

    fn report_progress(&mut self, notice: Option<String>) {
        if let Some(notice) = notice {
            self.push(Dialog::new("Your progress", &notice).item("Go on", Flow::Close));
        }
    }

    pub(super) fn open_history(&mut self) {
        let (progress, notice) = self.ui.store.mend_progress();
        let records = progress.records(&self.ui.content);
        self.push(History::new(self.ui.store.history(), records));
        self.report_progress(notice);
    }

    /// In a game, it has that game's content.
    pub(super) fn open_compendium(&mut self) {
        // A run that has just ended counts once it is written.
        self.flush().ok();
        let content = match self.screens[0].game() {
            Some(game) => game.content(),
            None => self.ui.content.clone(),
        };
        let (progress, notice) = self.ui.store.mend_progress();
        self.push(Compendium::new(content, progress.figures()));
        self.report_progress(notice);
    }

    pub(super) fn replay_run(&mut self, run: &PastRun) {
        let any = match self.ui.store.open_replay(run, &self.packs) {
            Ok(any) => any,
            Err(error) => return self.complain("No replay", &error),
        };
        let can_go_back = true;
        let screen =
            with_session!(&any, session => ReplayScreen::open(session, can_go_back, &mut self.ui));
        if let Some(screen) = screen {
            self.behind_replay = std::mem::replace(&mut self.screens, vec![screen]);
        }
    }

    /// Back to the history, or out of the program if the command line asked for the replay.
    pub(super) fn leave_replay(&mut self) {
        if self.behind_replay.is_empty() {
            self.quitting = true;
        } else {
            self.screens = std::mem::take(&mut self.behind_replay);
        }
    }
}
