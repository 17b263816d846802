//! The fight's log: events kept as they are, and worded only when shown.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::state::Def;
use super::{Breakdown, Event, FightResult, Fighter, FighterId, Kit, Scene, Side};
use crate::data::{Named, text};
use crate::shared_list::SharedList;

/// The newest lines that are shown and saved.
const MOST_LINES: usize = 2000;
/// Runaway content makes far more events than anyone would read.
const MOST_EVENTS_A_COMMAND: usize = 500;

/// What a line means for the player, so that a screen can colour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tone {
    /// The start of a fight or a turn.
    Heading,
    /// Neither good nor bad.
    Plain,
    /// It helps the player side.
    Good,
    /// It harms the player side.
    Bad,
}

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Line {
    /// What it means for the player.
    pub tone: Tone,
    /// A sentence.
    pub text: String,
}

impl Line {
    pub(crate) fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self {
            tone,
            text: text.into(),
        }
    }
}

pub(super) struct Log<E> {
    chunks: SharedList<Chunk<E>>,
}

enum Chunk<E> {
    /// Lines from before a load.
    Worded(Vec<Line>),
    /// One command's events, with the names that its fighters had.
    Events(Vec<Event<E>>, Arc<Cast>),
}

impl<E> Default for Log<E> {
    fn default() -> Self {
        Self {
            chunks: SharedList::default(),
        }
    }
}

impl<E> Clone for Log<E> {
    fn clone(&self) -> Self {
        Self {
            chunks: self.chunks.clone(),
        }
    }
}

impl<E: Clone> Log<E> {
    pub fn from_lines(lines: Vec<Line>) -> Self {
        let mut log = Self::default();
        log.chunks.push(Chunk::Worded(
            lines
                .into_iter()
                .map(|line| Line::new(line.tone, text::clean(&line.text)))
                .collect(),
        ));
        log
    }

    pub fn append(&mut self, events: &[Event<E>], cast: Cast) {
        let telling = |(index, event): &(usize, &Event<E>)| {
            *index < MOST_EVENTS_A_COMMAND
                || matches!(
                    event,
                    Event::Runaway { .. } | Event::Ended { .. } | Event::Turn { .. }
                )
        };
        let cast = match self.chunks.newest_first().next() {
            Some(Chunk::Events(_, last)) if **last == cast => last.clone(),
            _ => Arc::new(cast),
        };
        self.chunks.push(Chunk::Events(
            events
                .iter()
                .enumerate()
                .filter(telling)
                .map(|(_, event)| event.clone())
                .collect(),
            cast,
        ));
    }

    /// The newest `count` lines, oldest first.
    pub fn tail<K: Kit<Event = E>>(&self, count: usize) -> Vec<Line> {
        let count = count.min(MOST_LINES);
        let mut lines = Vec::new();
        for chunk in self.chunks.newest_first() {
            let room = count - lines.len();
            match chunk {
                _ if room == 0 => break,
                Chunk::Worded(worded) => lines.extend(worded.iter().rev().take(room).cloned()),
                Chunk::Events(events, cast) => lines.extend(
                    events
                        .iter()
                        .rev()
                        .filter_map(|event| cast.word::<K>(event))
                        .take(room),
                ),
            }
        }
        lines.reverse();
        lines
    }
}

/// What each fighter is called. The hero with no name for this fight is "you".
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Cast([Vec<Option<(Named, u8)>>; 2]);

impl<K: Kit> Scene<'_, K> {
    /// The log of this fight, or of the last: its newest 2,000 lines.
    pub fn log(self) -> Vec<Line> {
        self.log_tail(MOST_LINES)
    }

    /// The newest `count` lines of the log, oldest first.
    pub fn log_tail(self, count: usize) -> Vec<Line> {
        self.state.log.tail::<K>(count)
    }

    /// The log's line for each event of the last command; `None` for those that it leaves out.
    pub fn word_events(self, events: &[Event<K::Event>]) -> Vec<Option<Line>> {
        // The log has the names as they were, also when the command ended the fight.
        let cast = match self.state.log.chunks.newest_first().next() {
            Some(Chunk::Events(_, cast)) => cast.clone(),
            _ => self.cast().into(),
        };
        events.iter().map(|event| cast.word::<K>(event)).collect()
    }

    pub(super) fn cast(self) -> Cast {
        let role = |fighter: Fighter<'_>| {
            let is_you = fighter.id == FighterId::HERO
                && !matches!(&fighter.body.def, Def::Own(own) if own.is_named());
            (!is_you).then(|| (fighter.def.named.clone(), fighter.body.number))
        };
        Cast([Side::Player, Side::Enemy].map(|side| {
            (0..self.state.bodies.side(side).len())
                .map(|index| role(self.known(FighterId::at(side, index))))
                .collect()
        }))
    }
}

impl Cast {
    /// `you`, `Brute`, or `Rat 2` where there are several.
    pub fn name(&self, id: FighterId) -> String {
        let side = &self.0[id.side() as usize];
        match side.get(id.index()) {
            Some(Some((named, number))) => {
                let namesakes = side
                    .iter()
                    .flatten()
                    .filter(|(other, _)| other.name() == named.name());
                if namesakes.take(2).count() > 1 {
                    format!("{named} {number}")
                } else {
                    named.to_string()
                }
            }
            Some(None) => "you".into(),
            None => id.to_string(),
        }
    }

    /// `You gain`, `Brute gains`.
    fn does(&self, id: FighterId, verb: &str) -> String {
        match self.0[id.side() as usize].get(id.index()) {
            Some(None) => format!("You {verb}"),
            _ => format!("{} {verb}s", self.name(id)),
        }
    }

    pub fn word<K: Kit>(&self, event: &Event<K::Event>) -> Option<Line> {
        let helping = |id: &FighterId, helps: bool| {
            if (id.side() == Side::Player) == helps {
                Tone::Good
            } else {
                Tone::Bad
            }
        };
        let because = |cause: &Option<Named>| {
            cause
                .as_ref()
                .map_or_else(String::new, |cause| format!(" ({cause})"))
        };
        let sum = |why: &Breakdown, total: i64| {
            if why.is_plain() {
                total.to_string()
            } else {
                format!("{why} = {total}")
            }
        };
        let (tone, text) = match event {
            Event::Started { enemies, .. } => {
                let names: Vec<String> = enemies.iter().map(|id| self.name(*id)).collect();
                (
                    Tone::Plain,
                    format!(
                        "{} {}.",
                        self.does(FighterId::HERO, "face"),
                        text::listed(&names, "and")
                    ),
                )
            }
            Event::Turn {
                side: Side::Player,
                turn,
            } => (Tone::Heading, format!("Turn {turn}")),
            Event::Turn {
                side: Side::Enemy, ..
            } => (Tone::Heading, "Enemy turn".into()),
            Event::Acted { actor, r#move, .. } | Event::Moved { actor, r#move } => {
                (Tone::Plain, format!("{} {move}.", self.does(*actor, "use")))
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
                let hitter = match cause {
                    Some(cause) if !attack => format!("{cause}: {}", self.does(*target, "take")),
                    _ if source == target => format!("{} a hit of", self.does(*target, "take")),
                    _ => format!("{} {} for", self.does(*source, "hit"), self.name(*target)),
                };
                let soaked = if *blocked > 0 {
                    format!(", {blocked} blocked")
                } else {
                    String::new()
                };
                let tone = if blocked == amount {
                    Tone::Plain
                } else {
                    helping(target, false)
                };
                (
                    tone,
                    format!("{hitter} {}{soaked}.", sum(why, (*amount).into())),
                )
            }
            Event::Killed { id, .. } => {
                (helping(id, false), format!("{}.", self.does(*id, "fall")))
            }
            Event::HeroDied => (
                Tone::Bad,
                format!("{}.", self.does(FighterId::HERO, "fall")),
            ),
            Event::Ended {
                result: FightResult::Won,
                ..
            } => (Tone::Good, "The fight is won.".into()),
            Event::Ended {
                result: FightResult::Lost,
                ..
            } => (Tone::Bad, "The fight is lost.".into()),
            Event::MoveSkipped {
                actor,
                r#move,
                cause,
            } => (
                helping(actor, false),
                format!("{} {move} ({cause}).", self.does(*actor, "skip")),
            ),
            Event::Intent {
                actor,
                r#move,
                replaced: true,
            } => (
                Tone::Plain,
                format!("{} its plan: {move} is next.", self.does(*actor, "change")),
            ),
            Event::HpChanged {
                target,
                change,
                cause,
                ..
            } => {
                let does = self.does(*target, if *change > 0 { "regain" } else { "lose" });
                (
                    helping(target, *change > 0),
                    format!("{does} {} health{}.", change.abs(), because(cause)),
                )
            }
            Event::MaxHpChanged {
                target,
                change,
                cause,
                ..
            } => (
                helping(target, true),
                format!(
                    "{} {change} maximum health{}.",
                    self.does(*target, "gain"),
                    because(cause)
                ),
            ),
            Event::BlockChanged {
                target,
                change: change @ 0..,
                cause,
                why,
                ..
            } => (
                Tone::Plain,
                format!(
                    "{} {} block{}.",
                    self.does(*target, "gain"),
                    sum(why, *change),
                    because(cause)
                ),
            ),
            Event::StatusChanged {
                target,
                status,
                stacks: 0,
                decayed: true,
                ..
            } => (
                Tone::Plain,
                format!("{status} wears off {}.", self.name(*target)),
            ),
            Event::StatusChanged {
                target,
                status,
                change,
                decayed: false,
                cause,
                ..
            } => {
                let does = self.does(*target, if *change > 0 { "gain" } else { "lose" });
                let cause = cause.clone().filter(|cause| cause != status);
                (
                    Tone::Plain,
                    format!("{does} {} {status}{}.", change.abs(), because(&cause)),
                )
            }
            Event::EnergyChanged {
                change: change @ 1..,
                refill: false,
                cause,
                ..
            } => (
                Tone::Good,
                format!(
                    "{} {change} energy{}.",
                    self.does(FighterId::HERO, "gain"),
                    because(cause)
                ),
            ),
            Event::Summoned { id, source, .. } => (
                helping(id, true),
                format!("{} {}.", self.does(*source, "summon"), self.name(*id)),
            ),
            Event::Prevented {
                target,
                what,
                cause,
            } => (
                Tone::Plain,
                text::capitalised(&format!("{cause} stops {what} on {}.", self.name(*target))),
            ),
            Event::Runaway { content } => (
                Tone::Bad,
                format!("{content} does too much at once; the rest is skipped."),
            ),
            Event::Kit(event) => (Tone::Plain, text::clean(&event.to_string())),
            Event::Intent { .. }
            | Event::BlockChanged { .. }
            | Event::StatusChanged { .. }
            | Event::EnergyChanged { .. } => {
                return None;
            }
        };
        K::reword(event, Line { tone, text }).filter(|line| !line.text.is_empty())
    }
}
