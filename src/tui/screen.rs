//! What every screen is: something that draws, takes input, and says what should happen next.

use std::sync::Arc;
use std::time::Instant;

use crossterm::event::KeyEvent;

use super::keys::Action;
use super::paint::Canvas;
use super::spot::Spot;
use super::ui::Ui;
use crate::content::Content;
use crate::modes::{
    Campaign, CampaignSetup, DuelSetup, EncounterSetup, Mode, ModeName, SkirmishSetup, TourSetup,
    VersusSetup,
};
use crate::rng::Seed;
use crate::save::{PastRun, SaveError, SaveName, Session, Source};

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

    /// The mouse has only moved or scrolled.
    pub fn is_passive(&self) -> bool {
        matches!(self, Self::Hover(_) | Self::Wheel(_))
    }

    /// With a number key turned into the place of the item that has it; `None` if none has.
    pub fn by_place(&self, keys: &[usize]) -> Option<Self> {
        match *self {
            Self::Digit(key) => keys.iter().position(|it| *it == key).map(Self::Digit),
            _ => Some(self.clone()),
        }
    }

    pub fn action(&self) -> Option<Action> {
        match self {
            Self::Action(action) => Some(*action),
            _ => None,
        }
    }
}

/// What a screen asks of the app.
#[derive(Clone)]
pub(super) enum Flow {
    Stay,
    Close,
    /// Closes every overlay, and hands this to the screen beneath.
    Send(Input),
    /// Opens a question, which the key that raised it can't answer too.
    Ask(Box<dyn Overlay>),
    Open(Box<dyn Overlay>),
    History,
    Compendium,
    Replay(Box<PastRun>),
    LeaveReplay,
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

impl Flow {
    pub fn ask(question: impl Overlay + 'static) -> Self {
        Self::Ask(Box::new(question))
    }

    pub fn open(overlay: impl Overlay + 'static) -> Self {
        Self::Open(Box::new(overlay))
    }
}

/// A screen that a [`Flow`] can carry. Menus keep a flow for each item, so it must be cloneable.
pub(super) trait Overlay: Screen {
    fn boxed_clone(&self) -> Box<dyn Overlay>;
}

impl<S: Screen + Clone + 'static> Overlay for S {
    fn boxed_clone(&self) -> Box<dyn Overlay> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Overlay> {
    fn clone(&self) -> Self {
        self.as_ref().boxed_clone()
    }
}

/// What a new game begins with.
#[derive(Clone)]
pub(super) enum Setup {
    Encounter(EncounterSetup),
    Campaign {
        setup: CampaignSetup,
        /// `None` for a fresh one.
        seed: Option<Seed>,
        /// The daily game has its own, with no packs.
        content: Arc<Content>,
    },
    Skirmish(SkirmishSetup),
    Tour(TourSetup),
    Versus(VersusSetup),
    Duel(DuelSetup),
}

/// What the help can open at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Campaign,
    Dice,
    Skirmish,
    Duel,
    Versus,
}

pub(super) type Reloaded = Result<Box<dyn Screen>, String>;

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

    /// If its game's packs have changed: the screen to go on with, or their faults.
    fn with_changed_packs(&mut self, _ui: &mut Ui) -> Option<Reloaded> {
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
    fn content(&self) -> Arc<Content>;
    fn campaign(&self) -> Option<&Campaign>;
}

impl<G: Mode> Saving for Session<G> {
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

    fn content(&self) -> Arc<Content> {
        Self::content(self).clone()
    }

    fn campaign(&self) -> Option<&Campaign> {
        Some(self.as_campaign()?.play().game())
    }
}
