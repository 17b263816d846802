//! Rows of text in aligned columns.

use std::io::{self, Write};

use crate::tui::text_width;

/// The columns whose places are in `numeric` are aligned to the right.
pub(super) fn print(rows: &[Vec<String>], numeric: &[usize]) -> io::Result<()> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| usize::from(text_width(cell)))
            .max()
            .unwrap_or(0)
            .min(60)
    };
    let (widths, mut output): (Vec<usize>, _) = (
        (0..columns).map(widest).collect(),
        io::BufWriter::new(io::stdout().lock()),
    );
    for row in rows {
        let cell = |(column, cell): (usize, &String)| {
            let padding = " ".repeat(widths[column].saturating_sub(usize::from(text_width(cell))));
            if numeric.contains(&column) {
                padding + cell
            } else {
                format!("{cell}{padding}")
            }
        };
        writeln!(
            output,
            "{}",
            row.iter()
                .enumerate()
                .map(cell)
                .collect::<Vec<_>>()
                .join("  ")
                .trim_end()
        )?;
    }
    output.flush()
}
