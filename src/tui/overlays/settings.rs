//! The settings, each written to `config.json` as it is changed.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;

use crate::save::{PackChoice, Store};
use crate::tui::config::{DuelSpeed, Speed};
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, padded, plain, styled};
use crate::tui::screen::{Flow, Input, Screen, navigate};
use crate::tui::ui::Ui;

/// The rows before those of the packs.
const FIXED: usize = 5;

pub struct SettingsMenu {
    packs: Vec<String>,
    selected: usize,
    failure: Option<String>,
}

fn beside<T: Copy>(all: &[T], place: usize, backwards: bool) -> T {
    all[(place + if backwards { all.len() - 1 } else { 1 }) % all.len()]
}

impl SettingsMenu {
    pub fn new(store: &Store) -> Self {
        Self {
            packs: store
                .installed_packs()
                .iter()
                .map(|path| PackChoice::name_of(path))
                .collect(),
            selected: 0,
            failure: None,
        }
    }

    fn change(&mut self, backwards: bool, ui: &mut Ui) {
        let settings = &mut ui.config.settings;
        match self.selected {
            0 => settings.speed = beside(Speed::ALL, settings.speed as usize, backwards),
            1 => settings.always_aim ^= true,
            2 => settings.confirm_end_turn ^= true,
            3 => settings.mouse ^= true,
            4 => {
                settings.duel_speed =
                    beside(DuelSpeed::ALL, settings.duel_speed as usize, backwards)
            }
            row if settings.packs_off.remove(&self.packs[row - FIXED]) => {}
            row => drop(settings.packs_off.insert(self.packs[row - FIXED].clone())),
        }
        self.failure = ui
            .config
            .write()
            .err()
            .map(|cause| format!("This lasts only until you quit: {cause}."));
    }
}

impl Screen for SettingsMenu {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let theme = canvas.theme;
        let settings = &ui.config.settings;
        let either = |on: bool, yes: &str, no: &str| if on { yes } else { no }.to_owned();
        let mut rows = vec![
            (
                "Enemy turn".to_owned(),
                settings.speed.to_string(),
                "How fast the enemy turn plays out.",
            ),
            (
                "Aim at a lone enemy".into(),
                either(settings.always_aim, "always aim", "play at once"),
                "Whether a card asks for its target when only one stands.",
            ),
            (
                "Ask before ending a turn".into(),
                either(
                    settings.confirm_end_turn,
                    "if a card is left",
                    "if it is lethal",
                ),
                "It never asks when no card can be played.",
            ),
            (
                "Mouse".into(),
                either(settings.mouse, "in the game", "left to the terminal"),
                "Leave it to the terminal to select and copy text.",
            ),
            (
                "Duel".into(),
                settings.duel_speed.to_string(),
                "How fast a duel runs. In step mode, time moves only on a key.",
            ),
        ];
        let pack = |name: &String| {
            (
                format!("Pack {name}"),
                either(settings.packs_off.contains(name), "off", "on"),
                "For new games. A saved game keeps its own packs.",
            )
        };
        rows.extend(self.packs.iter().map(pack));
        let inside = canvas.overlay("Settings", 58, rows.len() as u16 + 3);
        let line = |(name, value, _): &(String, String, &str)| {
            Line::from(vec![
                plain(padded(name, 30)),
                styled(format!("‹ {value} ›"), theme.accent),
            ])
        };
        let list = Rect {
            height: inside.height.saturating_sub(3),
            ..inside
        };
        canvas.menu(list, rows.iter().map(line).collect(), self.selected, 0);
        let note = self
            .failure
            .as_ref()
            .map_or(styled(rows[self.selected].2, theme.quiet), |failure| {
                styled(failure, theme.harm)
            });
        canvas.paragraph(
            Rect {
                y: list.bottom() + 1,
                height: 2,
                ..inside
            },
            note,
            Alignment::Left,
        );
        canvas.footer(
            ui,
            &[
                Hint::Pair(Action::Up, Action::Down, "move"),
                Hint::Pair(Action::Left, Action::Right, "change"),
                Hint::Key(Action::Back, "close"),
            ],
        );
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match input {
            Input::Action(Action::Back) => return Flow::Close,
            Input::Action(Action::Quit) => return Flow::Quit,
            Input::Action(side @ (Action::Left | Action::Right)) => {
                self.change(side == Action::Left, ui)
            }
            _ if navigate(&mut self.selected, FIXED + self.packs.len(), &input) => {
                self.change(false, ui)
            }
            _ => {}
        }
        Flow::Stay
    }
}
