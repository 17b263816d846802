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
        DuelEvent::Feinted { attacker } => match attacker {
            Duellist::First => line(Tone::Plain, "You feint."),
            Duellist::Second => line(Tone::Plain, "Your foe feints."),
        },
        DuelEvent::Challenger { .. } => line(Tone::Heading, "The next bout begins."),
    }
}

/// What each of two people is called.
pub(crate) fn player_name(who: Duellist) -> &'static str {
    match who {
        Duellist::First => "P1",
        Duellist::Second => "P2",
    }
}

/// An event's line in the log, for two people who both read it.
pub(super) fn neutral_line(event: DuelEvent) -> Line {
    let names = |attacker: Duellist| (player_name(attacker), player_name(attacker.other()));
    let text = match event {
        DuelEvent::Hit {
            attacker, damage, ..
        } => {
            format!("{} hits for {damage}.", player_name(attacker))
        }
        DuelEvent::Blocked {
            attacker,
            broken: true,
            ..
        } => {
            let (attacker, target) = names(attacker);
            format!("{attacker} breaks {target}'s guard.")
        }
        DuelEvent::Blocked { attacker, .. } => format!("{} blocks.", player_name(attacker.other())),
        DuelEvent::Parried { attacker, .. } => {
            let (attacker, target) = names(attacker);
            format!("{target} parries, and {attacker} staggers.")
        }
        DuelEvent::Dodged { attacker, .. } => format!("{} dodges.", player_name(attacker.other())),
        DuelEvent::Feinted { attacker } => format!("{} feints.", player_name(attacker)),
        DuelEvent::Over { winner: Some(who) } => format!("{} wins the round.", player_name(who)),
        _ => return log_line(event),
    };
    Line::new(Tone::Plain, text)
}

fn line(tone: Tone, text: &str) -> Line {
    Line::new(tone, text.to_owned())
}
