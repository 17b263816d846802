//! A card's rules text, styled and wrapped, and the meanings of its words.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::face::CardFace;
use super::short::shortened;
use crate::modes::view::CardView;
use crate::tui::paint::{line_width, plain, styled, width, wrap};
use crate::tui::theme::Theme;

/// Styles one of a face's texts, a span to a word. Numbers are bold, and one that differs from the
/// printed card is marked.
pub(super) fn rules(face: &CardFace<'_>, text: &str, theme: &Theme) -> Line<'static> {
    let base = if face.usable {
        theme.plain
    } else {
        theme.quiet
    };
    // Numbers are paired up in order, which only works if the texts are worded alike.
    let is_comparable = !face.has_slots() && word_count(text) == word_count(face.printed);
    let mut printed_numbers = face.printed.split(' ').filter(|word| has_digit(word));

    let mut line = Line::default();
    for word in text.split_inclusive(' ') {
        // A `?` stands for a number that isn't known yet.
        if !has_digit(word) && !word.contains('?') {
            line.push_span(styled(word, base));
            continue;
        }
        let style = match printed_numbers.next() {
            Some(printed) if is_comparable => change_style(word, printed, theme).unwrap_or(base),
            _ => base,
        };
        let (number, space) = word.split_at(word.trim_end().len());
        line.push_span(styled(number, style.patch(theme.strong)));
        line.push_span(plain(space));
    }
    line
}

/// Green for a number above the printed one, and red for one below it.
fn change_style(word: &str, printed_word: &str, theme: &Theme) -> Option<Style> {
    let actual = number_in(word)?;
    let printed = number_in(printed_word)?;
    if actual == printed {
        return None;
    }
    let colour = if actual > printed {
        theme.good
    } else {
        theme.harm
    };
    Some(colour.patch(theme.changed))
}

fn word_count(text: &str) -> usize {
    text.split(' ').count()
}

fn has_digit(word: &str) -> bool {
    word.contains(|letter: char| letter.is_ascii_digit())
}

fn number_in(word: &str) -> Option<u32> {
    let digits = word.trim_matches(|letter: char| !letter.is_ascii_digit());
    digits.parse().ok()
}

/// The text in the fullest of its forms that fits an area, with no word broken.
pub(super) fn fitted(face: &CardFace<'_>, area: Rect, theme: &Theme) -> Option<Vec<Line<'static>>> {
    let fit = |face: &CardFace<'_>, text: &str| {
        let lines = wrap_to_fit(&rules(face, text, theme), area);
        let has_whole_words = text.split(' ').all(|word| width(word) <= area.width);
        (has_whole_words && lines.len() <= area.height.into()).then_some(lines)
    };
    fit(face, face.text)
        .or_else(|| fit(face, face.short_text))
        .or_else(|| {
            let printed = shortened(face.printed);
            let short = CardFace {
                printed: &printed,
                usable: face.usable,
                ..CardFace::of(face.card)
            };
            fit(&short, &shortened(face.short_text))
        })
}

/// Wraps what [`rules`] gives. Each sentence starts a line, if that takes little more room.
fn wrap_to_fit(text: &Line<'static>, area: Rect) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for words in text.spans.split_inclusive(ends_sentence) {
        let words = words.iter().skip_while(|word| word.content == " ");
        let sentence: Line<'_> = words.cloned().collect();
        if line_width(&sentence) > 0 {
            lines.extend(wrap(&sentence, area.width));
        }
    }
    let packed = wrap(text, area.width);
    // An emblem needs the rows more.
    if lines.len() <= packed.len().max(usize::from(area.height) / 3) {
        lines
    } else {
        packed
    }
}

fn ends_sentence(word: &Span<'_>) -> bool {
    word.content.trim_end().ends_with('.')
}

/// `Upgraded: Deal 9 damage.`, with the cost if that changes, and the numbers that do marked.
pub(in crate::tui) fn upgrade_of(
    card: &CardView,
    upgraded: &CardView,
    theme: &Theme,
) -> Line<'static> {
    let face = CardFace {
        printed: &card.text,
        ..CardFace::of(upgraded)
    };
    let mut changes = Vec::new();
    if upgraded.cost != card.cost || upgraded.slots != card.slots {
        changes.push(styled(format!("{} ", face.cost(0)), theme.energy));
    }
    changes.extend(rules(&face, face.text, theme).spans);
    Line::from(
        [
            vec![styled("▲ If upgraded: ", theme.good.patch(theme.strong))],
            changes,
        ]
        .concat(),
    )
}

/// What the words on a card mean, in one run of text.
pub(in crate::tui) fn glossary(card: &CardView, theme: &Theme) -> Line<'static> {
    card.glossary
        .iter()
        .flat_map(|(term, meaning)| theme.entry(term, &format!("{meaning} ")).spans)
        .collect()
}
