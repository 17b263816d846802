//! What every screen is: something that draws, takes input, and says what should happen next.

use std::sync::Arc;
use std::time::Instant;

use crossterm::event::KeyEvent;

use super::Config;
use super::input::Guard;
use super::keys::Action;
use super::overlays::{Dialog, Reader, Topic};
use super::paint::Canvas;
use super::thinking::Background;
use crate::combat::{FighterId, Tone};
use crate::content::Content;
use crate::modes::{
    CampaignSetup, DuelSetup, EncounterSetup, ModeName, SkirmishSetup, VersusSetup,
};
use crate::save::{SaveError, SaveName, Source, Store};

/// Something on screen that the mouse can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spot {
    /// A card, an option or a row of a menu.
    Item(usize),
    Fighter(FighterId),
    Action(Action),
    Tab(usize),
    Die(usize),
    Tile(crate::kits::tactics::Tile),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Input {
    Action(Action),
    /// The key `1` is 0, and `0` is 9.
    Digit(usize),
    /// Any other key; for a screen that takes text, every key.
    Key(KeyEvent),
    Paste(String),
    Click(Option<Spot>),
    Hover(Option<Spot>),
    /// Lines to scroll down by.
    Wheel(isize),
    /// The player has said yes to what a dialog asked.
    Confirmed,
}

impl Input {
    /// Whether it can play, choose or end something, and so must not be taken by mistake.
    pub fn commits(&self) -> bool {
        matches!(
            self,
            Self::Digit(_)
                | Self::Click(_)
                | Self::Action(Action::Confirm | Action::EndTurn | Action::Retry)
        )
    }
}

/// What a screen asks of the app.
#[derive(Clone)]
pub(super) enum Flow {
    Stay,
    Close,
    /// Closes every overlay, and hands this to the screen beneath.
    Send(Input),
    Dialog(Dialog),
    Reader(Reader),
    Map(super::map::MapOverlay),
    History,
    Menu,
    Help,
    Settings,
    Saves,
    AskName,
    SaveAs {
        name: SaveName,
        replace: bool,
    },
    Delete(SaveName),
    Load(Source),
    /// Asks for what a game of this mode begins with, if there is a choice.
    Prepare(ModeName),
    Begin(Setup),
    Title,
    Quit,
    /// Leaves the game although it could not be saved.
    Regardless(Box<Flow>),
}

/// What a new game begins with.
#[derive(Clone)]
pub(super) enum Setup {
    Encounter(EncounterSetup),
    Campaign(CampaignSetup),
    Skirmish(SkirmishSetup),
    Versus(VersusSetup),
    Duel(DuelSetup),
}

/// What all screens share.
pub(super) struct Ui {
    pub config: Config,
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
        self.say(
            Tone::Bad,
            format!("{}.", crate::data::text::capitalised(&cause.to_string())),
        );
    }

    pub fn key(&self, action: Action) -> String {
        self.config.keymap.label(action)
    }
}

pub(super) trait Screen {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui);

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow;

    fn takes_text(&self) -> bool {
        false
    }

    /// No key is held back or dropped: a duel is running, or the player is only watching.
    fn takes_every_key(&self, _ui: &Ui) -> bool {
        false
    }

    /// Advice has been asked for, and has not come yet.
    fn awaits_advice(&self) -> bool {
        false
    }

    /// Moves any animation on to `ui.now`, and says when its next frame is due.
    fn animate(&mut self, _ui: &mut Ui) -> Option<Instant> {
        None
    }

    /// The player can no longer see it or reach it, so anything in real time must pause.
    fn interrupt(&mut self) {}

    /// The page that the help opens at.
    fn topic(&self) -> Option<Topic> {
        None
    }

    /// The game on this screen, if it has one.
    fn game(&self) -> Option<&dyn Saving> {
        None
    }
}

/// What the app does with a game, whatever its mode.
pub(super) trait Saving {
    fn save_as(&self, name: &SaveName) -> Result<(), SaveError>;
    fn flush(&self) -> Result<(), String>;
    fn failure(&self) -> Option<String>;
    fn autosaves(&self) -> bool;
    fn autosave_name(&self) -> Option<SaveName>;
}

impl<G: crate::modes::Mode> Saving for crate::save::Session<G> {
    fn save_as(&self, name: &SaveName) -> Result<(), SaveError> {
        Self::save_as(self, name)
    }

    fn flush(&self) -> Result<(), String> {
        Self::flush(self)
    }

    fn failure(&self) -> Option<String> {
        Self::failure(self)
    }

    fn autosave_name(&self) -> Option<SaveName> {
        Self::autosave_name(self)
    }

    fn autosaves(&self) -> bool {
        Self::autosaves(self)
    }
}

/// Moves a selection among `count` items, round the ends.
/// True if the input chooses the selected one.
pub(super) fn navigate(selected: &mut usize, count: usize, input: &Input) -> bool {
    let (place, chooses) = match *input {
        _ if count == 0 => return false,
        Input::Action(Action::Left | Action::Up | Action::Previous) => {
            (*selected + count - 1, false)
        }
        Input::Action(Action::Right | Action::Down | Action::Next) => (*selected + 1, false),
        Input::Action(Action::PageUp) => (selected.saturating_sub(8), false),
        Input::Action(Action::PageDown) => ((*selected + 8).min(count - 1), false),
        Input::Wheel(lines) => (
            selected
                .saturating_add_signed(lines.signum())
                .min(count - 1),
            false,
        ),
        Input::Action(Action::Confirm) => (*selected, true),
        Input::Hover(Some(Spot::Item(place))) if place < count => (place, false),
        Input::Digit(place) | Input::Click(Some(Spot::Item(place))) if place < count => {
            (place, true)
        }
        _ => return false,
    };
    *selected = place % count;
    chooses
}
