//! `new-pack`: a small pack to start from.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use serde_json::json;

use crate::cli::environment::Environment;
use crate::cli::failure::{Failure, shell_word};
use crate::content::Content;
use crate::data::text;
use crate::save::PackChoice;

const STARTER_PACK: &str = include_str!("starter_pack.json");
const PACK_FILE: &str = "pack.json";
/// Hidden, so that it is not read as a part of the pack.
const SCHEMA_FILE: &str = ".schema.json";

pub(crate) fn new_pack(environment: &Environment, folder: &Path) -> Result<(), Failure> {
    let shown = shell_word(&folder.display().to_string());
    if is_taken(folder) {
        let message =
            format!("{shown} is there already and is not an empty folder; nothing was written");
        return Err(Failure::Other(message));
    }
    if let Err(error) = write_files(folder) {
        return Err(Failure::Other(format!("can't write to {shown}: {error}")));
    }
    let pack = folder.join(PACK_FILE).display().to_string();
    let report = if environment.common.json {
        json!({ "ok": true, "path": text::clean(&pack) }).to_string()
    } else {
        next_steps(&shell_word(&pack), &shown)
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(())
}

fn is_taken(folder: &Path) -> bool {
    let is_visible = |entry: fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let has_files = fs::read_dir(folder).is_ok_and(|entries| entries.flatten().any(is_visible));
    folder.is_file() || folder.join(SCHEMA_FILE).exists() || has_files
}

fn write_files(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(
        folder.join(SCHEMA_FILE),
        format!("{:#}\n", Content::schema()),
    )?;
    let name = PackChoice::name_of(&folder.canonicalize()?);
    let name = json!(if name.trim().is_empty() {
        "my pack"
    } else {
        &name
    });
    fs::write(
        folder.join(PACK_FILE),
        STARTER_PACK.replace("\"NAME\"", &name.to_string()),
    )
}

fn next_steps(pack: &str, folder: &str) -> String {
    format!(
        "Wrote {pack}: an enemy, a status, a card and an encounter.\n\n\
         Check it:  forewarned check {folder}\n\
         Fight it:  forewarned fight low_tide --content {folder} --deck rinse,rinse,cut,cut,cut,guard\n\
         Weigh it:  forewarned sim --encounter low_tide --content {folder}"
    )
}
