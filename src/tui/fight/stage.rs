//! The fighters, each with its intent, picture, name, health and statuses.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::frame::Frame;
use super::panes::{condition, health};
use super::scenery;
use crate::combat::{Chance, FighterId, Forecast, Side};
use crate::modes::view::{FighterView, IntentView};
use crate::tui::paint::{Border, Canvas, Picture, plain, row, styled, width};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;

/// A sprite at its smallest.
const SPRITE: (u16, u16) = (12, 5);
const NARROWEST: u16 = 13;

/// The rows that every fighter's column shares.
struct Rows {
    intent: u16,
    statuses: u16,
    scale: u16,
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    frame: &Frame<'_>,
    preview: Option<&Forecast>,
    aimed: Option<FighterId>,
) {
    let theme = canvas.theme;
    let fight = frame.fight;
    let framed = area.height >= 16;
    let area = if framed {
        canvas.frame(area, Border::Round, theme.frame)
    } else {
        area.inner(Margin::new(1, 0))
    };
    let mut enemies: Vec<&FighterView> = fight.enemies.iter().collect();
    enemies.sort_by_key(|enemy| enemy.number);
    // The hero has a pane of its own, so it is the first to leave a crowded stage, and the allies
    // the next.
    let room = usize::from(area.width / NARROWEST).saturating_sub(enemies.len());
    let mut cast: Vec<&FighterView> = fight
        .allies
        .iter()
        .filter(|ally| ally.hp > 0)
        .take(room)
        .collect();
    let share = |more: usize| area.width / (cast.len() + enemies.len() + more).max(1) as u16;
    let shrinks_the_rest = framed && share(0) > 2 * SPRITE.0 && share(1) <= 2 * SPRITE.0;
    if share(1) >= 19 && !shrinks_the_rest {
        cast.insert(0, &fight.hero);
    }
    cast.extend(enemies);

    let column = (area.width / cast.len().max(1) as u16)
        .min(area.height * 3)
        .max(1);
    let intent = if area.height >= 18 { 3 } else { 2 };
    let statuses = if area.height >= 13 { 2 } else { 1 };
    let tallest = area.height.saturating_sub(intent + statuses + 2) / SPRITE.1;
    let rows = Rows {
        intent,
        statuses,
        scale: tallest.min((column + 1) / (SPRITE.0 + 1)).max(1),
    };
    let height = (rows.scale * SPRITE.1 + intent + statuses + 2).min(area.height);
    let left = area.x + area.width.saturating_sub(column * cast.len() as u16) / 2;
    let top = area.y + (area.height - height).div_ceil(2);
    if framed {
        scenery::draw(canvas, area, top..top + height);
    }
    for (place, fighter) in cast.into_iter().enumerate() {
        let at = Rect {
            x: left + place as u16 * column,
            y: top,
            width: column,
            height,
        };
        draw_fighter(
            canvas,
            at,
            &rows,
            fighter,
            frame,
            preview,
            aimed == Some(fighter.id),
        );
    }
}

fn draw_fighter(
    canvas: &mut Canvas<'_>,
    area: Rect,
    rows: &Rows,
    fighter: &FighterView,
    frame: &Frame<'_>,
    preview: Option<&Forecast>,
    aimed: bool,
) {
    let theme = canvas.theme;
    let is_hero = fighter.id == FighterId::HERO;
    let mark = frame
        .animation
        .and_then(|animation| animation.mark_on(fighter.id));
    let name_row = area.height.saturating_sub(rows.statuses + 2);
    let text = Rect {
        width: area.width - 1,
        ..area
    };
    if fighter.hp == 0 && mark.is_none() {
        canvas.centre(
            row(text, name_row.saturating_sub(1)),
            styled("▁▁▄▁▄▄▁▁", theme.frame),
        );
        canvas.centre(row(text, name_row), styled(&fighter.name, theme.quiet));
        canvas.centre(row(text, name_row + 1), styled("fallen", theme.quiet));
        return;
    }
    canvas.spot(area, Spot::Fighter(fighter.id));

    let intent = fighter.intent.as_ref().filter(|_| fighter.hp > 0);
    let intent = intent.map_or_else(Vec::new, |intent| {
        intent_lines(intent, text.width, rows.intent, theme)
    });
    let as_allys = |line: Line<'static>| {
        line.spans
            .into_iter()
            .map(|span| span.patch_style(theme.good))
            .collect()
    };
    let intent: Vec<Line<'_>> = if fighter.id.side() == Side::Player {
        intent.into_iter().map(as_allys).collect()
    } else {
        intent
    };
    let acting = frame
        .animation
        .is_some_and(|animation| animation.actor() == Some(fighter.id));
    let mut picture = Picture::of(
        frame.content,
        if is_hero {
            frame.player.hero.id()
        } else {
            &fighter.sprite
        },
    );
    picture.tint = mark.filter(|mark| mark.flashes).map(|_| theme.sprites.hit);
    let above = (intent.len() as u16)
        .max(name_row.saturating_sub(rows.scale * SPRITE.1))
        .min(name_row);
    let mut stand = Rect {
        y: area.y + above,
        height: name_row - above,
        ..text
    };
    if acting && stand.width > rows.scale * SPRITE.0 + 4 {
        // It leans towards its foes.
        stand = Rect {
            x: stand.x
                + if fighter.id.side() == Side::Player {
                    4
                } else {
                    0
                },
            width: stand.width - 4,
            ..stand
        };
    }
    let scale = (f64::from(rows.scale) * fighter.size)
        .round()
        .clamp(1.0, rows.scale.into()) as u16;
    let body = canvas.picture(stand, &picture, scale);
    let intent_top = body
        .y
        .saturating_sub(intent.len() as u16 + u16::from(rows.scale > 1))
        .max(area.y);
    for (offset, line) in intent.into_iter().enumerate() {
        let line = if acting {
            line.patch_style(Modifier::REVERSED)
        } else {
            line
        };
        canvas.centre(
            Rect {
                y: intent_top + offset as u16,
                ..text
            },
            line,
        );
    }
    if let Some(mark) = mark {
        let y = (body.y + body.height / 2)
            .saturating_sub(mark.rise)
            .max(area.y);
        canvas.centre(
            Rect { y, ..text },
            styled(
                format!(" {} ", mark.text),
                mark.style(theme).patch(theme.selected),
            ),
        );
    }

    let name = match fighter.id.side() {
        Side::Enemy => format!("{} {}", fighter.number, fighter.name),
        Side::Player if is_hero => fighter.name.clone(),
        Side::Player => format!("Ally {}", fighter.name),
    };
    let name: Line<'_> = match (aimed, width(&name) + 4 <= text.width) {
        (true, true) => styled(format!("▶ {name} ◀"), theme.selected).into(),
        (true, false) => styled(format!("▶{name}"), theme.selected).into(),
        (false, _) => styled(name, theme.strong).into(),
    };
    canvas.centre(row(text, name_row), name);
    let after = preview
        .and_then(|forecast| forecast.fate(fighter.id))
        .map(|fate| fate.hp)
        .filter(|hp| *hp != fighter.hp.into());
    canvas.centre(
        row(text, name_row + 1),
        health(
            fighter,
            after,
            (text.width * 4 / 5).clamp(12, 10 + 10 * rows.scale),
            false,
            theme,
        ),
    );
    let statuses = Rect {
        y: area.y + name_row + 2,
        height: rows.statuses,
        ..text
    };
    canvas.lines(
        statuses,
        &condition(fighter.block, &fighter.statuses, statuses, theme),
        Alignment::Center,
    );
}

/// The parts on one line if they fit, else packed onto several; the move's name too, where there is
/// room.
fn intent_lines(intent: &IntentView, columns: u16, rows: u16, theme: &Theme) -> Vec<Line<'static>> {
    let style = |part: &str| match part.split(' ').next() {
        _ if intent.is_coming == Chance::Never => theme.quiet.add_modifier(Modifier::CROSSED_OUT),
        Some("Attack" | "Drain") => theme.intent("attack"),
        Some("Block") => theme.intent("defend"),
        _ if matches!(intent.intent.as_str(), "attack" | "defend") => theme.intent("other"),
        _ => theme.intent(&intent.intent),
    };
    let idle = [intent.name.clone()];
    let mut lines: Vec<Vec<Span<'static>>> = Vec::new();
    for part in if intent.parts.is_empty() {
        &idle[..]
    } else {
        &intent.parts
    } {
        let span = styled(part, style(part));
        match lines.last_mut() {
            Some(line)
                if line
                    .iter()
                    .map(|span| width(&span.content))
                    .sum::<u16>()
                    .saturating_add(width(part))
                    + 3
                    <= columns =>
            {
                line.extend([
                    plain(if part.starts_with(['+', '-', '−']) {
                        ", "
                    } else {
                        " + "
                    }),
                    span,
                ]);
            }
            _ => lines.push(vec![span]),
        }
    }
    let doubt = match intent.is_coming {
        Chance::Certain => None,
        Chance::Maybe => Some("may not act"),
        Chance::Never => Some("won't act"),
    };
    let room = usize::from(rows) - usize::from(doubt.is_some());
    if lines.len() > room {
        // What harms the hero is never the part that is left out.
        lines.sort_by_key(|line| {
            !line
                .iter()
                .any(|span| span.content.starts_with("Attack") || span.content.starts_with("Drain"))
        });
        lines.truncate(room);
        lines[room - 1].push(plain(" +…"));
    }
    if rows >= 3 && lines.len() < room && !intent.parts.is_empty() {
        lines.insert(0, vec![styled(&intent.name, theme.quiet)]);
    }
    lines.extend(doubt.map(|doubt| vec![styled(doubt, theme.good)]));
    lines.into_iter().map(Line::from).collect()
}
