//! The docs' examples, run as they are written.

use crate::{run, write};

/// A `json FILE` block is written to that file.
/// In a `console` block each `$` line is run, and must print the lines after it.
fn follow(page: &str) {
    let folder = tempfile::tempdir().unwrap();
    let mut commands = 0;
    let squeezed = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    for (tag, body) in page
        .split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.split_once('\n'))
    {
        if let Some(file) = tag.trim().strip_prefix("json ") {
            write(folder.path(), file, body);
        }
        for example in body
            .split("$ forewarned ")
            .skip(1)
            .filter(|_| tag.trim() == "console")
        {
            let (command, expected) = example.split_once('\n').unwrap();
            let (code, printed) = run(
                folder.path(),
                &command
                    .split_whitespace()
                    .chain(["--plain"])
                    .collect::<Vec<_>>(),
            );
            assert_eq!(
                code,
                i32::from(expected.starts_with("error")),
                "{command}: {printed}"
            );
            for line in expected.lines() {
                assert!(
                    printed
                        .lines()
                        .any(|printed| squeezed(printed) == squeezed(line)),
                    "{command} should print {line:?}:\n{printed}"
                );
            }
            commands += 1;
        }
    }
    assert!(commands > 0);
}

#[test]
fn the_modding_guide_works() {
    follow(include_str!("../../docs/modding.md"));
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
fn the_campaigns_page_works() {
    follow(include_str!("../../docs/campaign.md"));
}
