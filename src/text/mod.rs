//! The front ends that speak in lines: the combat service, JSON play and plain text.

pub(crate) mod engine;
mod wire;
