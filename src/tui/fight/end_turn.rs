//! The forecast for ending the turn, as the hero's pane words it.

use ratatui::text::{Line, Span};

use crate::combat::{Chance, Estimate, FighterId, Tone};
use crate::modes::view::FightView;
use crate::text::forecast::{incoming, until};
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
    let in_words = with_averted(incoming(fight), fight);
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

/// Works what hooks spare the hero into the hits, with which the sum begins, so that it adds up.
fn with_averted(sum: String, fight: &FightView) -> String {
    let hero = fight.incoming().fate(FighterId::HERO);
    let Some(hero) = hero.filter(|it| !it.averted.is_zero() && it.hit != Estimate::Unknown) else {
        return sum;
    };
    let mut hits = hero.hit.to_string();
    if !hero.blocked.is_zero() {
        hits += &format!(" − {} block", hero.blocked);
    }
    hits += &match hero.averted {
        Estimate::Exact(added @ ..0) => format!(" + {} more", -added),
        averted => format!(" − {averted} averted"),
    };
    match sum.split_once(", ") {
        Some((_, rest)) => format!("{hits}, {rest}"),
        None => hits,
    }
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
        let text = styled(next_blow(repeats[0], repeats.len()), theme.quiet);
        lines.extend(wrap(&text.into(), columns));
    }
    lines
}

fn next_blow(sentence: &str, count: usize) -> String {
    let clause = sentence.trim_end_matches('.');
    match count {
        1 => format!("Next: {sentence}"),
        2 => format!("Next: {clause}, twice."),
        _ => format!("Next: {clause}, {count} times."),
    }
}
