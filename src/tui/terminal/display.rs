//! Sending frames to the terminal.
//!
//! ratatui's own way measures every cell, and sends both colours whenever either changes. With a
//! large screen full of pictures, that is half of the time from a key to its frame.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem;

use crossterm::cursor::MoveTo;
use crossterm::terminal::{self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use super::pen::Pen;
use crate::tui::paint::{is_wide, width};

/// About what a terminal reads at a time. It takes in the top of a frame while the rest is being
/// compared.
const OUTPUT_BUFFER_BYTES: usize = 4 * 1024;

/// In columns. Some scripts join several letters into one.
const WIDEST_LETTER: u16 = 4;

pub(super) struct Display {
    output: BufWriter<Stdout>,
    pen: Pen,
    shown: Buffer,
    /// Between frames it is all blank.
    next: Buffer,
}

impl Display {
    pub fn new() -> Self {
        Self {
            output: BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout()),
            pen: Pen::default(),
            shown: Buffer::default(),
            next: Buffer::default(),
        }
    }

    /// The next frame is drawn whole.
    pub fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    /// `paint` gets a buffer that is full of `blank`.
    pub fn draw(&mut self, blank: Cell, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (columns, rows) = terminal::size()?;
        let area = Rect::new(0, 0, columns, rows);
        // A terminal that knows these marks shows a large frame at once, without tearing.
        queue!(self.output, BeginSynchronizedUpdate)?;
        if self.shown.area != area {
            queue!(self.output, Clear(ClearType::All))?;
            self.shown = Buffer::empty(area);
        }
        if self.next.area != area || self.next.content.first() != Some(&blank) {
            self.next = Buffer::filled(area, blank.clone());
        }
        paint(&mut self.next);
        write_changes(&mut self.output, &mut self.pen, &self.shown, &self.next)?;
        execute!(self.output, EndSynchronizedUpdate)?;
        // Nobody is waiting now, so this is the time to clear a buffer.
        mem::swap(&mut self.shown, &mut self.next);
        self.next.content.fill(blank);
        Ok(())
    }
}

pub(in crate::tui) fn write_changes(
    output: &mut impl Write,
    pen: &mut Pen,
    shown: &Buffer,
    next: &Buffer,
) -> io::Result<()> {
    let mut cursor = None;
    let columns = usize::from(next.area.width.max(1));
    let rows = shown
        .content
        .chunks(columns)
        .zip(next.content.chunks(columns));
    for (y, (old_row, new_row)) in (0..).zip(rows) {
        // The cells before this column lay under a wide letter that is gone.
        let mut uncovered_until = 0;
        for (x, (old, new)) in (0..).zip(old_row.iter().zip(new_row)) {
            if x >= uncovered_until && is_same(old, new) {
                continue;
            }
            uncovered_until = uncovered_until.max(x + columns_of(old));
            if is_covered(new_row, x) {
                continue;
            }
            if cursor != Some((x, y)) {
                queue!(output, MoveTo(x, y))?;
            }
            pen.change_for(new, output)?;
            output.write_all(new.symbol().as_bytes())?;
            // After a wide letter this is never the next change, so the cursor is set again.
            cursor = Some((x + 1, y));
        }
    }
    pen.lift(output)
}

fn is_same(old: &Cell, new: &Cell) -> bool {
    // Spaces and blocks are compared in place, which saves a call for nearly every cell.
    let has_same_symbol = match (old.symbol().as_bytes(), new.symbol().as_bytes()) {
        ([old], [new]) => old == new,
        ([a, b, c], [d, e, f]) => (a, b, c) == (d, e, f),
        (old, new) => old == new,
    };
    has_same_symbol && old.bg == new.bg && old.fg == new.fg && old.modifier == new.modifier
}

fn columns_of(cell: &Cell) -> u16 {
    let symbol = cell.symbol();
    if is_wide(symbol) { width(symbol) } else { 1 }
}

/// Whether a wide letter to its left spills over it.
fn is_covered(row: &[Cell], x: u16) -> bool {
    let to_the_left = row[..x.into()].iter().rev();
    let mut distances = (1..WIDEST_LETTER).zip(to_the_left);
    distances.any(|(distance, cell)| columns_of(cell) > distance)
}
