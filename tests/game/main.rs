//! The match model and the games on it, through the library alone.

mod conformance;
mod forecast;
mod model;
mod relay;
mod support;
