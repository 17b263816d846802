//! The offers of a reward, a shop, a rest or a story.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::modes::view::{ChoiceView, Offer};
use crate::tui::card::CardFace;
use crate::tui::paint::{
    Canvas, Picture, centred, line_width, padded, plain, row, styled, width, wrap,
};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;

/// Cards side by side, and the other options as a list. Gives the area left for detail.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    choice: &ChoiceView,
    picture: Option<Picture>,
    selected: usize,
) -> Rect {
    let theme = canvas.theme;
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
            (choice.news.join(" "), theme.good),
            (choice.text.clone(), theme.plain),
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
            option_lines(
                offer,
                &digits.label(cards + place),
                columns - 2,
                cards == 0,
                theme,
            )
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

    canvas.centre(title, styled(&choice.title, theme.accent));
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
        let foot = price(offer, theme);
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

fn price(offer: &Offer, theme: &Theme) -> Option<Span<'static>> {
    match (offer.price, &offer.refusal) {
        (Some(price), None) => Some(styled(format!("{price} gold"), theme.strong)),
        (Some(price), Some(_)) => Some(styled(format!("{price} gold"), theme.harm)),
        (None, Some(_)) if offer.card.is_some() => Some(styled("sold", theme.quiet)),
        _ => None,
    }
}

fn option_lines(
    offer: &Offer,
    key: &str,
    columns: u16,
    roomy: bool,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let style = if offer.refusal.is_some() {
        theme.quiet
    } else {
        theme.strong
    };
    let mut first = Line::from(vec![plain(format!("{key} ")), styled(&offer.label, style)]);
    first.extend(
        offer
            .lethal
            .then(|| styled("  THIS WILL KILL YOU", theme.harm.patch(theme.strong))),
    );
    if let Some(price) = price(offer, theme) {
        first.extend([
            plain(padded("", 16_u16.saturating_sub(width(&offer.label)))),
            styled(format!("{:>9}  ", price.content), price.style),
            styled(&offer.detail, theme.quiet),
        ]);
    } else if let Some(why_not) = &offer.refusal {
        first.push_span(styled(
            format!("  ({})", why_not.trim_end_matches('.')),
            theme.quiet,
        ));
    }
    let detail = (roomy && offer.price.is_none() && !offer.detail.is_empty())
        .then(|| wrap(&styled(&offer.detail, theme.quiet).into(), columns - 4));
    [first]
        .into_iter()
        .chain(detail.into_iter().flatten().take(3))
        .collect()
}
