//! A choice between fights: a reward, a shop, a rest, a story, or a card of the deck.

mod deck;
mod offers;

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::Line;

use super::card::glossary;
use super::keys::Action;
use super::paint::{Canvas, Hint, Picture, split_footer, styled};
use super::ui::Ui;
use crate::modes::view::ChoiceView;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    choice: &ChoiceView,
    picture: Option<Picture>,
    selected: usize,
    ui: &Ui,
) {
    let theme = canvas.theme;
    let [above_footer, _] = split_footer(area);
    let area = above_footer.inner(Margin::new(1, 0));
    let (detail, moving) = if choice.options.iter().any(|offer| offer.copies.is_some()) {
        (
            deck::draw(canvas, area, choice, selected),
            Hint::Pair(Action::Up, Action::Down, "look"),
        )
    } else {
        let has_cards = choice.options.iter().any(|offer| offer.card.is_some());
        let moving = if has_cards {
            Hint::Pair(Action::Left, Action::Right, "look")
        } else {
            Hint::Pair(Action::Up, Action::Down, "look")
        };
        (
            offers::draw(canvas, area, choice, picture, selected),
            moving,
        )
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
                .map(|why_not| styled(format!("{why_not} "), theme.harm)),
        );
        if offer.card.is_none() && offer.price.is_some() {
            line.extend(
                theme
                    .entry(&offer.label, &format!("{} ", offer.detail))
                    .spans,
            );
        }
        line.extend(
            offer
                .becomes
                .as_ref()
                .or(offer.card.as_ref())
                .map(|card| glossary(card, theme))
                .unwrap_or_default()
                .spans,
        );
        line.extend(
            offer
                .glossary
                .iter()
                .flat_map(|(term, meaning)| theme.entry(term, &format!("{meaning} ")).spans),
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
