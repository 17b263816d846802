//! However the game is left, it is saved and the terminal is as it was.

use portable_pty::CommandBuilder;

use crate::pty::Pty;
use crate::{Home, started};

/// Plays a card, leaves, and finds that card played on loading.
fn saved_after(leave: impl FnOnce(&mut Pty)) {
    let home = Home::new();
    leave(home.fight().send("12").until_shown("14/20"));
    started(home.command("load")).until_shown("14/20");
}

/// The command as `"$@"` in a shell script.
fn in_script(script: &str, mut command: CommandBuilder) -> CommandBuilder {
    let shell = ["sh", "-c", script, "shell"].map(Into::into);
    command.get_argv_mut().splice(..0, shell);
    command
}

fn ends_tidily(pty: &mut Pty) {
    assert!(pty.exit().success());
    pty.until("the terminal is restored", Pty::is_restored)
        .until_shown("Your game is saved.");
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
fn a_stop_signal_gives_the_terminal_back_until_the_game_is_continued() {
    saved_after(|pty| {
        pty.signal("TSTP")
            .until("the terminal is restored", Pty::is_restored);
        #[cfg(target_os = "linux")]
        pty.until("it stops", |pty| {
            let status = std::fs::read_to_string(format!("/proc/{}/stat", pty.id()));
            status.unwrap().contains(") T ")
        });
        // Elsewhere one signal could come before it has stopped.
        pty.until("the terminal is taken again", |pty| {
            pty.is_taken() || pty.signal("CONT").is_taken()
        });
        ends_tidily(pty.until_shown("14/20").send("q"));
    });
}

#[test]
fn ctrl_z_with_no_shell_to_go_back_to_says_so_and_play_goes_on() {
    saved_after(|pty| {
        pty.send("\x1a").until_shown("no shell to go back to");
        ends_tidily(pty.send("q"));
    });
}

#[test]
fn ctrl_z_stops_the_whole_job_and_fg_brings_it_back() {
    let home = Home::new();
    // A shell with job control, and between it and the game a script that waits.
    let script = r#"set -m; sh -c '"$@"; :' wrapper "$@"; echo back in the shell; read line; fg"#;
    let mut pty = started(in_script(script, home.fight_command()));
    pty.send("12")
        .until_shown("14/20")
        .send("\x1a")
        .until_shown("back in the shell");
    pty.until("the terminal is restored", Pty::is_restored)
        .send("\n")
        .until("it is taken again", Pty::is_taken);
    ends_tidily(pty.until_shown("14/20").send("q"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_keyboard_that_can_not_be_read() {
    let home = Home::new();
    // Open for writing only, it is still a terminal, but the first read fails.
    let script = r#"exec "$@" 0>/dev/tty"#;
    let mut pty = started(in_script(script, home.fight_command()));
    assert_eq!(pty.send("1").exit().exit_code(), 1);
    pty.until("the terminal is restored", Pty::is_restored)
        .until_shown("the keyboard can no longer be read");
    started(home.command("load")).until_shown("Loaded: ");
}
