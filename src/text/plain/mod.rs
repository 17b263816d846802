//! `--plain`: any mode as lines of text, for screen readers, pipes and dumb terminals.

mod conversation;
mod duel;
mod hero;
mod mode;
mod output;
mod replay;
mod skirmish;
mod versus;

pub(crate) use conversation::{Typist, play};
pub(crate) use mode::PlainText;
pub(crate) use replay::replay;

fn entry_line((heading, text): super::words::Entry) -> String {
    format!("{heading}: {text}")
}
