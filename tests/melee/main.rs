//! The real-time duel, through the library alone.

mod blows;
mod bodies;
mod ladder;
mod packs;
mod techniques;
mod unattended;

use std::sync::{Arc, LazyLock};

use forewarned::content::Content;
use forewarned::melee::{BodyGeometry, Command, Duel, DuelEvent, Duellist, Fighter, Posed};
use serde_json::{Value, json};

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(Content::shipped()));

fn fighter(weapon: &str) -> Fighter {
    Fighter::new(CONTENT.move_set(weapon).unwrap())
}

fn duel(first: &str, second: &str, distance: i32) -> Duel {
    let starts = [-distance / 2, distance - distance / 2];
    duel_at(first, second, starts, None)
}

/// A duel from these positions, whose rounds restart after `pause` steps if there is one.
fn duel_at(first: &str, second: &str, starts: [i32; 2], pause: Option<u32>) -> Duel {
    Duel::new([fighter(first), fighter(second)], Posed, starts, pause).unwrap()
}

/// The pack of the shipped sword.
fn sword_pack() -> Value {
    serde_json::from_str(include_str!("../../content/duel/sword.json")).unwrap()
}

/// A command, with the step at which it is given, from 1, and who gives it.
type Cue = (u32, Duellist, Command);

/// Runs so many steps, and gives each event with its step.
fn run<G: BodyGeometry>(duel: &mut Duel<G>, steps: u32, cues: &[Cue]) -> Vec<(u32, DuelEvent)> {
    let mut events = Vec::new();
    for step in 1..=steps {
        let command_of = |duellist| {
            let cue = cues
                .iter()
                .find(|(at, who, _)| *at == step && *who == duellist);
            cue.map(|(_, _, command)| *command)
        };
        duel.step([Duellist::First, Duellist::Second].map(command_of));
        events.extend(duel.take_events().map(|event| (step, event)));
    }
    events
}

/// The events' names on the wire.
fn names(events: &[(u32, DuelEvent)]) -> String {
    let mut names = Vec::new();
    for (_, event) in events {
        names.push(json!(event)["event"].as_str().unwrap().to_owned());
    }
    names.join(" ")
}
