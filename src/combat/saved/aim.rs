//! The open aim in a save.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ensure;
use crate::combat::{Aim, Among, FighterId, Kit, Scene};
use crate::data::check_size;
use crate::turns::LoadError;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedAim {
    source: FighterId,
    among: Among,
    effects: Value,
    x: u32,
    /// JSON as text, since the caller's numbers may be of any size.
    tag: String,
}

impl SavedAim {
    pub fn new(aim: &Aim) -> Self {
        Self {
            source: aim.source,
            among: aim.among.clone(),
            effects: aim.effects.to_json(),
            x: aim.x,
            tag: aim.tag.to_string(),
        }
    }

    pub fn restore<K: Kit>(self, scene: Scene<'_, K>) -> Result<Aim, LoadError> {
        ensure(scene.active(), || "no fight is running".into())?;
        let require_fighter = |id| scene.fighter(id).map_err(|error| error.to_string());
        if let Among::These(ids) = &self.among {
            for id in ids {
                require_fighter(*id)?;
            }
        }
        require_fighter(self.source)?;
        check_size(&self.tag).map_err(|cause| format!("its tag is too large: {cause}"))?;
        let tag = serde_json::from_str(&self.tag)
            .map_err(|error| format!("its tag is not JSON: {error}"))?;
        Ok(Aim {
            source: self.source,
            among: self.among,
            effects: scene.definitions().effects(&self.effects)?,
            x: self.x,
            tag,
        })
    }
}
