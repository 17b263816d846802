//! Playing many games with the very rules that people play by: no journal, no views, no events.

use std::ops::Range;

use rayon::prelude::*;

use super::{Advised, Bot, Skill, Tally};
use crate::rng::Seed;
use crate::turns::{Outcome, Seat, TurnContext};

/// A fight that passes this turn counts as unfinished.
pub const TURN_CAP: u32 = 200;
/// So does a game with this many commands in one turn: some decks can play for ever.
const COMMAND_CAP: u32 = 1000;

/// A game that the simulator can play over and over.
pub trait Simulated: Advised + Send + Sync {
    /// Begins again from the same set-up and this seed, keeping its buffers and recording no
    /// events.
    fn restart(&mut self, seed: Seed);

    /// The turns of all its fights.
    fn turns(&self) -> u32;

    /// The turn of the fight that is running, or 0.
    fn fight_turn(&self) -> u32;

    /// The health that the first seat has lost.
    fn health_lost(&self) -> u32;

    /// What ended a game that was not won.
    fn ending(&self) -> Option<String> {
        None
    }
}

/// Many games of one set-up. Game *i* has a seed made from `seed` and *i*, so the result is the
/// same on any number of threads.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Simulation {
    /// Who plays every seat.
    pub skill: Skill,
    /// How many games.
    pub games: u64,
    /// What their seeds are made from.
    pub seed: Seed,
}

impl Simulation {
    /// So many games by one bot.
    pub fn new(skill: Skill, games: u64, seed: Seed) -> Self {
        Self { skill, games, seed }
    }

    /// Plays them in rayon's current pool. `progress` is told how many more are done, now and then.
    pub fn run<G: Simulated>(&self, game: &G, progress: impl Fn(u64) + Sync) -> Tally {
        // Large enough that sharing out costs nothing, small enough that no thread is left waiting.
        let batch = (self.games / 1024).clamp(1, 2000);
        let play = |number: u64| {
            let numbers = number * batch..(number * batch).saturating_add(batch).min(self.games);
            // A random choice is so cheap that it pays to compile the loop for it alone.
            let tally = match self.skill {
                Skill::Random => self.play(game, numbers, Bot::choose_at_random),
                skill => self.play(game, numbers, |bot, game, context, seat| {
                    bot.choose(skill, game, context, seat)
                }),
            };
            progress(tally.games);
            tally
        };
        (0..self.games.div_ceil(batch) as usize)
            .into_par_iter()
            .with_max_len(1)
            .map(|number| play(number as u64))
            .reduce(Tally::default, Tally::merged)
    }

    fn play<G: Simulated>(
        &self,
        game: &G,
        numbers: Range<u64>,
        choose: impl Fn(&mut Bot<G>, &G, &TurnContext, Seat) -> Option<G::Command>,
    ) -> Tally {
        let mut game = game.clone();
        let mut bot = Bot::new(self.seed);
        let mut tally = Tally::default();
        let mut events = Vec::new();
        for number in numbers {
            let seed = self.seed.child(number);
            game.restart(seed);
            bot.streams.reseed(seed);
            let mut context = TurnContext::new(game.seats(), 1);
            let mut this_turn = 0;
            while game.result().is_none() && this_turn < COMMAND_CAP {
                let Some(seat) = game.active_players(&context).iter().next() else {
                    break;
                };
                let Some(command) = choose(&mut bot, &game, &context, seat) else {
                    break;
                };
                tally.actions += u64::from(game.fight_turn() > 0);
                this_turn += 1;
                if let rise @ 1.. = game.apply(&context, seat, &command, &mut events).rise() {
                    context = TurnContext::new(game.seats(), context.turn + u64::from(rise));
                    this_turn = 0;
                    if game.fight_turn() > TURN_CAP {
                        break;
                    }
                }
            }
            events.clear();
            let won = matches!(game.result(), Some(Outcome::Won { winners }) if winners.contains(Seat::FIRST));
            tally.games += 1;
            tally.wins += u64::from(won);
            tally.draws += u64::from(game.result() == Some(Outcome::Drawn));
            tally.unfinished += u64::from(game.result().is_none());
            tally.turns += u64::from(game.turns());
            tally.note_loss(game.health_lost());
            if let Some(ending) = (!won).then(|| game.ending()).flatten() {
                *tally.endings.entry(ending).or_default() += 1;
            }
        }
        tally
    }
}
