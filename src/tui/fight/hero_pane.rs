//! The hero's pane: health, statuses, energy, and what ending the turn would do.

use ratatui::layout::{Alignment, Margin, Rect};

use super::badges::condition;
use super::frame::Frame;
use super::health_bar::{self, Numbers};
use super::marks::Mark;
use super::{end_turn, fighter};
use crate::combat::{Chance, FighterId, Forecast};
use crate::modes::view::FightView;
use crate::text::forecast::way_out;
use crate::tui::keys::Action;
use crate::tui::paint::{Border, Canvas, plain, row, styled};
use crate::tui::spot::Spot;
use crate::tui::ui::Ui;

/// More energy than this is shown as a single pip.
const MOST_ENERGY_PIPS: u32 = 6;
/// The part of the bottom edge that is kept for the End turn button.
const BUTTON_COLUMNS: u16 = 13;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, frame: &Frame<'_>, ui: &Ui) {
    let theme = canvas.theme;
    let fight = frame.fight;
    let hero = &fight.hero;
    // The forecast is hidden while a turn is being played out, or a choice is open.
    let forecast = if frame.is_busy() || fight.choosing.is_some() {
        None
    } else {
        Some(&fight.end_turn)
    };
    let fate = forecast.and_then(|forecast| forecast.fate(FighterId::HERO));
    let hp_after = fate.map(|fate| fate.hp);
    let mark = fighter::mark_on(FighterId::HERO, frame);

    let inside = draw_frame(canvas, area, is_in_danger(forecast, mark));
    let top_edge = row(area, 0);
    let bottom_edge = row(area, area.height.saturating_sub(1));
    draw_title(canvas, top_edge, &hero.name, mark);
    let health = health_bar::line(hero, hp_after, Numbers::Current, inside.width, theme);
    canvas.left(row(inside, 0), health);

    // The rows between the health bar and the End turn line.
    let middle = Rect {
        y: inside.y + 1,
        height: inside.height.saturating_sub(2),
        ..inside
    };
    let badges = condition(hero.block, &hero.statuses, middle, theme);
    canvas.lines(middle, &badges, Alignment::Left);
    if forecast.is_some() {
        draw_warnings(canvas, middle, top_edge, badges.len() as u16, fight);
    }
    if let Some(hp_after) = hp_after {
        let last_row = row(inside, inside.height.saturating_sub(1));
        canvas.left(
            last_row,
            end_turn::summary(fight, hp_after, inside.width, theme),
        );
        draw_button(canvas, bottom_edge, ui);
    }
    draw_energy(canvas, bottom_edge, fight);
}

/// Ending the turn may lose the fight, or the hero has just been hurt.
fn is_in_danger(forecast: Option<&Forecast>, mark: Option<&Mark>) -> bool {
    let may_lose = forecast.is_some_and(|forecast| forecast.loses != Chance::Never);
    let is_hit = mark.is_some_and(|mark| mark.flashes);
    may_lose || is_hit
}

/// Gives the padded inside.
fn draw_frame(canvas: &mut Canvas<'_>, area: Rect, is_in_danger: bool) -> Rect {
    let theme = canvas.theme;
    let inside = if is_in_danger {
        canvas.frame(area, Border::Thick, theme.harm)
    } else {
        canvas.frame(area, Border::Round, theme.frame)
    };
    canvas.spot(area, Spot::Fighter(FighterId::HERO));
    inside.inner(Margin::new(1, 0))
}

fn draw_title(canvas: &mut Canvas<'_>, edge: Rect, name: &str, mark: Option<&Mark>) {
    let theme = canvas.theme;
    let name_area = Rect {
        width: edge.width * 2 / 3,
        ..edge
    };
    canvas.label(name_area, styled(name, theme.strong), Alignment::Left);
    if let Some(mark) = mark {
        canvas.label(edge, fighter::mark_label(mark, theme), Alignment::Right);
    }
}

/// In the rows of `area` that the badges leave: the coming blows, and how to survive them.
fn draw_warnings(
    canvas: &mut Canvas<'_>,
    area: Rect,
    top_edge: Rect,
    badge_rows: u16,
    fight: &FightView,
) {
    // The blows never take the first row, even if it has no badges.
    let reserved_rows = badge_rows.max(1);
    let mut blows = Rect {
        y: area.y + reserved_rows,
        height: area.height.saturating_sub(reserved_rows),
        ..area
    };
    // The way out takes an empty row, or else the place of the hero's name.
    if let Some(way_out) = way_out(fight) {
        let way_out = styled(way_out, canvas.theme.strong);
        if badge_rows < area.height {
            canvas.left(row(area, area.height - 1), way_out);
            blows.height = blows.height.saturating_sub(1);
        } else {
            canvas.label(top_edge, way_out, Alignment::Left);
        }
    }
    draw_blows(canvas, blows, fight);
}

/// At the bottom of the area. Part of a sum would mislead, so it shows all of them or none.
fn draw_blows(canvas: &mut Canvas<'_>, area: Rect, fight: &FightView) {
    let lines = end_turn::blows(fight, area.width, canvas.theme);
    if lines.len() > area.height.into() {
        return;
    }
    let height = lines.len() as u16;
    let last_rows = Rect {
        y: area.bottom() - height,
        height,
        ..area
    };
    canvas.lines(last_rows, &lines, Alignment::Left);
}

fn draw_button(canvas: &mut Canvas<'_>, edge: Rect, ui: &Ui) {
    let key = styled(ui.key(Action::EndTurn), canvas.theme.accent);
    let button = canvas.label(edge, vec![key, plain(" End turn")], Alignment::Right);
    canvas.spot(button, Spot::Action(Action::EndTurn));
}

fn draw_energy(canvas: &mut Canvas<'_>, edge: Rect, fight: &FightView) {
    let theme = canvas.theme;
    let numbers = format!(" {}/{}", fight.energy, fight.energy_per_turn);
    let label = vec![
        plain("Energy "),
        styled(energy_pips(fight), theme.energy),
        styled(numbers, theme.strong),
    ];
    let area = Rect {
        width: edge.width.saturating_sub(BUTTON_COLUMNS),
        ..edge
    };
    canvas.label(area, label, Alignment::Left);
}

/// `●●○`: what is left, and what is spent.
fn energy_pips(fight: &FightView) -> String {
    let pips = fight.energy.max(fight.energy_per_turn);
    if pips > MOST_ENERGY_PIPS {
        return "●".into();
    }
    let left = "●".repeat(fight.energy as usize);
    let spent = "○".repeat((pips - fight.energy) as usize);
    left + &spent
}
