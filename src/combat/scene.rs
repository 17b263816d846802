//! Looking at a fight. Nothing here changes it or draws from a stream.

use std::hash::{Hash, Hasher};

use super::defs::{Action, ENEMIES};
use super::fighter::trigger_progress;
use super::state::{Def, State};
use super::{
    Aim, CombatError, Definitions, Enemy, Fighter, FighterId, Kit, Move, Rank, Rules, Side, Stats,
    StatusId,
};
use crate::data::Word;

/// A read-only view of the rules and the state: what taps, screens and bots look at.
///
/// ```
#[doc = example_setup!()]
/// # combat.start(&Start::new(["rat"]))?;
/// // In a fight against one rat, with 10 health:
/// let scene = combat.scene();
/// assert_eq!(scene.side(), Some(Side::Player));
///
/// let rat = scene.fighter(FighterId::enemy(1))?;
/// assert_eq!(rat.hp(), 10);
/// assert_eq!(rat.intent().map(|next| next.intent()), Some("attack"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Scene<'a, K: Kit = ()> {
    pub(super) rules: &'a Rules<K>,
    pub(super) state: &'a State<K>,
}

impl<K: Kit> Clone for Scene<'_, K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K: Kit> Copy for Scene<'_, K> {}

impl<'a, K: Kit> Scene<'a, K> {
    /// The definitions in play.
    pub fn definitions(self) -> &'a Definitions {
        &self.rules.defs
    }

    /// The kit's tables.
    pub fn tables(self) -> &'a K::Tables {
        &self.rules.tables
    }

    /// The kit's state.
    pub fn kit(self) -> &'a K {
        &self.state.kit
    }

    /// Whether a fight is running.
    pub fn active(self) -> bool {
        self.state.fight.is_some()
    }

    /// The side whose turn it is, in a fight.
    pub fn side(self) -> Option<Side> {
        self.state.fight.as_ref().map(|fight| fight.side)
    }

    /// The fight's turn number, or 0 outside one.
    pub fn turn(self) -> u32 {
        self.state.fight.as_ref().map_or(0, |fight| fight.turn)
    }

    /// The fight's kind.
    pub fn kind(self) -> Option<Rank> {
        self.state.fight.as_ref().map(|fight| fight.kind)
    }

    /// Whether a fight is running whose every move the caller plays.
    pub fn driven(self) -> bool {
        self.state.fight.as_ref().is_some_and(|fight| fight.driven)
    }

    /// Whether a driven fight is running in which either side may act at any time.
    pub fn free(self) -> bool {
        self.state.fight.as_ref().is_some_and(|fight| fight.free)
    }

    /// The player side's energy.
    pub fn energy(self) -> u32 {
        self.state.energy
    }

    /// The energy that each turn starts with.
    pub fn energy_per_turn(self) -> u32 {
        self.state.energy_per_turn
    }

    /// The totals of this fight, or of the last.
    pub fn stats(self) -> Stats {
        self.state.stats
    }

    /// The fighter with this id, fallen or not.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`].
    pub fn fighter(self, id: FighterId) -> Result<Fighter<'a>, CombatError> {
        match self.state.body(id) {
            Some(_) => Ok(self.known(id)),
            None => Err(CombatError::UnknownFighter(id)),
        }
    }

    /// Whether the fighter is in this fight and has not fallen.
    pub fn stands(self, id: FighterId) -> bool {
        self.state.stands(id)
    }

    /// Like [`Scene::fighter`], for an id that is known to exist. It panics on any other.
    pub(super) fn known(self, id: FighterId) -> Fighter<'a> {
        let body = &self.state.bodies[id];
        let def = self.state.def(&self.rules.defs, &body.def);
        let unnamed_hero =
            id == FighterId::HERO && matches!(&body.def, Def::Own(own) if !own.is_named());
        let name = if unnamed_hero {
            self.state.hero.named.name()
        } else {
            def.named.name()
        };
        Fighter {
            id,
            body,
            def,
            name,
            defs: &self.rules.defs,
        }
    }

    fn side_of(self, side: Side) -> impl Iterator<Item = Fighter<'a>> {
        (0..self.state.present(side).len()).map(move |index| self.known(FighterId::at(side, index)))
    }

    /// The hero.
    pub fn hero(self) -> Fighter<'a> {
        self.known(FighterId::HERO)
    }

    /// The allies in id order, the fallen too.
    pub fn allies(self) -> impl Iterator<Item = Fighter<'a>> {
        self.side_of(Side::Player).skip(1)
    }

    /// The enemies in id order, the fallen too.
    pub fn enemies(self) -> impl Iterator<Item = Fighter<'a>> {
        self.side_of(Side::Enemy)
    }

    /// The enemies of a fight that has just ended. A save does not keep them.
    pub(crate) fn last_enemies(self) -> impl Iterator<Item = Fighter<'a>> {
        let count = self.state.bodies.side(Side::Enemy).len();
        (0..count).map(move |index| self.known(FighterId::at(Side::Enemy, index)))
    }

    /// Everyone in id order, the fallen too.
    pub fn combatants(self) -> impl Iterator<Item = Fighter<'a>> {
        self.side_of(Side::Player).chain(self.enemies())
    }

    /// The ids of those who stand on a side, in id order.
    pub fn living(self, side: Side) -> impl Iterator<Item = FighterId> + Clone + 'a {
        self.state.living(side)
    }

    /// The enemy, if the fight has only ever had one, and it stands.
    pub(crate) fn lone_enemy(self) -> Option<FighterId> {
        match self.state.present(Side::Enemy) {
            [only] if only.stands() => Some(FighterId::enemy(1)),
            _ => None,
        }
    }

    /// The moves of the fighter, or else the definition, with this id.
    pub fn moves_of(self, id: &str) -> Option<&'a [Move]> {
        if let Ok(id) = id.parse()
            && let Ok(fighter) = self.fighter(id)
        {
            return Some(fighter.def().moves());
        }
        let defs = self.definitions();
        if let Some(index) = defs.catalog.get(ENEMIES, id) {
            return Some(defs.enemies[index].moves());
        }
        // An inline definition is known only through its fighter.
        self.combatants()
            .map(Fighter::def)
            .find(|def| def.named.key() == Word::new(id))
            .map(Enemy::moves)
    }

    /// The variables that a script can read.
    pub fn vars(self) -> Vec<(&'static str, serde_json::Value)> {
        vec![
            ("turns.active", self.active().into()),
            ("turns.turn", self.turn().into()),
            ("turns.energy", self.energy().into()),
            ("turns.hp", self.hero().hp().into()),
            ("turns.max_hp", self.hero().max_hp().into()),
        ]
    }

    /// The hero's relics, oldest first. They last from fight to fight.
    pub fn relics(self) -> &'a [StatusId] {
        &self.state.relics[self.modifiers().len()..]
    }

    /// Like [`Fighter::counter`], for a relic.
    pub fn relic_counter(self, relic: StatusId) -> Option<(u32, u32)> {
        trigger_progress(&self.state.relic_counters, relic, self.definitions())
    }

    /// The first release's name for [`Scene::relics`].
    pub fn charms(self) -> &'a [StatusId] {
        self.relics()
    }

    /// The first release's name for [`Scene::relic_counter`].
    pub fn charm_counter(self, relic: StatusId) -> Option<(u32, u32)> {
        self.relic_counter(relic)
    }

    /// The open aim.
    pub fn aiming(self) -> Option<&'a Aim> {
        self.state.aim.as_deref()
    }

    /// Who can be picked for an aim now, in id order.
    pub fn candidates(self, aim: &Aim) -> Vec<FighterId> {
        self.state
            .all_living()
            .filter(|id| aim.among.offers(*id))
            .collect()
    }

    /// Whether an action does anything in this kind of fight.
    pub(crate) fn allows(self, action: &Action) -> bool {
        self.rules.allows(action)
    }

    /// A fighter of this fight or of the last, until the next starts or the game is loaded.
    pub(crate) fn lingering(self, id: FighterId) -> Option<Fighter<'a>> {
        let is_there = id.index() < self.state.bodies.side(id.side()).len();
        is_there.then(|| self.known(id))
    }

    /// Equal where items, gold, plans and waiting lists are.
    pub(crate) fn hash_plans(self, hasher: &mut impl Hasher) {
        (self.state.gold, self.state.errands.len()).hash(hasher);
        for item in self.items() {
            item.0.hash(hasher);
        }
        for waiting in &self.state.waiting {
            (waiting.source, waiting.target, waiting.turns).hash(hasher);
        }
        for fighter in self.combatants() {
            let plan = &fighter.body.plan;
            (plan.intent, &plan.foresight).hash(hasher);
        }
    }
}
