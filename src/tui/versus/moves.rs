//! The panels under the champions: one's own moves, the foe's, and what has happened.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::combat::{self, Tone};
use crate::modes::versus::call;
use crate::modes::versus::view::{Exchange, MoveView};
use crate::modes::{VersusReason, VersusView};
use crate::text::versus;
use crate::tui::paint::{Border, Canvas, padded, plain, row, styled, wrap};
use crate::tui::theme::Theme;
use crate::turns::Seat;

pub(super) fn pips(full: u32, of: u32) -> String {
    "●".repeat(full as usize) + &"○".repeat(of.saturating_sub(full) as usize)
}

fn panel(canvas: &mut Canvas<'_>, area: Rect, title: &str, style: Style) -> Rect {
    let theme = canvas.theme;
    let inside = canvas.frame(area, Border::Round, style);
    canvas.label(row(area, 0), styled(title, theme.strong), Alignment::Left);
    inside
}

/// `Clapper  strike  1●`.
fn heading(known: &MoveView, theme: &Theme) -> Vec<Span<'static>> {
    let tint = |style| {
        if known.refusal.is_some() {
            theme.quiet
        } else {
            style
        }
    };
    vec![
        styled(padded(&known.name, 14), tint(theme.strong)),
        styled(
            format!("{:<7}", known.stance),
            tint(theme.stance(known.stance)),
        ),
        styled(format!("{}● ", known.cost), tint(theme.energy)),
    ]
}

fn why_not(known: &MoveView, theme: &Theme) -> Option<Span<'static>> {
    let text = match known.refusal? {
        VersusReason::CoolingDown if known.wait > known.cooldown => "played".into(),
        VersusReason::CoolingDown => format!("rests {}", known.wait),
        VersusReason::NotEnoughEnergy => "too dear".into(),
        _ => "next match".into(),
    };
    Some(styled(text, theme.quiet))
}

/// What a move does, where a wide panel has room for it.
fn aside(text: &str, area: Rect, theme: &Theme) -> Option<Span<'static>> {
    (area.width >= 60).then(|| styled(format!(" {text}"), theme.quiet))
}

/// A change of health, such as `-5`; `KO` for a fall.
fn change(before: u32, after: combat::Estimate) -> String {
    match after
        .bounds()
        .map(|(least, most)| (least - i64::from(before), most - i64::from(before)))
    {
        _ if after.is_zero() => "KO".into(),
        Some((0, 0)) => "0".into(),
        Some((least, most)) if least == most => format!("{least:+}"),
        Some(_) => format!("→{after}"),
        None => "?".into(),
    }
}

pub(super) fn own(
    canvas: &mut Canvas<'_>,
    area: Rect,
    view: &VersusView,
    seat: Seat,
    target: Seat,
    selected: usize,
) {
    let theme = canvas.theme;
    let digits = canvas.digits;
    let inside = panel(
        canvas,
        area,
        &format!("{}: your moves", view.seat(seat).title()),
        theme.accent,
    );
    let line = |(index, known): (usize, &MoveView)| {
        let preview = view.preview(Some(index), target);
        let has_edge =
            !view.simultaneous && preview.is_some_and(|preview| preview.outcomes[0].edge.is_some());
        let note = why_not(known, theme)
            .unwrap_or(styled(if has_edge { "EDGE!" } else { "" }, theme.energy));
        let note = styled(format!("{:<10}", note.content), note.style);
        let text = aside(
            preview.map_or(&known.text, |preview| &preview.text),
            inside,
            theme,
        );
        [
            vec![plain(format!("{} ", digits.label(index)))],
            heading(known, theme),
            vec![note],
        ]
        .concat()
        .into_iter()
        .chain(text)
        .collect()
    };
    let mut rows: Vec<Line<'_>> = view
        .seat(seat)
        .moves()
        .iter()
        .enumerate()
        .map(line)
        .collect();
    rows.push(
        format!(
            "{} {}",
            digits.label(rows.len()),
            if view.simultaneous {
                "Wait"
            } else {
                "End the turn"
            }
        )
        .into(),
    );
    canvas.menu(inside, rows, selected, 0);
}

/// The target's moves. While planning, each has what would come of it against the selected one.
pub(super) fn foes(
    canvas: &mut Canvas<'_>,
    area: Rect,
    view: &VersusView,
    seat: Seat,
    target: Seat,
    selected: usize,
) {
    let theme = canvas.theme;
    let you = view.seat(seat);
    let foe = view.seat(target);
    let title = if view.simultaneous {
        format!("If {} plays", call(target))
    } else {
        format!("{} next turn", foe.title())
    };
    let inside = panel(canvas, area, &title, theme.frame).inner(Margin::new(1, 0));
    let preview = view
        .preview((selected < you.moves().len()).then_some(selected), target)
        .filter(|_| view.simultaneous);
    let outcome = |reply: Option<usize>| {
        let Exchange {
            edge,
            your_hp,
            their_hp,
            ..
        } = preview?
            .outcomes
            .iter()
            .find(|outcome| outcome.reply == reply)?;
        let (mark, style) = match edge {
            Some(winner) if *winner == seat => ("▲", theme.good.patch(theme.strong)),
            Some(_) => ("▼", theme.harm.patch(theme.strong)),
            None => (" ", theme.plain),
        };
        Some(styled(
            format!(
                "{mark}{:>4} {:>5} ",
                change(you.hp, *your_hp),
                change(foe.hp, *their_hp)
            ),
            style,
        ))
    };
    let line = |(index, known): (usize, &MoveView)| {
        let note = why_not(known, theme)
            .or_else(|| outcome(Some(index)))
            .unwrap_or_default();
        let note = styled(padded(&note.content, 12), note.style);
        heading(known, theme)
            .into_iter()
            .chain([note])
            .chain(aside(&known.text, inside, theme))
            .collect()
    };
    let mut rows: Vec<Line<'_>> = foe.moves().iter().enumerate().map(line).collect();
    if view.simultaneous {
        rows.push(
            [plain(padded("Wait", 24))]
                .into_iter()
                .chain(outcome(None))
                .collect(),
        );
        let columns = Rect::new(inside.x + 25, area.y, inside.width.saturating_sub(25), 1);
        canvas.left(
            columns,
            styled(format!(" you {:>5} ", call(target)), theme.strong),
        );
    }
    canvas.lines(inside, &rows, Alignment::Left);
    if view.simultaneous && view.seats.iter().filter(|seat| seat.hp > 0).count() > 2 {
        canvas.label(
            row(area, area.height - 1),
            styled("if nobody else joins in", theme.quiet),
            Alignment::Right,
        );
    }
}

/// What the selected move does, or why it can't be played.
pub(super) fn explanation(
    view: &VersusView,
    seat: Seat,
    target: Seat,
    selected: usize,
    theme: &Theme,
) -> Line<'static> {
    let you = view.seat(seat);
    let foe = view.seat(target);
    let Some(known) = you.moves().get(selected) else {
        return match (view.preview(None, target), you.stance) {
            (Some(waiting), _) => theme.entry("Wait", &waiting.text),
            (None, None) => theme.entry(
                "End the turn",
                "You have no stance, so no move has an edge over you.",
            ),
            (None, Some(stance)) => theme.entry(
                "End the turn",
                &format!(
                    "Your stance is {stance}, so a {} gets its edge over you.",
                    stance.prey().prey()
                ),
            ),
        };
    };
    let name = format!(
        "{} ({})",
        known.name,
        versus::facts(known, view.simultaneous)
    );
    let Some(preview) = view.preview(Some(selected), target) else {
        let mut line = theme.entry(
            &name,
            &versus::does(known, &known.text, known.edge.as_deref()),
        );
        line.spans.splice(
            ..0,
            versus::refusal(you, known).map(|why_not| styled(format!("{why_not} "), theme.harm)),
        );
        return line;
    };
    let mut line = theme.entry(
        &name,
        &versus::does(known, &preview.text, preview.edge.as_deref()),
    );
    if let Some(outcome) = preview.outcomes.first().filter(|_| !view.simultaneous) {
        let changes = [(you, outcome.your_hp), (foe, outcome.their_hp)]
            .into_iter()
            .filter(|(seat, hp)| *hp != seat.hp.into());
        line.extend(changes.map(|(seat, hp)| {
            styled(
                format!(" {}:{}→{hp}", call(seat.seat), seat.hp),
                theme.strong,
            )
        }));
    }
    line
}

/// Log lines, run together into a paragraph for each move. If they don't fit, the newest are kept.
pub(super) fn story(canvas: &mut Canvas<'_>, area: Rect, title: &str, log: &[combat::Line]) {
    let theme = canvas.theme;
    let inside = panel(canvas, area, title, theme.frame).inner(Margin::new(1, 0));
    let told = |line: &combat::Line| {
        let style = if line.tone == Tone::Good {
            theme.strong
        } else {
            theme.tone(line.tone)
        };
        styled(format!("{} ", line.text), style)
    };
    // A heading with nothing under it yet says no more than the header does.
    let log = log
        .split_last()
        .filter(|(last, _)| last.tone == Tone::Heading)
        .map_or(log, |(_, rest)| rest);
    let log = if log.iter().skip(1).any(|line| line.tone == Tone::Heading) {
        log
    } else {
        log.get(1..).unwrap_or_default()
    };
    let paragraphs = log.chunk_by(|before, line| {
        before.tone != Tone::Heading && !matches!(line.tone, Tone::Good | Tone::Heading)
    });
    let lines: Vec<Line<'_>> = paragraphs
        .flat_map(|lines| wrap(&lines.iter().map(told).collect(), inside.width))
        .collect();
    // It opens at the start of a move, where one is in sight.
    let least = lines.len().saturating_sub(inside.height.into());
    let opens = |place: &usize| {
        lines[*place].spans.first().is_some_and(|span| {
            span.style
                .add_modifier
                .contains(ratatui::style::Modifier::BOLD)
        })
    };
    let hidden = (least..lines.len())
        .find(opens)
        .filter(|_| least > 0)
        .unwrap_or(least);
    canvas.lines(inside, &lines[hidden..], Alignment::Left);
    canvas.scroll_marks(inside, hidden > 0, false);
}
