//! Ways to play that take a few lines and no thought. None of them should be enough to win.

pub(super) mod duel;
pub(super) mod skirmish;
pub(super) mod versus;
