//! Items: the few things that a hero carries, each used once.

use super::Scope;
use crate::combat::defs::{field, signal};
use crate::combat::{Context, Event, FighterId, Kit, MAX_ITEMS, StatusId, payload};
use crate::data::Word;
use crate::rng::Stream;

pub(super) const ORIGIN: Word = Word::new("item");
const FINDS: Stream = Stream::new("items");

impl<K: Kit> Scope<'_, K> {
    /// Does nothing if the hero has no room.
    pub(crate) fn carry(&mut self, item: StatusId) {
        let def = self.rules.defs.status(item);
        let is_kept = self.state.items.len() < MAX_ITEMS;
        if is_kept {
            self.state.items.push(item);
            self.state.watch_status(self.rules, item);
        }
        self.emit(|| Event::ItemFound {
            item: def.named.clone(),
            kept: is_kept,
        });
    }

    pub(super) fn gain_one_of(&mut self, items: &[StatusId]) {
        if let Some(&item) = items.get(self.state.streams.index(FINDS, items.len())) {
            self.carry(item);
        }
    }

    /// Uses the item at this place among the hero's. It is free, and not direct.
    pub(crate) fn use_item(&mut self, place: usize, target: Option<FighterId>) {
        let Some(&item) = self.state.items.get(place) else {
            return;
        };
        self.state.aim = None;
        self.remove_item(place, target);
        let def = self.rules.defs.status(item);
        let context = Context::default()
            .at(target)
            .with_x(1)
            .with_origin(ORIGIN)
            .direct(false)
            .caused_by(&def.named);
        let context = Context {
            is_previewed: true,
            ..context
        };
        self.apply(&def.on_use, context).ok();
    }

    /// An item's hook has applied.
    pub(super) fn use_up(&mut self, item: StatusId) {
        if let Some(place) = self.state.items.iter().position(|it| *it == item) {
            self.remove_item(place, None);
        }
    }

    fn remove_item(&mut self, place: usize, target: Option<FighterId>) {
        let item = self.state.take_item(place);
        let named = &self.rules.defs.status(item).named;
        self.emit(|| Event::ItemUsed {
            item: named.clone(),
            target,
        });
        self.raise_own(signal::ITEM_USED, || {
            payload! {
                field::ITEM => named,
                field::TARGET => target,
            }
        });
    }
}
