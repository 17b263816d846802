//! One fighter in a save.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ensure;
use super::plan::{SavedForesight, move_of};
use super::status::SavedStatus;
use crate::combat::defs::{Pattern, PatternSpec, RawPattern};
use crate::combat::plan::Plan;
use crate::combat::state::{Body, Def, Fight, StatusStack};
use crate::combat::{Definitions, Enemy, Fighter, FighterId, MAX_AMOUNT, MAX_LIVING};
use crate::data::{Owner, Slot};
use crate::turns::LoadError;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedFighter {
    pub id: FighterId,
    def: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    inline: Option<Value>,
    /// Whose meaning the words of `inline` have, if not a library user's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    words: Option<Owner>,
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
    /// The move that came from the pattern last, if that is not the intent; empty if none has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    drawn: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    plan: Option<SavedForesight>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    fled: bool,
}

impl From<Fighter<'_>> for SavedFighter {
    fn from(fighter: Fighter<'_>) -> Self {
        let body = fighter.body;
        let def = fighter.def;
        let status = |stack: &StatusStack| SavedStatus::new(*stack, &body.counters, fighter.defs);
        let drawn = body
            .plan
            .drawn
            .map_or("", |play| def.moves[play].named.id());
        let foresight = body.plan.foresight.as_deref();
        let written = def.written.as_deref();
        Self {
            id: fighter.id,
            def: def.named.id().into(),
            inline: written.map(|it| it.json.clone()),
            words: written.map(|it| it.words).filter(|it| *it != Owner::User),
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
            drawn: (body.plan.drawn != body.plan.intent).then(|| drawn.into()),
            plan: foresight.and_then(|foresight| SavedForesight::new(foresight, def)),
            fled: body.has_fled,
        }
    }
}

impl SavedFighter {
    pub fn restore(&self, defs: &Definitions, fight: Option<&Fight>) -> Result<Body, LoadError> {
        let is_hero = self.id == FighterId::HERO;
        let words = self.words.unwrap_or(Owner::User);
        let def = match &self.inline {
            Some(written) if is_hero => Def::Own(defs.own_hero(words, written)?),
            Some(written) => Def::Own(defs.own_enemy(words, written)?),
            None if is_hero => Def::Hero,
            None => Def::Table(defs.find_enemy(&self.def)?),
        };
        self.check(fight)?;
        let plan = match &def {
            Def::Table(id) => self.restore_plan(defs, defs.enemy(*id))?,
            Def::Own(own) if !is_hero => self.restore_plan(defs, own)?,
            _ => Plan::default(),
        };
        let mut body = Body {
            hp: self.hp,
            block: self.block,
            plan,
            has_fled: self.fled && (self.hp == 0 || is_hero),
            ..Body::new(def, self.max_hp, self.number)
        };
        for saved in &self.statuses {
            let status = defs.find_status(&saved.status)?;
            let stacks = saved.stacks;
            let def = defs.status(status);
            let is_possible = (1..=MAX_AMOUNT).contains(&stacks.unsigned_abs());
            ensure(is_possible && (stacks > 0 || def.is_signed), || {
                format!("{} can't have {stacks} stacks", def.named)
            })?;
            ensure(body.stacks(status) == 0, || {
                format!("it has {} twice", def.named)
            })?;
            body.add_status(defs, StatusStack { status, stacks });
            body.counters.extend(saved.restore_counters(status, defs));
        }
        Ok(body)
    }

    /// Whether its numbers are ones that a fighter can have.
    fn check(&self, fight: Option<&Fight>) -> Result<(), LoadError> {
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
        let has_intent =
            fighting && self.id != FighterId::HERO && fight.is_some_and(|fight| !fight.driven);
        ensure(self.intent.is_some() == has_intent, || {
            let article = if has_intent { "an" } else { "no" };
            format!("it should have {article} intent")
        })?;
        Ok(())
    }

    fn restore_plan(&self, defs: &Definitions, def: &Enemy) -> Result<Plan, LoadError> {
        let pattern = match &self.pattern {
            Some(written) => Some(Arc::new(restore_pattern(written, defs, def)?)),
            None => None,
        };
        let intent = match &self.intent {
            Some(id) => Some(move_of(def, id)?),
            None => None,
        };
        let in_use = pattern.as_deref().unwrap_or(&def.pattern);
        // Content may have shortened the pattern since; then its cycle begins again.
        let fits = self.pattern_place < in_use.opening.len() + in_use.steps.len();
        let place = if fits {
            self.pattern_place
        } else {
            in_use.opening.len()
        };
        let foresight = match self.plan.as_ref().filter(|_| intent.is_some()) {
            Some(saved) => Some(Box::new(saved.restore(def)?)),
            None => None,
        };
        let drawn = match &self.drawn {
            Some(id) => move_of(def, id).ok(),
            None => intent,
        };
        Ok(Plan {
            intent,
            drawn,
            foresight,
            place,
            streak: self.streak,
            pattern,
            ..Plan::default()
        })
    }
}

fn restore_pattern(written: &Value, defs: &Definitions, def: &Enemy) -> Result<Pattern, LoadError> {
    defs.read(written, |raw: &Slot<RawPattern>, linker| {
        PatternSpec::link(raw.get()?, raw.at, linker).bind(&def.moves, linker.faults)
    })
}
