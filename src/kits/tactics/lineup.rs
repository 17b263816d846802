//! Reading who stands where from a map's rows.

use super::field::{MAX_ALLIES, MAX_ENEMIES, Spawn};
use super::ground::Terrain;
use super::map::RawMap;
use super::tile::Tile;
use super::unit::UNITS;
use crate::combat::FighterId;
use crate::combat::defs::Linker;
use crate::data::text::quoted;
use crate::data::{Id, Map, Slot};

const HERO_MARK: char = '@';
/// On a map with nothing to defend it is a character like any other.
const WARD_MARK: char = '*';

/// The unit that each character of the rows stands for.
pub(super) struct Legend {
    hero: usize,
    ward: Option<usize>,
    allies: Vec<(char, usize)>,
    enemies: Vec<(char, usize)>,
}

impl Legend {
    pub fn link(raw: &RawMap, hero: usize, ward: Option<usize>, linker: &mut Linker<'_>) -> Self {
        Self {
            hero,
            ward: raw.defend.given.then(|| ward.unwrap_or(0)),
            allies: link_marks(&raw.allies, linker),
            enemies: link_marks(&raw.enemies, linker),
        }
    }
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

/// The units that the rows place, in reading order, before their numbers are checked.
#[derive(Default)]
pub(super) struct Lineup {
    heroes: Vec<Spawn>,
    allies: Vec<Spawn>,
    /// Each with its unit. Its id follows the allies'.
    wards: Vec<(usize, Tile)>,
    enemies: Vec<Spawn>,
    /// The enemies whose character is the map's `leader`.
    leaders: Vec<FighterId>,
}

impl Lineup {
    pub fn read(raw: &RawMap, legend: &Legend, linker: &mut Linker<'_>) -> Self {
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
                if let Some(unit) = legend.ward.filter(|_| mark == WARD_MARK) {
                    lineup.wards.push((unit, at));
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

    pub fn leader(&self) -> Option<FighterId> {
        self.leaders.last().copied()
    }

    /// In id order, and the id of what must be defended.
    pub fn into_spawns(self) -> (Vec<Spawn>, Option<FighterId>) {
        let id = FighterId::ally(self.allies.len() as u16 + 1);
        let ward = self.wards.first().map(|&(unit, at)| Spawn { id, unit, at });
        let spawns = [self.heroes, self.allies, Vec::from_iter(ward), self.enemies];
        (spawns.concat(), ward.map(|it| it.id))
    }

    pub fn check(&self, raw: &RawMap, linker: &mut Linker<'_>) {
        let heroes = self.heroes.len();
        if heroes != 1 {
            let message = format!("a map has one hero, {HERO_MARK}, not {heroes}");
            linker.faults.error(raw.rows.at, message);
        }
        let wards = self.wards.len();
        if raw.defend.given && wards != 1 {
            let message = format!("a map with \"defend\" has one {WARD_MARK}, not {wards}");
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
