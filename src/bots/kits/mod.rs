//! Each kit's rollout policy.

mod cards;
mod dice;
