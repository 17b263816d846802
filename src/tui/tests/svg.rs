//! A frame in the night theme, as SVG.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

// In SVG units.
const CELL_WIDTH: usize = 10;
const CELL_HEIGHT: usize = 20;
const BASELINE: usize = 16;

const PAPER: Color = Color::from_u32(0x12141c);

/// A cell, with the x of its left edge.
type Placed<'a> = (usize, &'a Cell);

pub fn svg(buffer: &Buffer) -> String {
    let columns = usize::from(buffer.area.width);
    let rows = usize::from(buffer.area.height);
    let mut svg = opening(columns * CELL_WIDTH, rows * CELL_HEIGHT);
    for (row, cells) in buffer.content.chunks(columns).enumerate() {
        let y = row * CELL_HEIGHT;
        let cells: Vec<Placed<'_>> = (0..).step_by(CELL_WIDTH).zip(cells).collect();
        // Blocks are drawn as shapes, since fonts leave seams between them.
        svg += &half_row(&cells, y, "█▀");
        svg += &half_row(&cells, y + CELL_HEIGHT / 2, "█▄");
        svg += &letters(&cells, y + BASELINE);
        svg.push('\n');
    }
    svg + "</svg>\n"
}

/// The root element and the background, with a margin of 8 all round.
fn opening(width: usize, height: usize) -> String {
    let width = width + 16;
    let height = height + 16;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-8 -8 {width} {height}\" \
         width=\"{width}\" shape-rendering=\"crispEdges\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"16.6\">\n\
         <rect x=\"-8\" y=\"-8\" width=\"{width}\" height=\"{height}\" rx=\"8\" \
         fill=\"{PAPER}\"/>\n"
    )
}

/// The upper or lower half of a row. `blocks` are the symbols that fill that half with ink.
fn half_row(cells: &[Placed<'_>], y: usize, blocks: &str) -> String {
    let fill_of = |(_, cell): &Placed<'_>| {
        let Colours { ink, paper } = colours(cell);
        if blocks.contains(cell.symbol()) {
            ink
        } else {
            paper
        }
    };
    let height = CELL_HEIGHT / 2;
    let mut shapes = String::new();
    for run in cells.chunk_by(|a, b| fill_of(a) == fill_of(b)) {
        let (x, _) = run[0];
        let width = run.len() * CELL_WIDTH;
        let fill = fill_of(&run[0]);
        if fill != PAPER {
            shapes += &format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#
            );
        }
    }
    shapes
}

fn letters(cells: &[Placed<'_>], y: usize) -> String {
    let pen_of = |(_, cell): &Placed<'_>| (colours(cell).ink, font_weight(cell));
    let mut letters = cells.to_vec();
    letters.retain(|(_, cell)| !" █▀▄".contains(cell.symbol()));
    let mut elements = String::new();
    for run in letters.chunk_by(|a, b| pen_of(a) == pen_of(b)) {
        let xs: Vec<String> = run.iter().map(|(x, _)| x.to_string()).collect();
        let x = xs.join(" ");
        let text: String = run.iter().map(|(_, cell)| cell.symbol()).collect();
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        let (fill, weight) = pen_of(&run[0]);
        elements +=
            &format!(r#"<text x="{x}" y="{y}" fill="{fill}" font-weight="{weight}">{text}</text>"#);
    }
    elements
}

fn font_weight(cell: &Cell) -> &'static str {
    if cell.modifier.contains(Modifier::BOLD) {
        "bold"
    } else {
        "normal"
    }
}

struct Colours {
    ink: Color,
    paper: Color,
}

fn colours(cell: &Cell) -> Colours {
    let [ink, paper] = match cell.modifier.contains(Modifier::REVERSED) {
        true => [cell.bg, cell.fg],
        false => [cell.fg, cell.bg],
    };
    Colours { ink, paper }
}
