//! The match model and the games on it, through the library alone.

mod campaign;
mod conformance;
mod forecast;
mod model;
mod relay;
mod shipped;
mod support;
mod versus;
