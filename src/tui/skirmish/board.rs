//! The board, from the bottom up: the ground, arrows, units, and marks at the tiles' edges.
//!
//! It always shows things as they are. A preview adds ghosts, arrows and `14→7` to that.

use ratatui::layout::{Margin, Position, Rect};

use super::animation::SkirmishAnimation;
use super::arrows::Arrow;
use super::cursor::Preview;
use super::grid::Grid;
use super::ground::Tileset;
use super::route;
use super::token::{Health, Presence, Token, holds_a_sprite};
use crate::combat::FighterId;
use crate::content::{Content, Scenery};
use crate::kits::tactics::{Order, Terrain, Tile};
use crate::modes::view::skirmish::{ArrivalView, SkirmishView, UnitView};
use crate::tui::paint::{Canvas, Picture, centred, row, styled, width};
use crate::tui::spot::Spot;
use crate::tui::theme::{Theme, Tint};

/// What the player's attention adds to the board.
#[derive(Default)]
pub(super) struct Marks<'a> {
    pub cursor: Option<Tile>,
    pub selected: Option<FighterId>,
    /// Where the selected unit can go.
    pub reach: &'a [Tile],
    /// Where its move can be aimed.
    pub aims: Vec<Tile>,
    /// The tiles that the previewed move hits.
    pub struck: &'a [Tile],
    pub preview: Option<&'a Preview>,
}

pub(super) struct Board<'a> {
    pub view: &'a SkirmishView,
    pub grid: Grid,
    pub marks: &'a Marks<'a>,
    /// It moves the units.
    pub animation: Option<&'a SkirmishAnimation>,
    pub content: &'a Content,
    pub scenery: Scenery,
}

impl Board<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let theme = canvas.theme;
        let ground = &self.view.ground;
        let tileset = Tileset::of(self.content, self.scenery, theme);
        let tokens = match self.animation {
            Some(animation) => animation.tokens(self.grid, self.content, theme),
            None => self.tokens(),
        };
        let taken: Vec<Rect> = tokens.iter().map(|token| token.area).collect();
        let is_taken = |tile: Tile| taken.contains(&self.grid.rect(tile));

        tileset.draw(canvas, self.grid, ground, |tile| self.tint(tile), is_taken);
        for arrival in self.view.arrivals.iter().filter(|it| !is_taken(it.at)) {
            self.draw_shade(canvas, arrival);
        }
        for tile in self.marks.reach {
            self.draw_reach_mark(canvas, *tile);
        }
        let arrows = self.arrows(theme);
        for arrow in &arrows {
            arrow.draw_shaft(canvas, self.grid);
        }
        for token in tokens {
            token.draw(canvas);
        }

        for tile in ground.tiles() {
            canvas.spot(self.grid.rect(tile), Spot::Tile(tile));
            self.draw_corners(canvas, tile);
            self.draw_warning(canvas, tile, is_taken(tile));
            let is_tinted_water = ground.at(tile) == Terrain::Hazard && self.tint(tile).is_some();
            if is_taken(tile) || is_tinted_water {
                self.draw_terrain_mark(canvas, tile);
            }
        }
        for arrow in &arrows {
            arrow.draw_head(canvas, self.grid, is_taken);
        }
        for arrival in &self.view.arrivals {
            self.draw_arrival_mark(canvas, arrival, is_taken(arrival.at));
        }
        if let Some(animation) = self.animation {
            animation.draw_over(canvas, self.grid);
        }
    }

    /// The skirmish as the previewed order would leave it.
    fn outlook(&self) -> Option<&SkirmishView> {
        self.marks.preview.map(|preview| &preview.outlook.view)
    }

    fn tint(&self, tile: Tile) -> Option<Tint> {
        let is_threatened = |view: &SkirmishView| view.threats_on(tile).next().is_some();
        let is_being_hit = self.animation.is_some_and(|it| it.is_hitting(tile));
        if is_being_hit || self.marks.struck.contains(&tile) {
            Some(Tint::Struck)
        } else if is_threatened(self.view) {
            Some(Tint::Danger)
        } else if self.outlook().is_some_and(is_threatened) {
            Some(Tint::NewDanger)
        } else if self.view.arrival_at(tile).is_some() {
            Some(Tint::Arrival)
        } else {
            self.marks.reach.contains(&tile).then_some(Tint::Reach)
        }
    }

    fn arrows(&self, theme: &Theme) -> Vec<Arrow> {
        let mut arrows = Vec::new();
        for enemy in &self.view.units {
            if let Some(threat) = enemy.threat.as_ref().filter(|threat| threat.is_coming) {
                let shape = enemy.moves[threat.r#move].shape;
                arrows.extend(Arrow::of_strike(enemy.at, shape, &threat.tiles, theme.harm));
            }
        }
        let order = self.marks.preview.map(|preview| preview.order);
        if let Some(Order::Strike { unit, index, .. }) = order
            && let Some(unit) = self.view.unit(unit)
        {
            let shape = unit.moves[index].shape;
            arrows.extend(Arrow::of_strike(
                unit.at,
                shape,
                self.marks.struck,
                theme.energy,
            ));
        }
        for (unit, to) in self.moves() {
            let tiles = match order {
                Some(Order::Walk { .. }) => route::walk(self.view, unit, to),
                _ => vec![unit.at, to],
            };
            arrows.extend(Arrow::through(tiles, theme.energy));
        }
        arrows
    }

    /// Whom the previewed order would move, and where to.
    fn moves(&self) -> impl Iterator<Item = (&UnitView, Tile)> {
        let places = self.outlook().into_iter().flat_map(SkirmishView::places);
        let units = places.filter_map(|(id, to)| Some((self.view.unit(id)?, to)));
        units.filter(|(unit, to)| unit.at != *to)
    }

    /// Ghosts first, since one may lie on a unit that has yet to leave.
    fn tokens(&self) -> Vec<Token<'_>> {
        let token = |unit, at| Token::new(unit, self.view, self.grid.rect(at), self.content);
        let mut tokens = Vec::new();
        for (unit, to) in self.moves() {
            let mut ghost = token(unit, to);
            ghost.presence = Presence::Ghost;
            let after = self.outlook().and_then(|outlook| outlook.unit(unit.id));
            ghost.health = after.map_or(Health::steady(0), Health::of);
            tokens.push(ghost);
        }
        for unit in &self.view.units {
            let mut real = token(unit, unit.at);
            if self.marks.selected == Some(unit.id) {
                real.presence = Presence::Selected;
            } else if self.view.takes_orders(unit) && !unit.is_ready() {
                real.presence = Presence::Spent;
            }
            if let Some(outlook) = self.outlook() {
                let hp = outlook.unit(unit.id).map_or(0, |after| after.hp);
                if hp != unit.hp {
                    real.health.after = hp.into();
                    real.health.is_previewed = true;
                }
            }
            tokens.push(real);
        }
        tokens
    }

    fn draw_shade(&self, canvas: &mut Canvas<'_>, arrival: &ArrivalView) {
        let area = self.grid.rect(arrival.at);
        if holds_a_sprite(canvas, area) {
            let mut picture = Picture::of(self.content, &arrival.sprite);
            picture.tint = canvas.theme.special.fg;
            let body = Rect {
                height: area.height - 1,
                ..area.inner(Margin::new(1, 0))
            };
            canvas.picture(body, &picture, picture.portrait_scale());
        }
    }

    /// `↑`, with as much of the name as fits if the tile has nothing else on it.
    fn draw_arrival_mark(&self, canvas: &mut Canvas<'_>, arrival: &ArrivalView, is_taken: bool) {
        let theme = canvas.theme;
        let area = self.grid.rect(arrival.at);
        let foot = row(area, area.height - 1);
        if is_taken || self.tint(arrival.at) != Some(Tint::Arrival) {
            canvas.inlay(Position::new(foot.right() - 1, foot.y), '↑', theme.special);
            return;
        }
        let mut label = format!("↑{}", arrival.name);
        while width(&label) > foot.width {
            label.pop();
        }
        let place = centred(foot, width(&label), 1);
        canvas.fill(place, ' ', theme.plain);
        canvas.left(place, styled(label, theme.special));
    }

    /// A ring, so that reach is told from danger without colour, and shows through it.
    fn draw_reach_mark(&self, canvas: &mut Canvas<'_>, tile: Tile) {
        let area = self.grid.rect(tile);
        let cell = match self.tint(tile) {
            Some(Tint::Reach) => self.grid.middle(tile),
            _ => Position::new(area.right() - 2, area.y),
        };
        canvas.inlay(cell, '○', canvas.theme.good);
    }

    /// Heavy ones for the cursor, and light ones for the selected unit and where it can aim.
    fn draw_corners(&self, canvas: &mut Canvas<'_>, tile: Tile) {
        let theme = canvas.theme;
        let selected = self.marks.selected.and_then(|id| self.view.unit(id));
        let is_plain = !canvas.look.can_show('▛');
        let (corners, style) = if self.marks.cursor == Some(tile) {
            (if is_plain { "[][]" } else { "▛▜▙▟" }, theme.strong)
        } else if self.marks.aims.contains(&tile) {
            (if is_plain { "()()" } else { "┌┐└┘" }, theme.energy)
        } else if selected.is_some_and(|unit| unit.at == tile) && !is_plain {
            ("┌┐└┘", theme.good)
        } else {
            return;
        };
        let area = self.grid.rect(tile);
        let rows = [area.top(), area.bottom() - 1];
        let cells = rows.map(|y| [area.left(), area.right() - 1].map(|x| Position::new(x, y)));
        for (cell, symbol) in cells.into_iter().flatten().zip(corners.chars()) {
            canvas.inlay(cell, symbol, style);
        }
    }

    /// `!1+3` for the enemies who will strike a tile. Where there is no room, it is `!+`.
    fn draw_warning(&self, canvas: &mut Canvas<'_>, tile: Tile, is_taken: bool) {
        let theme = canvas.theme;
        let numbers = |view: &SkirmishView| -> Vec<String> {
            let attackers = view.threats_on(tile);
            attackers.map(|enemy| enemy.number.to_string()).collect()
        };
        let (attackers, style) = match (numbers(self.view), self.outlook()) {
            (now, Some(outlook)) if now.is_empty() && self.view.unit_at(tile).is_none() => {
                (numbers(outlook), theme.energy)
            }
            (now, _) => (now, theme.harm.patch(theme.strong)),
        };
        let area = self.grid.rect(tile);
        let all = attackers.join("+");
        let room = if is_taken {
            area.width / 4
        } else {
            area.width - 3
        };
        let text = match attackers.len() {
            0 => return,
            1 => all,
            _ if all.len() > room.into() => "+".into(),
            _ => all,
        };
        for (cell, symbol) in area.positions().zip(format!("!{text}").chars()) {
            canvas.inlay(cell, symbol, style);
        }
    }

    /// For ground that a unit or a tint hides.
    fn draw_terrain_mark(&self, canvas: &mut Canvas<'_>, tile: Tile) {
        let styles = &canvas.theme.skirmish;
        let (symbol, style) = match self.view.ground.at(tile) {
            Terrain::Cover => ('▲', styles.cover),
            Terrain::Hazard => ('~', styles.hazard),
            Terrain::Floor | Terrain::Wall => return,
        };
        let area = self.grid.rect(tile);
        canvas.inlay(Position::new(area.right() - 1, area.y), symbol, style);
    }
}
