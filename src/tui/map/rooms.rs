//! Each room's icon, and under that its name and what it holds.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use super::grid::Grid;
use super::route::{Place, Route};
use crate::content::Content;
use crate::data::text::{capitalised, stacked};
use crate::modes::map::RoomKind;
use crate::modes::view::RoomView;
use crate::tui::paint::{Canvas, Picture, row, styled, width, wrap};
use crate::tui::spot::Spot;

/// Between the names of two floors.
const PATH_COLUMNS: u16 = 4;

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
    let theme = canvas.theme;
    for (place, room) in route.rooms() {
        if !grid.floors.contains(&place.floor) {
            continue;
        }
        let option = route.option_for(place);
        let is_bright = route.is_lit(place) || option.is_some();
        let icon = grid.icon(route, place);
        if let Some(mut picture) = icons.get(room.kind).filter(|_| !icon.is_empty()) {
            if !is_bright {
                picture.tint = Some(theme.faded(theme.sprites.fallen, 0.45));
            }
            canvas.picture(icon, &picture, 1);
        }
        let area = grid.label(route, place);
        let named = route.map.room_ahead(place.floor, place.lane);
        let columns = area.width.saturating_sub(PATH_COLUMNS);
        let name = name(room.kind, named, columns);
        let label = label(canvas, route, place, room.kind, name.clone());
        let mut covered = icon.union(canvas.centre(row(area, 0), label));
        let below = Size::new(columns, area.height - 1);
        let holdings = named.map_or_else(Vec::new, |it| holdings(it, &name, below));
        let style = if is_bright { theme.plain } else { theme.quiet };
        for (offset, text) in (1..area.height).zip(holdings) {
            covered =
                covered.union(canvas.centre(row(area, offset), styled(text.to_string(), style)));
        }
        match option {
            Some(option) => canvas.spot(covered, Spot::Item(option)),
            None if place.floor >= route.next_floor() => canvas.spot(covered, Spot::Room(place)),
            None => {}
        }
    }
}

/// Most rooms are ordinary fights, so those go by their enemies. The rest go by their kind.
fn name(kind: RoomKind, room: Option<&RoomView>, columns: u16) -> String {
    let enemies = room.and_then(|room| enemies(room, columns));
    match (kind, enemies) {
        (RoomKind::Fight, Some(enemies)) => enemies,
        (RoomKind::Treasure, _) => "Chest".into(),
        _ => capitalised(&kind.to_string()),
    }
}

/// A room's name, after its key if it can be chosen, or a marker if it has been visited.
fn label(
    canvas: &Canvas<'_>,
    route: &Route<'_>,
    place: Place,
    kind: RoomKind,
    name: String,
) -> Span<'static> {
    let theme = canvas.theme;
    let is_in_focus = place == route.focus && place.floor >= route.next_floor();
    if let Some(option) = route.option_for(place) {
        let style = if is_in_focus {
            theme.selected_row()
        } else {
            theme.accent
        };
        return styled(format!(" {} {name} ", canvas.digits.label(option)), style);
    }
    if is_in_focus {
        return styled(format!("[{name}]"), theme.selected_row());
    }
    if !route.is_lit(place) {
        return styled(name, theme.quiet);
    }
    if place.floor >= route.next_floor() {
        return match kind {
            RoomKind::Fight => styled(name, theme.plain),
            _ => styled(name, theme.room(kind).patch(theme.strong)),
        };
    }
    let is_current = place.floor + 1 == route.next_floor();
    let text = if is_current {
        "▲ You".into()
    } else {
        format!("·{name}")
    };
    styled(text, theme.accent)
}

/// The enemies that its name leaves out, and then its prize, as far as they fit.
fn holdings(room: &RoomView, name: &str, room_for: Size) -> Vec<Line<'static>> {
    let fits = |text: &str| width(text) <= room_for.width;
    if room.kind == RoomKind::Fight {
        let all = room.enemies.iter().map(|enemy| last_word(enemy.name()));
        let others = stacked(all.filter(|word| !name.contains(word)));
        let rows = wrap(&others.clone().into(), room_for.width);
        let is_whole = others.split(' ').all(fits) && rows.len() <= room_for.height.into();
        return if is_whole { rows } else { Vec::new() };
    }
    let enemies = enemies(room, room_for.width);
    let mut lines = Vec::from_iter(enemies.map(Line::from));
    if let Some(prize) = room.relic.as_ref().or(room.sale.as_ref())
        && prize.name().split(' ').all(fits)
    {
        let rows = wrap(&prize.to_string().into(), room_for.width);
        if lines.len() + rows.len() <= room_for.height.into() {
            lines.extend(rows);
        }
    }
    lines
}

/// In the fullest words that fit.
fn enemies(room: &RoomView, columns: u16) -> Option<String> {
    let mut forms = enemy_forms(room).into_iter();
    forms.find(|form| width(form) <= columns)
}

fn enemy_forms(room: &RoomView) -> Vec<String> {
    let Some((first, others)) = room.enemies.split_first() else {
        return Vec::new();
    };
    let count = match others.len() {
        0 => String::new(),
        more if others.iter().all(|other| other == first) => format!("×{}", more + 1),
        more => format!("+{more}"),
    };
    let last_words = room.enemies.iter().map(|enemy| last_word(enemy.name()));
    let mut forms = vec![room.enemy_names(), stacked(last_words)];
    // With no room for the first one's name, another's still tells one group from the next.
    for name in room
        .enemies
        .iter()
        .flat_map(|it| [it.name(), last_word(it.name())])
    {
        forms.push(format!("{name} {count}").trim_end().into());
        forms.push(format!("{name}{count}"));
    }
    // After an option's key, a second number would read as part of it.
    forms.push(format!("foes ×{}", room.enemies.len()));
    forms
}

/// `Heron`, of `Grey Heron`.
fn last_word(name: &str) -> &str {
    name.rsplit(' ').next().unwrap_or_default()
}
