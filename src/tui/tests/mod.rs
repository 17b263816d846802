//! Screens driven by keys, on a pack of their own. A new screen needs only a line in `gallery.rs`.

mod display;
mod duel;
mod gallery;
mod history;
mod keys;
mod kits;
mod layouts;
mod lessons;
mod lethal;
mod map;
mod monkey;
mod motion;
#[cfg(unix)]
mod panic;
mod pictures;
mod rig;
mod run_end;
mod run_start;
mod saving;
mod schemes;
mod settings;
mod short_run;
mod showcase;
mod sizes;
mod skirmish;
mod slips;
mod snapshots;
mod styles;
mod svg;
mod theme;
mod thinking;
mod versus;
mod whole;
