//! The offers of a reward, a shop, a rest or a story, under its scene.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Line;

use super::list::{OfferList, price_tag};
use crate::content::Content;
use crate::modes::view::{ChoiceView, Offer};
use crate::tui::card::{CardFace, draw_fan};
use crate::tui::paint::{Canvas, centred, styled, wrap};
use crate::tui::scene::{Figure, LEAST_SCENE_ROWS, Setting};
use crate::tui::theme::Theme;

const MOST_TEXT_COLUMNS: u16 = 96;
const SHORTEST_CARD: u16 = 7;
const USUAL_CARD: u16 = 11;
const TALLEST_CARD: u16 = 17;
const MOST_SCENE_ROWS: u16 = 34;

/// The heights of its parts, from the top.
struct Rows {
    scene: u16,
    words: u16,
    cards: u16,
    list: u16,
    detail: u16,
    /// Between the parts below the scene.
    gap: u16,
}

impl Rows {
    /// Words come first, then cards, then the scene, and then some air between them all.
    fn share(height: u16, words: u16, has_cards: bool, list: u16, detail: u16) -> Self {
        let mut free = height.saturating_sub(words + list + detail);
        let cards = if has_cards {
            let wanted = (height * 3 / 10).clamp(USUAL_CARD, TALLEST_CARD);
            wanted.min(free).max(SHORTEST_CARD)
        } else {
            0
        };
        free = free.saturating_sub(cards);
        let gaps = 2 + u16::from(has_cards);
        let would_lose_scene = (LEAST_SCENE_ROWS..LEAST_SCENE_ROWS + gaps).contains(&free);
        let gap = u16::from(free >= gaps && !would_lose_scene);
        free -= gap * gaps;
        let scene = match free {
            ..LEAST_SCENE_ROWS => 0,
            _ => free.min(height * 3 / 5).min(MOST_SCENE_ROWS),
        };
        Self {
            scene,
            words,
            cards,
            list,
            detail,
            gap,
        }
    }
}

pub(super) fn text_columns(area: Rect) -> u16 {
    (area.width - 4).min(MOST_TEXT_COLUMNS)
}

/// Cards side by side, and the other options as a list. Gives the area left for detail.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    choice: &ChoiceView,
    selected: usize,
    setting: Setting<'_>,
    figures: &[Figure],
    detail_rows: u16,
) -> Rect {
    let options = &choice.options;
    let card_count = options.iter().take_while(|it| it.card.is_some()).count();
    let columns = text_columns(area);
    let words = words(choice, columns, canvas.theme);
    let has_cards = card_count > 0;
    // Under cards each offer has a single row, so that gets all the width there is.
    let list_columns = if has_cards { area.width - 4 } else { columns };
    let mut list = OfferList::new(canvas, options, card_count, list_columns);
    if words.len() + usize::from(list.rows()) > area.height.into() {
        list.keep_only_the_detail_of(selected);
    }
    let rows = Rows::share(
        area.height,
        words.len() as u16,
        has_cards,
        list.rows(),
        detail_rows,
    );

    setting.draw_above(canvas, area, rows.scene, figures);
    let [_, below] =
        Layout::vertical([Constraint::Length(rows.scene), Constraint::Fill(1)]).areas(area);
    let card_gap = if has_cards { rows.gap } else { 0 };
    let heights = [
        rows.words + rows.gap,
        rows.cards + card_gap,
        rows.list + rows.gap,
        rows.detail,
    ];
    // What can be chosen is the last to give way.
    let [words_area, mut cards, list_area, detail] = Layout::vertical([
        Constraint::Max(heights[0]),
        Constraint::Length(heights[1]),
        Constraint::Length(heights[2]),
        Constraint::Max(heights[3]),
    ])
    .areas(centred(below, area.width, heights.iter().sum()));

    canvas.lines(words_area, &words, Alignment::Center);
    if has_cards {
        cards.height = cards.height.saturating_sub(card_gap);
        draw_cards(
            canvas,
            cards,
            &options[..card_count],
            selected,
            setting.content,
        );
    }
    list.draw(canvas, list_area, selected);
    centred(detail, columns, detail.height)
}

/// The title, the news, and the question or story.
fn words(choice: &ChoiceView, columns: u16, theme: &Theme) -> Vec<Line<'static>> {
    let title = styled(&choice.title, theme.accent);
    let news = styled(choice.news.join(" "), theme.good);
    let text = styled(&choice.text, theme.plain);
    // With a single option the text is the end of a story, and the news is what came of it.
    let paragraphs = if choice.options.len() == 1 {
        [title, text, news]
    } else {
        [title, news, text]
    };
    let written = paragraphs.into_iter().filter(|it| !it.content.is_empty());
    written.flat_map(|it| wrap(&it.into(), columns)).collect()
}

fn draw_cards(
    canvas: &mut Canvas<'_>,
    area: Rect,
    offers: &[Offer],
    selected: usize,
    content: &Content,
) {
    let mut faces = Vec::new();
    for (place, offer) in offers.iter().enumerate() {
        faces.extend(offer.card.as_ref().map(|card| CardFace {
            key: canvas.digits.label(place),
            selected: place == selected,
            usable: offer.refusal.is_none(),
            foot: price_tag(offer, canvas.theme),
            ..CardFace::of(card)
        }));
    }
    draw_fan(canvas, area, &faces, content);
}
