//! A choice between fights: a reward, a shop, a rest, a story, or a card of the deck.

mod deck;
mod intro;
mod list;
mod offers;

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::Line;

use super::card::glossary;
use super::keys::Action;
use super::paint::{Canvas, Hint, Picture, split_footer, styled};
use super::theme::Theme;
use super::ui::Ui;
use crate::modes::view::{ChoiceView, Offer};

const MOST_CARDS_ABREAST: usize = 6;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    choice: &ChoiceView,
    picture: Option<Picture>,
    selected: usize,
    content: &crate::content::Content,
    ui: &Ui,
) {
    let [above_footer, _] = split_footer(area);
    let area = above_footer.inner(Margin::new(1, 0));
    let is_from_deck = is_listed(choice);
    let detail_area = if is_from_deck {
        deck::draw(canvas, area, choice, selected, content)
    } else {
        offers::draw(canvas, area, choice, picture, selected, content)
    };
    if let Some(offer) = choice.options.get(selected) {
        let has_message = canvas.message(detail_area, ui, Alignment::Center);
        if !has_message {
            canvas.paragraph(detail_area, detail(offer, canvas.theme), Alignment::Center);
        }
    }
    let has_cards = choice.options.iter().any(|offer| offer.card.is_some());
    let arrows = if has_cards && !is_from_deck {
        Hint::Pair(Action::Left, Action::Right, "look")
    } else {
        Hint::Pair(Action::Up, Action::Down, "look")
    };
    footer(canvas, choice, arrows, ui);
}

/// Whether its cards are the hero's own, or too many to lay side by side.
fn is_listed(choice: &ChoiceView) -> bool {
    let is_owned = |offer: &Offer| offer.copies.is_some() || offer.pile.is_some();
    let is_a_free_card = |offer: &&Offer| offer.card.is_some() && offer.price.is_none();
    let offers = || choice.options.iter();
    offers().any(is_owned) || offers().filter(is_a_free_card).count() > MOST_CARDS_ABREAST
}

/// Why the selected offer can't be taken, and what its words mean.
fn detail(offer: &Offer, theme: &Theme) -> Line<'static> {
    let entry = |term: &str, meaning: &str| theme.entry(term, &format!("{meaning} ")).spans;
    let mut line = Line::default();
    if let Some(refusal) = &offer.refusal {
        line.push_span(styled(format!("{refusal} "), theme.harm));
    }
    // An offer with a price has a single row in the list, where its detail may be cut.
    if offer.card.is_none() && offer.price.is_some() {
        line.extend(entry(&offer.label, &offer.detail));
    }
    if let Some(card) = offer.becomes.as_ref().or(offer.card.as_ref()) {
        line.extend(glossary(card, theme).spans);
    }
    for (term, meaning) in &offer.glossary {
        line.extend(entry(term, meaning));
    }
    line
}

/// `arrows` is the hint for the keys that move the selection.
pub(super) fn footer(canvas: &mut Canvas<'_>, choice: &ChoiceView, arrows: Hint, ui: &Ui) {
    let can_go_back = choice.options.iter().any(|offer| offer.goes_back);
    let back = if can_go_back { "back" } else { "menu" };
    let hints = [
        Hint::Digits(choice.options.len(), "choose"),
        arrows,
        Hint::Key(Action::Deck, choice.owned),
        Hint::Key(Action::Inspect, "inspect"),
        Hint::Key(Action::Hint, "advice"),
        Hint::Key(Action::Back, back),
        Hint::Key(Action::Help, "help"),
    ];
    canvas.footer(ui, &hints);
}
