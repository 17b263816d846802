//! The grid. In each tile the top row is for threats and names, and the bottom row for ground and health.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::combat::{FighterId, Side};
use crate::kits::tactics::{Goal, Terrain, Tile};
use crate::modes::skirmish::view::{SkirmishView, UnitView};
use crate::tui::paint::{Canvas, padded, row, styled, theme};
use crate::tui::screen::Spot;

const WATER: Style = theme::PLAIN.fg(Color::Cyan);
const REEDS: Style = theme::PLAIN.fg(Color::Yellow);

/// What is laid over the board.
#[derive(Default)]
pub(super) struct Marks<'a> {
    pub cursor: Option<Tile>,
    pub selected: Option<FighterId>,
    /// Where the selected unit can go.
    pub reach: &'a [Tile],
    /// Where its move can be aimed.
    pub aims: Vec<Tile>,
    /// What a move falls on.
    pub struck: &'a [Tile],
}

/// One tile's columns and rows, for a board that is to fit an area.
pub(super) fn tile_size(view: &SkirmishView, area: Rect) -> (u16, u16) {
    let Tile(columns, rows) = view.ground.size();
    let height = (area.height / rows as u16).clamp(2, 6);
    ((area.width / columns as u16).clamp(7, 3 * height + 1), height)
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, view: &SkirmishView, marks: &Marks<'_>) {
    let (width, height) = tile_size(view, area);
    for tile in view.ground.tiles() {
        let cell = Rect::new(area.x + tile.0 as u16 * width, area.y + tile.1 as u16 * height, width, height);
        let inside = cell.inner(Margin::new(1, 0));
        canvas.spot(cell, Spot::Tile(tile));
        ground(canvas, cell, view.ground.at(tile), marks.reach.contains(&tile));
        let numbers: String = view.threats_on(tile).map(|one| one.number.to_string()).collect();
        if !numbers.is_empty() {
            canvas.fill(Rect { height: height - 1, ..cell }, '╱', theme::HARM);
            canvas.centre(row(inside, (height - 2) / 2), styled(format!("!{numbers}"), theme::ALARM));
        }
        if let Some(one) = view.unit_at(tile) {
            unit(canvas, inside, view, one, marks.selected == Some(one.id));
        }
        let edges = match () {
            () if marks.cursor == Some(tile) => Some((['[', ']'], theme::SELECTED)),
            () if marks.struck.contains(&tile) => Some((['▶', '◀'], theme::ENERGY)),
            () if marks.aims.contains(&tile) => Some((['(', ')'], theme::ENERGY)),
            () => None,
        };
        for (x, y, side) in (cell.y..cell.bottom()).flat_map(|y| [(cell.x, y, 0), (cell.right() - 1, y, 1)]) {
            edges.into_iter().for_each(|(symbols, style)| canvas.cell(x, y, symbols[side], style));
        }
    }
}

fn ground(canvas: &mut Canvas<'_>, cell: Rect, terrain: Terrain, is_in_reach: bool) {
    let foot = row(cell, cell.height - 1);
    match terrain {
        Terrain::Wall => canvas.fill(cell, '█', theme::FRAME),
        Terrain::Hazard => canvas.fill(cell, '~', WATER),
        Terrain::Cover => canvas.fill(foot, '▲', REEDS),
        Terrain::Floor => canvas.cell(foot.x + foot.width / 2, foot.y, '·', theme::QUIET),
    }
    if is_in_reach {
        canvas.fill(foot.inner(Margin::new(if terrain == Terrain::Floor { 1 } else { 2 }, 0)), '░', theme::ACCENT);
    }
}

/// `12`, or `12→6` if the enemies' turn will change it.
pub(super) fn health(one: &UnitView) -> Span<'static> {
    match one.hp_after {
        after if after == one.hp.into() => styled(one.hp.to_string(), theme::STRONG),
        after if one.id.side() == Side::Player => {
            styled(format!("{}→{after}", one.hp), theme::HARM.patch(theme::STRONG))
        }
        after => styled(format!("{}→{after}", one.hp), theme::GOOD.patch(theme::STRONG)),
    }
}

pub(super) fn tint(one: &UnitView) -> Style {
    match one.id.side() {
        Side::Enemy => theme::PLAIN.fg(Color::LightMagenta),
        Side::Player if !one.is_ready() => theme::FRAME,
        Side::Player if one.id == FighterId::HERO => theme::GOOD,
        Side::Player => WATER,
    }
}

fn unit(canvas: &mut Canvas<'_>, area: Rect, view: &SkirmishView, one: &UnitView, is_selected: bool) {
    let aimed = one.threat.as_ref().and_then(|threat| threat.tiles.first()).map(|tile| tile.minus(one.at).heading());
    let arrow = match aimed.filter(|_| {
        one.threat.as_ref().is_some_and(|threat| one.moves[threat.r#move].shape != crate::kits::tactics::Shape::Ring)
    }) {
        Some(Tile(1, _)) => "→",
        Some(Tile(-1, _)) => "←",
        Some(Tile(_, 1)) => "↓",
        Some(Tile(_, -1)) => "↑",
        _ => "",
    };
    let (before, after) = match one.id.side() {
        Side::Enemy => (format!("{}{}", one.number, if view.goal == Goal::Leader(one.id) { "◆" } else { "" }), arrow),
        Side::Player => (if is_selected { "▶" } else { "" }.into(), ""),
    };
    let room = usize::from(area.width).saturating_sub(before.chars().count() + after.chars().count());
    let name = padded(&one.name.chars().take(room).collect::<String>(), room as u16);
    let body = Rect { height: area.height - 1, ..area };
    canvas.fill(body, ' ', tint(one).patch(theme::SELECTED));
    canvas
        .centre(row(body, body.height / 2), styled(format!("{before}{name}{after}"), tint(one).patch(theme::SELECTED)));
    let foot = row(area, area.height - 1);
    canvas.fill(foot, ' ', theme::PLAIN);
    canvas.centre(foot, health(one));
}
