//! The snapshot that every reply of `--json` has, in full or in brief.

use serde::Serialize;
use serde_json::{Value, json};

use super::request::{Detail, SCREEN_ONLY};
use crate::modes::Mode;
use crate::modes::view::BriefView;
use crate::turns::{Entry, Match, Outcome, Seat, Seats};

/// What a view has only to be read by a person, or as a preview.
const NOT_BRIEF: [&str; 8] = [
    "text", "name", "place", "previews", "preview", "forecast", "parts", "log",
];

#[derive(Serialize)]
#[serde(untagged, bound = "")]
pub(super) enum Snapshot<'a, G: Mode> {
    Full(Value),
    Brief {
        turn: u64,
        phase: &'static str,
        active_players: Seats,
        result: Option<Outcome>,
        view: View<'a>,
        legal: Vec<Legal<G>>,
    },
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum View<'a> {
    Brief(Box<BriefView<'a>>),
    /// For a stage that has no brief view of its own.
    Pruned(Value),
}

#[derive(Serialize)]
#[serde(bound = "")]
pub(super) struct Legal<G: Mode> {
    seat: Seat,
    command: G::Command,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    screen_only: bool,
}

impl<'a, G: Mode> Snapshot<'a, G> {
    pub fn of(play: &'a Match<G>, viewer: Option<Seat>, detail: Detail) -> Self {
        if detail == Detail::Full {
            let snapshot = play.snapshot(viewer);
            let mut full = json!(snapshot);
            for (index, entry) in marked(play, snapshot.legal).iter().enumerate() {
                if entry.screen_only {
                    full["legal"][index][SCREEN_ONLY] = json!(true);
                }
            }
            return Self::Full(full);
        }
        let game = play.game();
        Self::Brief {
            turn: play.turn(),
            phase: game.phase().name(),
            active_players: play.active_players(),
            result: game.result(),
            view: match game.brief_view() {
                Some(view) => View::Brief(Box::new(view)),
                None => View::Pruned(pruned(json!(play.view(viewer)))),
            },
            legal: marked(play, play.legal()),
        }
    }
}

/// A command serves only the screen if a bot would not be offered it.
fn marked<G: Mode>(play: &Match<G>, legal: Vec<Entry<G::Command>>) -> Vec<Legal<G>> {
    let mut marked = Vec::with_capacity(legal.len());
    let mut choices = Vec::new();
    for entries in legal.chunk_by(|one, next| one.seat == next.seat) {
        let seat = entries[0].seat;
        play.game().choices(&play.context(), seat, &mut choices);
        // The two lists mostly agree, place for place.
        for (place, Entry { command, .. }) in entries.iter().enumerate() {
            let is_a_choice = choices.get(place) == Some(command) || choices.contains(command);
            marked.push(Legal {
                seat,
                command: command.clone(),
                screen_only: !is_a_choice,
            });
        }
    }
    marked
}

fn pruned(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(pruned).collect(),
        Value::Object(members) => {
            let kept = members
                .into_iter()
                .filter(|(key, _)| !NOT_BRIEF.contains(&key.as_str()));
            kept.map(|(key, member)| (key, pruned(member))).collect()
        }
        other => other,
    }
}
