//! The grid.
//! In each tile the top row is for threats and names, and the bottom row for ground and health.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::combat::{FighterId, Side};
use crate::kits::tactics::{Goal, Shape, Terrain, Tile};
use crate::modes::view::skirmish::{SkirmishView, UnitView};
use crate::tui::paint::{Canvas, Picture, prefix, row, styled};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;

/// What is laid over the board.
#[derive(Default)]
pub(super) struct Marks<'a> {
    pub cursor: Option<Tile>,
    pub selected: Option<FighterId>,
    /// Where the selected unit can go.
    pub reach: &'a [Tile],
    /// Where its move can be aimed.
    pub aims: Vec<Tile>,
    /// The tiles that a move hits.
    pub struck: &'a [Tile],
    /// The enemies' turn is being shown, so a threat that is gone has been played.
    pub is_playing_out: bool,
    /// Of the unit under the cursor, or else the selected one. The panel shows it if there is room.
    pub portrait: Option<Picture>,
}

/// The size of one tile, for a board that is to fit an area.
fn tile_size(view: &SkirmishView, area: Rect) -> Size {
    let Tile(columns, rows) = view.ground.size();
    let height = (area.height / rows as u16).clamp(2, 6);
    let width = (area.width / columns as u16).clamp(7, 3 * height + 1);
    Size::new(width, height)
}

/// The size of the whole board, when it is to fit an area.
pub(super) fn size(view: &SkirmishView, area: Rect) -> Size {
    let Tile(columns, rows) = view.ground.size();
    let tile = tile_size(view, area);
    Size::new(tile.width * columns as u16, tile.height * rows as u16)
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, view: &SkirmishView, marks: &Marks<'_>) {
    let size = tile_size(view, area);
    for tile in view.ground.tiles() {
        let x = area.x + tile.0 as u16 * size.width;
        let y = area.y + tile.1 as u16 * size.height;
        draw_tile(
            canvas,
            Rect::new(x, y, size.width, size.height),
            tile,
            view,
            marks,
        );
    }
}

fn draw_tile(
    canvas: &mut Canvas<'_>,
    area: Rect,
    tile: Tile,
    view: &SkirmishView,
    marks: &Marks<'_>,
) {
    canvas.spot(area, Spot::Tile(tile));
    let terrain = view.ground.at(tile);
    draw_ground(canvas, area, terrain);
    if marks.reach.contains(&tile) {
        draw_reach(canvas, area, terrain);
    }
    let attackers: Vec<String> = view
        .threats_on(tile)
        .map(|enemy| enemy.number.to_string())
        .collect();
    if !attackers.is_empty() {
        draw_threat(canvas, area, &attackers);
    }
    let occupant = view.unit_at(tile);
    if let Some(unit) = occupant {
        let label = label(unit, view, marks, area.width - 2);
        draw_unit(canvas, area.inner(Margin::new(1, 0)), unit, &label);
    }
    draw_brackets(canvas, area, tile, marks);
    if let Some(unit) = occupant {
        draw_corners(canvas, area, unit, &attackers);
    }
}

fn draw_ground(canvas: &mut Canvas<'_>, area: Rect, terrain: Terrain) {
    let styles = &canvas.theme.skirmish;
    let [_, foot] = split_foot(area);
    match terrain {
        Terrain::Wall => canvas.fill(area, '█', styles.wall),
        Terrain::Hazard => canvas.fill(area, '~', styles.hazard),
        Terrain::Cover => canvas.fill(foot, '▲', styles.cover),
        Terrain::Floor => {
            let x = area.x + area.width / 2;
            let y = area.y + area.height / 2;
            canvas.cell(x, y, '·', styles.floor);
        }
    }
}

fn draw_reach(canvas: &mut Canvas<'_>, area: Rect, terrain: Terrain) {
    let [_, foot] = split_foot(area);
    // Other ground than floor must still show on either side of the shading.
    let margin = if terrain == Terrain::Floor { 1 } else { 2 };
    canvas.fill(foot.inner(Margin::new(margin, 0)), '░', canvas.theme.accent);
}

/// Hatching, with the numbers of the enemies who will strike the tile.
fn draw_threat(canvas: &mut Canvas<'_>, area: Rect, attackers: &[String]) {
    let theme = canvas.theme;
    let [body, _] = split_foot(area);
    canvas.fill(body, '╱', theme.harm);
    let warning = styled(format!("!{}", attackers.join("+")), theme.alarm);
    canvas.centre(row(body, (body.height - 1) / 2), warning);
}

fn label(unit: &UnitView, view: &SkirmishView, marks: &Marks<'_>, columns: u16) -> String {
    match unit.id.side() {
        Side::Player if marks.selected == Some(unit.id) => format!("▶{}", unit.name),
        Side::Player => unit.name.clone(),
        Side::Enemy => {
            let is_leader = view.goal == Goal::Leader(unit.id);
            let crown = if is_leader { "◆" } else { "" };
            let gap = if columns > 7 { " " } else { "" };
            format!("{}{crown}{gap}{}", unit.number, unit.name)
        }
    }
}

fn draw_unit(canvas: &mut Canvas<'_>, area: Rect, unit: &UnitView, label: &str) {
    let theme = canvas.theme;
    let [body, foot] = split_foot(area);
    let style = tint(unit, theme).patch(theme.selected);
    canvas.fill(body, ' ', style);
    canvas.centre(
        row(body, body.height / 2),
        styled(prefix(label, area.width), style),
    );
    canvas.fill(foot, ' ', theme.plain);
    canvas.centre(foot, health(unit, theme));
}

/// Marks the sides of a tile that is under the cursor, would be struck, or can be aimed at.
fn draw_brackets(canvas: &mut Canvas<'_>, area: Rect, tile: Tile, marks: &Marks<'_>) {
    let theme = canvas.theme;
    let ([left, right], style) = if marks.cursor == Some(tile) {
        (['[', ']'], theme.selected)
    } else if marks.struck.contains(&tile) {
        (['▶', '◀'], theme.energy)
    } else if marks.aims.contains(&tile) {
        (['(', ')'], theme.energy)
    } else {
        return;
    };
    for y in area.top()..area.bottom() {
        canvas.cell(area.left(), y, left, style);
        canvas.cell(area.right() - 1, y, right, style);
    }
}

/// A unit hides the hatching, so its tile's corners say who strikes it, or where it strikes.
fn draw_corners(canvas: &mut Canvas<'_>, area: Rect, unit: &UnitView, attackers: &[String]) {
    let theme = canvas.theme;
    let left = area.left();
    let right = area.right() - 1;
    let attacker_mark = match attackers {
        [] => None,
        [number] => number.chars().next(),
        _ => Some('+'),
    };
    if let Some(mark) = attacker_mark {
        canvas.cell(left, area.y, '!', theme.alarm);
        canvas.cell(right, area.y, mark, theme.alarm);
    } else if let Some(arrow) = threat_arrow(unit) {
        let x = if arrow == '←' { left } else { right };
        canvas.cell(x, area.y, arrow, theme.harm.patch(theme.strong));
    }
}

/// The direction in which an enemy will strike. A ring has none.
fn threat_arrow(unit: &UnitView) -> Option<char> {
    let threat = unit.threat.as_ref()?;
    if unit.moves[threat.r#move].shape == Shape::Ring {
        return None;
    }
    let offset = threat.tiles.first()?.minus(unit.at);
    Some(match offset.heading() {
        Tile(1, _) => '→',
        Tile(-1, _) => '←',
        Tile(_, 1) => '↓',
        _ => '↑',
    })
}

/// A tile but for its bottom row, and that row.
fn split_foot(area: Rect) -> [Rect; 2] {
    let height = area.height - 1;
    [Rect { height, ..area }, row(area, height)]
}

/// `12`, or `12→6` if the enemies' turn will change it.
pub(super) fn health(unit: &UnitView, theme: &Theme) -> Span<'static> {
    if unit.hp_after == unit.hp.into() {
        return styled(unit.hp.to_string(), theme.strong);
    }
    let colour = match unit.id.side() {
        Side::Player => theme.harm,
        Side::Enemy => theme.good,
    };
    styled(
        format!("{}→{}", unit.hp, unit.hp_after),
        colour.patch(theme.strong),
    )
}

pub(super) fn name_style(unit: &UnitView, theme: &Theme) -> Style {
    tint(unit, theme).patch(theme.strong)
}

fn tint(unit: &UnitView, theme: &Theme) -> Style {
    match unit.id.side() {
        Side::Enemy => theme.skirmish.enemy,
        Side::Player if !unit.is_ready() => theme.frame,
        Side::Player if unit.id == FighterId::HERO => theme.skirmish.hero,
        Side::Player => theme.skirmish.ally,
    }
}
