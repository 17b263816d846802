//! A raw value with its place, which may be absent or faulty.

use std::ops::Deref;

use super::{Either, Faults, Kind, Node, Place, Read};

/// A value that may be absent or faulty, with its place (its parent's, if it is absent).
#[derive(Clone, Debug)]
pub(crate) struct Slot<T> {
    pub value: Option<T>,
    pub at: Place,
    /// Something was written here, even if it could not be read.
    pub given: bool,
}

impl<T: Read> Slot<T> {
    pub fn read(node: &Node, faults: &mut Faults) -> Self {
        let value = if T::fits(node) {
            T::read(node, faults)
        } else {
            let hint = if fits_unquoted::<T>(node) {
                "; leave out the quotes"
            } else {
                ""
            };
            faults.error(
                node.at,
                format!(
                    "expected {}, found {}{hint}",
                    T::expected(),
                    node.described()
                ),
            );
            None
        };
        Self {
            value,
            at: node.at,
            given: true,
        }
    }
}

/// Whether it is a number or a flag that would fit, but for the quotes around it.
pub(super) fn fits_unquoted<T: Read>(node: &Node) -> bool {
    let Kind::Text(text) = &node.kind else {
        return false;
    };
    let text = text.trim().to_lowercase();
    let kind = if let Ok(flag) = text.parse() {
        Kind::Flag(flag)
    } else if let Ok(number) = text.parse() {
        Kind::Number(number)
    } else {
        return false;
    };
    T::fits(&Node { at: node.at, kind })
}

impl<T> Slot<T> {
    pub fn of(value: T, at: Place) -> Self {
        Self {
            value: Some(value),
            at,
            given: true,
        }
    }

    /// Where it was written, if it was.
    pub fn place(&self) -> Option<Place> {
        self.given.then_some(self.at)
    }

    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub fn or(&self, default: T) -> T
    where
        T: Copy,
    {
        self.value.unwrap_or(default)
    }
}

impl<T: Deref<Target = str>> Slot<T> {
    pub fn text(&self) -> Option<&str> {
        self.value.as_deref()
    }
}

impl<T> Slot<Vec<Slot<T>>> {
    /// Every item, the faulty ones too.
    pub fn slots(&self) -> &[Slot<T>] {
        self.value.as_deref().unwrap_or_default()
    }

    /// The items that could be read.
    pub fn items(&self) -> impl Iterator<Item = (&T, Place)> {
        self.slots()
            .iter()
            .filter_map(|slot| Some((slot.get()?, slot.at)))
    }

    /// Whether `[]` was written.
    pub fn is_empty_list(&self) -> bool {
        self.get().is_some_and(Vec::is_empty)
    }
}

impl<T: Clone> Slot<Either<T, Vec<Slot<T>>>> {
    /// The one value, or each of the list, which may not be empty.
    pub fn one_or_more(&self, faults: &mut Faults) -> Vec<Slot<T>> {
        match self.get() {
            Some(Either::Left(only)) => vec![Slot::of(only.clone(), self.at)],
            Some(Either::Right(list)) => {
                if list.is_empty() {
                    faults.error(self.at, "this list needs at least one entry");
                }
                list.clone()
            }
            None => Vec::new(),
        }
    }
}

impl Slot<i64> {
    /// The number, if it is in range; a fault if it is not.
    pub fn within(&self, least: i64, most: i64, faults: &mut Faults) -> Option<i64> {
        let number = self.value?;
        if (least..=most).contains(&number) {
            return Some(number);
        }
        let range = if most == i64::MAX {
            format!("{least} or more")
        } else {
            format!("from {least} to {most}")
        };
        faults.error(
            self.at,
            format!("expected a number {range}, found {number}"),
        );
        None
    }

    pub fn at_least(&self, least: i64, faults: &mut Faults) -> Option<i64> {
        self.within(least, i64::MAX, faults)
    }
}
