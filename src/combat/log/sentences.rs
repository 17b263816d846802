//! The log's sentence for each event, and its tone.

use super::line::{Line, Tone};
use super::names::FighterNames;
use crate::combat::{Breakdown, Event, FightResult, FighterId, Kit, Side};
use crate::data::{Named, text};

impl FighterNames {
    /// The line for an event; `None` if the core or the kit leaves it out.
    pub fn log_line<K: Kit>(&self, event: &Event<K::Event>) -> Option<Line> {
        let line = Line::new(tone(event), self.sentence(event)?);
        K::reword(event, line).filter(|line| !line.text.is_empty())
    }

    fn sentence<E: ToString>(&self, event: &Event<E>) -> Option<String> {
        let sentence = match event {
            Event::Started { enemies, .. } => {
                let names: Vec<String> = enemies.iter().map(|id| self.name(*id)).collect();
                let faces = self.does(FighterId::HERO, "face");
                format!("{faces} {}.", text::listed(&names, "and"))
            }
            Event::Turn { side, turn } => match side {
                Side::Player => format!("Turn {turn}"),
                Side::Enemy => "Enemy turn".into(),
            },
            Event::Acted { actor, r#move, .. } | Event::Moved { actor, r#move } => {
                format!("{} {move}.", self.does(*actor, "use"))
            }
            Event::Damaged {
                source,
                target,
                amount,
                blocked,
                attack,
                cause,
                why,
                ..
            } => {
                let opening = match cause {
                    Some(cause) if !attack => format!("{cause}: {}", self.does(*target, "take")),
                    _ if source == target => format!("{} a hit of", self.does(*target, "take")),
                    _ => format!("{} {} for", self.does(*source, "hit"), self.name(*target)),
                };
                let amount = with_breakdown(why, (*amount).into());
                match blocked {
                    0 => format!("{opening} {amount}."),
                    _ => format!("{opening} {amount}, {blocked} blocked."),
                }
            }
            Event::Killed { id, .. } => format!("{}.", self.does(*id, "fall")),
            Event::HeroDied => format!("{}.", self.does(FighterId::HERO, "fall")),
            Event::Ended { result, .. } => match result {
                FightResult::Won => "The fight is won.".into(),
                FightResult::Lost => "The fight is lost.".into(),
            },
            Event::MoveSkipped {
                actor,
                r#move,
                cause,
            } => format!("{} {move} ({cause}).", self.does(*actor, "skip")),
            Event::Intent {
                actor,
                r#move,
                replaced: true,
            } => format!("{} its plan: {move} is next.", self.does(*actor, "change")),
            Event::HpChanged {
                target,
                change,
                cause,
                ..
            } => {
                let does = self.does(*target, if *change > 0 { "regain" } else { "lose" });
                format!("{does} {} health{}.", change.abs(), because(cause.as_ref()))
            }
            Event::MaxHpChanged {
                target,
                change,
                cause,
                ..
            } => {
                let gains = self.does(*target, "gain");
                format!(
                    "{gains} {change} maximum health{}.",
                    because(cause.as_ref())
                )
            }
            Event::BlockChanged {
                target,
                change,
                cause,
                why,
                ..
            } if *change >= 0 => {
                let gains = self.does(*target, "gain");
                let amount = with_breakdown(why, *change);
                format!("{gains} {amount} block{}.", because(cause.as_ref()))
            }
            Event::StatusChanged {
                target,
                status,
                stacks: 0,
                decayed: true,
                ..
            } => format!("{status} wears off {}.", self.name(*target)),
            Event::StatusChanged {
                target,
                status,
                change,
                decayed: false,
                cause,
                ..
            } => {
                let does = self.does(*target, if *change > 0 { "gain" } else { "lose" });
                let cause = cause.as_ref().filter(|cause| *cause != status);
                format!("{does} {} {status}{}.", change.abs(), because(cause))
            }
            Event::EnergyChanged {
                change,
                refill: false,
                cause,
                ..
            } if *change > 0 => {
                let gains = self.does(FighterId::HERO, "gain");
                format!("{gains} {change} energy{}.", because(cause.as_ref()))
            }
            Event::Summoned { id, source, .. } => {
                format!("{} {}.", self.does(*source, "summon"), self.name(*id))
            }
            Event::Prevented {
                target,
                what,
                cause,
            } => text::capitalised(&format!("{cause} stops {what} on {}.", self.name(*target))),
            Event::Runaway { content } => {
                format!("{content} does too much at once; the rest is skipped.")
            }
            Event::Kit(event) => text::clean(&event.to_string()),
            // Routine: new intents, cleared block, decay, and energy spent or refilled.
            Event::Intent { .. }
            | Event::BlockChanged { .. }
            | Event::StatusChanged { .. }
            | Event::EnergyChanged { .. } => return None,
        };
        Some(sentence)
    }
}

fn tone<E>(event: &Event<E>) -> Tone {
    let good_for = |side| match side {
        Side::Player => Tone::Good,
        Side::Enemy => Tone::Bad,
    };
    let helps = |id: &FighterId| good_for(id.side());
    let harms = |id: &FighterId| good_for(id.side().other());
    match event {
        Event::Turn { .. } => Tone::Heading,
        Event::Damaged {
            amount, blocked, ..
        } if blocked == amount => Tone::Plain,
        Event::Damaged { target, .. } => harms(target),
        Event::Killed { id, .. } => harms(id),
        Event::MoveSkipped { actor, .. } => harms(actor),
        Event::HpChanged { target, change, .. } if *change > 0 => helps(target),
        Event::HpChanged { target, .. } => harms(target),
        Event::MaxHpChanged { target, .. } => helps(target),
        Event::Summoned { id, .. } => helps(id),
        Event::Ended { result, .. } => match result {
            FightResult::Won => Tone::Good,
            FightResult::Lost => Tone::Bad,
        },
        Event::EnergyChanged { .. } => Tone::Good,
        Event::HeroDied | Event::Runaway { .. } => Tone::Bad,
        Event::Started { .. }
        | Event::Acted { .. }
        | Event::Moved { .. }
        | Event::Intent { .. }
        | Event::BlockChanged { .. }
        | Event::StatusChanged { .. }
        | Event::Prevented { .. }
        | Event::Kit(_) => Tone::Plain,
    }
}

/// ` (Poison)`, or nothing.
fn because(cause: Option<&Named>) -> String {
    match cause {
        Some(cause) => format!(" ({cause})"),
        None => String::new(),
    }
}

/// `8`, or `6 +2 Strength = 8`.
fn with_breakdown(breakdown: &Breakdown, total: i64) -> String {
    if breakdown.is_plain() {
        total.to_string()
    } else {
        format!("{breakdown} = {total}")
    }
}
