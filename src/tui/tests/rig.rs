//! An app with a clock, a screen and a data directory of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;

use crate::bots::Bot;
use crate::content::{Content, Pack};
use crate::kits::SavedPiece;
use crate::modes::{Campaign, EncounterSetup, Mode, Opponents};
use crate::rng::Seed;
use crate::save::{AnySession, PackChoice, Session, Store};
use crate::tui::paint::width;
use crate::tui::{App, Config, Look, Options};
use crate::turns::{Game, Match, Persist, Seat};

const PACK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/tui/tests/pack.json");
pub const POKES: &str = "poke poke poke poke poke";

pub struct Rig {
    pub app: App,
    pub buffer: Buffer,
    now: Instant,
    store: Store,
    /// Last, so that it outlives the autosave.
    folder: TempDir,
}

fn packs() -> PackChoice {
    PackChoice {
        given: vec![PACK.into()],
        ..PackChoice::default()
    }
}

/// The test pack alone, for whatever draws from all the cards or encounters that there are.
pub fn own_content() -> Arc<Content> {
    Arc::new(Content::load([Pack::read(PACK)]).unwrap())
}

/// The test pack with another on top.
pub fn content_with(pack: &serde_json::Value) -> Arc<Content> {
    Arc::new(Content::load([Pack::read(PACK), Pack::from_text("more", &pack.to_string())]).unwrap())
}

/// A key by its name, or a letter.
pub fn key(name: &str) -> Event {
    let code = match name {
        "Enter" => KeyCode::Enter,
        "Esc" => KeyCode::Esc,
        "Tab" => KeyCode::Tab,
        "Space" => KeyCode::Char(' '),
        "Backspace" => KeyCode::Backspace,
        "Left" => KeyCode::Left,
        "Right" => KeyCode::Right,
        "Up" => KeyCode::Up,
        "Down" => KeyCode::Down,
        "PageUp" => KeyCode::PageUp,
        "PageDown" => KeyCode::PageDown,
        letter => KeyCode::Char(letter.parse().expect("a key's name")),
    };
    Event::Key(code.into())
}

pub fn mouse(kind: MouseEventKind, (column, row): (u16, u16)) -> Event {
    Event::Mouse(MouseEvent {
        kind,
        column,
        row,
        modifiers: KeyModifiers::NONE,
    })
}

impl Rig {
    /// At the title screen, at 80×24.
    pub fn new() -> Self {
        Self::with(Look::default(), "{}")
    }

    pub fn configured(config: &str) -> Self {
        Self::with(Look::default(), config)
    }

    pub fn with(look: Look, config: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let store = Store::new(Some(folder.path().into()), true);
        let path = folder.path().join("config.json");
        fs::write(&path, config).unwrap();
        let options = Options {
            config: Config::load(path, None),
            store: store.clone(),
            packs: packs(),
            look,
            seed: Some(Seed(1)),
        };
        let mut app = App::new(options, own_content(), Arc::new(|| ()));
        // Bots answer at once, so that a test need not wait for a thread.
        app.ui.background = Box::new(|job| job());
        let mut rig = Self {
            app,
            buffer: Buffer::empty(Rect::new(0, 0, 80, 24)),
            now: Instant::now(),
            store,
            folder,
        };
        rig.wait(0);
        rig
    }

    /// Puts a new game of any mode on screen.
    pub fn begin<G: Mode>(
        mut self,
        content: Arc<Content>,
        setup: G::Setup,
        any: fn(Session<G>) -> AnySession,
    ) -> Self {
        self.app.open(Ok(any(Session::begin(
            &self.store,
            content,
            setup,
            Seed(1),
        )
        .unwrap())));
        self.wait(0);
        self
    }

    /// One fight. It has the packs that a load will find, but uses only the test pack's entries.
    pub fn fight(self, enemies: &str, deck: &str) -> Self {
        let setup = EncounterSetup {
            opponents: Opponents::Enemies(enemies.split(' ').map(Into::into).collect()),
            hero: Some("tester".into()),
            deck: Some(
                deck.split(' ')
                    .map(|id| SavedPiece::Plain(id.into()))
                    .collect(),
            ),
        };
        self.begin(
            Arc::new(Content::load(packs().for_new_game()).unwrap()),
            setup,
            AnySession::Encounter,
        )
    }

    /// One fight, on the test pack with another on top.
    pub fn fight_in(self, pack: &serde_json::Value, hero: &str, enemies: &str) -> Self {
        let opponents = Opponents::Enemies(enemies.split(' ').map(Into::into).collect());
        let setup = EncounterSetup {
            opponents,
            hero: Some(hero.into()),
            deck: None,
        };
        self.begin(content_with(pack), setup, AnySession::Encounter)
    }

    /// Two fights, with a reward between them. Two cards win the first.
    pub fn series(self) -> Self {
        let setup = EncounterSetup {
            deck: Some(vec![SavedPiece::Plain("poke".into()); 5]),
            ..EncounterSetup::default()
        };
        self.begin(own_content(), setup, AnySession::Encounter)
    }

    /// The test pack's one map.
    pub fn skirmish(self) -> Self {
        self.begin(own_content(), Default::default(), AnySession::Skirmish)
    }

    /// The test pack's hero with dice.
    pub fn dice(self, enemies: &str) -> Self {
        let opponents = Opponents::Enemies(enemies.split(' ').map(Into::into).collect());
        let setup = EncounterSetup {
            opponents,
            hero: Some("roller".into()),
            deck: None,
        };
        self.begin(own_content(), setup, AnySession::Encounter)
    }

    /// Versus between the test pack's champions, with the set-up's other fields as JSON.
    pub fn versus(self, setup: serde_json::Value) -> Self {
        self.begin(
            own_content(),
            serde_json::from_value(setup).unwrap(),
            AnySession::Versus,
        )
    }

    /// A campaign on the test packs, played at random up to the first moment whose label has this
    /// text.
    pub fn campaign_at(mut self, label: &str) -> Self {
        let packs = [
            Pack::read(PACK),
            Pack::read(PACK.replace("pack.json", "journey.json")),
        ];
        let content = Arc::new(Content::load(packs).unwrap());
        let reach = |seed| {
            let mut play =
                Match::new(Campaign::begin(&content, &Default::default(), seed).unwrap());
            let mut bot = Bot::new(seed);
            while !play.game().label(&play.context()).contains(label) {
                let command = bot.choose_at_random(play.game(), &play.context(), Seat::FIRST)?;
                play.dispatch(Seat::FIRST, command).unwrap();
            }
            Some((seed, play))
        };
        let (seed, play) = (1..100).map(Seed).find_map(reach).unwrap();
        let mut session = Session::begin(&self.store, content, Default::default(), seed).unwrap();
        play.journal()
            .into_iter()
            .for_each(|entry| drop(session.dispatch(entry.seat, entry.command).unwrap()));
        self.app.open(Ok(AnySession::Campaign(session)));
        self.wait(0);
        self
    }

    pub fn path(&self, within: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(within)
    }

    /// Moves the clock on and draws. Says whether an animation is still running.
    pub fn wait(&mut self, milliseconds: u64) -> bool {
        self.now += Duration::from_millis(milliseconds);
        self.app.tick(self.now);
        self.app.release_keys(self.now);
        let due = self.app.tick(self.now);
        self.buffer.reset();
        self.app.draw(&mut self.buffer);
        due.is_some()
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(event, self.now);
        self.wait(0);
        self
    }

    /// Keys with no time between them, or after.
    pub fn tap(&mut self, keys: &str) -> &mut Self {
        keys.split_whitespace()
            .fold(self, |rig, name| rig.send(key(name)))
    }

    /// Keys so many milliseconds apart.
    pub fn type_at(&mut self, gap: u64, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.tap(name).wait(gap);
        }
        self
    }

    /// Holds a key down for a second and a half, as a terminal reports it: with a wait, and then
    /// repeats.
    pub fn hold(&mut self, name: &str, (first_gap, later_gap): (u64, u64)) -> &mut Self {
        self.tap(name).wait(first_gap);
        self.type_at(
            later_gap,
            &format!("{name} ").repeat(((1500 - first_gap) / later_gap) as usize),
        )
        .look()
    }

    /// Lets every animation end, and looks at the screen for long enough to act on it.
    pub fn look(&mut self) -> &mut Self {
        // One may lead to another, as when several bots move.
        assert!(
            (0..20).any(|_| !self.wait(60_000) || self.has("Z attack")),
            "an animation never ends"
        );
        if !self.has("Z attack") {
            self.wait(1000);
        }
        self
    }

    /// Keys, each followed by the whole of its animation and a look.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.app.handle(key(name), self.now);
            self.look();
        }
        self
    }

    /// [`Rig::press`], for a chain that hands the rig on.
    pub fn after(mut self, keys: &str) -> Self {
        self.press(keys);
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
        self.send(Event::Resize(columns, rows))
    }

    /// Points at the last place on screen that has this text.
    pub fn point(&mut self, kind: MouseEventKind, text: &str) -> &mut Self {
        let frame = self.text();
        let found = frame
            .lines()
            .zip(0..)
            .filter_map(|(line, y)| Some((width(&line[..line.find(text)?]), y)))
            .last();
        self.send(mouse(
            kind,
            found.unwrap_or_else(|| panic!("no {text:?} in\n{frame}")),
        ))
    }

    pub fn click(&mut self, text: &str) -> &mut Self {
        self.point(MouseEventKind::Down(MouseButton::Left), text)
            .look()
    }

    /// What a terminal shows in a cell: nothing, if a wide letter covers it.
    pub fn symbol(&self, x: u16, y: u16) -> &str {
        if x > 0 && width(self.buffer[(x - 1, y)].symbol()) > 1 {
            ""
        } else {
            self.buffer[(x, y)].symbol()
        }
    }

    pub fn text(&self) -> String {
        let Rect { width, height, .. } = self.buffer.area;
        let line = |y| {
            (0..width)
                .map(|x| self.symbol(x, y))
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        };
        (0..height).map(line).collect()
    }

    pub fn has(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.has(text), "no {text:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.has(text), "{text:?} is in\n{}", self.text());
        self
    }
}
