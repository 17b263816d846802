//! The real binary, without a terminal.

mod calls;
mod folder;
mod history;
mod json;
mod packs;
mod plain;
mod plain_language;
mod released;
mod report;
mod requests;
mod run_ends;
mod saves;
mod scenarios;
mod support;
mod unexpected;
mod versus;
mod watch;
