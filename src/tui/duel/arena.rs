//! The arena in pixels, two to a cell: the very capsules that the rules sweep, with the fire and
//! the sparks.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::melee::{ARENA, Attack, Capsule, DuelEvent, Duellist, Joint, Point, State};
use crate::modes::DuelView;
use crate::modes::duel::view::DuellistView;
use crate::tui::paint::Canvas;
use crate::tui::theme::{DuelColours, DuellistColours};

/// The height that is kept in sight, in centimetres: a raised axe.
const HEADROOM: f64 = 285.0;
const SPARK_STEPS: u32 = 12;

/// The one way from the rules' centimetres to the screen.
#[derive(Clone, Copy)]
pub(super) struct Lens {
    area: Rect,
    /// Pixels to a centimetre.
    zoom: f64,
    /// The pixel row of the floor.
    floor: f64,
}

impl Lens {
    fn new(area: Rect) -> Self {
        let columns = f64::from(area.width);
        let rows = f64::from(area.height) * 2.0;
        let zoom = (columns / f64::from(2 * ARENA)).min((rows - 1.0) / HEADROOM);
        // In a tall window the arena sits in the middle.
        Self {
            area,
            zoom,
            floor: ((rows + zoom * HEADROOM) / 2.0).floor().min(rows - 1.0),
        }
    }

    fn pixel(self, point: Point) -> Point {
        Point::new(
            f64::from(self.area.width) / 2.0 + point.x * self.zoom,
            self.floor - point.y * self.zoom,
        )
    }

    pub fn column(self, x: f64) -> u16 {
        self.area.x + self.pixel(Point::new(x, 0.0)).x as u16
    }

    pub fn row(self, y: f64) -> u16 {
        self.area.y + (self.pixel(Point::new(0.0, y)).y / 2.0) as u16
    }
}

struct Raster<'a> {
    lens: Lens,
    colours: &'a DuelColours,
    is_overlay: bool,
    pixels: Vec<Option<Color>>,
}

impl Raster<'_> {
    fn set(&mut self, x: f64, y: f64, colour: Color) {
        let width = f64::from(self.lens.area.width);
        let height = f64::from(self.lens.area.height) * 2.0;
        if (0.0..width).contains(&x) && (0.0..height).contains(&y) {
            self.pixels[y as usize * usize::from(self.lens.area.width) + x as usize] = Some(colour);
        }
    }

    /// Nothing is drawn thinner than a pixel. An `outline` is only the capsule's edge.
    fn capsule(&mut self, capsule: &Capsule, colour: Color, outline: bool) {
        let [from, to] = [capsule.from, capsule.to].map(|end| self.lens.pixel(end));
        let shown = Capsule {
            from,
            to,
            radius: (capsule.radius * self.lens.zoom).max(0.55),
        };
        let span = |a: f64, b: f64, most: u16| {
            (a.min(b) - shown.radius) as u16..((a.max(b) + shown.radius + 1.0) as u16).min(most)
        };
        for y in span(from.y, to.y, self.lens.area.height * 2).map(f64::from) {
            for x in span(from.x, to.x, self.lens.area.width).map(f64::from) {
                let distance = shown.distance_to(Point::new(x + 0.5, y + 0.5));
                if distance <= 0.0 && (!outline || distance > -0.9) {
                    self.set(x, y, colour);
                }
            }
        }
    }

    fn ground(&mut self, view: &DuelView) {
        let [left, right] = [-ARENA, ARENA].map(|x| self.lens.pixel(Point::new(x.into(), 0.0)).x);
        let floor = self.lens.floor;
        let middle = (left + right) / 2.0;
        for column in left as u32..right.ceil() as u32 {
            let x = f64::from(column);
            self.set(x, floor, self.colours.floor);
            if view.safe < ARENA
                && (x + 0.5 - middle).abs() >= f64::from(view.safe) * self.lens.zoom
            {
                let flicker = (column * 31 + view.clock / 6).wrapping_mul(0x9e37_79b1) >> 29;
                let height = ((18.0 + 6.0 * f64::from(flicker)) * self.lens.zoom) as u32;
                for up in 1..=height {
                    self.set(
                        x,
                        floor - f64::from(up),
                        if up * 2 > height {
                            self.colours.flame_tip
                        } else {
                            self.colours.flame_base
                        },
                    );
                }
            }
        }
    }

    fn body(&mut self, one: &DuellistView, who: Duellist, is_struck: bool, overlay: bool) {
        let DuellistColours { near, far } = self.colours.of(who);
        for (capsule, joint) in one.shapes.body().iter().zip(&one.parts) {
            let colour = match joint {
                _ if overlay => self.colours.hurtbox,
                _ if is_struck => self.colours.hit,
                _ if one.state == State::Dead => self.colours.dead,
                Joint::Head => self.colours.head,
                Joint::OffElbow | Joint::OffHand | Joint::BackKnee | Joint::BackFoot => far,
                _ => near,
            };
            self.capsule(capsule, colour, overlay);
        }
    }

    fn weapon(&mut self, one: &DuellistView, overlay: bool) {
        let colour = match one.intent {
            _ if overlay && one.is_striking() => self.colours.hit,
            _ if overlay => self.colours.steel,
            Some(intent) if intent.attack == Attack::Heavy => self.colours.heavy_wind_up,
            Some(_) => self.colours.light_wind_up,
            None if one.would_parry => self.colours.parry,
            None => self.colours.steel,
        };
        one.shapes
            .grip()
            .iter()
            .filter(|_| !overlay)
            .for_each(|grip| self.capsule(grip, self.colours.grip, false));
        one.shapes
            .striking()
            .iter()
            .for_each(|edge| self.capsule(edge, colour, overlay));
    }

    fn sparks(&mut self, at: [i32; 2], age: u32, colour: Color) {
        for ray in 0..8 {
            let far = f64::from(14 + age * (3 + ray % 2 * 2));
            let spark = self.lens.pixel(
                Point::new(at[0].into(), at[1].into())
                    + Point::towards(f64::from(ray * 45 + 20)) * far,
            );
            self.set(spark.x, spark.y, colour);
        }
    }

    fn print(&self, canvas: &mut Canvas<'_>) {
        let area = self.lens.area;
        let DuelColours { hit, hurtbox, .. } = *self.colours;
        let plain = canvas.look.monochrome || canvas.look.is_ascii();
        for at in area.positions() {
            let place = usize::from(at.y - area.y) * 2 * usize::from(area.width)
                + usize::from(at.x - area.x);
            let (symbol, style) = match (
                self.pixels[place],
                self.pixels[place + usize::from(area.width)],
            ) {
                (None, None) => continue,
                // With no colour, the overlay needs marks of its own.
                (upper, lower)
                    if plain && self.is_overlay && [upper, lower].contains(&Some(hit)) =>
                {
                    ('X', Style::new().fg(hit))
                }
                (upper, lower)
                    if plain && self.is_overlay && [upper, lower].contains(&Some(hurtbox)) =>
                {
                    ('o', Style::new().fg(hurtbox))
                }
                (Some(upper), None) => ('▀', Style::new().fg(upper)),
                (None, Some(lower)) => ('▄', Style::new().fg(lower)),
                (Some(upper), Some(lower))
                    if plain || (upper, lower) == (Color::Reset, Color::Reset) =>
                {
                    ('█', Style::new().fg(upper))
                }
                // The terminal's own foreground can't be had as a background.
                (Some(upper), Some(Color::Reset)) => ('▄', Style::new().fg(Color::Reset).bg(upper)),
                (Some(upper), Some(lower)) => ('▀', Style::new().fg(upper).bg(lower)),
            };
            canvas.cell(at.x, at.y, symbol, style);
        }
    }
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    view: &DuelView,
    recent: &[(DuelEvent, u32)],
    overlay: bool,
) -> Lens {
    let colours = &canvas.theme.duel;
    let mut raster = Raster {
        lens: Lens::new(area),
        colours,
        is_overlay: overlay,
        pixels: vec![None; usize::from(area.width) * usize::from(area.height) * 2],
    };
    let both = [(&view.you, Duellist::First), (&view.foe, Duellist::Second)];
    let fresh = recent.iter().filter(|(_, age)| *age < SPARK_STEPS);
    raster.ground(view);
    for (one, who) in both {
        let hits_it = |(event, age): &(DuelEvent, u32)| {
            *age < 6 && matches!(event, DuelEvent::Hit { attacker, .. } if *attacker != who)
        };
        raster.body(one, who, recent.iter().any(hits_it), overlay);
    }
    both.into_iter()
        .for_each(|(one, _)| raster.weapon(one, overlay));
    for (event, age) in fresh {
        match *event {
            DuelEvent::Hit { at, .. } => raster.sparks(at, *age, colours.hit),
            DuelEvent::Blocked { at, .. } => raster.sparks(at, *age, colours.block),
            DuelEvent::Parried { at, .. } => {
                (0..2).for_each(|ring| raster.sparks(at, age + ring * 3, colours.parry))
            }
            _ => {}
        }
    }
    raster.print(canvas);
    raster.lens
}
