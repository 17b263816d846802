//! A pose: where the hips, hands and feet are, and how the trunk and the weapon point.
//! Knees and elbows follow.

use super::Point;
use crate::data::{Collection, Faults, Id, Slot, record};

pub(crate) const POSES: Collection = Collection::shipped("poses", "pose");
/// No length or angle in content is larger.
pub(super) const LARGEST: i64 = 1000;

pub(super) type RawPoint = Vec<Slot<f64>>;

record! {
    /// The parts of a pose.
    /// A place is `[forward, up]` in centimetres, from the floor under the fighter.
    pub(crate) struct RawLimbs as "Limbs" {
        /// The hips.
        optional hip = "hip": RawPoint where -LARGEST..=LARGEST,
        /// How far the trunk leans forward, in degrees.
        optional lean = "lean": f64 where -LARGEST..=LARGEST,
        /// The weapon hand.
        optional hand = "hand": RawPoint where -LARGEST..=LARGEST,
        /// Where the weapon points, in degrees: 0 is forward, and 90 is up.
        optional blade = "blade": f64 where -LARGEST..=LARGEST,
        /// The other hand, unless the weapon takes both.
        optional off_hand = "off_hand": RawPoint where -LARGEST..=LARGEST,
        /// The leading foot.
        optional front = "front": RawPoint where -LARGEST..=LARGEST,
        /// The other foot.
        optional back = "back": RawPoint where -LARGEST..=LARGEST,
    }
}

record! {
    /// A pose that several clips can share, such as a guard.
    pub(crate) struct RawPose as "Pose" {
        /// How a clip's key names it.
        required id = "id": Id,
        /// What is left out is 0.
        required limbs = "limbs": Box<RawLimbs>,
    }
}

/// Its fields mean what those of [`RawLimbs`] do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pose {
    pub hip: Point,
    pub lean: f64,
    pub hand: Point,
    pub blade: f64,
    pub off_hand: Point,
    pub front: Point,
    pub back: Point,
}

/// A number from `least` up. One that is out of range is a fault, and is clamped.
pub(super) fn number(slot: &Slot<f64>, least: f64, faults: &mut Faults) -> Option<f64> {
    let number = slot.value?;
    let most = LARGEST as f64;
    if !(least..=most).contains(&number) {
        faults.error(
            slot.at,
            format!("expected a number from {least} to {LARGEST}, found {number}"),
        );
    }
    Some(number.clamp(least, most))
}

pub(super) fn signed(slot: &Slot<f64>, faults: &mut Faults) -> Option<f64> {
    number(slot, -LARGEST as f64, faults)
}

pub(super) fn point(slot: &Slot<RawPoint>, faults: &mut Faults) -> Option<Point> {
    let [x, y] = slot.get()?.as_slice() else {
        faults.error(slot.at, "a place is two numbers, such as [30, 110]");
        return None;
    };
    Some(Point::new(signed(x, faults)?, signed(y, faults)?))
}

impl Pose {
    pub fn link(raw: &RawPose, faults: &mut Faults) -> Self {
        Self::default().with_limbs(&raw.limbs, faults)
    }

    /// The same, but for the parts that are written.
    pub(super) fn with_limbs(self, raw: &Slot<Box<RawLimbs>>, faults: &mut Faults) -> Self {
        let Some(raw) = raw.get() else { return self };
        Self {
            hip: point(&raw.hip, faults).unwrap_or(self.hip),
            lean: signed(&raw.lean, faults).unwrap_or(self.lean),
            hand: point(&raw.hand, faults).unwrap_or(self.hand),
            blade: signed(&raw.blade, faults).unwrap_or(self.blade),
            off_hand: point(&raw.off_hand, faults).unwrap_or(self.off_hand),
            front: point(&raw.front, faults).unwrap_or(self.front),
            back: point(&raw.back, faults).unwrap_or(self.back),
        }
    }

    /// This pose with so much of another added to each part.
    pub(super) fn plus(self, other: Self, share: f64) -> Self {
        Self {
            hip: self.hip + other.hip * share,
            lean: self.lean + other.lean * share,
            hand: self.hand + other.hand * share,
            blade: self.blade + other.blade * share,
            off_hand: self.off_hand + other.off_hand * share,
            front: self.front + other.front * share,
            back: self.back + other.back * share,
        }
    }
}
