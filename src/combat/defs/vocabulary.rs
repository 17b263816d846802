//! What content may name beyond ids: collections, effect types, events and hooks.

use serde_json::Value;

use super::signals::{core_events, core_hooks};
use super::{
    DetailReader, ENEMIES, EffectType, HOOKS, RawEnemy, RawHook, RawStatus, RecordType, STATUSES,
    Signal,
};
use crate::data::{Collection, Owner, Read, Schemas};

/// The collections, effect types, events and hooks that content may name. The default has the
/// core's own.
///
/// A word that you declare is yours, even if the game has or later gains the same word. It then
/// keeps the game's meaning only in the shipped pack, and in the collections that only the
/// shipped kits play: cards, gear, items, units, champions, story events, omens and tiers.
///
/// ```
/// use forewarned::combat::{AmountUse, EffectType, Vocabulary};
/// use forewarned::content::Content;
/// use serde_json::json;
///
/// let stoke = EffectType::new("stoke", AmountUse::Required, |phrase| {
///     format!("stoke {} heat", phrase.amount())
/// });
/// let mut vocabulary = Vocabulary::default();
/// vocabulary.effect(stoke);
///
/// let content = Content::load_with(vocabulary, [])?;
/// let error = content.definitions().effects(&json!([{ "type": "stoke" }])).unwrap_err();
/// assert_eq!(error.to_string(), r#"[0]: stoke needs "amount""#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Vocabulary {
    pub(crate) collections: Vec<CollectionType>,
    pub(crate) effects: Vec<EffectType>,
    pub(crate) events: Vec<Signal>,
    pub(crate) hooks: Vec<Signal>,
    /// How the `cards` of a reading is read.
    pub(crate) selection: Option<DetailReader>,
}

#[derive(Clone, Debug)]
pub(crate) struct CollectionType {
    pub collection: Collection,
    pub entry: EntryType,
}

/// How the entries of a collection are written.
#[derive(Clone, Debug)]
pub(crate) enum EntryType {
    /// By a `record!` of ours, whose schema this gives.
    Raw(fn(&mut Schemas) -> Value),
    Declared(RecordType),
}

impl EntryType {
    pub fn schema(&self, schemas: &mut Schemas) -> Value {
        match self {
            Self::Raw(schema) => schema(schemas),
            Self::Declared(record) => record.schema(schemas),
        }
    }
}

impl Vocabulary {
    /// Declares a collection: a list under `key` in a pack file, whose entries messages call a
    /// `noun`. Each has an `id` and may have a `name`, beside the fields of `entry`, and replaces
    /// any of the same id from an earlier pack.
    /// [`Content::records`](crate::content::Content::records) gives them, checked.
    pub fn collection(
        &mut self,
        key: &'static str,
        noun: &'static str,
        entry: RecordType,
    ) -> &mut Self {
        let owner = Owner::User;
        self.collections.retain(|known| {
            known.collection.owner != owner || !known.collection.key.eq_ignore_ascii_case(key)
        });
        self.collections.push(CollectionType {
            collection: Collection { key, noun, owner },
            entry: EntryType::Declared(entry.into_entry_type()),
        });
        self
    }

    /// Declares an effect type.
    pub fn effect(&mut self, effect: EffectType) -> &mut Self {
        self.effects
            .retain(|known| known.name != effect.name || known.owner != effect.owner);
        self.effects.push(effect);
        self
    }

    /// Declares an event that triggers can react to. A kit raises it with
    /// [`Scope::raise`](crate::combat::Scope::raise).
    pub fn event(&mut self, event: Signal) -> &mut Self {
        declare(&mut self.events, event);
        self
    }

    /// Declares a hook, so that content which taps it is checked. A kit fires it with
    /// [`Scene::fire`](crate::combat::Scene::fire).
    pub fn hook(&mut self, hook: Signal) -> &mut Self {
        declare(&mut self.hooks, hook);
        self
    }

    /// Declares one of our own collections, whose entries are read as `Raw`.
    pub(crate) fn raw_collection<Raw: Read>(&mut self, collection: Collection) -> &mut Self {
        self.collections.push(CollectionType {
            collection,
            entry: EntryType::Raw(Raw::schema),
        });
        self
    }

    /// Adds what `declare` declares as the game's own words, beside any of a user's.
    pub(crate) fn add_shipped(&mut self, declare: impl FnOnce(&mut Self)) {
        let mut shipped = Self::empty();
        declare(&mut shipped);
        for effect in &mut shipped.effects {
            effect.owner = Owner::Shipped;
        }
        for signal in shipped.events.iter_mut().chain(&mut shipped.hooks) {
            signal.owner = Owner::Shipped;
        }
        self.collections.extend(shipped.collections);
        self.effects.extend(shipped.effects);
        self.events.extend(shipped.events);
        self.hooks.extend(shipped.hooks);
        self.selection = self.selection.or(shipped.selection);
    }

    /// The collections that a pack by `author` can have: one for each key.
    pub(crate) fn collections_for(&self, author: Owner) -> impl Iterator<Item = &CollectionType> {
        self.collections.iter().filter(move |candidate| {
            let key = candidate.collection.key;
            let rivals = self
                .collections
                .iter()
                .map(|known| known.collection)
                .filter(|known| known.key.eq_ignore_ascii_case(key));
            author.pick(rivals, |known| known.owner) == Some(candidate.collection)
        })
    }

    fn empty() -> Self {
        Self {
            collections: Vec::new(),
            effects: Vec::new(),
            events: Vec::new(),
            hooks: Vec::new(),
            selection: None,
        }
    }
}

fn declare(signals: &mut Vec<Signal>, signal: Signal) {
    signals.retain(|known| known.name != signal.name || known.owner != signal.owner);
    signals.push(signal);
}

impl Default for Vocabulary {
    fn default() -> Self {
        let mut vocabulary = Self::empty();
        vocabulary.add_shipped(|core| {
            core.raw_collection::<RawEnemy>(ENEMIES)
                .raw_collection::<RawStatus>(STATUSES)
                .raw_collection::<RawHook>(HOOKS);
            core.events = core_events();
            core.hooks = core_hooks();
        });
        vocabulary
    }
}
