//! Playing many games with the very rules that people play by: no journal, no views, no events.

use std::ops::Range;

use rayon::prelude::*;

use super::bot::{Advised, Bot, Skill};
use super::tally::Tally;
use crate::rng::Seed;
use crate::turns::{Outcome, Seat, TurnContext};

/// A fight that passes this turn counts as unfinished.
pub const TURN_CAP: u32 = 200;
/// So does a game with this many commands in one turn: some decks can play for ever.
const COMMAND_CAP: u32 = 1000;

/// Threads take games in batches. There are about this many, so that no thread is left waiting.
const TARGET_BATCHES: u64 = 1024;
/// A batch this large makes the cost of sharing it out negligible.
const MAX_BATCH_SIZE: u64 = 2000;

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
///
/// ```
/// use std::sync::Arc;
/// use forewarned::bots::{Simulation, Skill};
/// use forewarned::content::Content;
/// use forewarned::modes::{Versus, VersusSetup};
/// use forewarned::rng::Seed;
/// use forewarned::turns::Persist;
///
/// let content = Arc::new(Content::shipped());
/// let game = Versus::begin(&content, &VersusSetup::default(), Seed(0))?;
///
/// let simulation = Simulation::new(Skill::Random, 10, Seed(1));
/// let tally = simulation.run(&game, |_| {});
/// assert_eq!(tally.games, 10);
/// assert_eq!(tally, simulation.run(&game, |_| {}), "the same seed plays the same games");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
        let batch_size = (self.games / TARGET_BATCHES).clamp(1, MAX_BATCH_SIZE);
        let batches = self.games.div_ceil(batch_size) as usize;
        let run_batch = |batch: usize| {
            let first = batch as u64 * batch_size;
            let end = first.saturating_add(batch_size).min(self.games);
            let tally = self.play_batch(game, first..end);
            progress(tally.games);
            tally
        };
        (0..batches)
            .into_par_iter()
            .with_max_len(1)
            .map(run_batch)
            .reduce(Tally::default, Tally::merged)
    }

    /// Plays the game with this number, as [`Simulation::run`] would, and leaves it as it ended.
    /// `watch` sees it before each command.
    pub(super) fn play_one<G: Simulated>(
        &self,
        game: &mut G,
        number: u64,
        mut watch: impl FnMut(&G),
    ) -> Tally {
        let seed = self.seed.child(number);
        game.restart(seed);
        let mut bot = Bot::new(seed);
        let choose = |game: &G, context: &TurnContext, seat| {
            watch(game);
            bot.choose_next(self.skill, game, context, seat)
        };
        let mut tally = Tally {
            actions: play_game(game, &mut Vec::new(), choose),
            ..Tally::default()
        };
        record_game(&mut tally, game);
        tally
    }

    fn play_batch<G: Simulated>(&self, game: &G, numbers: Range<u64>) -> Tally {
        match self.skill {
            // A random choice is so cheap that it pays to compile the loop for it alone.
            Skill::Random => self.play_batch_with(game, numbers, Bot::choose_at_random),
            skill => self.play_batch_with(game, numbers, |bot, game, context, seat| {
                bot.choose_next(skill, game, context, seat)
            }),
        }
    }

    /// The game, the bot and the event buffer are reused, so that the loop does not allocate.
    fn play_batch_with<G: Simulated>(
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
            bot.reseed(seed);
            tally.actions += play_game(&mut game, &mut events, |game, context, seat| {
                choose(&mut bot, game, context, seat)
            });
            events.clear();
            record_game(&mut tally, &game);
        }
        tally
    }
}

/// Plays until the game ends or reaches a cap, and counts the commands that were sent in fights.
#[inline]
pub(super) fn play_game<G: Simulated>(
    game: &mut G,
    events: &mut Vec<G::Event>,
    mut choose: impl FnMut(&G, &TurnContext, Seat) -> Option<G::Command>,
) -> u64 {
    let mut context = TurnContext::new(game.seats(), 1);
    let mut actions = 0;
    let mut commands_this_turn = 0;
    while game.result().is_none() && commands_this_turn < COMMAND_CAP {
        let Some(seat) = game.active_players(&context).iter().next() else {
            break;
        };
        let Some(command) = choose(game, &context, seat) else {
            break;
        };
        if game.fight_turn() > 0 {
            actions += 1;
        }
        commands_this_turn += 1;

        let turns_passed = game.apply(&context, seat, &command, events).rise();
        if turns_passed > 0 {
            context = TurnContext::new(game.seats(), context.turn + u64::from(turns_passed));
            commands_this_turn = 0;
            if game.fight_turn() > TURN_CAP {
                break;
            }
        }
    }
    actions
}

#[inline]
fn record_game<G: Simulated>(tally: &mut Tally, game: &G) {
    tally.games += 1;
    tally.turns += u64::from(game.turns());
    tally.note_loss(game.health_lost());
    match game.result() {
        Some(Outcome::Won { winners }) if winners.contains(Seat::FIRST) => {
            tally.wins += 1;
            return;
        }
        Some(Outcome::Drawn) => tally.draws += 1,
        Some(_) => {}
        None => tally.unfinished += 1,
    }
    if let Some(ending) = game.ending() {
        *tally.endings.entry(ending).or_default() += 1;
    }
}
