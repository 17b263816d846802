//! Every colour on screen comes from the theme, and every word can be read in it.

use std::fs;
use std::path::{Path, PathBuf};

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::rig::Rig;
use super::{gallery, showcase};
use crate::tui::Look;
use crate::tui::paint::Colours;
use crate::tui::theme::{Theme, luminance};

const LEAST_CONTRAST: f32 = 4.5;

fn rig_in(theme: &str, colours: Colours) -> Rig {
    let look = Look {
        colours,
        ..Look::default()
    };
    Rig::with(look, &format!(r#"{{"theme": "{theme}"}}"#))
}

/// Calls `check` with each cell of each screen, and says where it first fails.
fn in_every_cell(theme: &str, colours: Colours, holds: impl Fn(&Cell) -> bool) {
    for scene in gallery::all().chain(showcase::SCENES) {
        let mut rig = (scene.reach)(rig_in(theme, colours));
        for (columns, rows) in [(80, 24), (120, 36), (200, 60)] {
            rig.resize(columns, rows);
            let mut places = rig.buffer.area.positions();
            if let Some(at) = places.find(|at| !holds(&rig.buffer[*at])) {
                let cell = &rig.buffer[at];
                let frame = rig.text();
                panic!("{} in {theme}, at {at}: {cell:?}\n{frame}", scene.name);
            }
        }
    }
}

/// Anything but a picture, a border, or what an overlay has faded.
fn is_text(cell: &Cell) -> bool {
    let is_drawing = |symbol| matches!(symbol, ' ' | '─'..='▟' | '▬');
    !cell.symbol().starts_with(is_drawing) && !cell.modifier.contains(Modifier::DIM)
}

fn is_legible(cell: &Cell) -> bool {
    let [ink, paper] = [cell.fg, cell.bg].map(|colour| luminance(colour) + 0.05);
    !is_text(cell) || (ink / paper).max(paper / ink) >= LEAST_CONTRAST
}

#[test]
fn a_painted_theme_paints_every_cell_and_its_text_has_contrast() {
    let is_painted = |cell: &Cell| matches!((cell.fg, cell.bg), (Color::Rgb(..), Color::Rgb(..)));
    for theme in ["night", "day"] {
        in_every_cell(theme, Colours::True, |it| is_painted(it) && is_legible(it));
    }
}

#[test]
fn that_holds_in_256_colours_too() {
    let is_reduced = |colour| matches!(colour, Color::Indexed(16..));
    for theme in ["night", "day"] {
        in_every_cell(theme, Colours::Indexed, |cell| {
            is_reduced(cell.fg) && is_reduced(cell.bg) && is_legible(cell)
        });
    }
}

#[test]
fn the_terminal_theme_has_16_colours_and_writes_nothing_in_colour_8() {
    let is_own = |colour| !matches!(colour, Color::Rgb(..) | Color::Indexed(_));
    in_every_cell("terminal", Colours::True, |cell| {
        let is_a_pixel = matches!(cell.symbol(), "▀" | "▄" | "█");
        is_own(cell.fg) && is_own(cell.bg) && (cell.fg != Color::DarkGray || is_a_pixel)
    });
}

#[test]
fn the_default_theme_is_night_wherever_there_are_256_colours() {
    let paper = |theme, colours| rig_in(theme, colours).buffer[(0, 23)].bg;
    assert_eq!(paper("auto", Colours::True), paper("night", Colours::True));
    assert_ne!(paper("auto", Colours::True), paper("day", Colours::True));
    assert!(matches!(paper("auto", Colours::Indexed), Color::Indexed(_)));
    assert_eq!(paper("auto", Colours::Sixteen), Color::Reset);
    assert_eq!(paper("night", Colours::None), Color::Reset);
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

#[test]
fn a_kept_backdrop_follows_the_theme_and_the_size() {
    let fen = |theme| showcase::fight(rig_in(theme, Colours::True), "lookout", &["slime"]);
    let mut rig = fen("night");
    rig.resize(120, 36).app.ui.theme = Theme::day();
    rig.wait(0);
    assert_eq!(rig.buffer, fen("day").resize(120, 36).buffer);
    assert_eq!(rig.resize(80, 24).buffer, fen("day").buffer);
}
