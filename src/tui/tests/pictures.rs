//! The pictures in the docs are frames of the shipped game, as SVG.
//! `UPDATE_DOCS=1 cargo test pictures` makes them again.

use std::fmt::Write;
use std::sync::Arc;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use serde_json::{Value, json};

use super::duel;
use super::rig::Rig;
use crate::content::Content;
use crate::modes::Mode;
use crate::save::{AnySession, Session};

const CELL: (usize, usize) = (10, 20);
const PAPER: &str = "#15171c";

fn hex(colour: Color, unset: &'static str) -> &'static str {
    match colour {
        Color::Red => "#cd4a4a",
        Color::Green => "#3fb56b",
        Color::Yellow => "#d3ab3c",
        Color::Blue => "#3a6fc8",
        Color::Magenta => "#b255b8",
        Color::Cyan => "#35aec4",
        Color::Gray => "#c8c8c8",
        Color::DarkGray => "#666a73",
        Color::LightRed => "#f4696a",
        Color::LightGreen => "#62dd90",
        Color::LightYellow => "#f3e36b",
        Color::LightBlue => "#6aa2f5",
        Color::LightMagenta => "#dc86df",
        Color::LightCyan => "#6fd8ea",
        _ => unset,
    }
}

/// Ink and paper.
fn colours(cell: &Cell) -> (&'static str, &'static str) {
    let ink = hex(
        cell.fg,
        if cell.modifier.contains(Modifier::DIM) {
            "#8d929c"
        } else {
            "#dcdee3"
        },
    );
    if cell.modifier.contains(Modifier::REVERSED) {
        (PAPER, ink)
    } else {
        (ink, hex(cell.bg, PAPER))
    }
}

/// The colours of a cell's upper and lower halves.
/// Blocks are drawn as shapes, since fonts leave seams between them.
fn halves(cell: &Cell) -> [&'static str; 2] {
    let (ink, paper) = colours(cell);
    ["█▀", "█▄"].map(|blocks| {
        if blocks.contains(cell.symbol()) {
            ink
        } else {
            paper
        }
    })
}

fn svg(buffer: &Buffer) -> String {
    let columns = usize::from(buffer.area.width);
    let (across, down) = CELL;
    let width = columns * across;
    let height = usize::from(buffer.area.height) * down;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-8 -8 {0} {1}\" width=\"{0}\" shape-rendering=\"crispEdges\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"16.6\">\n\
         <rect x=\"-8\" y=\"-8\" width=\"{0}\" height=\"{1}\" rx=\"8\" fill=\"{PAPER}\"/>\n",
        width + 16,
        height + 16
    );
    for (row, cells) in buffer.content.chunks(columns).enumerate() {
        let placed: Vec<(usize, &Cell)> = (0..).step_by(across).zip(cells).collect();
        for half in 0..2 {
            for run in placed.chunk_by(|a, b| halves(a.1)[half] == halves(b.1)[half]) {
                let x = run[0].0;
                let y = row * down + half * down / 2;
                let wide = run.len() * across;
                let high = down / 2;
                let fill = halves(run[0].1)[half];
                if fill != PAPER {
                    write!(
                        svg,
                        r#"<rect x="{x}" y="{y}" width="{wide}" height="{high}" fill="{fill}"/>"#
                    )
                    .unwrap();
                }
            }
        }
        let letters: Vec<_> = placed
            .into_iter()
            .filter(|(_, cell)| !" █▀▄".contains(cell.symbol()))
            .collect();
        let pen = |cell: &Cell| {
            (
                colours(cell).0,
                if cell.modifier.contains(Modifier::BOLD) {
                    "bold"
                } else {
                    "normal"
                },
            )
        };
        for run in letters.chunk_by(|a, b| pen(a.1) == pen(b.1)) {
            let x = run
                .iter()
                .map(|(x, _)| x.to_string())
                .collect::<Vec<_>>()
                .join(" ");
            let text = run
                .iter()
                .map(|(_, cell)| cell.symbol())
                .collect::<String>()
                .replace('&', "&amp;")
                .replace('<', "&lt;");
            let y = row * down + 16;
            let (fill, weight) = pen(run[0].1);
            write!(
                svg,
                r#"<text x="{x}" y="{y}" fill="{fill}" font-weight="{weight}">{text}</text>"#
            )
            .unwrap();
        }
        svg.push('\n');
    }
    svg + "</svg>\n"
}

fn shipped<G: Mode>(setup: Value, any: fn(Session<G>) -> AnySession) -> Rig {
    Rig::new().begin(
        Arc::new(Content::shipped()),
        serde_json::from_value(setup).unwrap(),
        any,
    )
}

#[test]
fn the_pictures_in_the_docs_show_the_game_as_it_is() {
    let fight = |hero| {
        shipped(
            json!({"opponents": {"enemies": ["slime", "brute", "heron"]}, "hero": hero}),
            AnySession::Encounter,
        )
    };
    let mut cards = fight("lookout").after("t Right");
    cards.resize(100, 28);
    for (name, rig) in [
        ("fight", cards),
        ("dice", fight("gambler").after("Right")),
        (
            "skirmish",
            shipped(json!({"map": "causeway"}), AnySession::Skirmish).after("Up"),
        ),
        ("duel", duel::parried(Rig::new())),
    ] {
        let path = format!("{}/docs/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR"));
        let picture = svg(&rig.buffer);
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(&path, &picture).unwrap();
        }
        assert!(
            std::fs::read_to_string(path).unwrap().replace('\r', "") == picture,
            "run UPDATE_DOCS=1 cargo test pictures"
        );
    }
}
