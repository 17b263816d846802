//! Making a held key act once.
//!
//! A terminal reports a held key as a press, a gap, and then a quick stream of presses. The first
//! of that stream looks just like a deliberate second press, so it is kept back until it is known
//! whether more follow.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use crossterm::event::{KeyEvent, KeyEventKind};

/// Systems wait 250 to 660 ms before the first repeat.
const FIRST_GAP: RangeInclusive<Duration> = Duration::from_millis(180)..=Duration::from_millis(750);
/// Between later repeats.
/// Keys closer than this came in one packet, which says nothing of how they were typed.
const LATER_GAP: RangeInclusive<Duration> = Duration::from_millis(12)..=Duration::from_millis(100);
/// More of one key than this in a packet are repeats that a slow link has bunched.
const MOST_IN_A_PACKET: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Press {
    pub key: KeyEvent,
    pub at: Instant,
}

/// What a key would cost if it acted again by mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Stake {
    /// It may repeat, as the arrows do.
    Nothing,
    /// Twice in quick succession may be meant: to aim, and to pick.
    Play,
    Turn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Pressed,
    /// It came again after the first gap, and so many times quickly since.
    MayBeHeld(u32),
    Held,
}

#[derive(Debug, Default)]
pub(in crate::tui) struct RepeatFilter {
    last: Option<Press>,
    state: State,
    kept_back: Vec<Press>,
}

impl RepeatFilter {
    /// Takes a press, and gives those that are to act now, oldest first.
    pub fn take(&mut self, press: Press, stake: Stake) -> Vec<Press> {
        let same_key = self
            .last
            .replace(press)
            .filter(|last| last.key.code == press.key.code);
        let gap = same_key.map(|last| press.at.saturating_duration_since(last.at));
        let most_meant = if stake == Stake::Turn { 0 } else { 1 };
        let is_quick = gap.is_some_and(|gap| gap <= *LATER_GAP.end());
        self.state = match (self.state, gap) {
            _ if press.key.kind == KeyEventKind::Repeat => State::Held,
            (State::Held, Some(gap)) if gap < *FIRST_GAP.start() => State::Held,
            (State::MayBeHeld(count), Some(gap)) if LATER_GAP.contains(&gap) => {
                if count < most_meant {
                    State::MayBeHeld(count + 1)
                } else {
                    State::Held
                }
            }
            (State::MayBeHeld(_), _)
                if is_quick
                    && (stake == Stake::Turn || self.kept_back.len() >= MOST_IN_A_PACKET) =>
            {
                State::Held
            }
            (doubtful @ State::MayBeHeld(_), _) if is_quick => doubtful,
            (_, Some(gap)) if FIRST_GAP.contains(&gap) => State::MayBeHeld(0),
            _ => State::Pressed,
        };
        let mut acting = if is_quick && self.state != State::Pressed {
            Vec::new()
        } else {
            self.release()
        };
        match self.state {
            _ if stake == Stake::Nothing => acting.push(press),
            State::Pressed => acting.push(press),
            State::MayBeHeld(_) => self.kept_back.push(press),
            State::Held => self.kept_back.clear(),
        }
        acting
    }

    /// When the presses that are kept back will be known to be deliberate.
    pub fn due(&self) -> Option<Instant> {
        self.kept_back
            .last()
            .map(|press| press.at + *LATER_GAP.end())
    }

    pub fn release(&mut self) -> Vec<Press> {
        std::mem::take(&mut self.kept_back)
    }

    /// For a terminal that reports when a key is let go: its next press is surely another.
    pub fn let_go(&mut self) {
        self.last = None;
    }
}
