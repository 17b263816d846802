//! The panel beside the board: the goal, the party, and the enemies in the order that they strike.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};

use super::board::{self, Marks};
use crate::combat::Side;
use crate::modes::view::skirmish::{SkirmishView, UnitView};
use crate::text::skirmish;
use crate::tui::paint::{Canvas, SPRITE_ROWS, line_width, plain, styled, width, wrap};
use crate::tui::theme::Theme;

const PORTRAIT_SCALE: u16 = 2;

/// What the panel says of an enemy.
struct Threat {
    name: Line<'static>,
    /// Whom it will harm; empty if nobody.
    harm: Vec<Line<'static>>,
    /// Stands in for an empty `harm`, if there is room.
    idle_note: Line<'static>,
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, view: &SkirmishView, marks: &Marks<'_>) {
    let theme = canvas.theme;
    let mut lines = wrap(
        &styled(skirmish::goal(view), theme.accent).into(),
        area.width,
    );
    for unit in view.side(Side::Player) {
        lines.push(unit_line(unit, unit.name.clone(), theme));
    }
    let threats = view.side(Side::Enemy).map(|enemy| Threat {
        name: unit_line(enemy, format!("{} {}", enemy.number, enemy.name), theme),
        harm: pack(harm(enemy, view, theme), area.width),
        idle_note: styled(format!("  {}", idle_note(enemy, marks)), theme.quiet).into(),
    });
    let rows_left = usize::from(area.height).saturating_sub(lines.len());
    lines.extend(threat_lines(threats.collect(), rows_left, theme));
    canvas.lines(area, &lines, Alignment::Left);

    // A blank row parts the portrait from the text.
    let portrait_rows = area.height.saturating_sub(lines.len() as u16 + 1);
    if let Some(portrait) = &marks.portrait
        && portrait_rows >= SPRITE_ROWS * PORTRAIT_SCALE
    {
        let below = Rect::new(
            area.x,
            area.bottom() - portrait_rows,
            area.width,
            portrait_rows,
        );
        canvas.picture(below, portrait, PORTRAIT_SCALE);
    }
}

/// Every blow must be listed. The idle notes and the heading get only the rows that are left.
fn threat_lines(threats: Vec<Threat>, rows: usize, theme: &Theme) -> Vec<Line<'static>> {
    let rows_with_notes: usize = threats
        .iter()
        .map(|threat| 1 + threat.harm.len().max(1))
        .sum();
    let has_room_for_notes = rows_with_notes <= rows;
    let mut list = Vec::new();
    for threat in threats {
        list.push(threat.name);
        if threat.harm.is_empty() && has_room_for_notes {
            list.push(threat.idle_note);
        }
        list.extend(threat.harm);
    }

    let spare_rows = rows.saturating_sub(list.len());
    let mut lines = Vec::new();
    if spare_rows >= 2 {
        lines.push(Line::default());
    }
    if spare_rows >= 1 {
        lines.push(styled("They strike in order", theme.strong).into());
    }
    lines.extend(list);
    lines
}

/// `Slinger 12→6 +3 pinned Weak 1`.
fn unit_line(unit: &UnitView, label: String, theme: &Theme) -> Line<'static> {
    let mut line = Line::from(vec![
        styled(label, board::name_style(unit, theme)),
        plain(" "),
        board::health(unit, theme),
    ]);
    if unit.block > 0 {
        line.push_span(styled(format!(" +{}", unit.block), theme.block));
    }
    if unit.pinned {
        line.push_span(styled(" pinned", theme.debuff));
    }
    for status in &unit.statuses {
        let text = format!(" {} {}", status.name, status.signed_stacks);
        line.push_span(styled(text, theme.polarity(status.polarity)));
    }
    line
}

/// A span for each unit that an enemy will harm.
fn harm(enemy: &UnitView, view: &SkirmishView, theme: &Theme) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    for (victim, text) in skirmish::harm(view, enemy) {
        let style = match victim.side() {
            Side::Player => theme.harm,
            Side::Enemy => theme.good,
        };
        spans.push(styled(format!("  {text}"), style));
    }
    spans
}

fn idle_note(enemy: &UnitView, marks: &Marks<'_>) -> &'static str {
    match &enemy.threat {
        Some(threat) if threat.is_coming => "harms nobody",
        Some(_) => "won't act",
        None if marks.is_playing_out => "",
        None => "no threat",
    }
}

/// Wraps only between spans, so that a name and its number stay on one line.
fn pack(spans: Vec<Span<'static>>, columns: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for span in spans {
        if let Some(line) = lines.last_mut()
            && line_width(line).saturating_add(width(&span.content)) <= columns
        {
            line.push_span(span);
        } else {
            lines.push(span.into());
        }
    }
    lines
}
