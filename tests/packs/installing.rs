//! `packs`, and what it adds to the data directory and removes from it.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::tempdir;

use crate::named::pack;
use crate::{run, says, write, zip_of};

/// Hidden ones too.
fn installed_files(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder.join("data/packs")).unwrap();
    let mut names: Vec<_> = entries
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// `name state`, in load order.
fn states(folder: &Path) -> Vec<String> {
    let listing: Value = serde_json::from_str(&run(folder, "packs --json").1).unwrap();
    let state = |it: &Value| format!("{} {}", it["name"], it["state"]).replace('"', "");
    listing["packs"]
        .as_array()
        .unwrap()
        .iter()
        .map(state)
        .collect()
}

#[test]
fn a_folder_a_file_and_a_zip_are_installed_and_listed_in_load_order() {
    let home = tempdir().unwrap();
    let home = home.path();
    says(home, "packs", 0, &["No pack is installed"]);
    write(home, "z/deep/pack.json", pack("Base", &[], 1));
    write(
        home,
        "a.zip",
        zip_of(&[("p.json", pack("Top", &["Base"], 2).as_bytes())]),
    );
    write(home, "notes.txt", "{}");
    says(home, "packs add a.zip", 1, &[r#""Base" is required"#]);
    says(
        home,
        "packs add z",
        0,
        &[r#""Base" is installed"#, "1 enemy"],
    );
    says(
        home,
        "packs add a.zip",
        0,
        &[r#""Top" replaces the enemy "rat""#],
    );
    says(home, "packs add notes.txt", 0, &[]);
    assert_eq!(installed_files(home), ["a.zip", "notes.json", "z"]);
    assert_eq!(states(home), ["notes.json on", "Base on", "Top on"]);

    write(home, "data/packs/old.json.bak", "{}");
    says(home, "packs", 0, &["old.json.bak is passed over"]);
    says(home, "packs remove base", 0, &[r#""Top" requires it"#]);
    assert!(home.join("z/deep/pack.json").exists());
}

#[test]
fn a_new_version_replaces_the_old_and_another_pack_never_does() {
    let home = tempdir().unwrap();
    let home = home.path();
    for (text, outcome, files) in [
        (pack("One", &[], 1), "is installed, at", &["pack.json"][..]),
        (pack("One", &[], 1), "is installed already", &["pack.json"]),
        (pack("One", &[], 2), "takes the place of", &["pack.json"]),
        (
            pack("../Two", &[], 3),
            "is installed, at",
            &["pack-2.json", "pack.json"],
        ),
    ] {
        write(home, "pack.json", text);
        says(home, "packs add pack.json", 0, &[outcome]);
        assert_eq!(installed_files(home), files);
    }
    for (text, cause) in [
        ("{}".into(), "another pack.json is installed"),
        (pack("One", &[], 0), "health is 1 or more"),
    ] {
        write(home, "pack.json", text);
        says(home, "packs add pack.json", 1, &[cause]);
    }
    let kept = fs::read_to_string(home.join("data/packs/pack.json")).unwrap();
    assert_eq!(kept, pack("One", &[], 2));
}

#[test]
fn removing_warns_of_saves_and_touches_only_the_packs_folder() {
    let home = tempdir().unwrap();
    let home = home.path();
    write(home, "rats/a.json", pack("Rats", &[], 5));
    run(home, "--json fight slime");
    run(home, "packs add rats");
    run(home, "--json fight rat");
    for outside in ["../saves", "../../rats", "..", "."] {
        says(
            home,
            &format!("packs remove {outside}"),
            2,
            &["no installed pack is called"],
        );
    }
    let printed = says(
        home,
        "packs remove Rats",
        0,
        &["these saves use it", "auto-encounter-2"],
    );
    assert!(!printed.contains("auto-encounter-1"), "{printed}");

    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(home.join("rats"), home.join("data/packs/link")).unwrap();
        says(home, "packs remove link", 0, &[]);
    }
    assert!(installed_files(home).is_empty());
    assert!(home.join("rats/a.json").exists());
}

#[test]
fn a_broken_pack_is_named_with_the_way_to_switch_it_off() {
    let home = tempdir().unwrap();
    let home = home.path();
    write(home, "data/packs/bad.json", pack("Bad", &[], 0));
    write(
        home,
        "data/packs/good.json",
        pack("Good", &[], 1).replace("rat", "mole"),
    );
    write(
        home,
        "mine.json",
        r#"{"encounters": [{"id": "hill", "enemies": ["mole"]}]}"#,
    );
    let way_out = r#""Bad" is broken; `forewarned packs off bad.json` switches it off"#;
    says(home, "--plain fight", 1, &["health is 1 or more", way_out]);
    says(home, "packs", 0, &[way_out]);
    says(home, "check mine.json", 0, &[way_out, "mine.json: ok"]);
    says(home, "check", 1, &["bad.json:1:"]);
    assert_eq!(states(home), ["Bad broken", "Good on"]);

    says(home, "packs off bad.json", 0, &[]);
    says(home, "--plain fight mole", 0, &[]);
    assert_eq!(states(home), ["Bad off", "Good on"]);
    says(home, "packs on Bad", 0, &[]);
    assert_eq!(states(home), ["Bad broken", "Good on"]);
}

#[test]
fn a_zip_that_has_been_unpacked_beside_itself_is_passed_over() {
    let home = tempdir().unwrap();
    let home = home.path();
    let zipped = |name| zip_of(&[("p.json", pack(name, &[], 1).as_bytes())]);
    write(home, "data/packs/mine/p.json", pack("Edited", &[], 2));
    write(home, "data/packs/mine.zip", zipped("Downloaded"));
    assert_eq!(states(home), ["Edited on"]);
    says(home, "packs", 0, &["mine.zip"]);

    fs::remove_file(home.join("data/packs/mine.zip")).unwrap();
    write(home, "mine.zip", zipped("Another"));
    says(home, "packs add mine.zip", 0, &[]);
    assert_eq!(installed_files(home), ["mine", "mine-2.zip"]);
}
