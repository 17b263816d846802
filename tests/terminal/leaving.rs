//! However the game is left, it is saved and the terminal is as it was.

use crate::pty::Pty;
use crate::{Home, started};

/// Plays a card, leaves, and finds that card played on loading.
fn saved_after(leave: impl FnOnce(&mut Pty)) {
    let home = Home::new();
    leave(home.fight().send("12").until_shown("14/20"));
    started(home.command("load")).until_shown("14/20");
}

fn ends_tidily(pty: &mut Pty) {
    assert!(pty.exit().success());
    pty.until("the terminal is restored", Pty::is_restored).until_shown("Your game is saved.");
}

#[test]
fn quit() {
    saved_after(|pty| ends_tidily(pty.send("q")));
}

#[test]
fn ctrl_c() {
    saved_after(|pty| ends_tidily(pty.send("\x03")));
}

#[test]
fn sigterm() {
    saved_after(|pty| ends_tidily(pty.signal("TERM")));
}

#[test]
fn a_closed_terminal() {
    saved_after(|pty| assert_eq!(pty.close().exit().signal(), None));
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_is_continued() {
    saved_after(|pty| {
        pty.send("\x1a").until("the terminal is restored", Pty::is_restored);
        #[cfg(target_os = "linux")]
        pty.until("it stops", |pty| {
            std::fs::read_to_string(format!("/proc/{}/stat", pty.id())).unwrap().contains(") T ")
        });
        // Elsewhere one signal could come before it has stopped.
        pty.until("the terminal is taken again", |pty| pty.is_taken() || pty.signal("CONT").is_taken());
        ends_tidily(pty.until_shown("14/20").send("q"));
    });
}
