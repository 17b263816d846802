//! What a duel shows besides its bodies and weapons: trails, sparks and fire.

use ratatui::style::Color;

use super::raster::Raster;
use super::recent::{Moment, RecentEvent};
use crate::melee::{ARENA, Capsule, DuelEvent, Duellist, Point};
use crate::modes::DuelView;
use crate::tui::paint::noise;
use crate::tui::theme::{DuelColours, Theme, mix};

const SPARK_STEPS: u32 = 14;
const SPARKS: u16 = 10;
/// For how many steps the point of contact is a star.
const STAR_STEPS: u32 = 5;
/// The share of a blade, from its tip, that leaves a trail.
const TRAILING_SHARE: f64 = 0.3;
/// In centimetres. Blades are drawn so far apart between one step's and the next, to fill a trail.
const BLADE_SPACING: f64 = 4.0;

/// A ribbon behind a blade that is striking. `past` is the newest first.
pub(super) fn trail(raster: &mut Raster, past: &[Moment], who: Duellist, theme: &Theme) {
    // It goes on through the follow-through, so that it stays joined to the blade.
    let Some(first) = past.iter().rposition(|it| it.of(who).is_striking()) else {
        return;
    };
    let gleam = mix(theme.duel.steel, theme.block.fg.unwrap_or_default(), 0.6);
    for (age, pair) in past.windows(2).enumerate().take(first + 1).rev() {
        let blades = [&pair[0], &pair[1]].map(|it| it.of(who).shapes.striking().first());
        let [Some(newer_blade), Some(older_blade)] = blades else {
            return;
        };
        let colour = theme.faded(gleam, 0.15 + 0.55 * age as f32 / past.len() as f32);
        let count = ((newer_blade.to - older_blade.to).length() / BLADE_SPACING).ceil() as u32;
        for between in 0..count {
            let share = f64::from(between) / f64::from(count);
            let hilt = along(older_blade.from, newer_blade.from, share);
            let tip = along(older_blade.to, newer_blade.to, share);
            let blade = Capsule {
                from: along(tip, hilt, TRAILING_SHARE),
                to: tip,
                radius: 3.0,
            };
            raster.capsule(&blade, |_| Some(colour));
        }
    }
}

fn along(from: Point, to: Point, share: f64) -> Point {
    from + (to - from) * share
}

pub(super) fn sparks(raster: &mut Raster, recent: RecentEvent, colours: &DuelColours) {
    let RecentEvent { event, age, at } = recent;
    let (colour, speed) = match event {
        _ if age >= SPARK_STEPS => return,
        DuelEvent::Hit { .. } => (colours.hit, 3.0),
        DuelEvent::Blocked { .. } => (colours.block, 4.0),
        DuelEvent::Parried { .. } => (colours.parry, 6.0),
        _ => return,
    };
    if age < STAR_STEPS {
        star(raster, at, speed * 5.0, colour);
    }
    let time = f64::from(age);
    for spark in 0..SPARKS {
        let direction = Point::towards(f64::from(spark * (360 / SPARKS) + 20));
        let flown = 10.0 + time * speed * (0.5 + f64::from(noise(spark, 7)));
        let fallen = Point::new(0.0, -0.15 * time * time);
        let pixel = raster.camera.pixel(at + direction * flown + fallen);
        raster.set(pixel.x, pixel.y, colour);
    }
}

fn star(raster: &mut Raster, middle: Point, reach: f64, colour: Color) {
    for degrees in [45.0, 135.0] {
        let arm = Point::towards(degrees) * reach;
        let ray = Capsule {
            from: middle - arm,
            to: middle + arm,
            radius: 0.0,
        };
        raster.capsule(&ray, |_| Some(colour));
    }
}

/// Flames on all of the floor that is not safe.
pub(super) fn fire(raster: &mut Raster, view: &DuelView, colours: &DuelColours) {
    if view.safe >= ARENA {
        return;
    }
    let camera = raster.camera;
    let middle = camera.pixel(Point::default()).x;
    let safe_pixels = f64::from(view.safe) * camera.zoom;
    for column in camera.arena_columns() {
        let x = f64::from(column);
        if (x + 0.5 - middle).abs() < safe_pixels {
            continue;
        }
        // It flickers every 6 steps.
        let centimetres = 18.0 + 42.0 * f64::from(noise(column, (view.clock / 6) as u16));
        let height = (centimetres * camera.zoom) as u32;
        for up in 1..=height {
            let colour = if up * 2 > height {
                colours.flame_tip
            } else {
                colours.flame_base
            };
            raster.set(x, camera.floor - f64::from(up), colour);
        }
    }
}
