//! The state that all screens share.

use std::sync::Arc;
use std::time::Instant;

use super::config::Config;
use super::input::Guard;
use super::keys::Action;
use super::paint::{Glyphs, Look};
use super::theme::Theme;
use super::thinking::Background;
use crate::combat::Tone;
use crate::content::Content;
use crate::data::text::capitalised;
use crate::save::Store;

/// What all screens share.
pub(super) struct Ui {
    pub config: Config,
    /// What the terminal can show, whatever the settings say.
    pub terminal: Look,
    pub theme: Theme,
    pub store: Store,
    pub content: Arc<Content>,
    /// A line for the player, shown until their next key.
    pub message: Option<(Tone, String)>,
    pub now: Instant,
    /// When the input that is being handled was made, which may be a little before `now`.
    pub pressed: Instant,
    /// Raised by a screen that has changed under the player's hands.
    pub guard: Guard,
    pub background: Background,
    /// Asks for a redraw, from any thread.
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

impl Ui {
    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.message = Some((tone, text.into()));
    }

    /// Says why something can't be done.
    pub fn complain(&mut self, cause: &impl ToString) {
        self.say(Tone::Bad, format!("{}.", capitalised(&cause.to_string())));
    }

    pub fn look(&self) -> Look {
        let mut look = self.terminal;
        if self.config.settings.ascii {
            look.glyphs = Glyphs::Ascii;
        }
        look
    }

    pub fn key(&self, action: Action) -> String {
        self.config.keymap.label(action)
    }
}
