//! Maps as packs write them: drawn in rows, or generated from a recipe.

use super::bonus::{Bonus, RawBonus};
use super::field::{Field, Goal, MAX_ENEMIES_IN_ALL};
use super::ground::{Ground, Terrain};
use super::lineup::{Legend, Lineup};
use super::recipe::{RawRecipe, Recipe};
use super::reinforcements::{RawReinforcement, Reinforcement};
use super::unit::UNITS;
use crate::combat::defs::Linker;
use crate::data::{Collection, Id, Map, Named, Slot, record};
use crate::rng::Seed;

pub(crate) const MAPS: Collection = Collection::shipped("maps", "map");

record! {
    /// A skirmish. It is won by a rout, and also by whichever of `leader` and `survive` it has.
    /// It has `rows` and `enemies`, or else `generate`.
    pub(crate) struct RawMap as "Map" {
        /// How `skirmish` and `sim` name it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// A line about it.
        optional text = "text": String,
        /// The act of the campaign in which it is met. Default: none.
        optional act = "act": i64 where 1..=99,
        /// Up to 8 by 8: `.` is floor, `#` wall, `+` cover, `~` hazard and `@` the hero.
        /// Any other character is a unit, on floor.
        optional rows = "rows": Vec<Slot<String>>,
        /// The hero's unit. In a campaign the hero's own name and health take the place of the
        /// unit's, and its own `unit`, if it has one, of the rest.
        required hero = "hero": Id,
        /// The unit that each character stands for, on the hero's side: two on the map at most.
        optional allies = "allies": Map<Id>,
        /// The same for the enemies: one to six. They strike in reading order.
        optional enemies = "enemies": Map<Id>,
        /// The character of the one enemy whose fall wins.
        optional leader = "leader": String,
        /// Living through so many turns wins.
        optional survive = "survive": i64 where 1..=99,
        /// A unit that takes no orders, and whose fall loses. It stands on the `*` of the rows.
        optional defend = "defend": Id,
        /// An aim beside the goal.
        optional bonus = "bonus": Box<RawBonus>,
        /// Enemies who come later. With the first ones they are nine at most.
        optional reinforcements = "reinforcements": Vec<Slot<RawReinforcement>>,
        /// Lays the map out afresh from each seed.
        optional generate = "generate": Box<RawRecipe>,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct MapDef {
    pub named: Named,
    pub text: String,
    pub act: Option<u32>,
    /// A later pack has taken it out of play.
    pub is_removed: bool,
    pub(super) source: Source,
}

#[derive(Clone, Debug)]
pub(super) enum Source {
    Drawn(Field),
    Generated(Recipe),
}

impl MapDef {
    pub fn is_generated(&self) -> bool {
        matches!(self.source, Source::Generated(_))
    }

    /// Its one layout; or of a generated map, one that it might have.
    pub fn sample_field(&self) -> Field {
        match &self.source {
            Source::Drawn(field) => field.clone(),
            Source::Generated(recipe) => recipe.lay_out(&recipe.roster(0, Seed(0)), Seed(0)),
        }
    }

    /// The index of each enemy's unit, the reinforcements last.
    pub fn enemy_units(&self, eased: usize, seed: Seed) -> Vec<usize> {
        match &self.source {
            Source::Drawn(field) => field.enemy_units(),
            Source::Generated(recipe) => {
                let roster = recipe.roster(eased, seed);
                [roster.enemies, roster.reinforcements].concat()
            }
        }
    }

    /// `None` only if a fault has been noted.
    pub fn link(raw: &RawMap, linker: &mut Linker<'_>) -> Option<Self> {
        let act = raw.act.within(1, 99, linker.faults);
        let hero = linker.entry(UNITS, &raw.hero).unwrap_or(0);
        let ward = linker.entry(UNITS, &raw.defend);
        let source = if raw.generate.given {
            refuse_what_is_drawn(raw, linker);
            Source::Generated(Recipe::link(raw.generate.get()?, hero, ward, linker)?)
        } else {
            Source::Drawn(link_field(raw, hero, ward, linker)?)
        };
        Some(Self {
            named: Named::new(raw.id.text()?, raw.name.text()),
            text: raw.text.text().unwrap_or_default().into(),
            act: act.map(|act| act as u32),
            is_removed: linker.is_removed(MAPS, &raw.id),
            source,
        })
    }
}

fn refuse_what_is_drawn(raw: &RawMap, linker: &mut Linker<'_>) {
    for (key, place) in [
        ("rows", raw.rows.place()),
        ("allies", raw.allies.place()),
        ("enemies", raw.enemies.place()),
        ("leader", raw.leader.place()),
        ("survive", raw.survive.place()),
        ("bonus", raw.bonus.place()),
        ("reinforcements", raw.reinforcements.place()),
    ] {
        if let Some(place) = place {
            let message = format!("a map with \"generate\" has no \"{key}\" beside that");
            linker.faults.error(place, message);
        }
    }
}

fn link_field(
    raw: &RawMap,
    hero: usize,
    ward: Option<usize>,
    linker: &mut Linker<'_>,
) -> Option<Field> {
    linker.require(&raw.rows, "rows", "a map without \"generate\"");
    linker.require(&raw.enemies, "enemies", "a map without \"generate\"");
    let legend = Legend::link(raw, hero, ward, linker);
    let survive = raw.survive.within(1, 99, linker.faults);
    let bonus = raw.bonus.get().and_then(|it| Bonus::link(it, linker));
    let ground = link_ground(raw, linker);
    let mut reinforcements = Vec::new();
    for (raw, _) in raw.reinforcements.items() {
        reinforcements.extend(Reinforcement::link(raw, ground.as_ref(), linker));
    }
    reinforcements.sort_by_key(|it| it.turn);
    let ground = ground?;
    let lineup = Lineup::read(raw, &legend, linker);
    lineup.check(raw, linker);

    let goal = match (lineup.leader(), survive) {
        (Some(leader), _) => Goal::Leader(leader),
        (None, Some(turns)) => Goal::Survive(turns as u32),
        (None, None) => Goal::Rout,
    };
    let (spawns, ward) = lineup.into_spawns();
    let field = Field {
        ground: ground.into(),
        goal,
        ward,
        bonus,
        spawns,
        reinforcements,
    };
    let enemies = field.enemy_units().len();
    if enemies > MAX_ENEMIES_IN_ALL && raw.reinforcements.given {
        let message =
            format!("a map has at most {MAX_ENEMIES_IN_ALL} enemies in all, not {enemies}");
        linker.faults.error(raw.reinforcements.at, message);
    }
    if let Some(lack) = bonus.and_then(|bonus| bonus.lack_in(&field)) {
        let message = format!("this bonus needs {lack}");
        linker.faults.error(raw.bonus.at, message);
    }
    Some(field)
}

/// The terrain of the rows, with floor under each unit.
fn link_ground(raw: &RawMap, linker: &mut Linker<'_>) -> Option<Ground> {
    raw.rows.get()?;
    let terrain_mark = |mark| Terrain::from_mark(mark).unwrap_or(Terrain::Floor).mark();
    let rows: Vec<String> = raw
        .rows
        .items()
        .map(|(row, _)| row.chars().map(terrain_mark).collect())
        .collect();
    match Ground::try_from(rows) {
        Ok(ground) => Some(ground),
        Err(message) => {
            linker.faults.error(raw.rows.at, message);
            None
        }
    }
}
