//! What the log says of each event.

use crate::combat::{Line, Tone};
use crate::melee::{DuelEvent, Duellist};

/// An event's line in the log, for the first fighter's player.
pub(crate) fn log_line(event: DuelEvent) -> Line {
    match event {
        DuelEvent::Hit {
            attacker, damage, ..
        } => match attacker {
            Duellist::First => Line::new(Tone::Good, format!("You hit for {damage}.")),
            Duellist::Second => Line::new(Tone::Bad, format!("You are hit for {damage}.")),
        },
        DuelEvent::Blocked {
            attacker,
            broken: true,
            ..
        } => match attacker {
            Duellist::First => line(Tone::Good, "You break your foe's guard."),
            Duellist::Second => line(Tone::Bad, "Your guard is broken."),
        },
        DuelEvent::Blocked { attacker, .. } => match attacker {
            Duellist::First => line(Tone::Plain, "Your foe blocks."),
            Duellist::Second => line(Tone::Plain, "You block."),
        },
        DuelEvent::Parried { attacker, .. } => match attacker {
            Duellist::First => line(Tone::Bad, "Your foe parries, and you stagger."),
            Duellist::Second => line(Tone::Good, "You parry, and your foe staggers."),
        },
        DuelEvent::Dodged { attacker, .. } => match attacker {
            Duellist::First => line(Tone::Plain, "Your foe dodges."),
            Duellist::Second => line(Tone::Plain, "You dodge."),
        },
        DuelEvent::Over { winner } => match winner {
            Some(Duellist::First) => line(Tone::Good, "You win the round."),
            Some(Duellist::Second) => line(Tone::Bad, "You lose the round."),
            None => line(Tone::Plain, "You both fall; the round counts for nobody."),
        },
        DuelEvent::Restart => line(Tone::Heading, "The next round begins."),
    }
}

fn line(tone: Tone, text: &str) -> Line {
    Line::new(tone, text.to_owned())
}
