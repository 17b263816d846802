//! How the program ends when it can't do what was asked: one message, and an exit code.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use color_eyre::Report;
use color_eyre::config::{HookBuilder, Theme};

use crate::content::ContentError;
use crate::data::text::{clean, quoted};
use crate::save::{Broken, PackChoice, SaveError};

/// The exit code for a wrong call.
pub(super) const USAGE_EXIT_CODE: u8 = 2;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// The call was wrong.
    #[error("{0}")]
    Usage(String),
    /// The call was right, and could not be carried out.
    #[error("{0}")]
    Other(String),
    #[error(transparent)]
    Content(#[from] ContentError),
    #[error("an installed pack is broken")]
    BrokenPacks(Vec<Broken>),
    #[error(transparent)]
    Save(#[from] SaveError),
    /// The reader of the output has had enough, as `head` does. The program ends quietly.
    #[error("the pipe is closed")]
    ClosedPipe,
    /// The output has said all that there is to say.
    #[error("it failed")]
    Reported,
    /// An error that has no message of its own. color-eyre prints it with its context.
    #[error("{0}")]
    Unexpected(Report),
}

/// For printing. Any other I/O must say what it was doing, with [`Failure::io`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::io(&error, "can't write to standard output")
    }
}

impl Failure {
    pub fn usage(cause: impl ToString) -> Self {
        Self::Usage(cause.to_string())
    }

    /// An I/O error, with `context` to say what was being done.
    pub fn io(error: &io::Error, context: &'static str) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        // The report is printed as it is, to keep its colours, so its text is cleaned here.
        let cause = Report::msg(clean(&error.to_string()));
        Self::Unexpected(cause.wrap_err(context))
    }

    /// Prints it on standard error, and gives the exit code.
    pub fn report(&self) -> ExitCode {
        match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::Usage(message) => {
                print_to_stderr(&format!("error: {message}\n"));
                return ExitCode::from(USAGE_EXIT_CODE);
            }
            Self::Reported => {}
            Self::Other(message) => print_to_stderr(&format!("error: {message}\n")),
            Self::Content(error) => {
                for fault in error.faults() {
                    print_to_stderr(&format!("error: {fault}\n"));
                }
            }
            Self::BrokenPacks(packs) => {
                for broken in packs {
                    for fault in &broken.faults {
                        print_to_stderr(&format!("error: {fault}\n"));
                    }
                    print_to_stderr(&way_out(broken));
                }
            }
            Self::Save(error) => {
                print_to_stderr(&format!("error: {error}\n"));
                if let Some((path, purpose)) = error.way_out() {
                    let path = shell_word(&path.display().to_string());
                    print_to_stderr(&format!("To {purpose}: forewarned load {path}\n"));
                }
            }
            Self::Unexpected(report) => {
                // `Debug` calls color-eyre's handler. `eprintln!` would panic on a closed stream.
                writeln!(io::stderr(), "error:{report:?}").ok();
            }
        }
        ExitCode::FAILURE
    }
}

/// Names a broken pack, and says how to play without it.
pub(super) fn way_out(broken: &Broken) -> String {
    let name = quoted(&broken.pack.title());
    let file = shell_word(&PackChoice::name_of(&broken.path));
    format!("The installed pack {name} is broken; `forewarned packs off {file}` switches it off.")
}

/// Has color-eyre print panics and unexpected errors.
pub(super) fn install_hooks() {
    let theme = if stderr_takes_colour() {
        Theme::dark()
    } else {
        Theme::new()
    };
    HookBuilder::default()
        .theme(theme)
        .display_env_section(false)
        .install()
        .ok();
}

fn stderr_takes_colour() -> bool {
    let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    io::stderr().is_terminal() && !is_refused && !is_dumb_terminal()
}

/// Whether the terminal says that it knows no escape codes.
pub(super) fn is_dumb_terminal() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// Writes to standard error, which may be closed.
pub(super) fn print_to_stderr(message: &str) {
    for line in message.lines() {
        writeln!(io::stderr(), "{}", clean(line)).ok();
    }
}

/// A path as it can be pasted into a shell.
pub(super) fn shell_word(text: &str) -> String {
    let is_plain = text.chars().all(|letter| {
        letter.is_alphanumeric() || "/._-:".contains(letter) || (cfg!(windows) && letter == '\\')
    });
    if is_plain {
        text.to_owned()
    } else {
        format!("'{}'", clean(text).replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unexpected_error_has_its_context_and_then_its_cleaned_cause() {
        let error = io::Error::other("a\u{1b}[2J\u{202e}b");
        let Failure::Unexpected(report) = Failure::io(&error, "can't draw") else {
            panic!("it should be unexpected");
        };
        let chain: Vec<String> = report.chain().map(ToString::to_string).collect();
        assert_eq!(chain.len(), 2);
        assert_eq!(chain[0], "can't draw");
        assert!(!chain[1].contains(['\u{1b}', '\u{202e}']));
    }
}
