//! The app: a screen with overlays on it, fed terminal events.
//! It knows nothing of the real terminal.

mod draw;
mod events;
mod flow;
mod games;
mod history;
mod saves;
mod watch;

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

use self::watch::PackWatch;
use super::input::{Guard, RepeatFilter};
use super::paint::PaintedBackdrops;
use super::screen::Screen;
use super::spot::Spot;
use super::theme::{Reducer, Theme};
use super::title::Title;
use super::ui::Ui;
use super::{Config, Look, thinking};
use crate::combat::Tone;
use crate::content::Content;
use crate::modes::Campaign;
use crate::rng::Seed;
use crate::save::{PackChoice, Store};

/// What the command line decides for the screens.
pub(crate) struct Options {
    pub config: Config,
    pub store: Store,
    pub packs: PackChoice,
    pub look: Look,
    /// For a game begun from the title screen.
    pub seed: Option<Seed>,
    /// `--watch`.
    pub watches: bool,
}

pub(crate) struct App {
    pub(super) ui: Ui,
    /// The title or a game first, then its overlays.
    screens: Vec<Box<dyn Screen>>,
    /// What a replay was opened from, to go back to.
    behind_replay: Vec<Box<dyn Screen>>,
    packs: PackChoice,
    watch: Option<PackWatch>,
    reducer: Reducer,
    backdrops: PaintedBackdrops,
    seed: Option<Seed>,
    /// What the mouse can point at in the last frame.
    spots: Vec<(Rect, Spot)>,
    hovered: Option<Spot>,
    repeats: RepeatFilter,
    /// Confirm was pressed for advice that had not come yet.
    confirm_awaits_advice: bool,
    /// Stands in for the footer until the next key.
    note: Option<String>,
    too_small: bool,
    autosave_is_failing: bool,
    pub(super) quitting: bool,
    /// Of the last daily game that ended, to print on the way out.
    pub(super) line_to_share: Option<String>,
}

impl App {
    /// Starts at the title screen.
    pub(super) fn new(
        options: Options,
        content: Arc<Content>,
        wake: Arc<dyn Fn() + Send + Sync>,
    ) -> Self {
        let Options {
            config,
            store,
            packs,
            look,
            seed,
            watches,
        } = options;
        let ui = Ui {
            message: config.warning.clone().map(|warning| (Tone::Bad, warning)),
            theme: Theme::chosen(config.settings.theme, look),
            terminal: look,
            config,
            lessons_shown: store.lessons_shown(),
            store,
            content,
            now: Instant::now(),
            pressed: Instant::now(),
            guard: Guard::default(),
            background: thinking::on_threads(wake.clone()),
            wake,
        };
        let screens: Vec<Box<dyn Screen>> = vec![Box::new(Title::new(&ui))];
        let mut app = Self {
            ui,
            screens,
            behind_replay: Vec::new(),
            packs,
            watch: watches.then(PackWatch::default),
            reducer: Reducer::default(),
            backdrops: PaintedBackdrops::default(),
            seed,
            spots: Vec::new(),
            hovered: None,
            repeats: RepeatFilter::default(),
            confirm_awaits_advice: false,
            note: None,
            too_small: false,
            autosave_is_failing: false,
            quitting: false,
            line_to_share: None,
        };
        app.check_progress();
        app
    }

    pub(super) fn wants_mouse(&self) -> bool {
        self.ui.config.settings.mouse
    }

    /// Waits for the autosave. `Ok(true)` if there is a game, and it is saved.
    pub(super) fn flush(&self) -> Result<bool, String> {
        let Some(game) = self.screens[0].game() else {
            return Ok(false);
        };
        game.flush()?;
        Ok(game.autosaves())
    }

    /// Moves the clock on, and says when the next frame of an animation is due.
    pub(super) fn tick(&mut self, now: Instant) -> Option<Instant> {
        self.ui.now = now;
        self.report_autosave();
        let reload_due = self.tick_watch(now);
        if let Some(line) = self.campaign().and_then(Campaign::line_to_share) {
            self.line_to_share = Some(line);
        }
        let mut due = self.screens[0].animate(&mut self.ui);
        if self.follow_advice() {
            due = self.screens[0].animate(&mut self.ui);
        }
        [due, self.repeats.due(), reload_due]
            .into_iter()
            .flatten()
            .min()
    }

    /// The one on screen.
    pub(super) fn campaign(&self) -> Option<&Campaign> {
        self.screens[0].game()?.campaign()
    }

    /// Says so when the autosave starts to fail, and takes that back when it works again.
    fn report_autosave(&mut self) {
        let failure = self.screens[0].game().and_then(|game| game.failure());
        if failure.is_some() == self.autosave_is_failing {
            return;
        }
        self.autosave_is_failing = failure.is_some();
        self.ui.message = failure.map(|cause| {
            let advice = "You can play on; it will keep trying.";
            (
                Tone::Bad,
                format!("The game is not being saved: {cause}. {advice}"),
            )
        });
    }

    /// Tells the player something on whichever screen they are.
    pub(super) fn note(&mut self, text: &str) {
        self.note = Some(text.into());
    }

    pub(super) fn interrupt(&mut self) {
        self.screens[0].interrupt();
    }
}
