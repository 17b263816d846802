//! The stage: its backdrop, which fighters stand on it, and the column that each one gets.

use ratatui::layout::{Margin, Rect, Size};

use super::badges::Legend;
use super::fighter::Column;
use super::frame::Frame;
use crate::combat::{FighterId, Forecast, Rank, Side};
use crate::modes::view::{FightView, FighterView};
use crate::tui::paint::{Canvas, Lights, row, styled};
use crate::tui::stature::Zoom;

/// An ally is shown only if every column stays this wide.
const LEAST_COLUMNS: u16 = 11;
/// So many fighters stand before a backdrop's lights, which would be taken for a part of them.
const CROWD: usize = 4;
/// Statuses get a row, and another for each so many rows of the stage.
const ROWS_PER_STATUS_ROW: u16 = 16;
const MOST_STATUS_ROWS: u16 = 3;

/// What the player is pointing at.
#[derive(Clone, Copy)]
pub(super) struct Aim<'a> {
    /// What the selected play would do.
    pub preview: Option<&'a Forecast>,
    pub target: Option<FighterId>,
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, frame: &Frame<'_>, aim: Aim<'_>) {
    let room = area.inner(Margin::new(1, 0));
    let fighters = line_up(frame.fight, room.width);
    let legend = Legend::of_fight(frame.fight, canvas.look);
    let usual_status_rows = (1 + area.height / ROWS_PER_STATUS_ROW).min(MOST_STATUS_ROWS);
    let head_room = area.height.saturating_sub(2 + usual_status_rows);
    let (zoom, needs) = largest_zoom(&fighters, room.width, head_room, frame);

    let mut columns: Vec<Column<'_>> = fighters
        .iter()
        .zip(place(&fighters, &needs, room, zoom))
        .map(|(fighter, area)| Column {
            area,
            name_rows: 1,
            status_rows: usual_status_rows,
            zoom,
            fighter,
            frame,
            legend: &legend,
            aim,
        })
        .collect();
    // All stand on one line, so what one needs below it, all get.
    let name_rows = columns.iter().map(Column::name_rows_needed).max();
    let status_rows = columns.iter().map(|it| it.status_rows_needed(canvas.theme));
    let status_rows = status_rows.max().unwrap_or(0);
    for column in &mut columns {
        column.name_rows = name_rows.unwrap_or(1);
        column.status_rows = status_rows.clamp(usual_status_rows, MOST_STATUS_ROWS);
    }

    // Their feet are a row below the horizon.
    let sky_rows = columns[0].above_name().height.saturating_sub(1);
    let lights = Lights::dim_if(zoom == Zoom::SMALL || fighters.len() >= CROWD);
    canvas.backdrop(area, sky_rows, lights, frame.content, frame.scenery);
    for column in &columns {
        canvas.clear_specks(column.area);
    }
    // A lunge may reach into the next column, and must not hide its words.
    let bodies: Vec<Rect> = columns.iter().map(|it| it.draw_body(canvas)).collect();
    for (column, body) in columns.iter().zip(bodies) {
        column.draw_words(canvas, body);
    }
    if frame.entrance().is_some() {
        announce_boss(canvas, area, &fighters);
    }
}

/// From left to right: the hero, the living allies for whom there is room, and the enemies.
fn line_up(fight: &FightView, stage_width: u16) -> Vec<&FighterView> {
    let mut enemies: Vec<&FighterView> = fight.enemies.iter().collect();
    enemies.sort_by_key(|enemy| enemy.number);
    let most_fighters = usize::from(stage_width / LEAST_COLUMNS);
    let most_allies = most_fighters.saturating_sub(1 + enemies.len());
    let living_allies = fight.allies.iter().filter(|ally| ally.hp > 0);

    let mut fighters = vec![&fight.hero];
    fighters.extend(living_allies.take(most_allies));
    fighters.extend(enemies);
    fighters
}

/// The largest at which all fit side by side, and the columns that each picture then needs.
fn largest_zoom(
    fighters: &[&FighterView],
    columns: u16,
    head_room: u16,
    frame: &Frame<'_>,
) -> (Zoom, Vec<u16>) {
    for zoom in Zoom::all_within(head_room) {
        let cells = |fighter: &&FighterView| {
            let picture = frame.picture_of(fighter);
            zoom.stature(&picture, fighter.size, head_room).cells()
        };
        let sizes: Vec<Size> = fighters.iter().map(cells).collect();
        let needs: Vec<u16> = sizes
            .iter()
            .map(|it| (it.width + 1).max(LEAST_COLUMNS))
            .collect();
        // One that is cramped into a smaller drawing would lose its advantage over the hero.
        let is_cramped = |(fighter, size): (&&FighterView, &Size)| {
            fighter.size > 1.0 && size.height <= sizes[0].height
        };
        let is_any_cramped = zoom != Zoom::SMALL && fighters.iter().zip(&sizes).any(is_cramped);
        if needs.iter().sum::<u16>() <= columns && !is_any_cramped {
            return (zoom, needs);
        }
    }
    (Zoom::SMALL, vec![1; fighters.len()])
}

/// Columns are as even as the pictures allow. What is left over goes around and between the sides.
fn place(fighters: &[&FighterView], needs: &[u16], room: Rect, zoom: Zoom) -> Vec<Rect> {
    let total_at = |level: u16| needs.iter().map(|need| level.max(*need)).sum::<u16>();
    let mut levels = (1..=zoom.roomy_columns()).rev();
    let level = levels.find(|it| total_at(*it) <= room.width).unwrap_or(1);
    let left_over = room.width.saturating_sub(total_at(level));
    let margin = left_over / 4;
    let between_sides = left_over - 2 * margin;

    let mut x = room.x + margin;
    let mut areas = Vec::new();
    for (fighter, need) in fighters.iter().zip(needs) {
        let width = level.max(*need);
        let gap = match fighter.id.side() {
            Side::Player => 0,
            Side::Enemy => between_sides,
        };
        areas.push(Rect {
            x: x + gap,
            width,
            ..room
        });
        x += width;
    }
    areas
}

/// Its name, across the top of the stage.
fn announce_boss(canvas: &mut Canvas<'_>, stage: Rect, fighters: &[&FighterView]) {
    let Some(boss) = fighters.iter().find(|fighter| fighter.kind == Rank::Boss) else {
        return;
    };
    let theme = canvas.theme;
    let letters: Vec<String> = boss.name.to_uppercase().chars().map(String::from).collect();
    let name = match boss.name.is_ascii() {
        true => letters.join(" "),
        false => boss.name.clone(),
    };
    let band = row(stage, 0);
    canvas.fill(band, '━', theme.harm);
    let title = styled(format!("  {name}  "), theme.accent);
    canvas.centre(band, title);
}
