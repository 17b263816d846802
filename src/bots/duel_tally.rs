//! Unattended duels, which are checked at every step.

use std::sync::Arc;

use rayon::prelude::*;

use super::duel::think_as_first;
use super::{Simulation, Tally};
use crate::melee::{
    Bout, Command, DuelEvent, Duellist, Fighter, Level, MoveSet, STEPS_A_SECOND, State,
};
use crate::rng::{Seed, Stream, Streams};
use crate::turns::LoadError;

/// A bout that goes on for half an hour counts as unfinished.
const STEP_CAP: u64 = 30 * 60 * STEPS_A_SECOND as u64;
const EVENTS: [&str; 7] = [
    "hit", "blocked", "parried", "dodged", "over", "restart", "feinted",
];
const WEAPONS: Stream = Stream::new("weapons");

/// Its index in [`EVENTS`].
fn event_index(event: DuelEvent) -> usize {
    match event {
        DuelEvent::Hit { .. } => 0,
        DuelEvent::Blocked { .. } => 1,
        DuelEvent::Parried { .. } => 2,
        DuelEvent::Dodged { .. } => 3,
        DuelEvent::Over { .. } => 4,
        DuelEvent::Restart | DuelEvent::Challenger { .. } => 5,
        DuelEvent::Feinted { .. } => 6,
    }
}

/// The first fighter is an AI at this level.
pub(super) fn between_ais(bout: &Bout, level: Level, seed: Seed) -> DuelTally {
    let bout = bout.reseeded(seed.child(1));
    let mut first = bout.ai().opposite(level, seed.child(0));
    DuelTally::of_bout(bout, |bout| think_as_first(&mut first, bout))
}

/// What unattended duels showed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DuelTally {
    /// Its turns are rounds, and its actions the first fighter's commands.
    pub tally: Tally,
    /// Steps, in all.
    pub steps: u64,
    /// Steps after which the bodies overlapped. It should be 0.
    pub overlaps: u64,
    /// Blows that met a body outside their marks. It should be 0.
    pub stray_blows: u64,
    states: [u64; State::ALL.len()],
    events: [u64; EVENTS.len()],
}

impl DuelTally {
    /// For each state, the steps that a fighter spent in it.
    pub fn states(&self) -> impl Iterator<Item = (State, u64)> {
        State::ALL.iter().copied().zip(self.states)
    }

    /// How often each event occurred, by its name on the wire.
    pub fn events(&self) -> impl Iterator<Item = (&'static str, u64)> {
        EVENTS.into_iter().zip(self.events)
    }

    fn merged(mut self, other: Self) -> Self {
        self.steps += other.steps;
        self.overlaps += other.overlaps;
        self.stray_blows += other.stray_blows;
        for (ours, theirs) in self.states.iter_mut().zip(other.states) {
            *ours += theirs;
        }
        for (ours, theirs) in self.events.iter_mut().zip(other.events) {
            *ours += theirs;
        }
        Self {
            tally: self.tally.merged(other.tally),
            ..self
        }
    }

    /// Plays one bout, with `first` to give the player's commands.
    pub(super) fn of_bout(mut bout: Bout, mut first: impl FnMut(&Bout) -> Option<Command>) -> Self {
        let mut seen = Self::default();
        let mut events = Vec::new();
        while bout.winner().is_none() && seen.steps < STEP_CAP {
            let may_land = Duellist::BOTH.map(|who| may_land_next_step(bout.duel().fighter(who)));
            let command = first(&bout);
            bout.step(command, &mut events);
            seen.tally.actions += u64::from(command.is_some());
            seen.count_step(&bout);
            for event in events.drain(..) {
                seen.events[event_index(event)] += 1;
                if let Some((attacker, _)) = event.blow()
                    && !may_land[attacker as usize]
                {
                    seen.stray_blows += 1;
                }
            }
        }
        let tally = &mut seen.tally;
        tally.games = 1;
        tally.turns = bout.score().rounds.into();
        tally.wins = u64::from(bout.winner() == Some(Duellist::First));
        tally.unfinished = u64::from(bout.winner().is_none());
        tally.note_loss(bout.score().damage_taken);
        seen
    }

    fn count_step(&mut self, bout: &Bout) {
        self.steps += 1;
        if bout.duel().bodies_overlap() > 0 {
            self.overlaps += 1;
        }
        for who in Duellist::BOTH {
            let state = bout.duel().fighter(who).state();
            self.states[state as usize] += 1;
        }
    }
}

/// Whether the fighter's next step is between the marks of an attack.
/// It is worked out apart from the rules, since it checks them.
fn may_land_next_step(fighter: &Fighter) -> bool {
    let Some(swing) = fighter.swing() else {
        return false;
    };
    let (hit_start, hit_end) = swing.marks();
    let step = fighter.clock() + 1;
    hit_start < step && step <= hit_end
}

impl Simulation {
    /// Plays bouts to the best of three between two AIs, in rayon's current pool. For each, either
    /// side draws one of its move sets. The simulation's `skill` is not used.
    ///
    /// # Errors
    /// If a side has no move set.
    pub fn run_duels(
        &self,
        sides: [(Level, &[Arc<MoveSet>]); 2],
        progress: impl Fn(u64) + Sync,
    ) -> Result<DuelTally, LoadError> {
        let [(first_level, first_sets), (second_level, second_sets)] = sides;
        // Measuring reach costs as much as a bout, so each pairing is made once.
        let mut pairings = Vec::new();
        for first in first_sets {
            for second in second_sets {
                let moves = [first.clone(), second.clone()];
                pairings.push(Bout::new(moves, second_level, self.seed)?);
            }
        }
        if pairings.is_empty() {
            return Err("the content has no move set".into());
        }
        let play = |number: usize| {
            let seed = self.seed.child(number as u64);
            let drawn = Streams::new(seed).index(WEAPONS, pairings.len());
            progress(1);
            between_ais(&pairings[drawn], first_level, seed)
        };
        Ok((0..self.games as usize)
            .into_par_iter()
            .map(play)
            .reduce(DuelTally::default, DuelTally::merged))
    }
}
