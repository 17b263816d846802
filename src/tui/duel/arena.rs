//! The arena in pixels: a backdrop, and before it the same capsules that the rules sweep.

use ratatui::style::{Color, Style};

use super::camera::Camera;
use super::cast::Cast;
use super::figure::Figure;
use super::flourish;
use super::pane::DuelPane;
use super::raster::{Raster, Texel};
use super::recent::Moment;
use crate::melee::{ARENA, Attack, Capsule, Duellist, Point, State, Technique};
use crate::modes::view::DuellistView;
use crate::tui::paint::{Canvas, Lights};
use crate::tui::theme::{DuelColours, Theme};
use crate::tui::ui::Ui;

/// How many steps a struck body flashes for.
const FLASH_STEPS: u32 = 6;
/// For how many steps the picture stands still on a hit. The rules don't.
const STOP_STEPS: u32 = 5;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    camera: Camera,
    pane: &DuelPane,
    cast: &Cast<'_>,
    ui: &Ui,
) {
    let theme = canvas.theme;
    // In 16 colours its specks would be taken for sparks.
    if theme.is_painted() {
        let scenery = cast.content.scenery_named("courtyard");
        canvas.backdrop(
            camera.area,
            camera.sky_rows(),
            Lights::Full,
            cast.content,
            scenery,
        );
    }
    let settings = &ui.config.settings;
    let has_motion = !pane.shows_hitboxes && !settings.speed.beat().is_zero();
    let past = if has_motion && !settings.duel_speed.is_step_mode() {
        since_the_stop(pane)
    } else {
        &pane.past
    };
    let mut arena = Arena {
        raster: Raster::new(camera),
        theme,
        pane,
        cast,
    };
    arena.bounds();
    flourish::fire(&mut arena.raster, &pane.view, &theme.duel);
    for who in Duellist::BOTH
        .into_iter()
        .filter(|_| has_motion && theme.is_painted())
    {
        flourish::trail(&mut arena.raster, past, who, theme);
    }
    for who in Duellist::BOTH {
        arena.body(past[0].of(who), who);
    }
    for who in Duellist::BOTH {
        arena.weapon(past[0].of(who));
    }
    for recent in &pane.recent {
        flourish::sparks(&mut arena.raster, *recent, &theme.duel);
    }
    arena.print(canvas);
}

/// The pane's past, less the steps since a hit on which the picture has stopped.
fn since_the_stop(pane: &DuelPane) -> &[Moment] {
    let hits = pane.recent.iter().filter(|it| it.victim().is_some());
    let age = hits.map(|hit| hit.age).find(|age| *age < STOP_STEPS);
    &pane.past[(age.unwrap_or(0) as usize).min(pane.past.len() - 1)..]
}

struct Arena<'a> {
    raster: Raster,
    theme: &'a Theme,
    pane: &'a DuelPane,
    cast: &'a Cast<'a>,
}

impl Arena<'_> {
    /// A post at either end, or with no backdrop, a line for the floor.
    fn bounds(&mut self) {
        let camera = self.raster.camera;
        let colours = &self.theme.duel;
        if !self.theme.is_painted() {
            for column in camera.arena_columns() {
                self.raster.set(column.into(), camera.floor, colours.floor);
            }
            return;
        }
        for x in [-ARENA - 8, ARENA + 8].map(f64::from) {
            let post = Capsule {
                from: Point::new(x, 0.0),
                to: Point::new(x, 90.0),
                radius: 5.0,
            };
            self.raster.capsule(&post, |_| Some(colours.floor));
        }
    }

    /// The fallen are moved as far as it takes to lie on the floor, and within the screen.
    fn placed(&self, duellist: &DuellistView, capsules: &[Capsule]) -> Vec<Capsule> {
        if duellist.state != State::Dead {
            return capsules.to_vec();
        }
        let shift = self.raster.camera.shift_into_sight(duellist.shapes.body());
        let moved = |capsule: &Capsule| {
            let on_the_floor = |end: Point| Point::new(end.x + shift, end.y.max(capsule.radius));
            Capsule {
                from: on_the_floor(capsule.from),
                to: on_the_floor(capsule.to),
                ..*capsule
            }
        };
        capsules.iter().map(moved).collect()
    }

    fn fill(&mut self, capsules: &[Capsule], colour: Color) {
        let is_solid = !self.pane.shows_hitboxes;
        let colour_at = |texel: Texel| (is_solid || texel.is_on_the_edge()).then_some(colour);
        for capsule in capsules {
            self.raster.capsule(capsule, colour_at);
        }
    }

    fn body(&mut self, duellist: &DuellistView, who: Duellist) {
        let theme = self.theme;
        let body = self.placed(duellist, duellist.shapes.body());
        if self.pane.shows_hitboxes {
            self.fill(&body, theme.duel.hurtbox);
            return;
        }
        let mut recent = self.pane.recent.iter();
        let is_flashing = recent.any(|it| it.victim() == Some(who) && it.age < FLASH_STEPS);
        let figure = Figure {
            body: &body,
            parts: &duellist.parts,
            facing: duellist.facing,
            outfit: self.cast.outfit(who, theme),
            tint: is_flashing.then_some(theme.sprites.hit),
        };
        figure.draw(&mut self.raster, theme);
    }

    fn weapon(&mut self, duellist: &DuellistView) {
        // The grip strikes nothing, so it is no hitbox.
        if !self.pane.shows_hitboxes {
            let grip = self.placed(duellist, duellist.shapes.grip().as_slice());
            self.fill(&grip, self.theme.duel.grip);
        }
        let edges = self.placed(duellist, duellist.shapes.striking());
        self.fill(&edges, self.blade_colour(duellist));
    }

    fn blade_colour(&self, duellist: &DuellistView) -> Color {
        let colours = &self.theme.duel;
        let shows_hitboxes = self.pane.shows_hitboxes;
        match duellist.intent {
            _ if shows_hitboxes && duellist.is_striking() => colours.hit,
            _ if shows_hitboxes => colours.steel,
            Some(intent) if intent.technique == Technique::Breaker => colours.breaker,
            Some(intent) if intent.attack == Attack::Heavy => colours.heavy_wind_up,
            Some(_) => colours.light_wind_up,
            None if duellist.would_parry => colours.parry,
            None => colours.steel,
        }
    }

    fn print(&self, canvas: &mut Canvas<'_>) {
        let DuelColours { hit, hurtbox, .. } = self.theme.duel;
        let has_one_colour = canvas.look.has_one_colour_a_cell();
        // Without colours to tell them apart, hitboxes need marks of their own.
        let marks_hitboxes = has_one_colour && self.pane.shows_hitboxes;
        for cell in self.raster.camera.area.positions() {
            let pixels = self.raster.cell(cell);
            let (symbol, style) = match pixels {
                _ if marks_hitboxes && pixels.contains(&Some(hit)) => ('X', self.theme.harm),
                _ if marks_hitboxes && pixels.contains(&Some(hurtbox)) => ('o', self.theme.good),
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
