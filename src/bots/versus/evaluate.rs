//! How good a position is for one team, in points of health.

use crate::combat::{Polarity, Side, StatusId};
use crate::modes::Versus;
use crate::turns::{Game, Outcome, Seat, Seats};

const WIN: f64 = 100.0;
const STANDING: f64 = 25.0;
const ENERGY: f64 = 2.5;
const BLOCK: f64 = 0.6;
const BUFF_STACK: f64 = 3.5;
const DEBUFF_STACK: f64 = -2.0;
const MAX_STACKS_COUNTED: u32 = 12;
/// Keeps the sums of a pack with huge numbers in range.
const LIMIT: f64 = 1e6;

pub(super) fn evaluate(game: &Versus, side: Side) -> f64 {
    let is_ours = |seat| game.side(seat) == side;
    match game.result() {
        Some(Outcome::Won { winners }) if winners.iter().any(is_ours) => return WIN,
        Some(Outcome::Won { .. }) => return -WIN,
        Some(_) => return 0.0,
        None => {}
    }
    let signed_value = |seat| {
        let value = champion_value(game, seat);
        if is_ours(seat) { value } else { -value }
    };
    let total: f64 = Seats::first(game.seats()).iter().map(signed_value).sum();
    total.clamp(-LIMIT, LIMIT) / other_seats(game)
}

/// Scores are divided by this, so that they are on one scale at any size of table.
pub(super) fn other_seats(game: &Versus) -> f64 {
    (game.seats() - 1) as f64
}

fn champion_value(game: &Versus, seat: Seat) -> f64 {
    let Some(fighter) = game.fighter(seat).filter(|fighter| fighter.stands()) else {
        return 0.0;
    };
    let energy = ENERGY * f64::from(game.energy(seat));
    // In a simultaneous game, a round's block is gone before anyone strikes again.
    let block = if game.is_simultaneous() {
        0.0
    } else {
        BLOCK * f64::from(fighter.block())
    };
    let statuses: f64 = fighter
        .statuses()
        .map(|(status, stacks)| status_value(game, status, stacks))
        .sum();
    let resources = energy + block + statuses;
    STANDING + f64::from(fighter.hp()) + resources
}

fn status_value(game: &Versus, status: StatusId, stacks: u32) -> f64 {
    let is_buff = game.content().definitions().status(status).polarity() == Polarity::Buff;
    let per_stack = if is_buff { BUFF_STACK } else { DEBUFF_STACK };
    f64::from(stacks.min(MAX_STACKS_COUNTED)) * per_stack
}
