//! Sentences about versus that the screen and plain mode share.

use super::words::Entry;
use crate::content::Stance;
use crate::data::text::counted;
use crate::modes::VersusReason;
use crate::modes::versus::view::{ChampionMoveView, ChampionView, SeatView};

/// Which stance beats which.
pub(crate) const CIRCLE: &str =
    "A strike beats a trick, a trick beats a guard, and a guard beats a strike.";

/// `strike, costs 3, speed 2, rests 2 turns`.
pub(crate) fn facts(r#move: &ChampionMoveView, simultaneous: bool) -> String {
    let mut facts = format!("{}, costs {}", r#move.stance, r#move.cost);
    // Speed orders only simultaneous moves, and a guard goes before the other stances anyway.
    if simultaneous && r#move.stance != Stance::Guard {
        facts += &format!(", speed {}", r#move.speed);
    }
    if r#move.cooldown > 0 {
        facts += &format!(", rests {}", counted(r#move.cooldown, "turn"));
    }
    facts
}

/// What a move does, and what more it does against the stance that it beats.
pub(crate) fn does(r#move: &ChampionMoveView, text: &str, edge: Option<&str>) -> String {
    match edge {
        Some(edge) => format!("{text} Edge over a {}: {edge}", r#move.stance.prey()),
        None => text.into(),
    }
}

/// Why the seat can't play a move now, or `None` if it can.
pub(crate) fn refusal(seat: &SeatView, r#move: &ChampionMoveView) -> Option<String> {
    let ChampionMoveView {
        name, wait, cost, ..
    } = r#move;
    let sentence = match r#move.refusal? {
        VersusReason::CoolingDown if *wait == 1 => format!("{name} is ready again next turn."),
        VersusReason::CoolingDown => format!("{name} is ready again in {wait} turns."),
        VersusReason::NotEnoughEnergy => {
            format!("{name} needs {cost} energy, and you have {}.", seat.energy)
        }
        _ => format!("{name} can't be played."),
    };
    Some(sentence)
}

/// Everything that inspecting a champion shows: each move, and each status that they name.
pub(crate) fn dossier(champion: &ChampionView, simultaneous: bool) -> Vec<Entry> {
    let mut entries = Vec::new();
    for r#move in &champion.moves {
        let heading = format!("{} ({})", r#move.name, facts(r#move, simultaneous));
        let text = does(r#move, &r#move.text, r#move.edge.as_deref());
        entries.push((heading, text));
    }
    entries.extend_from_slice(&champion.glossary);
    entries
}
