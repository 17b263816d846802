//! Some text, and a few things to choose from.

use ratatui::layout::{Alignment, Constraint, Layout};
use ratatui::text::Line;

use crate::tui::keys::Action;
use crate::tui::navigate::navigate;
use crate::tui::paint::{Canvas, Hint, width, wrap};
use crate::tui::screen::{Flow, Input, Screen};
use crate::tui::ui::Ui;

const MIN_COLUMNS: u16 = 26;
const MAX_COLUMNS: u16 = 68;
/// Of the text, before it is wrapped.
const MAX_LINES: usize = 12;

const HINTS: [Hint; 3] = [
    Hint::Pair(Action::Up, Action::Down, "move"),
    Hint::Key(Action::Confirm, "choose"),
    Hint::Key(Action::Back, "back"),
];

#[derive(Clone)]
struct Item {
    label: String,
    flow: Flow,
}

#[derive(Clone)]
pub struct Dialog {
    title: String,
    text: String,
    items: Vec<Item>,
    selected: usize,
}

impl Dialog {
    pub fn new(title: &str, text: &str) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            items: Vec::new(),
            selected: 0,
        }
    }

    pub(in crate::tui) fn item(mut self, label: &str, flow: Flow) -> Self {
        let label = label.into();
        self.items.push(Item { label, flow });
        self
    }

    fn columns(&self) -> u16 {
        // An item has a pointer and a key before its label.
        let item_widths = self.items.iter().map(|item| width(&item.label) + 5);
        let widest = item_widths.fold(width(&self.text), u16::max);
        widest.clamp(MIN_COLUMNS, MAX_COLUMNS)
    }

    /// The text, and a blank line to part it from the items.
    fn wrapped_text(&self, columns: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for line in self.text.lines().take(MAX_LINES) {
            lines.extend(wrap(&line.into(), columns));
        }
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        lines
    }
}

impl Screen for Dialog {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let columns = self.columns();
        let text = self.wrapped_text(columns);
        let count = self.items.len() as u16;
        let inside = canvas.overlay(&self.title, columns, text.len() as u16 + count);
        let [text_area, list] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(count)]).areas(inside);
        canvas.lines(text_area, &text, Alignment::Left);

        let mut rows = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            rows.push(format!("{} {}", canvas.digits.label(index), item.label).into());
        }
        canvas.menu(list, rows, self.selected, 0);
        canvas.footer(ui, &HINTS);
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        match input {
            Input::Action(Action::Back) => Flow::Close,
            Input::Action(Action::Quit) => Flow::Quit,
            _ if navigate(&mut self.selected, self.items.len(), &input) => {
                self.items[self.selected].flow.clone()
            }
            _ => Flow::Stay,
        }
    }
}
