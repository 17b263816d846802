//! Carrying out the rules.
//! [`Scope`] is one command in progress; each file here is one part of what it can do.

mod actions;
mod aim;
mod belongings;
mod doubt;
mod effects;
mod end;
mod energy;
mod events;
mod harm;
mod health;
mod hooks;
mod intents;
mod items;
mod losses;
mod moves;
mod plans;
mod pressure;
mod results;
mod stacks;
mod start;
mod threats;
mod triggers;
mod turn;
mod uncertain;
mod upkeep;
mod values;
mod waiting;

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::forecast::{EffectKey, Note};
use super::question::Dialogue;
use super::state::State;
use super::{
    Budget, CombatError, Context, EffectResult, Event, FighterId, Kit, Rules, Scene, Spared,
};
use crate::rng::Streams;

pub(super) use doubt::Doubt;
pub(crate) use events::Raised;
pub(super) use start::check_start;

/// A few fighters, without an allocation.
pub(super) type Ids = SmallVec<[FighterId; 8]>;

/// How often one command may apply an effect to a target. This and the next three limits stop
/// content that would loop for ever.
const MAX_APPLICATIONS: u32 = 100_000;
/// How long a chain of effect lists, each set off by the one before, may get.
const MAX_DEPTH: u32 = 32;
/// How many effects and triggers one command may consider: those with no target cost time too.
const MAX_STEPS: u32 = 500_000;
/// How many hooks and statuses one command may look through, even if none of them does anything.
const MAX_SCANNED: u64 = 50_000_000;
/// Looking through this many hooks or statuses takes about as long as one effect.
const SCANNED_PER_EFFECT: u64 = 16;
/// The effort of a command that does nothing.
const BASE_EFFORT: u64 = 4;

/// Scratch state for the running command. Its buffers are kept, so that a command need not
/// allocate.
pub(super) struct Work<K: Kit> {
    /// Whether events are made at all. The simulator turns this off.
    pub recording: bool,
    pub events: Vec<Event<K::Event>>,
    /// The final numbers, when a forecast asks for them.
    pub notes: Option<Vec<Note>>,
    pub spared: Spared,
    /// In a forecast with too many outcomes to try, what the draws may have changed.
    pub doubt: Option<Box<Doubt>>,
    /// For commands, while a bot is thinking.
    pub budget: Option<Budget>,
    /// For forecasts, while a view is being made.
    pub forecast_budget: Option<Budget>,
    /// The answers to its questions, while a mode is listening for them.
    pub dialogue: Option<Box<Dialogue<K>>>,
    /// How many questions it has asked.
    pub questions: u32,
    /// In a forecast of a waiting list, that list's numbers once it has run.
    kept_notes: Option<Vec<Note>>,
    /// The `later` whose list a forecast is about, until it has been played.
    awaited: Option<EffectKey>,
    /// A forecast is going through the turns before the one that it is about.
    is_skipping_turns: bool,
    /// A forecast is to stop before the player's next turn starts.
    stops_before_the_deal: bool,
    /// Triggers that wait for the running list to end.
    queue: VecDeque<triggers::Queued>,
    /// What the running effect has come to so far, in a list that refers to `last`.
    result: EffectResult,
    /// What the effect before it came to.
    last: EffectResult,
    /// An effect has asked for the player's turn to end.
    ends_turn: bool,
    applications: u32,
    steps: u32,
    scanned: u64,
    /// How deep the running list is; 0 between lists.
    depth: u32,
    /// The command has passed a limit, so its remaining effects are skipped.
    runaway: bool,
}

impl<K: Kit> Work<K> {
    pub fn new(recording: bool) -> Self {
        Self {
            recording,
            events: Vec::new(),
            notes: None,
            spared: Spared::Nobody,
            doubt: None,
            budget: None,
            forecast_budget: None,
            dialogue: None,
            questions: 0,
            kept_notes: None,
            awaited: None,
            is_skipping_turns: false,
            stops_before_the_deal: false,
            queue: VecDeque::new(),
            result: EffectResult::default(),
            last: EffectResult::default(),
            ends_turn: false,
            applications: 0,
            steps: 0,
            scanned: 0,
            depth: 0,
            runaway: false,
        }
    }

    /// Resets the limits for a new command.
    #[inline]
    pub fn begin(&mut self) {
        self.applications = 0;
        self.steps = 0;
        self.scanned = 0;
        self.questions = 0;
        self.runaway = self.budget.as_ref().is_some_and(Budget::is_spent);
    }

    /// All that the command has done so far, in effects' worth of time.
    pub fn effort(&self) -> u64 {
        BASE_EFFORT
            + u64::from(self.applications)
            + u64::from(self.steps)
            + self.scanned / SCANNED_PER_EFFECT
    }

    /// Counts looking through a list.
    /// Past the limit, the next application of an effect ends the command's effects.
    fn count_scan(&mut self, count: usize) {
        self.scanned += count as u64;
        if self.scanned > MAX_SCANNED {
            self.applications = MAX_APPLICATIONS;
        }
    }

    /// Whether a forecast keeps this fighter from falling.
    fn spares(&self, id: FighterId) -> bool {
        self.spared.includes(id) || self.doubt.as_ref().is_some_and(|doubt| doubt.covers(id))
    }
}

/// One command in progress: what a kit and its effect handlers act through.
///
/// Get one from [`Combat::command`](super::Combat::command).
/// Everything done in it shares one budget of effects.
///
/// ```
#[doc = example_setup!()]
/// # combat.start(&Start::new(["rat"]))?;
/// // In a fight against one rat, with 10 health, and 3 energy to spend:
/// let rat = FighterId::enemy(1);
/// combat.command(|scope| {
///     scope.spend_energy(1)?;
///     scope.lose_hp(rat, 3)
/// })?;
/// assert_eq!(combat.energy(), 2);
/// assert_eq!(combat.scene().fighter(rat)?.hp(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Scope<'a, K: Kit = ()> {
    pub(super) rules: &'a Rules<K>,
    pub(super) state: &'a mut State<K>,
    pub(super) work: &'a mut Work<K>,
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

    /// Records an event. It takes a closure so that no event is built while recording is off.
    fn emit(&mut self, event: impl FnOnce() -> Event<K::Event>) {
        if self.work.recording {
            record(&mut self.work.events, event);
        }
    }

    /// Records a final number, if a forecast is asking for them.
    fn note(&mut self, note: impl FnOnce() -> Note) {
        if let Some(notes) = &mut self.work.notes {
            record(notes, note);
        }
    }

    /// Whether this is a forecast's run, and not the game's.
    pub(crate) fn is_forecast(&self) -> bool {
        self.state.streams.script().is_some()
    }

    /// Whether the command's remaining effects are being skipped.
    pub(crate) fn is_halted(&self) -> bool {
        self.work.runaway
    }

    /// Whether the fight will end with the running list, whatever else that does.
    pub(crate) fn is_decided(&self) -> bool {
        let is_won = self.state.fight.is_some()
            && self.state.first_foe(FighterId::HERO).is_none()
            && self.work.queue.is_empty();
        is_won || !self.state.stands(FighterId::HERO)
    }

    /// Counts a kit's looking through so many things towards the command's limits.
    pub(crate) fn count_scan(&mut self, count: usize) {
        self.work.count_scan(count);
    }

    pub(super) fn halt(&mut self) {
        self.work.runaway = true;
        self.work.queue.clear();
    }

    fn require_fight(&self) -> Result<(), CombatError> {
        if self.state.fight.is_some() {
            Ok(())
        } else {
            Err(CombatError::NoFight)
        }
    }

    fn require_fighter(&self, id: FighterId) -> Result<(), CombatError> {
        match self.state.body(id) {
            Some(_) => Ok(()),
            None => Err(CombatError::UnknownFighter(id)),
        }
    }

    /// Skips the command's remaining effects, and reports the content that is to blame.
    #[cold]
    pub(super) fn abort_runaway(&mut self, context: &Context<'_>) {
        if self.work.runaway {
            return;
        }
        self.halt();
        let content = match context.cause {
            Some(cause) => cause.to_string(),
            None => format!("An effect from {}", context.origin),
        };
        self.emit(|| Event::Runaway { content });
    }
}

/// Kept out of line, since the simulator records nothing.
#[cold]
fn record<T>(list: &mut Vec<T>, make: impl FnOnce() -> T) {
    list.push(make());
}
