//! Where a fighter's shapes are at a moment: what the rules sweep, and what the screen draws.

use smallvec::SmallVec;

use super::{Capsule, Fighter, Joint, Point};

/// A fighter's shapes, in the arena.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shapes {
    body: SmallVec<[Capsule; 12]>,
    striking: SmallVec<[Capsule; 3]>,
    grip: Option<Capsule>,
}

impl Shapes {
    /// A body that can be hit, and the part of its weapon that strikes.
    pub fn new(
        body: impl IntoIterator<Item = Capsule>,
        striking: impl IntoIterator<Item = Capsule>,
    ) -> Self {
        Self {
            body: body.into_iter().collect(),
            striking: striking.into_iter().collect(),
            grip: None,
        }
    }

    /// What can be hit.
    pub fn body(&self) -> &[Capsule] {
        &self.body
    }

    /// What strikes.
    pub fn striking(&self) -> &[Capsule] {
        &self.striking
    }

    /// The part of the weapon from its butt to what strikes. It is only drawn.
    pub fn grip(&self) -> Option<Capsule> {
        self.grip
    }

    /// Where the striking part meets a body, on its way from `before`.
    pub(super) fn contact(&self, before: &Self, target: &Self) -> Option<Point> {
        self.striking
            .iter()
            .zip(&before.striking)
            .find_map(|(now, then)| {
                target
                    .body
                    .iter()
                    .find(|part| now.sweeps(then, part))
                    .map(|part| part.nearest(now.to))
            })
    }
}

/// Gives the rules a fighter's shapes.
pub trait BodyGeometry {
    /// Where they are now. The striking capsules must keep their order from step to step.
    fn shapes(&self, fighter: &Fighter) -> Shapes;
}

impl<G: BodyGeometry> BodyGeometry for &G {
    fn shapes(&self, fighter: &Fighter) -> Shapes {
        G::shapes(self, fighter)
    }
}

/// The shipped geometry: it poses each fighter's [`BodySpec`](super::BodySpec) from its clips.
#[derive(Clone, Copy, Debug, Default)]
pub struct Posed;

impl BodyGeometry for Posed {
    fn shapes(&self, fighter: &Fighter) -> Shapes {
        let spec = fighter.moves().body();
        let pose = fighter.pose();
        let joints = spec.joints(&pose);
        let along = Point::towards(pose.blade);
        let place = |point: Point| {
            Point::new(
                fighter.position() + point.x * f64::from(fighter.facing().sign()),
                point.y,
            )
        };
        let on_weapon = |point: Point| {
            place(joints[Joint::Hand as usize] + along * point.x + along.across() * point.y)
        };
        let flesh = |&(from, to, radius): &(Joint, Joint, f64)| Capsule {
            from: place(joints[from as usize]),
            to: place(joints[to as usize]),
            radius,
        };
        let edge = |edge: &Capsule| Capsule {
            from: on_weapon(edge.from),
            to: on_weapon(edge.to),
            ..*edge
        };
        let grip = |first: &Capsule| {
            edge(&Capsule {
                from: Point::new(-spec.grip, 0.0),
                to: first.from,
                radius: 2.0,
            })
        };
        Shapes {
            body: spec.capsules.iter().map(flesh).collect(),
            striking: spec.striking.iter().map(edge).collect(),
            grip: spec.striking.first().map(grip),
        }
    }
}
