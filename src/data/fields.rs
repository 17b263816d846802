//! Reading the members of an object.

use std::collections::HashSet;

use super::text::{nearest, quoted};
use super::{Faults, Kind, Member, Node, Place, Read, Slot, Word};

/// An object's members, taken one by one. What is left over is unknown.
pub(crate) struct Fields<'a> {
    at: Place,
    pub(super) members: Vec<&'a Member>,
    /// The keys that this kind of object has.
    keys: &'static [&'static str],
}

impl<'a> Fields<'a> {
    pub fn of(node: &'a Node, faults: &mut Faults) -> Self {
        let members: &[Member] = if let Kind::Object(members) = &node.kind {
            members
        } else {
            &[]
        };
        Self::new(node.at, members, faults)
    }

    /// Notes a fault for each key that is repeated, and keeps its first value.
    pub fn new(at: Place, written: &'a [Member], faults: &mut Faults) -> Self {
        /// Up to here, comparing each pair is quicker than hashing.
        const FEW: usize = 16;
        let mut seen = HashSet::new();
        let mut members: Vec<&Member> = Vec::with_capacity(written.len());
        for member in written {
            let is_new = match written.len() {
                ..=FEW => !members
                    .iter()
                    .any(|it| it.key.eq_ignore_ascii_case(&member.key)),
                _ => seen.insert(Word::new(&member.key).digest()),
            };
            if is_new {
                members.push(member);
            } else {
                let key = quoted(&member.key);
                faults.error(member.at, format!("{key} is written twice in this object"));
            }
        }
        Self {
            at,
            members,
            keys: &[],
        }
    }

    pub fn with_keys(self, keys: &'static [&'static str]) -> Self {
        Self { keys, ..self }
    }

    /// Takes the value under a key. A null counts as left out.
    pub fn node(&mut self, key: &str) -> Option<&'a Node> {
        let mut members = self.members.iter();
        let index = members.position(|member| member.key.eq_ignore_ascii_case(key))?;
        let node = &self.members.remove(index).value;
        match node.kind {
            Kind::Null => None,
            _ => Some(node),
        }
    }

    pub fn optional<T: Read>(&mut self, key: &str, faults: &mut Faults) -> Slot<T> {
        let absent = Slot {
            value: None,
            at: self.at,
            given: false,
        };
        self.node(key)
            .map_or(absent, |node| Slot::read(node, faults))
    }

    pub fn required<T: Read>(&mut self, key: &str, faults: &mut Faults) -> Slot<T> {
        let slot = self.optional(key, faults);
        if !slot.given {
            self.report_missing(key, faults);
        }
        slot
    }

    fn report_missing(&self, key: &str, faults: &mut Faults) {
        let is_known = |written: &str| {
            let mut known = self.keys.iter();
            known.any(|known| known.eq_ignore_ascii_case(written))
        };
        if !self.has_misspelling_of(key) {
            faults.error(self.at, format!("\"{key}\" is missing"));
        } else if self.keys_like(key).all(is_known) {
            // Not an error, since such packs loaded in the first release and must go on loading.
            let message = format!("\"{key}\" is missing, so this is left out");
            faults.warning(self.at, message);
        }
        // Otherwise it is misspelt, which `finish` reports.
    }

    /// Whether a key that has not been taken yet may have been meant for this one.
    pub fn has_misspelling_of(&self, key: &str) -> bool {
        self.keys_like(key).next().is_some()
    }

    fn keys_like(&self, key: &str) -> impl Iterator<Item = &str> {
        const MOST_COMPARED: usize = 32;
        self.members
            .iter()
            .take(MOST_COMPARED)
            .map(|member| &*member.key)
            .filter(move |written| nearest(written, [key]).is_some())
    }

    pub fn rest(self) -> Vec<Member> {
        self.members.into_iter().cloned().collect()
    }

    /// Notes a fault for each member that has not been taken.
    pub fn finish(self, known: &[&str], faults: &mut Faults) {
        for member in self.members {
            faults.not_one_of(member.at, "key", &member.key, known);
        }
    }
}
