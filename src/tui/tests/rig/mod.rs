//! An app with a clock, a screen and a data directory of its own.

mod content;
mod games;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;

use self::content::packs;
pub use self::content::{content_with, own_content};
use crate::rng::Seed;
use crate::save::Store;
use crate::tui::lesson::Lesson;
use crate::tui::paint::{Colours, width};
use crate::tui::{App, Config, Look, Options};

pub const POKES: &str = "poke poke poke poke poke";

pub struct Rig {
    pub app: App,
    pub buffer: Buffer,
    now: Instant,
    store: Store,
    /// Last, so that it outlives the autosave.
    folder: TempDir,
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

    /// The same in the default theme of a modern terminal.
    pub fn at_night() -> Self {
        let look = Look {
            colours: Colours::True,
            ..Look::default()
        };
        Self::with(look, "{}")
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
            watches: false,
        };
        let mut app = App::new(options, own_content(), Arc::new(|| ()));
        // Bots answer at once, so that a test need not wait for a thread.
        app.ui.background = Box::new(|job| job());
        app.ui.lessons_shown = Lesson::ALL.iter().map(Lesson::to_string).collect();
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

    pub fn path(&self, within: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(within)
    }

    /// Moves the clock on and draws. Says whether an animation is still running.
    pub fn wait(&mut self, milliseconds: u64) -> bool {
        self.now += Duration::from_millis(milliseconds);
        self.app.tick(self.now);
        self.app.release_keys(self.now);
        let due = self.app.tick(self.now);
        self.buffer.content.fill(self.app.ui.theme.blank());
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
        for name in keys.split_whitespace() {
            self.send(key(name));
        }
        self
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
        let repeats = (1500 - first_gap) / later_gap;
        for _ in 0..repeats {
            self.type_at(later_gap, name);
        }
        self.look()
    }

    /// Lets every animation end, and looks at the screen for long enough to act on it.
    pub fn look(&mut self) -> &mut Self {
        // One animation may lead to another, as when several bots move.
        for _ in 0..20 {
            let is_animating = self.wait(60_000);
            // A duel runs for as long as it is left to.
            if self.has("Z attack") || self.has("WASD") {
                return self;
            }
            if !is_animating {
                self.wait(1000);
                return self;
            }
        }
        panic!("an animation never ends");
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

    /// Points at the last row on screen that has this text.
    pub fn point(&mut self, kind: MouseEventKind, text: &str) -> &mut Self {
        let frame = self.text();
        let mut found = None;
        for (y, line) in (0..).zip(frame.lines()) {
            if let Some((before, _)) = line.split_once(text) {
                found = Some((width(before), y));
            }
        }
        let Some(position) = found else {
            panic!("no {text:?} in\n{frame}");
        };
        self.send(mouse(kind, position))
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
        let mut text = String::new();
        for y in 0..height {
            let line: String = (0..width).map(|x| self.symbol(x, y)).collect();
            text += line.trim_end();
            text.push('\n');
        }
        text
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
