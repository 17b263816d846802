//! A duellist's build: its bones, the capsules round them, and its weapon.

use super::pose::{LARGEST, RawPoint, number, point};
use super::{Capsule, Point, Pose};
use crate::data::{Collection, Faults, Id, Slot, keywords, record};

pub(crate) const BODIES: Collection = Collection::shipped("bodies", "body");
const MOST_CAPSULES: usize = 24;
/// The sides to which limbs bend, for [`solve_limb`].
const ELBOW_BEND: f64 = -1.0;
const KNEE_BEND: f64 = 1.0;

keywords! {
    pub(crate) enum Joint as "joint" {
        Hip = "hip",
        Neck = "neck",
        Head = "head",
        Elbow = "elbow",
        Hand = "hand",
        OffElbow = "off_elbow",
        OffHand = "off_hand",
        FrontKnee = "front_knee",
        FrontFoot = "front_foot",
        BackKnee = "back_knee",
        BackFoot = "back_foot",
    }
}

record! {
    /// A part of a body that can be hit. It is drawn as it is, the later ones on top.
    pub(crate) struct RawBodyCapsule as "BodyCapsule" {
        /// One end.
        required from = "from": Joint,
        /// The other. Default: the same, for a ball.
        optional to = "to": Joint,
        /// In centimetres.
        required radius = "radius": f64 where 0..=LARGEST,
    }
}

record! {
    /// A part of a weapon that strikes. A place is `[along, across]` the weapon, from the hand.
    pub(crate) struct RawStrikingCapsule as "StrikingCapsule" {
        /// One end.
        required from = "from": RawPoint where -LARGEST..=LARGEST,
        /// The other.
        required to = "to": RawPoint where -LARGEST..=LARGEST,
        /// In centimetres.
        required radius = "radius": f64 where 0..=LARGEST,
    }
}

record! {
    /// A duellist's build and weapon, in centimetres.
    pub(crate) struct RawBody as "Body" {
        /// How a move set names it.
        required id = "id": Id,
        /// From the hips to the neck.
        required trunk = "trunk": f64 where 0..=LARGEST,
        /// From the neck to the middle of the head.
        required neck = "neck": f64 where 0..=LARGEST,
        /// Each of an arm's two bones.
        required arm = "arm": f64 where 0..=LARGEST,
        /// Each of a leg's two bones.
        required leg = "leg": f64 where 0..=LARGEST,
        /// How near to its middle another body, or the wall, may come: from 10 to 100.
        required girth = "girth": i64 where 10..=100,
        /// One to 24.
        required capsules = "capsules": Vec<Slot<RawBodyCapsule>>,
        /// How much of the weapon is behind the hand.
        required grip = "grip": f64 where 0..=LARGEST,
        /// The other hand holds the end of the grip.
        optional two_handed = "two_handed": bool,
        /// The weapon's striking part: one to 24.
        required striking = "striking": Vec<Slot<RawStrikingCapsule>>,
    }
}

/// A part of a body that can be hit, between two of its joints.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BodyCapsule {
    pub from: Joint,
    pub to: Joint,
    pub radius: f64,
}

/// A body's capsules, its grip, and its weapon's striking part.
#[derive(Clone, Debug)]
pub struct BodySpec {
    trunk: f64,
    neck: f64,
    arm: f64,
    leg: f64,
    pub(super) girth: i32,
    pub(crate) capsules: Vec<BodyCapsule>,
    pub(super) grip: f64,
    two_handed: bool,
    /// Their points are `[along, across]` the weapon, from the hand.
    pub(super) striking: Vec<Capsule>,
}

impl BodySpec {
    /// How near another body may come to its middle, in centimetres, before that body's own girth.
    pub fn girth(&self) -> i32 {
        self.girth
    }

    pub(crate) fn link(raw: &RawBody, faults: &mut Faults) -> Self {
        check_count(&raw.capsules, faults);
        check_count(&raw.striking, faults);
        let mut length = |slot| number(slot, 0.0, faults).unwrap_or(0.0);
        let trunk = length(&raw.trunk);
        let neck = length(&raw.neck);
        let arm = length(&raw.arm);
        let leg = length(&raw.leg);
        let grip = length(&raw.grip);
        let capsules = raw
            .capsules
            .items()
            .take(MOST_CAPSULES)
            .filter_map(|(capsule, _)| link_body_capsule(capsule, faults))
            .collect();
        let striking = raw
            .striking
            .items()
            .take(MOST_CAPSULES)
            .filter_map(|(capsule, _)| link_striking_capsule(capsule, faults))
            .collect();
        let girth = raw.girth.within(10, 100, faults).unwrap_or(50) as i32;
        Self {
            trunk,
            neck,
            arm,
            leg,
            girth,
            capsules,
            grip,
            two_handed: raw.two_handed.or(false),
            striking,
        }
    }

    /// Indexed by [`Joint`], for a body at the origin that faces right.
    pub(super) fn joints(&self, pose: &Pose) -> [Point; Joint::ALL.len()] {
        let up = Point::towards(90.0 - pose.lean);
        let neck = pose.hip + up * self.trunk;
        let head = neck + up * self.neck;
        let (elbow, hand) = solve_limb(neck, pose.hand, self.arm, ELBOW_BEND);
        let off_goal = if self.two_handed {
            hand - Point::towards(pose.blade) * self.grip
        } else {
            pose.off_hand
        };
        let (off_elbow, off_hand) = solve_limb(neck, off_goal, self.arm, ELBOW_BEND);
        let (front_knee, front_foot) = solve_limb(pose.hip, pose.front, self.leg, KNEE_BEND);
        let (back_knee, back_foot) = solve_limb(pose.hip, pose.back, self.leg, KNEE_BEND);
        [
            pose.hip, neck, head, elbow, hand, off_elbow, off_hand, front_knee, front_foot,
            back_knee, back_foot,
        ]
    }
}

fn check_count<T>(list: &Slot<Vec<T>>, faults: &mut Faults) {
    if let Some(capsules) = list.get()
        && !(1..=MOST_CAPSULES).contains(&capsules.len())
    {
        faults.error(list.at, format!("expected 1 to {MOST_CAPSULES} capsules"));
    }
}

fn link_body_capsule(raw: &RawBodyCapsule, faults: &mut Faults) -> Option<BodyCapsule> {
    let radius = number(&raw.radius, 0.0, faults)?;
    let from = raw.from.value?;
    let to = raw.to.or(from);
    Some(BodyCapsule { from, to, radius })
}

fn link_striking_capsule(raw: &RawStrikingCapsule, faults: &mut Faults) -> Option<Capsule> {
    // All three are read before the first `?`, so that each one's fault is found.
    let from = point(&raw.from, faults);
    let to = point(&raw.to, faults);
    let radius = number(&raw.radius, 0.0, faults);
    Some(Capsule {
        from: from?,
        to: to?,
        radius: radius?,
    })
}

/// Two-bone inverse kinematics: the middle joint and the end of a limb that reaches from `root`
/// for `goal`, or as near as it can. Each bone is `bone` long. The joint sticks out to the left of
/// that line if `bend` is 1, and to the right if it is -1.
fn solve_limb(root: Point, goal: Point, bone: f64, bend: f64) -> (Point, Point) {
    let distance = (goal - root).length().max(0.01);
    let along = (goal - root) * (1.0 / distance);
    let half_span = (distance / 2.0).min(bone);
    let sideways = bend * (bone * bone - half_span * half_span).sqrt();
    let middle = root + along * half_span + along.perpendicular() * sideways;
    let end = root + along * (2.0 * half_span);
    (middle, end)
}
