//! The hand: cards side by side, or a list when there are too many for that.

use ratatui::layout::{Margin, Rect};

use super::Focus;
use super::frame::Frame;
use crate::tui::card::CardFace;
use crate::tui::paint::{Canvas, centred, styled, width};
use crate::tui::spot::Spot;

const NARROWEST: u16 = 13;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, frame: &Frame<'_>, focus: &Focus) {
    let theme = canvas.theme;
    let digits = canvas.digits;
    let fight = frame.fight;
    if fight.hand.is_empty() {
        let text = frame
            .animation
            .and_then(|animation| animation.banner())
            .unwrap_or("No cards in hand");
        canvas.centre(centred(area, area.width, 1), styled(text, theme.quiet));
        return;
    }
    let faces = fight.hand.iter().enumerate().map(|(place, held)| {
        let selected = place == focus.card && !frame.is_busy();
        let aimed = focus
            .preview(fight)
            .filter(|_| selected)
            .map(|preview| preview.text.as_str());
        CardFace {
            text: aimed.unwrap_or(&held.card.text),
            short_text: aimed
                .filter(|aimed| *aimed != held.card.text)
                .unwrap_or(&held.short_text),
            printed: &held.printed.text,
            key: digits.label(place),
            selected,
            foot: fight
                .gear
                .get(place)
                .filter(|gear| gear.uses_left == 0 || gear.most_uses > 1)
                .map(|gear| {
                    styled(
                        if gear.uses_left == 0 {
                            "used".into()
                        } else {
                            format!("{} left", gear.uses_left)
                        },
                        theme.strong,
                    )
                }),
            usable: held.refusal.is_none() && fight.aiming.is_none_or(|card| card == place),
            ..CardFace::of(&held.card)
        }
    });
    let names = fight
        .hand
        .iter()
        .map(|held| width(&held.card.name))
        .max()
        .unwrap_or(0)
        .min(18);
    // In a list, gear's slots would leave no room for its text.
    if let Some(places) = spread(
        area,
        fight.hand.len() as u16,
        if fight.dice.is_some() { 0 } else { names },
    ) {
        for (place, (face, at)) in faces.zip(places).enumerate() {
            // Where there is a row to spare, the selected card stands above the others.
            let lift = u16::from(at.height >= 8);
            let at = Rect {
                y: at.y + if face.selected { 0 } else { lift },
                height: at.height - lift,
                ..at
            };
            face.draw(canvas, at);
            canvas.spot(at, Spot::Item(place));
        }
        return;
    }
    let mut rows: Vec<_> = faces.map(|face| face.as_row(names, theme)).collect();
    let area = area.inner(Margin::new(0, u16::from(area.height >= 8)));
    let half = Rect {
        width: (area.width / 2).saturating_sub(1),
        ..area
    };
    let first_column = rows.len().div_ceil(2);
    let second = rows.split_off(first_column);
    let selected = if frame.is_busy() {
        usize::MAX
    } else {
        focus.card
    };
    canvas.menu(half, rows, selected, 0);
    canvas.menu(
        Rect {
            x: area.x + area.width / 2,
            ..half
        },
        second,
        selected,
        first_column,
    );
}

/// Each card's place, in one row or else two;
/// `None` if they would be too small for their keys and names.
fn spread(area: Rect, count: u16, names: u16) -> Option<impl Iterator<Item = Rect>> {
    let share =
        |rows: u16| (area.width / count.div_ceil(rows)).min((area.height * 3).clamp(20, 30));
    let fits =
        |rows: &u16| area.height / rows >= 4 && share(*rows) >= (names + 4).clamp(NARROWEST, 16);
    let rows = (1..=2).find(fits)?;
    let across = count.div_ceil(rows);
    let columns = share(rows);
    let height = area.height / rows;
    let block = centred(area, columns * across, height * rows);
    let width = columns - u16::from(columns >= 20);
    let place = move |card: u16| Rect {
        x: block.x + card % across * columns,
        y: block.y + card / across * height,
        width,
        height,
    };
    Some((0..count).map(place))
}
