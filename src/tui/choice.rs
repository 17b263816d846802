//! A choice between fights: cards side by side, and the other options as a list.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::card::{CardFace, glossary};
use super::keys::Action;
use super::paint::{Canvas, Hint, centred, plain, row, styled, theme, wrap};
use super::screen::{Spot, Ui, digit_for};
use crate::modes::view::{ChoiceView, Offer};

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, choice: &ChoiceView, selected: usize, ui: &Ui) {
    let cards = choice.options.iter().take_while(|offer| offer.card.is_some()).count();
    let (shown, listed) = choice.options.split_at(cards);
    let card_rows = if cards == 0 { 0 } else { (area.height * 2 / 5).clamp(8, 15) + 1 };
    let text = wrap(&choice.text.as_str().into(), area.width.min(100) - 6);
    let rows = [2, text.len() as u16 + 1, card_rows, listed.len() as u16 + 1, 4];
    let body = centred(Rect { height: area.height - 1, ..area }, area.width.min(140), rows.iter().sum());
    let [title, about, spread, list, detail] = Layout::vertical(rows.map(Constraint::Length)).areas(body);

    canvas.centre(title, styled(&choice.title, theme::ACCENT));
    canvas.lines(about, &text, Alignment::Center);
    let columns = (spread.width / cards.max(1) as u16).min(card_rows * 5 / 2 + 2);
    let left = centred(spread, columns * cards as u16, 1).x;
    for (place, (offer, card)) in shown.iter().filter_map(|offer| Some((offer, offer.card.as_ref()?))).enumerate() {
        let at = Rect { x: left + place as u16 * columns, width: columns, height: card_rows - 1, ..spread }
            .inner(Margin::new((columns >= 22).into(), 0));
        CardFace { key: digit_for(place), selected: place == selected, text: &offer.detail, ..CardFace::of(card) }
            .draw(canvas, at);
        canvas.spot(at, Spot::Item(place));
    }
    let line = |(place, offer): (usize, &Offer)| {
        Line::from(vec![plain(format!("{} ", digit_for(cards + place))), styled(&offer.label, theme::STRONG)])
    };
    let lines: Vec<Line<'_>> = listed.iter().enumerate().map(line).collect();
    let widest = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
    canvas.menu(Rect { y: list.y, ..centred(list, widest + 4, list.height.saturating_sub(1)) }, lines, selected, cards);

    let detail = centred(detail, detail.width.min(100) - 6, detail.height);
    if let Some(offer) = choice.options.get(selected) {
        canvas.paragraph(
            detail,
            offer.card.as_ref().map_or_else(|| offer.detail.clone().into(), glossary),
            Alignment::Center,
        );
    }
    canvas.message(row(area, area.height - 2), ui, Alignment::Center);
    let moving = Hint::Pair(Action::Left, Action::Right, "look");
    let rest = [
        Hint::Key(Action::Confirm, "choose"),
        Hint::Key(Action::Deck, "deck"),
        Hint::Key(Action::Back, "menu"),
        Hint::Key(Action::Help, "help"),
    ];
    canvas.footer(ui, &[&[Hint::Digits(choice.options.len(), "choose"), moving], &rest[..]].concat());
}
