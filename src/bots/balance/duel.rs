//! How even the weapons are, how the named foes rank, and how far a script gets.

use std::sync::Arc;

use super::{RateTable, Verdict};
use crate::bots::duel_tally::between_ais;
use crate::bots::scripts::duel::{Player, Script};
use crate::bots::{DuelTally, Simulation};
use crate::content::Content;
use crate::melee::{Bout, Level, MoveSet};
use crate::modes::duel::bout_against;
use crate::rng::Seed;
use crate::turns::LoadError;

pub(crate) fn duel_tables(
    content: &Arc<Content>,
    simulation: &Simulation,
) -> Result<Vec<RateTable>, LoadError> {
    let mut tables = Vec::new();
    let mut arenas = Vec::new();
    for &level in Level::ALL {
        arenas.push(Arena::new(content, simulation, level)?);
    }
    tables.extend(arenas.iter().map(Arena::weapons));
    tables.push(foes(content, simulation)?);
    tables.extend(arenas.iter().map(|arena| arena.scripts(&Script::all())));
    tables.extend(arenas.last().map(Arena::unhurt));
    Ok(tables)
}

/// Every pairing of weapons, against one level.
pub(super) struct Arena<'a> {
    simulation: &'a Simulation,
    level: Level,
    weapons: Vec<&'a str>,
    /// Indexed by the first fighter's weapon, and then by the second's.
    bouts: Vec<Vec<Bout>>,
}

impl<'a> Arena<'a> {
    pub fn new(
        content: &'a Content,
        simulation: &'a Simulation,
        level: Level,
    ) -> Result<Self, LoadError> {
        let sets = content.move_sets();
        let against_each = |own: &Arc<MoveSet>| {
            let bout =
                |other: &Arc<MoveSet>| Bout::new([own.clone(), other.clone()], level, Seed(0));
            sets.iter().map(bout).collect()
        };
        Ok(Self {
            simulation,
            level,
            weapons: sets.iter().map(|set| set.named().id()).collect(),
            bouts: sets.iter().map(against_each).collect::<Result<_, _>>()?,
        })
    }

    pub fn weapons(&self) -> RateTable {
        let title = format!(
            "The row's weapon against the column's, both at {}",
            self.level
        );
        RateTable::new(title, &self.weapons, &self.weapons, |own, other| {
            let bout = &self.bouts[own][other];
            self.simulation
                .win_rate(|_, seed| won(&between_ais(bout, self.level, seed)))
        })
    }

    pub fn scripts(&self, scripts: &[Script]) -> RateTable {
        let title = format!(
            "A script with the column's weapon, against each at {}",
            self.level
        );
        RateTable::new(title, scripts, &self.weapons, |script, own| {
            self.script_rate(scripts[script], own, won)
        })
    }

    pub fn unhurt(&self) -> RateTable {
        let title = format!("Duels in which it loses no health, against {}", self.level);
        let script = Script::ParryAndPunish;
        RateTable::new(title, &[script], &self.weapons, |_, own| {
            self.script_rate(script, own, |seen| (seen.tally.health_lost == 0).into())
        })
    }

    fn script_rate(&self, script: Script, own: usize, judge: fn(&DuelTally) -> Verdict) -> f64 {
        self.simulation.win_rate(|number, seed| {
            let bout = self.bouts[own][number % self.weapons.len()].reseeded(seed);
            let mut player = Player::new(script);
            judge(&DuelTally::of_bout(bout, |bout| player.command(bout)))
        })
    }
}

pub(super) fn foes(content: &Content, simulation: &Simulation) -> Result<RateTable, LoadError> {
    let foes = content.duel_foes();
    let mut bouts: Vec<Vec<Bout>> = Vec::new();
    for foe in foes {
        let weapons = content.move_sets().iter();
        let against_it = weapons.map(|weapon| bout_against(foe, weapon, Seed(0)));
        bouts.push(against_it.collect::<Result<_, _>>()?);
    }
    let names: Vec<&str> = foes.iter().map(|foe| foe.named.id()).collect();
    let title = "The row's foe against the column's level, with each weapon";
    Ok(RateTable::new(title, &names, Level::ALL, |foe, level| {
        let bouts = &bouts[foe];
        1.0 - simulation.win_rate(|number, seed| {
            won(&between_ais(
                &bouts[number % bouts.len()],
                Level::ALL[level],
                seed,
            ))
        })
    }))
}

fn won(seen: &DuelTally) -> Verdict {
    (seen.tally.wins > 0).into()
}
