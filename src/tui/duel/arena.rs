//! The arena in pixels: the same capsules that the rules sweep, with the fire and the sparks.

use ratatui::style::{Color, Style};

use super::camera::Camera;
use super::pane::DuelPane;
use super::raster::{Fill, Raster};
use super::recent::RecentEvent;
use crate::melee::{ARENA, Attack, DuelEvent, Duellist, Joint, Point, State};
use crate::modes::DuelView;
use crate::modes::view::DuellistView;
use crate::tui::paint::Canvas;
use crate::tui::theme::DuelColours;

/// How many steps the sparks of a blow last.
const SPARK_STEPS: u32 = 12;
/// How many steps a struck body flashes for.
const FLASH_STEPS: u32 = 6;

pub(super) fn draw(canvas: &mut Canvas<'_>, camera: Camera, pane: &DuelPane) {
    let view = &pane.view;
    let mut arena = Arena {
        raster: Raster::new(camera),
        colours: &canvas.theme.duel,
        shows_hitboxes: pane.shows_hitboxes,
    };
    arena.ground(view);
    arena.body(&view.you, Duellist::First, &pane.recent);
    arena.body(&view.foe, Duellist::Second, &pane.recent);
    arena.weapon(&view.you);
    arena.weapon(&view.foe);
    for recent in &pane.recent {
        arena.sparks(*recent);
    }
    arena.print(canvas);
}

struct Arena<'a> {
    raster: Raster,
    colours: &'a DuelColours,
    shows_hitboxes: bool,
}

impl Arena<'_> {
    fn fill(&self) -> Fill {
        if self.shows_hitboxes {
            Fill::Outline
        } else {
            Fill::Solid
        }
    }

    fn ground(&mut self, view: &DuelView) {
        let camera = self.raster.camera;
        let [left, right] = [-ARENA, ARENA].map(|x| camera.pixel(Point::new(x.into(), 0.0)).x);
        let middle = (left + right) / 2.0;
        let has_fire = view.safe < ARENA;
        let safe_pixels = f64::from(view.safe) * camera.zoom;
        for column in left as u32..right.ceil() as u32 {
            let x = f64::from(column);
            self.raster.set(x, camera.floor, self.colours.floor);
            if has_fire && (x + 0.5 - middle).abs() >= safe_pixels {
                self.flame(column, view.clock);
            }
        }
    }

    fn flame(&mut self, column: u32, clock: u32) {
        let camera = self.raster.camera;
        // A hash from 0 to 7, which changes every 6 steps.
        let flicker = (column * 31 + clock / 6).wrapping_mul(0x9e37_79b1) >> 29;
        let centimetres = 18.0 + 6.0 * f64::from(flicker);
        let height = (centimetres * camera.zoom) as u32;
        for up in 1..=height {
            let colour = if up * 2 > height {
                self.colours.flame_tip
            } else {
                self.colours.flame_base
            };
            self.raster
                .set(column.into(), camera.floor - f64::from(up), colour);
        }
    }

    fn body(&mut self, duellist: &DuellistView, who: Duellist, recent: &[RecentEvent]) {
        let own_colours = self.colours.of(who);
        let is_flashing = recent.iter().any(|recent| has_just_hit(*recent, who));
        for (capsule, joint) in duellist.shapes.body().iter().zip(&duellist.parts) {
            let colour = match joint {
                _ if self.shows_hitboxes => self.colours.hurtbox,
                _ if is_flashing => self.colours.hit,
                _ if duellist.state == State::Dead => self.colours.dead,
                Joint::Head => self.colours.head,
                Joint::OffElbow | Joint::OffHand | Joint::BackKnee | Joint::BackFoot => {
                    own_colours.far
                }
                _ => own_colours.near,
            };
            self.raster.capsule(capsule, colour, self.fill());
        }
    }

    fn weapon(&mut self, duellist: &DuellistView) {
        // The grip strikes nothing, so it is no hitbox.
        if !self.shows_hitboxes {
            for grip in duellist.shapes.grip().iter() {
                self.raster.capsule(grip, self.colours.grip, Fill::Solid);
            }
        }
        let colour = self.blade_colour(duellist);
        for edge in duellist.shapes.striking().iter() {
            self.raster.capsule(edge, colour, self.fill());
        }
    }

    fn blade_colour(&self, duellist: &DuellistView) -> Color {
        let colours = self.colours;
        match duellist.intent {
            _ if self.shows_hitboxes && duellist.is_striking() => colours.hit,
            _ if self.shows_hitboxes => colours.steel,
            Some(intent) if intent.attack == Attack::Heavy => colours.heavy_wind_up,
            Some(_) => colours.light_wind_up,
            None if duellist.would_parry => colours.parry,
            None => colours.steel,
        }
    }

    fn sparks(&mut self, RecentEvent { event, age }: RecentEvent) {
        if age >= SPARK_STEPS {
            return;
        }
        match event {
            DuelEvent::Hit { at, .. } => self.spark_ring(at, age, self.colours.hit),
            DuelEvent::Blocked { at, .. } => self.spark_ring(at, age, self.colours.block),
            DuelEvent::Parried { at, .. } => {
                self.spark_ring(at, age, self.colours.parry);
                self.spark_ring(at, age + 3, self.colours.parry);
            }
            _ => {}
        }
    }

    /// Eight sparks that fly outwards as they age, every other one faster.
    fn spark_ring(&mut self, [x, y]: [i32; 2], age: u32, colour: Color) {
        let centre = Point::new(x.into(), y.into());
        for ray in 0..8 {
            let speed = if ray % 2 == 0 { 3 } else { 5 };
            let distance = f64::from(14 + age * speed);
            let direction = Point::towards(f64::from(ray * 45 + 20));
            let spark = self.raster.camera.pixel(centre + direction * distance);
            self.raster.set(spark.x, spark.y, colour);
        }
    }

    fn print(&self, canvas: &mut Canvas<'_>) {
        let DuelColours { hit, hurtbox, .. } = *self.colours;
        let has_one_colour = canvas.look.has_one_colour_a_cell();
        // Without colours to tell them apart, hitboxes need marks of their own.
        let marks_hitboxes = has_one_colour && self.shows_hitboxes;
        for cell in self.raster.camera.area.positions() {
            let pixels = self.raster.cell(cell);
            let (symbol, style) = match pixels {
                _ if marks_hitboxes && pixels.contains(&Some(hit)) => ('X', Style::new().fg(hit)),
                _ if marks_hitboxes && pixels.contains(&Some(hurtbox)) => {
                    ('o', Style::new().fg(hurtbox))
                }
                // The terminal's own foreground can't be had as a background.
                [Some(Color::Reset), Some(Color::Reset)] => ('█', Style::new().fg(Color::Reset)),
                [Some(upper), Some(Color::Reset)] if !has_one_colour => {
                    ('▄', Style::new().fg(Color::Reset).bg(upper))
                }
                [upper, lower] => {
                    canvas.half_blocks(cell.x, cell.y, upper, lower);
                    continue;
                }
            };
            canvas.cell(cell.x, cell.y, symbol, style);
        }
    }
}

fn has_just_hit(recent: RecentEvent, victim: Duellist) -> bool {
    let is_hit = matches!(recent.event, DuelEvent::Hit { attacker, .. } if attacker != victim);
    is_hit && recent.age < FLASH_STEPS
}
