//! What a card and a piece of gear have in common, for checks that look at either.

use super::Pool;
use crate::combat::Effects;
use crate::combat::defs::Trigger;
use crate::data::Collection;

/// The lists and the triggers are those of both its faces.
pub(crate) struct PieceParts<'a> {
    pub collection: Collection,
    pub pool: &'a Pool,
    pub is_a_reward: bool,
    pub lists: Vec<&'a Effects>,
    pub triggers: Vec<&'a Trigger>,
}

impl<'a> PieceParts<'a> {
    /// Every list of effects that it can run.
    pub fn all_lists(&self) -> Vec<&'a Effects> {
        let triggered = self.triggers.iter().map(|trigger| &trigger.effects);
        self.lists.iter().copied().chain(triggered).collect()
    }
}
