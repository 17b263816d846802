//! Settings, rebinding and `config.json`.

use std::fs;

use super::rig::{POKES, Rig};

fn lone(config: &str) -> Rig {
    Rig::configured(config).fight("blob", POKES)
}

#[test]
fn each_setting_has_its_effect() {
    lone(r#"{"always_aim": true}"#)
        .press("1")
        .shows("▶ 1 Blob ◀")
        .shows("3/3");
    lone(r#"{"confirm_end_turn": true}"#)
        .press("t")
        .shows("You can still play a card.");
    lone(r#"{"speed": "instant"}"#).tap("t").shows("Turn 2");
    lone(r#"{"mouse": false}"#).click("1 Poke").shows("3/3");
}

#[test]
fn a_change_counts_at_once_and_is_written() {
    let mut rig = lone(r#"{"keys": {"undo": "z"}}"#);
    rig.press("Esc 4 Down Enter Esc Esc 1").shows("▶ 1 Blob ◀");
    let written = fs::read_to_string(rig.path("config.json")).unwrap();
    lone(&written)
        .press("1")
        .shows("▶ 1 Blob ◀")
        .press("1")
        .shows("Z undo");
}

#[test]
fn a_change_keeps_comments_and_later_edits() {
    let mut rig = lone("{}");
    let edited = r#"// mine
{
  "mouse": false, // for copying
  "always_aim": false /* why not */
}
"#;
    fs::write(rig.path("config.json"), edited).unwrap();
    rig.press("Esc 4 Down Enter");
    assert_eq!(
        fs::read_to_string(rig.path("config.json")).unwrap(),
        edited.replace("false /*", "true /*")
    );
}

#[cfg(unix)]
#[test]
fn a_linked_config_stays_a_link_with_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let mut rig = lone("{}");
    let link = rig.path("config.json");
    let real = rig.path("dotfile");
    fs::rename(&link, &real).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o644)).unwrap();
    symlink("dotfile", &link).unwrap();
    rig.press("Esc 4 Down Enter");
    assert!(link.is_symlink());
    let written = fs::read_to_string(&real).unwrap();
    assert!(written.contains(r#""always_aim": true"#));
    let mode = fs::metadata(real).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o644);
}

#[test]
fn the_footer_and_help_follow_a_rebound_key() {
    let mut rig = lone(r#"{"keys": {"turn_end": ["e", "f5"]}}"#);
    rig.shows("E end turn")
        .shows("E End turn")
        .press("t")
        .shows("Turn 1")
        .press("E")
        .shows("Turn 2");
    rig.press("?")
        .shows("press E.")
        .press("Right")
        .shows("E, F5");
}

#[test]
fn a_broken_config_gives_a_warning_and_the_defaults_and_is_left_alone() {
    for config in [
        "{",
        r#"{"sped": 1}"#,
        r#"{"keys": {"undo": "t"}}"#,
        r#"{"keys": {"undo": "12"}}"#,
    ] {
        let mut rig = lone(config);
        rig.shows("config.json is broken")
            .press("t")
            .shows("Turn 2");
        rig.press("Esc 4 Enter").shows("only until you quit");
        assert_eq!(fs::read_to_string(rig.path("config.json")).unwrap(), config);
    }
}
