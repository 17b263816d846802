//! The changing half of combat: plain data, cheap to clone.

use std::ops::{AddAssign, Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::defs::{Later, Roles};
use super::history::History;
use super::log::Log;
use super::plan::Plan;
use super::watch::LiveTaps;
use super::{
    Aim, Definitions, Effects, Enemy, EnemyId, FighterId, Kit, MAX_ITEMS, Polarity, Pressure,
    Question, Rank, Side, StatusId, saturate,
};
use crate::data::Named;
use crate::rng::{Seed, Streams};

/// A fight's totals, from the player side's point of view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Stats {
    /// The turn number reached.
    pub turns: u32,
    /// Health that enemies lost.
    pub damage_dealt: u32,
    /// Health that the player side lost.
    pub damage_taken: u32,
    /// Damage that the player side's block soaked.
    pub damage_blocked: u32,
    /// Enemies felled.
    pub kills: u32,
}

impl AddAssign for Stats {
    fn add_assign(&mut self, more: Self) {
        self.turns = self.turns.saturating_add(more.turns);
        self.damage_dealt = self.damage_dealt.saturating_add(more.damage_dealt);
        self.damage_taken = self.damage_taken.saturating_add(more.damage_taken);
        self.damage_blocked = self.damage_blocked.saturating_add(more.damage_blocked);
        self.kills = self.kills.saturating_add(more.kills);
    }
}

/// Everything about a [`Combat`](super::Combat) that play changes.
#[derive(Clone)]
pub(super) struct State<K: Kit> {
    pub kit: K,
    pub streams: Streams,
    /// After a fight its enemies and allies linger here, unseen, until the next.
    pub bodies: Bodies,
    pub fight: Option<Fight>,
    /// The hero's definition outside any one fight.
    pub hero: Arc<Enemy>,
    /// What the hero keeps from fight to fight: any modifiers, and then the relics, oldest first.
    pub relics: Vec<StatusId>,
    pub items: SmallVec<[StatusId; MAX_ITEMS]>,
    /// Like [`Body::counters`], for the relics and the items.
    pub relic_counters: Vec<Counter>,
    /// For each relic that has used any of its charges, how many.
    pub charges_used: Vec<(StatusId, u32)>,
    pub sight: u8,
    /// Only a campaign's hero has any, and the campaign saves it.
    pub gold: Option<u32>,
    /// `action` effects that the campaign has yet to carry out, oldest first.
    pub errands: Vec<Effects>,
    /// Oldest first.
    pub waiting: Vec<Waiting>,
    pub history: History,
    /// False only where a mode knows that the fight can't reach content which asks the player,
    /// changes the lasting deck or counts events.
    pub is_elaborate: bool,
    /// Bit filters of the events that go into the history, and of those that the fight's own
    /// content counts.
    pub counted: u64,
    pub counted_in_reach: u64,
    /// The question that a command has stopped at. Such a state is only for show.
    pub question: Option<Arc<Question>>,
    pub energy_per_turn: u32,
    pub energy: u32,
    /// For a pack's test: in place of `energy_per_turn`, once.
    pub next_energy: Option<u32>,
    pub aim: Option<Arc<Aim>>,
    pub stats: Stats,
    /// A bit filter of the hooks and events that anything might answer: where a bit is clear, no
    /// payload is built. It only saves time, so it is not saved.
    pub watched: u64,
    /// The parts of `watched` that the kit's pieces answer, that relics and items do, and that
    /// statuses do.
    pub piece_wakes: u64,
    pub keepsake_wakes: u64,
    pub status_wakes: u64,
    pub live_taps: LiveTaps,
    /// Bit filters of the hooks that those taps are on, and of the effect types that they may change.
    pub tapped_hooks: u64,
    pub tapped_effects: u64,
    pub log: Log<K::Event>,
}

/// The running fight. Its fields are the save format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fight {
    pub kind: Rank,
    pub label: Option<Arc<str>>,
    pub driven: bool,
    pub free: bool,
    pub side: Side,
    pub turn: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pressure: Option<Pressure>,
}

/// Each side's fighters in id order. The hero is always there.
#[derive(Clone, Debug)]
pub(super) struct Bodies(pub [Vec<Body>; 2]);

/// One fighter's state.
#[derive(Clone, Debug)]
pub(super) struct Body {
    pub def: Def,
    pub hp: u32,
    pub max_hp: u32,
    pub block: u32,
    /// Its number on screen: the lowest that was free when it appeared.
    pub number: u8,
    /// Oldest first. Add and remove them with [`Body::add_status`] and [`Body::remove_status`],
    /// which keep `roles` true.
    pub statuses: SmallVec<[StatusStack; 4]>,
    /// The union of its statuses' roles.
    pub roles: Roles,
    /// The filter bits of all that its statuses answer.
    pub wakes: u64,
    /// Progress of the triggers that answer only every so many events.
    pub counters: Vec<Counter>,
    pub plan: Plan,
    /// It has left the fight unkilled, and so counts as having no health.
    pub has_fled: bool,
}

/// Where a fighter's definition is.
#[derive(Clone, Debug)]
pub(super) enum Def {
    /// In [`State::hero`].
    Hero,
    /// In the definitions.
    Table(EnemyId),
    /// Here: it was given for this fighter alone.
    Own(Arc<Enemy>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct StatusStack {
    pub status: StatusId,
    /// Never 0, and below it only for a signed status.
    pub stacks: i32,
}

/// How many matching events a trigger with `every` has seen since it last ran.
#[derive(Clone, Copy, Debug)]
pub(super) struct Counter {
    pub status: StatusId,
    pub trigger: usize,
    pub count: u32,
}

/// A `later` list that has yet to run.
#[derive(Clone, Debug)]
pub(super) struct Waiting {
    pub list: Arc<Later>,
    /// How many of its source's side's turns have yet to start.
    pub turns: u32,
    pub source: FighterId,
    pub target: Option<FighterId>,
    pub x: i32,
    pub direct: bool,
    pub cause: Option<Named>,
    /// A forecast wants its numbers.
    pub is_previewed: bool,
}

impl StatusStack {
    /// Whether `remove_statuses` takes it.
    pub fn is_removed_as(self, polarity: Polarity, defs: &Definitions) -> bool {
        let status = defs.status(self.status);
        status.polarity.at_stacks(self.stacks) == polarity && !status.is_hidden
    }
}

impl Body {
    pub fn new(def: Def, hp: u32, number: u8) -> Self {
        Self {
            def,
            hp,
            max_hp: hp,
            block: 0,
            number,
            statuses: SmallVec::new(),
            roles: Roles::default(),
            wakes: 0,
            counters: Vec::new(),
            plan: Plan::default(),
            has_fled: false,
        }
    }

    /// The hero at full health, which is at least 1.
    pub fn hero(health: u32) -> Self {
        Self::new(Def::Hero, saturate(health.max(1).into()), 1)
    }

    pub fn stands(&self) -> bool {
        self.hp > 0
    }

    pub fn stacks(&self, status: StatusId) -> i32 {
        self.statuses
            .iter()
            .find(|stack| stack.status == status)
            .map_or(0, |stack| stack.stacks)
    }

    /// Takes on a status that it lacks.
    pub fn add_status(&mut self, defs: &Definitions, stack: StatusStack) {
        self.statuses.push(stack);
        let status = defs.status(stack.status);
        self.roles = self.roles.with(status.roles);
        self.wakes |= status.wakes;
    }

    /// Loses the status at this place in its list, and the progress of its triggers.
    pub fn remove_status(&mut self, defs: &Definitions, place: usize) {
        let status = self.statuses.remove(place).status;
        self.counters.retain(|counter| counter.status != status);
        let left = self.statuses.iter().map(|stack| defs.status(stack.status));
        self.wakes = left.clone().fold(0, |bits, status| bits | status.wakes);
        self.roles = left.fold(Roles::default(), |roles, status| roles.with(status.roles));
    }

    /// Drops all that lasts only for a fight, or for a life.
    pub fn clear_fight_state(&mut self) {
        self.block = 0;
        self.statuses.clear();
        self.roles = Roles::default();
        self.wakes = 0;
        self.counters.clear();
        self.plan = Plan::default();
    }
}

impl Bodies {
    pub fn with_hero(health: u32) -> Self {
        Self([vec![Body::hero(health)], Vec::new()])
    }

    pub fn side(&self, side: Side) -> &[Body] {
        &self.0[side as usize]
    }

    pub fn any(&self, side: Side, test: impl Fn(&Body) -> bool) -> bool {
        match self.side(side) {
            // Most sides are one fighter, and setting up a loop costs more than the test.
            [only] => test(only),
            bodies => bodies.iter().any(test),
        }
    }

    pub fn side_mut(&mut self, side: Side) -> &mut Vec<Body> {
        &mut self.0[side as usize]
    }
}

impl Index<FighterId> for Bodies {
    type Output = Body;

    #[inline(always)]
    fn index(&self, id: FighterId) -> &Body {
        &self.side(id.side())[id.index()]
    }
}

impl IndexMut<FighterId> for Bodies {
    #[inline(always)]
    fn index_mut(&mut self, id: FighterId) -> &mut Body {
        &mut self.side_mut(id.side())[id.index()]
    }
}

impl<K: Kit> State<K> {
    /// See [`Combat::blind`](super::Combat::blind).
    pub fn blind(&mut self, seed: Seed) {
        self.streams.reseed(seed);
        self.kit.blind(&mut self.streams);
    }

    /// The fighters that count now: outside a fight, only the hero.
    pub fn present(&self, side: Side) -> &[Body] {
        let bodies = self.bodies.side(side);
        match (&self.fight, side) {
            (Some(_), _) => bodies,
            (None, Side::Player) => &bodies[..1],
            (None, Side::Enemy) => &[],
        }
    }

    /// A fighter, if it is present.
    pub fn body(&self, id: FighterId) -> Option<&Body> {
        if self.fight.is_none() && id != FighterId::HERO {
            return None;
        }
        self.bodies.side(id.side()).get(id.index())
    }

    pub fn stands(&self, id: FighterId) -> bool {
        self.body(id).is_some_and(Body::stands)
    }

    pub fn living(&self, side: Side) -> impl Iterator<Item = FighterId> + Clone {
        let standing = self
            .present(side)
            .iter()
            .enumerate()
            .filter(|(_, body)| body.stands());
        standing.map(move |(index, _)| FighterId::at(side, index))
    }

    pub fn total_health(&self, side: Side) -> u64 {
        self.present(side).iter().map(|it| u64::from(it.hp)).sum()
    }

    /// The first standing fighter on the other side: the target when none is given.
    pub fn first_foe(&self, of: FighterId) -> Option<FighterId> {
        let side = of.side().other();
        let place = self.present(side).iter().position(Body::stands)?;
        Some(FighterId::at(side, place))
    }

    /// Everyone who is present, standing or not, in id order.
    pub fn all_ids(&self) -> impl Iterator<Item = FighterId> + use<K> {
        let ids = |side| (0..self.present(side).len()).map(move |index| FighterId::at(side, index));
        ids(Side::Player).chain(ids(Side::Enemy))
    }

    pub fn all_living(&self) -> impl Iterator<Item = FighterId> + Clone {
        self.living(Side::Player).chain(self.living(Side::Enemy))
    }

    pub fn def<'a>(&'a self, defs: &'a Definitions, def: &'a Def) -> &'a Enemy {
        match def {
            Def::Hero => &self.hero,
            Def::Table(id) => defs.enemy(*id),
            Def::Own(def) => def,
        }
    }

    /// Its counters go with the last of its kind.
    pub fn take_item(&mut self, place: usize) -> StatusId {
        let item = self.items.remove(place);
        if !self.items.contains(&item) {
            self.relic_counters.retain(|it| it.status != item);
        }
        item
    }
}
