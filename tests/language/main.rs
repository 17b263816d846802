//! Properties of the whole pack language, over random play of generated packs.
//!
//! `FOREWARNED_SEEDS=0..5000 cargo test --test language` tries other seeds than the usual few.

mod bots;
mod cases;
mod changed_content;
mod corners;
mod coverage;
mod forecasts;
mod generator;
mod limits;
mod saving;
mod secrets;
mod shrink;
mod table;
