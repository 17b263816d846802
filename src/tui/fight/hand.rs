//! The hand: cards side by side, or a list when there are too many for that.

use ratatui::layout::{Margin, Rect};

use super::frame::Frame;
use crate::tui::card::CardFace;
use crate::tui::focus::Focus;
use crate::tui::kits::kit_panes;
use crate::tui::paint::{Canvas, centred, styled, width};
use crate::tui::spot::Spot;

const NARROWEST_CARD: u16 = 13;
const SHORTEST_CARD: u16 = 4;
/// A card this wide is wide enough, however long its name.
const WIDE_ENOUGH: u16 = 16;
/// Cards at least this wide stand a column apart.
const ROOMY_CARD: u16 = 20;
/// An area at least this tall has a row to spare.
const ROOMY_ROWS: u16 = 8;
const LONGEST_NAME: u16 = 18;

/// What becomes of cards that are too narrow for their names.
#[derive(Clone, Copy)]
pub(super) enum Narrow {
    List,
    CutNames,
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, frame: &Frame<'_>, focus: &Focus) {
    let fight = frame.fight;
    if fight.hand.is_empty() {
        let banner = frame.animation.and_then(|animation| animation.banner());
        let text = styled(banner.unwrap_or("No cards in hand"), canvas.theme.quiet);
        canvas.centre(centred(area, area.width, 1), text);
        return;
    }
    let faces: Vec<CardFace<'_>> = (0..fight.hand.len())
        .map(|place| face(canvas, frame, focus, place))
        .collect();
    let narrow = if kit_panes(fight.kit).reads_well_as_a_list() {
        Narrow::List
    } else {
        Narrow::CutNames
    };
    draw_faces(canvas, area, &faces, narrow);
}

/// The mouse knows each by its place.
pub(super) fn draw_faces(
    canvas: &mut Canvas<'_>,
    area: Rect,
    faces: &[CardFace<'_>],
    narrow: Narrow,
) {
    let names = faces.iter().map(|face| width(&face.card.name));
    let name_columns = names.max().unwrap_or(0).min(LONGEST_NAME);
    let least_columns = match narrow {
        // The key and the borders take four.
        Narrow::List => (name_columns + 4).clamp(NARROWEST_CARD, WIDE_ENOUGH),
        Narrow::CutNames => NARROWEST_CARD,
    };
    match spread(area, faces.len() as u16, least_columns) {
        Some(areas) => draw_cards(canvas, &areas, faces),
        None => draw_list(canvas, area, faces, name_columns),
    }
}

fn face<'a>(canvas: &Canvas<'_>, frame: &Frame<'a>, focus: &Focus, place: usize) -> CardFace<'a> {
    let fight = frame.fight;
    let held = &fight.hand[place];
    let foot = kit_panes(fight.kit).card_foot(fight, place);
    let mut face = CardFace {
        short_text: &held.short_text,
        printed: &held.printed.text,
        key: canvas.digits.label(place),
        selected: place == focus.card && focus.item.is_none() && !frame.is_busy(),
        foot: foot.map(|foot| styled(foot, canvas.theme.strong)),
        usable: held.refusal.is_none() && (!fight.is_aiming() || fight.aiming == Some(place)),
        ..CardFace::of(&held.card)
    };
    // The selected card shows its numbers for the selected target.
    if face.selected
        && let Some(preview) = focus.preview(fight, &frame.player.items)
        && preview.text != held.card.text
    {
        face.text = &preview.text;
        face.short_text = &preview.text;
    }
    face
}

/// Each card's area, in one row or else two; `None` if they would be too small.
fn spread(area: Rect, count: u16, least_columns: u16) -> Option<Vec<Rect>> {
    let most_columns = (area.height * 3).clamp(ROOMY_CARD, 30);
    let columns_in = |rows: u16| (area.width / count.div_ceil(rows).max(1)).min(most_columns);
    let fits = |rows: u16| area.height / rows >= SHORTEST_CARD && columns_in(rows) >= least_columns;
    let rows = (1..=2).find(|rows| fits(*rows))?;
    let across = count.div_ceil(rows);
    let columns = columns_in(rows);
    let height = area.height / rows;
    let gap = if columns >= ROOMY_CARD { 1 } else { 0 };
    let all = centred(area, columns * across, height * rows);
    let card_area = |card: u16| Rect {
        x: all.x + card % across * columns,
        y: all.y + card / across * height,
        width: columns - gap,
        height,
    };
    Some((0..count).map(card_area).collect())
}

fn draw_cards(canvas: &mut Canvas<'_>, areas: &[Rect], faces: &[CardFace<'_>]) {
    for (place, face) in faces.iter().enumerate() {
        let mut area = areas[place];
        // The selected card stands above the others.
        if area.height >= ROOMY_ROWS {
            area.height -= 1;
            if !face.selected {
                area.y += 1;
            }
        }
        face.draw(canvas, area);
        canvas.spot(area, Spot::Item(place));
    }
}

/// In two columns, and in pages if it is longer than those.
fn draw_list(canvas: &mut Canvas<'_>, area: Rect, faces: &[CardFace<'_>], name_columns: u16) {
    let margin = if area.height >= ROOMY_ROWS { 1 } else { 0 };
    let area = area.inner(Margin::new(0, margin));
    let left = Rect {
        width: (area.width / 2).saturating_sub(1),
        ..area
    };
    let right = Rect {
        x: area.x + area.width / 2,
        ..left
    };
    let selected = faces.iter().position(|face| face.selected);
    let page_size = usize::from(area.height.max(1)) * 2;
    let first = selected.unwrap_or(0) / page_size * page_size;
    let page = faces.iter().skip(first).take(page_size);
    let rows = page.map(|face| face.as_row(name_columns, canvas.theme));
    let mut left_rows: Vec<_> = rows.collect();
    let on_the_left = left_rows.len().div_ceil(2);
    let right_rows = left_rows.split_off(on_the_left);
    let selected = selected.unwrap_or(usize::MAX);
    canvas.menu(left, left_rows, selected, first);
    canvas.menu(right, right_rows, selected, first + on_the_left);
    canvas.scroll_marks(right, first > 0, first + page_size < faces.len());
}
