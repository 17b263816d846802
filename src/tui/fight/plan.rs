//! The moves that are seen after a fighter's intent: a row each on the stage, and in words.

use ratatui::text::Line;

use super::intent::{is_harmful_part, separator_before};
use super::waiting;
use crate::combat::Target;
use crate::modes::view::{FightView, FighterView, IntentView, PlannedView};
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

/// What has been done to a fighter's next move, the moves after it, and its waiting lists.
pub(super) fn entries(fight: &FightView, fighter: &FighterView) -> Vec<Entry> {
    let mut entries = fighter.intent.as_ref().map(marks).unwrap_or_default();
    for planned in &fighter.plan {
        let mut does = match &planned.text {
            Some(text) => format!("{}: {text}", planned.name),
            None if planned.played.is_none() => "A draw has yet to decide.".into(),
            None => format!("{}.", planned.name),
        };
        if planned.postponed {
            does += " It has been put off.";
        }
        if planned.redirected {
            does += " It is turned on its own side.";
        }
        entries.push(("Then".into(), does));
    }
    for list in fight.waiting.iter().filter(|it| it.source == fighter.id) {
        let at = at_target(fight, list.target);
        let does = format!("{}{at}: {}", list.name, list.text);
        entries.push((waiting::when(list), does));
    }
    entries
}

fn marks(intent: &IntentView) -> Vec<Entry> {
    let mut marks = Vec::new();
    let mut add = |term: &str, meaning: &str| marks.push((term.into(), meaning.into()));
    if intent.sits_out {
        add(
            "Sits out",
            "It was hurried, and keeps this move for the turn after.",
        );
    }
    match intent.redirected {
        Some(Target::Source) => add("Turned", "This move is aimed at itself."),
        Some(Target::WeakestAlly) => {
            add("Turned", "This move is aimed at the weakest of its side.")
        }
        Some(_) => add("Turned", "This move is aimed at one of its own side."),
        None => {}
    }
    if intent.overdue {
        add("Overdue", "This move can't be postponed again.");
    }
    marks
}
