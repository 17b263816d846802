//! The offers of a reward, a shop, a rest or a story.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::intro::Intro;
use super::list::{OfferList, price_tag};
use crate::content::Content;
use crate::modes::view::{ChoiceView, Offer};
use crate::tui::card::CardFace;
use crate::tui::paint::{Canvas, Picture, centred, styled};
use crate::tui::spot::Spot;

const MOST_COLUMNS: u16 = 140;
const MOST_TEXT_COLUMNS: u16 = 102;
const TITLE_ROWS: u16 = 2;
const DETAIL_ROWS: u16 = 3;
/// The blank row below the intro, the cards and the list.
const GAP_ROWS: u16 = 1;
/// A shorter area has no room for a picture as well as cards.
const LEAST_ROWS_FOR_PICTURE_AND_CARDS: u16 = 30;
/// The picture grows by a step for each so many rows of the area.
const ROWS_PER_PICTURE_SCALE: u16 = 17;
const MOST_PICTURE_SCALE: u16 = 3;
const SHORTEST_CARD: u16 = 8;
const TALLEST_CARD: u16 = 13;
/// Cards with this many columns each stand apart.
const ROOMY_CARD: u16 = 22;

/// Cards side by side, and the other options as a list. Gives the area left for detail.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    choice: &ChoiceView,
    picture: Option<Picture>,
    selected: usize,
    content: &Content,
) -> Rect {
    let theme = canvas.theme;
    let options = &choice.options;
    let card_count = options
        .iter()
        .take_while(|offer| offer.card.is_some())
        .count();
    let has_cards = card_count > 0;
    let text_columns = (area.width - 2).min(MOST_TEXT_COLUMNS);

    let picture_fits = !has_cards || area.height >= LEAST_ROWS_FOR_PICTURE_AND_CARDS;
    let picture = picture.filter(|_| picture_fits);
    let scale = (area.height / ROWS_PER_PICTURE_SCALE).clamp(1, MOST_PICTURE_SCALE);
    let intro = Intro::new(choice, picture, scale, text_columns, theme);
    let list = OfferList::new(canvas, options, card_count, text_columns);

    let intro_rows = match intro.rows() {
        0 => 0,
        rows => rows + GAP_ROWS,
    };
    let card_rows = if has_cards {
        (area.height * 2 / 5).clamp(SHORTEST_CARD, TALLEST_CARD) + GAP_ROWS
    } else {
        0
    };
    let list_rows = list.rows() + GAP_ROWS;
    let rows = TITLE_ROWS + intro_rows + card_rows + list_rows + DETAIL_ROWS;
    let [title, intro_area, cards_area, list_area, detail] = Layout::vertical([
        Constraint::Max(TITLE_ROWS),
        Constraint::Max(intro_rows),
        Constraint::Length(card_rows),
        Constraint::Length(list_rows),
        Constraint::Max(DETAIL_ROWS),
    ])
    .areas(centred(area, MOST_COLUMNS, rows));

    canvas.centre(title, styled(&choice.title, theme.accent));
    intro.draw(canvas, intro_area);
    if has_cards {
        // A card keeps its proportions, however much room there is.
        let widest_card = card_rows * 5 / 2 + 2;
        draw_cards(
            canvas,
            cards_area,
            &options[..card_count],
            widest_card,
            selected,
            content,
        );
    }
    list.draw(canvas, list_area, selected);
    centred(detail, text_columns, detail.height)
}

fn draw_cards(
    canvas: &mut Canvas<'_>,
    area: Rect,
    offers: &[Offer],
    widest_card: u16,
    selected: usize,
    content: &Content,
) {
    let count = offers.len() as u16;
    let columns = (area.width / count).min(widest_card);
    let margin = if columns >= ROOMY_CARD { 1 } else { 0 };
    let left = centred(area, columns * count, 1).x;
    for (place, offer) in offers.iter().enumerate() {
        let Some(card) = &offer.card else {
            continue;
        };
        let slot = Rect {
            x: left + place as u16 * columns,
            y: area.y,
            width: columns,
            height: area.height.saturating_sub(GAP_ROWS),
        };
        let card_area = slot.inner(Margin::new(margin, 0));
        let face = CardFace {
            key: canvas.digits.label(place),
            selected: place == selected,
            usable: offer.refusal.is_none(),
            foot: price_tag(offer, canvas.theme),
            ..CardFace::of(card)
        };
        face.draw(canvas, card_area, content);
        canvas.spot(card_area, Spot::Item(place));
    }
}
