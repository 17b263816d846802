//! Bots, and the simulator that plays them in bulk.
//! They know no content ids, and see nothing that a player can't.

mod campaign;
mod duel;
mod encounter;
mod estimate;
mod fight;
mod kits;
mod policy;
mod rollout;
mod search;
mod simulate;
mod skirmish;
mod tally;
mod trial;
mod versus;

pub use duel::DuelTally;
pub use simulate::{Simulated, Simulation, TURN_CAP};
pub use tally::Tally;

use crate::combat::Budget;
use crate::data::keywords;
use crate::rng::{Seed, Stream, Streams};
use crate::turns::{Entry, Game, Match, Seat, Seats, TurnContext};

const CHOICES: Stream = Stream::new("bot");

keywords! {
    /// How well a bot plays.
    #[non_exhaustive]
    pub enum Skill as "bot" {
        /// Uniformly among its choices.
        Random = "random",
        /// The best next play by a simple score.
        Greedy = "greedy",
        /// It plans the whole turn, and tries each plan against redrawn futures.
        Search = "search",
    }
}

/// A game that bots can play better than at random.
pub trait Advised: Game {
    /// One of the seat's choices, by a simple score.
    /// It may depend on `seed`, and on nothing hidden from the seat.
    fn greedy(&self, context: &TurnContext, seat: Seat, seed: Seed) -> Option<Self::Command>;

    /// One of the seat's choices, by looking ahead.
    /// It may depend on `seed`, and on nothing hidden from the seat.
    fn search(&self, context: &TurnContext, seat: Seat, seed: Seed) -> Option<Self::Command>;
}

/// A player with a random stream of its own.
///
/// ```
/// use std::sync::Arc;
/// use forewarned::bots::{Bot, Skill};
/// use forewarned::content::Content;
/// use forewarned::modes::{Skirmish, SkirmishSetup};
/// use forewarned::rng::Seed;
/// use forewarned::turns::{Match, Persist, Seat};
///
/// let content = Arc::new(Content::shipped());
/// let mut play = Match::new(Skirmish::begin(&content, &SkirmishSetup::default(), Seed(1))?);
///
/// let mut bot = Bot::new(Seed(2));
/// let command = bot
///     .choose(Skill::Greedy, play.game(), &play.context(), Seat::FIRST)
///     .expect("the game is not over");
/// assert!(play.dispatch(Seat::FIRST, command).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Bot<G: Game> {
    streams: Streams,
    /// A buffer, kept so that a random choice allocates nothing.
    choices: Vec<G::Command>,
}

impl<G: Game> Bot<G> {
    /// The same seed gives the same choices.
    pub fn new(seed: Seed) -> Self {
        Self {
            streams: Streams::new(seed),
            choices: Vec::new(),
        }
    }

    /// Uniformly among the seat's choices, in any game at all.
    pub fn choose_at_random(
        &mut self,
        game: &G,
        context: &TurnContext,
        seat: Seat,
    ) -> Option<G::Command> {
        game.choices(context, seat, &mut self.choices);
        let index = self.streams.index(CHOICES, self.choices.len());
        self.choices.get(index).cloned()
    }

    /// One of the seat's choices, or `None` if it has none.
    #[inline]
    pub fn choose(
        &mut self,
        skill: Skill,
        game: &G,
        context: &TurnContext,
        seat: Seat,
    ) -> Option<G::Command>
    where
        G: Advised,
    {
        match skill {
            Skill::Greedy => game.greedy(context, seat, self.draw_seed()),
            Skill::Search => game.search(context, seat, self.draw_seed()),
            Skill::Random => self.choose_at_random(game, context, seat),
        }
    }

    fn draw_seed(&mut self) -> Seed {
        Seed(self.streams.below(CHOICES, u32::MAX).into())
    }
}

/// The item with the highest score; of equals, the first.
fn best_by<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f64) -> Option<T> {
    let mut items = items.into_iter();
    let mut best = items.next()?;
    let mut best_score = score(&best);
    for item in items {
        let item_score = score(&item);
        if item_score > best_score {
            best = item;
            best_score = item_score;
        }
    }
    Some(best)
}

/// Like [`best_by`], among the items that were scored before the budget ran out.
/// If none was, the first item.
fn best_within<T>(
    budget: &Budget,
    items: impl IntoIterator<Item = T>,
    mut score: impl FnMut(&T) -> f64,
) -> Option<T> {
    best_by(items, |item| score_within(budget, || score(item)))
}

/// A score, or the worst of all scores if the budget ran out before it was known.
fn score_within(budget: &Budget, score: impl FnOnce() -> f64) -> f64 {
    if budget.is_spent() {
        return f64::NEG_INFINITY;
    }
    let score = score();
    if budget.is_spent() {
        f64::NEG_INFINITY
    } else {
        score
    }
}

/// The search bot's choice for the first active seat.
/// Asking twice gives the same answer, and changes nothing.
pub fn hint<G: Advised>(play: &Match<G>) -> Option<G::Command> {
    let seat = play.active_players().iter().next()?;
    play.game().search(&play.context(), seat, Seed(play.turn()))
}

/// The search bot's command for the first of `bots` that is active. Its stream comes from the
/// match's seed, the seat and the journal's length, so a loaded match goes on as it would have.
pub fn next_bot_entry<G: Advised>(
    play: &Match<G>,
    bots: Seats,
    seed: Seed,
) -> Option<Entry<G::Command>> {
    let seat = play
        .active_players()
        .iter()
        .find(|seat| bots.contains(*seat))?;
    let seed = seed
        .child(seat.index() as u64)
        .child(play.journal_len() as u64);
    let command = play.game().search(&play.context(), seat, seed)?;
    Some(Entry { seat, command })
}
