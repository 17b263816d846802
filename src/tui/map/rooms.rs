//! The rooms' names, and the boss's picture.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::grid::{BOSS_FLOOR, Grid, ROOM_COLUMNS};
use super::route::Route;
use crate::data::text::capitalised;
use crate::modes::map::Room;
use crate::tui::paint::{Canvas, Picture, row, styled, width};
use crate::tui::spot::Spot;

pub(super) fn draw(canvas: &mut Canvas<'_>, grid: &Grid, route: &Route<'_>) {
    for (floor, room) in route.rooms() {
        let label = label(canvas, route, floor, room);
        // A key or a marker hangs to the left, so that the names stay in line.
        let overhang = width(&label.content) - width(&name(room));
        let columns = overhang + ROOM_COLUMNS;
        let at = grid.room(floor, room.lane);
        let area = Rect::new(at.x.saturating_sub(overhang), at.y, columns, 1);
        let text = format!("{:<1$}", label.content, usize::from(columns));
        let covered = canvas.left(area, styled(text, label.style));
        if let Some(option) = route.option_for(floor, room.lane) {
            canvas.spot(covered, Spot::Item(option));
        }
    }
}

fn name(room: &Room) -> String {
    capitalised(&room.kind.to_string())
}

/// A room's name, after its key if it can be chosen, or a marker if it has been visited.
fn label(canvas: &Canvas<'_>, route: &Route<'_>, floor: usize, room: &Room) -> Span<'static> {
    let theme = canvas.theme;
    let name = name(room);
    let lit_style = theme.room(room.kind).patch(theme.strong);
    if let Some(option) = route.option_for(floor, room.lane) {
        let style = if option == route.selected {
            theme.selected
        } else {
            lit_style
        };
        return styled(format!("{} {name}", canvas.digits.label(option)), style);
    }
    if !route.is_lit(floor, room.lane) {
        return styled(name.to_lowercase(), theme.frame);
    }
    if floor >= route.next_floor() {
        return styled(name, lit_style);
    }
    let is_current = floor + 1 == route.next_floor();
    let marker = if is_current { "●" } else { "·" };
    styled(format!("{marker}{name}"), theme.accent)
}

/// The picture, over the word "Boss" and the boss's name.
pub(super) fn draw_boss(canvas: &mut Canvas<'_>, grid: &Grid, route: &Route<'_>, boss: &Picture) {
    let theme = canvas.theme;
    let picture = grid.boss_picture();
    let area = Rect {
        height: picture.height + 2,
        ..picture
    };
    canvas.picture(picture, boss, grid.boss_scale);
    let can_be_chosen = route.next_floor() == BOSS_FLOOR && !route.open_lanes.is_empty();
    let label = if can_be_chosen {
        styled("1 Boss", theme.selected)
    } else {
        styled("Boss", theme.harm.patch(theme.strong))
    };
    canvas.centre(row(area, picture.height), label);
    canvas.centre(row(area, picture.height + 1), route.map.boss.as_str());
    if can_be_chosen {
        canvas.spot(area, Spot::Item(0));
    }
}
