//! The match model and the games on it, through the library alone.

mod audit;
mod campaign;
mod card_changes;
mod conformance;
mod design;
mod dice;
mod doubt;
mod forecast;
mod forewarning;
mod model;
mod numbers;
mod omens;
mod pools;
mod pressure;
mod relay;
mod rooms;
mod shipped;
mod skirmish;
mod skirmish_aims;
mod skirmish_campaign;
mod support;
mod tour;
mod undo;
mod versus;
