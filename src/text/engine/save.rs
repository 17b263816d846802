//! The `save` and `load` calls.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::combat::{Combat, SavedCombat};
use crate::data::from_json;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    format: u32,
    combat: SavedCombat,
}

pub(super) fn save(combat: &Combat) -> Value {
    json!(Save {
        format: FORMAT,
        combat: combat.save(),
    })
}

/// Replaces the fight with a saved one, under the same rules. A bad save changes nothing.
pub(super) fn load(combat: &mut Combat, save: &Value) -> Result<(), String> {
    check_format(save)?;
    let save: Save = from_json(save)?;
    let rules = combat.rules().clone();
    *combat = Combat::load(rules, (), save.combat).map_err(|cause| cause.to_string())?;
    Ok(())
}

/// This comes first, since a later format may not parse as a [`Save`] at all.
fn check_format(save: &Value) -> Result<(), String> {
    match save.get("format").and_then(Value::as_u64) {
        Some(format) if format == u64::from(FORMAT) => Ok(()),
        Some(format @ 1..) => Err(format!(
            "this save has format {format}; upgrade Forewarned to load it"
        )),
        _ => Err("this is not what the call \"save\" gives: it has no format".into()),
    }
}
