//! What a pack says of itself under `pack`, and the order of loading that follows from it.

use super::Pack;
use super::sources::Sources;
use crate::data::{Either, Faults, Id, Node, Owner, Slot, Word, record, text};

pub(super) const KEY: &str = "pack";

record! {
    /// What a pack is called, and what it needs. One of its files may have this.
    pub(crate) struct RawManifest as "Pack" {
        /// How saves, other packs and `packs` know it, whatever its file is called.
        required name = "name": Id,
        /// Shown beside its name.
        optional version = "version": Either<String, f64>,
        /// A line about it.
        optional text = "text": String,
        /// The names of packs that must be there. It is loaded after them.
        optional requires = "requires": Vec<Slot<Id>>,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Manifest {
    pub name: String,
    pub version: Option<String>,
    pub text: Option<String>,
    pub requires: Vec<String>,
}

impl Manifest {
    /// The first that can be read. Its faults are reported with the rest of the pack's, by [`check`].
    pub(super) fn find(pack: &Pack) -> Option<Self> {
        if pack.author == Owner::Shipped {
            return None;
        }
        let sources = Sources::parse([(0, pack)], &mut Faults::silent());
        let mut nodes = sources
            .iter()
            .filter_map(|it| it.root.as_ref()?.member(KEY));
        nodes.find_map(Self::read)
    }

    fn read(node: &Node) -> Option<Self> {
        let raw = Slot::<RawManifest>::read(node, &mut Faults::default()).value?;
        let version = raw.version.value.map(|version| match version {
            Either::Left(text) => text,
            Either::Right(number) => number.to_string(),
        });
        let requires = raw.requires.items().map(|(name, _)| name.to_string());
        Some(Self {
            name: raw.name.text()?.into(),
            version,
            text: raw.text.value,
            requires: requires.collect(),
        })
    }
}

/// Names are compared as ids are.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    Word::new(one.trim()) == Word::new(other.trim())
}

/// The packs' indices as they were given, but that each waits for those that it requires.
pub(crate) fn load_order(packs: &[Pack]) -> Vec<usize> {
    let mut waiting: Vec<usize> = (0..packs.len()).collect();
    let mut order = Vec::new();
    while !waiting.is_empty() {
        let is_ready =
            |index: &usize| !waiting.iter().any(|it| packs[*index].requires(&packs[*it]));
        // If none is ready, some require one another, which `check` reports.
        let next = waiting.iter().position(is_ready).unwrap_or(0);
        order.push(waiting.remove(next));
    }
    order
}

/// Notes the faults of a `pack`. `earlier` are the packs that have been loaded, of `all`.
pub(super) fn check(node: &Node, earlier: &[&Pack], all: &[Pack], faults: &mut Faults) {
    let Some(raw) = Slot::<RawManifest>::read(node, faults).value else {
        return;
    };
    for (name, at) in raw.requires.items() {
        if earlier.iter().any(|pack| pack.is_named(name)) {
            continue;
        }
        let wanted = text::quoted(name);
        let message = if all.iter().any(|pack| pack.is_named(name)) {
            format!(
                "the pack {wanted} can't be loaded first: packs require one another in a circle"
            )
        } else {
            let names = all.iter().filter_map(|pack| Some(&*pack.manifest()?.name));
            let advice = match text::nearest(name, names) {
                Some(meant) => format!("did you mean {}?", text::quoted(meant)),
                None => "install it, switch it on, or name it with --content".into(),
            };
            format!("the pack {wanted} is required, and is missing; {advice}")
        };
        faults.error(at, message);
    }
}
