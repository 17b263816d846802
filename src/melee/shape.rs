//! Points and capsules.
//! Only `+ − × ÷` and square roots are used, which every platform rounds alike.

use std::f64::consts::PI;
use std::ops::{Add, Mul, Sub};

/// A place, or a way from one to another, in centimetres.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f64,
    /// Up.
    pub y: f64,
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Point {
    /// The point at `x` and `y`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// One centimetre at an angle in degrees: 0 is to the right, and 90 is up.
    pub(crate) fn towards(degrees: f64) -> Self {
        Self::new(sine(degrees + 90.0), sine(degrees))
    }

    /// A quarter turn to the left.
    pub(super) fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }
}

/// The platform's own sine may round differently from one system to the next.
/// This is its Taylor series, which is within four millionths up to a right angle.
fn sine(degrees: f64) -> f64 {
    let within_half_turn = degrees - 360.0 * (degrees / 360.0).round();
    let within_right_angle = if within_half_turn.abs() > 90.0 {
        180.0_f64.copysign(within_half_turn) - within_half_turn
    } else {
        within_half_turn
    };
    let x = within_right_angle * (PI / 180.0);
    // Horner's form of x - x³/3! + x⁵/5! - x⁷/7! + x⁹/9!, from the inside out.
    let mut series = 1.0;
    for divisor in [72.0, 42.0, 20.0, 6.0] {
        series = 1.0 - x * x / divisor * series;
    }
    series * x
}

/// Everything within `radius` of the line between two points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capsule {
    /// One end.
    pub from: Point,
    /// The other.
    pub to: Point,
    /// Half its thickness.
    pub radius: f64,
}

/// Above 0 if `point` is to the left of the way from `from` to `to`.
fn side_of(from: Point, to: Point, point: Point) -> f64 {
    (to - from).perpendicular().dot(point - from)
}

fn is_in_triangle([a, b, c]: [Point; 3], point: Point) -> bool {
    let sides = [
        side_of(a, b, point),
        side_of(b, c, point),
        side_of(c, a, point),
    ];
    sides.iter().all(|side| *side > 0.0) || sides.iter().all(|side| *side < 0.0)
}

impl Capsule {
    /// The point of its middle line that is nearest.
    pub(crate) fn nearest(&self, point: Point) -> Point {
        let line = self.to - self.from;
        let share = if line == Point::default() {
            0.0
        } else {
            (point - self.from).dot(line) / line.dot(line)
        };
        self.from + line * share.clamp(0.0, 1.0)
    }

    /// How far a point is outside it; below 0 inside.
    pub(crate) fn distance_to(&self, point: Point) -> f64 {
        (point - self.nearest(point)).length() - self.radius
    }

    /// Whether the ends of `other` are on opposite sides of the endless line through this one.
    fn separates_ends_of(&self, other: &Self) -> bool {
        side_of(self.from, self.to, other.from) * side_of(self.from, self.to, other.to) < 0.0
    }

    fn touches_an_end_of(&self, other: &Self) -> bool {
        self.distance_to(other.from).min(self.distance_to(other.to)) <= other.radius
    }

    /// Whether the two share a point.
    pub(crate) fn touches(&self, other: &Self) -> bool {
        let lines_cross = self.separates_ends_of(other) && other.separates_ends_of(self);
        lines_cross || self.touches_an_end_of(other) || other.touches_an_end_of(self)
    }

    /// Whether it touches `target` anywhere on its way from being `before`.
    pub(crate) fn sweeps(&self, before: &Self, target: &Self) -> bool {
        // Its middle line sweeps out the quadrilateral with these corners.
        let corners = [before.from, before.to, self.to, self.from];

        // Most targets are wholly to one side, which is quick to see.
        let reach = self.radius + target.radius;
        let left = target.from.x.min(target.to.x) - reach;
        let right = target.from.x.max(target.to.x) + reach;
        if corners.iter().all(|corner| corner.x < left)
            || corners.iter().all(|corner| corner.x > right)
        {
            return false;
        }

        let [a, b, c, d] = corners;
        for (from, to) in [(a, b), (b, c), (c, d), (d, a)] {
            let edge = Self { from, to, ..*self };
            if edge.touches(target) {
                return true;
            }
        }
        // A target that touches no edge may still be wholly inside.
        is_in_triangle([a, b, c], target.from) || is_in_triangle([a, c, d], target.from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sine_is_near_the_platforms_all_the_way_round() {
        for degrees in (-720..=720).map(f64::from) {
            assert!(
                (sine(degrees) - degrees.to_radians().sin()).abs() < 4e-6,
                "{degrees}"
            );
        }
    }
}
