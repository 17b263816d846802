//! Points and capsules.
//! Only `+ − × ÷` and square roots are used, which every platform rounds alike.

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
    pub(super) fn across(self) -> Self {
        Self::new(-self.y, self.x)
    }

    fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }
}

/// By its series, which is within four millionths up to a right angle.
fn sine(degrees: f64) -> f64 {
    let turned = degrees - 360.0 * (degrees / 360.0).round();
    let folded = if turned.abs() > 90.0 {
        180.0_f64.copysign(turned) - turned
    } else {
        turned
    };
    let x = folded * (std::f64::consts::PI / 180.0);
    [72.0, 42.0, 20.0, 6.0]
        .into_iter()
        .fold(1.0, |rest, divisor| 1.0 - x * x / divisor * rest)
        * x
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
    (to - from).across().dot(point - from)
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
    pub(super) fn nearest(&self, point: Point) -> Point {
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

    /// Whether the two share a point.
    pub(crate) fn touches(&self, other: &Self) -> bool {
        let parts =
            |a: &Self, b: &Self| side_of(a.from, a.to, b.from) * side_of(a.from, a.to, b.to) < 0.0;
        let grazes =
            |a: &Self, b: &Self| a.distance_to(b.from).min(a.distance_to(b.to)) <= b.radius;
        (parts(self, other) && parts(other, self)) || grazes(self, other) || grazes(other, self)
    }

    /// Whether it touches `target` anywhere on its way from being `before`.
    pub(crate) fn sweeps(&self, before: &Self, target: &Self) -> bool {
        let corners = [before.from, before.to, self.to, self.from];
        let reach = self.radius + target.radius;
        let left = target.from.x.min(target.to.x) - reach;
        let right = target.from.x.max(target.to.x) + reach;
        if corners.iter().all(|corner| corner.x < left)
            || corners.iter().all(|corner| corner.x > right)
        {
            return false;
        }
        let [a, b, c, d] = corners;
        let mut edges = [(a, b), (b, c), (c, d), (d, a)]
            .into_iter()
            .map(|(from, to)| Self { from, to, ..*self });
        edges.any(|edge| edge.touches(target))
            || [[a, b, c], [a, c, d]]
                .iter()
                .any(|half| is_in_triangle(*half, target.from))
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
