//! Packs that are zips: as other programs make them, and as they go wrong.

use tempfile::tempdir;

use crate::{run, says, write, zip_of};

const RAT: &[u8] =
    br#"{"turn_enemies": [{"id": "rat", "hp": 9, "moves": [{"id": "m", "effects": []}]}]}"#;
const LOCAL_HEADER: &[u8] = b"PK\x03\x04";
const DIRECTORY_ENTRY: &[u8] = b"PK\x01\x02";

/// A zip of one file, with these bytes at an offset into each of its two headers.
fn with_headers(mut zip: Vec<u8>, offsets: [usize; 2], bytes: &[u8]) -> Vec<u8> {
    for (signature, offset) in [LOCAL_HEADER, DIRECTORY_ENTRY].into_iter().zip(offsets) {
        let at = zip.windows(4).position(|it| it == signature).unwrap() + offset;
        zip[at..at + bytes.len()].copy_from_slice(bytes);
    }
    zip
}

#[test]
fn those_of_macos_and_windows_load_without_their_clutter() {
    let folder = tempdir().unwrap();
    let finder = zip_of(&[
        ("swamp/", b""),
        ("swamp/rat.json", RAT),
        ("swamp/.DS_Store", b"\0"),
        ("swamp/.git/config.json", b"\0"),
        ("__MACOSX/swamp/._rat.json", b"\0\x05\x16\x07"),
    ]);
    write(folder.path(), "finder.zip", finder);
    write(
        folder.path(),
        "WINDOWS.ZIP",
        zip_of(&[("swamp\\foes\\RAT.JSON", RAT), ("Thumbs.db", b"\0")]),
    );
    write(folder.path(), "tar.zip", zip_of(&[("./rat.json", RAT)]));
    for name in ["finder.zip", "WINDOWS.ZIP", "tar.zip"] {
        says(
            folder.path(),
            &format!("check {name}"),
            0,
            &["ok: 1 enemy\n"],
        );
    }
}

#[test]
fn a_fault_inside_one_has_its_file_and_place() {
    let folder = tempdir().unwrap();
    write(
        folder.path(),
        "a.zip",
        zip_of(&[("b.json", b"{\n  \"crads\": []}")]),
    );
    says(
        folder.path(),
        "check a.zip",
        1,
        &["a.zip", "b.json:2:3: crads"],
    );
}

#[test]
fn a_bad_one_is_refused_with_its_cause_and_leaves_nothing() {
    let sound = zip_of(&[("rat.json", RAT)]);
    let mut scrambled = sound.clone();
    scrambled[50] ^= 0x55;
    let spaces = vec![b' '; 17 << 20];
    let bomb = zip_of(&[("big.json", &spaces)]);
    let cases = [
        (
            sound[..sound.len() / 2].to_vec(),
            "it is damaged, or not a zip",
        ),
        (RAT.to_vec(), "it is damaged, or not a zip"),
        (scrambled, r#""rat.json" is damaged"#),
        (
            with_headers(sound.clone(), [6, 8], &[1]),
            r#""rat.json" is encrypted"#,
        ),
        (
            with_headers(sound.clone(), [8, 10], &[14]),
            "zip it again with Deflate",
        ),
        (bomb.clone(), r#""big.json" unpacks to more than 16 MiB"#),
        (
            with_headers(bomb, [22, 24], &[9, 0, 0, 0]),
            r#""big.json" is damaged"#,
        ),
        (
            zip_of(&[("rat.json", RAT), ("../x.txt", b"")]),
            r#""../x.txt" leads out"#,
        ),
        (
            zip_of(&[("a\\..\\..\\x.json", RAT)]),
            "leads out of the zip",
        ),
        (zip_of(&[("/x.json", RAT)]), "leads out of the zip"),
        (zip_of(&[("C:\\x.json", RAT)]), "leads out of the zip"),
        (
            zip_of(&[("inner.zip", &sound)]),
            "there is no .json file in this zip",
        ),
    ];
    let folder = tempdir().unwrap();
    for (zip, cause) in cases {
        write(folder.path(), "bad.zip", zip);
        says(
            folder.path(),
            "packs add bad.zip",
            1,
            &["error: bad.zip: ", cause],
        );
        assert!(!folder.path().join("data").exists(), "{cause}");
    }
}

#[test]
fn a_save_made_with_a_folder_opens_with_its_zip() {
    let folder = tempdir().unwrap();
    write(folder.path(), "swamp/b/rat.json", RAT);
    write(folder.path(), "swamp/b.json", "{}");
    run(folder.path(), "--json fight rat --content swamp");
    std::fs::remove_dir_all(folder.path().join("swamp")).unwrap();
    write(
        folder.path(),
        "shared.zip",
        zip_of(&[("swamp/b.json", b"{}"), ("swamp/b/rat.json", RAT)]),
    );
    says(folder.path(), "packs add shared.zip", 0, &["is installed"]);
    let printed = says(folder.path(), "--json load", 0, &[r#""def":"rat""#]);
    assert!(!printed.contains("notice"), "{printed}");
}
