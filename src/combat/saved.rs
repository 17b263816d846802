//! Combat as plain data with ids as strings, and the checks that it passes on its way back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::defs::{PatternSpec, RawPattern};
use super::log::Log;
use super::state::{Bodies, Body, Counter, Def, Fight, Plan, StatusStack};
use super::{
    Aim, Among, Combat, Definitions, Enemy, Fighter, FighterId, Hero, Kit, Line, MAX_AMOUNT,
    MAX_APPEARED, MAX_LIVING, Rules, Side, Stats,
};
use crate::data::{Slot, Word, text};
use crate::rng::Streams;
use crate::turns::LoadError;

/// All of a [`Combat`] but its kit, ready to serialise. No number in it is above 2^53.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCombat {
    streams: Streams,
    hero_name: String,
    energy_per_turn: u32,
    energy: u32,
    fight: Option<Fight>,
    fighters: Vec<SavedFighter>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    charms: Vec<SavedStatus>,
    aim: Option<SavedAim>,
    stats: Stats,
    log: Vec<Line>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedFighter {
    id: FighterId,
    def: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    inline: Option<Value>,
    number: u8,
    hp: u32,
    max_hp: u32,
    block: u32,
    /// Oldest first.
    statuses: Vec<SavedStatus>,
    intent: Option<String>,
    pattern_place: usize,
    streak: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pattern: Option<Value>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedStatus {
    status: String,
    stacks: u32,
    /// Beside its triggers, if any has counted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    counters: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedAim {
    source: FighterId,
    among: Among,
    effects: Value,
    x: u32,
    /// JSON as text, since the caller's numbers may be of any size.
    tag: String,
}

/// Fails with the cause unless the state is sound.
fn ensure(sound: bool, cause: impl FnOnce() -> String) -> Result<(), LoadError> {
    if sound { Ok(()) } else { Err(cause().into()) }
}

impl<K: Kit> Combat<K> {
    /// The state, less the kit's, which its owner saves.
    pub fn save(&self) -> SavedCombat {
        let state = &self.state;
        let aim = |aim: &Aim| SavedAim {
            source: aim.source,
            among: aim.among.clone(),
            effects: aim.effects.to_json(&self.rules.defs),
            x: aim.x,
            tag: aim.tag.to_string(),
        };
        SavedCombat {
            streams: state.streams.clone(),
            hero_name: state.hero.named.to_string(),
            energy_per_turn: state.energy_per_turn,
            energy: state.energy,
            fight: state.fight.clone(),
            fighters: self.combatants().map(SavedFighter::from).collect(),
            charms: state
                .charms
                .iter()
                .map(|charm| {
                    SavedStatus::of(
                        StatusStack {
                            status: *charm,
                            stacks: 1,
                        },
                        &state.charm_counters,
                        &self.rules.defs,
                    )
                })
                .collect(),
            aim: state.aim.as_deref().map(aim),
            stats: state.stats,
            log: self.scene().log(),
        }
    }

    /// Goes on exactly as the saved one would have.
    ///
    /// # Errors
    /// If it names an id that the rules lack, or is not a state that combat can be in.
    pub fn load(rules: Arc<Rules<K>>, kit: K, saved: SavedCombat) -> Result<Self, LoadError> {
        let mut bodies = Bodies([Vec::new(), Vec::new()]);
        for fighter in &saved.fighters {
            let id = fighter.id;
            let side = bodies.side_mut(fighter.id.side());
            ensure(
                id.index() == side.len() && side.len() < MAX_APPEARED,
                || format!("the fighter {id} is out of order"),
            )?;
            let body = fighter
                .restore(&rules.defs, saved.fight.as_ref())
                .map_err(|cause| format!("{id}: {cause}"))?;
            let taken = side
                .iter()
                .any(|other| other.stands() && body.stands() && other.number == body.number);
            ensure(!taken, || format!("{id} has the number of another fighter"))?;
            side.push(body);
        }
        ensure(!bodies.side(Side::Player).is_empty(), || {
            "there is no hero".into()
        })?;
        ensure(
            saved.energy.max(saved.energy_per_turn) <= MAX_AMOUNT,
            || format!("energy is above {MAX_AMOUNT}"),
        )?;

        let hero = Hero {
            name: saved.hero_name,
            health: 1,
            energy: saved.energy_per_turn,
        };
        let mut combat = Self::with_hero(rules.clone(), kit, saved.streams.seed(), &hero);
        let state = &mut combat.state;
        let borne = bodies.0.iter().flatten().flat_map(|body| &body.statuses);
        state.awake |= borne.fold(0, |bits, borne| {
            bits | rules.defs.status(borne.status).wakes
        });
        state.streams = saved.streams;
        state.energy = saved.energy;
        state.stats = saved.stats;
        state.bodies = bodies;
        state.fight = saved.fight.map(|fight| Fight {
            label: fight.label.map(|label| text::clean(&label).into()),
            ..fight
        });
        state.log = Log::from_lines(saved.log);
        for saved in &saved.charms {
            let charm = rules.defs.find_relic(&saved.status)?;
            ensure(combat.command(|scope| scope.grant(charm)), || {
                format!("the hero has {} twice", saved.status)
            })?;
            combat
                .state
                .charm_counters
                .extend(saved.counters(charm, &rules.defs));
        }
        combat.check_fight()?;
        if let Some(aim) = saved.aim {
            combat.state.aim = Some(Arc::new(
                combat
                    .restore_aim(aim)
                    .map_err(|cause| format!("the open aim: {cause}"))?,
            ));
        }
        Ok(combat)
    }

    fn check_fight(&self) -> Result<(), LoadError> {
        let state = &self.state;
        let Some(fight) = &state.fight else {
            let alone = state.bodies.0.iter().flatten().count() == 1;
            return ensure(alone && state.energy == 0, || {
                "no fight is running, yet there is energy or another fighter".into()
            });
        };
        let [friends, foes] = [Side::Player, Side::Enemy].map(|side| state.living(side).count());
        ensure(fight.turn > 0, || "a fight's turn starts at 1".into())?;
        ensure(fight.driven || fight.side == Side::Player, || {
            "the fight is in the middle of the enemy turn".into()
        })?;
        ensure(foes > 0, || {
            "the fight is running, but no enemy stands".into()
        })?;
        ensure(
            state.stands(FighterId::HERO) || (fight.driven && friends > 0),
            || "the fight is running, but the hero has fallen".into(),
        )?;
        ensure(
            friends + foes <= MAX_LIVING && friends.max(foes) <= self.rules.side_limit,
            || "too many fighters stand".into(),
        )
    }

    fn restore_aim(&self, saved: SavedAim) -> Result<Aim, LoadError> {
        ensure(self.active(), || "no fight is running".into())?;
        let named = if let Among::These(ids) = &saved.among {
            ids.as_slice()
        } else {
            &[]
        };
        for id in named.iter().chain([&saved.source]) {
            self.scene()
                .fighter(*id)
                .map_err(|error| error.to_string())?;
        }
        crate::data::check_size(&saved.tag)
            .map_err(|cause| format!("its tag is too large: {cause}"))?;
        let tag = serde_json::from_str(&saved.tag)
            .map_err(|error| format!("its tag is not JSON: {error}"))?;
        Ok(Aim {
            source: saved.source,
            among: saved.among,
            effects: self.rules.defs.effects(&saved.effects)?,
            x: saved.x,
            tag,
        })
    }
}

impl SavedStatus {
    fn of(borne: StatusStack, all: &[Counter], defs: &Definitions) -> Self {
        let status = defs.status(borne.status);
        let mut counters = Vec::new();
        for counter in all.iter().filter(|counter| counter.status == borne.status) {
            counters.resize(status.triggers.len(), 0);
            counters[counter.trigger] = counter.count;
        }
        Self {
            status: status.named.id().into(),
            stacks: borne.stacks,
            counters,
        }
    }

    fn counters(
        &self,
        status: super::StatusId,
        defs: &Definitions,
    ) -> impl Iterator<Item = Counter> {
        let counts = self
            .counters
            .iter()
            .zip(&defs.status(status).triggers)
            .map(|(count, known)| (*count).min(known.every - 1));
        counts
            .enumerate()
            .filter(|(_, count)| *count > 0)
            .map(move |(trigger, count)| Counter {
                status,
                trigger,
                count,
            })
    }
}

impl From<Fighter<'_>> for SavedFighter {
    fn from(fighter: Fighter<'_>) -> Self {
        let body = fighter.body;
        let def = fighter.def;
        let status = |borne: &StatusStack| SavedStatus::of(*borne, &body.counters, fighter.defs);
        Self {
            id: fighter.id,
            def: def.named.id().into(),
            inline: def.written.as_deref().cloned(),
            number: body.number,
            hp: body.hp,
            max_hp: body.max_hp,
            block: body.block,
            statuses: body.statuses.iter().map(status).collect(),
            intent: fighter.intent().map(|intent| intent.named.id().into()),
            pattern_place: body.plan.place,
            streak: body.plan.streak,
            pattern: body
                .plan
                .pattern
                .as_ref()
                .map(|pattern| pattern.to_json(&def.moves)),
        }
    }
}

impl SavedFighter {
    fn restore(&self, defs: &Definitions, fight: Option<&Fight>) -> Result<Body, LoadError> {
        let is_hero = self.id == FighterId::HERO;
        let def = match &self.inline {
            Some(written) if is_hero => Def::Own(defs.hero_in_fight(written)?.0),
            Some(written) => Def::Own(defs.own_enemy(written)?),
            None if is_hero => Def::Hero,
            None => Def::Table(defs.find_enemy(&self.def)?),
        };
        ensure((1..=MAX_AMOUNT).contains(&self.max_hp), || {
            format!("maximum health can't be {}", self.max_hp)
        })?;
        ensure(self.hp <= self.max_hp, || {
            format!("health {} is above the maximum, {}", self.hp, self.max_hp)
        })?;
        ensure(self.block <= MAX_AMOUNT, || {
            format!("block can't be {}", self.block)
        })?;
        ensure((1..=MAX_LIVING).contains(&self.number.into()), || {
            format!("its number can't be {}", self.number)
        })?;
        let fighting = self.hp > 0 && fight.is_some();
        ensure(
            fighting || (self.block == 0 && self.statuses.is_empty()),
            || "it is not fighting, yet has block or a status".into(),
        )?;
        let has_intent = fighting && !is_hero && fight.is_some_and(|fight| !fight.driven);
        ensure(self.intent.is_some() == has_intent, || {
            format!(
                "it should have {} intent",
                if has_intent { "an" } else { "no" }
            )
        })?;

        let plan = match &def {
            Def::Table(id) => self.restore_plan(defs, defs.enemy(*id))?,
            Def::Own(own) if !is_hero => self.restore_plan(defs, own)?,
            _ => Plan::default(),
        };
        let mut body = Body {
            hp: self.hp,
            block: self.block,
            plan,
            ..Body::new(def, self.max_hp, self.number)
        };
        for saved in &self.statuses {
            let status = defs.find_status(&saved.status)?;
            let stacks = saved.stacks;
            let def = defs.status(status);
            ensure((1..=MAX_AMOUNT).contains(&stacks), || {
                format!("{} can't have {stacks} stacks", def.named)
            })?;
            ensure(body.stacks(status) == 0, || {
                format!("it has {} twice", def.named)
            })?;
            body.add_status(defs, StatusStack { status, stacks });
            body.counters.extend(saved.counters(status, defs));
        }
        Ok(body)
    }

    fn restore_plan(&self, defs: &Definitions, def: &Enemy) -> Result<Plan, LoadError> {
        let find = |id: &String| {
            let index = def
                .moves
                .iter()
                .position(|known| known.named.key() == Word::new(id));
            index.ok_or_else(|| {
                text::unknown(
                    &format!("move of {}", def.named.id()),
                    id,
                    def.moves.iter().map(|known| known.named.id()),
                )
            })
        };
        let bind = |written| {
            defs.read(written, |raw: &Slot<RawPattern>, linker| {
                PatternSpec::link(raw.get()?, raw.at, linker).bind(&def.moves, linker.faults)
            })
        };
        let pattern = self.pattern.as_ref().map(bind).transpose()?.map(Arc::new);
        let in_use = pattern.as_deref().unwrap_or(&def.pattern);
        // Content may have shortened the pattern since; then its cycle begins again.
        let fits = self.pattern_place < in_use.opening.len() + in_use.steps.len();
        let place = if fits {
            self.pattern_place
        } else {
            in_use.opening.len()
        };
        Ok(Plan {
            intent: self.intent.as_ref().map(find).transpose()?,
            place,
            streak: self.streak,
            pattern,
            ..Plan::default()
        })
    }
}
