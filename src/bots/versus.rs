//! How bots play versus. They think on a copy that holds nobody's plan.

use super::{Advised, Simulated, best_by};
use crate::combat::{Budget, Polarity, Side};
use crate::modes::versus::Step;
use crate::modes::{Versus, VersusCommand};
use crate::rng::{Seed, Stream, Streams};
use crate::turns::{Game, Outcome, Seat, TurnContext};

const WHIMS: Stream = Stream::new("whims");
/// How many points of health a whim can be worth, to the greedy bot and to the search bot.
const WHIM: [f64; 2] = [6.0, 4.0];
/// How wide it looks: guesses at the others' plans, and rounds of weighing the answers to them.
const GUESSES: usize = 24;
const WEIGHINGS: usize = 200;

impl Advised for Versus {
    fn greedy(&self, context: &TurnContext, seat: Seat, seed: Seed) -> Option<VersusCommand> {
        Thought::new(self, context, seat, seed).choose(false)
    }

    fn search(&self, context: &TurnContext, seat: Seat, seed: Seed) -> Option<VersusCommand> {
        Thought::new(self, context, seat, seed).choose(true)
    }
}

impl Simulated for Versus {
    fn restart(&mut self, seed: Seed) {
        self.begin_mirrored(seed);
    }

    fn turns(&self) -> u32 {
        self.round()
    }

    fn fight_turn(&self) -> u32 {
        self.round()
    }

    fn health_lost(&self) -> u32 {
        let (hp, max_hp) = self.health(Seat::FIRST);
        max_hp - hp
    }
}

struct Thought {
    game: Versus,
    context: TurnContext,
    seat: Seat,
    streams: Streams,
    budget: Budget,
}

fn choices(game: &Versus, context: &TurnContext, seat: Seat) -> Vec<VersusCommand> {
    let mut commands = Vec::new();
    game.choices(context, seat, &mut commands);
    commands
}

/// The game after a command, and its context.
fn after(
    game: &Versus,
    context: &TurnContext,
    seat: Seat,
    command: &VersusCommand,
) -> (Versus, TurnContext) {
    let mut game = game.clone();
    let rise = game.apply(context, seat, command, &mut Vec::new()).rise();
    (
        game,
        TurnContext::new(context.players.len(), context.turn + u64::from(rise)),
    )
}

/// How things stand for a side, in points of health.
fn standing(game: &Versus, context: &TurnContext, side: Side) -> f64 {
    let worth = |seat: Seat| {
        let Some(fighter) = game.fighter(seat).filter(|fighter| fighter.stands()) else {
            return 0.0;
        };
        let boon = |(status, stacks): (_, u32)| {
            let is_buff = game.content().definitions().status(status).polarity() == Polarity::Buff;
            f64::from(stacks.min(12)) * if is_buff { 3.5 } else { -2.0 }
        };
        // A round's block is gone before anyone strikes again.
        let block = if game.is_simultaneous() {
            0.0
        } else {
            0.6 * f64::from(fighter.block())
        };
        let means = 2.5 * f64::from(game.corner(seat).energy)
            + block
            + fighter.statuses().map(boon).sum::<f64>();
        25.0 + f64::from(fighter.hp()) + means
    };
    match game.result() {
        Some(Outcome::Won { winners }) if winners.iter().any(|seat| game.side(seat) == side) => {
            100.0
        }
        Some(Outcome::Won { .. }) => -100.0,
        Some(_) => 0.0,
        None => {
            let sum = context.players.iter().map(|seat| {
                if game.side(seat) == side {
                    worth(seat)
                } else {
                    -worth(seat)
                }
            });
            sum.sum::<f64>().clamp(-1e6, 1e6) / (context.players.len() - 1) as f64
        }
    }
}

/// Every way to play a turn of at most three moves: its first command, and the game once it has
/// ended.
/// Those that the budget does not reach are left out.
fn turns(
    game: &Versus,
    context: &TurnContext,
    seat: Seat,
    depth: u32,
    budget: &Budget,
) -> Vec<(VersusCommand, Versus, TurnContext)> {
    let mut all = Vec::new();
    for command in choices(game, context, seat)
        .into_iter()
        .filter(|command| depth > 0 || *command == VersusCommand::EndTurn)
    {
        let (next, then) = after(game, context, seat, &command);
        if budget.is_spent() {
            break;
        }
        if next.result().is_some() || then.turn > context.turn {
            all.push((command, next, then));
        } else {
            all.extend(
                turns(&next, &then, seat, depth - 1, budget)
                    .into_iter()
                    .map(|(_, game, then)| (command.clone(), game, then)),
            );
        }
    }
    all
}

impl Thought {
    fn new(game: &Versus, context: &TurnContext, seat: Seat, seed: Seed) -> Self {
        let mut game = game.blind_clone(seed);
        let budget = Budget::for_a_choice();
        game.charge_to(&budget);
        Self {
            game,
            context: *context,
            seat,
            streams: Streams::new(seed),
            budget,
        }
    }

    /// From 0 to 1.
    fn whim(&mut self) -> f64 {
        f64::from(self.streams.below(WHIMS, 1000)) / 1000.0
    }

    fn choose(mut self, thorough: bool) -> Option<VersusCommand> {
        let mut own = choices(&self.game, &self.context, self.seat);
        let place = match self.game.step() {
            Step::Act if self.game.is_simultaneous() => self.plan(&own, thorough)?,
            Step::Act => return self.play(thorough),
            _ => self.streams.index(WHIMS, own.len()),
        };
        (place < own.len()).then(|| own.swap_remove(place))
    }

    /// The start of the best turn. A `thorough` bot weighs the best few by the best answer to each.
    fn play(&mut self, thorough: bool) -> Option<VersusCommand> {
        let side = self.game.side(self.seat);
        let mut rated: Vec<_> = turns(
            &self.game,
            &self.context,
            self.seat,
            if thorough { 3 } else { 1 },
            &self.budget,
        )
        .into_iter()
        .map(|(command, game, then)| (standing(&game, &then, side), command, game, then))
        .collect();
        if thorough {
            rated.sort_by(|a, b| b.0.total_cmp(&a.0));
            rated.truncate(10);
            for (value, _, game, then) in rated
                .iter_mut()
                .filter(|(.., game, _)| game.result().is_none())
            {
                let next = then.current_player;
                let answers = turns(game, then, next, 2, &self.budget).into_iter();
                let answers = answers.map(|(_, game, then)| standing(&game, &then, side));
                let best = answers.reduce(if game.side(next) == side {
                    f64::max
                } else {
                    f64::min
                });
                *value = best.map_or(*value, |best| 0.3 * *value + 0.7 * best);
            }
        }
        let whim = WHIM[usize::from(thorough)] / (self.context.players.len() - 1) as f64;
        let best = best_by(rated, |(value, ..)| value + whim * self.whim());
        Some(best.map_or(VersusCommand::EndTurn, |(_, command, ..)| command))
    }

    /// Tries each plan against guesses at the others'. Greedy takes the best on average; a
    /// `thorough` bot draws from a mix that no guess can exploit.
    fn plan(&mut self, own: &[VersusCommand], thorough: bool) -> Option<usize> {
        let context = self.context;
        let side = self.game.side(self.seat);
        let others: Vec<_> = (self.game.active_players(&context).iter())
            .filter(|seat| *seat != self.seat)
            .map(|seat| (seat, choices(&self.game, &context, seat)))
            .collect();
        let guesses = if let [(_, only)] = others.as_slice() {
            only.len()
        } else {
            GUESSES
        };
        let column = |guess: usize| {
            let mut game = self.game.clone();
            for (seat, theirs) in &others {
                let place = if others.len() == 1 {
                    guess
                } else {
                    self.streams.index(WHIMS, theirs.len())
                };
                let _ = game.apply(&context, *seat, &theirs[place], &mut Vec::new());
            }
            own.iter()
                .map(|plan| standing(&after(&game, &context, self.seat, plan).0, &context, side))
                .collect()
        };
        let payoffs: Vec<Vec<f64>> = (0..guesses).map(column).collect();
        if self.budget.is_spent() {
            return Some(self.streams.index(WHIMS, own.len()));
        }
        if thorough {
            let mix = safe_mix(&payoffs, own.len());
            return self
                .streams
                .weighted(WHIMS, mix.iter().map(|share| (share * 1000.0) as u32));
        }
        let mean =
            |place: usize| payoffs.iter().map(|column| column[place]).sum::<f64>() / guesses as f64;
        let whim = WHIM[0] / (context.players.len() - 1) as f64;
        best_by(0..own.len(), |place| mean(*place) + whim * self.whim())
    }
}

/// How often to play each of `count` plans, by regret matching.
/// `payoffs` has their values against each guess.
fn safe_mix(payoffs: &[Vec<f64>], count: usize) -> Vec<f64> {
    let shares = |regrets: &[f64]| {
        let total: f64 = regrets.iter().sum();
        regrets
            .iter()
            .map(|regret| {
                if total > 0.0 {
                    regret / total
                } else {
                    1.0 / regrets.len() as f64
                }
            })
            .collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let mut ours = vec![0.0; count];
    let mut theirs = vec![0.0; payoffs.len()];
    let mut mix = vec![0.0; count];
    for _ in 0..WEIGHINGS {
        let (we, they): (Vec<f64>, Vec<f64>) = (shares(&ours), shares(&theirs));
        let by_guess: Vec<f64> = payoffs.iter().map(|column| dot(column, &we)).collect();
        let value = dot(&by_guess, &they);
        for (place, regret) in ours.iter_mut().enumerate() {
            let instead: f64 = payoffs
                .iter()
                .zip(&they)
                .map(|(column, share)| column[place] * share)
                .sum();
            *regret = (*regret + instead - value).max(0.0);
            mix[place] += we[place];
        }
        theirs
            .iter_mut()
            .zip(by_guess)
            .for_each(|(regret, instead)| *regret = (*regret + value - instead).max(0.0));
    }
    shares(&mix)
}
