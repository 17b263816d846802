//! Choosing a card of the deck, to upgrade or remove.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::modes::view::{ChoiceView, Offer};
use crate::tui::card::CardFace;
use crate::tui::paint::{Canvas, centred, plain, row, styled};

/// The deck as a list, beside the selected card and what it would become.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    choice: &ChoiceView,
    selected: usize,
) -> Rect {
    let theme = canvas.theme;
    let digits = canvas.digits;
    let card_rows = (area.height * 2 / 5).clamp(9, 13);
    let body = centred(
        area,
        area.width.min(110),
        (choice.options.len() as u16).max(card_rows) + 6,
    );
    let [title, middle, _, detail] = Layout::vertical([
        Constraint::Length(2),
        Constraint::Fill(1),
        Constraint::Length(1),
        Constraint::Length(3),
    ])
    .areas(body);
    canvas.centre(title, styled(&choice.title, theme.accent));
    canvas.centre(row(title, 1), choice.text.as_str());
    let line = |(place, offer): (usize, &Offer)| {
        let copies = offer
            .copies
            .filter(|copies| *copies > 1)
            .map_or_else(String::new, |copies| format!(" ×{copies}"));
        let tint = offer
            .card
            .as_ref()
            .map_or(theme.plain, |card| theme.card(card.kind));
        Line::from(vec![
            plain(format!("{} ", digits.label(place))),
            styled(&offer.label, tint.patch(theme.strong)),
            plain(copies),
        ])
    };
    let [list, _, room] = Layout::horizontal([
        Constraint::Length(23),
        Constraint::Length(2),
        Constraint::Fill(1),
    ])
    .areas(middle);
    canvas.menu(
        list,
        choice.options.iter().enumerate().map(line).collect(),
        selected,
        0,
    );
    let Some((offer, card)) = choice
        .options
        .get(selected)
        .and_then(|offer| Some((offer, offer.card.as_ref()?)))
    else {
        return detail;
    };
    let columns = ((room.width - 3) / 2).min(30);
    let pair = centred(
        room,
        if offer.becomes.is_some() {
            columns * 2 + 3
        } else {
            columns
        },
        card_rows,
    );
    CardFace::of(card).draw(
        canvas,
        Rect {
            width: columns,
            ..pair
        },
    );
    if let Some(better) = &offer.becomes {
        canvas.cell(
            pair.x + columns + 1,
            pair.y + pair.height / 2,
            '▶',
            theme.accent,
        );
        CardFace {
            printed: &card.text,
            selected: true,
            ..CardFace::of(better)
        }
        .draw(
            canvas,
            Rect {
                x: pair.x + columns + 3,
                width: columns,
                ..pair
            },
        );
    }
    detail
}
