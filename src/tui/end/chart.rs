//! Health by floor: a bar for each room, over an axis that marks the acts and their bosses.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::modes::view::{ActHealth, FloorHealth, RoomKind};
use crate::tui::paint::{Canvas, Glyphs, row, styled, width};

pub(super) const BOSS_MARK: char = '◆';
pub(super) const ELITE_MARK: char = '◇';
const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// For a terminal that lacks those.
const HALVES: [char; 2] = ['▄', '█'];
/// The marks, and below them the acts' names.
const AXIS_ROWS: u16 = 2;
const MOST_COLUMNS_A_FLOOR: usize = 3;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, acts: &[ActHealth]) {
    let rooms = acts.iter().flat_map(|act| &act.rooms);
    let top = rooms.map(|room| room.max_hp).max().unwrap_or(0);
    let label = top.to_string();
    let [scale, plot] =
        Layout::horizontal([Constraint::Length(width(&label)), Constraint::Fill(1)])
            .spacing(1)
            .areas(area);
    if plot.height <= AXIS_ROWS || top == 0 {
        return;
    }
    canvas.right(scale, styled(label, canvas.theme.quiet));
    canvas.right(
        row(scale, scale.height - AXIS_ROWS - 1),
        styled("0", canvas.theme.quiet),
    );

    let gaps = acts.len() - 1;
    let floors: usize = acts.iter().map(|act| act.floors).sum();
    let room = usize::from(plot.width).saturating_sub(gaps);
    let columns = match room / floors.max(1) {
        0 => room,
        each => floors * each.min(MOST_COLUMNS_A_FLOOR),
    };
    let mut x = plot.x + (room - columns) as u16 / 2;
    for act in acts {
        let width = (act.floors * columns / floors.max(1)) as u16;
        draw_act(
            canvas,
            Rect { x, width, ..plot }.intersection(plot),
            act,
            top,
        );
        x += width + 1;
    }
}

/// Where floors outnumber columns, a column shows the worst of those that share it.
fn draw_act(canvas: &mut Canvas<'_>, area: Rect, act: &ActHealth, top: u32) {
    let theme = canvas.theme;
    let [bars, axis, below] = Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(1),
        Constraint::Length(1),
    ])
    .areas(area);
    let columns = usize::from(area.width);
    if columns == 0 || act.floors == 0 {
        return;
    }
    for (index, bar) in bars.columns().enumerate() {
        let first = index * act.floors / columns + 1;
        let last = first.max((index + 1) * act.floors / columns);
        let rooms = act
            .rooms
            .iter()
            .filter(|room| (first..=last).contains(&room.floor));
        if let Some(room) = rooms.min_by_key(|room| room.hp) {
            draw_bar(canvas, bar, room, top);
        }
        canvas.cell(bar.x, axis.y, '─', theme.frame);
    }
    let columns_a_floor = (columns / act.floors).max(1);
    let middle_of =
        |floor: usize| axis.x + ((floor - 1) * columns / act.floors + columns_a_floor / 2) as u16;
    if let Some(last) = act.rooms.last().filter(|room| room.hp == 0) {
        let style = theme.harm.patch(theme.strong);
        canvas.cell(middle_of(last.floor), axis.y - 1, '×', style);
    }
    for elite in act.rooms.iter().filter(|it| it.kind == RoomKind::Elite) {
        canvas.cell(middle_of(elite.floor), axis.y, ELITE_MARK, theme.harm);
    }
    canvas.cell(middle_of(act.floors), axis.y, BOSS_MARK, theme.harm);

    let mut name = format!("Act {}", act.act);
    if width(&name) > area.width {
        name = act.act.to_string();
    }
    canvas.centre(below, styled(name, theme.quiet));
}

fn draw_bar(canvas: &mut Canvas<'_>, bar: Rect, room: &FloorHealth, top: u32) {
    let theme = canvas.theme;
    let style = match room.kind {
        RoomKind::Boss => theme.bars.foe,
        _ => theme.bars.friend,
    };
    let blocks: &[char] = match canvas.look.glyphs {
        Glyphs::Unicode => &EIGHTHS,
        _ => &HALVES,
    };
    let steps = usize::from(bar.height) * blocks.len();
    let mut left = (u64::from(room.hp) * steps as u64).div_ceil(top.into()) as usize;
    for y in (bar.y..bar.bottom()).rev() {
        let filled = left.min(blocks.len());
        if filled > 0 {
            canvas.cell(bar.x, y, blocks[filled - 1], style);
        }
        left -= filled;
    }
}
