//! `forewarned replay`.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use serde_json::json;

use super::environment::Environment;
use super::failure::Failure;
use super::play::FrontEnd;
use crate::data::text::counted;
use crate::modes::Mode;
use crate::save::{Session, with_session};
use crate::text::{json, plain};
use crate::turns::{Game, Match};

/// The match at one point of its journal, and the events that led there.
type Step<G> = (Match<G>, Vec<<G as Game>::Event>);

impl Environment {
    /// `run` is a number in the history, in place of a save.
    pub fn replay(
        mut self,
        save: Option<&Path>,
        run: Option<usize>,
        verify: bool,
    ) -> Result<(), Failure> {
        self.store.autosaves = false;
        let store = &self.store;
        let any = match run {
            Some(number) => store.open_replay(&store.past_run(number)?, &self.packs)?,
            None => store.open(&store.find(save)?, &self.packs)?,
        };
        if verify {
            return with_session!(&any, session => self.verify(session));
        }
        let front_end = self.front_end()?;
        with_session!(&any, session => {
            // The screen makes its own steps, but a journal that diverges is refused here.
            let steps = steps_of(session)?;
            match front_end {
                FrontEnd::Json => json::replay(&steps, io::stdout().lock())?,
                FrontEnd::Plain => plain::replay(&steps, io::stdout().lock())?,
                FrontEnd::Screen => {
                    self.run_screen(session.content().clone(), |app| app.replay(&any))?;
                }
            }
        });
        Ok(())
    }

    fn verify<G: Mode>(&self, session: &Session<G>) -> Result<(), Failure> {
        let saved = session.saved_match();
        saved
            .verify(session.content())
            .map_err(|cause| diverged(session, cause))?;
        let commands = saved.journal.len();
        let line = if self.common.json {
            json!({ "ok": true, "commands": commands }).to_string()
        } else {
            let commands = counted(commands, "command");
            format!("ok: the journal of {commands} leads to the saved state")
        };
        writeln!(io::stdout(), "{line}")?;
        Ok(())
    }
}

fn steps_of<G: Mode>(session: &Session<G>) -> Result<Vec<Step<G>>, Failure> {
    let mut steps = Vec::new();
    session
        .saved_match()
        .replay(session.content(), |play, events| {
            steps.push((play.clone(), events));
        })
        .map_err(|cause| diverged(session, cause))?;
    Ok(steps)
}

/// The message ends with what has changed in the content, which is the likely reason.
fn diverged<G: Mode>(session: &Session<G>, cause: impl Display) -> Failure {
    let changes = session.notice.as_deref().unwrap_or_default();
    let message = format!("the replay does not reach the saved state: {cause}. {changes}");
    Failure::Other(message.trim_end().into())
}
