//! The stage: which fighters are shown, and the column that each one gets.

use ratatui::layout::{Margin, Rect};

use super::fighter::{Column, Rows, SPRITE_COLUMNS};
use super::frame::Frame;
use super::scenery;
use crate::combat::{FighterId, Forecast};
use crate::modes::view::{FightView, FighterView};
use crate::tui::paint::{Border, Canvas};

/// A stage this tall has a frame and scenery.
const LEAST_FRAMED_ROWS: u16 = 16;
/// An ally is shown only if every column stays this wide.
const LEAST_COLUMNS_FOR_ALLY: u16 = 13;
/// The hero is shown only if every column stays this wide.
const LEAST_COLUMNS_FOR_HERO: u16 = 19;
/// A column is at most this many cells wide for each row of the stage.
const MOST_COLUMNS_PER_ROW: u16 = 3;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    frame: &Frame<'_>,
    preview: Option<&Forecast>,
    aimed: Option<FighterId>,
) {
    let is_framed = area.height >= LEAST_FRAMED_ROWS;
    let area = if is_framed {
        canvas.frame(area, Border::Round, canvas.theme.frame)
    } else {
        area.inner(Margin::new(1, 0))
    };
    let fighters = line_up(frame.fight, area.width, is_framed);
    let widest = area.height * MOST_COLUMNS_PER_ROW;
    let width = column_width(area.width, fighters.len()).min(widest).max(1);
    let longest_plan = fighters.iter().map(|fighter| fighter.plan.len()).max();
    let rows = Rows::fit(width, area.height, longest_plan.unwrap_or(0) as u16);
    let height = rows.total().min(area.height);
    let left = area.x + area.width.saturating_sub(width * fighters.len() as u16) / 2;
    let top = area.y + (area.height - height).div_ceil(2);
    if is_framed {
        scenery::draw(canvas, area, top..top + height);
    }
    for (place, fighter) in fighters.into_iter().enumerate() {
        let column = Column {
            area: Rect {
                x: left + place as u16 * width,
                y: top,
                width,
                height,
            },
            rows,
            fighter,
            frame,
            preview,
            is_targeted: aimed == Some(fighter.id),
        };
        column.draw(canvas);
    }
}

/// The fighters from left to right: the hero, the living allies and the enemies.
///
/// The hero has a pane of its own, so it is the first to leave a crowded stage, and the allies are
/// the next.
fn line_up(fight: &FightView, stage_width: u16, is_framed: bool) -> Vec<&FighterView> {
    let mut enemies: Vec<&FighterView> = fight.enemies.iter().collect();
    enemies.sort_by_key(|enemy| enemy.number);

    let most_fighters = usize::from(stage_width / LEAST_COLUMNS_FOR_ALLY);
    let most_allies = most_fighters.saturating_sub(enemies.len());
    let living_allies = fight.allies.iter().filter(|ally| ally.hp > 0);
    let mut fighters: Vec<&FighterView> = living_allies.take(most_allies).collect();
    fighters.extend(enemies);

    if has_room_for_hero(stage_width, fighters.len(), is_framed) {
        fighters.insert(0, &fight.hero);
    }
    fighters
}

fn has_room_for_hero(stage_width: u16, others: usize, is_framed: bool) -> bool {
    let without_hero = column_width(stage_width, others);
    let with_hero = column_width(stage_width, others + 1);
    let fits_double_sprite = |width: u16| is_framed && width > 2 * SPRITE_COLUMNS;
    let shrinks_the_others = fits_double_sprite(without_hero) && !fits_double_sprite(with_hero);
    with_hero >= LEAST_COLUMNS_FOR_HERO && !shrinks_the_others
}

fn column_width(stage_width: u16, fighters: usize) -> u16 {
    stage_width / fighters.max(1) as u16
}
