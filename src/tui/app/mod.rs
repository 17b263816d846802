//! The app: a screen with overlays on it, fed terminal events.
//! It knows nothing of the real terminal.

mod events;

use std::sync::Arc;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Rect};

use super::input::{Guard, RepeatFilter};
use super::overlays::{Dialog, Form, NamePrompt, SaveList, SettingsMenu, help};
use super::paint::{Canvas, centred, row, styled, theme};
use super::present::HasScreen;
use super::replay::ReplayScreen;
use super::screen::{Flow, Screen, Setup, Spot, Ui};
use super::title::Title;
use super::{Config, Look, thinking};
use crate::combat::Tone;
use crate::content::Content;
use crate::data::text::capitalised;
use crate::modes::ModeName;
use crate::rng::Seed;
use crate::save::{
    AnySession, PackChoice, SaveError, SaveName, Session, Source, Store, fresh_seed, with_session,
};

const SMALLEST: (u16, u16) = (80, 22);

/// What the command line decides for the screens.
pub(crate) struct Options {
    pub config: Config,
    pub store: Store,
    pub packs: PackChoice,
    pub look: Look,
    /// For a game begun from the title screen.
    pub seed: Option<Seed>,
}

pub(crate) struct App {
    pub(super) ui: Ui,
    /// The title or a game first, then its overlays.
    screens: Vec<Box<dyn Screen>>,
    packs: PackChoice,
    look: Look,
    seed: Option<Seed>,
    /// As last drawn.
    spots: Vec<(Rect, Spot)>,
    hovered: Option<Spot>,
    repeats: RepeatFilter,
    /// Confirm was pressed for advice that had not come yet.
    takes_advice: bool,
    /// Stands in for the footer until the next key.
    note: Option<String>,
    too_small: bool,
    told_failure: Option<String>,
    pub(super) quitting: bool,
}

impl App {
    /// At the title screen.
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
        } = options;
        let ui = Ui {
            message: config.warning.clone().map(|warning| (Tone::Bad, warning)),
            config,
            store,
            content,
            now: Instant::now(),
            pressed: Instant::now(),
            guard: Guard::default(),
            background: thinking::on_threads(wake.clone()),
            wake,
        };
        let screens: Vec<Box<dyn Screen>> = vec![Box::new(Title::new(&ui))];
        Self {
            ui,
            screens,
            packs,
            look,
            seed,
            spots: Vec::new(),
            hovered: None,
            repeats: RepeatFilter::default(),
            takes_advice: false,
            note: None,
            too_small: false,
            told_failure: None,
            quitting: false,
        }
    }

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

    pub(super) fn wants_mouse(&self) -> bool {
        self.ui.config.settings.mouse
    }

    /// Waits for the autosave. `Ok(true)` if there is a game, and it is saved.
    pub(super) fn flush(&self) -> Result<bool, String> {
        self.screens[0]
            .game()
            .map_or(Ok(false), |game| game.flush().map(|()| game.autosaves()))
    }

    /// Moves the clock on, and says when the next frame of an animation is due.
    pub(super) fn tick(&mut self, now: Instant) -> Option<Instant> {
        self.ui.now = now;
        let failure = self.screens[0].game().and_then(|game| game.failure());
        if std::mem::replace(&mut self.told_failure, failure.clone()).is_some() != failure.is_some()
        {
            self.ui.message = failure.map(|cause| {
                (Tone::Bad, format!("The game is not being saved: {cause}. You can play on; it will keep trying."))
            });
        }
        let mut due = self.screens[0].animate(&mut self.ui);
        if self.follow_advice() {
            due = self.screens[0].animate(&mut self.ui);
        }
        due.into_iter().chain(self.repeats.due()).min()
    }

    /// Tells the player something on whichever screen they are.
    pub(super) fn note(&mut self, text: &str) {
        self.note = Some(text.into());
    }

    pub(super) fn draw(&mut self, buffer: &mut Buffer) {
        let mut canvas = Canvas::new(buffer, self.look);
        canvas.digits = self.ui.config.keymap.digits();
        let area = canvas.area();
        self.too_small = area.width < SMALLEST.0 || area.height < SMALLEST.1;
        if self.too_small {
            self.interrupt();
            let text = format!(
                "terminal too small: it is {}×{}, and {}×{} is needed",
                area.width, area.height, SMALLEST.0, SMALLEST.1
            );
            canvas.paragraph(
                centred(area, area.width, 52_u16.div_ceil(area.width.max(1)) + 1),
                text,
                Alignment::Center,
            );
        } else {
            let count = self.screens.len();
            // An overlay hides those beneath it.
            for place in [0].into_iter().chain((count > 1).then_some(count - 1)) {
                self.screens[place].draw(&mut canvas, &self.ui);
            }
            if let Some(note) = &self.note {
                let footer = row(area, area.height - 1);
                canvas.fill(footer, ' ', theme::PLAIN);
                canvas.spots.retain(|(spot, _)| spot.y != footer.y);
                canvas.left(footer.inner(Margin::new(1, 0)), styled(note, theme::ACCENT));
            }
        }
        self.spots = canvas.spots;
        self.look.apply(buffer);
    }

    pub(super) fn interrupt(&mut self) {
        self.screens[0].interrupt();
    }

    fn push(&mut self, screen: impl Screen + 'static) {
        self.interrupt();
        self.screens.push(Box::new(screen));
    }

    fn complain(&mut self, title: &str, cause: &impl ToString) {
        self.push(
            Dialog::new(title, &format!("{}.", capitalised(&cause.to_string())))
                .item("Go back", Flow::Close),
        );
    }

    fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Stay => {}
            Flow::Close => self.screens.truncate((self.screens.len() - 1).max(1)),
            Flow::Send(input) => {
                self.screens.truncate(1);
                let flow = self.screens[0].input(input, &mut self.ui);
                self.follow(flow);
            }
            Flow::Dialog(dialog) => {
                // The key that raised a question must not answer it too.
                self.ui.guard = Guard::for_a_stage(self.ui.now);
                self.push(dialog);
            }
            Flow::Reader(reader) => self.push(reader),
            Flow::Menu => {
                let items = [
                    ("Resume", Flow::Close),
                    ("Save under a name", Flow::AskName),
                    ("Load", Flow::Saves),
                    ("Settings", Flow::Settings),
                    ("Help", Flow::Help),
                    ("Title screen", Flow::Title),
                    ("Quit", Flow::Quit),
                ];
                self.push(
                    items
                        .into_iter()
                        .fold(Dialog::new("Menu", ""), |menu, (label, flow)| {
                            menu.item(label, flow)
                        }),
                );
            }
            Flow::Map(map) => self.push(map),
            Flow::History => self.push(super::overlays::history(&self.ui.store.history())),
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
            leaving @ (Flow::Load(_) | Flow::Title | Flow::Quit) => match self.flush() {
                Ok(_) => self.leave(leaving),
                Err(cause) => {
                    let dialog = Dialog::new(
                        "The game is not saved",
                        &format!("{}.", capitalised(&cause)),
                    )
                    .item("Keep playing", Flow::Close);
                    self.push(dialog.item(
                        "Leave, and lose what is not saved",
                        Flow::Regardless(Box::new(leaving)),
                    ));
                }
            },
            Flow::Regardless(leaving) => self.leave(*leaving),
        }
    }

    fn leave(&mut self, flow: Flow) {
        match flow {
            Flow::Load(source) if self.is_in_play(&source) => self.screens.truncate(1),
            Flow::Load(source) => self.open(self.ui.store.open(&source, &self.packs)),
            Flow::Title => self.screens = vec![Box::new(Title::new(&self.ui))],
            _ => self.quitting = true,
        }
    }

    fn is_in_play(&self, source: &Source) -> bool {
        matches!(source, Source::Named(name) if self.screens[0].game().is_some_and(|game| game.autosave_name().as_ref() == Some(name)))
    }

    fn save_as(&mut self, name: SaveName, replace: bool) {
        if !replace && self.ui.store.path_of(&name).is_ok_and(|path| path.exists()) {
            let dialog = Dialog::new(
                "Replace that save?",
                &format!("There is already a save called {name}."),
            )
            .item("Go back", Flow::Close);
            return self.push(dialog.item(
                "Replace it",
                Flow::SaveAs {
                    name,
                    replace: true,
                },
            ));
        }
        match self.screens[0]
            .game()
            .map_or(Ok(()), |game| game.save_as(&name))
        {
            Ok(()) => {
                self.screens.truncate(1);
                self.ui.say(Tone::Good, format!("Saved as {name}."));
            }
            Err(error) => self.complain("Not saved", &error),
        }
    }

    /// The question and the list are on top; the list is read afresh.
    fn delete(&mut self, name: &SaveName) {
        let in_play = self.is_in_play(&Source::Named(name.clone()));
        let deleted = if in_play {
            Err("that is the game that you are playing".into())
        } else {
            self.ui
                .store
                .delete(name)
                .map_err(|error| error.to_string())
        };
        self.screens
            .truncate(self.screens.len().saturating_sub(2).max(1));
        if self.screens[0].game().is_none() {
            self.screens[0] = Box::new(Title::new(&self.ui));
        }
        self.push(SaveList::read(&self.ui.store));
        if let Err(cause) = deleted {
            self.complain("Not deleted", &cause);
        }
    }

    /// The packs are read afresh, so that a change to them or to the settings counts.
    fn prepare(&mut self, mode: ModeName) {
        self.packs
            .switched_off
            .clone_from(self.ui.config.packs_off());
        self.ui.content = match Content::load(self.packs.for_new_game()) {
            Ok(content) => Arc::new(content),
            Err(faults) => {
                return self.complain(
                    "A pack has faults",
                    &format!("Mend it, or switch it off in the settings.\n{faults}"),
                );
            }
        };
        let form = Form::of(mode, &self.ui.content);
        if form.has_choices() {
            self.push(form)
        } else {
            self.begin(form.setup())
        }
    }

    fn begin(&mut self, setup: Setup) {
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
