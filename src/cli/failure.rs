//! How the program ends when it can't do what was asked: one message, and an exit code.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::content::ContentError;
use crate::data::text::clean;
use crate::save::SaveError;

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
    #[error(transparent)]
    Save(#[from] SaveError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Failure {
    pub fn usage(cause: impl ToString) -> Self {
        Self::Usage(cause.to_string())
    }

    pub fn report(&self) -> ExitCode {
        let mut message = match self {
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Content(error) => error
                .faults()
                .iter()
                .map(|fault| format!("error: {fault}\n"))
                .collect(),
            _ => format!("error: {self}\n"),
        };
        if let Self::Save(error) = self
            && let Some((path, way)) = error.way_out()
        {
            message += &format!(
                "To {way}: forewarned load {}\n",
                shell_word(&path.display().to_string())
            );
        }
        tell(&message);
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}

/// Writes to standard error, which may be closed.
pub(super) fn tell(message: &str) {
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
