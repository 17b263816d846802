//! Properties of the whole pack language, over random play of generated packs.
//!
//! `PROPTEST_CASES=2000 PROPTEST_RNG_SEED=7 cargo test --test language` tries more and other games.

mod bots;
mod campaign;
mod cases;
mod changed_content;
mod corners;
mod coverage;
mod forecasts;
mod generator;
mod limits;
mod saving;
mod secrets;
mod table;
mod views;
