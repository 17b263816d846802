//! Files as people save them load like clean ones.

use forewarned::combat::{Combat, Rules, Start};
use forewarned::content::{Content, Pack};
use forewarned::rng::Seed;

use crate::write;

const CLEAN: &str = r#"{
  "turn_statuses": [{"id": "soft", "polarity": "debuff", "takenMult": 1.25}],
  "turn_enemies": [{"id": "oni", "name": "鬼 Öni", "kind": "elite", "hp": 12,
    "moves": [{"id": "club", "effects": [
      {"type": "apply_status", "status": "soft", "target": "hero"},
      {"type": "damage", "amount": 8}]}]}]
}"#;

/// The log of one turn against the oni, and then its health and rank.
fn log_of(pack: Pack) -> Vec<String> {
    let content = Content::load([pack]).unwrap();
    let rules = Rules::new(content.definitions().clone(), ());
    let mut combat = Combat::new(rules.into(), (), Seed(0));
    combat.start(&Start::new(["oni"])).unwrap();
    combat.end_turn().unwrap();
    let mut lines: Vec<String> = combat
        .scene()
        .log()
        .into_iter()
        .map(|line| line.text)
        .collect();
    for enemy in combat.enemies() {
        lines.push(format!("{} {:?}", enemy.hp(), enemy.def().rank()));
    }
    lines
}

#[test]
fn every_ordinary_way_of_saving_gives_the_same_fight() {
    let expected = log_of(Pack::from_text("clean", CLEAN));
    assert!(
        expected.contains(&"鬼 Öni hits you for 8 ×1.25 soft = 10.".to_owned()),
        "{expected:?}"
    );
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}{CLEAN}")
            .encode_utf16()
            .flat_map(bytes)
            .collect::<Vec<u8>>()
    };
    let edits = [
        ("{\n", "\u{feff}{\n"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("{\n", "// mine\n{ /* \"x\": 1, */\n"),
        ("}]}]}]", "},],},],},],"),
        ("12", "12.0"),
        ("1.25", "125e-2"),
        ("\"elite\"", "\" ELITE \""),
        ("\"damage\"", "\"Damage\""),
        ("\"status\": \"soft\"", "\"Status\": \"SOFT \""),
        ("\"hp\"", "\"pattern\": null, \"hp\""),
        ("鬼", "\\u9b3c\\u001b\\u202e"),
    ];
    let edited = edits.map(|(old, new)| CLEAN.replace(old, new).into_bytes());
    let encoded = [
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
    ];
    for bytes in edited.iter().chain(&encoded) {
        assert_ne!(bytes, CLEAN.as_bytes());
        assert_eq!(
            log_of(Pack::from_bytes("saved", bytes)),
            expected,
            "{}",
            String::from_utf8_lossy(bytes)
        );
    }
}

#[test]
fn another_encoding_is_refused_at_its_first_odd_byte() {
    let error = Content::load([Pack::from_bytes("p.json", b"{\n \"name\": \"caf\xe9\"}")])
        .err()
        .unwrap();
    assert_eq!(
        error.to_string(),
        "p.json:2:14: this is not UTF-8 or UTF-16 text; save the file with the encoding UTF-8"
    );
}

#[test]
fn a_folder_is_read_at_any_depth_without_its_clutter() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "my pack [v2]/深い/FOES.JSON", CLEAN);
    for clutter in [
        "._FOES.JSON",
        ".git/config.json",
        "notes.txt",
        "foes.json.bak",
    ] {
        write(folder.path(), clutter, "not JSON");
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path(), folder.path().join("circle")).unwrap();
    assert_eq!(
        log_of(Pack::read(folder.path())),
        log_of(Pack::from_text("clean", CLEAN))
    );
}

#[test]
fn a_broken_file_raises_no_false_alarm_about_its_ids() {
    let uses = Pack::from_text(
        "b.json",
        r#"{"encounters": [{"id": "e", "enemies": ["oni"]}]}"#,
    );
    let error = Content::load([Pack::from_text("a.json", &CLEAN[..60]), uses])
        .err()
        .unwrap();
    let files: Vec<_> = error.faults().iter().map(|fault| &fault.file).collect();
    assert_eq!(files, ["a.json"]);
}
