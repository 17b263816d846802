//! Asking for the name to save under.

use crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Rect};

use crate::data::text::{capitalised, clean};
use crate::save::SaveName;
use crate::tui::keys::{Action, is_chord};
use crate::tui::paint::{Canvas, plain, row, styled};
use crate::tui::screen::{Flow, Input, Screen};
use crate::tui::ui::Ui;

const MOST_LETTERS: usize = 28;

#[derive(Default)]
pub struct NamePrompt {
    typed: String,
    complaint: Option<String>,
}

impl Screen for NamePrompt {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let theme = canvas.theme;
        let inside = canvas.overlay("Save under a name", 64, 3);
        canvas.left(
            inside,
            vec![
                plain("Name: "),
                styled(&self.typed, theme.strong),
                styled(" ", theme.selected),
            ],
        );
        let below = Rect {
            y: inside.y + 2,
            height: 2,
            ..inside
        };
        match &self.complaint {
            Some(complaint) => {
                canvas.paragraph(below, styled(complaint, theme.harm), Alignment::Left)
            }
            None => {
                canvas
                    .left(
                        row(below, 0),
                        styled("Enter saves. Esc goes back.", theme.quiet),
                    )
                    .height
            }
        };
        canvas.footer(ui, &[]);
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        let more = match input {
            Input::Action(Action::Back) => return Flow::Close,
            Input::Paste(text) => text,
            Input::Key(key) => match key.code {
                KeyCode::Esc => return Flow::Close,
                KeyCode::Enter => match SaveName::typed(&self.typed) {
                    Ok(name) => {
                        return Flow::SaveAs {
                            name,
                            replace: false,
                        };
                    }
                    Err(cause) => {
                        self.complaint = Some(format!("{}.", capitalised(&cause)));
                        return Flow::Stay;
                    }
                },
                KeyCode::Backspace => self.typed.pop().map(|_| String::new()).unwrap_or_default(),
                KeyCode::Char(letter) if !is_chord(key) => letter.into(),
                _ => return Flow::Stay,
            },
            _ => return Flow::Stay,
        };
        self.typed = self
            .typed
            .chars()
            .chain(clean(&more).chars())
            .take(MOST_LETTERS)
            .collect();
        self.complaint = None;
        Flow::Stay
    }

    fn takes_text(&self) -> bool {
        true
    }
}
