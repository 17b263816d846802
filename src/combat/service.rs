//! [`Combat`]: the hero, the fight if one runs, and every call on them.

use std::sync::Arc;

use serde_json::Value;

use super::defs::signal;
use super::log::Log;
use super::run::{Work, check_start};
use super::state::{Bodies, Body, Def, State};
use super::{
    Aim, Budget, CombatError, Context, Effects, Event, FightResult, Fighter, FighterId, Hero, Kit,
    MAX_SIGHT, Rules, Scene, Scope, Side, Start, Stats, StatusId, Verb, saturate,
};
use crate::rng::{Seed, Streams};

/// A hero whose health lasts from fight to fight, with a kit's state `K`.
///
/// Each call is one command. A refused call changes nothing. [`Combat::scene`] has everything that
/// only looks.
///
/// ```
/// use std::sync::Arc;
/// use forewarned::combat::{Combat, Rules, Start};
/// use forewarned::content::{Content, Pack};
/// use forewarned::rng::Seed;
///
/// let pack = r#"{
///     "settings": { "heroHealth": 30 },
///     "turn_enemies": [{
///         "id": "rat", "hp": 10,
///         "moves": [{ "id": "bite", "effects": [{ "type": "damage", "amount": 4 }] }]
///     }]
/// }"#;
/// let content = Content::load([Pack::from_text("rats", pack)])?;
/// let rules = Arc::new(Rules::new(content.definitions().clone(), ()));
///
/// let mut combat = Combat::new(rules, (), Seed(1));
/// combat.start(&Start::new(["rat"]))?;
/// combat.end_turn()?;
/// assert_eq!(combat.hero().hp(), 26);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Combat<K: Kit = ()> {
    pub(super) rules: Arc<Rules<K>>,
    pub(super) state: State<K>,
    pub(super) work: Work<K>,
}

impl<K: Kit> Clone for Combat<K> {
    /// The clone starts with no events waiting.
    fn clone(&self) -> Self {
        let mut work = Work::new(self.work.recording);
        work.budget.clone_from(&self.work.budget);
        work.forecast_budget.clone_from(&self.work.forecast_budget);
        Self {
            rules: self.rules.clone(),
            state: self.state.clone(),
            work,
        }
    }
}

/// Each of these is the [`Scope`] method of the same name, run as a command of its own.
macro_rules! commands {
    ($(
        $(#[doc = $doc:literal])*
        fn $name:ident($($argument:ident: $type:ty),*) -> $value:ty;
    )*) => {$(
        $(#[doc = $doc])*
        ///
        /// # Errors
        #[doc = concat!("As for [`Scope::", stringify!($name), "`].")]
        pub fn $name(&mut self, $($argument: $type),*) -> Result<$value, CombatError> {
            self.command(|scope| scope.$name($($argument),*))
        }
    )*};
}

/// Each of these is the [`Scene`] method of the same name.
macro_rules! getters {
    ($(fn $name:ident() -> $value:ty;)*) => {$(
        #[doc = concat!("See [`Scene::", stringify!($name), "`].")]
        pub fn $name(&self) -> $value {
            self.scene().$name()
        }
    )*};
}

impl<K: Kit> Combat<K> {
    /// The settings' hero at full health, outside any fight.
    pub fn new(rules: Arc<Rules<K>>, kit: K, seed: Seed) -> Self {
        let hero = rules.defs.hero().clone();
        Self::with_hero(rules, kit, seed, &hero)
    }

    /// Another hero at full health, outside any fight.
    pub fn with_hero(rules: Arc<Rules<K>>, kit: K, seed: Seed, hero: &Hero) -> Self {
        let state = State {
            kit,
            streams: Streams::new(seed),
            bodies: Bodies::with_hero(hero.health),
            fight: None,
            hero: hero.definition(),
            energy_per_turn: saturate(hero.energy.into()),
            relics: Vec::new(),
            items: Default::default(),
            relic_counters: Vec::new(),
            charges_used: Vec::new(),
            sight: hero.sight.min(MAX_SIGHT),
            gold: None,
            errands: Vec::new(),
            waiting: Vec::new(),
            history: Default::default(),
            is_elaborate: true,
            counted: rules.defs.counted.bits(),
            counted_in_reach: u64::MAX,
            question: None,
            piece_wakes: 0,
            keepsake_wakes: 0,
            status_wakes: 0,
            live_taps: rules.taps_waiting_for(None).into(),
            tapped_hooks: rules.always_awake,
            tapped_effects: rules.effect_types(rules.taps_waiting_for(None)),
            energy: 0,
            next_energy: None,
            aim: None,
            stats: Stats::default(),
            watched: rules.always_awake,
            log: Log::default(),
        };
        Self {
            rules,
            state,
            work: Work::new(true),
        }
    }

    /// Begins again with this much health and another seed, keeping every buffer.
    /// The relics stay, with their counters, and the kit's state is the caller's to reset.
    pub fn restart(&mut self, seed: Seed, health: u32) {
        let state = &mut self.state;
        state.streams.reseed(seed);
        state.fight = None;
        state.aim = None;
        state.waiting.clear();
        state.energy = 0;
        state.stats = Stats::default();
        state.log = Log::default();
        state.bodies[FighterId::HERO] = Body::hero(health);
        self.work.events.clear();
    }

    /// Between fights, makes the hero this one, at full health. In a fight it does nothing.
    pub fn refit(&mut self, hero: &Hero) {
        if self.active() {
            return;
        }
        self.state.hero = hero.definition();
        self.state.bodies = Bodies::with_hero(hero.health);
        self.state.energy_per_turn = saturate(hero.energy.into());
        self.state.sight = hero.sight.min(MAX_SIGHT);
    }

    /// Between fights, gives the hero the health that some other fight left, up to its maximum. It
    /// is no harm and no healing, so nothing answers it. In a fight it does nothing.
    pub fn carry_health(&mut self, hp: u32) {
        if !self.active() {
            let hero = &mut self.state.bodies[FighterId::HERO];
            hero.hp = hp.min(hero.max_hp);
        }
    }

    /// The rules.
    pub fn rules(&self) -> &Arc<Rules<K>> {
        &self.rules
    }

    /// Everything that can be looked at.
    #[inline]
    pub fn scene(&self) -> Scene<'_, K> {
        Scene {
            rules: &self.rules,
            state: &self.state,
        }
    }

    /// The game's streams.
    pub fn streams(&self) -> &Streams {
        &self.state.streams
    }

    /// The kit's state and the game's streams, for what a mode does between fights.
    pub fn kit_and_streams(&mut self) -> (&mut K, &mut Streams) {
        (&mut self.state.kit, &mut self.state.streams)
    }

    /// Switches events and the log on (the default) or off. The rules are the same either way.
    pub fn set_recording(&mut self, recording: bool) {
        self.work.recording = recording;
    }

    /// Whether events and the log are on.
    pub fn is_recording(&self) -> bool {
        self.work.recording
    }

    /// Charges every command of this copy, and of its clones, to a budget.
    /// Once that is spent their effects are skipped, so what they come to means nothing.
    pub(crate) fn charge_to(&mut self, budget: &Budget) {
        self.work.budget = Some(budget.clone());
    }

    /// The events since they were last taken.
    pub fn take_events(&mut self) -> Vec<Event<K::Event>> {
        std::mem::take(&mut self.work.events)
    }

    /// Runs a kit's own command, such as playing a card.
    #[inline(always)]
    pub fn command<T>(&mut self, command: impl FnOnce(&mut Scope<'_, K>) -> T) -> T {
        self.work.begin();
        let earlier_events = self.work.events.len();
        let mut scope = Scope {
            rules: &self.rules,
            state: &mut self.state,
            work: &mut self.work,
        };
        let value = command(&mut scope);
        scope.finish_command();
        if let Some(budget) = &self.work.budget {
            budget.spend(self.work.effort());
        }
        if self.work.dialogue.is_some() && self.return_to_question(earlier_events) {
            return value;
        }
        if self.work.events.len() > earlier_events {
            self.write_log(earlier_events);
        }
        // A definition for one fight goes only now, since the log needed its name.
        if self.state.fight.is_none() {
            self.state.bodies[FighterId::HERO].def = Def::Hero;
        }
        value
    }

    #[cold]
    pub(super) fn write_log(&mut self, from: usize) {
        let names = self.scene().fighter_names();
        self.state.log.append(&self.work.events[from..], names);
    }

    /// Starts a fight.
    ///
    /// # Errors
    /// [`CombatError::UnknownEnemy`], [`CombatError::NoEnemies`], [`CombatError::FightRunning`],
    /// [`CombatError::Fallen`] for the hero, [`CombatError::TooManyFighters`],
    /// [`CombatError::Cancelled`].
    pub fn start(&mut self, start: &Start) -> Result<(), CombatError> {
        let lineup = check_start(self.scene(), start)?;
        if self.scene().is_watched(signal::START) {
            self.command(|scope| scope.run_start_hook(&lineup))?;
            // The hook's effects may have felled the hero.
            check_start(self.scene(), start)?;
        }
        self.command(|scope| scope.start(start, lineup));
        Ok(())
    }

    /// Tests a condition, or carries out an action and says whether it could.
    pub fn script(&mut self, verb: &Verb) -> bool {
        match verb {
            Verb::StartFight(start) => self.start(start).is_ok(),
            Verb::FightActive(wanted) => self.active() == *wanted,
        }
    }

    /// Forgets all that the player can't know: the streams get this seed, and the kit's hidden
    /// piles a new order.
    pub fn blind(&mut self, seed: Seed) {
        self.state.blind(seed);
    }

    commands! {
        /// Runs a list of effects.
        fn apply(effects: &Effects, context: Context<'_>) -> ();
        /// Ends the turn.
        fn end_turn() -> ();
        /// Plays a move in a driven fight.
        fn act(actor: FighterId, name: &str, target: Option<FighterId>) -> ();
        /// Plays a move in a driven fight, at any number of targets.
        fn act_on(actor: FighterId, name: &str, targets: &[FighterId]) -> ();
        /// Closes the fight.
        fn end(result: FightResult) -> ();
        /// Spends energy.
        fn spend_energy(amount: u32) -> ();
        /// Adds energy.
        fn gain_energy(amount: u32) -> ();
        /// Heals a fighter.
        fn heal(target: FighterId, amount: u32) -> ();
        /// Takes health without a hit.
        fn lose_hp(target: FighterId, amount: u32) -> ();
        /// Raises maximum and current health.
        fn add_max_hp(target: FighterId, amount: u32) -> ();
        /// Adds or takes stacks.
        fn add_status(target: FighterId, status: StatusId, stacks: i64) -> ();
        /// Asks the player for a target.
        fn aim(aim: Aim) -> ();
        /// Answers or cancels the open aim.
        fn pick(target: Option<FighterId>) -> Value;
    }

    getters! {
        fn active() -> bool;
        fn side() -> Option<Side>;
        fn turn() -> u32;
        fn energy() -> u32;
        fn hero() -> Fighter<'_>;
        fn combatants() -> impl Iterator<Item = Fighter<'_>>;
        fn enemies() -> impl Iterator<Item = Fighter<'_>>;
        fn allies() -> impl Iterator<Item = Fighter<'_>>;
        fn aiming() -> Option<&Aim>;
        fn stats() -> Stats;
        fn kit() -> &K;
    }

    /// The events since they were last taken, which stay to be taken.
    pub(crate) fn events(&self) -> &[Event<K::Event>] {
        &self.work.events
    }
}
