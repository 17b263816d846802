//! The duel's AI in the player's seat: as a bot, and in unattended fights that are checked at every
//! step.

use std::sync::Arc;

use rayon::prelude::*;

use super::{Advised, Simulation, Tally};
use crate::melee::{Bout, DuelEvent, Duellist, FighterAi, Level, MoveSet, STEPS_A_SECOND, State};
use crate::modes::duel::BEAT;
use crate::modes::{DuelCommand, DuelGame};
use crate::rng::{Seed, Stream, Streams};
use crate::turns::{LoadError, Seat, TurnContext};

/// A bout that goes on for half an hour counts as unfinished.
const STEP_CAP: u64 = 30 * 60 * STEPS_A_SECOND as u64;
const EVENTS: [&str; 6] = ["hit", "blocked", "parried", "dodged", "over", "restart"];

/// What the AI would do in the first fighter's place, within the next beat.
/// It keeps no memory, so it decides its answer to a swing afresh at each beat.
pub(super) fn advise(game: &DuelGame, level: Level, seed: Seed) -> DuelCommand {
    let bout = game.bout();
    let mut ai = game.bout().ai().opposite(level, seed);
    let command = (0..BEAT).find_map(|_| think(&mut ai, bout));
    DuelCommand::Step {
        input: command.into(),
        steps: BEAT,
    }
}

fn think(ai: &mut FighterAi, bout: &Bout) -> Option<crate::melee::Command> {
    ai.think(
        bout.duel().fighter(Duellist::First),
        bout.duel().fighter(Duellist::Second),
        bout.safe(),
    )
}

impl Advised for DuelGame {
    fn greedy(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<DuelCommand> {
        Some(advise(self, Level::Normal, seed))
    }

    fn search(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<DuelCommand> {
        Some(advise(self, Level::Hard, seed))
    }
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
        let counts = self.states.iter_mut().chain(&mut self.events);
        counts
            .zip(other.states.into_iter().chain(other.events))
            .for_each(|(ours, theirs)| *ours += theirs);
        Self {
            tally: self.tally.merged(other.tally),
            ..self
        }
    }

    fn of(mut bout: Bout, mut first: FighterAi) -> Self {
        let mut seen = Self::default();
        let mut events = Vec::new();
        while bout.winner().is_none() && seen.steps < STEP_CAP {
            let swings = Duellist::BOTH
                .map(|who| bout.duel().fighter(who))
                .map(|one| Some((one.moves().marks(one.attack()?), one.clock() + 1)));
            let command = think(&mut first, &bout);
            bout.step(command, &mut events);
            seen.steps += 1;
            seen.tally.actions += u64::from(command.is_some());
            seen.overlaps += u64::from(bout.duel().bodies_overlap() > 0);
            Duellist::BOTH
                .into_iter()
                .for_each(|who| seen.states[bout.duel().fighter(who).state() as usize] += 1);
            for event in events.drain(..) {
                let is_timely = |who| {
                    swings[who as usize]
                        .is_some_and(|((start, end), step)| start < step && step <= end)
                };
                seen.stray_blows += u64::from(
                    event
                        .blow()
                        .is_some_and(|(attacker, _)| !is_timely(attacker)),
                );
                seen.events[match event {
                    DuelEvent::Hit { .. } => 0,
                    DuelEvent::Blocked { .. } => 1,
                    DuelEvent::Parried { .. } => 2,
                    DuelEvent::Dodged { .. } => 3,
                    DuelEvent::Over { .. } => 4,
                    DuelEvent::Restart => 5,
                }] += 1;
            }
        }
        let tally = &mut seen.tally;
        tally.games = 1;
        tally.turns = bout.score().rounds.into();
        tally.wins = (bout.winner() == Some(Duellist::First)).into();
        tally.unfinished = bout.winner().is_none().into();
        tally.note_loss(bout.score().damage_taken);
        seen
    }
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
        const WEAPONS: Stream = Stream::new("weapons");
        let [(first, ours), (second, theirs)] = sides;
        let pairs = ours
            .iter()
            .flat_map(|own| theirs.iter().map(move |foe| [own.clone(), foe.clone()]));
        // Measuring reach costs as much as a bout, so each pairing is made once.
        let pairings = pairs
            .map(|pair| Bout::new(pair, second, self.seed))
            .collect::<Result<Vec<_>, _>>()?;
        if pairings.is_empty() {
            return Err("the content has no move set".into());
        }
        let play = |number: usize| {
            let seed = self.seed.child(number as u64);
            let bout =
                pairings[Streams::new(seed).index(WEAPONS, pairings.len())].reseeded(seed.child(1));
            let ai = bout.ai().opposite(first, seed.child(0));
            progress(1);
            DuelTally::of(bout, ai)
        };
        Ok((0..self.games as usize)
            .into_par_iter()
            .map(play)
            .reduce(DuelTally::default, DuelTally::merged))
    }
}
