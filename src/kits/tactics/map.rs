//! Maps: rows of characters, who stands where, and how they are won.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ground::{Ground, Terrain, UNREACHABLE};
use super::tile::Tile;
use super::unit::{Gait, UNITS, UnitDef};
use crate::combat::defs::Linker;
use crate::combat::{FighterId, Side};
use crate::data::text::quoted;
use crate::data::{Collection, Id, Map, Named, Slot, record};

pub(crate) const MAPS: Collection = Collection::shipped("maps", "map");
/// As many as the side panel lists at 80×22.
pub(super) const MAX_ALLIES: usize = 2;
pub(super) const MAX_ENEMIES: usize = 6;
const HERO_MARK: char = '@';

record! {
    /// A skirmish. It is won by a rout, and also by whichever of `leader` and `survive` it has.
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
        required rows = "rows": Vec<Slot<String>>,
        /// The hero's unit.
        /// In a campaign the hero's own name and health take the place of the unit's.
        required hero = "hero": Id,
        /// The unit that each character stands for, on the hero's side: two on the map at most.
        optional allies = "allies": Map<Id>,
        /// The same for the enemies: one to six. They strike in reading order.
        required enemies = "enemies": Map<Id>,
        /// The character of the one enemy whose fall wins.
        optional leader = "leader": String,
        /// Living through so many turns wins.
        optional survive = "survive": i64 where 1..=99,
    }
}

/// How a skirmish is won. Defeating every enemy always wins too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// Defeat every enemy.
    Rout,
    /// Defeat this enemy.
    Leader(FighterId),
    /// Live through this many turns.
    Survive(u32),
}

#[derive(Clone, Debug)]
pub(crate) struct MapDef {
    pub named: Named,
    pub text: String,
    pub act: Option<u32>,
    pub ground: Arc<Ground>,
    pub goal: Goal,
    /// A later pack has taken it out of play.
    pub is_removed: bool,
    /// In id order: the hero, the allies and the enemies.
    pub(super) spawns: Vec<Spawn>,
}

/// Where a fighter starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spawn {
    pub id: FighterId,
    /// An index into the kit's `units`.
    pub unit: usize,
    pub at: Tile,
}

impl MapDef {
    /// Where each fighter starts.
    pub fn places(&self) -> impl Iterator<Item = (FighterId, Tile)> {
        self.spawns.iter().map(|spawn| (spawn.id, spawn.at))
    }

    /// The index of each enemy's unit.
    pub fn enemy_units(&self) -> impl Iterator<Item = usize> {
        let enemies = self.spawns.iter().filter(|it| it.id.side() == Side::Enemy);
        enemies.map(|spawn| spawn.unit)
    }

    /// An enemy that can't come to the hero's side, nor that to it, unless it is enough to survive.
    pub fn walled_off_enemy<'a>(&self, units: &'a [UnitDef]) -> Option<&'a UnitDef> {
        let side = |side| self.spawns.iter().filter(move |it| it.id.side() == side);
        let flies = |spawn: &Spawn| units[spawn.unit].gait == Gait::Fly;
        if side(Side::Player).any(flies) || matches!(self.goal, Goal::Survive(_)) {
            return None;
        }
        let steps = self.ground.distances(side(Side::Player).map(|it| it.at));
        let enemy = side(Side::Enemy).find(|it| steps.at(it.at) == UNREACHABLE && !flies(it))?;
        Some(&units[enemy.unit])
    }

    /// `None` only if a fault has been noted.
    pub fn link(raw: &RawMap, linker: &mut Linker<'_>) -> Option<Self> {
        let legend = Legend {
            hero: linker.entry(UNITS, &raw.hero).unwrap_or(0),
            allies: link_marks(&raw.allies, linker),
            enemies: link_marks(&raw.enemies, linker),
        };
        let act = raw.act.within(1, 99, linker.faults);
        let survive = raw.survive.within(1, 99, linker.faults);
        let ground = link_ground(raw, linker)?;
        let lineup = Lineup::read(raw, &legend, linker);
        lineup.check(raw, linker);

        let goal = match (lineup.leaders.last(), survive) {
            (Some(leader), _) => Goal::Leader(*leader),
            (None, Some(turns)) => Goal::Survive(turns as u32),
            (None, None) => Goal::Rout,
        };
        Some(Self {
            named: Named::new(raw.id.text()?, raw.name.text()),
            text: raw.text.text().unwrap_or_default().into(),
            act: act.map(|act| act as u32),
            ground: ground.into(),
            goal,
            is_removed: linker.is_removed(MAPS, &raw.id),
            spawns: [lineup.heroes, lineup.allies, lineup.enemies].concat(),
        })
    }
}

/// The unit that each character of the rows stands for.
struct Legend {
    hero: usize,
    allies: Vec<(char, usize)>,
    enemies: Vec<(char, usize)>,
}

fn link_marks(raw: &Slot<Map<Id>>, linker: &mut Linker<'_>) -> Vec<(char, usize)> {
    let mut marks = Vec::new();
    for (key, at, id) in raw.entries() {
        match key.parse() {
            Ok(mark) if mark != HERO_MARK && Terrain::from_mark(mark).is_none() => {
                let unit = linker.entry(UNITS, id).unwrap_or(0);
                marks.push((mark, unit));
            }
            _ => {
                let key = quoted(key);
                let message = format!("{key} is not one character other than . # + ~ and @");
                linker.faults.error(*at, message);
            }
        }
    }
    marks
}

fn find_unit(marks: &[(char, usize)], wanted: char) -> Option<usize> {
    let (_, unit) = marks.iter().find(|(mark, _)| *mark == wanted)?;
    Some(*unit)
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

/// The units that the rows place, in reading order, before their numbers are checked.
#[derive(Default)]
struct Lineup {
    heroes: Vec<Spawn>,
    allies: Vec<Spawn>,
    enemies: Vec<Spawn>,
    /// The enemies whose character is the map's `leader`.
    leaders: Vec<FighterId>,
}

impl Lineup {
    fn read(raw: &RawMap, legend: &Legend, linker: &mut Linker<'_>) -> Self {
        let leader_mark: Option<char> = raw.leader.text().and_then(|text| text.parse().ok());
        let mut lineup = Self::default();
        for (row, (marks, place)) in (0..).zip(raw.rows.items()) {
            for (column, mark) in (0..).zip(marks.chars()) {
                if Terrain::from_mark(mark).is_some() {
                    continue;
                }
                let at = Tile(column, row);
                if mark == HERO_MARK {
                    let id = FighterId::HERO;
                    let unit = legend.hero;
                    lineup.heroes.push(Spawn { id, unit, at });
                    continue;
                }
                let ally = find_unit(&legend.allies, mark);
                let enemy = find_unit(&legend.enemies, mark);
                match (ally, enemy) {
                    (Some(unit), None) => {
                        let id = FighterId::ally(lineup.allies.len() as u16 + 1);
                        lineup.allies.push(Spawn { id, unit, at });
                    }
                    (None, Some(unit)) => {
                        let id = FighterId::enemy(lineup.enemies.len() as u16 + 1);
                        lineup.enemies.push(Spawn { id, unit, at });
                        if leader_mark == Some(mark) {
                            lineup.leaders.push(id);
                        }
                    }
                    _ => {
                        let mark = quoted(&mark.to_string());
                        let message =
                            format!("{mark} must be in one of \"allies\" and \"enemies\"");
                        linker.faults.error(place, message);
                    }
                }
            }
        }
        lineup
    }

    fn check(&self, raw: &RawMap, linker: &mut Linker<'_>) {
        let heroes = self.heroes.len();
        if heroes != 1 {
            let message = format!("a map has one hero, {HERO_MARK}, not {heroes}");
            linker.faults.error(raw.rows.at, message);
        }
        let allies = self.allies.len();
        if allies > MAX_ALLIES {
            let message = format!("a map has at most {MAX_ALLIES} allies, not {allies}");
            linker.faults.error(raw.rows.at, message);
        }
        let enemies = self.enemies.len();
        if !(1..=MAX_ENEMIES).contains(&enemies) {
            let message = format!("a map has 1 to {MAX_ENEMIES} enemies, not {enemies}");
            linker.faults.error(raw.rows.at, message);
        }
        if raw.leader.given && self.leaders.len() != 1 {
            let message = "the leader is the character of exactly one enemy on the map";
            linker.faults.error(raw.leader.at, message);
        }
        if raw.leader.given && raw.survive.given {
            let message = "a map has \"leader\" or \"survive\", not both";
            linker.faults.error(raw.survive.at, message);
        }
    }
}
