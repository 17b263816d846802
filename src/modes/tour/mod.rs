//! The tour: five generated skirmishes, fought by one squad that is upgraded between them.

mod game;
mod saved;
mod view;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::saved::SavedTour;
use super::view::Stars;
use crate::combat::{FightResult, Stats};
use crate::content::Content;
use crate::data::text;
use crate::kits::tactics::{Battle, MapDef, Member, Party, SQUAD_SIZE, UnitDef, Upgrades};
use crate::rng::{Seed, Stream, Streams};
use crate::turns::LoadError;

const DRAWS: Stream = Stream::new("tour");
/// For each map, how many enemies fewer it has than a skirmish of its own would.
const EASED: [usize; 5] = [4, 3, 2, 1, 0];
/// The health that each unit regains after a map, a fallen one too.
const RECOVERY: u32 = 5;

/// The choices that a [`Tour`] begins with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TourSetup {
    /// The ids of up to three units, the leader first. The player picks the rest.
    pub squad: Vec<String>,
}

/// Five skirmishes in a row. A squad is picked and upgraded with `HeroCommand::Choose`.
///
/// ```
/// use std::sync::Arc;
/// use forewarned::content::Content;
/// use forewarned::modes::view::Stage;
/// use forewarned::modes::{HeroCommand, Tour, TourSetup};
/// use forewarned::rng::Seed;
/// use forewarned::turns::{Match, Persist, Seat};
///
/// let content = Arc::new(Content::shipped());
/// let mut tour = Match::new(Tour::begin(&content, &TourSetup::default(), Seed(1))?);
/// for _ in 0..3 {
///     tour.dispatch(Seat::FIRST, HeroCommand::Choose { option: 0 })?;
/// }
/// assert!(matches!(tour.view(None).stage, Stage::Skirmish(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Tour {
    content: Arc<Content>,
    streams: Streams,
    /// The indices of its maps.
    route: Vec<usize>,
    /// The leader first. During a map, their health is that with which it began.
    squad: Vec<Member>,
    /// One for each map that has been won.
    stars: Vec<Stars>,
    /// There from the start of a map until the first choice after it.
    battle: Option<Battle>,
    /// The upgrades on offer: a place in the squad, and one among that unit's upgrades.
    offers: Vec<(usize, usize)>,
    /// How many choices are left before the next map.
    picks_left: u32,
    /// Of the maps that are over.
    totals: Stats,
    result: Option<FightResult>,
}

/// An option between maps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    /// An index into the content's units.
    Recruit(usize),
    /// As in [`Tour::offers`].
    Upgrade(usize, usize),
    Rest,
}

impl Tour {
    fn new(content: &Arc<Content>, setup: &TourSetup, seed: Seed) -> Result<Self, LoadError> {
        let mut streams = Streams::new(seed);
        let mut tour = Self {
            route: draw_route(content, &mut streams).ok_or("the content has no generated map")?,
            content: content.clone(),
            streams,
            squad: Vec::new(),
            stars: Vec::new(),
            battle: None,
            offers: Vec::new(),
            picks_left: 0,
            totals: Stats::default(),
            result: None,
        };
        if tour.recruits().count() < SQUAD_SIZE {
            return Err(format!("the content has fewer than {SQUAD_SIZE} units to recruit").into());
        }
        if setup.squad.len() > SQUAD_SIZE {
            return Err(
                format!("a squad has {SQUAD_SIZE} units, not {}", setup.squad.len()).into(),
            );
        }
        for id in &setup.squad {
            let unit = tour.find_recruit(id)?;
            tour.choose(Pick::Recruit(unit));
        }
        Ok(tour)
    }

    /// Restarts from another seed, with no squad.
    pub(crate) fn begin_again(&mut self, seed: Seed) {
        if let Ok(tour) = Self::new(&self.content, &TourSetup::default(), seed) {
            *self = tour;
        }
    }

    fn units(&self) -> &[UnitDef] {
        self.content.units()
    }

    /// With its upgrades.
    fn unit_of(&self, member: &Member) -> &UnitDef {
        self.units()[member.unit].with(member.upgrades)
    }

    /// The units that can still be picked.
    fn recruits(&self) -> impl Iterator<Item = usize> + Clone {
        let is_free = |unit: &usize| self.squad.iter().all(|member| member.unit != *unit);
        let all = 0..self.units().len();
        all.filter(|unit| self.units()[*unit].is_recruit)
            .filter(is_free)
    }

    fn find_recruit(&self, id: &str) -> Result<usize, String> {
        let id_of = |unit: usize| self.units()[unit].named.id();
        if self.squad.iter().any(|member| id_of(member.unit) == id) {
            return Err(format!("{} is in the squad twice", text::quoted(id)));
        }
        let found = self.recruits().find(|unit| id_of(*unit) == id);
        found.ok_or_else(|| text::unknown("recruit", id, self.recruits().map(id_of)))
    }

    /// The skirmish, while it runs.
    pub(crate) fn skirmish(&self) -> Option<&Battle> {
        self.battle.as_ref().filter(|it| it.result().is_none())
    }

    /// The one that is being fought, or is next, or was last.
    fn map(&self) -> &MapDef {
        let leg = self.stars.len().min(self.route.len() - 1);
        &self.content.maps()[self.route[leg]]
    }

    pub(crate) fn totals(&self) -> Stats {
        let mut totals = self.totals;
        if let Some(battle) = self.skirmish() {
            totals += battle.combat().stats();
        }
        totals
    }

    /// Each member's health and maximum as things stand.
    pub(crate) fn health(&self) -> Vec<(u32, u32)> {
        let health = |(place, member): (usize, &Member)| match self.skirmish() {
            Some(battle) => battle.health(battle.board().placed[place].id),
            None => (member.hp, self.unit_of(member).hp),
        };
        self.squad.iter().enumerate().map(health).collect()
    }

    /// In the order that commands name them by.
    pub(crate) fn picks(&self) -> Vec<Pick> {
        if self.result.is_some() || self.skirmish().is_some() {
            Vec::new()
        } else if self.squad.len() < SQUAD_SIZE {
            self.recruits().map(Pick::Recruit).collect()
        } else {
            let offers = self.offers.iter();
            let upgrades = offers.map(|&(member, upgrade)| Pick::Upgrade(member, upgrade));
            upgrades.chain([Pick::Rest]).collect()
        }
    }

    fn choose(&mut self, pick: Pick) {
        self.battle = None;
        match pick {
            Pick::Recruit(unit) => self.squad.push(Member {
                unit,
                upgrades: Upgrades::default(),
                hp: self.units()[unit].hp,
            }),
            Pick::Upgrade(place, upgrade) => {
                self.offers.retain(|offer| *offer != (place, upgrade));
                let member = self.squad[place];
                self.squad[place].upgrades = member.upgrades.with(upgrade);
                self.heal(place, self.units()[member.unit].upgrades[upgrade].hp);
            }
            Pick::Rest => (0..SQUAD_SIZE).for_each(|place| self.heal(place, u32::MAX)),
        }
        self.picks_left = self.picks_left.saturating_sub(1);
        if self.squad.len() == SQUAD_SIZE && self.picks_left == 0 {
            self.start_map();
        }
    }

    fn heal(&mut self, place: usize, amount: u32) {
        let member = self.squad[place];
        self.squad[place].hp = member
            .hp
            .saturating_add(amount)
            .min(self.unit_of(&member).hp);
    }

    /// The tour is lost if no layout can be won.
    fn start_map(&mut self) {
        self.offers.clear();
        let seed = Seed(self.streams.below(DRAWS, u32::MAX).into());
        let rules = self.content.tactics_rules();
        let eased = EASED[self.stars.len()];
        self.battle = Battle::begin(rules, self.map(), Party::Squad(&self.squad), eased, seed).ok();
        if self.battle.is_none() {
            self.result = Some(FightResult::Lost);
        }
        self.finish_map_if_over();
    }

    fn finish_map_if_over(&mut self) {
        let Some(battle) = &self.battle else { return };
        let Some(result) = battle.result() else {
            return;
        };
        self.totals += battle.combat().stats();
        for (member, placed) in self.squad.iter_mut().zip(&battle.board().placed) {
            member.hp = battle.hp(placed.id);
        }
        let stars = Stars {
            bonus: battle.has_met_its_bonus(),
            nobody_fell: self.squad.iter().all(|member| member.hp > 0),
        };
        if result == FightResult::Won {
            self.stars.push(stars);
        }
        if result == FightResult::Lost || self.stars.len() == self.route.len() {
            self.result = Some(result);
            return;
        }
        self.picks_left = 1 + u32::from(stars.bonus);
        for place in 0..SQUAD_SIZE {
            self.heal(place, RECOVERY);
            self.offer_an_upgrade(place);
        }
    }

    fn offer_an_upgrade(&mut self, place: usize) {
        let member = self.squad[place];
        let all = 0..self.units()[member.unit].upgrades.len();
        let mut untaken: Vec<usize> = all.filter(|it| !member.upgrades.has(*it)).collect();
        self.streams.shuffle(DRAWS, &mut untaken);
        self.offers.extend(untaken.pop().map(|it| (place, it)));
    }
}

/// Generated maps, act by act, with none twice while another is to be had.
fn draw_route(content: &Content, streams: &mut Streams) -> Option<Vec<usize>> {
    let generated = content.maps_in_play().filter(|(_, map)| map.is_generated());
    let mut maps: Vec<_> = generated.map(|(index, map)| (index, map.act)).collect();
    streams.shuffle(DRAWS, &mut maps);
    let acts = Vec::from_iter(BTreeSet::from_iter(maps.iter().map(|(_, act)| *act)));
    let mut route: Vec<usize> = Vec::new();
    for leg in 0..EASED.len() {
        let act = acts.get(leg * acts.len() / EASED.len())?;
        let of_the_act = maps.iter().filter(|it| it.1 == *act).map(|it| it.0);
        let times_met = |map: &usize| route.iter().filter(|it| *it == map).count();
        route.push(of_the_act.min_by_key(times_met)?);
    }
    Some(route)
}
