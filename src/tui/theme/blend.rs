//! Colours worked out from others: mixed, read from a pack, or made fit to lie behind text.

use anstyle::{Ansi256Color, AnsiColor, RgbColor};
use anstyle_lossy::palette::VGA;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier, Style};

use super::Theme;
use super::palette::{BLACK, WHITE};
use crate::content::{Ink, Paint, Rgb};

/// Every colour of text has a contrast of 4.5 to 1 on any ground within these luminances.
const BRIGHTEST_BEHIND_LIGHT_TEXT: f32 = 0.028;
const DARKEST_BEHIND_DARK_TEXT: f32 = 0.72;
/// A colour within these can be read on any such ground, in 256 colours too.
const DARKEST_LIGHT_TEXT: f32 = 0.42;
const BRIGHTEST_DARK_TEXT: f32 = 0.08;
/// What text needs.
pub(super) const LEAST_CONTRAST: f32 = 4.5;
/// How much of a backdrop shows through the haze of a light theme.
const HAZE: f32 = 0.6;
/// How much is lost of what an overlay lies on.
const FADE: f32 = 0.72;

/// `share` of the way from one colour to the other. Of the terminal's own, the nearer is taken.
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    let (Color::Rgb(r0, g0, b0), Color::Rgb(r1, g1, b1)) = (from, to) else {
        return if share < 0.5 { from } else { to };
    };
    let part = |from: u8, to: u8| {
        let from = f32::from(from);
        (from + (f32::from(to) - from) * share + 0.5) as u8
    };
    Color::Rgb(part(r0, r1), part(g0, g1), part(b0, b1))
}

/// `None` for the terminal's own colours.
pub fn numbered(colour: Color) -> Option<anstyle::Color> {
    match colour {
        Color::Rgb(red, green, blue) => Some(RgbColor(red, green, blue).into()),
        Color::Indexed(index) => Some(Ansi256Color(index).into()),
        _ => None,
    }
}

/// Relative luminance, from 0 to 1, as the web's accessibility guidelines define it.
pub fn luminance(colour: Color) -> f32 {
    let [red, green, blue] = match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(index) => {
            let RgbColor(red, green, blue) = anstyle_lossy::xterm_to_rgb(index.into(), VGA);
            [red, green, blue]
        }
        _ => return 0.0,
    };
    let linear = |part: u8| match f32::from(part) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

/// From 1, for colours that are as light as each other, to 21.
pub(super) fn contrast(one: Color, other: Color) -> f32 {
    let [one, other] = [one, other].map(|colour| luminance(colour) + 0.05);
    (one / other).max(other / one)
}

pub(super) fn colour_of(Rgb([red, green, blue]): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

/// `None` for black, which would not show.
fn nearest_ink(Rgb([red, green, blue]): Rgb) -> Option<Ink> {
    Some(
        match anstyle_lossy::rgb_to_ansi(RgbColor(red, green, blue), VGA) {
            AnsiColor::Black => return None,
            AnsiColor::Red => Ink::Red,
            AnsiColor::Green => Ink::Green,
            AnsiColor::Yellow => Ink::Yellow,
            AnsiColor::Blue => Ink::Blue,
            AnsiColor::Magenta => Ink::Magenta,
            AnsiColor::Cyan => Ink::Cyan,
            AnsiColor::White | AnsiColor::BrightWhite => Ink::LightGrey,
            AnsiColor::BrightBlack => Ink::Grey,
            AnsiColor::BrightRed => Ink::BrightRed,
            AnsiColor::BrightGreen => Ink::BrightGreen,
            AnsiColor::BrightYellow => Ink::BrightYellow,
            AnsiColor::BrightBlue => Ink::BrightBlue,
            AnsiColor::BrightMagenta => Ink::BrightMagenta,
            AnsiColor::BrightCyan => Ink::BrightCyan,
        },
    )
}

impl Theme {
    /// Whether it has any colour that it likes, and so can blend them.
    pub fn is_painted(&self) -> bool {
        self.surface.is_some()
    }

    /// An empty cell.
    pub fn blank(&self) -> Cell {
        let mut cell = Cell::EMPTY;
        if let Some(surface) = self.surface {
            cell.set_fg(surface.ink).set_bg(surface.paper);
        }
        cell
    }

    /// The colour of a sprite's pixel; `None` if it is left clear.
    pub fn paint(&self, paint: Paint) -> Option<Color> {
        match paint {
            Paint::Tinted(_, rgb) | Paint::Own(rgb) if self.is_painted() => Some(colour_of(rgb)),
            Paint::Ink(ink) | Paint::Tinted(ink, _) => Some(self.ink(ink)),
            Paint::Own(rgb) => nearest_ink(rgb).map(|ink| self.ink(ink)),
        }
    }

    /// The same for a backdrop. Sixteen colours have no dark ones, so only its inks are shown.
    pub fn scenery_paint(&self, paint: Paint) -> Option<Color> {
        match paint {
            Paint::Own(_) if !self.is_painted() => None,
            _ => self.paint(paint).map(|colour| self.hazed(colour)),
        }
    }

    /// The colour `share` of the way along a backdrop's gradient.
    pub fn gradient(&self, stops: &[Rgb], share: f32) -> Option<Color> {
        self.surface?;
        let last = stops.len().checked_sub(1)?;
        let along = share * last as f32;
        let from = (along as usize).min(last);
        let to = (from + 1).min(last);
        let colour = mix(colour_of(stops[from]), colour_of(stops[to]), along.fract());
        Some(self.hazed(colour))
    }

    /// Backdrops are drawn for the night. By day their darkest parts become the paper, and the
    /// shapes in them darker than it, as in an ink wash.
    fn hazed(&self, colour: Color) -> Color {
        let (Some(surface), Color::Rgb(red, green, blue)) = (self.surface, colour) else {
            return colour;
        };
        if !surface.is_light {
            return colour;
        }
        let brightest = f32::from(red.max(green).max(blue)).max(1.0);
        let depth = ((brightest - 28.0) / 90.0).clamp(0.0, 1.0);
        let saturated = |part: u8| (f32::from(part) / brightest).powi(2) * 170.0;
        let [red, green, blue] = [red, green, blue].map(|part| saturated(part) as u8);
        mix(surface.paper, Color::Rgb(red, green, blue), depth * HAZE)
    }

    /// `share` of the way to the background.
    pub fn faded(&self, colour: Color, share: f32) -> Color {
        match self.surface {
            Some(surface) => mix(colour, surface.paper, share),
            None => colour,
        }
    }

    /// `share` of the way to the colour of shadows, if there is one.
    pub fn shaded(&self, colour: Color, share: f32) -> Color {
        self.sprites
            .shadow
            .map_or(colour, |shadow| mix(colour, shadow, share))
    }

    /// Whether a sprite's colour is so dark that it is a line, and not a surface.
    pub fn is_outline(&self, colour: Color) -> bool {
        matches!(colour, Color::Rgb(..0x28, ..0x28, ..0x28))
    }

    /// Nearer to the background, and the more so the further it is from it.
    pub fn dimmed(&self, colour: Color) -> Color {
        let paper = self.surface.map(|surface| surface.paper);
        let (Color::Rgb(_, green, _), Some(Color::Rgb(_, paper_green, _))) = (colour, paper) else {
            return colour;
        };
        self.faded(
            colour,
            0.15 + f32::from(green.abs_diff(paper_green)) / 400.0,
        )
    }

    /// For a speck of a backdrop in 16 colours. Grey is some terminals' background.
    pub fn faint(&self, colour: Color) -> Style {
        match colour {
            Color::DarkGray => self.quiet,
            _ => self.quiet.fg(colour),
        }
    }

    /// What is left of a picture's colour where text is written over it.
    pub fn behind_text(&self, mut colour: Color) -> Color {
        let Some(surface) = self.surface else {
            return Color::Reset;
        };
        let is_legible = |colour: Color| match surface.is_light {
            true => luminance(colour) >= DARKEST_BEHIND_DARK_TEXT,
            false => luminance(colour) <= BRIGHTEST_BEHIND_LIGHT_TEXT,
        };
        while colour != surface.paper && !is_legible(colour) {
            colour = mix(colour, surface.paper, 0.5);
        }
        colour
    }

    /// A picture's colour, brought near enough to the ink for text to be written in it.
    pub fn legible(&self, mut colour: Color) -> Color {
        let Some(surface) = self.surface else {
            return if colour == Color::DarkGray {
                Color::Reset
            } else {
                colour
            };
        };
        let is_legible = |colour: Color| match surface.is_light {
            true => luminance(colour) <= BRIGHTEST_DARK_TEXT,
            false => luminance(colour) >= DARKEST_LIGHT_TEXT,
        };
        while !is_legible(colour) {
            colour = mix(colour, surface.ink, 0.2);
        }
        colour
    }

    /// A style on a picture's colour. First it gives way to the ink, and then that to the paper,
    /// until it can be read.
    pub fn inlaid(&self, style: Style, ground: Color) -> Style {
        let Some(surface) = self.surface else {
            return style;
        };
        let colour = style.fg.unwrap_or(surface.ink);
        let starkest = if surface.is_light { BLACK } else { WHITE };
        let inks = [0.0, 0.2, 0.4, 0.6].map(|share| (mix(colour, starkest, share), ground));
        let (last_ink, _) = inks[3];
        let grounds = [0.25, 0.5, 0.75].map(|share| (last_ink, self.faded(ground, share)));
        let is_legible = |(ink, ground): &(Color, Color)| contrast(*ink, *ground) >= LEAST_CONTRAST;
        let pair = inks.into_iter().chain(grounds).find(is_legible);
        let (ink, ground) = pair.unwrap_or((colour, surface.paper));
        style.fg(ink).bg(ground)
    }

    /// A style's colour for a border that is not selected.
    pub fn subdued(&self, style: Style) -> Style {
        Style {
            fg: style.fg.map(|colour| self.faded(colour, 0.45)),
            ..style
        }
    }

    /// A line across a cell of a bar that has this style.
    pub fn notch(&self, bar: Style) -> Style {
        match self.surface {
            Some(_) => self.strong.bg(bar.fg.unwrap_or_default()),
            None => bar.patch(self.selected),
        }
    }

    /// Emblems are drawn for a dark card, so on a light one they get a dark plate.
    pub fn behind_emblems(&self) -> Option<Style> {
        let surface = self.surface.filter(|surface| surface.is_light)?;
        Some(Style::new().bg(mix(surface.ink, surface.paper, 0.12)))
    }

    /// A panel with a little of a style's colour in it.
    pub fn washed(&self, style: Style, share: f32) -> Style {
        match (self.panel.bg, style.fg) {
            (Some(panel), Some(colour)) => {
                Style::new().bg(self.behind_text(mix(panel, colour, share)))
            }
            _ => self.panel,
        }
    }

    /// Fades a cell that an overlay lies on. It is no longer there to be read.
    pub fn fade(&self, cell: &mut Cell) {
        let is_picture = matches!(cell.symbol(), "▀" | "▄" | "█" | " ");
        if self.is_painted() {
            cell.fg = self.faded(cell.fg, FADE);
            cell.bg = self.faded(cell.bg, FADE);
            // A dim letter on a reversed cell would dim its ground, and leave gaps between words.
            if cell.modifier.contains(Modifier::REVERSED) {
                cell.modifier.remove(Modifier::REVERSED);
                std::mem::swap(&mut cell.fg, &mut cell.bg);
            }
            if !is_picture {
                cell.modifier.insert(Modifier::DIM);
            }
            return;
        }
        // The background is about to be lost, so a filled cell becomes a block.
        if cell.bg != Color::Reset {
            cell.set_char('█');
        }
        cell.set_style(Style::reset().patch(self.frame).patch(self.quiet));
    }
}
