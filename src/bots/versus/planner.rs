//! Choosing one seat's command: by search when seats take turns, and from a payoff matrix when they
//! plan at once.

use super::evaluate::{evaluate, other_seats};
use super::lookahead::{Position, Turn};
use super::regret::equilibrium_mix;
use crate::bots::scoring::best_by;
use crate::combat::{Budget, Side};
use crate::melee::Level;
use crate::modes::versus::Step;
use crate::modes::{Versus, VersusCommand};
use crate::rng::{Seed, Stream, Streams};
use crate::turns::{Game, Seat, TurnContext};

const CHOICES: Stream = Stream::new("whims");
/// A fraction is drawn, or turned into a weight, in this many steps.
const RESOLUTION: u32 = 1000;

/// How many of its best turns the search bot tries the next seat's answers to.
const BEAM_WIDTH: usize = 10;
const MAX_MOVES_IN_ANSWER: u32 = 2;
/// The score of such a turn is a blend of the scores before and after the answer.
const WEIGHT_BEFORE_ANSWER: f64 = 0.3;
const WEIGHT_AFTER_ANSWER: f64 = 0.7;

/// How many guesses are made at the others' plans, when there are several others.
const SAMPLED_GUESSES: usize = 24;

/// So many picks like its present choice make a foe's habits half of what it is taken to do.
const PICKS_FOR_HALF_TRUST: f64 = 1.5;

/// How hard a bot tries.
pub(super) struct Effort {
    /// The most moves that it plans in one turn.
    max_moves: u32,
    /// The most that random noise adds to a score, in points of health.
    max_noise: f64,
    /// It weighs the foe's answer, or the foe's habits.
    is_thorough: bool,
    /// Of a hundred choices, so many are made with no thought.
    whims: u32,
}

impl Effort {
    pub const GREEDY: Self = Self {
        max_moves: 1,
        max_noise: 6.0,
        is_thorough: false,
        whims: 0,
    };
    pub const SEARCH: Self = Self {
        max_moves: 3,
        max_noise: 4.0,
        is_thorough: true,
        whims: 0,
    };

    pub fn of(level: Level, game: &Versus) -> Self {
        // In turn, all that a move will do is on the screen, so a newcomer plays better.
        let whims = match (level, game.is_simultaneous()) {
            (Level::Hard, _) => return Self::SEARCH,
            (Level::Normal, false) => 0,
            (Level::Easy, false) => 35,
            (Level::Normal, true) => 70,
            (Level::Easy, true) => 85,
        };
        Self {
            whims,
            ..Self::GREEDY
        }
    }
}

pub(super) struct Planner {
    position: Position,
    seat: Seat,
    side: Side,
    effort: Effort,
    streams: Streams,
    budget: Budget,
}

impl Planner {
    pub fn new(
        game: &Versus,
        context: &TurnContext,
        seat: Seat,
        seed: Seed,
        effort: Effort,
    ) -> Self {
        let mut game = game.blind_clone(seed);
        let budget = Budget::for_a_choice();
        game.charge_to(&budget);
        Self {
            side: game.side(seat),
            effort,
            position: Position {
                game,
                context: *context,
            },
            seat,
            streams: Streams::new(seed),
            budget,
        }
    }

    pub fn choose(mut self) -> Option<VersusCommand> {
        let game = &self.position.game;
        let is_acting = game.step() == Step::Act;
        let is_in_turn = !game.is_simultaneous();
        if is_acting && let Some(whim) = self.whim() {
            return Some(whim);
        }
        if is_acting && is_in_turn {
            return Some(self.choose_in_turn());
        }
        let choices = self.position.choices(self.seat);
        let index = if is_acting {
            self.choose_plan(&choices)?
        } else {
            self.streams.index(CHOICES, choices.len())
        };
        choices.into_iter().nth(index)
    }

    /// Now and then, any move at all.
    fn whim(&mut self) -> Option<VersusCommand> {
        if self.effort.whims == 0 || self.streams.below(CHOICES, 100) >= self.effort.whims {
            return None;
        }
        let mut moves = self.position.choices(self.seat);
        moves.retain(|command| command.move_index().is_some());
        let index = self.streams.index(CHOICES, moves.len());
        moves.into_iter().nth(index)
    }

    /// A random addition to a score, so that the bot does not always play the same.
    fn noise(&mut self) -> f64 {
        let max_noise = self.effort.max_noise / other_seats(&self.position.game);
        let fraction = f64::from(self.streams.below(CHOICES, RESOLUTION)) / f64::from(RESOLUTION);
        max_noise * fraction
    }

    fn evaluate(&self, position: &Position) -> f64 {
        evaluate(&position.game, self.side)
    }

    /// The first command of the best turn.
    /// The search bot also weighs its best few turns by the best answer to each.
    fn choose_in_turn(&mut self) -> VersusCommand {
        let max_moves = self.effort.max_moves;
        let turns = self.position.turns(self.seat, max_moves, &self.budget);
        let mut scored: Vec<(f64, Turn)> = turns
            .into_iter()
            .map(|turn| (self.evaluate(&turn.end), turn))
            .collect();

        if self.effort.is_thorough {
            scored.sort_by(|(a, _), (b, _)| b.total_cmp(a));
            scored.truncate(BEAM_WIDTH);
            for (score, turn) in &mut scored {
                if let Some(answered) = self.score_after_answer(&turn.end) {
                    *score = WEIGHT_BEFORE_ANSWER * *score + WEIGHT_AFTER_ANSWER * answered;
                }
            }
        }

        match best_by(scored, |(score, _)| score + self.noise()) {
            Some((_, turn)) => turn.first,
            None => VersusCommand::EndTurn,
        }
    }

    /// The score once the next seat has played the turn that is best for its own team.
    fn score_after_answer(&self, position: &Position) -> Option<f64> {
        if position.game.result().is_some() {
            return None;
        }
        let next = position.context.current_player;
        let answers = position.turns(next, MAX_MOVES_IN_ANSWER, &self.budget);
        let scores = answers.iter().map(|answer| self.evaluate(&answer.end));
        if position.game.side(next) == self.side {
            scores.reduce(f64::max)
        } else {
            scores.reduce(f64::min)
        }
    }

    /// An index into `plans`. A thorough bot draws from a mix that no guess can exploit, tilted
    /// against the habits that it has seen. Any other takes the best on average over its guesses.
    fn choose_plan(&mut self, plans: &[VersusCommand]) -> Option<usize> {
        let (mut payoffs, habits) = self.payoffs(plans);
        if self.budget.is_spent() {
            return Some(self.streams.index(CHOICES, plans.len()));
        }
        if !self.effort.is_thorough {
            return best_by(0..plans.len(), |plan| {
                let total: f64 = payoffs.iter().map(|by_plan| by_plan[*plan]).sum();
                total / payoffs.len() as f64 + self.noise()
            });
        }
        tilt(&mut payoffs, &habits);
        let mix = equilibrium_mix(&payoffs, plans.len());
        let weight = |share: &f64| (share * f64::from(RESOLUTION)) as u32;
        self.streams.weighted(CHOICES, mix.iter().map(weight))
    }

    /// The score of each plan against each guess at the others', indexed by guess and then by plan.
    /// A lone opponent's plans are all tried; those of several are sampled.
    /// With it comes how often a lone opponent has picked each.
    fn payoffs(&mut self, plans: &[VersusCommand]) -> (Vec<Vec<f64>>, Vec<f64>) {
        let active = self.position.game.active_players(&self.position.context);
        let others: Vec<(Seat, Vec<VersusCommand>)> = active
            .iter()
            .filter(|seat| *seat != self.seat)
            .map(|seat| (seat, self.position.choices(seat)))
            .collect();

        let mut payoffs = Vec::new();
        if let [(other, their_plans)] = others.as_slice() {
            for their_plan in their_plans {
                let guess = self.position.after(*other, their_plan);
                payoffs.push(self.score_plans(&guess, plans));
            }
            let game = &self.position.game;
            let times = |plan: &VersusCommand| game.times_picked(*other, plan.move_index());
            return (payoffs, their_plans.iter().map(times).collect());
        }
        for _ in 0..SAMPLED_GUESSES {
            let mut guess = self.position.clone();
            for (other, their_plans) in &others {
                let index = self.streams.index(CHOICES, their_plans.len());
                guess.apply(*other, &their_plans[index]);
            }
            payoffs.push(self.score_plans(&guess, plans));
        }
        (payoffs, Vec::new())
    }

    /// The score of each plan, in a position where everyone else has submitted theirs.
    fn score_plans(&self, guess: &Position, plans: &[VersusCommand]) -> Vec<f64> {
        plans
            .iter()
            .map(|plan| self.evaluate(&guess.after(self.seat, plan)))
            .collect()
    }
}

/// Blends each guess's payoffs with those against the foe's habits, which are trusted more as
/// they are seen more often.
fn tilt(payoffs: &mut [Vec<f64>], times_picked: &[f64]) {
    let total: f64 = times_picked.iter().sum();
    if total == 0.0 {
        return;
    }
    let trust = total / (total + PICKS_FOR_HALF_TRUST);
    for plan in 0..payoffs[0].len() {
        let by_guess = payoffs.iter().zip(times_picked);
        let against_habits: f64 = by_guess.map(|(row, times)| row[plan] * times / total).sum();
        for row in payoffs.iter_mut() {
            row[plan] += trust * (against_habits - row[plan]);
        }
    }
}
