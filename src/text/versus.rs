//! Sentences about versus that the screen and plain mode share.

use super::words::Entry;
use crate::data::text::counted;
use crate::modes::VersusReason;
use crate::modes::versus::view::{ChampionView, MoveView, SeatView};

pub(crate) const CIRCLE: &str =
    "A strike beats a trick, a trick beats a guard, and a guard beats a strike.";

/// `strike, costs 3, speed 2, rests 2 turns`.
pub(crate) fn facts(known: &MoveView, simultaneous: bool) -> String {
    let is_timed = simultaneous && known.stance != crate::content::Stance::Guard;
    let speed = if is_timed {
        format!(", speed {}", known.speed)
    } else {
        String::new()
    };
    let rest = if known.cooldown > 0 {
        format!(", rests {}", counted(known.cooldown, "turn"))
    } else {
        String::new()
    };
    format!("{}, costs {}{speed}{rest}", known.stance, known.cost)
}

/// What a move does, and what more against the stance that it beats.
pub(crate) fn does(known: &MoveView, text: &str, edge: Option<&str>) -> String {
    edge.map_or_else(
        || text.into(),
        |edge| format!("{text} Edge over a {}: {edge}", known.stance.prey()),
    )
}

pub(crate) fn refusal(seat: &SeatView, known: &MoveView) -> Option<String> {
    Some(match known.refusal? {
        VersusReason::CoolingDown if known.wait == 1 => {
            format!("{} is ready again next turn.", known.name)
        }
        VersusReason::CoolingDown => {
            format!("{} is ready again in {} turns.", known.name, known.wait)
        }
        VersusReason::NotEnoughEnergy => {
            format!(
                "{} needs {} energy, and you have {}.",
                known.name, known.cost, seat.energy
            )
        }
        _ => format!("{} can't be played.", known.name),
    })
}

/// Each move, and each status that they name.
pub(crate) fn dossier(champion: &ChampionView, simultaneous: bool) -> Vec<Entry> {
    let entry = |known: &MoveView| {
        (
            format!("{} ({})", known.name, facts(known, simultaneous)),
            does(known, &known.text, known.edge.as_deref()),
        )
    };
    champion
        .moves
        .iter()
        .map(entry)
        .chain(champion.glossary.clone())
        .collect()
}
