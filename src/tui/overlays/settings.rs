//! The settings, each written to `config.json` as it is changed.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;

use crate::save::{PackChoice, Store};
use crate::tui::config::{DuelSpeed, Settings, Speed, ThemeName};
use crate::tui::keys::Action;
use crate::tui::navigate::{Cycle, navigate};
use crate::tui::paint::{Canvas, Hint, padded, plain, styled};
use crate::tui::screen::{Flow, Input, Screen};
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

const HINTS: [Hint; 3] = [
    Hint::Pair(Action::Up, Action::Down, "move"),
    Hint::Pair(Action::Left, Action::Right, "change"),
    Hint::Key(Action::Back, "close"),
];

/// A row of the menu.
enum Setting {
    Theme,
    Ascii,
    Speed,
    AlwaysAim,
    ConfirmEndTurn,
    Mouse,
    DuelSpeed,
    /// Whether the installed pack of this name is on.
    Pack(String),
}

impl Setting {
    fn label(&self) -> String {
        match self {
            Self::Theme => "Theme".into(),
            Self::Ascii => "Symbols".into(),
            Self::Speed => "Enemy turn".into(),
            Self::AlwaysAim => "Aim at a lone enemy".into(),
            Self::ConfirmEndTurn => "Ask before ending a turn".into(),
            Self::Mouse => "Mouse".into(),
            Self::DuelSpeed => "Duel".into(),
            Self::Pack(name) => format!("Pack {name}"),
        }
    }

    fn description(&self) -> &'static str {
        match self {
            Self::Theme => {
                "Night and day need 256 colours or more. Auto is night if the terminal offers them."
            }
            Self::Ascii => "For a font that lacks blocks, borders or arrows.",
            Self::Speed => "How fast the enemy turn plays out. At instant, nothing moves.",
            Self::AlwaysAim => "Whether a card asks for its target when only one stands.",
            Self::ConfirmEndTurn => "It never asks when no card can be played.",
            Self::Mouse => "Leave it to the terminal to select and copy text.",
            Self::DuelSpeed => "How fast a duel runs. In step mode, time moves only on a key.",
            Self::Pack(_) => "For new games. A saved game keeps its own packs.",
        }
    }

    fn value(&self, settings: &Settings) -> String {
        match self {
            Self::Theme => settings.theme.to_string(),
            Self::Ascii if settings.ascii => "ASCII alone".into(),
            Self::Ascii => "all".into(),
            Self::Speed => settings.speed.to_string(),
            Self::AlwaysAim if settings.always_aim => "always aim".into(),
            Self::AlwaysAim => "play at once".into(),
            Self::ConfirmEndTurn if settings.confirm_end_turn => "if a card is left".into(),
            Self::ConfirmEndTurn => "if it is lethal".into(),
            Self::Mouse if settings.mouse => "in the game".into(),
            Self::Mouse => "left to the terminal".into(),
            Self::DuelSpeed => settings.duel_speed.to_string(),
            Self::Pack(name) if settings.packs_off.contains(name) => "off".into(),
            Self::Pack(_) => "on".into(),
        }
    }

    fn change(&self, cycle: Cycle, settings: &mut Settings) {
        match self {
            Self::Theme => {
                let index = cycle.step(settings.theme as usize, ThemeName::ALL.len());
                settings.theme = ThemeName::ALL[index];
            }
            Self::Ascii => settings.ascii = !settings.ascii,
            Self::Speed => {
                let index = cycle.step(settings.speed as usize, Speed::ALL.len());
                settings.speed = Speed::ALL[index];
            }
            Self::AlwaysAim => settings.always_aim = !settings.always_aim,
            Self::ConfirmEndTurn => settings.confirm_end_turn = !settings.confirm_end_turn,
            Self::Mouse => settings.mouse = !settings.mouse,
            Self::DuelSpeed => {
                let index = cycle.step(settings.duel_speed as usize, DuelSpeed::ALL.len());
                settings.duel_speed = DuelSpeed::ALL[index];
            }
            Self::Pack(name) => {
                let was_off = settings.packs_off.remove(name);
                if !was_off {
                    settings.packs_off.insert(name.clone());
                }
            }
        }
    }
}

pub struct SettingsMenu {
    rows: Vec<Setting>,
    selected: usize,
    /// Why the last change was not written.
    failure: Option<String>,
}

impl SettingsMenu {
    pub fn new(store: &Store) -> Self {
        let mut rows = vec![
            Setting::Speed,
            Setting::AlwaysAim,
            Setting::ConfirmEndTurn,
            Setting::Mouse,
            Setting::DuelSpeed,
            Setting::Theme,
            Setting::Ascii,
        ];
        for path in store.installed_packs() {
            rows.push(Setting::Pack(PackChoice::name_of(&path)));
        }
        Self {
            rows,
            selected: 0,
            failure: None,
        }
    }

    fn change(&mut self, cycle: Cycle, ui: &mut Ui) {
        self.rows[self.selected].change(cycle, &mut ui.config.settings);
        ui.theme = Theme::chosen(ui.config.settings.theme, ui.terminal);
        self.failure = match ui.config.write() {
            Ok(()) => None,
            Err(cause) => Some(format!("This lasts only until you quit: {cause}.")),
        };
    }
}

impl Screen for SettingsMenu {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let theme = canvas.theme;
        let inside = canvas.overlay("Settings", 58, self.rows.len() as u16 + 3);
        let list = Rect {
            height: inside.height.saturating_sub(3),
            ..inside
        };
        let below = Rect::new(inside.x, list.bottom() + 1, inside.width, 2);

        let mut lines = Vec::new();
        for setting in &self.rows {
            let value = setting.value(&ui.config.settings);
            lines.push(Line::from(vec![
                plain(padded(&setting.label(), 30)),
                styled(format!("‹ {value} ›"), theme.accent),
            ]));
        }
        canvas.menu(list, lines, self.selected, 0);

        let note = match &self.failure {
            Some(failure) => styled(failure, theme.harm),
            None => styled(self.rows[self.selected].description(), theme.quiet),
        };
        canvas.paragraph(below, note, Alignment::Left);
        canvas.footer(ui, &HINTS);
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match input {
            Input::Action(Action::Back) => return Flow::Close,
            Input::Action(Action::Quit) => return Flow::Quit,
            Input::Action(Action::Left) => self.change(Cycle::Backward, ui),
            Input::Action(Action::Right) => self.change(Cycle::Forward, ui),
            _ if navigate(&mut self.selected, self.rows.len(), &input) => {
                self.change(Cycle::Forward, ui)
            }
            _ => {}
        }
        Flow::Stay
    }
}
