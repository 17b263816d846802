//! The hero's pane and the log's.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use super::frame::Frame;
use crate::combat::{Chance, Estimate, FighterId, Forecast, Side, Tone};
use crate::modes::view::{FighterView, StatusView};
use crate::tui::keys::Action;
use crate::tui::paint::{Border, Canvas, line_width, plain, prefix, row, styled, width, wrap};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

/// A bar and its numbers in `columns`.
/// With `keep_max` the numbers stay as they are, whatever is about to happen.
pub(super) fn health(
    fighter: &FighterView,
    after: Option<Estimate>,
    columns: u16,
    keep_max: bool,
    theme: &Theme,
) -> Line<'static> {
    let whole = format!(" {}/{}", fighter.hp, fighter.max_hp);
    let numbers = match after.filter(|_| !keep_max) {
        Some(after) => styled(format!(" {}→{after}", fighter.hp), theme.strong),
        None if width(&whole) > columns => plain(format!(" {}", fighter.hp)),
        None => plain(&whole),
    };
    let style = if fighter.id.side() == Side::Player {
        theme.good
    } else {
        theme.harm
    };
    let cells = columns.saturating_sub(width(&whole).max(width(&numbers.content)));
    let padding = " ".repeat(
        columns
            .saturating_sub(cells + width(&numbers.content))
            .min(4)
            .into(),
    );
    theme
        .bar(cells, fighter.hp, fighter.max_hp, after, style)
        .into_iter()
        .chain([numbers, plain(padding)])
        .collect()
}

/// Block and statuses, with names cut as short as it takes to fit the area; past that, a count of
/// the rest.
pub(in crate::tui) fn condition(
    block: u32,
    statuses: &[StatusView],
    area: Rect,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let badges = |columns: u16| {
        let badge = move |name: &str, number: String| match columns {
            u16::MAX => format!("{name} {number}"),
            _ => format!("{}{number}", prefix(name, columns)),
        };
        let block = (block > 0).then(|| {
            styled(
                badge("Block", block.to_string()),
                theme.block.patch(theme.strong),
            )
        });
        block.into_iter().chain(statuses.iter().map(move |status| {
            let counter = status
                .counter
                .map_or_else(String::new, |(count, every)| format!("({count}/{every})"));
            styled(
                badge(&status.name, format!("{}{counter}", status.stacks)),
                theme.polarity(status.polarity),
            )
        }))
    };
    let pack = |badges: &mut dyn Iterator<Item = Span<'static>>, gap: &str| {
        let mut lines: Vec<Line<'static>> = Vec::new();
        for badge in badges {
            match lines.last_mut() {
                Some(line)
                    if line_width(line).saturating_add(width(gap))
                        <= area.width.saturating_sub(width(&badge.content)) =>
                {
                    line.extend([plain(gap), badge])
                }
                _ => lines.push(badge.into()),
            }
        }
        Some(lines).filter(|lines| lines.len() <= area.height.into())
    };
    let count = badges(3).count();
    let whole = || pack(&mut badges(u16::MAX), "  ").or_else(|| pack(&mut badges(u16::MAX), " "));
    let cut = || {
        [5, 4, 3]
            .into_iter()
            .find_map(|columns| pack(&mut badges(columns), " "))
    };
    let some = || {
        (0..count.min(40)).rev().find_map(|kept| {
            pack(
                &mut badges(3)
                    .take(kept)
                    .chain([plain(format!("+{}", count - kept))]),
                " ",
            )
        })
    };
    whole().or_else(cut).or_else(some).unwrap_or_default()
}

pub(super) fn hero(canvas: &mut Canvas<'_>, area: Rect, frame: &Frame<'_>, ui: &Ui) {
    let theme = canvas.theme;
    let fight = frame.fight;
    let hero = &frame.fight.hero;
    let forecast = Some(&fight.end_turn).filter(|_| !frame.is_busy());
    let mark = frame
        .animation
        .and_then(|animation| animation.mark_on(FighterId::HERO));
    let (border, style) = match forecast.map(|forecast| forecast.loses) {
        Some(Chance::Certain | Chance::Maybe) => (Border::Thick, theme.harm),
        _ if mark.is_some_and(|mark| mark.flashes) => (Border::Thick, theme.harm),
        _ => (Border::Round, theme.frame),
    };
    let inside = canvas.frame(area, border, style).inner(Margin::new(1, 0));
    let top = row(area, 0);
    let bottom = row(area, area.height.saturating_sub(1));
    canvas.spot(area, Spot::Fighter(FighterId::HERO));
    canvas.label(
        Rect {
            width: top.width * 2 / 3,
            ..top
        },
        styled(&hero.name, theme.strong),
        Alignment::Left,
    );
    if let Some(mark) = mark {
        canvas.label(
            top,
            styled(
                format!(" {} ", mark.text),
                mark.style(theme).patch(theme.selected),
            ),
            Alignment::Right,
        );
    }

    let after = forecast
        .and_then(|forecast| forecast.fate(FighterId::HERO))
        .map(|fate| fate.hp);
    canvas.left(
        row(inside, 0),
        health(hero, after, inside.width, true, theme),
    );
    let statuses = Rect {
        y: inside.y + 1,
        height: inside.height.saturating_sub(2),
        ..inside
    };
    let borne = condition(hero.block, &hero.statuses, statuses, theme);
    canvas.lines(statuses, &borne, Alignment::Left);
    let taken = (borne.len() as u16).max(1);
    let mut spare = Rect {
        y: statuses.y + taken,
        height: statuses.height.saturating_sub(taken),
        ..statuses
    };
    // The way out takes an empty row, or else the place of the hero's name.
    if let Some(way_out) = crate::text::forecast::way_out(fight).filter(|_| forecast.is_some()) {
        let way_out = styled(way_out, theme.strong);
        if borne.len() < statuses.height.into() {
            canvas.left(row(statuses, statuses.height - 1), way_out);
            spare.height = spare.height.saturating_sub(1);
        } else {
            canvas.label(top, way_out, Alignment::Left);
        }
    }
    if forecast.is_some() {
        blows(canvas, spare, fight.incoming());
    }
    if let Some((forecast, after)) = forecast.zip(after) {
        let harm = crate::text::forecast::incoming(fight);
        let verdict = match (forecast.loses, forecast.wins) {
            (Chance::Certain, _) => styled(" LETHAL ", theme.alarm),
            (Chance::Maybe, _) => styled(format!(" LETHAL? {after} "), theme.alarm),
            (_, Chance::Certain) if after == hero.hp.into() => {
                styled("you win", theme.good.patch(theme.strong))
            }
            (_, Chance::Certain) => {
                styled(format!("win at {after}"), theme.good.patch(theme.strong))
            }
            _ if after == hero.hp.into() => styled("no harm", theme.good.patch(theme.strong)),
            _ => {
                let heals = after
                    .bounds()
                    .is_some_and(|(least, _)| least >= hero.hp.into());
                styled(
                    format!("{} → {after}", hero.hp),
                    if heals { theme.good } else { theme.harm }.patch(theme.strong),
                )
            }
        };
        // The verdict matters most, so the working gives way to it.
        let brief = harm
            .replace(" damage", "")
            .replace(" block", "")
            .replace(" − ", "−");
        let fits = |working: &String| {
            !harm.is_empty() && width(working) + width(&verdict.content) <= inside.width
        };
        let forms = [
            format!("End turn: {harm}, "),
            format!("End turn: {brief}, "),
        ];
        let working = forms.into_iter().find(fits).unwrap_or("End turn: ".into());
        canvas.left(
            row(inside, inside.height.saturating_sub(1)),
            vec![plain(working), verdict],
        );
        let button = canvas.label(
            bottom,
            vec![
                styled(ui.key(Action::EndTurn), theme.accent),
                plain(" End turn"),
            ],
            Alignment::Right,
        );
        canvas.spot(button, Spot::Action(Action::EndTurn));
    }
    let pips = match fight.energy.max(fight.energy_per_turn) {
        most @ ..=6 => {
            "●".repeat(fight.energy as usize) + &"○".repeat((most - fight.energy) as usize)
        }
        _ => "●".into(),
    };
    let energy = vec![
        plain("Energy "),
        styled(pips, theme.energy),
        styled(
            format!(" {}/{}", fight.energy, fight.energy_per_turn),
            theme.strong,
        ),
    ];
    canvas.label(
        Rect {
            width: bottom.width.saturating_sub(13),
            ..bottom
        },
        energy,
        Alignment::Left,
    );
}

/// What makes up the forecast, just above it.
/// Part of a sum would mislead, so it is all of it or nothing.
fn blows(canvas: &mut Canvas<'_>, area: Rect, forecast: &Forecast) {
    let theme = canvas.theme;
    let harmful: Vec<&str> = forecast
        .lines
        .iter()
        .flatten()
        .filter(|line| line.tone == Tone::Bad)
        .map(|line| line.text.as_str())
        .collect();
    let worded = |same: &[&str]| match same.len() {
        1 => format!("Next: {}", same[0]),
        2 => format!("Next: {}, twice.", same[0].trim_end_matches('.')),
        count => format!("Next: {}, {count} times.", same[0].trim_end_matches('.')),
    };
    let lines: Vec<Line<'_>> = harmful
        .chunk_by(PartialEq::eq)
        .flat_map(|same| wrap(&styled(worded(same), theme.quiet).into(), area.width))
        .collect();
    if let Some(spare) = usize::from(area.height).checked_sub(lines.len()) {
        canvas.lines(
            Rect {
                y: area.y + spare as u16,
                height: lines.len() as u16,
                ..area
            },
            &lines,
            Alignment::Left,
        );
    }
}
