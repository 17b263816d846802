//! A `later` list in a save.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ensure;
use crate::combat::defs::{Boost, Later};
use crate::combat::state::Waiting;
use crate::combat::{FighterId, Kit, MAX_AMOUNT, Scene};
use crate::data::{Named, Owner};
use crate::turns::LoadError;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedWaiting {
    effects: Value,
    words: Owner,
    #[serde(default, skip_serializing_if = "Boost::is_none")]
    boost: Boost,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    deadline: bool,
    turns: u32,
    source: FighterId,
    target: Option<FighterId>,
    x: i32,
    direct: bool,
    /// The id and the name.
    cause: Option<(String, String)>,
}

impl From<&Waiting> for SavedWaiting {
    fn from(waiting: &Waiting) -> Self {
        let cause = waiting.cause.as_ref();
        Self {
            effects: waiting.list.effects.to_json(),
            words: waiting.list.owner,
            boost: waiting.list.boost,
            deadline: waiting.list.is_deadline,
            turns: waiting.turns,
            source: waiting.source,
            target: waiting.target,
            x: waiting.x,
            direct: waiting.direct,
            cause: cause.map(|cause| (cause.id().into(), cause.name().into())),
        }
    }
}

impl SavedWaiting {
    pub fn restore<K: Kit>(self, scene: Scene<'_, K>) -> Result<Waiting, LoadError> {
        ensure(scene.active() && scene.stands(self.source), || {
            format!("{} is not fighting", self.source)
        })?;
        if let Some(target) = self.target {
            scene.fighter(target).map_err(|error| error.to_string())?;
        }
        ensure(
            (1..=MAX_AMOUNT).contains(&self.turns) && self.x.unsigned_abs() <= MAX_AMOUNT,
            || "its numbers are out of range".into(),
        )?;
        let effects = scene
            .definitions()
            .saved_effects(self.words, &self.effects)?;
        Ok(Waiting {
            list: Arc::new(Later {
                effects: effects.boosted(self.boost),
                boost: self.boost,
                owner: self.words,
                is_deadline: self.deadline,
            }),
            turns: self.turns,
            source: self.source,
            target: self.target,
            x: self.x,
            direct: self.direct,
            cause: self.cause.map(|(id, name)| Named::new(&id, Some(&name))),
            is_previewed: false,
        })
    }
}
