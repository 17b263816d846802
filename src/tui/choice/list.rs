//! The offers that are not shown as cards, one below the other.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::modes::view::Offer;
use crate::tui::card::shortened;
use crate::tui::paint::{Canvas, centred, line_width, padded, plain, row, styled, width, wrap};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;

/// What a menu puts before each row, for the `▶` of the selected one.
const POINTER_COLUMNS: u16 = 2;
/// A detail starts below its label, past the pointer and the key.
const DETAIL_INDENT: u16 = POINTER_COLUMNS + 2;
const MOST_DETAIL_ROWS: usize = 5;
/// Labels and prices are padded to these widths, so that the prices line up.
const LABEL_COLUMNS: u16 = 16;
const KIND_COLUMNS: usize = 6;
const PRICE_COLUMNS: usize = 9;
const LEAST_ROWS_TO_WRAP_WARES: u16 = 32;

pub(super) struct OfferList {
    items: Vec<Item>,
}

struct Item {
    /// Its place among all the options, the cards included.
    place: usize,
    heading: Line<'static>,
    detail: Vec<Line<'static>>,
}

impl OfferList {
    /// Lists the options that follow the first `card_count`.
    pub fn new(canvas: &Canvas<'_>, options: &[Offer], card_count: usize, columns: u16) -> Self {
        let theme = canvas.theme;
        let detail_columns = columns.saturating_sub(POINTER_COLUMNS + DETAIL_INDENT);
        let is_tall = canvas.area().height >= LEAST_ROWS_TO_WRAP_WARES;
        let mut items = Vec::new();
        for (place, offer) in options.iter().enumerate().skip(card_count) {
            let key = canvas.digits.label(place);
            let mut heading = heading(offer, &key, columns - POINTER_COLUMNS, theme);
            let mut detail = Vec::new();
            if offer.price.is_some() {
                let room = columns.saturating_sub(POINTER_COLUMNS + line_width(&heading));
                let mut lines = beside_a_price(&offer.detail, room, is_tall, theme).into_iter();
                let indent = line_width(&heading).saturating_sub(DETAIL_INDENT - POINTER_COLUMNS);
                heading.extend(lines.next().into_iter().flatten());
                for mut line in lines {
                    line.spans.insert(0, plain(padded("", indent)));
                    detail.push(line);
                }
            } else if card_count == 0 {
                // Cards leave no room for details.
                detail = detail_lines(offer, detail_columns, theme);
            }
            items.push(Item {
                place,
                heading,
                detail,
            });
        }
        Self { items }
    }

    pub fn rows(&self) -> u16 {
        self.lines().count() as u16
    }

    fn lines(&self) -> impl Iterator<Item = &Line<'static>> {
        self.items
            .iter()
            .flat_map(|item| std::iter::once(&item.heading).chain(&item.detail))
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, area: Rect, selected: usize) {
        let widest = self.lines().map(line_width).max().unwrap_or(0);
        let area = centred(area, widest.saturating_add(DETAIL_INDENT + 1), area.height);
        let mut offset = 0;
        for item in self.items {
            canvas.menu(row(area, offset), vec![item.heading], selected, item.place);
            offset += 1;
            for line in item.detail {
                let whole_row = row(area, offset);
                let indented = Rect {
                    x: area.x + DETAIL_INDENT,
                    width: area.width.saturating_sub(DETAIL_INDENT),
                    ..whole_row
                };
                canvas.left(indented, line);
                canvas.spot(whole_row, Spot::Item(item.place));
                offset += 1;
            }
        }
    }

    /// For a screen with no room for them all.
    pub fn keep_only_the_detail_of(&mut self, selected: usize) {
        for item in self.items.iter_mut().filter(|item| item.place != selected) {
            item.detail.clear();
        }
    }
}

/// The key and the label, and then the price, or else why it can't be taken.
fn heading(offer: &Offer, key: &str, columns: u16, theme: &Theme) -> Line<'static> {
    let style = if offer.refusal.is_some() {
        theme.quiet
    } else {
        theme.strong
    };
    let mut line = Line::from(vec![
        styled(format!("{key} "), theme.accent),
        styled(&offer.label, style),
    ]);
    if offer.lethal {
        line.push_span(styled(
            "  THIS WILL KILL YOU",
            theme.harm.patch(theme.strong),
        ));
    }
    if let Some(price) = price_tag(offer, theme) {
        let padding = LABEL_COLUMNS.saturating_sub(width(&offer.label));
        line.extend([
            plain(padded("", padding)),
            styled(
                format!("{:>KIND_COLUMNS$}", offer.kind.unwrap_or("")),
                theme.special,
            ),
            styled(format!("{:>PRICE_COLUMNS$}  ", price.content), price.style),
        ]);
    } else if let Some(refusal) = &offer.refusal {
        let refusal = refusal.trim_end_matches('.');
        let why_not = format!("  ({refusal})");
        // It is also given below, once the offer is selected.
        if line_width(&line).saturating_add(width(&why_not)) <= columns {
            line.push_span(styled(why_not, theme.quiet));
        }
    }
    line
}

/// What a ware does, in the fullest form that fits one row, or on a tall screen two.
fn beside_a_price(detail: &str, columns: u16, is_tall: bool, theme: &Theme) -> Vec<Line<'static>> {
    let forms = [detail.into(), shortened(detail), "select to read".into()];
    let mut forms = forms
        .into_iter()
        .map(|text| wrap(&styled(text, theme.quiet).into(), columns));
    let most_rows = if is_tall { 2 } else { 1 };
    forms
        .find(|lines| lines.len() <= most_rows)
        .unwrap_or_default()
}

fn detail_lines(offer: &Offer, columns: u16, theme: &Theme) -> Vec<Line<'static>> {
    if let Some(omen) = &offer.omen {
        let mut lines = headed("Bane  ", theme.harm, &omen.bane, columns);
        if let Some(boon) = &omen.boon {
            lines.extend(headed("Boon  ", theme.good, boon, columns));
        }
        return lines;
    }
    if offer.detail.is_empty() {
        return Vec::new();
    }
    let mut lines = wrap(&styled(&offer.detail, theme.quiet).into(), columns);
    lines.truncate(MOST_DETAIL_ROWS);
    lines
}

/// Text that wraps beside its heading, and not under it.
fn headed(heading: &str, style: Style, text: &str, columns: u16) -> Vec<Line<'static>> {
    let indent = width(heading);
    let mut lines = wrap(&plain(text).into(), columns.saturating_sub(indent));
    for (index, line) in lines.iter_mut().enumerate() {
        let margin = if index == 0 { heading } else { "" };
        line.spans.insert(0, styled(padded(margin, indent), style));
    }
    lines
}

/// The price, in red if the offer can't be taken; "sold" for a card that is gone.
pub(super) fn price_tag(offer: &Offer, theme: &Theme) -> Option<Span<'static>> {
    match (offer.price, &offer.refusal) {
        (Some(price), None) if offer.on_sale => Some(styled(
            format!("sale: {price}"),
            theme.good.patch(theme.strong),
        )),
        (Some(price), Some(_)) if offer.on_sale => {
            Some(styled(format!("sale: {price}"), theme.harm))
        }
        (Some(price), None) => Some(styled(format!("{price} gold"), theme.strong)),
        (Some(price), Some(_)) => Some(styled(format!("{price} gold"), theme.harm)),
        (None, Some(_)) if offer.card.is_some() => Some(styled("sold", theme.quiet)),
        _ => None,
    }
}
