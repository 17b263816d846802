//! Scripts for versus.

use std::fmt;

use crate::bots::best_by;
use crate::content::{ChampionMove, Stance};
use crate::modes::{Versus, VersusCommand};
use crate::rng::{Stream, Streams};
use crate::turns::Seat;

const WHIMS: Stream = Stream::new("script");

#[derive(Clone, Copy)]
pub(in crate::bots) enum Script {
    /// The move at the first place when it is legal, and otherwise that at the second.
    TwoMoves(usize, usize),
    /// Any move that it can pay for, but one that is marked with an edge if there is one.
    Newcomer,
    /// The dearest move that it can pay for.
    Dearest,
    /// Strikes in one round, guards in the next, and then tricks.
    RoundTheCircle,
    /// Guards, and nothing else.
    Turtle,
    /// Does nothing until its energy is full, and then plays the dearest moves.
    Hoarder,
}

impl fmt::Display for Script {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TwoMoves(first, second) => {
                write!(out, "move {}, or else {}", first + 1, second + 1)
            }
            Self::Newcomer => out.write_str("newcomer"),
            Self::Dearest => out.write_str("dearest move"),
            Self::RoundTheCircle => out.write_str("round the circle"),
            Self::Turtle => out.write_str("only guards"),
            Self::Hoarder => out.write_str("hoards energy"),
        }
    }
}

impl Script {
    pub const GENERAL: [Self; 5] = [
        Self::Newcomer,
        Self::Dearest,
        Self::RoundTheCircle,
        Self::Turtle,
        Self::Hoarder,
    ];

    /// One of `choices`, for the first of two seats or the second.
    pub fn choose(
        self,
        game: &Versus,
        [seat, foe]: [Seat; 2],
        choices: Vec<VersusCommand>,
        streams: &mut Streams,
    ) -> Option<VersusCommand> {
        let moves = &game.champion(seat)?.moves;
        let score = |command: &VersusCommand| match command.move_index() {
            Some(index) => {
                let tie_break = f64::from(streams.below(WHIMS, 100)) / 200.0;
                self.liking(game, [seat, foe], index, &moves[index]) + tie_break
            }
            None => 0.0,
        };
        best_by(choices, score)
    }

    /// It would rather pass than play a move that it likes less than 0.
    fn liking(
        self,
        game: &Versus,
        [seat, foe]: [Seat; 2],
        index: usize,
        def: &ChampionMove,
    ) -> f64 {
        let likes = |is_liked: bool| if is_liked { 1.0 } else { -1.0 };
        let by_cost = 1.0 + f64::from(def.cost);
        match self {
            Self::TwoMoves(first, _) if index == first => 2.0,
            Self::TwoMoves(_, second) => likes(index == second),
            Self::Newcomer => 2.0 + likes(game.stance(foe) == Some(def.stance.prey())),
            Self::Dearest => by_cost,
            Self::RoundTheCircle => {
                let stance = Stance::ALL[game.round() as usize % Stance::ALL.len()];
                by_cost * (1.1 + likes(def.stance == stance))
            }
            Self::Turtle => likes(def.stance == Stance::Guard),
            Self::Hoarder => by_cost * likes(game.energy(seat) >= 5),
        }
    }
}
