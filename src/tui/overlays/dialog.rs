//! Some text, and a few things to choose from.

use ratatui::layout::{Alignment, Constraint, Layout};
use ratatui::text::Line;

use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, width, wrap};
use crate::tui::screen::{Flow, Input, Screen, navigate};
use crate::tui::ui::Ui;

#[derive(Clone)]
pub struct Dialog {
    title: String,
    text: String,
    items: Vec<(String, Flow)>,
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
        self.items.push((label.into(), flow));
        self
    }
}

impl Screen for Dialog {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let digits = canvas.digits;
        let widest = self
            .items
            .iter()
            .map(|(label, _)| width(label) + 5)
            .chain([width(&self.text), 26])
            .max()
            .unwrap_or(0)
            .min(68);
        let mut text: Vec<Line<'_>> = self
            .text
            .lines()
            .take(12)
            .flat_map(|line| wrap(&line.into(), widest))
            .collect();
        text.extend((!text.is_empty()).then(Line::default));
        let count = self.items.len() as u16;
        let inside = canvas.overlay(&self.title, widest, text.len() as u16 + count);
        let [text_area, list] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(count)]).areas(inside);
        canvas.lines(text_area, &text, Alignment::Left);
        let rows = self
            .items
            .iter()
            .enumerate()
            .map(|(place, (label, _))| format!("{} {label}", digits.label(place)).into());
        canvas.menu(list, rows.collect(), self.selected, 0);
        canvas.footer(
            ui,
            &[
                Hint::Pair(Action::Up, Action::Down, "move"),
                Hint::Key(Action::Confirm, "choose"),
                Hint::Key(Action::Back, "back"),
            ],
        );
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        match input {
            Input::Action(Action::Back) => Flow::Close,
            Input::Action(Action::Quit) => Flow::Quit,
            _ if navigate(&mut self.selected, self.items.len(), &input) => {
                self.items[self.selected].1.clone()
            }
            _ => Flow::Stay,
        }
    }
}
