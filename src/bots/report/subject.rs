//! The things that the report measures, and which measure suits each.

use super::Unit;
use crate::combat::defs::{Action, ITEMS, OMENS, RELICS, StatusKind, signal};
use crate::combat::{Definitions, Status, StatusId};
use crate::content::{Errand, campaign_signals};
use crate::data::{Collection, Named, Word};
use crate::kits::Piece;
use crate::kits::cards::ADDED;
use crate::kits::relics::{PICKUP, RelicRarity};
use crate::modes::Campaign;

const EVENTS_BETWEEN_FIGHTS: [Word; 5] = [
    PICKUP,
    ADDED,
    campaign_signals::REST,
    campaign_signals::ROOM_ENTERED,
    campaign_signals::GOLD_SPENT,
];
/// The names of the campaign's hooks all begin so.
const CAMPAIGN_HOOKS: &str = "campaign.";

#[derive(Clone, Copy)]
pub(super) enum Thing {
    Piece(Piece),
    /// An index into the content's relics.
    Relic(usize),
    Item(StatusId),
    /// An index into the content's omens.
    Omen(usize),
}

pub(super) struct Subject {
    pub thing: Thing,
    pub collection: Collection,
    pub named: Named,
    pub unit: Unit,
    pub is_from_a_boss: bool,
    /// False for what no reward offers, such as a curse, which may be meant to do harm.
    pub is_a_reward: bool,
}

impl Subject {
    /// All that suits the hero, whether or not a run is ever offered it.
    pub fn all_for(game: &Campaign) -> Vec<Self> {
        let content = game.content();
        let definitions = content.definitions();
        let terms = game.tables().terms();
        let new = |thing, collection, named: &Named, unit| Self {
            thing,
            collection,
            named: named.clone(),
            unit,
            is_from_a_boss: false,
            is_a_reward: true,
        };
        let keepsake = |thing, collection, id| {
            let status = definitions.status(id);
            let unit = match acts_outside_fights(status, definitions) {
                true => Unit::Floors,
                false => Unit::Health,
            };
            new(thing, collection, status.named(), unit)
        };

        let mut subjects = Vec::new();
        for piece in game.reward_pool() {
            let named = game.tables().named(piece);
            let rarity = game.tables().rarity(piece);
            subjects.push(Self {
                is_a_reward: rarity.is_a_reward(),
                ..new(Thing::Piece(piece), terms.collection, named, Unit::Health)
            });
        }
        for (index, relic) in content.relics().iter().enumerate() {
            if game.is_offered(relic) {
                subjects.push(Self {
                    is_from_a_boss: relic.rarity == RelicRarity::Boss,
                    ..keepsake(Thing::Relic(index), RELICS, relic.status)
                });
            }
        }
        for item in content.items().iter().filter(|it| it.suits(terms.kit)) {
            subjects.push(keepsake(Thing::Item(item.status), ITEMS, item.status));
        }
        for (index, omen) in game.omen_pool() {
            subjects.push(new(Thing::Omen(index), OMENS, &omen.named, Unit::Floors));
        }
        subjects
    }

    /// Whether a run could have it by now.
    pub fn can_be_had_at(&self, moment: &Campaign) -> bool {
        let content = moment.content();
        match self.thing {
            Thing::Omen(omen) => content.omens()[omen].suits_act(moment.act()),
            _ if self.is_from_a_boss => content.acts_played().next() != Some(moment.act()),
            _ => true,
        }
    }
}

/// Whether one fight can't show all that a relic or an item does.
fn acts_outside_fights(keepsake: &Status, definitions: &Definitions) -> bool {
    // It may be spent in one fight, and then be missing from the next.
    if keepsake.charges.is_some() {
        return true;
    }
    with_those_it_grants(keepsake, definitions)
        .into_iter()
        .any(|status| listens_between_fights(status) || leaves_something(status))
}

fn with_those_it_grants<'a>(first: &'a Status, definitions: &'a Definitions) -> Vec<&'a Status> {
    let mut granted: Vec<StatusId> = Vec::new();
    let mut statuses = vec![first];
    let mut place = 0;
    while let Some(&status) = statuses.get(place) {
        for effect in status.lists().flat_map(|list| list.flattened()) {
            if let Action::ApplyStatus(id) = effect.action
                && !granted.contains(&id)
            {
                granted.push(id);
                statuses.push(definitions.status(id));
            }
        }
        place += 1;
    }
    statuses
}

fn listens_between_fights(status: &Status) -> bool {
    let has_a_hook = status.hooks.iter().any(|hook| {
        // A fight that is passed by has no reward.
        let skips_fights = hook.cancel && hook.taps.word() == signal::START;
        skips_fights || hook.taps.id().starts_with(CAMPAIGN_HOOKS)
    });
    let has_a_trigger = status.triggers.iter().any(|trigger| {
        // It may change the deck. What it does to health is counted with the fight.
        let follows_up = trigger.on == signal::COMBAT_WON && trigger.effects.has_registered();
        follows_up || EVENTS_BETWEEN_FIGHTS.contains(&trigger.on)
    });
    has_a_hook || has_a_trigger
}

/// Whether it gives gold or the like, or is a relic that gives items.
fn leaves_something(status: &Status) -> bool {
    let mut effects = status.lists().flat_map(|list| list.flattened());
    effects.any(|effect| match &effect.action {
        Action::GainItem(_) => status.kind != StatusKind::Item,
        Action::Detailed { detail, .. } => detail.get::<Errand>().is_some(),
        _ => false,
    })
}
