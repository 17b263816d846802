//! What a fighter will do, in the order in which it will happen: its intent, its later moves and
//! its waiting lists.

use ratatui::style::Style;
use ratatui::text::Line;

use super::intent::{self, is_harmful_part, separator_before};
use crate::combat::{FighterId, Side};
use crate::data::text::counted;
use crate::modes::view::{FightView, FighterView, PlannedView, WaitingView};
use crate::text::words::{Entry, at_target};
use crate::tui::paint::{line_width, plain, styled, width, wrap};
use crate::tui::theme::Theme;

const LEAST_INTENT_ROWS: usize = 4;

/// The rows above a fighter's feet.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    /// Those above its picture.
    pub free: u16,
    /// Those that may be used if need be.
    pub most: u16,
}

/// A later move, or a waiting list.
struct Later {
    /// The enemy turn in which it happens, where the intent's is 1.
    turn: usize,
    /// The fullest first. Each is true as far as it goes.
    wordings: Vec<String>,
    style: Style,
}

/// The intent comes first. What follows gets the rows that are left.
pub(super) fn lines(
    fight: &FightView,
    fighter: &FighterView,
    columns: u16,
    rows: Rows,
    theme: &Theme,
) -> Vec<Line<'static>> {
    if fighter.hp == 0 {
        return Vec::new();
    }
    let intent = fighter.intent.as_ref();
    let side = fighter.id.side();
    let mut lines = intent.map_or(Vec::new(), |it| intent::lines(it, side, columns, theme));
    let later = later(fight, fighter, theme);
    let most_rows = usize::from(rows.most).max(LEAST_INTENT_ROWS);
    if lines.len() > most_rows {
        // What does harm is never the part that is left out.
        lines.sort_by_key(|line| {
            !line
                .spans
                .iter()
                .any(|it| is_harmful_part(it.content.trim_start_matches(['◀', ' '])))
        });
        lines.truncate(most_rows - 1);
        lines.push(styled("and more", theme.quiet).into());
        return lines;
    }

    let least_rows = lines.len() + later.len();
    if least_rows > rows.free.into()
        && let [only] = &lines[..]
        && let Some(line) = on_one_line(only, &later, columns)
    {
        return vec![line];
    }
    let mut spare_rows = usize::from(rows.free).saturating_sub(least_rows);
    let room = usize::from(rows.most).saturating_sub(lines.len()).max(1);
    let shown = if later.len() > room {
        room - 1
    } else {
        later.len()
    };
    for entry in &later[..shown] {
        let wrapped = entry.lines(columns, 1 + spare_rows.min(1));
        spare_rows = spare_rows.saturating_sub(wrapped.len() - 1);
        lines.extend(wrapped);
    }
    if shown < later.len() {
        lines.push(styled(format!("+{} later", later.len() - shown), theme.quiet).into());
    }
    if let Some(intent) = intent.filter(|it| spare_rows > 0 && !it.parts.is_empty())
        && width(&intent.name) <= columns
    {
        lines.insert(0, plain(&intent.name).into());
    }
    lines
}

/// `Attack 9, then Let Fall: Attack 40`, if that fits.
fn on_one_line(intent: &Line<'static>, later: &[Later], columns: u16) -> Option<Line<'static>> {
    let in_wording = |brevity: usize| {
        let mut line = intent.clone();
        for entry in later {
            line.push_span(styled(format!(" {}", entry.wordings[brevity]), entry.style));
        }
        line
    };
    (0..2)
        .map(in_wording)
        .find(|line| line_width(line) <= columns)
}

impl Later {
    /// On one row if a whole wording fits one, and else the fullest that fits so many.
    fn lines(&self, columns: u16, rows: usize) -> Vec<Line<'static>> {
        let wrapped = |wording: &String| wrap_with_numbers(wording, self.style, columns);
        let mut whole = self.wordings.iter().take(2).map(wrapped);
        let mut all = self.wordings.iter().skip(1).map(wrapped);
        let fitting = whole.find(|lines| lines.len() == 1);
        let fitting = fitting.or_else(|| all.find(|lines| lines.len() <= rows));
        fitting.unwrap_or_else(|| wrapped(&self.wordings[self.wordings.len() - 1]))
    }
}

/// A number stays on the line of the word before it.
fn wrap_with_numbers(text: &str, style: Style, columns: u16) -> Vec<Line<'static>> {
    let mut rows: Vec<String> = Vec::new();
    let words: Vec<&str> = text.split(' ').collect();
    for group in words.chunk_by(|_, next| next.starts_with(|it: char| it.is_ascii_digit())) {
        let group = group.join(" ");
        match rows.last_mut() {
            Some(row) if width(row).saturating_add(width(&group)) < columns => {
                *row += &format!(" {group}")
            }
            _ => rows.push(group),
        }
    }
    let lines = rows.into_iter().map(|row| Line::from(styled(row, style)));
    lines.flat_map(|line| wrap(&line, columns)).collect()
}

fn later(fight: &FightView, fighter: &FighterView, theme: &Theme) -> Vec<Later> {
    let mut later = Vec::new();
    // A list runs as its turn starts, and so before that turn's move.
    for list in fight.waiting.iter().filter(|it| it.source == fighter.id) {
        later.push(Later {
            turn: list.turns as usize,
            wordings: list_wordings(fight, list),
            style: if is_a_threat(list) {
                theme.harm
            } else {
                theme.good
            },
        });
    }
    let sits_out = fighter.intent.as_ref().is_some_and(|it| it.sits_out);
    for (turn, planned) in (2 + usize::from(sits_out)..).zip(&fighter.plan) {
        later.push(Later {
            turn,
            wordings: move_wordings(planned),
            style: theme.quiet,
        });
    }
    later.sort_by_key(|entry| entry.turn);
    later
}

fn move_wordings(planned: &PlannedView) -> Vec<String> {
    let name = &planned.name;
    let mark = match (planned.redirected, planned.postponed) {
        (true, _) => " (turned)",
        (false, true) => " (put off)",
        (false, false) => "",
    };
    let Some(whole) = in_brief(&planned.parts) else {
        return vec![
            format!("then {name}{mark}"),
            format!("then {name}{mark}"),
            format!("›{name}"),
        ];
    };
    let mut wordings = vec![
        format!("then {name}: {whole}{mark}"),
        format!("then {whole}{mark}"),
    ];
    // What does harm is never the part that is left out.
    let harm: Vec<String> = planned
        .parts
        .iter()
        .filter(|it| is_harmful_part(it))
        .cloned()
        .collect();
    let more = if harm.len() < planned.parts.len() {
        " + more"
    } else {
        ""
    };
    let main = match in_brief(&harm) {
        Some(harm) => format!("{harm}{more}"),
        None => name.clone(),
    };
    wordings.push(format!("then {main}{mark}"));
    wordings.push(format!("then {main}"));
    wordings.push(format!("›{main}"));
    wordings
}

fn is_a_threat(list: &WaitingView) -> bool {
    list.source.side() == Side::Enemy || list.is_a_price
}

fn list_wordings(fight: &FightView, list: &WaitingView) -> Vec<String> {
    let at = match list.source.side() {
        Side::Player => at_target(fight, list.target),
        Side::Enemy => String::new(),
    };
    // Without this, "Attack 20" over the hero's head reads as a blow that is coming at it.
    let is_yours = list.source == FighterId::HERO && !is_a_threat(list);
    let whose = if is_yours { "your " } else { "" };
    let name = &list.name;
    let turns = list.turns;
    match in_brief(&list.parts) {
        Some(does) => vec![
            format!("{}: {whose}{name}, {does}{at}", when(list)),
            format!("In {turns}: {whose}{does}{at}"),
        ],
        None => vec![
            format!("{}: {whose}{name}{at}", when(list)),
            format!("In {turns}: {whose}{name}{at}"),
        ],
    }
}

/// `In 2 turns`.
fn when(list: &WaitingView) -> String {
    format!("In {}", counted(list.turns, "turn"))
}

/// `Attack 5 + Block 3`; `None` if there are no parts.
fn in_brief(parts: &[String]) -> Option<String> {
    let (first, others) = parts.split_first()?;
    let mut text = first.clone();
    for part in others {
        text += separator_before(part);
        text += part;
    }
    Some(text)
}

/// The fighter's waiting lists, in full.
pub(super) fn waiting_entries(fight: &FightView, fighter: &FighterView) -> Vec<Entry> {
    let entry = |list: &WaitingView| {
        let at = at_target(fight, list.target);
        (when(list), format!("{}{at}: {}", list.name, list.text))
    };
    let own = fight.waiting.iter().filter(|it| it.source == fighter.id);
    own.map(entry).collect()
}
