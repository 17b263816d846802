//! Collects everything wrong with some content, so that it can all be reported at once.

use super::{Place, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    /// Possibly meant, such as a hook that only someone's own kit fires.
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub at: Place,
    pub severity: Severity,
    pub message: String,
}

impl Finding {
    pub fn error(at: Place, message: String) -> Self {
        Self {
            at,
            severity: Severity::Error,
            message,
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Faults {
    findings: Vec<Finding>,
    errors: usize,
    warnings: usize,
    ids_missing: bool,
}

impl Faults {
    /// A generated pack can be wrong in a million places; these bound the work of saying so.
    pub const MOST_REPORTED: usize = 1000;
    const MOST_SUGGESTED: usize = 50;

    /// Counts faults and keeps none, for asking whether something fits.
    pub fn silent() -> Self {
        Self {
            errors: Self::MOST_REPORTED,
            ..Self::default()
        }
    }

    /// For when a file could not be read, and an unknown id may well be one of its own.
    pub fn overlook_unknown_ids(&mut self) {
        self.ids_missing = true;
    }

    pub fn knows_all_ids(&self) -> bool {
        !self.ids_missing
    }

    pub fn error(&mut self, at: Place, message: impl Into<String>) {
        self.errors += 1;
        if self.errors <= Self::MOST_REPORTED {
            self.findings.push(Finding::error(at, message.into()));
        }
    }

    pub fn warning(&mut self, at: Place, message: String) {
        self.warnings += 1;
        if self.warnings <= Self::MOST_REPORTED {
            self.findings.push(Finding {
                at,
                severity: Severity::Warning,
                message,
            });
        }
    }

    /// The known words, or none once a search for a near miss is no longer worth its time.
    fn worth_searching<I: IntoIterator>(&self, known: I) -> std::iter::Take<I::IntoIter> {
        let suggests = self.errors + self.warnings < Self::MOST_SUGGESTED;
        known
            .into_iter()
            .take(if suggests { usize::MAX } else { 0 })
    }

    pub fn unknown<'a>(
        &mut self,
        at: Place,
        noun: &str,
        typed: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) {
        let message = text::unknown(noun, typed, self.worth_searching(known));
        self.error(at, message);
    }

    /// An unknown name that might be meant: an error if it is a near miss, and otherwise a warning.
    pub fn doubtful<'a>(
        &mut self,
        at: Place,
        noun: &str,
        typed: &str,
        known: impl IntoIterator<Item = &'a str>,
        consequence: &str,
    ) {
        match text::nearest(typed, self.worth_searching(known)) {
            Some(meant) => self.error(at, text::unknown(noun, typed, [meant])),
            None => self.warning(
                at,
                format!("{}; {consequence}", text::unknown(noun, typed, [])),
            ),
        }
    }

    pub fn not_one_of(&mut self, at: Place, noun: &str, typed: &str, known: &[&str]) {
        let known = if self.errors < Self::MOST_REPORTED {
            known
        } else {
            &[]
        };
        self.error(at, text::not_one_of(noun, typed, known));
    }

    /// Whether the report has no room for another error.
    pub fn is_full(&self) -> bool {
        self.errors > Self::MOST_REPORTED
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    /// In reading order, each once.
    pub fn into_findings(mut self) -> Vec<Finding> {
        self.findings.sort_by_key(|found| found.at);
        self.findings.dedup();
        self.findings
    }
}
