//! What the history keeps of a campaign that has ended.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::chronicle::{Offering, Visit};
use super::{Campaign, CampaignSetup};
use crate::combat::defs::{ITEMS, OMENS, RELICS, TIERS};
use crate::combat::{FightResult, StatusId};
use crate::content::HEROES;
use crate::data::Collection;
use crate::data::text::clean;
use crate::modes::figures::{Figure, Figures};

/// The first release recorded only as far as `relics`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RunRecord {
    pub result: FightResult,
    pub cause: String,
    /// Names, one for each copy.
    pub deck: Vec<String>,
    pub relics: Vec<String>,
    /// Its id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hero: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hero_name: Option<String>,
    #[serde(default)]
    pub tier: u32,
    /// The date of a daily game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    /// The parts of the set-up that the player chose in place of the game's own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub custom: Vec<Custom>,
    /// The ids of those that were taken, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub omens: Vec<String>,
    /// The ids of the omens whose bane alone was taken.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub banes: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub route: Vec<Visit>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub offerings: Vec<Offering>,
    /// The ids of what it was played with, by their collection's key.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub held: BTreeMap<String, BTreeSet<String>>,
    /// The enemies and the statuses that it met.
    #[serde(default, skip_serializing_if = "Figures::is_empty")]
    pub sightings: Figures,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Custom {
    Deck,
    Pool,
    Omens,
}

impl Custom {
    fn all_in(setup: &CampaignSetup) -> Vec<Self> {
        let parts = [
            (Self::Deck, setup.deck.is_some()),
            (Self::Pool, setup.pool.is_some()),
            (Self::Omens, setup.omens.is_some() && setup.daily.is_none()),
        ];
        let chosen = parts.into_iter().filter(|(_, is_chosen)| *is_chosen);
        chosen.map(|(part, _)| part).collect()
    }
}

impl RunRecord {
    pub fn is_won(&self) -> bool {
        self.result == FightResult::Won
    }

    /// Adds all that this run counts for.
    pub fn add_figures_to(&self, figures: &mut Figures) {
        figures.add_all(&self.sightings);
        for offering in &self.offerings {
            for id in &offering.offered {
                figures.add(&offering.collection, id, Figure::Offered, 1);
            }
            for id in &offering.taken {
                figures.add(&offering.collection, id, Figure::Taken, 1);
            }
        }
        for (collection, ids) in &self.held {
            for id in ids {
                figures.add(collection, id, Figure::Runs, 1);
                if self.is_won() {
                    figures.add(collection, id, Figure::Wins, 1);
                }
            }
        }
    }

    /// Makes its names safe to print. Ids are cleaned where they have to be shown.
    pub fn clean(&mut self) {
        let names = self.deck.iter_mut().chain(&mut self.relics);
        let rooms = self.route.iter_mut().map(|visit| &mut visit.name);
        let optional = [&mut self.hero, &mut self.hero_name, &mut self.daily];
        let texts = names.chain(rooms).chain(optional.into_iter().flatten());
        for text in texts.chain([&mut self.cause]) {
            *text = clean(text);
        }
    }
}

impl Campaign {
    /// `None` until it is over.
    pub(super) fn record(&self, setup: &CampaignSetup) -> Option<RunRecord> {
        let result = self.result?;
        let player = self.player_view();
        let chronicle = &self.chronicle;
        Some(RunRecord {
            result,
            cause: self.cause(result),
            deck: player.deck.iter().map(ToString::to_string).collect(),
            relics: player.relics.into_iter().map(|relic| relic.name).collect(),
            hero: Some(self.id_of(HEROES, self.origin.hero)),
            hero_name: Some(player.name),
            tier: self.origin.tier,
            daily: setup.daily.clone(),
            score: Some(self.score().total),
            custom: Custom::all_in(setup),
            omens: self.ids_taken(OMENS),
            banes: chronicle.banes.to_vec(),
            route: chronicle.visits.to_vec(),
            offerings: chronicle.offerings.to_vec(),
            held: self.held(),
            sightings: Figures::clone(&chronicle.sightings),
        })
    }

    fn ids_taken(&self, collection: Collection) -> Vec<String> {
        let offerings = self.chronicle.offerings.oldest_first().into_iter();
        let of_its_kind = offerings.filter(|it| it.collection == collection.key);
        of_its_kind.flat_map(|it| it.taken.clone()).collect()
    }

    /// The pieces and relics that it ended with, every item and omen that it had, and its tier.
    fn held(&self) -> BTreeMap<String, BTreeSet<String>> {
        let definitions = self.content.definitions();
        let status_id = |id: &StatusId| definitions.status(*id).named().id().to_owned();
        let tables = self.tables();
        let pieces = self.combat.owned().iter();
        let pieces = pieces.map(|piece| tables.named(*piece).id().to_owned());
        let relics = self.combat.relics().iter().map(status_id);
        let first_items = &self.hero().items;
        let items = first_items.iter().chain(self.combat.items()).map(status_id);
        let tiers = self.content.tiers_in_play();
        let tiers = tiers.filter(|tier| tier.number == self.origin.tier);
        let held: [(Collection, BTreeSet<String>); 5] = [
            (tables.terms().collection, pieces.collect()),
            (RELICS, relics.collect()),
            (ITEMS, items.chain(self.ids_taken(ITEMS)).collect()),
            (OMENS, self.ids_taken(OMENS).into_iter().collect()),
            (TIERS, tiers.map(|tier| status_id(&tier.hardship)).collect()),
        ];
        held.into_iter()
            .filter(|(_, ids)| !ids.is_empty())
            .map(|(collection, ids)| (collection.key.into(), ids))
            .collect()
    }
}
