//! Lending a hero's relics, items and gold to a fight under another kit's rules.

use smallvec::SmallVec;

use super::defs::StatusKind;
use super::state::Counter;
use super::{Combat, Effects, Kit, MAX_ITEMS, Status, StatusId};

/// Omens and hardships are never part of it.
#[derive(Clone)]
pub(crate) struct Loan {
    relics: Vec<StatusId>,
    items: SmallVec<[StatusId; MAX_ITEMS]>,
    counters: Vec<Counter>,
    charges_used: Vec<(StatusId, u32)>,
    gold: Option<u32>,
}

impl<K: Kit> Combat<K> {
    /// Its items, its gold, and those of its relics that `goes_along`.
    pub(crate) fn lend(&self, goes_along: impl Fn(&Status) -> bool) -> Loan {
        let state = &self.state;
        let mut relics = self.scene().relics().to_vec();
        relics.retain(|relic| goes_along(self.rules.defs.status(*relic)));
        let is_lent = |id: StatusId| relics.contains(&id) || state.items.contains(&id);
        let mut counters = state.relic_counters.clone();
        counters.retain(|counter| is_lent(counter.status));
        let mut charges_used = state.charges_used.clone();
        charges_used.retain(|(relic, _)| is_lent(*relic));
        Loan {
            items: state.items.clone(),
            gold: state.gold,
            relics,
            counters,
            charges_used,
        }
    }

    /// In place of all that it had.
    pub(crate) fn borrow(&mut self, loan: Loan) {
        let state = &mut self.state;
        state.relics = loan.relics;
        state.items = loan.items;
        state.relic_counters = loan.counters;
        state.charges_used = loan.charges_used;
        state.gold = loan.gold;
        state.rewatch(&self.rules);
    }

    /// Brings what it has lent up to date with the borrower.
    pub(crate) fn follow_borrower<L: Kit>(&mut self, borrower: &Combat<L>) {
        let loan = borrower.lend(|_| true);
        let defs = &self.rules.defs;
        let is_lent =
            |id: StatusId| loan.relics.contains(&id) || defs.status(id).kind == StatusKind::Item;
        let state = &mut self.state;
        state.relic_counters.retain(|it| !is_lent(it.status));
        state.relic_counters.extend(loan.counters);
        state.charges_used.retain(|(relic, _)| !is_lent(*relic));
        state.charges_used.extend(loan.charges_used);
        state.items = loan.items;
        state.gold = loan.gold;
        state.rewatch(&self.rules);
    }

    /// Takes on an `action` effect that waited in the borrower's fight.
    pub(crate) fn add_errand(&mut self, errand: Effects) {
        self.state.errands.push(errand);
    }
}
