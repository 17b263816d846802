//! Each kit's rollout policy.

mod cards;
mod dice;
#[cfg(test)]
mod loops;
