//! Faults with their file, line, column and path.

use std::fmt;

/// One thing wrong with a pack. It prints as `file:line:column: path: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The file, as its pack was named.
    pub file: String,
    /// The line and column, from 1; `None` if the fault is the whole file's.
    pub position: Option<(usize, usize)>,
    /// The way down to the value, as in `turn_enemies[2].hp`; it may be empty.
    pub path: String,
    /// What is wrong, and what may have been meant.
    pub message: String,
}

impl Fault {
    pub(super) fn of_file(file: &str, message: impl Into<String>) -> Self {
        Self {
            file: file.to_owned(),
            position: None,
            path: String::new(),
            message: message.into(),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.file)?;
        if let Some((line, column)) = self.position {
            write!(out, ":{line}:{column}")?;
        }
        if !self.path.is_empty() {
            write!(out, ": {}", self.path)?;
        }
        write!(out, ": {}", self.message)
    }
}

/// Everything wrong with some packs. It prints as one fault a line.
#[derive(Clone, PartialEq, Eq)]
pub struct ContentError {
    pub(super) faults: Vec<Fault>,
}

impl ContentError {
    /// The faults, in reading order. There are at most about a thousand.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }
}

impl fmt::Display for ContentError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(
            &self
                .faults
                .iter()
                .map(Fault::to_string)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }
}

/// The same as it prints, so that `main` and `unwrap` show it readably.
impl fmt::Debug for ContentError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl std::error::Error for ContentError {}
