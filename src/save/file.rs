//! The save file's format. `docs/saves.md` describes it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::packs::PackUsed;
use super::stamp::Stamp;
use crate::data::{check_size, decode, from_json, text};
use crate::modes::{Mode, ModeName, Summary};
use crate::turns::SavedMatch;

const FORMAT: u64 = 1;
/// Each is sought on disk, and compared with every other.
const MOST_PACKS: usize = 1000;

/// All of a save but its match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Header {
    format: u64,
    version: String,
    pub mode: ModeName,
    pub summary: Summary,
    /// A named save was loaded on the way here.
    pub(super) reloaded: bool,
    pub(super) packs: Vec<PackUsed>,
}

const HEADER_KEYS: [&str; 6] = ["format", "version", "mode", "summary", "reloaded", "packs"];

impl Header {
    pub(super) fn new(
        mode: ModeName,
        summary: Summary,
        reloaded: bool,
        packs: Vec<PackUsed>,
    ) -> Self {
        Self {
            format: FORMAT,
            version: env!("CARGO_PKG_VERSION").into(),
            mode,
            summary,
            reloaded,
            packs,
        }
    }
}

pub(super) fn encode(header: &Header, stamp: &Stamp, saved: Value) -> Vec<u8> {
    let mut file = join(header, saved);
    // Inside the summary, where the first release passes over what it does not know.
    file["summary"]["stamp"] = json!(stamp);
    format!("{file:#}\n").into_bytes()
}

/// A whole save, but for its stamp.
pub(super) fn join(header: &Header, saved: Value) -> Value {
    let mut file = json!(header);
    if let (Value::Object(file), Value::Object(saved)) = (&mut file, saved) {
        file.extend(saved);
    }
    file
}

/// A file whose header is sound. Its match is checked once the mode and the content are known.
pub(crate) struct SaveFile {
    pub header: Header,
    body: Value,
}

impl SaveFile {
    /// The error is the cause, to follow "can't be loaded:".
    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        let text = decode(bytes).map_err(|_| "it is not text, or is cut off inside a letter")?;
        check_size(&text)?;
        Self::of(parse(&text)?)
    }

    /// Like [`SaveFile::decode`], for a save that is JSON already.
    pub fn of(mut body: Value) -> Result<Self, String> {
        check_format(&body)?;
        let mut header: Header = from_json(&body)?;
        if header.packs.len() > MOST_PACKS {
            return Err("it names more than 1,000 packs".into());
        }
        header.summary.hero = text::clean(&header.summary.hero);
        header.summary.progress = text::clean(&header.summary.progress);
        if let Value::Object(members) = &mut body {
            members.retain(|key, _| !HEADER_KEYS.contains(&key.as_str()));
        }
        Ok(Self { header, body })
    }

    pub fn saved<G: Mode>(&self) -> Result<SavedMatch<G>, String> {
        from_json(&self.body)
    }
}

fn parse(source: &str) -> Result<Value, String> {
    serde_json::from_str(source).map_err(|error| {
        if source.trim().is_empty() {
            "it is empty".to_owned()
        } else if error.is_eof() {
            format!("it is cut off at line {}", error.line())
        } else {
            format!("it is not JSON: {}", text::clean(&error.to_string()))
        }
    })
}

fn check_format(file: &Value) -> Result<(), String> {
    let Some(format) = file.get("format") else {
        return Err("it has no \"format\", so it is not a save".into());
    };
    match format.as_u64() {
        Some(FORMAT) => Ok(()),
        Some(newer) if newer > FORMAT => Err(format!(
            "it has format {newer}, and this version reads format {FORMAT}; \
             upgrade Forewarned to load it"
        )),
        _ => Err("its format is not a whole number from 1".into()),
    }
}
