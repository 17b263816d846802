//! Carrying out the rules.
//! [`Scope`] is one command in progress; each file here is one part of what it can do.

mod aim;
mod doubt;
mod effects;
mod health;
mod intents;
mod stacks;
mod start;
mod triggers;
mod turn;
mod values;

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::forecast::Note;
use super::state::State;
use super::{Budget, CombatError, Context, Event, FighterId, Kit, Rules, Scene};
use crate::rng::Streams;

pub(super) use doubt::Doubt;
pub(super) use start::check_start;

/// A few fighters, without an allocation.
type Ids = SmallVec<[FighterId; 8]>;

const MOST_TOUCHES: u32 = 100_000;
const MOST_DEPTH: u32 = 32;
/// Lists and effects that touch nobody cost time too.
const MOST_STEPS: u32 = 500_000;
/// So do the hooks and statuses that are looked through and do nothing.
const MOST_GLANCES: u64 = 50_000_000;
/// So many of those take about as long as one effect.
const GLANCES_AN_EFFECT: u64 = 16;
/// The effort of a command that does nothing.
const LEAST_EFFORT: u64 = 4;

/// What lives only while a command runs, and the buffers that it leaves for the next.
pub(super) struct Work<E> {
    pub recording: bool,
    pub events: Vec<Event<E>>,
    /// The final numbers, when a forecast asks for them.
    pub notes: Option<Vec<Note>>,
    /// In a forecast, someone who is kept on their feet, so that all that is coming to them can be
    /// seen.
    pub spared: Option<FighterId>,
    /// In a forecast with too many outcomes to try, what the draws may have changed.
    pub doubt: Option<Box<Doubt>>,
    /// For commands, while a bot is thinking.
    pub budget: Option<Budget>,
    /// For forecasts, while a view is being made.
    pub forecast_budget: Option<Budget>,
    queue: VecDeque<triggers::Queued>,
    touches: u32,
    steps: u32,
    glances: u64,
    /// How deep the running list is; 0 between lists.
    depth: u32,
    runaway: bool,
}

impl<E> Work<E> {
    pub fn new(recording: bool) -> Self {
        Self {
            recording,
            events: Vec::new(),
            notes: None,
            spared: None,
            doubt: None,
            budget: None,
            forecast_budget: None,
            queue: VecDeque::new(),
            touches: 0,
            steps: 0,
            glances: 0,
            depth: 0,
            runaway: false,
        }
    }

    #[inline]
    pub fn begin(&mut self) {
        self.touches = 0;
        self.steps = 0;
        self.glances = 0;
        self.runaway = self.budget.as_ref().is_some_and(Budget::is_spent);
    }

    /// All that the command has done so far, in effects' worth of time.
    pub fn effort(&self) -> u64 {
        LEAST_EFFORT
            + u64::from(self.touches)
            + u64::from(self.steps)
            + self.glances / GLANCES_AN_EFFECT
    }

    /// Counts looking through a list.
    /// Past the limit, the next target touched ends the command's effects.
    fn glance_at(&mut self, count: usize) {
        self.glances += count as u64;
        if self.glances > MOST_GLANCES {
            self.touches = MOST_TOUCHES;
        }
    }

    fn spares(&self, id: FighterId) -> bool {
        self.spared == Some(id) || self.doubt.as_ref().is_some_and(|doubt| doubt.covers(id))
    }
}

/// One command in progress: what a kit and its effect handlers act through.
///
/// Get one from [`Combat::command`](super::Combat::command).
/// Everything done in it shares one budget of effects.
pub struct Scope<'a, K: Kit = ()> {
    pub(super) rules: &'a Rules<K>,
    pub(super) state: &'a mut State<K>,
    pub(super) work: &'a mut Work<K::Event>,
}

impl<'a, K: Kit> Scope<'a, K> {
    /// The fight as it stands.
    pub fn scene(&self) -> Scene<'_, K> {
        Scene {
            rules: self.rules,
            state: self.state,
        }
    }

    /// The kit's tables, which can be held while the scope acts.
    pub fn tables(&self) -> &'a K::Tables {
        &self.rules.tables
    }

    /// The kit's state.
    pub fn kit(&mut self) -> &mut K {
        &mut self.state.kit
    }

    /// The kit's state and the game's streams, for a shuffle or a roll.
    pub fn kit_and_streams(&mut self) -> (&mut K, &mut Streams) {
        (&mut self.state.kit, &mut self.state.streams)
    }

    /// Reports an event of the kit's. It is not even made while recording is off.
    #[inline]
    pub fn report(&mut self, event: impl FnOnce() -> K::Event) {
        self.emit(move || Event::Kit(event()));
    }

    /// Like [`Scope::report`], for an event that is made from the kit's state.
    #[inline]
    pub fn report_on(&mut self, event: impl FnOnce(&K) -> K::Event) {
        if self.work.recording {
            record(&mut self.work.events, || Event::Kit(event(&self.state.kit)));
        }
    }

    fn emit(&mut self, event: impl FnOnce() -> Event<K::Event>) {
        if self.work.recording {
            record(&mut self.work.events, event);
        }
    }

    #[inline]
    fn note(&mut self, note: impl FnOnce() -> Note) {
        if let Some(notes) = &mut self.work.notes {
            record(notes, note);
        }
    }

    fn in_fight(&self) -> Result<(), CombatError> {
        if self.state.fight.is_some() {
            Ok(())
        } else {
            Err(CombatError::NoFight)
        }
    }

    fn require(&self, id: FighterId) -> Result<(), CombatError> {
        self.state
            .body(id)
            .map(drop)
            .ok_or(CombatError::UnknownFighter(id))
    }

    /// Skips the command's remaining effects, and says whose fault that is.
    fn give_up(&mut self, context: &Context<'_>) {
        if !std::mem::replace(&mut self.work.runaway, true) {
            self.work.queue.clear();
            let content = context.cause.map_or_else(
                || format!("An effect from {}", context.origin),
                ToString::to_string,
            );
            self.emit(|| Event::Runaway { content });
        }
    }
}

/// Out of line, so that making events and notes does not crowd the simulator's path.
fn record<T>(list: &mut Vec<T>, make: impl FnOnce() -> T) {
    list.push(make());
}
