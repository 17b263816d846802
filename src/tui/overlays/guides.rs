//! How to play each mode, in a few entries for its page of the help.

use crate::modes::ModeName;
use crate::text::versus::CIRCLE;
use crate::text::words::Entry;
use crate::tui::keys::Action;
use crate::tui::screen::Ui;

/// Each page's tab, the mode that opens the help at it, and its entries.
pub(super) fn guides(ui: &Ui) -> Vec<(&'static str, ModeName, Vec<Entry>)> {
    let entries =
        |pairs: &[(&str, &str)]| pairs.iter().map(|(term, meaning)| ((*term).into(), (*meaning).into())).collect();
    let versus = entries(&[
        ("The circle", &format!("{CIRCLE} A move that beats its target's stance also does its edge.")),
        (
            "In turn",
            &format!(
                "Play each move once at most, then press {}. Your last move is your stance until your next turn, or until \
                 an edge breaks it. Look at what they can play next, and end in a stance that it does not beat.",
                ui.key(Action::EndTurn)
            ),
        ),
        (
            "At once",
            "Everyone plans one move in secret. Guards go first, then the faster move; ties go round from the current \
             player. The right panel shows what your move comes to against each of theirs: ▲ is your edge, ▼ theirs.",
        ),
        ("Energy", "It comes back each turn, and up to 6 can be saved for a great move."),
    ]);
    vec![("Versus", ModeName::Versus, versus)]
}
