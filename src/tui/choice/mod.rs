//! A choice between fights: a reward, a shop, a rest, a story, or a card of the deck.

mod deck;
mod list;
mod offers;

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::Line;

use super::card::upgrade_of;
use super::keys::Action;
use super::paint::{Canvas, Hint, Picture, plain, split_footer, styled, wrap};
use super::scene::{Figure, Setting};
use super::theme::Theme;
use super::ui::Ui;
use crate::modes::view::{ChoiceView, Offer};
use crate::tui::paint::extend_if_it_fits;

const MOST_CARDS_ABREAST: usize = 6;
/// How large a scene's picture is drawn, beside a hero.
const SCENE_SIZE: f64 = 1.25;
/// The detail gets no more rows than this, but for what must be read.
const MOST_GLOSSARY_ROWS: u16 = 3;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    choice: &ChoiceView,
    selected: usize,
    setting: Setting<'_>,
    company: Vec<Picture>,
    ui: &Ui,
) {
    let theme = canvas.theme;
    let [area, _] = split_footer(area);
    let is_from_deck = is_listed(choice);
    let detail_area = if is_from_deck {
        setting.draw_behind(canvas, area);
        deck::draw(
            canvas,
            area.inner(Margin::new(1, 0)),
            choice,
            selected,
            setting.content,
        )
    } else {
        let recruit = choice
            .options
            .get(selected)
            .and_then(|it| it.sprite.as_ref());
        let recruit = recruit.map(|id| Picture::of_a_friend(setting.content, id));
        let friends = company.into_iter().chain(recruit);
        let mut figures: Vec<Figure> = friends.map(|it| Figure::new(it, 1.0)).collect();
        let picture = choice
            .sprite
            .as_ref()
            .and_then(|id| Picture::find(setting.content, id));
        figures.extend(picture.map(|picture| Figure::new(picture, SCENE_SIZE)));
        // As many rows for each offer, so that nothing moves with the selection.
        let columns = offers::text_columns(area);
        let rows = choice
            .options
            .iter()
            .map(|offer| detail(offer, columns, MOST_GLOSSARY_ROWS, theme).len());
        let detail_rows = rows.max().unwrap_or(0).max(1) as u16;
        offers::draw(
            canvas,
            area,
            choice,
            selected,
            setting,
            &figures,
            detail_rows,
        )
    };
    if let Some(offer) = choice.options.get(selected)
        && !canvas.message(detail_area, ui, Alignment::Center)
    {
        let lines = detail(offer, detail_area.width, detail_area.height, theme);
        canvas.lines(detail_area, &lines, Alignment::Center);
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

/// Why an offer can't be taken, what its row leaves out, and its upgrade. Then, as far as they fit
/// in `rows`, what its words mean.
fn detail(offer: &Offer, columns: u16, rows: u16, theme: &Theme) -> Vec<Line<'static>> {
    let entry = |term: &str, meaning: &str| theme.entry(term, &format!("{meaning} ")).spans;
    let mut line = Line::default();
    if let Some(refusal) = &offer.refusal {
        line.push_span(styled(format!("{refusal} "), theme.harm));
    }
    // An offer with a price has a single row in the list, which may have no room for its detail.
    if offer.card.is_none() && offer.price.is_some() {
        line.extend(entry(&offer.label, &offer.detail));
    }
    if let Some((card, upgrade)) = offer.card.as_ref().zip(offer.upgrade.as_ref()) {
        line.extend(upgrade_of(card, upgrade, theme));
        line.push_span(plain("  "));
    }
    let card = offer.becomes.as_ref().or(offer.card.as_ref());
    let terms = card.into_iter().flat_map(|card| &card.glossary);
    for (term, meaning) in terms.chain(&offer.glossary) {
        let spans = entry(term, meaning).into_iter();
        let quiet = spans.map(|it| it.patch_style(theme.quiet));
        extend_if_it_fits(&mut line, quiet, (columns, rows).into());
    }
    wrap(&line, columns)
}

/// `arrows` is the hint for the keys that move the selection.
fn footer(canvas: &mut Canvas<'_>, choice: &ChoiceView, arrows: Hint, ui: &Ui) {
    let can_go_back = choice.options.iter().any(|offer| offer.goes_back);
    let back = if can_go_back { "back" } else { "menu" };
    let mut hints = vec![Hint::Digits(choice.options.len(), "choose"), arrows];
    if choice.has_a_map {
        hints.push(Hint::Key(Action::Map, "map"));
    }
    if let Some(owned) = choice.owned {
        hints.push(Hint::Key(Action::Deck, owned));
        hints.push(Hint::Key(Action::Inspect, "inspect"));
    }
    hints.extend([
        Hint::Key(Action::Hint, "advice"),
        Hint::Key(Action::Back, back),
        Hint::Key(Action::Help, "help"),
    ]);
    canvas.footer(ui, &hints);
}
