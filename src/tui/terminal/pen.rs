//! The style that the terminal is writing in, and the codes that change it.

use std::io::{self, Write};

use crossterm::queue;
use crossterm::style::{Attribute, SetAttribute, SetBackgroundColor, SetForegroundColor};
use foldhash::HashMap;
use ratatui::backend::IntoCrossterm;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use crate::tui::theme::numbered;

/// All that the themes use.
const ATTRIBUTES: [(Modifier, Attribute); 5] = [
    (Modifier::BOLD, Attribute::Bold),
    (Modifier::DIM, Attribute::Dim),
    (Modifier::UNDERLINED, Attribute::Underlined),
    (Modifier::CROSSED_OUT, Attribute::CrossedOut),
    (Modifier::REVERSED, Attribute::Reverse),
];

/// Fades make new colours without end.
const MOST_CODES_KEPT: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Layer {
    Foreground,
    Background,
}

#[derive(Default)]
pub(in crate::tui) struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
    /// A frame goes back and forth between a few colours, thousands of times.
    codes: HashMap<(Layer, Color), String>,
}

impl Pen {
    /// Goes back to the terminal's own style.
    pub(super) fn lift(&mut self, output: &mut impl Write) -> io::Result<()> {
        self.fg = Color::Reset;
        self.bg = Color::Reset;
        self.modifier = Modifier::empty();
        queue!(output, SetAttribute(Attribute::Reset))
    }

    pub(super) fn change_for(&mut self, cell: &Cell, output: &mut impl Write) -> io::Result<()> {
        if cell.modifier != self.modifier {
            self.set_modifier(cell.modifier, output)?;
        }
        let shows_no_ink = cell.symbol() == " " && cell.modifier.is_empty();
        if cell.fg != self.fg && !shows_no_ink {
            self.fg = cell.fg;
            self.write_colour(Layer::Foreground, cell.fg, output)?;
        }
        if cell.bg != self.bg {
            self.bg = cell.bg;
            self.write_colour(Layer::Background, cell.bg, output)?;
        }
        Ok(())
    }

    fn set_modifier(&mut self, wanted: Modifier, output: &mut impl Write) -> io::Result<()> {
        if !wanted.contains(self.modifier) {
            self.lift(output)?;
        }
        for (modifier, attribute) in ATTRIBUTES {
            if wanted.difference(self.modifier).contains(modifier) {
                queue!(output, SetAttribute(attribute))?;
            }
        }
        self.modifier = wanted;
        Ok(())
    }

    fn write_colour(
        &mut self,
        layer: Layer,
        colour: Color,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let Some(numbered) = numbered(colour) else {
            return match layer {
                Layer::Foreground => queue!(output, SetForegroundColor(colour.into_crossterm())),
                Layer::Background => queue!(output, SetBackgroundColor(colour.into_crossterm())),
            };
        };
        if self.codes.len() >= MOST_CODES_KEPT {
            self.codes.clear();
        }
        let code = self
            .codes
            .entry((layer, colour))
            .or_insert_with(|| match layer {
                Layer::Foreground => numbered.render_fg().to_string(),
                Layer::Background => numbered.render_bg().to_string(),
            });
        output.write_all(code.as_bytes())
    }
}
