//! Fighters appearing: at a fight's start, or summoned.

use smallvec::SmallVec;

use super::Scope;
use crate::combat::defs::{ENEMIES, field, signal};
use crate::combat::log::Log;
use crate::combat::state::{Body, Def, Fight};
use crate::combat::{
    CombatError, Datum, EnemyId, Entrant, Event, FighterId, Kit, MAX_APPEARED, MAX_LIVING, Payload,
    Rank, Scene, Side, Start, Stats,
};
use crate::data::text;
use crate::rng::Stream;

const HEALTH: Stream = Stream::new("health");

/// A start that has passed every check.
pub(in crate::combat) struct Lineup {
    allies: SmallVec<[Def; 4]>,
    enemies: SmallVec<[Def; 4]>,
    kind: Rank,
}

pub(in crate::combat) fn check_start<K: Kit>(
    scene: Scene<'_, K>,
    start: &Start,
) -> Result<Lineup, CombatError> {
    let defs = scene.definitions();
    let find = |entrant: &Entrant| match entrant {
        Entrant::Known(id) => Ok(Def::Table(*id)),
        Entrant::Inline(def) => Ok(Def::Own(def.clone())),
        Entrant::Id(id) => defs
            .catalog
            .find(ENEMIES, id)
            .map(|index| Def::Table(EnemyId(index as u32)))
            .map_err(CombatError::UnknownEnemy),
    };
    let mut lineup = Lineup {
        allies: SmallVec::new(),
        enemies: SmallVec::new(),
        kind: Rank::Normal,
    };
    for (entrants, found) in [
        (&start.allies, &mut lineup.allies),
        (&start.enemies, &mut lineup.enemies),
    ] {
        entrants
            .iter()
            .try_for_each(|entrant| find(entrant).map(|def| found.push(def)))?;
    }
    let friends = lineup.allies.len() + 1;
    let foes = lineup.enemies.len();
    match scene.rules.side_limit {
        _ if foes == 0 => return Err(CombatError::NoEnemies),
        _ if scene.active() => return Err(CombatError::FightRunning),
        _ if !scene.stands(FighterId::HERO) => return Err(CombatError::Fallen(FighterId::HERO)),
        _ if friends + foes > MAX_LIVING => return Err(CombatError::TooManyFighters(MAX_LIVING)),
        limit if friends.max(foes) > limit => return Err(CombatError::TooManyFighters(limit)),
        _ => {}
    }
    let enemies = lineup.enemies.iter().map(|def| scene.state.def(defs, def));
    let kind = start
        .kind
        .or(enemies.clone().map(|def| def.rank).max())
        .unwrap_or_default();
    if scene.is_watched(signal::START) {
        let ids = Datum::List(enemies.map(|def| (&def.named).into()).collect());
        if scene
            .fire(
                signal::START,
                Payload::new()
                    .with(field::ENEMIES, ids)
                    .with(field::KIND, kind.key()),
            )
            .is_cancelled()
        {
            return Err(CombatError::Cancelled);
        }
    }
    lineup.kind = kind;
    Ok(lineup)
}

impl<K: Kit> Scope<'_, K> {
    pub(in crate::combat) fn start(&mut self, start: &Start, lineup: Lineup) {
        let driven = start.driven;
        let kind = lineup.kind;
        let label = start
            .label
            .as_deref()
            .map(|label| text::clean(label).into());
        let state = &mut *self.state;
        let free = start.free && driven;
        state.fight = Some(Fight {
            kind,
            label: label.clone(),
            driven,
            free,
            side: Side::Player,
            turn: 0,
        });
        state.stats = Stats::default();
        state.log = Log::default();
        state.awake = self.rules.always_awake;
        state
            .charms
            .iter()
            .for_each(|charm| state.awake |= self.rules.defs.status(*charm).wakes);
        state.bodies.side_mut(Side::Player).truncate(1);
        state.bodies.side_mut(Side::Enemy).clear();
        if let Some(hero) = &start.hero {
            state.bodies[FighterId::HERO].def = Def::Own(hero.0.clone());
        }
        for (side, defs) in [
            (Side::Player, &lineup.allies),
            (Side::Enemy, &lineup.enemies),
        ] {
            for def in defs {
                self.appear(side, def.clone(), None);
            }
        }
        let ids =
            |side, skip, count| (skip..skip + count).map(move |index| FighterId::at(side, index));
        let allies = ids(Side::Player, 1, lineup.allies.len());
        let enemies = ids(Side::Enemy, 0, lineup.enemies.len());
        self.emit(|| Event::Started {
            enemies: enemies.clone().collect(),
            allies: allies.clone().collect(),
            driven,
            kind,
            label,
        });
        K::fight_started(self);
        let hero = start.hero.as_ref().map(|_| FighterId::HERO);
        hero.into_iter()
            .chain(allies.clone())
            .chain(enemies.clone())
            .for_each(|id| self.add_start_statuses(id));
        allies.chain(enemies).for_each(|id| self.roll_intent(id));
        self.start_side(Side::Player);
    }

    fn appear(&mut self, side: Side, def: Def, hp: Option<u32>) -> FighterId {
        let (least, most) = self.state.def(&self.rules.defs, &def).hp;
        let hp = hp.unwrap_or_else(|| least + self.state.streams.below(HEALTH, most - least + 1));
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

    fn add_start_statuses(&mut self, id: FighterId) {
        self.with_def(id, |scope, def| {
            for (status, stacks) in &def.start {
                scope.ask_stacks(id, *status, *stacks, None);
            }
        });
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
        let id = self.appear(side, Def::Table(enemy), hp);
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
