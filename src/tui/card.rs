//! A card, drawn as a card or as a row of a list.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::paint::{Border, Canvas, Picture, line_width, plain, row, styled, width, wrap};
use super::theme::Theme;
use crate::content::Ink;
use crate::kits::cards::Cost;
use crate::kits::{CardType, Rarity};
use crate::modes::view::CardView;

pub(super) struct CardFace<'a> {
    pub card: &'a CardView,
    /// Its text as it will happen.
    pub text: &'a str,
    /// The same in fewer letters, for where that does not fit.
    pub short_text: &'a str,
    /// What to compare it with, so that changed numbers stand out.
    pub printed: &'a str,
    /// The key that plays it.
    pub key: String,
    pub selected: bool,
    pub usable: bool,
    /// For the bottom edge, in place of its type.
    pub foot: Option<Span<'static>>,
}

impl<'a> CardFace<'a> {
    pub fn of(card: &'a CardView) -> Self {
        Self {
            card,
            text: &card.text,
            short_text: &card.text,
            printed: &card.text,
            key: String::new(),
            selected: false,
            usable: true,
            foot: None,
        }
    }

    fn cost(&self, columns: u16) -> String {
        match self.card.cost {
            None => self
                .card
                .slots
                .as_ref()
                .map_or("-".into(), |slots| format!("[{slots}]")),
            Some(Cost::Energy(energy @ 1..=3)) if energy <= columns.into() => {
                "●".repeat(energy as usize)
            }
            Some(Cost::Energy(0)) => "0".into(),
            Some(cost) => format!("{cost}●"),
        }
    }

    /// Numbers are bold; one that differs from the printed card is marked: green if higher, and red
    /// if lower.
    fn rules_text(&self, text: &str, theme: &Theme) -> Line<'static> {
        let number = |word: &str| {
            word.trim_matches(|letter: char| !letter.is_ascii_digit())
                .parse::<u32>()
                .ok()
        };
        let mut printed = self
            .printed
            .split(' ')
            .filter(|word| word.contains(|letter: char| letter.is_ascii_digit()));
        let comparable =
            self.card.slots.is_none() && text.split(' ').count() == self.printed.split(' ').count();
        let base = if self.usable {
            theme.plain
        } else {
            theme.quiet
        };
        let span = |word: &str| {
            if !word.contains(|letter: char| letter.is_ascii_digit() || letter == '?') {
                return vec![styled(word, base)];
            }
            let tint = match number(word)
                .zip(printed.next().and_then(number))
                .filter(|_| comparable)
            {
                Some((now, then)) if now > then => theme.good.patch(theme.changed),
                Some((now, then)) if now < then => theme.harm.patch(theme.changed),
                _ => base,
            };
            vec![
                styled(word.trim_end(), tint.patch(theme.strong)),
                plain(&word[word.trim_end().len()..]),
            ]
        };
        text.split_inclusive(' ').flat_map(span).collect()
    }

    fn tint(&self, theme: &Theme) -> Style {
        if self.usable {
            theme.card(self.card.kind)
        } else {
            theme.frame
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let border = match (self.selected, self.usable) {
            (true, _) => Border::Thick,
            (false, true) => Border::Round,
            (false, false) => Border::Dashed,
        };
        let inside = canvas.frame(area, border, self.tint(theme));
        let top = row(area, 0);
        let bottom = row(area, area.height.saturating_sub(1));
        let name_style = match (self.selected, self.usable) {
            (true, _) => theme.selected,
            (false, true) => theme.strong,
            (false, false) => theme.quiet,
        };
        let title = format!("{} {}", self.key, self.card.name);
        let title = title.trim_start();
        let cost = self.cost(3);
        let cost_span = styled(
            &cost,
            if self.usable {
                theme.energy
            } else {
                theme.quiet
            },
        );
        // On a narrow card the name has the top edge to itself.
        let shares_edge = self.card.slots.is_none()
            && area.width >= 16
            && width(title) + width(&cost) + 7 <= area.width;
        if width(title) + 4 <= area.width {
            canvas.left(
                top.inner(Margin::new(1, 0)),
                styled(format!(" {title} "), name_style),
            );
        } else {
            canvas.left(top.inner(Margin::new(1, 0)), styled(title, name_style));
        }
        // A price or a count of uses keeps the bottom edge, so gear's slots go inside where both
        // don't fit.
        let beside = self
            .foot
            .as_ref()
            .map_or(0, |foot| width(&foot.content) + 2);
        let slots_go_inside = self.card.slots.is_some() && beside + width(&cost) + 4 > area.width;
        if slots_go_inside {
            canvas.centre(row(inside, inside.height.saturating_sub(1)), cost_span);
        } else {
            canvas.label(
                if shares_edge { top } else { bottom },
                cost_span,
                Alignment::Right,
            );
        }
        let inside = Rect {
            height: inside.height.saturating_sub(slots_go_inside.into()),
            ..inside
        };
        let kind = match self.card.rarity {
            Rarity::Uncommon | Rarity::Rare if area.width >= 20 => {
                format!("{} {}", self.card.rarity, self.card.kind)
            }
            _ => self.card.kind.to_string(),
        };
        let foot = self
            .foot
            .clone()
            .unwrap_or_else(|| styled(kind, self.tint(theme)));
        let room = if shares_edge || slots_go_inside {
            bottom
        } else {
            Rect {
                width: bottom.width.saturating_sub(width(&cost) + 2),
                ..bottom
            }
        };
        if width(&foot.content) + 4 <= room.width {
            canvas.label(room, foot, Alignment::Left);
        }
        let inside = inside.inner(Margin::new((area.width >= 20).into(), 0));
        let mut lines = self.sentences(self.text, inside, theme);
        if lines.len() > inside.height.into() {
            lines = self.sentences(self.short_text, inside, theme);
        }
        let inside = self.draw_emblem(canvas, inside, lines.len() as u16);
        let drop = inside.height.saturating_sub(lines.len() as u16) / 2;
        canvas.lines(
            Rect {
                y: inside.y + drop,
                height: inside.height - drop,
                ..inside
            },
            &lines,
            Alignment::Center,
        );
    }

    /// Each sentence starts a line, if the card is tall enough for that.
    fn sentences(&self, text: &str, area: Rect, theme: &Theme) -> Vec<Line<'static>> {
        let text = self.rules_text(text, theme);
        let sentences = text
            .spans
            .split_inclusive(|word| word.content.trim_end().ends_with('.'));
        let trimmed = |words: &[Span<'static>]| {
            words
                .iter()
                .skip_while(|word| word.content == " ")
                .cloned()
                .collect::<Line<'_>>()
        };
        let apart: Vec<_> = sentences
            .map(trimmed)
            .filter(|line| line_width(line) > 0)
            .flat_map(|line| wrap(&line, area.width))
            .collect();
        if apart.len() <= area.height.into() {
            apart
        } else {
            wrap(&text, area.width)
        }
    }

    /// Puts a picture of its type above the text, if both fit. Gives what is left for the text.
    fn draw_emblem(&self, canvas: &mut Canvas<'_>, area: Rect, text_rows: u16) -> Rect {
        let theme = canvas.theme;
        const ROWS: u16 = 3;
        if canvas.look.is_ascii() || area.height < ROWS + text_rows.max(3) {
            return area;
        }
        let dots = match self.card.kind {
            CardType::Attack => {
                "............. ...#......... #..#########. ############# ...#......... ............."
            }
            CardType::Skill => "....... ####### ###.### ##...## .##.##. ..###..",
            CardType::Power => "....... ...#... ..###.. ####### ..###.. ...#...",
            CardType::Status | CardType::Curse => "....... .#####. #..#..# ####### .##.##. .#.#.#.",
        };
        let pixels = dots.split(' ').map(|row| {
            row.chars()
                .map(|dot| (dot == '#').then_some(Ink::Grey))
                .collect()
        });
        let mut emblem = Picture::from_pixels(pixels.collect());
        emblem.tint = self.tint(theme).fg;
        let spare = area.height - text_rows.max(3);
        let scale = if spare >= 2 * ROWS + 2 && area.width >= 26 {
            2
        } else {
            1
        };
        let above = ROWS * scale + u16::from(spare >= ROWS * scale + 2);
        canvas.picture(
            Rect {
                height: above,
                ..area
            },
            &emblem,
            scale,
        );
        Rect {
            y: area.y + above,
            height: area.height - above,
            ..area
        }
    }

    /// `3 ●● Sunder  Deal 8 damage.`, with the name padded to `name_columns`.
    pub fn as_row(&self, name_columns: u16, theme: &Theme) -> Line<'static> {
        let padding = " ".repeat(name_columns.saturating_sub(width(&self.card.name)).into());
        let name = if self.usable {
            self.tint(theme).patch(theme.strong)
        } else {
            theme.quiet
        };
        // Beside the key, a bare 0 would read as part of it.
        let cost = if self.card.cost == Some(Cost::Energy(0)) {
            "0●".into()
        } else {
            self.cost(2)
        };
        let cost = if self.card.slots.is_some() {
            format!("{cost:<10}")
        } else {
            cost
        };
        let mut line = Line::from(vec![
            plain(if self.key.is_empty() {
                String::new()
            } else {
                format!("{} ", self.key)
            }),
            if self.usable {
                styled(format!("{cost:<2} "), theme.energy)
            } else {
                styled(format!("{:<2} ", cost.replace('●', "○")), theme.quiet)
            },
            styled(format!("{}{padding} ", self.card.name), name),
        ]);
        line.extend(self.rules_text(self.short_text, theme).spans);
        line
    }
}

/// What the words on a card mean, in one run of text.
pub(super) fn glossary(card: &CardView, theme: &Theme) -> Line<'static> {
    card.glossary
        .iter()
        .flat_map(|(term, meaning)| theme.entry(term, &format!("{meaning} ")).spans)
        .collect()
}
