//! The log's sentence for each event, and its tone.

use super::line::{Line, Tone};
use super::names::FighterNames;
use crate::combat::{Breakdown, Event, FightResult, FighterId, Kit, PlanChange, Side};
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
                averted,
                averted_by,
                why,
                ..
            } => {
                let opening = match cause {
                    Some(cause) if !attack => format!("{cause}: {}", self.does(*target, "take")),
                    _ if source == target => format!("{} a hit of", self.does(*target, "take")),
                    _ => format!("{} {} for", self.does(*source, "hit"), self.name(*target)),
                };
                let mut parts = vec![with_breakdown(why, (*amount).into())];
                if *blocked > 0 {
                    parts.push(format!("{blocked} blocked"));
                }
                match averted_by {
                    Some(by) if *averted > 0 => parts.push(format!("{averted} averted by {by}")),
                    Some(by) => parts.push(format!("{} more from {by}", -averted)),
                    None => {}
                }
                format!("{opening} {}.", parts.join(", "))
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
                let does = self.does(*target, if *change < 0 { "lose" } else { "gain" });
                let amount = change.abs();
                format!("{does} {amount} maximum health{}.", because(cause.as_ref()))
            }
            Event::BlockChanged {
                target,
                change: change @ ..0,
                cause: Some(cause),
                ..
            } => {
                let loses = self.does(*target, "lose");
                format!("{loses} {} block{}.", -change, because(Some(cause)))
            }
            Event::EnergyChanged {
                change: change @ ..0,
                cause: Some(cause),
                ..
            } => {
                let loses = self.does(FighterId::HERO, "lose");
                format!("{loses} {} energy{}.", -change, because(Some(cause)))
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
                signed_stacks: 0,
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
            Event::Fled { id } => format!("{}.", self.does(*id, "flee")),
            Event::CutShort { cause } => format!("Your turn ends{}.", because(cause.as_ref())),
            Event::Pressure { amount } => format!("The fight drags on: Pressure is {amount}."),
            Event::PlanChanged {
                target,
                change,
                r#move,
            } => self.plan_change(*target, *change, r#move),
            Event::NotPostponed { target, r#move } => {
                format!("{} won't put {move} off again.", self.name(*target))
            }
            Event::Foreseen { target } => {
                format!("You see further into {}'s plan.", self.name(*target))
            }
            Event::SatOut { actor } => format!("{} this turn out.", self.does(*actor, "sit")),
            Event::Scheduled { turns, cause, .. } => {
                let turns = text::counted(turns, "turn");
                format!("{} comes due in {turns}.", or_something(cause.as_ref()))
            }
            Event::CameDue { cause, .. } => format!("{} comes due.", or_something(cause.as_ref())),
            Event::ItemFound { item, kept: true } => format!("You gain {item}."),
            Event::ItemFound { item, kept: false } => format!("You have no room for {item}."),
            Event::ItemUsed { item, .. } => format!("You use {item}."),
            Event::GoldChanged { change, cause, .. } => {
                let verb = if *change > 0 { "gain" } else { "lose" };
                format!(
                    "You {verb} {} gold{}.",
                    change.abs(),
                    because(cause.as_ref())
                )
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

    fn plan_change(&self, target: FighterId, change: PlanChange, of: &Named) -> String {
        let name = self.name(target);
        match change {
            PlanChange::Rule => format!("{name} changes its plan: {of} cuts in."),
            PlanChange::Postponed => format!("{name} puts {of} off."),
            PlanChange::Dropped => format!("{name} gives up {of}."),
            PlanChange::Stalled => format!("{name} is stalled: {of} waits a turn."),
            PlanChange::Hurried => format!("{name} is hurried into {of}."),
            PlanChange::Redirected => format!("{name}'s {of} is turned on its own side."),
        }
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
        Event::MaxHpChanged {
            target,
            change: ..0,
            ..
        } => harms(target),
        Event::MaxHpChanged { target, .. } => helps(target),
        Event::EnergyChanged {
            change: ..0,
            cause: Some(_),
            ..
        } => Tone::Bad,
        Event::Summoned { id, .. } => helps(id),
        Event::Ended { result, .. } => match result {
            FightResult::Won => Tone::Good,
            FightResult::Lost => Tone::Bad,
        },
        Event::EnergyChanged { .. } | Event::ItemFound { kept: true, .. } => Tone::Good,
        Event::GoldChanged { change, .. } if *change > 0 => Tone::Good,
        Event::GoldChanged { .. } => Tone::Bad,
        Event::SatOut { actor } => harms(actor),
        Event::HeroDied | Event::Runaway { .. } | Event::Pressure { .. } => Tone::Bad,
        Event::Started { .. }
        | Event::Acted { .. }
        | Event::Moved { .. }
        | Event::Intent { .. }
        | Event::BlockChanged { .. }
        | Event::StatusChanged { .. }
        | Event::Prevented { .. }
        | Event::Fled { .. }
        | Event::CutShort { .. }
        | Event::PlanChanged { .. }
        | Event::NotPostponed { .. }
        | Event::Foreseen { .. }
        | Event::Scheduled { .. }
        | Event::CameDue { .. }
        | Event::ItemFound { .. }
        | Event::ItemUsed { .. }
        | Event::Kit(_) => Tone::Plain,
    }
}

fn or_something(cause: Option<&Named>) -> &str {
    cause.map_or("Something", Named::name)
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
