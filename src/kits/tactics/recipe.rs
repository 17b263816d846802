//! A generated map's recipe, and drawing its enemies and its goal from a seed.

use super::bonus::{Bonus, RawBonus};
use super::field::{Goal, MAX_ALLIES, MAX_ENEMIES, MAX_ENEMIES_IN_ALL};
use super::unit::UNITS;
use crate::combat::FighterId;
use crate::combat::defs::Linker;
use crate::data::{Id, Slot, record};
use crate::rng::{Seed, Stream, Streams};

const ROSTERS: Stream = Stream::new("rosters");
/// Of each terrain. All three together leave room for every unit.
const MAX_TILES: i64 = 12;
const MAX_REINFORCEMENTS: i64 = (MAX_ENEMIES_IN_ALL - MAX_ENEMIES) as i64;
/// An eased roster keeps this many while it has reinforcements to lose.
const FEW_ENEMIES: usize = 3;

record! {
    /// What a generated map is made from. It is 8 by 8, and is checked to be winnable.
    pub(crate) struct RawRecipe as "Recipe" {
        /// How many tiles are wall, up to 12. Default: 5.
        optional walls = "walls": i64 where 0..=MAX_TILES,
        /// How many are cover, up to 12. Default: 4.
        optional cover = "cover": i64 where 0..=MAX_TILES,
        /// How many are hazard, in pools, up to 12. Default: 6.
        optional water = "water": i64 where 0..=MAX_TILES,
        /// The units that the hero's two allies are drawn from.
        optional allies = "allies": Vec<Slot<Id>>,
        /// The units that enemies are dealt from, like cards. List one twice to meet it more often.
        required enemies = "enemies": Vec<Slot<Id>>,
        /// How many stand at the start, from 1 to 6. Default: 4.
        optional count = "count": i64 where 1..=MAX_ENEMIES as i64,
        /// How many more come, one a turn from turn 2, up to 3. Default: 2.
        optional reinforcements = "reinforcements": i64 where 0..=MAX_REINFORCEMENTS,
        /// With these, some layouts are won by felling one of them, who is among the `count`.
        optional leaders = "leaders": Vec<Slot<Id>>,
        /// With this, some are won by living through so many turns.
        optional survive = "survive": i64 where 1..=99,
        /// Each layout has one of those that suit it.
        optional bonuses = "bonuses": Vec<Slot<RawBonus>>,
    }
}

/// Units are indices into the kit's `units`.
#[derive(Clone, Debug)]
pub(super) struct Recipe {
    pub walls: usize,
    pub cover: usize,
    pub water: usize,
    pub ward: Option<usize>,
    pub bonuses: Vec<Bonus>,
    hero: usize,
    allies: Vec<usize>,
    enemies: Vec<usize>,
    count: usize,
    reinforcements: usize,
    leaders: Vec<usize>,
    survive: Option<u32>,
}

/// Who fights on a generated map, and for what.
pub(super) struct Roster {
    pub goal: Goal,
    /// The hero first.
    pub party: Vec<usize>,
    /// Any leader first.
    pub enemies: Vec<usize>,
    pub reinforcements: Vec<usize>,
}

impl Recipe {
    /// `None` only if a fault has been noted.
    pub fn link(
        raw: &RawRecipe,
        hero: usize,
        ward: Option<usize>,
        linker: &mut Linker<'_>,
    ) -> Option<Self> {
        if raw.enemies.is_empty_list() {
            let message = "a generated map needs an enemy to deal from";
            linker.faults.error(raw.enemies.at, message);
        }
        let mut number = |slot: &Slot<i64>, least, most, default| {
            slot.within(least, most, linker.faults).unwrap_or(default) as usize
        };
        let bonuses = raw.bonuses.items();
        let recipe = Self {
            walls: number(&raw.walls, 0, MAX_TILES, 5),
            cover: number(&raw.cover, 0, MAX_TILES, 4),
            water: number(&raw.water, 0, MAX_TILES, 6),
            count: number(&raw.count, 1, MAX_ENEMIES as i64, 4),
            reinforcements: number(&raw.reinforcements, 0, MAX_REINFORCEMENTS, 2),
            survive: raw.survive.within(1, 99, linker.faults).map(|it| it as u32),
            allies: linker.entries(UNITS, &raw.allies),
            enemies: linker.entries(UNITS, &raw.enemies),
            leaders: linker.entries(UNITS, &raw.leaders),
            bonuses: bonuses
                .filter_map(|(it, _)| Bonus::link(it, linker))
                .collect(),
            hero,
            ward,
        };
        (!recipe.enemies.is_empty()).then_some(recipe)
    }

    /// With `eased` enemies fewer than in full.
    pub fn roster(&self, eased: usize, seed: Seed) -> Roster {
        let mut streams = Streams::new(seed);
        let mut shuffled = |units: &[usize]| {
            let mut units = units.to_vec();
            streams.shuffle(ROSTERS, &mut units);
            units
        };
        let allies = shuffled(&self.allies).into_iter().take(MAX_ALLIES);
        let leader = shuffled(&self.leaders).pop();
        let mut dealt = shuffled(&self.enemies).into_iter().cycle();

        let mut goals = vec![Goal::Rout];
        goals.extend(leader.map(|_| Goal::Leader(FighterId::enemy(1))));
        goals.extend(self.survive.map(Goal::Survive));
        let goal = goals[streams.index(ROSTERS, goals.len())];
        let leader = leader.filter(|_| matches!(goal, Goal::Leader(_)));
        let enemies = leader.into_iter().chain(&mut dealt).take(self.count);
        let mut roster = Roster {
            goal,
            party: std::iter::once(self.hero).chain(allies).collect(),
            enemies: enemies.collect(),
            reinforcements: dealt.take(self.reinforcements).collect(),
        };
        (0..eased).for_each(|_| roster.ease());
        roster
    }
}

impl Roster {
    /// Takes away one enemy, unless only one is left. The first reinforcement stays while it can.
    pub fn ease(&mut self) {
        let kept = usize::from(self.enemies.len() > FEW_ENEMIES);
        if self.reinforcements.len() > kept {
            self.reinforcements.pop();
        } else if self.enemies.len() > 1 {
            self.enemies.pop();
        }
    }
}
