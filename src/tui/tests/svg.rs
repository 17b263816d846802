//! Frames as SVG: one alone, or several as an animation.

use std::collections::BTreeMap;
use std::time::Duration;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

// A cell is 1 unit wide and 2 high, so that each of its pixels is 1 by 1.
const SCREEN_PIXELS_PER_UNIT: u16 = 8;
const BASELINE: f32 = 1.55;
const FONT: &str = r#"font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="1.66""#;

type Placed<'a> = (Position, &'a Cell);

pub fn still(frame: &Buffer) -> String {
    document(frame, &layer(frame, None))
}

/// Each frame lasts until the time given with it, and is drawn as its changes to the one before.
pub fn animation(frames: &[(Buffer, Duration)]) -> String {
    let (first, _) = &frames[0];
    let length = frames[frames.len() - 1].1.as_secs_f32();
    let mut body = layer(first, None);
    for pair in frames.windows(2) {
        let [(before, start), (frame, _)] = pair else {
            continue;
        };
        let start = start.as_secs_f32() / length;
        body += &format!(
            "<g visibility=\"hidden\"><animate attributeName=\"visibility\" \
             values=\"hidden;visible\" keyTimes=\"0;{start:.4}\" calcMode=\"discrete\" \
             dur=\"{length:.2}s\" repeatCount=\"indefinite\"/>\n{}</g>\n",
            layer(frame, Some(before))
        );
    }
    document(first, &body)
}

fn document(frame: &Buffer, body: &str) -> String {
    let columns = frame.area.width;
    let pixel_rows = frame.area.height * 2;
    let width = columns * SCREEN_PIXELS_PER_UNIT;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {columns} {pixel_rows}\" \
         width=\"{width}\" shape-rendering=\"crispEdges\" text-rendering=\"geometricPrecision\" \
         {FONT}>\n{body}</svg>\n"
    )
}

/// The cells that differ from `before`.
fn layer(frame: &Buffer, before: Option<&Buffer>) -> String {
    let changed = frame
        .area
        .positions()
        .filter(|at| before.is_none_or(|it| it[*at] != frame[*at]));
    let cells: Vec<Placed<'_>> = changed.map(|at| (at, &frame[at])).collect();
    pixels(&cells) + &letters(&cells)
}

/// Blocks are drawn as strokes, a path for each colour, since fonts leave seams between them.
fn pixels(cells: &[Placed<'_>]) -> String {
    let mut paths: BTreeMap<String, String> = BTreeMap::new();
    for (half, blocks) in [(0, "█▀"), (1, "█▄")] {
        let colour = |(_, cell): &Placed<'_>| {
            let [ink, paper] = colours(cell);
            if blocks.contains(cell.symbol()) {
                ink
            } else {
                paper
            }
        };
        for run in cells.chunk_by(|a, b| follows(a, b) && colour(a) == colour(b)) {
            let (at, _) = run[0];
            let path = paths.entry(colour(&run[0]).to_string()).or_default();
            *path += &format!("M{} {}.5h{}", at.x, at.y * 2 + half, run.len());
        }
    }
    let element = |(colour, path)| format!("<path stroke=\"{colour}\" d=\"{path}\"/>\n");
    paths.into_iter().map(element).collect()
}

fn letters(cells: &[Placed<'_>]) -> String {
    let pen = |(at, cell): &Placed<'_>| {
        (
            at.y,
            colours(cell)[0],
            cell.modifier.contains(Modifier::BOLD),
        )
    };
    let mut letters = cells.to_vec();
    letters.retain(|(_, cell)| !" █▀▄".contains(cell.symbol()));
    let mut elements = String::new();
    for run in letters.chunk_by(|a, b| pen(a) == pen(b)) {
        let xs: Vec<String> = run.iter().map(|(at, _)| at.x.to_string()).collect();
        let x = xs.join(" ");
        let text: String = run.iter().map(|(_, cell)| cell.symbol()).collect();
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        let (row, fill, is_bold) = pen(&run[0]);
        let y = f32::from(row * 2) + BASELINE;
        let weight = if is_bold {
            r#" font-weight="bold""#
        } else {
            ""
        };
        elements += &format!("<text x=\"{x}\" y=\"{y}\" fill=\"{fill}\"{weight}>{text}</text>\n");
    }
    elements
}

fn follows((left, _): &Placed<'_>, (right, _): &Placed<'_>) -> bool {
    left.y == right.y && left.x + 1 == right.x
}

/// Its ink and its paper.
fn colours(cell: &Cell) -> [Color; 2] {
    match cell.modifier.contains(Modifier::REVERSED) {
        true => [cell.bg, cell.fg],
        false => [cell.fg, cell.bg],
    }
}
