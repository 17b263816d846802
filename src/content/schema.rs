//! The JSON Schema of a pack file, made from the raw types.

use serde_json::{Value, json};

use super::champion::{CHAMPIONS, RawChampion};
use super::encounter::RawEncounter;
use super::hero::RawHeroDef;
use super::sprite::RawSprite;
use super::story::RawStory;
use super::{COLLECTIONS, ENCOUNTERS, HEROES, SPRITES, STORIES};
use crate::combat::defs::{
    ENEMIES, HOOKS, RawEnemy, RawHook, RawSettings, RawStatus, STATUSES, effect_schema,
};
use crate::combat::{Signal, Vocabulary};
use crate::data::{Read, Schemas};
use crate::kits::cards::{CARDS, RawCard};
use crate::kits::dice::{GEAR, RawGear};
use crate::kits::relics::{RELICS, RawRelic};
use crate::kits::tactics::{MAPS, RawMap, RawUnit, UNITS};
use crate::melee::{BODIES, CLIPS, MOVE_SETS, POSES, RawBody, RawClip, RawMoveSet, RawPose};

pub(super) fn schema(vocabulary: &Vocabulary) -> Value {
    let mut schemas = Schemas::new();
    let items: [_; COLLECTIONS.len()] = [
        (ENEMIES, RawEnemy::schema(&mut schemas)),
        (STATUSES, RawStatus::schema(&mut schemas)),
        (HOOKS, RawHook::schema(&mut schemas)),
        (CARDS, RawCard::schema(&mut schemas)),
        (GEAR, RawGear::schema(&mut schemas)),
        (HEROES, RawHeroDef::schema(&mut schemas)),
        (ENCOUNTERS, RawEncounter::schema(&mut schemas)),
        (RELICS, RawRelic::schema(&mut schemas)),
        (STORIES, RawStory::schema(&mut schemas)),
        (MAPS, RawMap::schema(&mut schemas)),
        (UNITS, RawUnit::schema(&mut schemas)),
        (CHAMPIONS, RawChampion::schema(&mut schemas)),
        (MOVE_SETS, RawMoveSet::schema(&mut schemas)),
        (BODIES, RawBody::schema(&mut schemas)),
        (CLIPS, RawClip::schema(&mut schemas)),
        (POSES, RawPose::schema(&mut schemas)),
        (SPRITES, RawSprite::schema(&mut schemas)),
    ];
    let mut properties = json!({ "$schema": { "type": "string", "description": "Where an editor finds this schema." } });
    properties["settings"] = RawSettings::schema(&mut schemas);
    properties["settings"]["description"] =
        json!("Merged field by field with those of earlier packs.");
    for (collection, item) in items {
        properties[collection.key] = json!({ "type": "array", "items": item, "description": format!("Each is one {}.", collection.noun) });
    }
    effect_schema(vocabulary, &mut schemas);
    let names = |signals: &[Signal]| {
        json!(
            signals
                .iter()
                .map(|signal| signal.name.as_str())
                .collect::<Vec<_>>()
        )
    };
    schemas["Trigger"]["properties"]["on"]["enum"] = names(&vocabulary.events);
    // A kit of someone's own may fire any hook outside the core's namespace.
    schemas["Hook"]["properties"]["hook"]["anyOf"] =
        json!([{ "enum": names(&vocabulary.hooks) }, { "not": { "pattern": "^turns\\." } }]);
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Forewarned pack file",
    "description": "One file of a pack. An entry replaces any of the same id from an earlier pack.",
        "type": "object",
        "properties": properties,
        "additionalProperties": false,
        "allowComments": true,
        "allowTrailingCommas": true,
        "$defs": schemas,
    })
}
