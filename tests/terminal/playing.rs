//! What a real terminal shows in play.

use std::time::Duration;

use vt100::{Cell, Color};

use crate::pty::Pty;
use crate::{FRAME_END, Home, started};

fn cells(pty: &Pty) -> impl Iterator<Item = &Cell> {
    (0..24).flat_map(move |row| (0..80).filter_map(move |column| pty.screen().cell(row, column)))
}

fn has_colour(cell: &Cell) -> bool {
    [cell.fgcolor(), cell.bgcolor()] != [Color::Default; 2]
}

/// All the text that is shown in reverse video.
fn highlighted(pty: &Pty) -> String {
    let reversed = cells(pty).filter(|cell| cell.inverse());
    reversed.map(Cell::contents).collect()
}

#[test]
fn enter_leads_from_the_title_to_a_fight() {
    let home = Home::new();
    started(home.command(""))
        .until_shown("Quick fight")
        .send("\r")
        .until_shown("begin")
        .send("\r")
        .until_shown("End turn");
}

#[test]
fn a_fight_is_played_to_a_win() {
    let home = Home::new();
    let mut pty = home.fight();
    assert!(cells(&pty).any(has_colour));
    pty.send("11")
        .until_shown("6/12")
        .send("21")
        .until_shown("fallen")
        .send("3")
        .until_shown("14/20");
    pty.send("t")
        .until_shown("Turn 2")
        .pause()
        .send("123")
        .until_shown("Victory");
    assert!(pty.send("q").exit().success());
}

#[test]
fn without_colour_the_selection_still_shows() {
    let home = Home::new();
    let mut command = home.fight_command();
    command.env("NO_COLOR", "1");
    let mut pty = started(command);
    for (key, selected) in [
        ("", "1 Poke"),
        ("l", "2 Poke"),
        ("\r", "▶ 1 Blob ◀"),
        ("l", "▶ 2 Burr ◀"),
    ] {
        pty.send(key)
            .until(selected, |pty| highlighted(pty).contains(selected));
        assert!(!cells(&pty).any(has_colour));
    }
}

#[test]
fn the_game_comes_back_when_the_terminal_grows() {
    let home = Home::new();
    home.fight()
        .resize(60, 20)
        .until_shown("terminal too small")
        .resize(120, 40)
        .until_shown("End turn");
}

#[test]
fn an_idle_game_writes_nothing() {
    let home = Home::new();
    let mut pty = home.fight();
    pty.send("t")
        .until_shown("Turn 2")
        // The last card is dealt shortly before the animation ends.
        .until_shown("5 Poke")
        .pause()
        .until("the frame ends", |pty| pty.output.ends_with(FRAME_END));
    let written = pty.output.len();
    pty.listen(Duration::from_millis(1500));
    assert_eq!(pty.output.len(), written);
}

#[test]
fn a_split_sequence_types_nothing_and_a_bad_one_ends_nothing() {
    let home = Home::new();
    let mut pty = home.fight();
    pty.send("1")
        .until_shown("▶ 1 Blob ◀")
        .send("\x1b\x1b[<35;21;12M")
        .until_shown("Esc menu");
    pty.send("\x1b").listen(Duration::from_millis(10));
    // Should the machine stall, the ESC opens the menu. The rest must play nothing either way.
    pty.send("[<35;21;12M\x1b[<0;0;0M")
        .pause()
        .until_shown("3/3");
    assert!(pty.send("\x03").exit().success());
}

#[test]
fn ctrl_h_is_backspace() {
    Home::new().fight().send("sab\x08c").until_shown("Name: ac");
}

#[test]
fn a_vt100_is_sent_only_ascii() {
    let home = Home::new();
    let mut command = home.fight_command();
    command.env("TEST_TERM", "vt100");
    assert!(started(command).until_shown("End turn").output.is_ascii());
}

#[test]
fn plain_mode_at_a_terminal_asks_before_a_lethal_choice() {
    let home = Home::new();
    let mut pty = Pty::spawn(home.command("--plain fight giant --hero tester"));
    pty.send("end\n")
        .until_shown("That will kill you.")
        .send("health\nyes\n")
        .until_shown("is not understood");
    pty.send("end\nyes\n").until_shown("You fell");
}

#[test]
fn no_name_loses_a_letter_or_shifts_its_row() {
    let home = Home::new();
    let pack = home.0.path().join("odd.json");
    let enemy =
        r#"{"id": "odd", "name": "ｺﾞﾌﾞﾘﾝ ⚔\ufe0f", "hp": 9, "moves": [{"id": "m", "effects": []}]}"#;
    std::fs::write(&pack, format!(r#"{{"turn_enemies": [{enemy}]}}"#)).unwrap();
    let mut command = home.command("fight odd --hero tester --content");
    command.arg(pack);
    let mut pty = started(command);
    pty.until_shown("You face ｺﾞﾌﾞﾘﾝ ⚔.");
    let row = pty
        .screen()
        .rows(0, 80)
        .position(|row| row.contains("You face"))
        .unwrap();
    // The row ends with the size of the discard pile.
    assert_eq!(pty.screen().cell(row as u16, 78).unwrap().contents(), "0");
}

#[test]
fn under_watch_a_saved_pack_shows_in_the_running_fight() {
    let home = Home::new();
    let path = home.0.path().join("newt.json");
    let save = |amount: &str| {
        let nip =
            format!(r#"{{"id": "nip", "effects": [{{"type": "damage", "amount": {amount}}}]}}"#);
        let pack = format!(r#"{{"turn_enemies": [{{"id": "newt", "hp": 9, "moves": [{nip}]}}]}}"#);
        // As editors do.
        std::fs::write(path.with_extension("new"), pack).unwrap();
        std::fs::rename(path.with_extension("new"), &path).unwrap();
    };
    save("3");
    let mut command = home.command("fight newt --hero tester --watch --content");
    command.arg(&path);
    let mut pty = started(command);
    pty.until_shown("Attack 3");
    save("");
    pty.until_shown("The packs are not reloaded");
    save("7");
    pty.until_shown("Attack 7")
        .until_shown("The packs are reloaded");
}
