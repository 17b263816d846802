//! The upgrades that a unit can take on a tour.

use std::collections::HashSet;

use super::unit::{MAX_MOVES, MAX_STEPS, RawUnitMove, UnitDef, UnitMove};
use crate::combat::defs::{Linker, RawStart, StartStatuses, link_start};
use crate::combat::saturate;
use crate::data::text::{self, quoted};
use crate::data::{Id, Named, Slot, record};

const MAX_UPGRADES: usize = 4;

record! {
    /// A change for the better, which a unit can take once on a tour.
    pub(crate) struct RawUpgrade as "UnitUpgrade" {
        /// Unique among this unit's upgrades.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// Added to its health.
        optional hp = "hp": i64 where 1..,
        /// Added to its pace, from 1 to 14.
        optional pace = "pace": i64 where 1..=MAX_STEPS,
        /// It takes the place of the move with its id, or else is a new one.
        optional new_move = "move": Box<RawUnitMove>,
        /// More statuses to appear with.
        optional start = "start": RawStart,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Upgrade {
    pub named: Named,
    pub hp: u32,
    pub pace: u32,
    pub new_move: Option<UnitMove>,
    pub start: StartStatuses,
}

/// A set of places among a unit's upgrades.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Upgrades(u8);

impl Upgrades {
    pub fn has(self, place: usize) -> bool {
        self.0 >> place & 1 == 1
    }

    pub fn with(self, place: usize) -> Self {
        Self(self.0 | 1 << place)
    }
}

impl Upgrade {
    fn link(raw: &RawUpgrade, linker: &mut Linker<'_>) -> Self {
        Self {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            hp: raw.hp.at_least(1, linker.faults).map_or(0, saturate),
            pace: raw
                .pace
                .within(1, MAX_STEPS, linker.faults)
                .map_or(0, saturate),
            new_move: raw.new_move.get().map(|it| UnitMove::link(it, linker)),
            start: link_start(&raw.start, linker),
        }
    }

    fn apply_to(&self, unit: &mut UnitDef) {
        unit.hp = saturate(i64::from(unit.hp) + i64::from(self.hp));
        unit.pace = (unit.pace + self.pace).min(MAX_STEPS as u32);
        unit.start = [&unit.start[..], &self.start].concat().into();
        if let Some(new) = &self.new_move {
            match unit.moves.iter_mut().find(|old| old.named == new.named) {
                Some(old) => *old = new.clone(),
                None => unit.moves.push(new.clone()),
            }
        }
    }
}

impl UnitDef {
    /// Gives it its upgrades, and a form for each set of them.
    pub(super) fn link_upgrades(
        &mut self,
        raw: &Slot<Vec<Slot<RawUpgrade>>>,
        linker: &mut Linker<'_>,
    ) {
        if raw.slots().len() > MAX_UPGRADES {
            let message = format!("a unit has at most {MAX_UPGRADES} upgrades");
            linker.faults.error(raw.at, message);
        }
        let mut ids = HashSet::new();
        let mut upgrades = Vec::new();
        for (raw, _) in raw.items().take(MAX_UPGRADES) {
            if let Some(id) = raw.id.text().filter(|id| !ids.insert(*id)) {
                let message = format!("there is already an upgrade called {}", quoted(id));
                linker.faults.error(raw.id.at, message);
            }
            upgrades.push(Upgrade::link(raw, linker));
        }
        let base = self.clone();
        self.upgrades = upgrades;
        let form = |set: Upgrades| {
            let mut form = base.clone();
            self.taken(set).for_each(|it| it.apply_to(&mut form));
            form
        };
        self.forms = (1..1 << self.upgrades.len())
            .map(Upgrades)
            .map(form)
            .collect();
        if self
            .forms
            .last()
            .is_some_and(|it| it.moves.len() > MAX_MOVES)
        {
            let message = format!("with all its upgrades, a unit has at most {MAX_MOVES} moves");
            linker.faults.error(raw.at, message);
        }
    }

    pub fn with(&self, upgrades: Upgrades) -> &Self {
        match upgrades.0 {
            0 => self,
            set => &self.forms[usize::from(set) - 1],
        }
    }

    pub fn taken(&self, upgrades: Upgrades) -> impl Iterator<Item = &Upgrade> {
        let all = self.upgrades.iter().enumerate();
        all.filter_map(move |(place, it)| upgrades.has(place).then_some(it))
    }

    pub fn upgrade_ids(&self, upgrades: Upgrades) -> Vec<String> {
        self.taken(upgrades)
            .map(|it| it.named.id().into())
            .collect()
    }

    /// The place of an upgrade that a save names.
    pub fn find_upgrade(&self, id: &str) -> Result<usize, String> {
        let ids = self.upgrades.iter().map(|it| it.named.id());
        let noun = format!("upgrade of {}", self.named.id());
        let place = ids.clone().position(|known| known == id);
        place.ok_or_else(|| text::unknown(&noun, id, ids))
    }

    pub fn find_upgrades(&self, ids: &[String]) -> Result<Upgrades, String> {
        let add = |set: Upgrades, id: &String| Ok(set.with(self.find_upgrade(id)?));
        ids.iter().try_fold(Upgrades::default(), add)
    }
}
