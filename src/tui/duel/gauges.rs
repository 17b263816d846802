//! What is written over a duel: health, stamina, rounds, each wind-up, and a word for each blow.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::arena::Lens;
use crate::melee::{Attack, DuelEvent, Duellist, PARRY_STEPS, ROUNDS_TO_WIN, State};
use crate::modes::DuelView;
use crate::modes::duel::view::DuellistView;
use crate::tui::paint::{Canvas, line_width, padded, plain, row, styled};
use crate::tui::theme::Theme;

/// How many steps an event's word stays up.
pub(super) const LINGER: u32 = 45;

pub(super) fn bars(canvas: &mut Canvas<'_>, area: Rect, view: &DuelView) {
    let theme = canvas.theme;
    let [left, middle, right] = Layout::horizontal([
        Constraint::Fill(1),
        Constraint::Length(12),
        Constraint::Fill(1),
    ])
    .areas(area);
    for (area, one, who) in [
        (left, &view.you, Duellist::First),
        (right, &view.foe, Duellist::Second),
    ] {
        let cells = area.width.saturating_sub(12);
        let name = if who == Duellist::First { "You" } else { "Foe" };
        let gauges = [
            (
                styled(padded(name, 8), theme.strong.fg(theme.duel.of(who).near)),
                one.health,
                one.max_health,
                theme.good,
            ),
            (
                styled("Stamina ", theme.quiet),
                one.stamina,
                one.max_stamina,
                theme.energy,
            ),
        ];
        for (offset, (label, now, most, style)) in (0..).zip(gauges) {
            let mut bar = theme.bar(cells, now, most, None, style);
            if offset == 1 {
                bar.iter_mut().for_each(|part| {
                    part.content = part.content.replace('█', "▬").replace('░', "─").into()
                });
            }
            canvas.left(
                row(area, offset),
                [vec![label], bar, vec![plain(format!("{now:>4}"))]].concat(),
            );
        }
    }
    let marks = |one: &DuellistView, who| {
        let marks = "● ".repeat(one.wins as usize)
            + &"○ ".repeat(ROUNDS_TO_WIN.saturating_sub(one.wins) as usize);
        styled(marks, theme.strong.fg(theme.duel.of(who).near))
    };
    canvas.centre(
        Rect {
            x: middle.x + 1,
            ..middle
        },
        vec![
            marks(&view.you, Duellist::First),
            plain(" "),
            marks(&view.foe, Duellist::Second),
        ],
    );
}

/// `Heavy 26 ▬▬▬▬───`: the bar is full, and lit, while a block would be a parry.
fn intent(
    one: &DuellistView,
    is_foe: bool,
    can_parry: bool,
    theme: &Theme,
) -> Option<Line<'static>> {
    const CELLS: u32 = 10;
    if one.state == State::Stagger {
        return Some(
            styled(
                if is_foe { " OPEN " } else { " staggered " },
                theme.energy.patch(theme.selected),
            )
            .into(),
        );
    }
    let intent = one.intent.filter(|_| is_foe)?;
    let name = if intent.attack == Attack::Heavy {
        "HEAVY"
    } else {
        "Attack"
    };
    let Some(steps) = intent.lands_in else {
        return Some(styled(format!("{name} {} falls short", intent.damage), theme.quiet).into());
    };
    let filled = (CELLS
        - (steps.saturating_sub(PARRY_STEPS) * CELLS)
            .div_ceil(intent.wind_up.max(1))
            .min(CELLS)) as usize;
    let style = if intent.attack == Attack::Heavy {
        theme.harm
    } else {
        theme.energy
    };
    let style = style.patch(if steps <= PARRY_STEPS && can_parry {
        theme.selected
    } else {
        theme.strong
    });
    let bar = styled(
        format!("{name} {} {}", intent.damage, "▬".repeat(filled)),
        style,
    );
    Some(
        vec![
            bar,
            styled("─".repeat(CELLS as usize - filled), theme.quiet),
        ]
        .into(),
    )
}

fn shout(event: DuelEvent, theme: &Theme) -> Option<Span<'static>> {
    let (text, style) = match event {
        DuelEvent::Hit { damage, .. } => (format!(" HIT -{damage} "), theme.harm),
        DuelEvent::Blocked { broken: true, .. } => (" GUARD BROKEN ".into(), theme.harm),
        DuelEvent::Blocked { .. } => (" block ".into(), theme.block),
        DuelEvent::Parried { .. } => (" PARRY! ".into(), theme.good),
        DuelEvent::Dodged { .. } => (" dodge ".into(), theme.plain),
        _ => return None,
    };
    Some(styled(text, style.patch(theme.selected)))
}

pub(super) fn words(
    canvas: &mut Canvas<'_>,
    area: Rect,
    lens: Lens,
    view: &DuelView,
    recent: &[(DuelEvent, u32)],
) {
    let theme = canvas.theme;
    let over = |canvas: &mut Canvas<'_>, one: &DuellistView, y: u16, line: Line<'_>| {
        let width = line_width(&line);
        let x = lens
            .column(one.x.into())
            .saturating_sub(width / 2)
            .clamp(area.x, area.right().saturating_sub(width).max(area.x));
        canvas.left(Rect::new(x, y.max(area.y), width, 1), line);
    };
    let top = lens.row(290.0);
    for (one, is_foe) in [(&view.you, false), (&view.foe, true)] {
        // Just over the head, unless a weapon is raised there.
        let is_raised = one
            .intent
            .is_some_and(|intent| intent.attack == Attack::Heavy);
        intent(one, is_foe, view.you.can_parry, theme)
            .into_iter()
            .for_each(|line| {
                over(
                    canvas,
                    one,
                    if is_raised { top } else { lens.row(240.0) },
                    line,
                )
            });
        if one.burning {
            over(
                canvas,
                one,
                lens.row(70.0),
                styled(" BURNING ", theme.alarm).into(),
            );
        }
    }
    for (event, age) in recent {
        match (event.blow(), shout(*event, theme), event) {
            (Some((attacker, _)), Some(word), _) => {
                let target = if attacker == Duellist::First {
                    &view.foe
                } else {
                    &view.you
                };
                over(
                    canvas,
                    target,
                    lens.row(215.0).saturating_sub((age * 2 / LINGER) as u16),
                    word.into(),
                );
            }
            (.., DuelEvent::Over { winner }) => {
                let text = ["ROUND WON", "ROUND LOST", "BOTH FALL"]
                    [winner.map_or(2, |winner| winner as usize)];
                canvas.centre(
                    Rect { y: top + 1, ..area },
                    styled(format!("  {text}  "), theme.selected),
                );
            }
            (.., DuelEvent::Restart) => {
                canvas.centre(
                    Rect { y: top + 1, ..area },
                    styled(format!("  ROUND {}  ", view.round), theme.selected),
                );
            }
            _ => {}
        }
    }
}
