//! A deterministic combat core whose enemies are data, and the terminal game built on it.
//!
//! ```
//! use std::sync::Arc;
//! use forewarned::combat::{Combat, Context, Rules, Start};
//! use forewarned::content::Content;
//! use forewarned::rng::Seed;
//!
//! let content = Content::shipped();
//! let rules = Arc::new(Rules::new(content.definitions().clone(), ()));
//! let mut combat = Combat::new(rules, (), Seed(1));
//! combat.start(&Start::new(["brute"]))?;
//!
//! let cut = serde_json::json!([{ "type": "damage", "amount": 6 }]);
//! let cut = content.definitions().effects(&cut)?;
//! combat.apply(&cut, Context::default())?;
//! combat.end_turn()?;
//! assert_eq!(combat.hero().hp(), 70 - 2 - 5, "its thorns, then its move");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | module | holds |
//! | --- | --- |
//! | [`combat`] | fighters, effects, statuses, hooks and forecasts |
//! | [`kits`] | cards, dice and tactics, built on the core |
//! | [`melee`] | the real-time duel |
//! | [`content`] | packs, read and checked |
//! | [`turns`] | seats, phases and the journal, for any game |
//! | [`modes`] | the shipped games, and what their players see |
//! | [`bots`] | bots and the simulator |
//! | [`rng`] | seeded streams |
//!
//! With `default-features = false` the library builds without any terminal crate.

#![warn(missing_docs)]
// What only the program uses is dead without it.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, unused_macros))]

pub mod bots;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod combat;
pub mod content;
mod data;
#[cfg(all(feature = "cli", any(fuzzing, test)))]
#[doc(hidden)]
pub mod fuzz;
pub mod kits;
pub mod melee;
pub mod modes;
pub mod rng;
#[cfg(feature = "cli")]
mod save;
mod shared_list;
#[cfg(feature = "cli")]
mod text;
#[cfg(feature = "cli")]
mod tui;
pub mod turns;

pub use data::{Named, Word};
