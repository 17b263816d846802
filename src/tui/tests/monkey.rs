//! Random input, from every screen.

use crossterm::event::{Event, MouseButton, MouseEventKind};

use super::gallery;
use super::rig::{Rig, key, mouse};
use crate::rng::{Seed, Stream, Streams};
use crate::tui::Look;
use crate::tui::paint::{Colours, Glyphs};

const MONKEY: Stream = Stream::new("monkey");
const KEYS: &str = "1 1 2 2 3 4 5 6 7 9 0 Enter Enter Enter Space Esc Esc Tab Left Right Up Down \
                    PageUp PageDown Backspace t t T z c b p u a f f i o d m r x s ? q é 鬼";
const PASTES: [&str; 4] = [
    "",
    "1t1t\r\n",
    "../\u{1b}[2J\u{202e}",
    "👩‍🚀鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼鬼",
];
const MOUSE: [MouseEventKind; 6] = [
    MouseEventKind::Down(MouseButton::Left),
    MouseEventKind::Down(MouseButton::Left),
    MouseEventKind::Down(MouseButton::Right),
    MouseEventKind::Moved,
    MouseEventKind::ScrollUp,
    MouseEventKind::ScrollDown,
];

fn send_random_input(rig: &mut Rig, streams: &mut Streams) {
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let area = rig.buffer.area;
    let mut below = |count: usize| streams.index(MONKEY, count);
    match below(40) {
        0 => rig.resize(below(100) as u16, below(30) as u16),
        1..=3 => rig.resize(80 + below(90) as u16, 22 + below(30) as u16),
        4 => rig.send(Event::Paste(PASTES[below(PASTES.len())].into())),
        5 => rig.send(mouse(MOUSE[below(MOUSE.len())], (u16::MAX, u16::MAX))),
        6..=15 => {
            let at = [area.width, area.height].map(|most| below(usize::from(most) + 1) as u16);
            rig.send(mouse(MOUSE[below(MOUSE.len())], at.into()))
        }
        _ => rig.send(key(keys[below(keys.len())])),
    };
    rig.wait([0, 100, 3000][below(3)]);
    rig.app.quitting = false;
}

fn footer_has(rig: &Rig, hint: &str) -> bool {
    let frame = rig.text();
    frame.lines().last().unwrap_or_default().contains(hint)
}

/// At a game or the title, with no overlay.
fn is_home(rig: &Rig) -> bool {
    footer_has(rig, "Esc menu") || footer_has(rig, "Q quit")
}

fn can_back_out(rig: &mut Rig) -> bool {
    for _ in 0..6 {
        if is_home(rig) {
            break;
        }
        rig.press("Esc");
    }
    is_home(rig)
}

/// Keys that bring the game on screen nearer to its end.
fn keys_towards_the_end(rig: &mut Rig) -> &'static str {
    if rig.has("End the turn?") || rig.has("That will lose the map") {
        "2"
    } else if rig.has("Enter goes on") {
        rig.wait(1000);
        "Enter"
    } else if footer_has(rig, "Z attack") {
        // Whoever only waits loses, at any speed.
        "Tab Tab Tab Tab"
    } else if footer_has(rig, "WASD") {
        // One of two people backs into the fire.
        "a a a a"
    } else if footer_has(rig, "Tab unit") {
        // Enemies who can't move never come to a hero who waits.
        if rig.press("a").has("Advice: end") {
            "t"
        } else {
            "Enter"
        }
    } else if footer_has(rig, "end turn") {
        "t"
    } else {
        // The advice moves off an option that can't be taken.
        "a Enter"
    }
}

/// Backs out to the game or the title, and then plays to the end screen.
fn can_finish(rig: &mut Rig) -> bool {
    rig.resize(120, 30).wait(60_000);
    if !can_back_out(rig) {
        return false;
    }
    let is_at_the_title = rig.has("Quick fight") && !footer_has(rig, "Esc menu");
    if is_at_the_title {
        rig.press("1");
    }
    for _ in 0..500 {
        if footer_has(rig, "retry") {
            break;
        }
        let keys = keys_towards_the_end(rig);
        rig.press(keys);
    }
    footer_has(rig, "retry")
}

#[test]
fn random_input_never_panics_or_leaves_the_player_stuck() {
    let rounds = 1;
    rattle_every_screen(rounds, 80);
}

#[test]
#[ignore = "a sweep: .ci/run runs it"]
fn sweep_nor_does_five_times_as_much() {
    let rounds = 2;
    rattle_every_screen(rounds, 200);
}

fn rattle_every_screen(rounds: usize, inputs: usize) {
    let scenes = (0..rounds).flat_map(|_| gallery::all());
    for (seed, scene) in (0..).zip(scenes) {
        let look = Look {
            colours: [Colours::Sixteen, Colours::None, Colours::True][seed as usize % 3],
            glyphs: if seed % 4 == 3 {
                Glyphs::Ascii
            } else {
                Glyphs::Unicode
            },
        };
        let mut rig = (scene.reach)(Rig::with(look, "{}"));
        let mut streams = Streams::new(Seed(seed));
        for _ in 0..inputs {
            send_random_input(&mut rig, &mut streams);
        }
        assert!(
            can_finish(&mut rig),
            "stuck from {} with seed {seed}:\n{}",
            scene.name,
            rig.text()
        );
    }
}
