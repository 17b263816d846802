//! A choice between fights: a reward, a shop, a rest, a story, or a card of the deck.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::card::{CardFace, glossary};
use super::keys::Action;
use super::paint::{
    Canvas, Hint, Picture, centred, entry, line_width, padded, plain, row, styled, theme, width,
    wrap,
};
use super::screen::{Spot, Ui};
use crate::modes::view::{ChoiceView, Offer};

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    choice: &ChoiceView,
    picture: Option<Picture>,
    selected: usize,
    ui: &Ui,
) {
    let area = Rect {
        height: area.height - 1,
        ..area
    }
    .inner(Margin::new(1, 0));
    let (detail, moving) = if choice.options.iter().any(|offer| offer.copies.is_some()) {
        (
            draw_deck(canvas, area, choice, selected),
            Hint::Pair(Action::Up, Action::Down, "look"),
        )
    } else {
        let has_cards = choice.options.iter().any(|offer| offer.card.is_some());
        let moving = if has_cards {
            Hint::Pair(Action::Left, Action::Right, "look")
        } else {
            Hint::Pair(Action::Up, Action::Down, "look")
        };
        (draw_offers(canvas, area, choice, picture, selected), moving)
    };
    if let Some(offer) = choice
        .options
        .get(selected)
        .filter(|_| !canvas.message(detail, ui, Alignment::Center))
    {
        let mut line = Line::from_iter(
            offer
                .refusal
                .iter()
                .map(|why_not| styled(format!("{why_not} "), theme::HARM)),
        );
        if offer.card.is_none() && offer.price.is_some() {
            line.extend(entry(&offer.label, &format!("{} ", offer.detail)).spans);
        }
        line.extend(
            offer
                .becomes
                .as_ref()
                .or(offer.card.as_ref())
                .map(glossary)
                .unwrap_or_default()
                .spans,
        );
        line.extend(
            offer
                .glossary
                .iter()
                .flat_map(|(term, meaning)| entry(term, &format!("{meaning} ")).spans),
        );
        canvas.paragraph(detail, line, Alignment::Center);
    }
    footer(canvas, choice, moving, ui);
}

pub(super) fn footer(canvas: &mut Canvas<'_>, choice: &ChoiceView, moving: Hint, ui: &Ui) {
    use Action::{Back, Deck, Help, Inspect};
    let keys = [
        (Deck, choice.owned),
        (Inspect, "inspect"),
        (Action::Hint, "advice"),
        (
            Back,
            if choice.options.iter().any(|offer| offer.goes_back) {
                "back"
            } else {
                "menu"
            },
        ),
        (Help, "help"),
    ];
    canvas.footer(
        ui,
        &[
            &[Hint::Digits(choice.options.len(), "choose"), moving],
            &keys.map(|(action, does)| Hint::Key(action, does))[..],
        ]
        .concat(),
    );
}

/// Cards side by side, and the other options as a list. Gives the area left for detail.
fn draw_offers(
    canvas: &mut Canvas<'_>,
    area: Rect,
    choice: &ChoiceView,
    picture: Option<Picture>,
    selected: usize,
) -> Rect {
    let digits = canvas.digits;
    let cards = choice
        .options
        .iter()
        .take_while(|offer| offer.card.is_some())
        .count();
    let (shown, listed) = choice.options.split_at(cards);
    let columns = area.width.min(104) - 2;
    let scale = (area.height / 17).clamp(1, 3);
    let picture = picture.filter(|_| cards == 0 || area.height >= 30);
    let indent = if picture.is_some() && !choice.text.is_empty() {
        12 * scale + 3
    } else {
        0
    };
    let told = {
        let mut told = [
            (choice.news.join(" "), theme::GOOD),
            (choice.text.clone(), theme::PLAIN),
        ];
        // A story is told first, and what came of it after.
        told.rotate_left((choice.options.len() == 1).into());
        told
    };
    let text: Vec<Line<'_>> = told
        .iter()
        .filter(|(text, _)| !text.is_empty())
        .flat_map(|(text, style)| wrap(&styled(text, *style).into(), columns - indent))
        .collect();
    // An option with no price has room under its label for what it does.
    let entries: Vec<Vec<Line<'_>>> = listed
        .iter()
        .enumerate()
        .map(|(place, offer)| {
            option_lines(offer, &digits.label(cards + place), columns - 2, cards == 0)
        })
        .collect();
    let list_rows = entries.iter().map(Vec::len).sum::<usize>() as u16;
    let about_rows = (text.len() as u16).max(if picture.is_some() { 5 * scale } else { 0 });
    let card_rows = if cards == 0 {
        0
    } else {
        (area.height * 2 / 5).clamp(8, 13) + 1
    };
    let rows = [
        2,
        about_rows + u16::from(about_rows > 0),
        card_rows,
        list_rows + 1,
        3,
    ];
    let body = centred(area, area.width.min(140), rows.iter().sum());
    let sizes = [
        Constraint::Max(rows[0]),
        Constraint::Max(rows[1]),
        Constraint::Length(rows[2]),
        Constraint::Length(rows[3]),
        Constraint::Max(rows[4]),
    ];
    let [title, about, spread, list, detail] = Layout::vertical(sizes).areas(body);

    canvas.centre(title, styled(&choice.title, theme::ACCENT));
    let widest = text.iter().map(line_width).max().unwrap_or(0);
    let about = centred(
        about,
        if indent == 0 {
            columns
        } else {
            indent + widest
        },
        about.height,
    );
    if let Some(picture) = &picture {
        canvas.picture(
            Rect {
                width: if indent == 0 { about.width } else { 12 * scale },
                height: about.height.min(5 * scale),
                ..about
            },
            picture,
            scale,
        );
    }
    let drop = about_rows.saturating_sub(text.len() as u16) / 2;
    let beside = Rect {
        x: about.x + indent,
        y: about.y + drop,
        width: about.width - indent,
        height: about.height.saturating_sub(drop),
    };
    canvas.lines(
        beside,
        &text,
        if indent == 0 {
            Alignment::Center
        } else {
            Alignment::Left
        },
    );

    let card_columns = (spread.width / cards.max(1) as u16).min(card_rows * 5 / 2 + 2);
    let left = centred(spread, card_columns * cards as u16, 1).x;
    for (place, (offer, card)) in shown
        .iter()
        .filter_map(|offer| Some((offer, offer.card.as_ref()?)))
        .enumerate()
    {
        let at = Rect {
            x: left + place as u16 * card_columns,
            width: card_columns,
            height: spread.height.saturating_sub(1),
            ..spread
        };
        let at = at.inner(Margin::new((card_columns >= 22).into(), 0));
        let usable = offer.refusal.is_none();
        let foot = price(offer);
        CardFace {
            key: digits.label(place),
            selected: place == selected,
            usable,
            foot,
            ..CardFace::of(card)
        }
        .draw(canvas, at);
        canvas.spot(at, Spot::Item(place));
    }
    let widest = entries.iter().flatten().map(line_width).max().unwrap_or(0);
    let list = centred(list, widest.saturating_add(5).min(list.width), list.height);
    let mut offset = 0;
    for (place, mut lines) in entries.into_iter().enumerate() {
        let below = lines.split_off(1);
        let place = cards + place;
        canvas.menu(
            row(list, offset),
            lines,
            if place == selected { place } else { usize::MAX },
            place,
        );
        for (line, offset) in below.iter().zip(offset + 1..) {
            canvas.left(
                Rect {
                    x: list.x + 4,
                    width: list.width.saturating_sub(4),
                    ..row(list, offset)
                },
                line.clone(),
            );
            canvas.spot(row(list, offset), Spot::Item(place));
        }
        offset += 1 + below.len() as u16;
    }
    centred(detail, columns, detail.height)
}

fn price(offer: &Offer) -> Option<ratatui::text::Span<'static>> {
    match (offer.price, &offer.refusal) {
        (Some(price), None) => Some(styled(format!("{price} gold"), theme::STRONG)),
        (Some(price), Some(_)) => Some(styled(format!("{price} gold"), theme::HARM)),
        (None, Some(_)) if offer.card.is_some() => Some(styled("sold", theme::QUIET)),
        _ => None,
    }
}

fn option_lines(offer: &Offer, key: &str, columns: u16, roomy: bool) -> Vec<Line<'static>> {
    let style = if offer.refusal.is_some() {
        theme::QUIET
    } else {
        theme::STRONG
    };
    let mut first = Line::from(vec![plain(format!("{key} ")), styled(&offer.label, style)]);
    first.extend(
        offer
            .lethal
            .then(|| styled("  THIS WILL KILL YOU", theme::HARM.patch(theme::STRONG))),
    );
    if let Some(price) = price(offer) {
        first.extend([
            plain(padded("", 16_u16.saturating_sub(width(&offer.label)))),
            styled(format!("{:>9}  ", price.content), price.style),
            styled(&offer.detail, theme::QUIET),
        ]);
    } else if let Some(why_not) = &offer.refusal {
        first.push_span(styled(
            format!("  ({})", why_not.trim_end_matches('.')),
            theme::QUIET,
        ));
    }
    let detail = (roomy && offer.price.is_none() && !offer.detail.is_empty())
        .then(|| wrap(&styled(&offer.detail, theme::QUIET).into(), columns - 4));
    [first]
        .into_iter()
        .chain(detail.into_iter().flatten().take(3))
        .collect()
}

/// The deck as a list, beside the selected card and what it would become.
fn draw_deck(canvas: &mut Canvas<'_>, area: Rect, choice: &ChoiceView, selected: usize) -> Rect {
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
    canvas.centre(title, styled(&choice.title, theme::ACCENT));
    canvas.centre(row(title, 1), choice.text.as_str());
    let line = |(place, offer): (usize, &Offer)| {
        let copies = offer
            .copies
            .filter(|copies| *copies > 1)
            .map_or_else(String::new, |copies| format!(" ×{copies}"));
        let tint = offer
            .card
            .as_ref()
            .map_or(theme::PLAIN, |card| theme::card(card.kind));
        Line::from(vec![
            plain(format!("{} ", digits.label(place))),
            styled(&offer.label, tint.patch(theme::STRONG)),
            plain(copies),
        ])
    };
    canvas.menu(
        Rect {
            width: 23,
            ..middle
        },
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
    let room = Rect {
        x: middle.x + 25,
        width: middle.width - 25,
        ..middle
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
            theme::ACCENT,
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
