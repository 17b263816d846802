//! A duellist's build: its bones, the capsules round them, and its weapon.

use super::pose::{RawPoint, number, point};
use super::{Capsule, Point, Pose};
use crate::data::{Collection, Faults, Id, Slot, keywords, record};

pub(crate) const BODIES: Collection = Collection {
    key: "bodies",
    noun: "body",
};
const MOST_CAPSULES: usize = 24;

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
    pub(crate) struct RawFlesh as "BodyCapsule" {
        /// One end.
        required from = "from": Joint,
        /// The other. Default: the same, for a ball.
        optional to = "to": Joint,
        /// In centimetres.
        required radius = "radius": f64,
    }
}

record! {
    /// A part of a weapon that strikes. A place is `[along, across]` the weapon, from the hand.
    pub(crate) struct RawEdge as "StrikingCapsule" {
        /// One end.
        required from = "from": RawPoint,
        /// The other.
        required to = "to": RawPoint,
        /// In centimetres.
        required radius = "radius": f64,
    }
}

record! {
    /// A duellist's build and weapon, in centimetres.
    pub(crate) struct RawBody as "Body" {
        /// How a move set names it.
        required id = "id": Id,
        /// From the hips to the neck.
        required trunk = "trunk": f64,
        /// From the neck to the middle of the head.
        required neck = "neck": f64,
        /// Each of an arm's two bones.
        required arm = "arm": f64,
        /// Each of a leg's two bones.
        required leg = "leg": f64,
        /// How near to its middle another body, or the wall, may come: from 10 to 100.
        required girth = "girth": i64,
        /// One to 24.
        required capsules = "capsules": Vec<Slot<RawFlesh>>,
        /// How much of the weapon is behind the hand.
        required grip = "grip": f64,
        /// The other hand holds the end of the grip.
        optional two_handed = "two_handed": bool,
        /// The weapon's striking part: one to 24.
        required striking = "striking": Vec<Slot<RawEdge>>,
    }
}

/// A body's capsules, its grip, and its weapon's striking part.
#[derive(Clone, Debug)]
pub struct BodySpec {
    trunk: f64,
    neck: f64,
    arm: f64,
    leg: f64,
    pub(super) girth: i32,
    pub(crate) capsules: Vec<(Joint, Joint, f64)>,
    pub(super) grip: f64,
    two_handed: bool,
    pub(super) striking: Vec<Capsule>,
}

impl BodySpec {
    /// How near another body may come to its middle, in centimetres, before that body's own girth.
    pub fn girth(&self) -> i32 {
        self.girth
    }
}

/// The middle and the end of two equal bones that reach from `root` for `goal`, bending to the left
/// if `bend` is 1.
fn reach_for(root: Point, goal: Point, bone: f64, bend: f64) -> (Point, Point) {
    let far = (goal - root).length().max(0.01);
    let way = (goal - root) * (1.0 / far);
    let half = (far / 2.0).min(bone);
    (
        root + way * half + way.across() * (bend * (bone * bone - half * half).sqrt()),
        root + way * (2.0 * half),
    )
}

impl BodySpec {
    pub(crate) fn link(raw: &RawBody, faults: &mut Faults) -> Self {
        for (count, at) in [
            (raw.capsules.get().map(Vec::len), raw.capsules.at),
            (raw.striking.get().map(Vec::len), raw.striking.at),
        ] {
            if count.is_some_and(|count| !(1..=MOST_CAPSULES).contains(&count)) {
                faults.error(at, format!("expected 1 to {MOST_CAPSULES} capsules"));
            }
        }
        let [trunk, neck, arm, leg, grip] = [&raw.trunk, &raw.neck, &raw.arm, &raw.leg, &raw.grip]
            .map(|slot| number(slot, 0.0, faults).unwrap_or(0.0));
        let flesh = |(raw, _): (&RawFlesh, _)| {
            let radius = number(&raw.radius, 0.0, faults)?;
            let from = raw.from.value?;
            Some((from, raw.to.or(from), radius))
        };
        let capsules = raw
            .capsules
            .items()
            .take(MOST_CAPSULES)
            .filter_map(flesh)
            .collect();
        let edge = |(raw, _): (&RawEdge, _)| {
            let from = point(&raw.from, faults);
            let to = point(&raw.to, faults);
            let radius = number(&raw.radius, 0.0, faults);
            Some(Capsule {
                from: from?,
                to: to?,
                radius: radius?,
            })
        };
        let striking = raw
            .striking
            .items()
            .take(MOST_CAPSULES)
            .filter_map(edge)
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

    /// Beside [`Joint::ALL`], for a body at the origin that faces right.
    pub(super) fn joints(&self, pose: &Pose) -> [Point; Joint::ALL.len()] {
        let up = Point::towards(90.0 - pose.lean);
        let neck = pose.hip + up * self.trunk;
        let (elbow, hand) = reach_for(neck, pose.hand, self.arm, -1.0);
        let held = if self.two_handed {
            hand - Point::towards(pose.blade) * self.grip
        } else {
            pose.off_hand
        };
        let (off_elbow, off_hand) = reach_for(neck, held, self.arm, -1.0);
        let [(front_knee, front), (back_knee, back)] =
            [pose.front, pose.back].map(|foot| reach_for(pose.hip, foot, self.leg, 1.0));
        [
            pose.hip,
            neck,
            neck + up * self.neck,
            elbow,
            hand,
            off_elbow,
            off_hand,
            front_knee,
            front,
            back_knee,
            back,
        ]
    }
}
