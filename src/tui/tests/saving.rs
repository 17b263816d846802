//! Saving, loading and deleting, as the player meets them.

use std::fs;

use crossterm::event::{Event, MouseEventKind};

use super::rig::{POKES, Rig};

fn giant() -> Rig {
    Rig::new().fight("giant", POKES)
}

fn leave(rig: &mut Rig) -> &mut Rig {
    rig.press("Esc").click("Title screen").shows("Continue")
}

#[test]
fn continue_goes_on_where_the_game_was_left() {
    leave(giant().press("5"))
        .shows("40/40 health")
        .press("Enter")
        .shows("Loaded: ")
        .shows("2/3")
        .press("o")
        .shows("You hit Giant");
}

#[test]
fn a_named_save_keeps_its_moment() {
    let mut rig = giant();
    rig.press("1 s q t Backspace")
        .send(Event::Paste("uay".into()))
        .press("Enter")
        .shows("Saved as quay.");
    assert!(rig.path("saves/quay.json").is_file());
    rig.press("2")
        .shows("1/3")
        .press("Esc 3")
        .click("quay")
        .shows("2/3");
}

#[test]
fn a_bad_name_is_refused_and_a_taken_one_asks() {
    giant().press("s . . / a Enter").shows("A name can't hold");
    giant()
        .press("s a Enter s a Enter")
        .shows("Replace that save?")
        .press("2")
        .shows("Saved as a.");
}

#[test]
fn deleting_asks_first_and_spares_the_game_in_play() {
    let mut rig = giant().after("s a Enter Esc 3");
    rig.point(MouseEventKind::Moved, " a   ")
        .press("Backspace Enter");
    assert!(rig.path("saves/a.json").exists());
    rig.press("Backspace 2");
    assert!(!rig.path("saves/a.json").exists());
    rig.press("Backspace 2")
        .shows("the game that you are playing");
}

#[test]
fn a_damaged_save_offers_its_backup_and_is_left_alone() {
    let mut rig = giant();
    for key in ["1", "2"] {
        rig.press(key).app.flush().unwrap();
    }
    let save = leave(&mut rig).path("saves/auto-encounter-1.json");
    fs::write(&save, "{\"format\"").unwrap();
    rig.press("Enter")
        .shows("can't be opened")
        .shows("Go on from its backup")
        .press("1")
        .shows("2/3");
    rig.app.flush().unwrap();
    assert_eq!(fs::read_to_string(save).unwrap(), "{\"format\"");
}

#[test]
fn a_failed_write_is_shown_and_play_goes_on() {
    let rig = Rig::new();
    fs::write(rig.path("saves"), "in the way").unwrap();
    let mut rig = rig.fight("giant", POKES);
    rig.app.flush().unwrap_err();
    rig.wait(0);
    rig.shows("The game is not being saved")
        .press("1")
        .shows("2/3")
        .shows("NOT SAVED");
    assert!(!rig.press("q").shows("Keep playing").app.quitting);

    fs::remove_file(rig.path("saves")).unwrap();
    rig.app.flush().unwrap();
    assert!(rig.press("Esc").lacks("NOT SAVED").press("q").app.quitting);
}
