//! The list of saves.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::dialog::Dialog;
use crate::save::{Listed, Source, Store};
use crate::tui::keys::Action;
use crate::tui::navigate::navigate;
use crate::tui::paint::{Canvas, Hint, padded, row, styled, width};
use crate::tui::screen::{Flow, Input, Screen};
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

const HEADINGS: [&str; 6] = ["Name", "Mode", "Hero", "Progress", "Health", "Last played"];
/// Its index among the headings.
const PROGRESS: usize = 3;
const WIDEST_NAME: u16 = 16;
/// Between two columns.
const GAP: u16 = 2;
/// For a menu's pointer.
const MENU_COLUMNS: u16 = 2;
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

    /// The headings, and under them the page of saves that has the selected one.
    fn draw_table(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let [headings, list] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let page_rows = usize::from(list.height.max(1));
        let first = self.selected - self.selected % page_rows;
        // A row needs its whole file read, so only the page in sight is filled in.
        let page = self.saves[first..].iter().take(page_rows);
        let page: Vec<SaveRow> = page.map(|save| SaveRow::of(save, theme)).collect();
        let widths = column_widths(&page, area.width.saturating_sub(MENU_COLUMNS));

        let heading = table_row(&HEADINGS, widths);
        canvas.left(headings, styled(format!("  {heading}"), theme.quiet));
        let mut rows = vec![Line::default(); self.saves.len()];
        for (line, save) in rows[first..].iter_mut().zip(&page) {
            *line = styled(table_row(&save.cells, widths), save.style).into();
        }
        canvas.menu(list, rows, self.selected, 0);
    }
}

struct SaveRow {
    /// Indexed like `HEADINGS`.
    cells: [String; 6],
    style: Style,
}

impl SaveRow {
    fn of(save: &Listed, theme: &Theme) -> Self {
        let name = if save.name.is_auto() {
            "autosave".into()
        } else {
            save.name.to_string()
        };
        let age = save.age();
        let Ok(header) = save.header() else {
            let cells = [&name, "?", "?", "can't be read", "", &age];
            return Self {
                cells: cells.map(str::to_owned),
                style: theme.harm,
            };
        };
        let summary = &header.summary;
        let cells = [
            name,
            header.mode.to_string(),
            summary.hero.clone(),
            summary.progress.clone(),
            summary.health().unwrap_or_default(),
            age,
        ];
        let style = if summary.finished {
            theme.quiet
        } else {
            theme.plain
        };
        Self { cells, style }
    }
}

/// Each column is as wide as its cells. The progress gets whatever width the others leave.
fn column_widths(rows: &[SaveRow], columns: u16) -> [u16; 6] {
    let mut widths = HEADINGS.map(width);
    for row in rows {
        for (column, cell) in widths.iter_mut().zip(&row.cells) {
            *column = width(cell).clamp(*column, WIDEST_NAME);
        }
    }
    widths[PROGRESS] = 0;
    let taken: u16 = widths.iter().map(|column| column + GAP).sum();
    widths[PROGRESS] = columns.saturating_sub(taken - GAP);
    widths
}

fn table_row(cells: &[impl AsRef<str>; 6], widths: [u16; 6]) -> String {
    let mut cells = cells.each_ref().map(AsRef::as_ref);
    cells[PROGRESS] = first_clauses(cells[PROGRESS], widths[PROGRESS]);
    let cells = cells.into_iter().zip(widths);
    let cells: Vec<String> = cells.map(|(cell, width)| padded(cell, width)).collect();
    cells.join(&" ".repeat(GAP.into()))
}

/// `Act 1, Floor 3` of `Act 1, Floor 3, Lily Pond, turn 2`: as many as fit, and at least one.
fn first_clauses(mut text: &str, columns: u16) -> &str {
    while width(text) > columns
        && let Some((rest, _)) = text.rsplit_once(", ")
    {
        text = rest;
    }
    text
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
        let table = Rect {
            height: inside.height.saturating_sub(3),
            ..inside
        };
        self.draw_table(canvas, table);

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_narrow_list_drops_whole_clauses_and_keeps_every_digit() {
        let progress = "Act 1, Floor 3, Softer Ground, turn 2";
        let cells = ["quay", "campaign", "Lookout", progress, "1200/1200", "now"];
        let row = SaveRow {
            cells: cells.map(str::to_owned),
            style: Style::new(),
        };
        let text = table_row(&cells, column_widths(&[row], 72));
        let words: Vec<&str> = text.split_whitespace().collect();
        assert_eq!(
            words.join(" "),
            "quay campaign Lookout Act 1, Floor 3 1200/1200 now"
        );
    }
}
