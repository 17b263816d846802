//! `forewarned replay`.

use std::io::{self, Write};
use std::path::Path;

use super::failure::Failure;
use super::play::FrontEnd;
use super::setting::Setting;
use crate::data::text::counted;
use crate::save::with_session;
use crate::text::{json, plain};

impl Setting {
    pub fn replay(mut self, wanted: &Path, verify: bool) -> Result<(), Failure> {
        self.store.autosaves = false;
        let any = self
            .store
            .open(&self.store.find(Some(wanted))?, &self.packs)?;
        with_session!(&any, session => {
            let saved = session.saved_match();
            let content = session.content().clone();
            let diverges = |why| Failure::Other(format!("the replay does not reach the saved state: {why}. {}", session.notice.as_deref().unwrap_or_default()).trim_end().into());
            if verify {
                saved.verify(&content).map_err(diverges)?;
                if self.common.json {
                    return Ok(writeln!(io::stdout(), "{}", serde_json::json!({ "ok": true, "commands": saved.journal.len() }))?);
                }
                return Ok(writeln!(io::stdout(), "ok: the journal of {} leads to the saved state", counted(saved.journal.len(), "command"))?);
            }
            let front_end = self.front_end()?;
            let mut steps = Vec::new();
            saved.replay(&content, |play, events| steps.push((play.clone(), events))).map_err(diverges)?;
            match front_end {
                FrontEnd::Json => Ok(json::replay(&steps, io::stdout().lock())?),
                FrontEnd::Plain => Ok(plain::replay(&steps, io::stdout().lock())?),
                FrontEnd::Screen => self.show(content, |app| app.replay(&any)),
            }
        })
    }
}
