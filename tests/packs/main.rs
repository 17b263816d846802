//! Packs as modders write, save and break them, and the docs that teach them.
#![cfg(feature = "cli")]

mod archives;
mod commands;
mod conversion;
mod faults;
mod files;
mod generated;
mod guide;
mod installing;
mod named;
mod never;
mod pictures;
mod ranges;
mod reference;
mod wording;

use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Map, Value, json};

/// Runs the program in `folder`, which is its home too. The arguments are split at spaces.
/// Gives its exit code, and all that it printed.
fn run(folder: &Path, arguments: &str) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_forewarned"))
        .args(arguments.split_whitespace())
        .current_dir(folder)
        .env("HOME", folder)
        .env("XDG_CONFIG_HOME", folder)
        .env("FOREWARNED_DATA_DIR", folder.join("data"))
        .stdin(Stdio::null())
        .output()
        .unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

/// It ends with this code, and prints each of these.
#[track_caller]
fn says(folder: &Path, arguments: &str, code: i32, parts: &[&str]) -> String {
    let (ended, printed) = run(folder, arguments);
    let has_all = parts.iter().all(|part| printed.contains(part));
    assert!(
        ended == code && has_all,
        "{arguments}: {parts:#?} in\n{printed}"
    );
    printed
}

fn write(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    std::fs::write(folder.join(name), bytes).unwrap();
}

/// The `content` folder, with every collection that the game has.
fn shipped_as_one_file() -> Value {
    let mut pack = json!({});
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("content")];
    while let Some(path) = paths.pop() {
        if let Ok(entries) = std::fs::read_dir(&path) {
            paths.extend(entries.map(|entry| entry.unwrap().path()));
            paths.sort_by(|a, b| b.cmp(a));
            continue;
        }
        let text = std::fs::read_to_string(&path).unwrap();
        let file: Map<String, Value> = serde_json::from_str(&text).unwrap();
        for (key, value) in file {
            match (&mut pack[&key], value) {
                (Value::Array(all), Value::Array(more)) => all.extend(more),
                (slot, value) => *slot = value,
            }
        }
    }
    pack
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        std::io::Write::write_all(&mut zip, bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
