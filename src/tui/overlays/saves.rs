//! The list of saves.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;

use super::dialog::Dialog;
use crate::save::{Listed, Source, Store};
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, padded, row, styled};
use crate::tui::screen::{Flow, Input, Screen, navigate};
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

const HEADINGS: [&str; 6] = ["Name", "Mode", "Hero", "Progress", "Health", "Last played"];
const NO_SAVES: &str = "There are no saved games yet. Every game saves itself as you play.";

const HINTS: [Hint; 4] = [
    Hint::Pair(Action::Up, Action::Down, "move"),
    Hint::Key(Action::Confirm, "load"),
    Hint::Key(Action::Delete, "delete"),
    Hint::Key(Action::Back, "close"),
];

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

    fn draw_list(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let page_of = |index: usize| index.checked_div(area.height.into());
        let mut rows = Vec::new();
        for (index, save) in self.saves.iter().enumerate() {
            // A row needs its whole file read, so only the page in sight is filled in.
            if page_of(index) == page_of(self.selected) {
                rows.push(save_row(save, area.width, canvas.theme));
            } else {
                rows.push(Line::default());
            }
        }
        canvas.menu(area, rows, self.selected, 0);
    }
}

/// Pads the cells into columns. The progress gets whatever width the others leave.
fn table_row(cells: [&str; 6], columns: u16) -> String {
    let widths = [12, 10, 8, columns.saturating_sub(58), 7, 14];
    let cells: Vec<String> = cells
        .into_iter()
        .zip(widths)
        .map(|(cell, width)| padded(cell, width))
        .collect();
    cells.join(" ")
}

fn save_row(save: &Listed, columns: u16, theme: &Theme) -> Line<'static> {
    let name = if save.name.is_auto() {
        "autosave".into()
    } else {
        save.name.to_string()
    };
    let age = save.age();
    let Ok(header) = save.header() else {
        let text = table_row([&name, "?", "?", "can't be read", "", &age], columns);
        return styled(text, theme.harm).into();
    };
    let summary = &header.summary;
    let mode = header.mode.to_string();
    let health = format!("{}/{}", summary.hp, summary.max_hp);
    let text = table_row(
        [
            &name,
            &mode,
            &summary.hero,
            &summary.progress,
            &health,
            &age,
        ],
        columns,
    );
    let style = if summary.finished {
        theme.quiet
    } else {
        theme.plain
    };
    styled(text, style).into()
}

/// What a row may have cut short: the name, and the progress or the fault.
fn details(save: &Listed, theme: &Theme) -> Line<'static> {
    let about = match save.header() {
        Ok(header) => &header.summary.progress,
        Err(fault) => fault,
    };
    theme.entry(&save.name.to_string(), about)
}

fn ask_before_deleting(save: &Listed) -> Flow {
    let text = format!("{} and its backup will be gone for good.", save.name);
    let question = Dialog::new("Delete this save?", &text)
        .item("Keep it", Flow::Close)
        .item("Delete it", Flow::Delete(save.name.clone()));
    Flow::ask(question)
}

impl Screen for SaveList {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let theme = canvas.theme;
        let list_rows = (self.saves.len() as u16).clamp(3, 24);
        let inside = canvas.overlay("Saved games", 110, list_rows + 4);
        let Some(selected) = self.saves.get(self.selected) else {
            canvas.left(inside, NO_SAVES);
            canvas.footer(ui, &[Hint::Key(Action::Back, "close")]);
            return;
        };
        let headings = format!("  {}", table_row(HEADINGS, inside.width));
        canvas.left(inside, styled(headings, theme.quiet));

        let list = Rect {
            y: inside.y + 1,
            height: inside.height.saturating_sub(4),
            ..inside
        };
        self.draw_list(canvas, list);

        let last_rows = Rect {
            height: 2,
            ..row(inside, inside.height.saturating_sub(2))
        };
        canvas.paragraph(last_rows, details(selected, theme), Alignment::Left);
        canvas.footer(ui, &HINTS);
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        match input {
            Input::Action(Action::Back) => Flow::Close,
            Input::Action(Action::Quit) => Flow::Quit,
            Input::Action(Action::Delete) => self
                .saves
                .get(self.selected)
                .map_or(Flow::Stay, ask_before_deleting),
            // The rows have no numbers.
            Input::Digit(_) => Flow::Stay,
            _ if navigate(&mut self.selected, self.saves.len(), &input) => {
                let name = self.saves[self.selected].name.clone();
                Flow::Load(Source::Named(name))
            }
            _ => Flow::Stay,
        }
    }
}
