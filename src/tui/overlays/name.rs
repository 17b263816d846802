//! Asking for the name to save under.

use crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Rect};

use crate::data::text::{clean, sentence};
use crate::save::SaveName;
use crate::tui::keys::{Action, is_chord};
use crate::tui::paint::{Canvas, plain, styled};
use crate::tui::screen::{Flow, Input, Screen};
use crate::tui::ui::Ui;

const MOST_LETTERS: usize = 28;

#[derive(Default)]
pub struct NamePrompt {
    typed: String,
    error: Option<String>,
}

impl NamePrompt {
    fn append(&mut self, text: &str) {
        let room = MOST_LETTERS - self.typed.chars().count();
        self.typed.extend(clean(text).chars().take(room));
        self.error = None;
    }

    fn erase(&mut self) {
        self.typed.pop();
        self.error = None;
    }

    fn submit(&mut self) -> Flow {
        match SaveName::typed(&self.typed) {
            Ok(name) => Flow::SaveAs {
                name,
                replace: false,
            },
            Err(cause) => {
                self.error = Some(sentence(&cause));
                Flow::Stay
            }
        }
    }
}

impl Screen for NamePrompt {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let theme = canvas.theme;
        let inside = canvas.overlay("Save under a name", 64, 3);
        let typed = styled(&self.typed, theme.strong);
        let cursor = styled(" ", theme.selected);
        canvas.left(inside, vec![plain("Name: "), typed, cursor]);

        let below = Rect::new(inside.x, inside.y + 2, inside.width, 2);
        if let Some(error) = &self.error {
            canvas.paragraph(below, styled(error, theme.harm), Alignment::Left);
        } else {
            canvas.left(below, styled("Enter saves. Esc goes back.", theme.quiet));
        }
        canvas.footer(ui, &[]);
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        match input {
            Input::Action(Action::Back) => return Flow::Close,
            Input::Paste(text) => self.append(&text),
            Input::Key(key) => match key.code {
                KeyCode::Esc => return Flow::Close,
                KeyCode::Enter => return self.submit(),
                KeyCode::Backspace => self.erase(),
                KeyCode::Char(letter) if !is_chord(key) => self.append(&letter.to_string()),
                _ => {}
            },
            _ => {}
        }
        Flow::Stay
    }

    fn takes_text(&self) -> bool {
        true
    }
}
