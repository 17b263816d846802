//! Clips: key poses over time, with the marks between which a blade is live or a dodge is safe.

use std::ops::RangeInclusive;

use super::pose::{LARGEST, RawLimbs, signed};
use super::{MM_PER_CM, POSES, Pose, STEPS_A_SECOND};
use crate::combat::defs::Linker;
use crate::data::{Collection, Faults, Id, Named, Slot, record};

pub(crate) const CLIPS: Collection = Collection::shipped("clips", "clip");
const SHORTEST_MS: i64 = 50;
pub(super) const LONGEST_MS: i64 = 5000;
const MOST_KEYS: usize = 64;

record! {
    /// A moment of a clip. Between two keys each part moves evenly.
    pub(crate) struct RawKey as "Key" {
        /// Milliseconds from the clip's start, later than the key before.
        required at = "at": i64 where 0..=LONGEST_MS,
        /// The pose to start from. Default: the key before.
        optional pose = "pose": Id,
        /// What differs from that.
        optional limbs = "limbs": Box<RawLimbs>,
        /// How far forward the fighter has moved since the clip began, in centimetres.
        /// Default: as at the key before.
        optional travel = "travel": f64 where -LARGEST..=LARGEST,
    }
}

record! {
    /// A movement of a duellist. All of a duel's timings come from its clips.
    pub(crate) struct RawClip as "Clip" {
        /// How a move set names it.
        required id = "id": Id,
        /// In milliseconds, from 50 to 5000.
        required length = "length": i64 where SHORTEST_MS..=LONGEST_MS,
        /// When an attack's blade becomes live, or a dodge safe.
        optional hit_start = "hit-start": i64,
        /// When that ends.
        optional hit_end = "hit-end": i64,
        /// Its keys are added to whatever pose the fighter is in, as for a flinch.
        optional additive = "additive": bool,
        /// One to 64, the first at 0. After the last the pose is held.
        required keys = "keys": Vec<Slot<RawKey>>,
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Key {
    step: u32,
    pose: Pose,
    travel: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Clip {
    pub named: Named,
    /// In steps, as are the marks.
    pub length: u32,
    /// `hit-start` and `hit-end`.
    pub marks: Option<(u32, u32)>,
    pub additive: bool,
    /// Never empty.
    keys: Vec<Key>,
}

/// To the nearest step.
pub(super) fn steps(milliseconds: i64) -> u32 {
    let milliseconds = milliseconds.clamp(0, LONGEST_MS);
    ((milliseconds * i64::from(STEPS_A_SECOND) + 500) / 1000) as u32
}

fn link_marks(raw: &RawClip, length: i64, faults: &mut Faults) -> Option<(u32, u32)> {
    if raw.hit_start.given != raw.hit_end.given {
        faults.error(
            raw.hit_start.at.max(raw.hit_end.at),
            "\"hit-start\" and \"hit-end\" come together",
        );
    }
    let start = raw.hit_start.value?;
    let end = raw.hit_end.value?;
    for (mark, at) in [(start, raw.hit_start.at), (end, raw.hit_end.at)] {
        if !(0..=length).contains(&mark) {
            faults.error(
                at,
                format!("the mark {mark} is outside its clip, which is {length} ms long"),
            );
        }
    }
    let is_in_same_step = end <= length && steps(start) == steps(end);
    if start >= end || is_in_same_step {
        faults.error(
            raw.hit_end.at,
            format!("\"hit-end\" must come at least a step (17 ms) after \"hit-start\", {start}"),
        );
    }
    Some((steps(start), steps(end)))
}

/// What the key leaves out is as in the `previous` one. `length` is its clip's, in milliseconds.
fn link_key(
    raw: &RawKey,
    previous: Option<Key>,
    length: i64,
    poses: &[Pose],
    linker: &mut Linker<'_>,
) -> Key {
    let milliseconds = raw.at.within(0, length, linker.faults);
    let is_misplaced = |milliseconds| match previous {
        Some(previous) => steps(milliseconds) <= previous.step,
        None => milliseconds > 0,
    };
    if milliseconds.is_some_and(is_misplaced) {
        linker.faults.error(
            raw.at.at,
            "the first key is at 0, and each other at least a step (17 ms) after the last",
        );
    }
    let previous = previous.unwrap_or_default();
    let base = linker
        .entry(POSES, &raw.pose)
        .and_then(|index| poses.get(index).copied())
        .unwrap_or(previous.pose);
    let travel = signed(&raw.travel, linker.faults).unwrap_or(previous.travel);
    Key {
        step: steps(milliseconds.unwrap_or(0)),
        pose: base.with_limbs(&raw.limbs, linker.faults),
        travel,
    }
}

impl Clip {
    pub fn link(raw: &RawClip, poses: &[Pose], linker: &mut Linker<'_>) -> Self {
        let length = raw
            .length
            .within(SHORTEST_MS, LONGEST_MS, linker.faults)
            .unwrap_or(LONGEST_MS);
        if raw.keys.is_empty_list() || raw.keys.slots().len() > MOST_KEYS {
            linker
                .faults
                .error(raw.keys.at, format!("a clip has 1 to {MOST_KEYS} keys"));
        }
        let mut keys: Vec<Key> = Vec::new();
        for (key, _) in raw.keys.items().take(MOST_KEYS) {
            let previous = keys.last().copied();
            keys.push(link_key(key, previous, length, poses, linker));
        }
        if keys.is_empty() {
            keys.push(Key::default());
        }
        Self {
            named: Named::new(raw.id.text().unwrap_or_default(), None),
            length: steps(length),
            marks: link_marks(raw, length, linker.faults),
            additive: raw.additive.or(false),
            keys,
        }
    }

    /// The keys on either side of a step, and how far it is from the first to the second.
    fn between(&self, step: u32) -> (&Key, &Key, f64) {
        let next = self
            .keys
            .iter()
            .position(|key| key.step > step)
            .unwrap_or(self.keys.len());
        let before = &self.keys[next.saturating_sub(1)];
        match self.keys.get(next) {
            Some(after) if after.step > before.step => {
                let share = f64::from(step - before.step) / f64::from(after.step - before.step);
                (before, after, share)
            }
            _ => (before, before, 0.0),
        }
    }

    pub(super) fn pose_at(&self, step: u32) -> Pose {
        let (before, after, share) = self.between(step);
        let difference = after.pose.plus(before.pose, -1.0);
        before.pose.plus(difference, share)
    }

    /// In whole millimetres, so that a position stays exact.
    pub(super) fn travel_at(&self, step: u32) -> i32 {
        let (before, after, share) = self.between(step);
        let centimetres = before.travel + (after.travel - before.travel) * share;
        (centimetres * f64::from(MM_PER_CM)) as i32
    }

    /// The steps whose movement lies between the marks.
    pub(super) fn marked_steps(&self) -> Option<RangeInclusive<u32>> {
        self.marks.map(|(start, end)| start + 1..=end)
    }
}
