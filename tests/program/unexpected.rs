//! An error that has no message of its own is reported with what was being done.

#![cfg(unix)]

use std::fs::File;
use std::process::{Command, Output, Stdio};

use crate::support::{Home, PROGRAM};

/// A file to which every write fails, on the systems that have one.
fn full_device() -> Option<File> {
    File::options().write(true).open("/dev/full").ok()
}

/// Runs the program in a home of its own, with no input, and the streams that `redirect` sets.
fn run(call: &str, redirect: impl FnOnce(&mut Command) -> &mut Command) -> Output {
    let home = Home::new();
    let mut command = home.command(PROGRAM);
    command
        .env_remove("NO_COLOR")
        .stdin(Stdio::null())
        .args(["--data-dir", "data"])
        .args(call.split(' '));
    redirect(&mut command).output().unwrap()
}

/// The report has the context and then the system's cause, and no escape code.
#[track_caller]
fn assert_reported(output: &Output, context: &str) {
    let report = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{report}");
    assert!(report.starts_with("error:\n"), "{report}");
    assert!(report.contains(&format!("0: {context}\n")), "{report}");
    assert!(report.contains("(os error "), "{report}");
    assert!(!report.contains('\u{1b}'), "{report:?}");
}

#[test]
fn a_failed_write_is_reported_with_what_was_being_done() {
    let printing = "can't write to standard output";
    let playing = "can't play over standard input and output";
    for (call, context) in [
        ("schema", printing),
        ("saves", printing),
        ("completions bash", printing),
        ("--plain fight brute", playing),
        ("--json fight brute", playing),
    ] {
        let Some(full) = full_device() else { return };
        assert_reported(&run(call, |command| command.stdout(full)), context);
    }
}

#[test]
fn a_failed_read_is_reported_with_what_was_being_done() {
    let folder = tempfile::tempdir().unwrap();
    let unreadable = File::open(folder.path()).unwrap();
    let output = run("engine", |command| command.stdin(unreadable));
    assert_reported(&output, "can't serve over standard input and output");
}

#[test]
fn a_report_that_can_not_be_printed_is_no_panic() {
    let Some(full) = full_device() else { return };
    let (reader, closed_pipe) = std::io::pipe().unwrap();
    drop(reader);
    let output = run("schema", |command| command.stdout(full).stderr(closed_pipe));
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn an_expected_error_stays_one_line() {
    let ran = Home::new().run("--plain load no/such.json", "");
    assert_eq!(ran.code, Some(1));
    assert_eq!(ran.err, "error: there is no file no/such.json\n");
}
