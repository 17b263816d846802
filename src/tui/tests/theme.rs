//! Every colour on screen comes from the theme.

use std::fs;
use std::path::{Path, PathBuf};

use ratatui::style::Color;

use super::gallery;
use super::rig::Rig;
use crate::tui::theme::Theme;

/// `Theme::TERMINAL` has no colour of this kind.
const STAND_IN: Color = Color::Rgb(1, 2, 3);

#[test]
fn another_theme_leaves_none_of_the_terminal_themes_colours() {
    for scene in gallery::all() {
        let mut rig = Rig::new();
        rig.app.ui.theme = Theme::TERMINAL.recoloured(|_| STAND_IN);
        let mut rig = (scene.reach)(rig);
        for (columns, rows) in [(80, 24), (120, 40)] {
            rig.resize(columns, rows);
            let cells = rig.buffer.content.iter();
            let mut colours: Vec<Color> = cells.flat_map(|cell| [cell.fg, cell.bg]).collect();
            colours.retain(|colour| *colour != Color::Reset);
            colours.dedup();
            assert_eq!(colours, [STAND_IN], "{} at {columns}×{rows}", scene.name);
        }
    }
}

/// The Rust files under a folder, less those of the theme and of these tests.
fn screen_sources(folder: &Path) -> Vec<PathBuf> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.ends_with("tui/theme") || path.ends_with("tui/tests") {
            continue;
        }
        if path.is_dir() {
            sources.extend(screen_sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.push(path);
        }
    }
    sources
}

#[test]
fn only_the_theme_names_a_colour() {
    let sources = screen_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tui"));
    assert!(!sources.is_empty());
    for path in sources {
        let source = fs::read_to_string(&path).unwrap();
        for line in source.lines() {
            let names_a_colour = line.replace("Color::Reset", "").contains("Color::");
            assert!(!names_a_colour, "{}: {line}", path.display());
        }
    }
}
