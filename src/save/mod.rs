//! The data directory: saves, their autosave writer, and the packs that they need.

mod autosave;
#[cfg(test)]
mod damage;
mod disk;
mod error;
pub(crate) mod file;
mod history;
mod lessons;
mod listing;
mod name;
mod open;
mod packs;
mod progress;
mod replays;
mod run;
mod seeds;
mod session;
mod stamp;
mod store;
mod time;

pub(crate) use disk::{read as read_whole, write as write_whole};
pub(crate) use error::SaveError;
pub(crate) use history::PastRun;
pub(crate) use listing::Listed;
pub(crate) use name::SaveName;
pub(crate) use open::{AnySession, with_session};
pub(crate) use packs::{Broken, PackChoice};
pub(crate) use progress::{HeroRecord, Progress};
pub(crate) use run::Run;
pub(crate) use seeds::{fresh_seed, todays_game};
pub(crate) use session::Session;
pub(crate) use store::{Source, Store};
