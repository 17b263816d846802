//! Playing commands, and whole turns, on copies of the game.

use crate::combat::Budget;
use crate::modes::{Versus, VersusCommand};
use crate::turns::{Game, Seat, TurnContext};

/// A game with its turn counter.
#[derive(Clone)]
pub(super) struct Position {
    pub game: Versus,
    pub context: TurnContext,
}

/// One way to play a turn.
pub(super) struct Turn {
    pub first: VersusCommand,
    /// The position once the turn, or the game, has ended.
    pub end: Position,
}

impl Position {
    pub fn choices(&self, seat: Seat) -> Vec<VersusCommand> {
        let mut commands = Vec::new();
        self.game.choices(&self.context, seat, &mut commands);
        commands
    }

    pub fn apply(&mut self, seat: Seat, command: &VersusCommand) {
        let transition = self
            .game
            .apply(&self.context, seat, command, &mut Vec::new());
        let turn = self.context.turn + u64::from(transition.rise());
        self.context = TurnContext::new(self.context.players.len(), turn);
    }

    pub fn after(&self, seat: Seat, command: &VersusCommand) -> Self {
        let mut next = self.clone();
        next.apply(seat, command);
        next
    }

    /// Every way to play a turn of at most `max_moves` moves.
    /// Those that the budget does not reach are left out.
    pub(super) fn turns(&self, seat: Seat, max_moves: u32, budget: &Budget) -> Vec<Turn> {
        let mut turns = Vec::new();
        for first in self.choices(seat) {
            if max_moves == 0 && first != VersusCommand::EndTurn {
                continue;
            }
            let next = self.after(seat, &first);
            if budget.is_spent() {
                break;
            }
            let has_ended = next.game.result().is_some() || next.context.turn > self.context.turn;
            if has_ended {
                turns.push(Turn { first, end: next });
                continue;
            }
            for rest in next.turns(seat, max_moves - 1, budget) {
                turns.push(Turn {
                    first: first.clone(),
                    end: rest.end,
                });
            }
        }
        turns
    }
}
