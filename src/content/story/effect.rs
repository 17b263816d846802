//! `action`: a story's action as an effect, which does nothing outside a campaign.

use std::sync::Arc;

use serde_json::json;

use super::StoryAction;
use super::raw::RawStoryAction;
use crate::combat::defs::{Action, Detail, DetailReader, Linker, Words};
use crate::combat::{Call, EffectType, Effects, Kit, Rules, Scope, Vocabulary};
use crate::data::{Node, Owner, Read, Schemas, Slot};

const TYPE: &str = "action";
/// A fight can't start inside another.
const LEFT_OUT: [&str; 2] = ["start_turn_fight", "start_duel"];

#[derive(Debug)]
pub(crate) struct Errand {
    pub action: StoryAction,
    /// An effect list of just this, for it to wait in.
    written: serde_json::Value,
}

impl Detail for Errand {
    fn describe(&self, words: &dyn Words) -> String {
        match &self.action {
            StoryAction::Gold(change) => format!("gain {change} gold"),
            StoryAction::Effects(effects) => words.list(effects),
            _ => "do something after the fight".into(),
        }
    }

    fn summary(&self) -> String {
        "Action".into()
    }
}

impl Errand {
    /// The actions of a list that has been waiting for the fight to end.
    pub fn all_in(effects: &Effects) -> impl Iterator<Item = &StoryAction> {
        effects.0.iter().filter_map(|effect| match &effect.action {
            Action::Detailed { detail, .. } => Some(&detail.get::<Self>()?.action),
            _ => None,
        })
    }
}

pub(in crate::content) fn declare(vocabulary: &mut Vocabulary) {
    vocabulary.effect(EffectType::detailed(TYPE, DetailReader { link, schema }));
}

pub(in crate::content) fn register<K: Kit>(rules: &mut Rules<K>) {
    rules.register_shipped_effect(TYPE, handle);
}

fn link(node: &Node, linker: &mut Linker<'_>) -> Option<Arc<dyn Detail>> {
    let raw = Slot::<RawStoryAction>::read(node, linker.faults).value?;
    if let Some(at) = raw.fight.place().or(raw.duel.place()) {
        let message = "an effect can be any story action but a fight or a duel";
        linker.faults.error(at, message);
        return None;
    }
    // Its effects run after the fight, as a story's do, so no player picks their target.
    let outer = (linker.prefers, linker.uses.target);
    linker.prefers = Owner::Shipped;
    let action = linker.apart(node.at, |linker| StoryAction::link(&raw, node.at, linker));
    (linker.prefers, linker.uses.target) = outer;

    let mut effect = node.to_value();
    effect["type"] = json!(TYPE);
    let written = json!([effect]);
    Some(Arc::new(Errand {
        action: action??,
        written,
    }))
}

fn schema(schemas: &mut Schemas) -> serde_json::Value {
    RawStoryAction::schema(schemas);
    let mut fields = schemas["Action"].clone();
    if let Some(properties) = fields["properties"].as_object_mut() {
        properties.retain(|key, _| !LEFT_OUT.contains(&key.as_str()));
    }
    schemas.insert("ActionEffect".into(), fields);
    json!({ "$ref": "#/$defs/ActionEffect" })
}

/// Gold changes at once. Anything else waits until no fight is running.
fn handle<K: Kit>(scope: &mut Scope<'_, K>, call: &Call<'_>) {
    let Some(errand) = call.detail::<Errand>() else {
        return;
    };
    if let StoryAction::Gold(change) = errand.action {
        let changed = scope.change_gold(change, call.list());
        scope.add_to_result(call, changed.abs());
    } else {
        scope.defer(&errand.written);
    }
}
