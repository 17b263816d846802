//! `action`: a story's action as an effect, which does nothing outside a campaign.

use std::sync::Arc;

use serde_json::json;

use super::StoryAction;
use super::raw::RawStoryAction;
use crate::combat::defs::{Action, Detail, DetailReader, Linker, RELICS};
use crate::combat::describe::{Noun, Wording};
use crate::combat::{Call, EffectType, Effects, Kit, Rules, Scope, Vocabulary};
use crate::content::campaign_signals::is_between_fights;
use crate::data::text::counted;
use crate::data::{Named, Node, Owner, Read, Schemas, Slot};
use crate::kits::cards::CARDS;

const TYPE: &str = "action";
/// A fight can't start inside another.
const LEFT_OUT: [&str; 2] = ["start_turn_fight", "start_duel"];

#[derive(Debug)]
pub(crate) struct Errand {
    pub action: StoryAction,
    /// The card or the relic that it gives.
    entry: Option<Named>,
    /// An effect list of just this, for it to wait in.
    written: serde_json::Value,
}

impl Detail for Errand {
    fn describe(&self, words: &Wording<'_>) -> String {
        let name = self.entry.as_ref().map_or("", Named::name);
        let does = match &self.action {
            StoryAction::Gold(change @ ..0) => return format!("lose {} gold", -change),
            StoryAction::Gold(change) => return format!("gain {change} gold"),
            StoryAction::Effects(effects) => words
                .for_the_hero()
                .run_on(effects)
                .unwrap_or("wait".into()),
            StoryAction::AddPiece(_) => format!("add {} to your deck", Noun::named(name).a()),
            StoryAction::AddRelic(_) => format!("gain {name}"),
            StoryAction::RandomRelic(rarity) => format!("gain a random {rarity} relic"),
            StoryAction::ChoosePiece(rarity) => format!("choose a new {rarity} card"),
            StoryAction::Alter(how, count) => {
                format!("{how} {} in your deck", counted(count, "card"))
            }
            StoryAction::Fight(_) | StoryAction::Duel(_) => "fight".into(),
        };
        match words.event() {
            Some(event) if is_between_fights(event) => does,
            _ => format!("{does} after the fight"),
        }
    }

    fn summary(&self) -> String {
        match self.action {
            StoryAction::Gold(change) => format!("Gold {change:+}"),
            _ => "After the fight".into(),
        }
    }

    fn counted(&self, _: &Wording<'_>) -> Noun {
        match self.action {
            StoryAction::Gold(..0) => Noun::mass("gold lost"),
            _ => Noun::mass("gold gained"),
        }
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
    let preferred = linker.prefers;
    let needed_a_target = linker.uses.target;
    linker.prefers = Owner::Shipped;
    let action = linker.apart(node.at, |linker| StoryAction::link(&raw, node.at, linker));
    linker.prefers = preferred;
    linker.uses.target = needed_a_target;

    let mut effect = node.to_value();
    effect["type"] = json!(TYPE);
    let written = json!([effect]);
    let action = action??;
    let entry = match action {
        StoryAction::AddRelic(relic) => linker.catalog.names(RELICS).get(relic).cloned(),
        StoryAction::AddPiece(_) => {
            let edition = linker.edition(CARDS, raw.add_card.text()?, raw.add_card.at)?;
            Some(linker.name_of(CARDS, edition))
        }
        _ => None,
    };
    Some(Arc::new(Errand {
        action,
        entry,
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
