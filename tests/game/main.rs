//! The match model and the games on it, through the library alone.

mod campaign;
mod conformance;
mod dice;
mod forecast;
mod model;
mod relay;
mod shipped;
mod skirmish;
mod support;
mod versus;
