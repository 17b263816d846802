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
    pty.send("11").until_shown("6/12").send("11").until_shown("fallen").send("1").until_shown("14/20");
    pty.send("t").until_shown("Turn 2").send("111").until_shown("Victory");
    assert!(pty.send("q").exit().success());
}

#[test]
fn without_colour_the_selection_still_shows() {
    let home = Home::new();
    let mut command = home.fight_command();
    command.env("NO_COLOR", "1");
    let mut pty = started(command);
    for (key, selected) in [("", "1 Poke"), ("l", "2 Poke"), ("\r", "▶ 1 Blob ◀"), ("l", "▶ 2 Burr ◀")] {
        pty.send(key).until(selected, |pty| {
            cells(pty).filter(|cell| cell.inverse()).map(Cell::contents).collect::<String>().contains(selected)
        });
        assert!(!cells(&pty).any(has_colour));
    }
}

#[test]
fn the_game_comes_back_when_the_terminal_grows() {
    let home = Home::new();
    home.fight().resize(60, 20).until_shown("terminal too small").resize(120, 40).until_shown("End turn");
}

#[test]
fn an_idle_game_writes_nothing() {
    let home = Home::new();
    let mut pty = home.fight();
    pty.send("t").until_shown("Turn 2").until("the frame ends", |pty| pty.output.ends_with(FRAME_END));
    let written = pty.output.len();
    pty.listen(Duration::from_millis(1500));
    assert_eq!(pty.output.len(), written);
}
