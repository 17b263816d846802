//! The immutable half of combat: definitions, a kit's tables, effect handlers and taps.

mod call;
mod kit;
mod threats;

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

pub use call::Call;
pub use kit::Kit;
pub(crate) use threats::{Threat, ThreatRules};

use super::defs::{Action, Detail, Hook, signal};
use super::{Context, Definitions, Evaluator, Payload, Raised, Scene, Scope, StatusId};
use crate::data::{Named, Owner, Word, text};
use crate::turns::LoadError;

type Handler<K> = Box<dyn Fn(&mut Scope<'_, K>, &Call<'_>) + Send + Sync>;
type CodeTap<K> = Box<dyn Fn(Scene<'_, K>, &mut Payload<'_>) + Send + Sync>;

pub(super) struct Tap<K: Kit> {
    /// The digest of the name of the hook that it taps.
    pub hook: u64,
    /// What the log calls it.
    pub named: Named,
    priority: i64,
    /// The status, relic or item without which it can't run.
    pub waits_for: Option<StatusId>,
    /// On `turns.effect`, the filter bits of the effect types that it may change. Else none.
    pub effect_types: u64,
    pub body: TapBody<K>,
}

impl<K: Kit> Tap<K> {
    /// Each hook's taps are kept together, in the order in which they run.
    fn order(&self) -> (u64, Reverse<i64>) {
        (self.hook, Reverse(self.priority))
    }
}

/// One of the rules' taps. They sort into running order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TapId {
    /// The digest of its hook's name, so that a hook's taps are found without looking at any.
    hook: u64,
    pub index: usize,
}

/// Those of some taps that are a hook's. Both lists are in order.
pub(super) fn taps_of<'a>(hook: Word<'_>, among: &'a [TapId]) -> &'a [TapId] {
    let is_earlier = |tap: &&TapId| tap.hook < hook.digest();
    let is_its = |tap: &&TapId| tap.hook == hook.digest();
    let rest = &among[among.iter().take_while(is_earlier).count()..];
    &rest[..rest.iter().take_while(is_its).count()]
}

/// The taps, by what they wait for.
struct TapIndex {
    always: Vec<TapId>,
    by_status: Vec<Vec<TapId>>,
}

pub(super) enum TapBody<K: Kit> {
    /// An index into the definitions' hooks.
    Content(usize),
    Code(CodeTap<K>),
}

/// Everything that decides what happens in a fight, and never changes during one.
/// Share it in an [`Arc`].
///
/// ```
/// use std::sync::Arc;
/// use forewarned::combat::{Combat, Rules, Start};
/// use forewarned::content::Content;
/// use forewarned::rng::Seed;
///
/// let mut rules = Rules::new(Content::shipped().definitions().clone(), ());
/// rules.on("turns.hit", |_, hit| hit.cancel());
///
/// let mut combat = Combat::new(Arc::new(rules), (), Seed(1));
/// combat.start(&Start::new(["brute"]))?;
/// combat.end_turn()?;
/// assert_eq!(combat.hero().hp(), combat.hero().max_hp());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Rules<K: Kit = ()> {
    pub(super) defs: Arc<Definitions>,
    pub(super) tables: K::Tables,
    /// Indexed like the vocabulary's effect types.
    pub(super) handlers: Vec<Option<Handler<K>>>,
    /// In running order.
    pub(super) taps: Vec<Tap<K>>,
    /// Worked out when a fight first asks, by when all the taps are there.
    tap_index: OnceLock<TapIndex>,
    /// The filter bits of the hooks that have a tap which needs no status or relic to run.
    pub(super) always_awake: u64,
    pub(super) side_limit: usize,
    pub(super) pieces: Option<PieceRules<K>>,
    pub(super) threats: Option<ThreatRules<K>>,
    /// A way to lose that is the kit's own.
    pub(super) is_lost: fn(Scene<'_, K>) -> bool,
    summons: bool,
    energy: bool,
    plans: bool,
}

/// How the core reaches the pieces of a kit whose pieces can be counted and have triggers.
pub(crate) struct PieceRules<K: Kit> {
    /// How many a selection has.
    pub count: fn(&mut Evaluator<'_, K>, &dyn Detail, &Context<'_>) -> i64,
    /// What they cost together.
    pub cost: fn(&mut Evaluator<'_, K>, &dyn Detail, &Context<'_>) -> i64,
    /// Queues their triggers.
    pub answer: fn(&mut Scope<'_, K>, &Raised<'_, '_>),
    /// The filter bits of all that they answer.
    pub wakes: fn(&K, &K::Tables) -> u64,
}

impl<K: Kit> Clone for PieceRules<K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K: Kit> Copy for PieceRules<K> {}

impl<K: Kit> Rules<K> {
    /// The rules of some content, with its hooks tapped and no handlers yet.
    pub fn new(defs: Arc<Definitions>, tables: K::Tables) -> Self {
        let tap = |(index, hook): (usize, &Hook)| Tap {
            hook: hook.taps.key().digest(),
            named: hook.named.clone(),
            priority: hook.priority,
            waits_for: hook.waits_for(),
            effect_types: hook.effect_types(),
            body: TapBody::Content(index),
        };
        let mut taps: Vec<_> = defs.hooks.iter().enumerate().map(tap).collect();
        taps.sort_by_key(Tap::order);
        let unconditional = defs.hooks.iter().filter(|hook| hook.waits_for().is_none());
        Self {
            always_awake: unconditional.fold(0, |bits, hook| bits | hook.taps.key().bit()),
            handlers: defs.vocabulary.effects.iter().map(|_| None).collect(),
            taps,
            tap_index: OnceLock::new(),
            tables,
            defs,
            side_limit: super::MAX_LIVING,
            pieces: None,
            threats: None,
            is_lost: |_| false,
            summons: true,
            energy: true,
            plans: true,
        }
    }

    /// The definitions.
    pub fn definitions(&self) -> &Definitions {
        &self.defs
    }

    /// The kit's tables.
    pub fn tables(&self) -> &K::Tables {
        &self.tables
    }

    /// Gives an effect type its handler, which runs once for each target and repetition.
    /// A type without one does nothing, and is left out of descriptions.
    /// If both you and the game have declared the name, the handler is for yours.
    ///
    /// # Errors
    /// If the content's [`Vocabulary`](super::Vocabulary) does not declare the type.
    pub fn register_effect(
        &mut self,
        name: &str,
        handler: impl Fn(&mut Scope<'_, K>, &Call<'_>) + Send + Sync + 'static,
    ) -> Result<&mut Self, LoadError> {
        let Some(index) = self.find_effect(name, Owner::User) else {
            let declared = self.defs.vocabulary.effects.iter();
            let names = declared.map(|effect| effect.name.as_str());
            return Err(text::unknown("declared effect type", name, names).into());
        };
        self.handlers[index] = Some(Box::new(handler));
        Ok(self)
    }

    /// Like [`Rules::register_effect`], for a type that a shipped kit has declared.
    pub(crate) fn register_shipped_effect(
        &mut self,
        name: &str,
        handler: fn(&mut Scope<'_, K>, &Call<'_>),
    ) {
        let index = self.find_effect(name, Owner::Shipped);
        self.handlers[index.expect("a shipped kit declares its effects")] = Some(Box::new(handler));
    }

    fn find_effect(&self, name: &str, prefers: Owner) -> Option<usize> {
        let declared = self.defs.vocabulary.effects.iter().enumerate();
        let named = declared.filter(|(_, effect)| effect.name == Word::new(name));
        let (index, _) = prefers.pick(named, |(_, effect)| effect.owner)?;
        Some(index)
    }

    /// Taps a hook at priority 0, after the content's taps of that priority.
    pub fn on(
        &mut self,
        hook: &str,
        tap: impl Fn(Scene<'_, K>, &mut Payload<'_>) + Send + Sync + 'static,
    ) -> &mut Self {
        self.on_with(hook, "a rule", 0, tap)
    }

    /// Taps a hook with a priority (higher runs first) and a name for the log.
    pub fn on_with(
        &mut self,
        hook: &str,
        name: &str,
        priority: i64,
        tap: impl Fn(Scene<'_, K>, &mut Payload<'_>) + Send + Sync + 'static,
    ) -> &mut Self {
        let hook = Word::new(hook);
        let named = Named::new(&text::clean(name), None);
        self.always_awake |= hook.bit();
        let tap = Tap {
            hook: hook.digest(),
            named,
            priority,
            waits_for: None,
            effect_types: if hook == signal::EFFECT { u64::MAX } else { 0 },
            body: TapBody::Code(Box::new(tap)),
        };
        let place = self.taps.partition_point(|it| it.order() <= tap.order());
        self.taps.insert(place, tap);
        self.tap_index.take();
        self
    }

    /// The taps that wait for a status, relic or item, or else for nothing.
    pub(super) fn taps_waiting_for(&self, status: Option<StatusId>) -> &[TapId] {
        let index = self.tap_index.get_or_init(|| self.index_taps());
        match status {
            Some(status) => &index.by_status[status.0 as usize],
            None => &index.always,
        }
    }

    /// The filter bits of the effect types that these taps may change.
    pub(super) fn effect_types(&self, taps: &[TapId]) -> u64 {
        let taps = taps.iter().map(|tap| &self.taps[tap.index]);
        taps.fold(0, |bits, tap| bits | tap.effect_types)
    }

    fn index_taps(&self) -> TapIndex {
        let mut index = TapIndex {
            always: Vec::new(),
            by_status: vec![Vec::new(); self.defs.statuses.len()],
        };
        for (place, tap) in self.taps.iter().enumerate() {
            let id = TapId {
                hook: tap.hook,
                index: place,
            };
            match tap.waits_for {
                Some(status) => index.by_status[status.0 as usize].push(id),
                None => index.always.push(id),
            }
        }
        index
    }

    /// For a game with no place for a newcomer: `summon` does nothing, and is left out of
    /// descriptions.
    pub fn without_summons(&mut self) -> &mut Self {
        self.summons = false;
        self
    }

    /// For a game that does not spend the core's energy: `gain_energy` does nothing, and is left
    /// out of descriptions.
    pub fn without_energy(&mut self) -> &mut Self {
        self.energy = false;
        self
    }

    /// For a game in which a fixed cast choose their moves. Effects that need summons, energy,
    /// intents, items or a way out do nothing, and are left out of descriptions.
    pub(crate) fn for_chosen_moves(&mut self) -> &mut Self {
        self.plans = false;
        self.without_summons().without_energy()
    }

    pub(crate) fn set_pieces(&mut self, pieces: PieceRules<K>) {
        self.pieces = Some(pieces);
    }

    /// After [`Rules::for_chosen_moves`], lets effects read and change the kit's threats in place of
    /// intents. Items and delayed effects work too.
    pub(crate) fn set_threats(&mut self, threats: ThreatRules<K>) {
        self.threats = Some(threats);
    }

    /// A fight that ends while this holds is lost, even if the other side is beaten.
    pub(crate) fn set_loss_condition(&mut self, is_lost: fn(Scene<'_, K>) -> bool) {
        self.is_lost = is_lost;
    }

    /// Whether an action does anything under these rules.
    pub(crate) fn allows(&self, action: &Action) -> bool {
        match action {
            Action::Summon(_) => self.summons,
            Action::GainEnergy | Action::LoseEnergy => self.energy,
            Action::Flee | Action::EndTurn | Action::Foresee | Action::Redirect(_) => self.plans,
            Action::Replan
            | Action::Stall
            | Action::Postpone
            | Action::Hurry { .. }
            | Action::GainItem(_)
            | Action::Later(_)
            | Action::Advance => self.plans || self.threats.is_some(),
            Action::Registered { handler, .. } | Action::Detailed { handler, .. } => {
                matches!(self.handlers.get(*handler), Some(Some(_)))
            }
            _ => true,
        }
    }

    /// Lets at most this many stand on each side. The whole fight never holds more than 64.
    pub fn limit_side(&mut self, living: usize) -> &mut Self {
        self.side_limit = living.clamp(1, super::MAX_LIVING);
        self
    }
}
