//! A bot for any game, and what a game must provide for a bot to play it well.

use std::collections::VecDeque;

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

    /// [`Advised::search`]'s choice, and then those that it has already made for the same turn.
    /// The simulator sends them in order for as long as they are legal.
    fn search_ahead(&self, context: &TurnContext, seat: Seat, seed: Seed) -> Vec<Self::Command> {
        self.search(context, seat, seed).into_iter().collect()
    }

    /// The choice of a seat that the program plays, at the level that the game was set up with.
    fn opponent(&self, context: &TurnContext, seat: Seat, seed: Seed) -> Option<Self::Command> {
        self.search(context, seat, seed)
    }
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
    /// What is left of its last search.
    planned: VecDeque<G::Command>,
}

impl<G: Game> Bot<G> {
    /// The same seed gives the same choices.
    pub fn new(seed: Seed) -> Self {
        Self {
            streams: Streams::new(seed),
            choices: Vec::new(),
            planned: VecDeque::new(),
        }
    }

    /// Uniformly among the seat's choices, in any game at all.
    #[inline(always)]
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

    /// Like [`Bot::choose`], for a caller that sends every choice and nothing else, so that one
    /// search can serve for several.
    pub(super) fn choose_next(
        &mut self,
        skill: Skill,
        game: &G,
        context: &TurnContext,
        seat: Seat,
    ) -> Option<G::Command>
    where
        G: Advised,
    {
        if skill != Skill::Search {
            return self.choose(skill, game, context, seat);
        }
        let is_legal = |command| game.check(context, seat, command).is_ok();
        if !self.planned.front().is_some_and(is_legal) {
            self.planned = game.search_ahead(context, seat, self.draw_seed()).into();
        }
        self.planned.pop_front()
    }

    /// Starts its stream again, as if it were new.
    #[inline]
    pub(super) fn reseed(&mut self, seed: Seed) {
        self.streams.reseed(seed);
        self.planned.clear();
    }

    fn draw_seed(&mut self) -> Seed {
        Seed(self.streams.below(CHOICES, u32::MAX).into())
    }
}

/// The search bot's choice for the first active seat.
/// Asking twice gives the same answer, and changes nothing.
pub fn hint<G: Advised>(play: &Match<G>) -> Option<G::Command> {
    let seat = play.active_players().iter().next()?;
    play.game().search(&play.context(), seat, Seed(play.turn()))
}

/// [`Advised::opponent`]'s command for the first of `bots` that is active. Its stream comes from the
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
    let command = play.game().opponent(&play.context(), seat, seed)?;
    Some(Entry { seat, command })
}
