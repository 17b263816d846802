//! Files as people save them load like clean ones.

use forewarned::combat::{Combat, Rules, Start};
use forewarned::content::{Content, Pack};
use forewarned::rng::Seed;

use serde_json::{Value, json};

use crate::{says, shipped_as_one_file, write, zip_of};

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

#[test]
fn a_pack_with_every_collection_reads_the_same_however_it_is_saved() {
    let mut pack = shipped_as_one_file();
    pack["pack"] = json!({ "name": "Écluse", "version": "1" });
    pack["remove"] = json!({ "cards": "*", "turn_enemies": ["slime"] });
    pack["hooks"] = json!([{ "id": "h", "hook": "turns.hit", "add": { "amount": 1 } }]);
    pack["settings"] = json!({ "heroHealth": 50 });
    let keys = Content::schema()["properties"].as_object().unwrap().clone();
    let missing: Vec<_> = keys.keys().filter(|key| pack[key].is_null()).collect();
    assert_eq!(missing, ["$schema"]);

    let clean = format!("{pack:#}");
    let shouted = format!("// mine\n{:#}", with_keys_in_capitals(&pack, "")).replace('\n', "\r\n");
    let utf16: Vec<u8> = format!("\u{feff}{shouted}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "clean.json", &clean);
    write(folder.path(), "MARKED.JSON", format!("\u{feff}{shouted}"));
    write(
        folder.path(),
        "WIDE.ZIP",
        zip_of(&[("My Pack\\ALL.JSON", &utf16)]),
    );

    let read = |file: &str| {
        [
            "compendium --json",
            "sim --campaign --bot random --fights 20 --json",
        ]
        .map(|call| {
            let printed = says(folder.path(), &format!("{call} --content {file}"), 0, &[]);
            let mut report: Value = serde_json::from_str(&printed).unwrap();
            report
                .as_object_mut()
                .map(|it| it.remove("fights_per_second"));
            report
        })
    };
    let expected = read("clean.json");
    assert!(read("MARKED.JSON") == expected);
    assert!(read("WIDE.ZIP") == expected);
}

/// But for those of a palette and a map's legend, where the case is part of the letter.
fn with_keys_in_capitals(value: &Value, parent: &str) -> Value {
    match value {
        Value::Array(items) => items
            .iter()
            .map(|it| with_keys_in_capitals(it, ""))
            .collect(),
        Value::Object(members) if !["palette", "allies", "enemies"].contains(&parent) => {
            let shout = |(key, member): (&String, _)| {
                (key.to_uppercase(), with_keys_in_capitals(member, key))
            };
            members.iter().map(shout).collect()
        }
        other => other.clone(),
    }
}
