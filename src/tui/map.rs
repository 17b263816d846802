//! An act's map: rooms from left to right, the way taken, and the ways open.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};

use super::choice;
use super::keys::Action;
use super::paint::{Canvas, Hint, Picture, centred, row, split_footer, styled, width};
use super::screen::{Flow, Input, Screen};
use super::spot::Spot;
use super::ui::Ui;
use crate::data::text::capitalised;
use crate::modes::map::{FLOORS, LANES, Room};
use crate::modes::view::{ChoiceView, MapView};

/// `open` has the lane of each option; what lies beyond the selected one is lit, and the rest
/// faded.
fn draw_rooms(
    canvas: &mut Canvas<'_>,
    area: Rect,
    map: &MapView,
    boss: &Picture,
    open: &[usize],
    selected: usize,
) {
    let theme = canvas.theme;
    let digits = canvas.digits;
    let floors = map.floors.floors();
    let now = map.trail.len();
    let scale = if area.width >= 130 && area.height >= 20 {
        2
    } else {
        1
    };
    let step = (area.width.saturating_sub(12 * scale + 4) / (FLOORS as u16 - 1)).min(20);
    let gap = (area.height.saturating_sub(1) / (LANES as u16 - 1))
        .clamp(1, 6)
        .min(step.saturating_sub(5).max(1));
    let area = centred(
        area,
        step * (FLOORS as u16 - 1) + 12 * scale + 3,
        gap * (LANES as u16 - 1) + 1,
    );
    let at = |floor: usize, lane: usize| (area.x + floor as u16 * step, area.y + lane as u16 * gap);

    // The lanes of each floor that the hero has been in, or can still get to.
    let mut lit: Vec<Vec<usize>> = map.trail.iter().map(|lane| vec![*lane]).collect();
    lit.push(open.get(selected).map_or_else(
        || map.floors.ahead(&map.trail).map(|room| room.lane).collect(),
        |lane| vec![*lane],
    ));
    for floor in now..FLOORS {
        lit.push(
            floors[floor]
                .iter()
                .filter(|room| lit[floor].contains(&room.lane))
                .flat_map(|room| room.next.clone())
                .collect(),
        );
    }
    let rooms = || {
        floors
            .iter()
            .enumerate()
            .take(FLOORS - 1)
            .flat_map(|(floor, rooms)| rooms.iter().map(move |room: &Room| (floor, room)))
    };
    // Faded paths first, so that lit ones lie over them.
    for bright in [false, true] {
        for (floor, room) in rooms() {
            let (x, y) = at(floor, room.lane);
            for &lane in room.next.iter().filter(|lane| {
                bright == (lit[floor].contains(&room.lane) && lit[floor + 1].contains(lane))
            }) {
                let style = if !bright {
                    theme.frame
                } else if floor < now {
                    theme.accent
                } else {
                    theme.plain
                };
                let middle = area.y + area.height / 2;
                let end = x + step;
                if floor == FLOORS - 2 {
                    canvas.fill(Rect::new(x + 5, y, step - 6, 1), '─', style);
                    canvas.fill(
                        Rect::new(end - 1, y.min(middle), 1, y.abs_diff(middle) + 1),
                        '│',
                        style,
                    );
                    canvas.cell(
                        end - 1,
                        y,
                        if y < middle {
                            '╮'
                        } else if y > middle {
                            '╯'
                        } else {
                            '─'
                        },
                        style,
                    );
                    canvas.cell(end, middle, '▶', style);
                } else if lane == room.lane {
                    canvas.fill(Rect::new(x + 5, y, step - 5, 1), '─', style);
                } else {
                    let from = x + 5 + (step - 4 - gap) / 2;
                    for down in 1..gap {
                        let (y, slope) = if lane > room.lane {
                            (y + down, '╲')
                        } else {
                            (y - down, '╱')
                        };
                        canvas.cell(from + down - 1, y, slope, style);
                    }
                    canvas.fill(Rect::new(x + 5, y, from - x - 5, 1), '─', style);
                    canvas.fill(
                        Rect::new(from + gap - 1, at(0, lane).1, end - (from + gap - 1), 1),
                        '─',
                        style,
                    );
                }
            }
        }
    }
    for (floor, room) in rooms() {
        let (x, y) = at(floor, room.lane);
        let option = open
            .iter()
            .position(|lane| floor == now && *lane == room.lane);
        let word = capitalised(&room.kind.to_string());
        let (text, style) = match option {
            Some(option) => (
                format!("{} {word}", digits.label(option)),
                if option == selected {
                    theme.selected
                } else {
                    theme.room(room.kind).patch(theme.strong)
                },
            ),
            None if floor < now && lit[floor].contains(&room.lane) => (
                format!("{}{word}", if floor + 1 == now { "●" } else { "·" }),
                theme.accent,
            ),
            None if lit[floor].contains(&room.lane) => {
                (word.clone(), theme.room(room.kind).patch(theme.strong))
            }
            None => (word.to_lowercase(), theme.frame),
        };
        let lead = width(&text) - width(&word);
        let covered = canvas.left(
            Rect::new(x.saturating_sub(lead), y, 5 + lead, 1),
            styled(format!("{text:<0$}", usize::from(5 + lead)), style),
        );
        canvas
            .spots
            .extend(option.map(|option| (covered, Spot::Item(option))));
    }
    let lair = Rect::new(
        at(FLOORS - 1, 0).0 + 1,
        (area.y + area.height / 2).saturating_sub(3 * scale),
        12 * scale + 2,
        5 * scale + 2,
    );
    canvas.picture(
        Rect {
            height: 5 * scale,
            ..lair
        },
        boss,
        scale,
    );
    let is_next = now == FLOORS - 1 && !open.is_empty();
    let (key, style) = if is_next {
        ("1 ", theme.selected)
    } else {
        ("", theme.harm.patch(theme.strong))
    };
    canvas.centre(row(lair, 5 * scale), styled(format!("{key}Boss"), style));
    canvas.centre(row(lair, 5 * scale + 1), map.boss.as_str());
    canvas
        .spots
        .extend(is_next.then_some((lair, Spot::Item(0))));
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    map: &MapView,
    boss: &Picture,
    choice: &ChoiceView,
    selected: usize,
    ui: &Ui,
) {
    let theme = canvas.theme;
    let rooms = area.height.saturating_sub(7).min(23);
    let [above_footer, _] = split_footer(area);
    let body = centred(above_footer, area.width - 4, rooms + 6);
    let [title, news, rooms, _, detail] =
        Layout::vertical([1, 2, rooms, 1, 2].map(Constraint::Length)).areas(body);
    canvas.centre(
        title,
        vec![
            styled(format!("{}. ", choice.title), theme.accent),
            styled(&choice.text, theme.plain),
        ],
    );
    canvas.paragraph(
        news,
        styled(choice.news.join(" "), theme.good),
        Alignment::Center,
    );
    let open: Vec<usize> = choice
        .options
        .iter()
        .filter_map(|offer| offer.lane)
        .collect();
    draw_rooms(
        canvas,
        Rect {
            x: rooms.x + 1,
            ..rooms
        },
        map,
        boss,
        &open,
        selected,
    );
    if let Some(offer) = choice
        .options
        .get(selected)
        .filter(|_| !canvas.message(detail, ui, Alignment::Center))
    {
        canvas.paragraph(
            detail,
            theme.entry(&offer.label, &offer.detail),
            Alignment::Center,
        );
    }
    choice::footer(
        canvas,
        choice,
        Hint::Pair(Action::Up, Action::Down, "look"),
        ui,
    );
}

/// The map, looked at from inside a room.
#[derive(Clone)]
pub(super) struct MapOverlay {
    pub map: MapView,
    pub boss: Picture,
}

impl Screen for MapOverlay {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let screen = canvas.area();
        let inside = canvas.overlay(
            "Map",
            screen.width.min(150),
            (screen.height * 2 / 3).clamp(15, 23),
        );
        draw_rooms(
            canvas,
            Rect {
                x: inside.x + 1,
                ..inside
            },
            &self.map,
            &self.boss,
            &[],
            0,
        );
        canvas.footer(ui, &[Hint::Key(Action::Back, "close")]);
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        match input {
            Input::Action(Action::Quit) => Flow::Quit,
            Input::Action(Action::Back | Action::Confirm | Action::Map) | Input::Click(_) => {
                Flow::Close
            }
            _ => Flow::Stay,
        }
    }
}
