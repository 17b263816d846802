//! Making a held key act once.
//!
//! A terminal reports a held key as a press, a gap, and then a quick stream of presses. The first
//! of that stream looks just like a deliberate second press, so it is left pending until it is
//! known whether more follow.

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
    /// The key came again after the first gap. This counts the quick presses since then.
    MayBeHeld(u32),
    Held,
}

#[derive(Debug, Default)]
pub(in crate::tui) struct RepeatFilter {
    last: Option<Press>,
    state: State,
    /// Presses that may yet prove to be repeats.
    pending: Vec<Press>,
}

impl RepeatFilter {
    /// Takes a press, and gives those that are to act now, oldest first.
    pub fn filter(&mut self, press: Press, stake: Stake) -> Vec<Press> {
        let gap = self.gap_before(press);
        self.last = Some(press);
        self.state = match gap {
            _ if press.key.kind == KeyEventKind::Repeat => State::Held,
            Some(gap) => self.state_after(gap, stake),
            None => State::Pressed,
        };

        let is_quick = gap.is_some_and(|gap| gap <= *LATER_GAP.end());
        let continues_a_stream = is_quick && self.state != State::Pressed;
        let mut acting = if continues_a_stream {
            Vec::new()
        } else {
            self.take_pending()
        };
        match self.state {
            _ if stake == Stake::Nothing => acting.push(press),
            State::Pressed => acting.push(press),
            State::MayBeHeld(_) => self.pending.push(press),
            State::Held => self.pending.clear(),
        }
        acting
    }

    /// The time since the last press, if that was of the same key.
    fn gap_before(&self, press: Press) -> Option<Duration> {
        let last = self.last.filter(|last| last.key.code == press.key.code)?;
        Some(press.at.saturating_duration_since(last.at))
    }

    /// The state once the same key has come again.
    fn state_after(&self, gap: Duration, stake: Stake) -> State {
        match self.state {
            State::Held if gap < *FIRST_GAP.start() => State::Held,
            State::MayBeHeld(count) if LATER_GAP.contains(&gap) => {
                let may_be_a_double_tap = count == 0 && stake != Stake::Turn;
                if may_be_a_double_tap {
                    State::MayBeHeld(count + 1)
                } else {
                    State::Held
                }
            }
            // It came in the same packet as the last.
            State::MayBeHeld(count) if gap < *LATER_GAP.start() => {
                if stake == Stake::Turn || self.pending.len() >= MOST_IN_A_PACKET {
                    State::Held
                } else {
                    State::MayBeHeld(count)
                }
            }
            _ if FIRST_GAP.contains(&gap) => State::MayBeHeld(0),
            _ => State::Pressed,
        }
    }

    /// When the pending presses will be known to be deliberate.
    pub fn due(&self) -> Option<Instant> {
        let last = self.pending.last()?;
        Some(last.at + *LATER_GAP.end())
    }

    pub fn take_pending(&mut self) -> Vec<Press> {
        std::mem::take(&mut self.pending)
    }

    /// For a terminal that reports when a key is let go: its next press is surely another.
    pub fn key_released(&mut self) {
        self.last = None;
    }
}
