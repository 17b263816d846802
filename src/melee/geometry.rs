//! Where a fighter's shapes are at a moment: what the rules sweep, and what the screen draws.

use smallvec::SmallVec;

use super::body::BodyCapsule;
use super::{Capsule, Fighter, Joint, Point};

/// The grip is only drawn, so content does not say how thick it is.
const GRIP_RADIUS: f64 = 2.0;

/// A fighter's shapes, in the arena.
///
/// ```
/// use forewarned::content::Content;
/// use forewarned::melee::{BodyGeometry, Fighter, Posed};
///
/// // It stands in the middle and faces right, so the tip of its blade is to the right.
/// let fighter = Fighter::new(Content::shipped().move_set("sword")?);
/// let shapes = Posed.shapes(&fighter);
/// let blade = shapes.striking()[0];
/// assert!(blade.to.x > fighter.position());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
        for (blade, blade_before) in self.striking.iter().zip(&before.striking) {
            for part in &target.body {
                if blade.sweeps(blade_before, part) {
                    return Some(part.nearest(blade.to));
                }
            }
        }
        None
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
        let sign = f64::from(fighter.facing().sign());
        let body_to_arena = |point: Point| Point::new(fighter.position() + point.x * sign, point.y);
        let weapon_to_arena = |point: Point| {
            let hand = joints[Joint::Hand as usize];
            body_to_arena(hand + along * point.x + along.perpendicular() * point.y)
        };
        let on_body = |part: &BodyCapsule| Capsule {
            from: body_to_arena(joints[part.from as usize]),
            to: body_to_arena(joints[part.to as usize]),
            radius: part.radius,
        };
        let on_weapon = |part: &Capsule| Capsule {
            from: weapon_to_arena(part.from),
            to: weapon_to_arena(part.to),
            radius: part.radius,
        };
        let grip = spec.striking.first().map(|blade| Capsule {
            from: Point::new(-spec.grip, 0.0),
            to: blade.from,
            radius: GRIP_RADIUS,
        });
        Shapes {
            body: spec.capsules.iter().map(on_body).collect(),
            striking: spec.striking.iter().map(on_weapon).collect(),
            grip: grip.as_ref().map(on_weapon),
        }
    }
}
