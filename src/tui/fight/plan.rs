//! The moves that are seen after a fighter's intent: a row each on the stage, and in words.

use ratatui::text::Line;

use super::intent::{is_harmful_part, separator_before};
use super::waiting;
use crate::modes::view::{FightView, FighterView, PlannedView, WaitingView};
use crate::text::words::{Entry, at_target};
use crate::tui::paint::{styled, width};
use crate::tui::theme::Theme;

/// The last row counts the moves that have none.
pub(super) fn lines(
    plan: &[PlannedView],
    columns: u16,
    rows: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let shown = plan.len().min(rows.into());
    let mut lines = Vec::new();
    for (place, planned) in plan.iter().take(shown).enumerate() {
        let rest = match plan.len() - shown {
            left_out @ 1.. if place + 1 == shown => format!(" ({left_out} more)"),
            _ => String::new(),
        };
        lines.push(styled(fitted(planned, &rest, columns), theme.quiet).into());
    }
    lines
}

/// The fullest wording that fits, so that no number is cut in two.
fn fitted(planned: &PlannedView, rest: &str, columns: u16) -> String {
    let whole = in_brief(&planned.parts).unwrap_or_else(|| planned.name.clone());
    let main = main_part(&planned.parts).unwrap_or_else(|| whole.clone());
    let mark = match (planned.redirected, planned.postponed) {
        (true, _) => " (turned)",
        (false, true) => " (put off)",
        (false, false) => "",
    };
    let wordings = [
        format!("then {whole}{mark}{rest}"),
        format!("then {whole}{mark}"),
        format!("then {main}{mark}"),
        format!("then {main}"),
        format!("›{main}"),
    ];
    let fitting = wordings.into_iter().find(|text| width(text) <= columns);
    fitting.unwrap_or_else(|| format!("›{}", planned.name))
}

/// `Attack 5 + Block 3`; `None` if there are no parts.
pub(super) fn in_brief(parts: &[String]) -> Option<String> {
    let (first, others) = parts.split_first()?;
    let mut text = first.clone();
    for part in others {
        text += separator_before(part);
        text += part;
    }
    Some(text)
}

/// `Attack 5 +…`, if there are several parts. What does harm is never the part that is left out.
fn main_part(parts: &[String]) -> Option<String> {
    let harmful = parts.iter().find(|part| is_harmful_part(part));
    let main = harmful.or(parts.first())?;
    (parts.len() > 1).then(|| format!("{main} +…"))
}

/// The fighter's waiting lists.
pub(super) fn waiting_entries(fight: &FightView, fighter: &FighterView) -> Vec<Entry> {
    let entry = |list: &WaitingView| {
        let at = at_target(fight, list.target);
        let does = format!("{}{at}: {}", list.name, list.text);
        (waiting::when(list), does)
    };
    let own = fight.waiting.iter().filter(|it| it.source == fighter.id);
    own.map(entry).collect()
}
