//! The versus screen: two to four seats at one keyboard.

mod animation;
mod champion;
mod clash;
mod cover;
mod draw;
mod ending;
mod input;
mod moves;
mod picking;
mod present;
mod presenter;
mod recap;
mod roster;
mod screen;
mod stage;
mod table;
mod triangle;
