//! The state that all screens share.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Instant;

use ratatui::text::Span;

use super::config::Config;
use super::input::Guard;
use super::keys::Action;
use super::paint::{Glyphs, Look, styled};
use super::theme::Theme;
use super::thinking::Background;
use crate::combat::Tone;
use crate::content::Content;
use crate::data::text::sentence;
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
    /// By name, so that those of a later version are kept.
    pub lessons_shown: BTreeSet<String>,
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
        self.say(Tone::Bad, sentence(&cause.to_string()));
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

    /// The message as it is drawn, if there is one.
    pub fn styled_message(&self) -> Option<Span<'static>> {
        let (tone, text) = self.message.as_ref()?;
        let style = self.theme.tone(*tone).patch(self.theme.strong);
        Some(styled(text, style))
    }
}
