//! What is said of the room in focus: a line under the map, and pages to inspect it by.

use ratatui::text::Line;

use super::route::{Place, Route};
use crate::content::Content;
use crate::modes::HeroMode;
use crate::modes::map::RoomKind;
use crate::modes::view::EnemyProfile;
use crate::tui::overlays::{Page, Reader};
use crate::tui::paint::{Picture, plain, styled};
use crate::tui::theme::Theme;

/// What the map names of it.
pub(super) fn summary(route: &Route<'_>, theme: &Theme) -> Line<'static> {
    let Place { floor, lane } = route.focus;
    let kind = route.map.floors.room(floor, lane).map(|room| room.kind);
    let kind = kind.unwrap_or(RoomKind::Fight);
    let text = match route.map.room_ahead(floor, lane) {
        _ if floor < route.next_floor() => "You are here.".into(),
        _ if kind == RoomKind::Story => "Stories keep their secret.".into(),
        Some(room) => room.summary(),
        None if kind == RoomKind::Boss => format!("{}.", route.map.boss),
        None => "The map tells no more.".into(),
    };
    let heading = format!("Floor {}, {kind}", floor + 1);
    let mut line = theme.entry(&heading, &text);
    if !route.is_lit(route.focus) {
        line.push_span(styled(" You can no longer reach it.", theme.quiet));
    }
    line
}

/// `None` if the map tells nothing of the room.
pub(in crate::tui) fn reader(
    game: &impl HeroMode,
    place: Place,
    content: &Content,
    theme: &Theme,
) -> Option<Reader> {
    let details = game.room_details(place.floor, place.lane);
    let page = |enemy: &EnemyProfile| {
        enemy_page(enemy, theme).with_picture(Picture::of(content, &enemy.sprite))
    };
    let mut pages: Vec<Page> = details.enemies.iter().map(page).collect();
    if !details.things.is_empty() {
        let things = details.things.iter();
        let lines = things.map(|(name, text)| theme.entry(name, text));
        pages.push(Page::new("What is there", lines.collect()));
    }
    let title = format!("Floor {}", place.floor + 1);
    (!pages.is_empty()).then(|| Reader::new(&title, pages))
}

fn enemy_page(enemy: &EnemyProfile, theme: &Theme) -> Page {
    let mut lines = vec![Line::from(vec![
        styled(&enemy.name, theme.accent),
        plain(format!("  {}", enemy.health())),
    ])];
    lines.extend(
        enemy
            .text
            .iter()
            .map(|text| styled(text, theme.quiet).into()),
    );
    lines.push(Line::default());
    for (term, meaning) in &enemy.notes {
        lines.push(theme.entry(term, meaning));
    }
    lines.push(Line::default());
    lines.push(
        styled(
            "Its moves are as written, before statuses and omens.",
            theme.quiet,
        )
        .into(),
    );
    Page::new(&enemy.name, lines)
}
