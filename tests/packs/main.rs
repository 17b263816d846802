//! Packs as modders write, save and break them, and the docs that teach them.
#![cfg(feature = "cli")]

mod commands;
mod faults;
mod files;
mod generated;
mod guide;
mod pictures;
mod reference;
mod wording;

use std::path::Path;
use std::process::{Command, Stdio};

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

fn write(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    std::fs::write(folder.join(name), bytes).unwrap();
}
