//! The real binary, without a terminal.

mod calls;
mod folder;
mod json;
mod packs;
mod plain;
mod released;
mod saves;
mod support;
mod unexpected;
mod versus;
