//! Each room's icon, and its name under that.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::Span;

use super::grid::{BOSS_FLOOR, Grid};
use super::route::Route;
use crate::content::Content;
use crate::data::text::capitalised;
use crate::modes::map::{Room, RoomKind};
use crate::tui::paint::{Canvas, Picture, styled};
use crate::tui::spot::Spot;

const BOSS_NAME_ROWS: u16 = 3;

/// The picture for each kind of room that the content has one for.
#[derive(Clone)]
pub(in crate::tui) struct Icons(Vec<(RoomKind, Picture)>);

impl Icons {
    pub fn of(content: &Content) -> Self {
        let icon =
            |kind: &RoomKind| Some((*kind, Picture::find(content, &format!("room_{kind}"))?));
        Self(RoomKind::ALL.iter().filter_map(icon).collect())
    }

    fn get(&self, kind: RoomKind) -> Option<Picture> {
        let (_, picture) = self.0.iter().find(|(known, _)| *known == kind)?;
        Some(picture.clone())
    }
}

pub(super) fn draw(canvas: &mut Canvas<'_>, grid: &Grid, route: &Route<'_>, icons: &Icons) {
    for (floor, room) in route.rooms() {
        let icon = grid.icon(floor, room.lane);
        if let Some(mut picture) = icons.get(room.kind).filter(|_| !icon.is_empty()) {
            if !route.is_lit(floor, room.lane) && route.option_for(floor, room.lane).is_none() {
                picture.tint = Some(canvas.theme.faded(canvas.theme.sprites.fallen, 0.45));
            }
            canvas.picture(icon, &picture, 1);
        }
        let area = grid.label(floor, room.lane);
        let covered = canvas.centre(area, label(canvas, route, floor, room));
        if let Some(option) = route.option_for(floor, room.lane) {
            canvas.spot(covered.union(icon), Spot::Item(option));
        }
        if floor == BOSS_FLOOR {
            let below = Rect {
                y: area.bottom(),
                height: BOSS_NAME_ROWS,
                width: area.width + 1,
                ..area
            };
            canvas.paragraph(below, route.map.boss.as_str(), Alignment::Center);
        }
    }
}

/// A room's name, after its key if it can be chosen, or a marker if it has been visited.
fn label(canvas: &Canvas<'_>, route: &Route<'_>, floor: usize, room: &Room) -> Span<'static> {
    let theme = canvas.theme;
    let name = capitalised(&room.kind.to_string());
    let lit_style = theme.room(room.kind).patch(theme.strong);
    if let Some(option) = route.option_for(floor, room.lane) {
        let style = if option == route.selected {
            theme.selected_row()
        } else {
            theme.accent
        };
        return styled(format!(" {} {name} ", canvas.digits.label(option)), style);
    }
    if !route.is_lit(floor, room.lane) {
        return styled(name.to_lowercase(), theme.quiet);
    }
    if floor >= route.next_floor() {
        return styled(name, lit_style);
    }
    let is_current = floor + 1 == route.next_floor();
    let text = if is_current {
        "▲ You".into()
    } else {
        format!("·{name}")
    };
    styled(text, theme.accent)
}
