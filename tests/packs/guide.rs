//! The docs' examples, run as they are written.

use std::path::Path;

use crate::{run, write};

/// A `json FILE` block is written to that file.
/// In a `console` block each `$` line is run, and must print the lines after it.
fn follow(page: &str) {
    let folder = tempfile::tempdir().unwrap();
    let mut commands = 0;
    let code_blocks = page.split("```").skip(1).step_by(2);
    for (tag, body) in code_blocks.filter_map(|block| block.split_once('\n')) {
        if let Some(file) = tag.trim().strip_prefix("json ") {
            write(folder.path(), file, body);
        } else if tag.trim() == "console" {
            for example in body.split("$ forewarned ").skip(1) {
                check_example(folder.path(), example);
                commands += 1;
            }
        }
    }
    assert!(commands > 0);
}

/// An example is a line of arguments, and then lines that must be printed, however spaced.
fn check_example(folder: &Path, example: &str) {
    let (command, expected) = example.split_once('\n').unwrap();
    let (code, printed) = run(folder, &format!("{command} --plain"));
    let expected_code = if expected.starts_with("error") { 1 } else { 0 };
    assert_eq!(code, expected_code, "{command}: {printed}");
    for line in expected.lines() {
        let has_same_words = |other: &str| other.split_whitespace().eq(line.split_whitespace());
        assert!(
            printed.lines().any(has_same_words),
            "{command} should print {line:?}:\n{printed}"
        );
    }
}

#[test]
fn the_modding_guide_works() {
    follow(include_str!("../../docs/modding.md"));
}

#[test]
fn the_page_on_sharing_works() {
    follow(include_str!("../../docs/packs.md"));
}

#[test]
fn the_pictures_page_works() {
    follow(include_str!("../../docs/pictures.md"));
}

#[test]
fn the_simulators_page_works() {
    follow(include_str!("../../docs/simulator.md"));
}

#[test]
fn the_kits_pages_work() {
    follow(include_str!("../../docs/skirmish.md"));
    follow(include_str!("../../docs/dice.md"));
}

#[test]
fn the_duels_page_works() {
    follow(include_str!("../../docs/duel.md"));
}

#[test]
fn the_campaigns_pages_work() {
    follow(include_str!("../../docs/campaign.md"));
    follow(include_str!("../../docs/heroes.md"));
}

#[test]
fn the_languages_pages_work() {
    follow(include_str!("../../docs/language.md"));
    follow(include_str!("../../docs/pack-tests.md"));
}
