//! The fight's log: events kept as they are, and put into words only when shown.

mod line;
mod names;
mod sentences;

use std::sync::Arc;

use super::{Event, Kit, Scene};
use crate::data::text;
use crate::shared_list::SharedList;
use names::FighterNames;

pub use line::{Line, Tone};

/// The newest lines that are shown and saved.
const MAX_LINES: usize = 2000;
/// Runaway content makes far more events than anyone would read.
const MAX_EVENTS_PER_COMMAND: usize = 500;

pub(super) struct Log<E> {
    chunks: SharedList<Chunk<E>>,
}

enum Chunk<E> {
    /// Lines from before a load.
    Loaded(Vec<Line>),
    /// One command's events, with the names that its fighters had.
    Events(Vec<Event<E>>, Arc<FighterNames>),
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
    pub fn from_lines(mut lines: Vec<Line>) -> Self {
        for line in &mut lines {
            line.text = text::clean(&line.text);
        }
        let mut log = Self::default();
        log.chunks.push(Chunk::Loaded(lines));
        log
    }

    /// Adds one command's events.
    pub fn append(&mut self, events: &[Event<E>], names: FighterNames) {
        let mut kept = Vec::new();
        for (index, event) in events.iter().enumerate() {
            let is_essential = matches!(
                event,
                Event::Runaway { .. } | Event::Ended { .. } | Event::Turn { .. }
            );
            if index < MAX_EVENTS_PER_COMMAND || is_essential {
                kept.push(event.clone());
            }
        }
        // Names seldom change, so chunks share them.
        let names = match self.latest_names() {
            Some(latest) if **latest == names => Arc::clone(latest),
            _ => Arc::new(names),
        };
        self.chunks.push(Chunk::Events(kept, names));
    }

    fn latest_names(&self) -> Option<&Arc<FighterNames>> {
        match self.chunks.last()? {
            Chunk::Events(_, names) => Some(names),
            Chunk::Loaded(_) => None,
        }
    }

    /// The newest `count` lines, oldest first.
    pub fn tail<K: Kit<Event = E>>(&self, count: usize) -> Vec<Line> {
        let count = count.min(MAX_LINES);
        let mut lines = Vec::new();
        for chunk in self.chunks.newest_first() {
            let room = count - lines.len();
            if room == 0 {
                break;
            }
            match chunk {
                Chunk::Loaded(loaded) => lines.extend(loaded.iter().rev().take(room).cloned()),
                Chunk::Events(events, names) => {
                    let newest_first = events
                        .iter()
                        .rev()
                        .filter_map(|event| names.log_line::<K>(event));
                    lines.extend(newest_first.take(room));
                }
            }
        }
        lines.reverse();
        lines
    }
}

impl<K: Kit> Scene<'_, K> {
    /// The log of this fight, or of the last: its newest 2,000 lines.
    pub fn log(self) -> Vec<Line> {
        self.log_tail(MAX_LINES)
    }

    /// The newest `count` lines of the log, oldest first.
    pub fn log_tail(self, count: usize) -> Vec<Line> {
        self.state.log.tail::<K>(count)
    }

    /// The log's line for each event of the last command; `None` for those that it leaves out.
    pub fn word_events(self, events: &[Event<K::Event>]) -> Vec<Option<Line>> {
        // The log has the names as they were, also when the command ended the fight.
        let names = match self.state.log.latest_names() {
            Some(names) => Arc::clone(names),
            None => Arc::new(self.fighter_names()),
        };
        events
            .iter()
            .map(|event| names.log_line::<K>(event))
            .collect()
    }
}
