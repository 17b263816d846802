//! A card's text in fewer letters, with nothing left out.

/// Each says the same as what it replaces. A word is replaced only where it stands alone.
const ABBREVIATIONS: [(&str, &str); 14] = [
    ("to all enemies", "to all"),
    ("a random enemy", "a random foe"),
    ("the target's", "its"),
    ("The target's", "Its"),
    ("from the target", "from it"),
    ("on the target", "on it"),
    ("the target", "target"),
    ("for each", "per"),
    ("equal to", "="),
    ("Whenever", "When"),
    ("At the start of", "At start of"),
    ("At the end of", "At end of"),
    ("damage", "dmg"),
    ("health", "HP"),
];

/// `Deal 12 damage 4 times. Gain 3 block.` becomes `12 dmg ×4. +3 block.`
pub(in crate::tui) fn shortened(text: &str) -> String {
    let mut text = format!(" {text} ");
    for (long, short) in ABBREVIATIONS {
        for end in [' ', '.', ','] {
            text = text.replace(&format!(" {long}{end}"), &format!(" {short}{end}"));
        }
    }
    let mut words = text.split_whitespace().peekable();
    let mut short: Vec<String> = Vec::new();
    while let Some(word) = words.next() {
        let next = words.peek().copied().unwrap_or_default();
        let follows_draw = short
            .last()
            .is_some_and(|last| last.eq_ignore_ascii_case("draw"));
        if matches!(word, "Deal" | "Apply") && is_number(next) {
            continue;
        }
        let joined = if word == "Gain" && is_number(next) {
            Some(format!("+{next}"))
        } else if is_number(word)
            && let Some(end) = ending_of(next, "times")
        {
            Some(format!("×{word}{end}"))
        } else if is_number(word) && follows_draw {
            let end = ending_of(next, "cards").or(ending_of(next, "card"));
            end.map(|end| format!("{word}{end}"))
        } else {
            None
        };
        if joined.is_some() {
            words.next();
        }
        short.push(joined.unwrap_or_else(|| word.into()));
    }
    short.join(" ")
}

fn is_number(word: &str) -> bool {
    word == "X" || word.parse::<u32>().is_ok()
}

/// The punctuation after a word, if it is that word.
fn ending_of<'a>(written: &'a str, word: &str) -> Option<&'a str> {
    let end = written.strip_prefix(word)?;
    matches!(end, "" | "." | ",").then_some(end)
}

#[cfg(test)]
mod tests {
    use super::shortened;

    #[test]
    fn a_short_form_keeps_every_number_and_every_clause() {
        for (text, short) in [
            (
                "Deal 12 damage 4 times. Gain 3 block.",
                "12 dmg ×4. +3 block.",
            ),
            (
                "Apply 2 Poison. Draw 1 card. Exhaust.",
                "2 Poison. Draw 1. Exhaust.",
            ),
            (
                "Deal damage equal to the target's Poison.",
                "Deal dmg = its Poison.",
            ),
            (
                "Discard 2 cards. Undamaged healthy folk.",
                "Discard 2 cards. Undamaged healthy folk.",
            ),
        ] {
            assert_eq!(shortened(text), short);
        }
    }
}
