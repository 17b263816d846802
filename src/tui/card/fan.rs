//! Where each of several cards lies: side by side, overlapping like a fan, or in stacks.

use ratatui::layout::Rect;

use super::face::CardFace;
use crate::tui::paint::{centred, width};

/// An overlapped card shows at least this many columns, its one border included.
const NARROWEST_SLIVER: u16 = 11;
/// Cards at least this wide stand a column apart.
const ROOMY_CARD: u16 = 20;
const USUAL_CARD: u16 = 23;
const WIDEST_CARD: u16 = 32;
/// The selected card is widened up to this, until its text fits.
const WIDEST_SELECTED: u16 = 44;
/// A card in a stack is no wider than this.
const WIDEST_ROW: u16 = 60;

pub(in crate::tui) enum Fan {
    /// Each card's area. Those nearer to the selected card lie over the others.
    Abreast(Vec<Rect>),
    /// A row for each card that is on this page, and the selected one whole.
    Stacked {
        rows: Vec<(usize, Rect)>,
        whole: Rect,
    },
}

impl Fan {
    pub fn of(area: Rect, faces: &[CardFace<'_>]) -> Self {
        let count = (faces.len() as u16).max(1);
        let widest = (area.height * 2).clamp(USUAL_CARD, WIDEST_CARD);
        let even = (area.width / count).min(widest);
        let words = faces.iter().flat_map(|face| face.card.name.split(' '));
        let longest_word = words.map(width).max().unwrap_or(0);
        let least = longest_word.saturating_add(1).max(NARROWEST_SLIVER);

        let selected = faces.iter().position(|face| face.selected);
        let needs = |face: &CardFace<'_>| face.columns_needed(area.height, WIDEST_SELECTED);
        let whole = selected.map_or(0, |place| needs(&faces[place]));
        let gap = if even >= ROOMY_CARD { 1 } else { 0 };
        if even - gap > least && even - gap >= whole {
            return Self::side_by_side(area, count, even, gap);
        }
        let whole = whole.max(even).max(least + 1);
        // The layout must not change its kind as the selection moves.
        let most_needed = faces.iter().map(needs).max().unwrap_or(0).max(whole);
        let sliver_beside = |whole: u16| area.width.saturating_sub(whole) / (count - 1).max(1);
        if sliver_beside(most_needed) >= least {
            let sliver = sliver_beside(whole).min(even);
            return Self::overlapping(area, count, selected.unwrap_or(0) as u16, whole, sliver);
        }
        Self::stacked(area, faces, most_needed)
    }

    fn side_by_side(area: Rect, count: u16, pitch: u16, gap: u16) -> Self {
        let all = centred(area, pitch * count - gap, area.height);
        let slot = |place: u16| Rect {
            x: all.x + place * pitch,
            width: pitch - gap,
            ..all
        };
        Self::Abreast((0..count).map(slot).collect())
    }

    fn overlapping(area: Rect, count: u16, selected: u16, whole: u16, sliver: u16) -> Self {
        let all = centred(area, whole + sliver * (count - 1), area.height);
        let slot = |place: u16| {
            let offset = if place <= selected {
                place * sliver
            } else {
                whole + (place - 1) * sliver - 1
            };
            Rect {
                x: all.x + offset,
                width: if place == selected { whole } else { sliver + 1 },
                ..all
            }
        };
        Self::Abreast((0..count).map(slot).collect())
    }

    /// In as few stacks as there is height for, and in pages if they would be too narrow.
    fn stacked(area: Rect, faces: &[CardFace<'_>], whole_columns: u16) -> Self {
        let height = usize::from(area.height.max(1));
        let widest_title = faces.iter().map(CardFace::edge_columns).max().unwrap_or(1);
        let whole_columns = whole_columns.max(ROOMY_CARD).min(area.width / 2);
        let room = area.width - whole_columns;
        let most_stacks = usize::from((room / widest_title).max(1));
        let stacks = faces.len().div_ceil(height).clamp(1, most_stacks);
        let page_size = stacks * height;
        let selected = faces.iter().position(|face| face.selected).unwrap_or(0);
        let first = selected / page_size * page_size;
        let page = first..faces.len().min(first + page_size);
        let depth = page.len().div_ceil(stacks).max(1);

        let pitch = (room / stacks as u16).min(WIDEST_ROW);
        let all = centred(area, pitch * stacks as u16 + whole_columns, area.height);
        let top = centred(all, all.width, depth as u16).y;
        let row = |place: usize| {
            let x = all.x + ((place - first) / depth) as u16 * pitch;
            let y = top + ((place - first) % depth) as u16;
            (place, Rect::new(x, y, pitch, 1))
        };
        Self::Stacked {
            rows: page.map(row).collect(),
            whole: Rect {
                x: all.right() - whole_columns,
                width: whole_columns,
                ..all
            },
        }
    }
}
