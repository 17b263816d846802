//! Random input, from every screen.

use crossterm::event::{Event, MouseButton, MouseEventKind};

use super::gallery;
use super::rig::{Rig, key, mouse};
use crate::rng::{Seed, Stream, Streams};
use crate::tui::Look;
use crate::tui::paint::Glyphs;

const MONKEY: Stream = Stream::new("monkey");
const KEYS: &str = "1 1 2 2 3 4 5 6 7 9 0 Enter Enter Enter Space Esc Esc Tab Left Right Up Down PageUp PageDown \
                    Backspace t t T z c b p u a i o d m r x s ? q é 鬼";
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

fn meddle(rig: &mut Rig, streams: &mut Streams) {
    let (keys, area): (Vec<_>, _) = (KEYS.split_whitespace().collect(), rig.buffer.area);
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
    }
    .wait([0, 100, 3000][below(3)]);
    rig.app.quitting = false;
}

/// Backs out to the game or the title, then passes every turn and takes every first choice.
fn can_finish(rig: &mut Rig) -> bool {
    let footer = |rig: &Rig| rig.text().lines().last().unwrap_or_default().to_owned();
    let is_home = |rig: &Rig| {
        ["Esc menu", "Q quit"]
            .iter()
            .any(|hint| footer(rig).contains(hint))
    };
    rig.resize(120, 30).wait(60_000);
    if !(0..6).any(|_| is_home(rig) || is_home(rig.press("Esc"))) {
        return false;
    }
    if rig.has("Quick fight") && !footer(rig).contains("Esc menu") {
        rig.press("1");
    }
    (0..500).any(|_| {
        let keys = if rig.has("End the turn?") {
            "2"
        } else if footer(rig).contains("Z attack") {
            // Whoever only waits loses, at any speed.
            "Tab Tab Tab Tab"
        } else if footer(rig).contains("Tab unit") {
            // Enemies who can't move never come to a hero who waits.
            if rig.press("a").has("Advice: end") {
                "t"
            } else {
                "Enter"
            }
        } else if footer(rig).contains("end turn") {
            "t"
        } else {
            // The advice moves off an option that can't be taken.
            "a Enter"
        };
        footer(rig).contains("retry") || footer(rig.press(keys)).contains("retry")
    })
}

#[test]
fn random_input_never_panics_or_leaves_the_player_stuck() {
    for (seed, scene) in (0..).zip(gallery::all().chain(gallery::all())) {
        let glyphs = if seed % 4 == 3 {
            Glyphs::Ascii
        } else {
            Glyphs::Unicode
        };
        let mut rig = (scene.reach)(Rig::with(
            Look {
                monochrome: seed % 3 == 1,
                glyphs,
            },
            "{}",
        ));
        let mut streams = Streams::new(Seed(seed));
        (0..200).for_each(|_| meddle(&mut rig, &mut streams));
        assert!(
            can_finish(&mut rig),
            "stuck from {} with seed {seed}:\n{}",
            scene.name,
            rig.text()
        );
    }
}
