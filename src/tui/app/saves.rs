//! Saving the game under a name, and deleting saves.

use super::App;
use crate::combat::Tone;
use crate::save::{SaveName, Source};
use crate::tui::overlays::{Dialog, SaveList};
use crate::tui::screen::Flow;
use crate::tui::title::Title;

impl App {
    /// Whether this is the autosave of the game on screen.
    pub(super) fn is_in_play(&self, source: &Source) -> bool {
        let Source::Named(name) = source else {
            return false;
        };
        let game = self.screens[0].game();
        game.is_some_and(|game| game.autosave_name().as_ref() == Some(name))
    }

    /// Unless `replace` is set, it asks before it writes over a save.
    pub(super) fn save_as(&mut self, name: SaveName, replace: bool) {
        if !replace && self.ui.store.path_of(&name).is_ok_and(|path| path.exists()) {
            let text = format!("There is already a save called {name}.");
            let replace_it = Flow::SaveAs {
                name,
                replace: true,
            };
            let dialog = Dialog::new("Replace that save?", &text)
                .item("Go back", Flow::Close)
                .item("Replace it", replace_it);
            self.push(dialog);
            return;
        }
        let game = self.screens[0].game();
        match game.map_or(Ok(()), |game| game.save_as(&name)) {
            Ok(()) => {
                self.screens.truncate(1);
                self.ui.say(Tone::Good, format!("Saved as {name}."));
            }
            Err(error) => self.complain("Not saved", &error),
        }
    }

    pub(super) fn delete(&mut self, name: &SaveName) {
        let deleted = if self.is_in_play(&Source::Named(name.clone())) {
            Err("that is the game that you are playing".into())
        } else {
            let deleted = self.ui.store.delete(name);
            deleted.map_err(|error| error.to_string())
        };
        // The question and the list of saves are on top. The list is read afresh.
        self.close_overlays(2);
        if self.screens[0].game().is_none() {
            self.screens[0] = Box::new(Title::new(&self.ui));
        }
        self.push(SaveList::read(&self.ui.store));
        if let Err(cause) = deleted {
            self.complain("Not deleted", &cause);
        }
    }
}
