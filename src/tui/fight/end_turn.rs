//! The forecast for ending the turn, as the hero's pane words it.

use ratatui::text::{Line, Span};

use crate::combat::{Chance, Estimate, Tone};
use crate::modes::view::FightView;
use crate::text::forecast::{incoming, repeated, until};
use crate::tui::paint::{plain, styled, width, wrap};
use crate::tui::theme::Theme;

/// The damage that is coming, and what it leaves of the hero.
pub(super) fn summary(
    fight: &FightView,
    hp_after: Estimate,
    columns: u16,
    theme: &Theme,
) -> Line<'static> {
    let verdict = verdict(fight, hp_after, theme);
    // The verdict matters most, so the breakdown gets only the room that it leaves.
    let room = columns.saturating_sub(width(&verdict.content));
    Line::from(vec![plain(breakdown(fight, room)), verdict])
}

fn verdict(fight: &FightView, hp_after: Estimate, theme: &Theme) -> Span<'static> {
    match fight.known_end_turn().loses {
        Chance::Certain => return styled(" LETHAL ", theme.alarm),
        Chance::Maybe => return styled(format!(" LETHAL? {hp_after} "), theme.alarm),
        Chance::Never => {}
    }
    let hp = fight.hero.hp;
    let wins = fight.known_end_turn().wins == Chance::Certain;
    let is_unchanged = hp_after == hp.into();
    let text = match (wins, is_unchanged) {
        (true, true) => "you win".into(),
        (true, false) => format!("win at {hp_after}"),
        (false, true) => "no harm".into(),
        (false, false) => format!("{hp} → {hp_after}"),
    };
    let heals = hp_after
        .bounds()
        .is_some_and(|(least, _)| least >= hp.into());
    let style = if wins || is_unchanged || heals {
        theme.good
    } else {
        theme.harm
    };
    styled(text + until(fight), style.patch(theme.strong))
}

/// "End turn:" with the sum of damage and block: in words, in bare numbers or left out, as fits.
fn breakdown(fight: &FightView, columns: u16) -> String {
    let in_words = incoming(fight);
    if !in_words.is_empty() {
        let in_numbers = in_words
            .replace(" damage", "")
            .replace(" block", "")
            .replace(" averted", "")
            .replace(" − ", "−");
        for sum in [in_words, in_numbers] {
            let text = format!("End turn: {sum}, ");
            if width(&text) <= columns {
                return text;
            }
        }
    }
    "End turn: ".into()
}

/// The harmful lines that the log is about to get, wrapped, with repeats counted.
pub(super) fn blows(fight: &FightView, columns: u16, theme: &Theme) -> Vec<Line<'static>> {
    let log_lines = fight.incoming().lines.iter().flatten();
    let harmful: Vec<&str> = log_lines
        .filter(|line| line.tone == Tone::Bad)
        .map(|line| line.text.as_str())
        .collect();
    let mut lines = Vec::new();
    for repeats in harmful.chunk_by(PartialEq::eq) {
        let blow = repeated(repeats[0], repeats.len());
        let text = styled(format!("Next: {blow}"), theme.quiet);
        lines.extend(wrap(&text.into(), columns));
    }
    lines
}
