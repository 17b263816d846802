//! The real-time duel, through the library alone.

mod blows;
mod bodies;
mod packs;
mod unattended;

use std::sync::{Arc, LazyLock};

use forewarned::content::Content;
use forewarned::melee::{BodyGeometry, Command, Duel, DuelEvent, Fighter, Posed};

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(Content::shipped()));

fn fighter(weapon: &str) -> Fighter {
    Fighter::new(CONTENT.move_set(weapon).unwrap())
}

fn duel(first: &str, second: &str, distance: i32) -> Duel {
    Duel::new(
        [fighter(first), fighter(second)],
        Posed,
        [-distance / 2, distance - distance / 2],
        None,
    )
    .unwrap()
}

/// Runs so many steps. Each cue is a step, from 1, with a fighter's place and its command. Gives
/// each event with its step.
fn run<G: BodyGeometry>(
    duel: &mut Duel<G>,
    steps: u32,
    cues: &[(u32, usize, Command)],
) -> Vec<(u32, DuelEvent)> {
    let mut events = Vec::new();
    for step in 1..=steps {
        duel.step([0, 1].map(|who| {
            cues.iter()
                .find(|cue| (cue.0, cue.1) == (step, who))
                .map(|cue| cue.2)
        }));
        events.extend(duel.take_events().map(|event| (step, event)));
    }
    events
}

/// The events' names on the wire.
fn names(events: &[(u32, DuelEvent)]) -> String {
    let name = |(_, event): &(u32, DuelEvent)| {
        serde_json::json!(event)["event"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    events.iter().map(name).collect::<Vec<_>>().join(" ")
}
