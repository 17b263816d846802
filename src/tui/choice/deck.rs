//! Choosing a card of the deck, to upgrade or remove.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::content::Content;
use crate::modes::view::{CardView, ChoiceView, Offer};
use crate::tui::card::CardFace;
use crate::tui::paint::{Canvas, centred, plain, row, styled};

const MOST_COLUMNS: u16 = 110;
const TITLE_ROWS: u16 = 2;
const GAP_ROWS: u16 = 1;
const DETAIL_ROWS: u16 = 3;
const LIST_COLUMNS: u16 = 25;
const WIDEST_CARD: u16 = 30;
const SHORTEST_CARD: u16 = 12;
const TALLEST_CARD: u16 = 18;
/// The arrow between a card and its upgrade, with a space on either side.
const ARROW_COLUMNS: u16 = 3;

/// The deck as a list, beside the selected card and what it would become.
/// Gives the area left for detail.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    choice: &ChoiceView,
    selected: usize,
    content: &Content,
) -> Rect {
    let card_rows = (area.height * 2 / 5).clamp(SHORTEST_CARD, TALLEST_CARD);
    let middle_rows = card_rows.max(choice.options.len() as u16);
    let rows = TITLE_ROWS + middle_rows + GAP_ROWS + DETAIL_ROWS;
    let [title, middle, gap, detail] = Layout::vertical([
        Constraint::Length(TITLE_ROWS),
        Constraint::Fill(1),
        Constraint::Length(GAP_ROWS),
        Constraint::Length(DETAIL_ROWS),
    ])
    .areas(centred(area, MOST_COLUMNS, rows));
    let [list, _, preview] = Layout::horizontal([
        Constraint::Length(LIST_COLUMNS),
        Constraint::Length(2),
        Constraint::Fill(1),
    ])
    .areas(middle);

    canvas.centre(title, styled(&choice.title, canvas.theme.accent));
    canvas.centre(row(title, 1), choice.text.as_str());
    // An effect may have done things before it asked.
    if choice.options.iter().all(|offer| offer.copies.is_none()) {
        canvas.centre(gap, styled(choice.news.join(" "), canvas.theme.good));
    }
    let options = choice.options.iter().enumerate();
    let lines = options.map(|(place, offer)| list_row(canvas, place, offer));
    canvas.menu(list, lines.collect(), selected, 0);

    if let Some(offer) = choice.options.get(selected)
        && let Some(card) = &offer.card
    {
        let card_columns = (preview.width.saturating_sub(ARROW_COLUMNS) / 2).min(WIDEST_CARD);
        match &offer.becomes {
            Some(upgraded) => {
                let both = centred(preview, 2 * card_columns + ARROW_COLUMNS, card_rows);
                draw_upgrade(canvas, both, card_columns, card, upgraded, content);
            }
            None => {
                CardFace::of(card).draw(canvas, centred(preview, card_columns, card_rows), content)
            }
        }
    }
    detail
}

/// `2 Strike ×4`.
fn list_row(canvas: &Canvas<'_>, place: usize, offer: &Offer) -> Line<'static> {
    let theme = canvas.theme;
    let tint = match &offer.card {
        Some(card) => theme.card(card.kind),
        None => theme.plain,
    };
    let copies = match offer.copies {
        Some(copies @ 2..) => format!(" ×{copies}"),
        _ => String::new(),
    };
    Line::from(vec![
        styled(format!("{} ", canvas.digits.label(place)), theme.accent),
        styled(&offer.label, tint.patch(theme.strong)),
        plain(copies),
    ])
}

/// The card, an arrow, and the upgraded card with its changed numbers marked.
fn draw_upgrade(
    canvas: &mut Canvas<'_>,
    area: Rect,
    card_columns: u16,
    card: &CardView,
    upgraded: &CardView,
    content: &Content,
) {
    let left = Rect {
        width: card_columns,
        ..area
    };
    let right = Rect {
        x: left.right() + ARROW_COLUMNS,
        ..left
    };
    CardFace::of(card).draw(canvas, left, content);
    let middle_y = area.y + area.height / 2;
    canvas.cell(left.right() + 1, middle_y, '▶', canvas.theme.accent);
    let upgraded = CardFace {
        printed: &card.text,
        selected: true,
        ..CardFace::of(upgraded)
    };
    upgraded.draw(canvas, right, content);
}
