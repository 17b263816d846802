//! Fighters appearing: at a fight's start, or summoned.

use smallvec::SmallVec;

use super::Scope;
use crate::combat::defs::{ENEMIES, field, signal};
use crate::combat::log::Log;
use crate::combat::state::{Body, Def, Fight};
use crate::combat::{
    CombatError, Datum, Definitions, EnemyId, Entrant, Event, FighterId, Kit, MAX_APPEARED,
    MAX_LIVING, Payload, Rank, Scene, Side, Start, Stats, saturate,
};
use crate::data::{Named, text};
use crate::rng::Stream;

const HEALTH: Stream = Stream::new("health");
const START_STACKS: Stream = Stream::new("start_stacks");

/// A start that has passed every check.
pub(in crate::combat) struct Lineup {
    allies: SmallVec<[Def; 4]>,
    enemies: SmallVec<[Def; 4]>,
    kind: Rank,
}

/// Finds a start's fighters, and makes every check that can refuse it. It changes nothing.
pub(in crate::combat) fn check_start<K: Kit>(
    scene: Scene<'_, K>,
    start: &Start,
) -> Result<Lineup, CombatError> {
    let defs = scene.definitions();
    let mut lineup = Lineup {
        allies: SmallVec::new(),
        enemies: SmallVec::new(),
        kind: Rank::Normal,
    };
    for entrant in &start.allies {
        lineup.allies.push(find_entrant(defs, entrant)?);
    }
    for entrant in &start.enemies {
        lineup.enemies.push(find_entrant(defs, entrant)?);
    }

    let friends = lineup.allies.len() + 1;
    let foes = lineup.enemies.len();
    if foes == 0 {
        return Err(CombatError::NoEnemies);
    }
    if scene.active() {
        return Err(CombatError::FightRunning);
    }
    if !scene.stands(FighterId::HERO) {
        return Err(CombatError::Fallen(FighterId::HERO));
    }
    if friends + foes > MAX_LIVING {
        return Err(CombatError::TooManyFighters(MAX_LIVING));
    }
    if friends.max(foes) > scene.rules.side_limit {
        return Err(CombatError::TooManyFighters(scene.rules.side_limit));
    }

    let enemies = lineup.enemies.iter().map(|def| scene.state.def(defs, def));
    let highest_rank = enemies.map(|def| def.rank).max();
    lineup.kind = start.kind.or(highest_rank).unwrap_or_default();
    Ok(lineup)
}

fn find_entrant(defs: &Definitions, entrant: &Entrant) -> Result<Def, CombatError> {
    match entrant {
        Entrant::Known(id) => Ok(Def::Table(*id)),
        Entrant::Inline(def) => Ok(Def::Own(def.clone())),
        Entrant::Id(id) => {
            let index = defs
                .catalog
                .find(ENEMIES, id)
                .map_err(CombatError::UnknownEnemy)?;
            Ok(Def::Table(EnemyId(index as u32)))
        }
    }
}

impl<K: Kit> Scope<'_, K> {
    #[cold]
    pub(in crate::combat) fn run_start_hook(&mut self, lineup: &Lineup) -> Result<(), CombatError> {
        let name = |def| self.state.def(&self.rules.defs, def).named.clone();
        let names: Vec<Named> = lineup.enemies.iter().map(name).collect();
        let payload = Payload::new()
            .with(
                field::ENEMIES,
                Datum::List(names.iter().map(Datum::from).collect()),
            )
            .with(field::KIND, lineup.kind.key());
        if self.fire(signal::START, payload).is_cancelled() {
            return Err(CombatError::Cancelled);
        }
        Ok(())
    }

    pub(in crate::combat) fn start(&mut self, start: &Start, lineup: Lineup) {
        let driven = start.driven;
        let kind = lineup.kind;
        let label = start
            .label
            .as_deref()
            .map(|label| text::clean(label).into());
        self.clear_last_fight();
        self.state.fight = Some(Fight {
            kind,
            label: label.clone(),
            driven,
            free: start.free && driven,
            side: Side::Player,
            turn: 0,
            pressure: None,
        });
        if let Some(hero) = &start.hero {
            self.state.bodies[FighterId::HERO].def = Def::Own(hero.0.clone());
        }
        for def in &lineup.allies {
            self.spawn(Side::Player, def.clone(), None);
        }
        for def in &lineup.enemies {
            self.spawn(Side::Enemy, def.clone(), None);
        }

        // The hero has the first place on the player side.
        let allies = (0..lineup.allies.len()).map(|index| FighterId::at(Side::Player, index + 1));
        let enemies = (0..lineup.enemies.len()).map(|index| FighterId::at(Side::Enemy, index));
        self.emit(|| Event::Started {
            enemies: enemies.clone().collect(),
            allies: allies.clone().collect(),
            driven,
            kind,
            label,
        });
        K::fight_started(self);

        if start.hero.is_some() {
            self.add_start_statuses(FighterId::HERO);
        }
        let others = allies.chain(enemies);
        for id in others.clone() {
            self.add_start_statuses(id);
        }
        for id in others {
            self.roll_intent(id);
        }
        self.start_side(Side::Player);
    }

    /// Drops the last fight's totals, log and fighters, and stops watching for its statuses.
    fn clear_last_fight(&mut self) {
        let state = &mut *self.state;
        state.stats = Stats::default();
        state.log = Log::default();
        state.watch_keepsakes(self.rules);
        state.history.clear();
        state.bodies[FighterId::HERO].has_fled = false;
        state.bodies.side_mut(Side::Player).truncate(1);
        state.bodies.side_mut(Side::Enemy).clear();
    }

    /// Adds a fighter to a side, with this health or else a roll of its definition's.
    fn spawn(&mut self, side: Side, def: Def, hp: Option<u32>) -> FighterId {
        let (least, most) = self.state.def(&self.rules.defs, &def).hp;
        let mut hp =
            hp.unwrap_or_else(|| least + self.state.streams.below(HEALTH, most - least + 1));
        if self.scene().is_watched(signal::APPEAR) {
            hp = self.run_appear_hook(side, &def, hp);
        }
        let bodies = self.state.bodies.side_mut(side);
        let is_free = |number: &u8| {
            !bodies
                .iter()
                .any(|body| body.stands() && body.number == *number)
        };
        let number = (1..u8::MAX).find(is_free).unwrap_or(u8::MAX);
        bodies.push(Body::new(def, hp, number));
        FighterId::at(side, bodies.len() - 1)
    }

    #[cold]
    fn run_appear_hook(&mut self, side: Side, def: &Def, hp: u32) -> u32 {
        let def = self.state.def(&self.rules.defs, def);
        let named = def.named.clone();
        let payload = Payload::of_appearance(&named, def.rank, side, hp);
        let hooked = self.fire(signal::APPEAR, payload).number(field::AMOUNT);
        hooked.map_or(hp, saturate).max(1)
    }

    fn add_start_statuses(&mut self, id: FighterId) {
        self.with_definition(id, |scope, def| {
            for (status, stacks) in &def.start {
                let above_least = scope.state.streams.below(START_STACKS, stacks.sides());
                scope.request_stacks(id, *status, stacks.least + i64::from(above_least), None);
            }
        });
    }

    /// Adds an enemy that nobody has summoned. Its number is one that no fighter has had.
    pub(crate) fn reinforce(&mut self, entrant: &Entrant) -> Option<FighterId> {
        let def = find_entrant(&self.rules.defs, entrant).ok()?;
        self.state.fight.as_ref()?;
        let id = self.spawn(Side::Enemy, def, None);
        let body = &mut self.state.bodies[id];
        body.number = id.index() as u8 + 1;
        if let Some(pressure) = self.state.fight.as_mut()?.pressure.as_mut() {
            pressure.allow_for(body.hp);
        }
        self.add_start_statuses(id);
        Some(id)
    }

    pub(super) fn summon(&mut self, source: FighterId, enemy: EnemyId, hp: Option<u32>) {
        let state = &*self.state;
        let side = source.side();
        let has_room = state.bodies.side(side).len() < MAX_APPEARED
            && state.living(side).count() < self.rules.side_limit
            && state.all_living().count() < MAX_LIVING;
        if state.fight.is_none() || !has_room || hp == Some(0) {
            return;
        }
        let id = self.spawn(side, Def::Table(enemy), hp);
        let def = &self.rules.defs.enemy(enemy).named;
        let body = &mut self.state.bodies[id];
        body.plan.just_summoned = true;
        let hp = body.hp;
        self.emit(|| Event::Summoned {
            id,
            def: def.clone(),
            source,
            hp,
        });
        self.add_start_statuses(id);
        self.roll_intent(id);
    }
}
