//! Combat as plain data with ids as strings, and the checks that it passes on its way back.

mod aim;
mod fighter;
mod plan;
mod status;
mod waiting;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::history::{History, MAX_DIFFERENT_EVENTS};
use super::log::Log;
use super::state::{Bodies, Body, Fight, StatusStack};
use super::{
    Combat, Definitions, Effects, FighterId, Hero, Kit, Line, MAX_AMOUNT, MAX_APPEARED,
    MAX_ERRANDS, MAX_ITEMS, MAX_LIVING, MAX_WAITING, Rules, Side, Stats,
};
use crate::data::{Owner, text};
use crate::rng::Streams;
use crate::turns::LoadError;
use aim::SavedAim;
use fighter::SavedFighter;
use status::SavedStatus;
use waiting::SavedWaiting;

/// All of a [`Combat`] but its kit, ready to serialise. No number in it is above 2^53.
///
/// ```
#[doc = example_setup!()]
/// // A rat has 10 health.
/// let rat = FighterId::enemy(1);
/// combat.start(&Start::new(["rat"]))?;
/// combat.lose_hp(rat, 3)?;
/// let json = serde_json::to_string(&combat.save())?;
///
/// let loaded = Combat::load(rules, (), serde_json::from_str(&json)?)?;
/// assert_eq!(loaded.scene().fighter(rat)?.hp(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCombat {
    streams: Streams,
    hero_name: String,
    energy_per_turn: u32,
    energy: u32,
    fight: Option<Fight>,
    fighters: Vec<SavedFighter>,
    #[serde(rename = "charms", default, skip_serializing_if = "Vec::is_empty")]
    relics: Vec<SavedStatus>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    items: Vec<SavedStatus>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sight: Option<u8>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    waiting: Vec<SavedWaiting>,
    /// Each is an `action` effect, as it was written.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    errands: Vec<serde_json::Value>,
    /// It is there, even if empty, while events are being counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    history: Option<History>,
    aim: Option<SavedAim>,
    stats: Stats,
    log: Vec<Line>,
}

impl SavedCombat {
    pub(crate) fn counts_events(&self) -> bool {
        self.history.is_some()
    }
}

/// Fails with the cause unless the state is sound.
fn ensure(sound: bool, cause: impl FnOnce() -> String) -> Result<(), LoadError> {
    if sound { Ok(()) } else { Err(cause().into()) }
}

impl<K: Kit> Combat<K> {
    /// The state, less the kit's, which its owner saves.
    pub fn save(&self) -> SavedCombat {
        let state = &self.state;
        let defs = &self.rules.defs;
        let save_relic = |&status| {
            let stack = StatusStack { status, stacks: 1 };
            let mut saved = SavedStatus::new(stack, &state.relic_counters, defs);
            saved.used = Some(self.scene().charges_used(status)).filter(|used| *used > 0);
            saved
        };
        let is_counting = self.active() && state.is_elaborate && defs.counts_events();
        SavedCombat {
            streams: state.streams.clone(),
            hero_name: state.hero.named.to_string(),
            energy_per_turn: state.energy_per_turn,
            energy: state.energy,
            fight: state.fight.clone(),
            fighters: self.combatants().map(SavedFighter::from).collect(),
            relics: state.relics.iter().map(save_relic).collect(),
            items: state.items.iter().map(save_relic).collect(),
            sight: (state.sight > 0).then_some(state.sight),
            waiting: state.waiting.iter().map(SavedWaiting::from).collect(),
            errands: state.errands.iter().map(Effects::to_json).collect(),
            history: (is_counting || !state.history.is_empty()).then(|| state.history.clone()),
            aim: state.aim.as_deref().map(SavedAim::new),
            stats: state.stats,
            log: self.scene().log(),
        }
    }

    /// Goes on exactly as the saved one would have.
    ///
    /// # Errors
    /// If it names an id that the rules lack, or is not a state that combat can be in.
    pub fn load(rules: Arc<Rules<K>>, kit: K, saved: SavedCombat) -> Result<Self, LoadError> {
        let bodies = restore_bodies(&saved, &rules.defs)?;
        ensure(
            saved.energy.max(saved.energy_per_turn) <= MAX_AMOUNT,
            || format!("energy is above {MAX_AMOUNT}"),
        )?;

        let hero = Hero {
            name: saved.hero_name,
            health: 1,
            energy: saved.energy_per_turn,
            sight: saved.sight.unwrap_or(0),
        };
        let mut combat = Self::with_hero(rules.clone(), kit, saved.streams.seed(), &hero);
        let state = &mut combat.state;
        state.streams = saved.streams;
        state.energy = saved.energy;
        state.stats = saved.stats;
        state.bodies = bodies;
        state.fight = saved.fight.map(|fight| Fight {
            label: fight.label.map(|label| text::clean(&label).into()),
            ..fight
        });
        state.log = Log::from_lines(saved.log);
        state.history = saved.history.unwrap_or_default();
        ensure(
            saved.items.len() <= MAX_ITEMS
                && saved.waiting.len() <= MAX_WAITING
                && saved.errands.len() <= MAX_ERRANDS
                && state.history.len() <= MAX_DIFFERENT_EVENTS,
            || "it has more items, waiting lists or past events than there can be".into(),
        )?;
        for errand in &saved.errands {
            let errand = rules.defs.saved_effects(Owner::Shipped, errand)?;
            state.errands.push(errand);
        }
        for item in &saved.items {
            combat.restore_item(item)?;
        }
        for relic in &saved.relics {
            combat.restore_relic(relic)?;
        }
        combat.check_fight()?;
        for waiting in saved.waiting {
            let waiting = waiting
                .restore(combat.scene())
                .map_err(|cause| format!("a waiting list: {cause}"))?;
            combat.state.waiting.push(waiting);
        }
        combat.state.rewatch(&rules);
        if let Some(aim) = saved.aim {
            let aim = aim
                .restore(combat.scene())
                .map_err(|cause| format!("the open aim: {cause}"))?;
            combat.state.aim = Some(Arc::new(aim));
        }
        Ok(combat)
    }

    fn restore_item(&mut self, saved: &SavedStatus) -> Result<(), LoadError> {
        let item = self.rules.defs.find_item(&saved.status)?;
        // Copies of one item share their counters.
        if !self.state.items.contains(&item) {
            let counters = saved.restore_counters(item, &self.rules.defs);
            self.state.relic_counters.extend(counters);
        }
        self.state.items.push(item);
        Ok(())
    }

    fn restore_relic(&mut self, saved: &SavedStatus) -> Result<(), LoadError> {
        let relic = match saved.part {
            Some(part) => self.rules.defs.find_modifier(&saved.status, part)?,
            None => self.rules.defs.find_relic(&saved.status)?,
        };
        let is_new = self.command(|scope| scope.grant(relic));
        ensure(is_new, || format!("the hero has {} twice", saved.status))?;
        self.state
            .charges_used
            .extend(saved.used.map(|used| (relic, used)));
        let counters = saved.restore_counters(relic, &self.rules.defs);
        self.state.relic_counters.extend(counters);
        Ok(())
    }

    fn check_fight(&self) -> Result<(), LoadError> {
        let state = &self.state;
        let Some(fight) = &state.fight else {
            let alone = state.bodies.0.iter().flatten().count() == 1;
            return ensure(alone && state.energy == 0, || {
                "no fight is running, yet there is energy or another fighter".into()
            });
        };
        let friends = state.living(Side::Player).count();
        let foes = state.living(Side::Enemy).count();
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
}

fn restore_bodies(saved: &SavedCombat, defs: &Definitions) -> Result<Bodies, LoadError> {
    let mut bodies = Bodies([Vec::new(), Vec::new()]);
    for fighter in &saved.fighters {
        let id = fighter.id;
        let side = bodies.side_mut(id.side());
        let is_next = id.index() == side.len() && side.len() < MAX_APPEARED;
        ensure(is_next, || format!("the fighter {id} is out of order"))?;
        let body = fighter
            .restore(defs, saved.fight.as_ref())
            .map_err(|cause| format!("{id}: {cause}"))?;
        let shares_number = |other: &Body| other.stands() && other.number == body.number;
        let is_taken = body.stands() && side.iter().any(shares_number);
        ensure(!is_taken, || {
            format!("{id} has the number of another fighter")
        })?;
        side.push(body);
    }
    let has_hero = !bodies.side(Side::Player).is_empty();
    ensure(has_hero, || "there is no hero".into())?;
    Ok(bodies)
}
