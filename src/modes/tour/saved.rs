//! Saving a tour with ids in place of indices, and checking it when it is loaded.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{EASED, Tour, TourSetup};
use crate::combat::{FightResult, Stats};
use crate::content::Content;
use crate::kits::tactics::{Battle, MAPS, Member, SQUAD_SIZE, SavedBattle, UNITS};
use crate::modes::view::Stars;
use crate::rng::{Seed, Streams};
use crate::turns::{LoadError, Persist};

/// A [`Tour`], ready to serialise.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedTour {
    streams: Streams,
    route: Vec<String>,
    squad: Vec<SavedMember>,
    stars: Vec<Stars>,
    battle: Option<SavedBattle>,
    picks_left: u32,
    totals: Stats,
    result: Option<FightResult>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedMember {
    unit: String,
    upgrades: Vec<String>,
    hp: u32,
    /// The upgrade that it is being offered.
    offer: Option<String>,
}

impl Persist for Tour {
    type Rules = Arc<Content>;
    type Setup = TourSetup;
    type Saved = SavedTour;

    fn begin(content: &Arc<Content>, setup: &TourSetup, seed: Seed) -> Result<Self, LoadError> {
        Self::new(content, setup, seed)
    }

    fn save(&self) -> SavedTour {
        let save_member = |(place, member): (usize, &Member)| {
            let unit = &self.units()[member.unit];
            let offer = self.offers.iter().find(|offer| offer.0 == place);
            SavedMember {
                unit: unit.named.id().into(),
                upgrades: unit.upgrade_ids(member.upgrades),
                hp: member.hp,
                offer: offer.map(|(_, upgrade)| unit.upgrades[*upgrade].named.id().into()),
            }
        };
        let map_id = |map: &usize| self.content.maps()[*map].named.id().to_owned();
        SavedTour {
            streams: self.streams.clone(),
            route: self.route.iter().map(map_id).collect(),
            squad: self.squad.iter().enumerate().map(save_member).collect(),
            stars: self.stars.clone(),
            battle: self.battle.as_ref().map(Battle::save),
            picks_left: self.picks_left,
            totals: self.totals,
            result: self.result,
        }
    }

    fn load(content: &Arc<Content>, _: &TourSetup, saved: SavedTour) -> Result<Self, LoadError> {
        let route = saved.route.iter().map(|id| content.find(MAPS, id));
        let battle = saved
            .battle
            .map(|it| Battle::load(content.tactics_rules(), it));
        let mut tour = Self {
            content: content.clone(),
            streams: saved.streams,
            route: route.collect::<Result<_, _>>()?,
            squad: Vec::new(),
            stars: saved.stars,
            battle: battle.transpose()?,
            offers: Vec::new(),
            picks_left: saved.picks_left,
            totals: saved.totals,
            result: saved.result,
        };
        for (place, member) in saved.squad.iter().enumerate() {
            let index = content.find(UNITS, &member.unit)?;
            let unit = &content.units()[index];
            let upgrades = unit.find_upgrades(&member.upgrades)?;
            tour.squad.push(Member {
                unit: index,
                upgrades,
                hp: member.hp.min(unit.with(upgrades).hp),
            });
            if let Some(id) = &member.offer {
                tour.offers.push((place, unit.find_upgrade(id)?));
            }
        }
        match tour.damage() {
            Some(damage) => Err(damage.into()),
            None => Ok(tour),
        }
    }
}

impl Tour {
    /// What shows that a loaded tour can't have come from play, or can't go on with this content.
    fn damage(&self) -> Option<&'static str> {
        let is_generated = |map: &usize| self.content.maps()[*map].is_generated();
        let is_won = self.result == Some(FightResult::Won);
        let is_complete = self.squad.len() == SQUAD_SIZE;
        let has_begun = self.battle.is_some() || !self.stars.is_empty() || self.result.is_some();
        let is_between_maps = self.result.is_none() && self.skirmish().is_none();
        let has_the_squad = |battle: &Battle| {
            let units = battle.board().placed.iter().map(|placed| placed.unit);
            units
                .take(SQUAD_SIZE)
                .eq(self.squad.iter().map(|it| it.unit))
        };
        if self.route.len() != EASED.len() || !self.route.iter().all(is_generated) {
            Some("its route is not five generated maps")
        } else if self.stars.len() > EASED.len() || (self.stars.len() == EASED.len()) != is_won {
            Some("its result does not fit the maps that have been won")
        } else if self.squad.len() > SQUAD_SIZE || has_begun != is_complete {
            Some("its squad does not fit the state of the tour")
        } else if self.squad.len() + self.recruits().count() < SQUAD_SIZE {
            Some("too few units are left to recruit")
        } else if !self.battle.as_ref().is_none_or(has_the_squad) {
            Some("its squad is not the one on the board")
        } else if (self.picks_left > 0) != (is_complete && is_between_maps)
            || (self.result.is_some() && self.skirmish().is_some())
        {
            Some("its choices do not fit the state of the skirmish")
        } else {
            None
        }
    }
}
