//! Rows of text in aligned columns.

use std::io::{self, BufWriter, Write};

use crate::tui::text_width;

/// A longer cell sticks out of its column.
const WIDEST_COLUMN: usize = 60;

pub(super) fn row(cells: &[&str]) -> Vec<String> {
    cells.iter().map(|&cell| cell.to_owned()).collect()
}

/// The columns whose indices are in `numeric` are aligned to the right.
pub(super) fn print(rows: &[Vec<String>], numeric: &[usize]) -> io::Result<()> {
    let widths = column_widths(rows);
    let mut output = BufWriter::new(io::stdout().lock());
    for row in rows {
        let mut cells = Vec::new();
        for (column, cell) in row.iter().enumerate() {
            let padding = " ".repeat(widths[column].saturating_sub(width_of(cell)));
            if numeric.contains(&column) {
                cells.push(format!("{padding}{cell}"));
            } else {
                cells.push(format!("{cell}{padding}"));
            }
        }
        writeln!(output, "{}", cells.join("  ").trim_end())?;
    }
    output.flush()
}

fn column_widths(rows: &[Vec<String>]) -> Vec<usize> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut widths = vec![0; columns];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = width_of(cell).clamp(*width, WIDEST_COLUMN);
        }
    }
    widths
}

fn width_of(cell: &str) -> usize {
    usize::from(text_width(cell))
}
