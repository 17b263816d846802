//! The list of saves.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;

use super::Dialog;
use crate::save::{Listed, Source, Store};
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, padded, plain, row, styled};
use crate::tui::screen::{Flow, Input, Screen, navigate};
use crate::tui::ui::Ui;

pub struct SaveList {
    saves: Vec<Listed>,
    selected: usize,
}

impl SaveList {
    pub fn read(store: &Store) -> Self {
        Self {
            saves: store.list(),
            selected: 0,
        }
    }
}

impl Screen for SaveList {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let theme = canvas.theme;
        let inside = canvas.overlay(
            "Saved games",
            110,
            (self.saves.len() as u16).clamp(3, 24) + 4,
        );
        let Some(selected) = self.saves.get(self.selected) else {
            canvas.left(
                inside,
                "There are no saved games yet. Every game saves itself as you play.",
            );
            return canvas.footer(ui, &[Hint::Key(Action::Back, "close")]);
        };
        let widths = [12, 10, 8, inside.width.saturating_sub(58), 7, 14];
        let columns = |cells: [&str; 6]| {
            cells
                .iter()
                .zip(widths)
                .map(|(cell, width)| padded(cell, width))
                .collect::<Vec<_>>()
                .join(" ")
        };
        canvas.left(
            inside,
            styled(
                format!(
                    "  {}",
                    columns(["Name", "Mode", "Hero", "Progress", "Health", "Last played"])
                ),
                theme.quiet,
            ),
        );
        let line = |save: &Listed| -> Line<'static> {
            let name = if save.name.is_auto() {
                "autosave".into()
            } else {
                save.name.to_string()
            };
            match save.header() {
                Ok(header) => {
                    let summary = &header.summary;
                    let mode = header.mode.to_string();
                    let text = columns([
                        &name,
                        &mode,
                        &summary.hero,
                        &summary.progress,
                        &format!("{}/{}", summary.hp, summary.max_hp),
                        &save.age(),
                    ]);
                    styled(
                        text,
                        if summary.finished {
                            theme.quiet
                        } else {
                            theme.plain
                        },
                    )
                    .into()
                }
                Err(_) => styled(
                    columns([&name, "?", "?", "can't be read", "", &save.age()]),
                    theme.harm,
                )
                .into(),
            }
        };
        let list = Rect {
            y: inside.y + 1,
            height: inside.height.saturating_sub(4),
            ..inside
        };
        // A row needs its whole file read, so only the page in sight is made.
        let page = |place: usize| place.checked_div(list.height.into());
        let rows = self.saves.iter().enumerate();
        let rows = rows.map(|(place, save)| {
            if page(place) == page(self.selected) {
                line(save)
            } else {
                Line::default()
            }
        });
        canvas.menu(list, rows.collect(), self.selected, 0);
        let about = selected
            .header()
            .as_ref()
            .map_or_else(Clone::clone, |header| header.summary.progress.clone());
        let detail = Rect {
            height: 2,
            ..row(inside, inside.height.saturating_sub(2))
        };
        canvas.paragraph(
            detail,
            vec![
                styled(format!("{}: ", selected.name), theme.strong),
                plain(about),
            ],
            Alignment::Left,
        );
        use Action::{Back, Confirm, Delete, Down, Up};
        canvas.footer(
            ui,
            &[
                Hint::Pair(Up, Down, "move"),
                Hint::Key(Confirm, "load"),
                Hint::Key(Delete, "delete"),
                Hint::Key(Back, "close"),
            ],
        );
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        let chosen = !matches!(input, Input::Digit(_))
            && navigate(&mut self.selected, self.saves.len(), &input);
        match (input, self.saves.get(self.selected)) {
            (Input::Action(Action::Back), _) => Flow::Close,
            (Input::Action(Action::Quit), _) => Flow::Quit,
            (Input::Action(Action::Delete), Some(save)) => {
                let dialog = Dialog::new(
                    "Delete this save?",
                    &format!("{} and its backup will be gone for good.", save.name),
                );
                Flow::ask(
                    dialog
                        .item("Keep it", Flow::Close)
                        .item("Delete it", Flow::Delete(save.name.clone())),
                )
            }
            (_, Some(save)) if chosen => Flow::Load(Source::Named(save.name.clone())),
            _ => Flow::Stay,
        }
    }
}
