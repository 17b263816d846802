//! What a seat has been seen to plan in a simultaneous game, and so what it may plan next.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::state::{LAST_ROUND, Plan, Versus};
use crate::turns::Seat;

/// A past pick counts this much less for each move that is open now, and was not then.
const UNLIKE_WEIGHT: f64 = 0.25;

/// One revealed plan.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pick {
    /// A bit for each move that it could have planned.
    open: u8,
    /// An index into its moves; `None` for waiting.
    chosen: Option<u8>,
}

/// Oldest first.
pub(super) type Picks = ArrayVec<Pick, { LAST_ROUND as usize }>;

impl Versus {
    fn open_moves(&self, seat: Seat) -> u8 {
        let moves = 0..self.seat_state(seat).cooldowns.len();
        let open = moves.filter(|index| self.check_move(seat, *index).is_ok());
        open.fold(0, |bits, index| bits | 1 << index)
    }

    /// Before the plan is paid for.
    pub(super) fn note_pick(&mut self, seat: Seat, plan: Plan) {
        let pick = Pick {
            open: self.open_moves(seat),
            chosen: match plan {
                Plan::Wait => None,
                Plan::Move { index, .. } => Some(index as u8),
            },
        };
        self.seat_state_mut(seat).picks.try_push(pick).ok();
    }

    /// How often the seat has planned this move, or waited, when it had the choice that it has now.
    pub(crate) fn times_picked(&self, seat: Seat, index: Option<usize>) -> f64 {
        let open = self.open_moves(seat);
        let picks = self.seat_state(seat).picks.iter();
        let same = picks.filter(|pick| pick.chosen.map(usize::from) == index);
        same.map(|pick| UNLIKE_WEIGHT.powi((open & !pick.open).count_ones() as i32))
            .sum()
    }
}
