//! Text from outside: made safe to show, and matched against what was meant.

use std::borrow::Cow;
use std::path::Path;

/// Whether a character is a control or bidi one, which a terminal obeys instead of showing.
pub(crate) fn steers(letter: char) -> bool {
    let is_direction_mark = matches!(letter, '\u{061c}' | '\u{200e}' | '\u{200f}');
    let is_separator_or_override = matches!(letter, '\u{2028}'..='\u{202e}');
    let is_isolate = matches!(letter, '\u{2066}'..='\u{2069}');
    let is_byte_order_mark = letter == '\u{feff}';
    letter.is_control()
        || is_direction_mark
        || is_separator_or_override
        || is_isolate
        || is_byte_order_mark
}

/// Replaces line breaks and tabs with spaces, and drops other control and bidi characters.
pub(crate) fn clean(text: &str) -> String {
    cleaned(text).into_owned()
}

/// A path that is safe to print.
pub(crate) fn clean_path(path: &Path) -> String {
    clean(&path.display().to_string())
}

/// Like [`clean`], with no copy of a text that needs no cleaning.
pub(super) fn cleaned(text: &str) -> Cow<'_, str> {
    // Most of what is loaded is rows of pixels.
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into();
    }
    text.chars()
        .filter_map(|letter| match letter {
            '\t' | '\n' | '\u{2028}' | '\u{2029}' => Some(' '),
            _ => (!steers(letter)).then_some(letter),
        })
        .collect()
}

/// Someone's text in quotes, cleaned and cut to a length that suits a message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let more = if text.chars().nth(LONGEST).is_some() {
        "..."
    } else {
        ""
    };
    format!(
        "\"{}{more}\"",
        clean(&text.chars().take(LONGEST).collect::<String>())
    )
}

/// The known word that `typed` most likely stands for, if one is close.
pub(crate) fn nearest<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    // Comparing takes time in proportion to both lengths.
    const LONGEST_TYPED: usize = 64;
    const LONGEST_KNOWN: usize = 256;

    let fold = |text: &str| text.to_lowercase().replace(['_', '-', ' '], "");
    let typed = fold(typed);
    let length = typed.chars().count();
    if length > LONGEST_TYPED {
        return None;
    }
    let most_edits = (length / 3).clamp(1, 3);
    known
        .into_iter()
        .filter(|word| word.len() <= LONGEST_KNOWN)
        .map(|word| (strsim::osa_distance(&typed, &fold(word)), word))
        .filter(|(distance, _)| *distance <= most_edits && *distance < length)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, word)| word)
}

/// `no status is called "posion"; did you mean "poison"?`
pub(crate) fn unknown<'a>(
    noun: &str,
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    let complaint = format!("no {noun} is called {}", quoted(typed));
    match nearest(typed, known) {
        Some(word) => format!("{complaint}; did you mean {}?", quoted(word)),
        None => complaint,
    }
}

/// Like [`unknown`], for a set small enough to list when nothing is near.
pub(crate) fn not_one_of(noun: &str, typed: &str, known: &[&str]) -> String {
    const MOST_LISTED: usize = 24;
    let message = unknown(noun, typed, known.iter().copied());
    if message.ends_with('?') || known.is_empty() || known.len() > MOST_LISTED {
        return message;
    }
    format!("{message}; use {}", listed(known, "or"))
}

/// `a, b and c`, where `conjunction` is `and`.
pub(crate) fn listed(words: &[impl AsRef<str>], conjunction: &str) -> String {
    let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
    match words.split_last() {
        None => String::new(),
        Some((last, [])) => (*last).to_owned(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// `Cut ×4, Guard`: each name once, sorted, with its count.
pub(crate) fn stacked<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let mut names: Vec<&str> = names.collect();
    names.sort_unstable();
    let stack = |same: &[&str]| {
        if same.len() > 1 {
            format!("{} ×{}", same[0], same.len())
        } else {
            same[0].to_owned()
        }
    };
    names
        .chunk_by(PartialEq::eq)
        .map(stack)
        .collect::<Vec<_>>()
        .join(", ")
}

/// `1 card`, `2 cards`.
pub(crate) fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// The text with its first letter in upper case.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map_or_else(String::new, |first| {
        first.to_uppercase().chain(letters).collect()
    })
}

/// The text with its first letter in lower case.
pub(crate) fn uncapitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map_or_else(String::new, |first| {
        first.to_lowercase().chain(letters).collect()
    })
}

/// `text` as a sentence.
pub(crate) fn sentence(text: &str) -> String {
    format!("{}.", capitalised(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleaning_keeps_any_script_and_drops_what_steers_a_terminal() {
        assert_eq!(clean("鬼\u{1b}[31m\u{202e}x\u{9b}\ny👩‍🚀"), "鬼[31mx y👩‍🚀");
    }

    #[test]
    fn only_a_near_miss_is_suggested() {
        assert_eq!(nearest("posion", ["weak", "poison"]), Some("poison"));
        assert_eq!(nearest("max_repeat", ["maxRepeat"]), Some("maxRepeat"));
        assert_eq!(nearest("dragon", ["weak", "poison"]), None);
    }
}
