//! Doing what a screen asks for: opening and closing overlays, and leaving the game.

use super::App;
use crate::data::text::sentence;
use crate::tui::input::Guard;
use crate::tui::overlays::{Dialog, NamePrompt, SaveList, SettingsMenu, help};
use crate::tui::screen::{Flow, Screen};
use crate::tui::title::Title;

impl App {
    pub(super) fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Stay => {}
            Flow::Close => self.close_overlays(1),
            Flow::Send(input) => {
                self.screens.truncate(1);
                let flow = self.screens[0].input(input, &mut self.ui);
                self.follow(flow);
            }
            Flow::Ask(question) => {
                // The key that raised a question must not answer it too.
                self.ui.guard = Guard::for_a_stage(self.ui.now);
                self.push_boxed(question);
            }
            Flow::Open(overlay) => self.push_boxed(overlay),
            Flow::Menu => self.push(game_menu()),
            Flow::History => self.open_history(),
            Flow::Compendium => self.open_compendium(),
            Flow::Replay(run) => self.replay_run(&run),
            Flow::LeaveReplay => self.leave_replay(),
            Flow::Help => self.push(help(&self.ui, self.screens[0].topic())),
            Flow::Settings => self.push(SettingsMenu::new(&self.ui.store)),
            Flow::Saves => {
                self.flush().ok();
                self.push(SaveList::read(&self.ui.store));
            }
            Flow::AskName => self.push(NamePrompt::default()),
            Flow::SaveAs { name, replace } => self.save_as(name, replace),
            Flow::Delete(name) => self.delete(&name),
            Flow::Prepare(mode) => self.prepare(mode),
            Flow::Begin(setup) => self.begin(setup),
            leaving @ (Flow::Load(_) | Flow::Title | Flow::Quit) => self.leave_if_saved(leaving),
            Flow::Regardless(leaving) => self.leave(*leaving),
        }
    }

    pub(super) fn push(&mut self, overlay: impl Screen + 'static) {
        self.push_boxed(Box::new(overlay));
    }

    fn push_boxed(&mut self, overlay: Box<dyn Screen>) {
        self.interrupt();
        self.screens.push(overlay);
    }

    /// Closes up to so many overlays, and never the screen beneath them.
    pub(super) fn close_overlays(&mut self, count: usize) {
        let kept = self.screens.len().saturating_sub(count).max(1);
        self.screens.truncate(kept);
    }

    /// Opens a dialog that says why something failed.
    pub(super) fn complain(&mut self, title: &str, cause: &impl ToString) {
        let text = sentence(&cause.to_string());
        self.push(Dialog::new(title, &text).item("Go back", Flow::Close));
    }

    /// Asks first, if the game could not be saved.
    fn leave_if_saved(&mut self, leaving: Flow) {
        let Err(cause) = self.flush() else {
            self.leave(leaving);
            return;
        };
        let text = sentence(&cause);
        let regardless = Flow::Regardless(Box::new(leaving));
        let dialog = Dialog::new("The game is not saved", &text)
            .item("Keep playing", Flow::Close)
            .item("Leave, and lose what is not saved", regardless);
        self.push(dialog);
    }

    fn leave(&mut self, flow: Flow) {
        match flow {
            Flow::Load(source) if self.is_in_play(&source) => self.screens.truncate(1),
            Flow::Load(source) => self.open(self.ui.store.open(&source, &self.packs)),
            Flow::Title => self.screens = vec![Box::new(Title::new(&self.ui))],
            _ => self.quitting = true,
        }
    }
}

fn game_menu() -> Dialog {
    Dialog::new("Menu", "")
        .item("Resume", Flow::Close)
        .item("Save under a name", Flow::AskName)
        .item("Load", Flow::Saves)
        .item("Settings", Flow::Settings)
        .item("Help", Flow::Help)
        .item("Title screen", Flow::Title)
        .item("Quit", Flow::Quit)
        .item("Compendium", Flow::Compendium)
}
