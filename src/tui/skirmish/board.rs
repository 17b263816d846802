//! The grid.
//! In each tile the top row is for threats and names, and the bottom row for ground and health.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::combat::{FighterId, Side};
use crate::kits::tactics::{Goal, Shape, Terrain, Tile};
use crate::modes::skirmish::view::{SkirmishView, UnitView};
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
    /// What a move falls on.
    pub struck: &'a [Tile],
    /// The enemies' turn is being shown, so a threat that is gone has been played.
    pub is_playing_out: bool,
    /// Of whoever is looked at, for a panel with room for it.
    pub portrait: Option<Picture>,
}

/// One tile's columns and rows, for a board that is to fit an area.
pub(super) fn tile_size(view: &SkirmishView, area: Rect) -> (u16, u16) {
    let Tile(columns, rows) = view.ground.size();
    let height = (area.height / rows as u16).clamp(2, 6);
    (
        (area.width / columns as u16).clamp(7, 3 * height + 1),
        height,
    )
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, view: &SkirmishView, marks: &Marks<'_>) {
    let theme = canvas.theme;
    let (width, height) = tile_size(view, area);
    for tile in view.ground.tiles() {
        let cell = Rect::new(
            area.x + tile.0 as u16 * width,
            area.y + tile.1 as u16 * height,
            width,
            height,
        );
        let inside = cell.inner(Margin::new(1, 0));
        canvas.spot(cell, Spot::Tile(tile));
        ground(
            canvas,
            cell,
            view.ground.at(tile),
            marks.reach.contains(&tile),
        );
        let numbers: Vec<String> = view
            .threats_on(tile)
            .map(|one| one.number.to_string())
            .collect();
        if !numbers.is_empty() {
            canvas.fill(
                Rect {
                    height: height - 1,
                    ..cell
                },
                '╱',
                theme.harm,
            );
            canvas.centre(
                row(cell, (height - 2) / 2),
                styled(format!("!{}", numbers.join("+")), theme.alarm),
            );
        }
        let occupant = view.unit_at(tile);
        if let Some(one) = occupant {
            unit(canvas, inside, view, one, marks.selected == Some(one.id));
        }
        let edges = match () {
            () if marks.cursor == Some(tile) => Some((['[', ']'], theme.selected)),
            () if marks.struck.contains(&tile) => Some((['▶', '◀'], theme.energy)),
            () if marks.aims.contains(&tile) => Some((['(', ')'], theme.energy)),
            () => None,
        };
        for (x, y, side) in
            (cell.y..cell.bottom()).flat_map(|y| [(cell.x, y, 0), (cell.right() - 1, y, 1)])
        {
            edges
                .into_iter()
                .for_each(|(symbols, style)| canvas.cell(x, y, symbols[side], style));
        }
        // A unit hides the hatching, so its tile's corners say who strikes it, or where it strikes.
        let left = cell.x;
        let right = cell.right() - 1;
        if let Some(first) = occupant
            .and(numbers.first())
            .and_then(|number| number.chars().next())
        {
            canvas.cell(left, cell.y, '!', theme.alarm);
            canvas.cell(
                right,
                cell.y,
                if numbers.len() > 1 { '+' } else { first },
                theme.alarm,
            );
        } else if let Some(arrow) = occupant.and_then(arrow) {
            canvas.cell(
                if arrow == '←' { left } else { right },
                cell.y,
                arrow,
                theme.harm.patch(theme.strong),
            );
        }
    }
}

fn ground(canvas: &mut Canvas<'_>, cell: Rect, terrain: Terrain, is_in_reach: bool) {
    let theme = canvas.theme;
    let foot = row(cell, cell.height - 1);
    match terrain {
        Terrain::Wall => canvas.fill(cell, '█', theme.skirmish.wall),
        Terrain::Hazard => canvas.fill(cell, '~', theme.skirmish.hazard),
        Terrain::Cover => canvas.fill(foot, '▲', theme.skirmish.cover),
        Terrain::Floor => canvas.cell(
            cell.x + cell.width / 2,
            cell.y + cell.height / 2,
            '·',
            theme.skirmish.floor,
        ),
    }
    if is_in_reach {
        canvas.fill(
            foot.inner(Margin::new(
                if terrain == Terrain::Floor { 1 } else { 2 },
                0,
            )),
            '░',
            theme.accent,
        );
    }
}

/// `12`, or `12→6` if the enemies' turn will change it.
pub(super) fn health(one: &UnitView, theme: &Theme) -> Span<'static> {
    match one.hp_after {
        after if after == one.hp.into() => styled(one.hp.to_string(), theme.strong),
        after if one.id.side() == Side::Player => styled(
            format!("{}→{after}", one.hp),
            theme.harm.patch(theme.strong),
        ),
        after => styled(
            format!("{}→{after}", one.hp),
            theme.good.patch(theme.strong),
        ),
    }
}

pub(super) fn tint(one: &UnitView, theme: &Theme) -> Style {
    match one.id.side() {
        Side::Enemy => theme.skirmish.enemy,
        Side::Player if !one.is_ready() => theme.frame,
        Side::Player if one.id == FighterId::HERO => theme.skirmish.hero,
        Side::Player => theme.skirmish.ally,
    }
}

/// The way that an enemy's threat lies.
fn arrow(one: &UnitView) -> Option<char> {
    let threat = one
        .threat
        .as_ref()
        .filter(|threat| one.moves[threat.r#move].shape != Shape::Ring)?;
    match threat.tiles.first()?.minus(one.at).heading() {
        Tile(1, _) => Some('→'),
        Tile(-1, _) => Some('←'),
        Tile(_, 1) => Some('↓'),
        _ => Some('↑'),
    }
}

fn unit(
    canvas: &mut Canvas<'_>,
    area: Rect,
    view: &SkirmishView,
    one: &UnitView,
    is_selected: bool,
) {
    let theme = canvas.theme;
    let mark = if view.goal == Goal::Leader(one.id) {
        "◆"
    } else {
        ""
    };
    let gap = if area.width > 7 { " " } else { "" };
    let label = match one.id.side() {
        Side::Enemy => format!("{}{mark}{gap}{}", one.number, one.name),
        Side::Player => format!("{}{}", if is_selected { "▶" } else { "" }, one.name),
    };
    let body = Rect {
        height: area.height - 1,
        ..area
    };
    canvas.fill(body, ' ', tint(one, theme).patch(theme.selected));
    canvas.centre(
        row(body, body.height / 2),
        styled(
            prefix(&label, area.width),
            tint(one, theme).patch(theme.selected),
        ),
    );
    let foot = row(area, area.height - 1);
    canvas.fill(foot, ' ', theme.plain);
    canvas.centre(foot, health(one, theme));
}
