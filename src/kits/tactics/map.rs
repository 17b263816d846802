//! Maps: rows of characters, who stands where, and how they are won.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Ground, Terrain, Tile, UNITS};
use crate::combat::FighterId;
use crate::combat::defs::Linker;
use crate::data::text::quoted;
use crate::data::{Collection, Id, Map, Named, Slot, record};

pub(crate) const MAPS: Collection = Collection {
    key: "maps",
    noun: "map",
};
/// As many as the side panel lists at 80×22.
pub(super) const MOST_ALLIES: usize = 2;
pub(super) const MOST_FOES: usize = 6;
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
        optional act = "act": i64,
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
        optional survive = "survive": i64,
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
    pub(super) ground: Arc<Ground>,
    pub goal: Goal,
    /// In id order, each with its unit.
    pub(super) lineup: Vec<(FighterId, usize, Tile)>,
}

fn legend(raw: &Slot<Map<Id>>, linker: &mut Linker<'_>) -> Vec<(char, usize)> {
    let entry = |(key, at, id): &(String, _, Slot<Id>)| {
        let mark = key
            .parse()
            .ok()
            .filter(|mark| *mark != HERO_MARK && Terrain::of(*mark).is_none());
        if mark.is_none() {
            linker.faults.error(
                *at,
                format!(
                    "{} is not one character other than . # + ~ and @",
                    quoted(key)
                ),
            );
        }
        Some((mark?, linker.entry(UNITS, id).unwrap_or(0)))
    };
    raw.entries().iter().filter_map(entry).collect()
}

impl MapDef {
    /// `None` only if a fault has been noted.
    pub fn link(raw: &RawMap, linker: &mut Linker<'_>) -> Option<Self> {
        let hero = linker.entry(UNITS, &raw.hero);
        let allies = legend(&raw.allies, linker);
        let enemies = legend(&raw.enemies, linker);
        let act = raw.act.within(1, 99, linker.faults);
        let survive = raw.survive.within(1, 99, linker.faults);
        raw.rows.get()?;
        let bare = |(row, _): (&String, _)| {
            row.chars()
                .map(|mark| Terrain::of(mark).unwrap_or(Terrain::Floor).mark())
                .collect()
        };
        let ground = Ground::try_from(raw.rows.items().map(bare).collect::<Vec<String>>());
        let ground = ground
            .map_err(|cause| linker.faults.error(raw.rows.at, cause))
            .ok()?;

        let mut heroes = Vec::new();
        let mut friends = Vec::new();
        let mut foes = Vec::new();
        let mut leaders = Vec::new();
        for (row, (marks, at)) in (0..).zip(raw.rows.items()) {
            for (column, mark) in (0..)
                .zip(marks.chars())
                .filter(|(_, mark)| Terrain::of(*mark).is_none())
            {
                let tile = Tile(column, row);
                let unit = |legend: &[(char, usize)]| {
                    legend
                        .iter()
                        .find(|(known, _)| *known == mark)
                        .map(|(_, unit)| *unit)
                };
                match (unit(&allies), unit(&enemies)) {
                    _ if mark == HERO_MARK => {
                        heroes.push((FighterId::HERO, hero.unwrap_or(0), tile))
                    }
                    (Some(unit), None) => {
                        friends.push((FighterId::ally(friends.len() as u16 + 1), unit, tile))
                    }
                    (None, Some(unit)) => {
                        let id = FighterId::enemy(foes.len() as u16 + 1);
                        leaders.extend(
                            (raw.leader.text() == Some(mark.encode_utf8(&mut [0; 4])))
                                .then_some(id),
                        );
                        foes.push((id, unit, tile));
                    }
                    _ => linker.faults.error(
                        at,
                        format!(
                            "{} must be in one of \"allies\" and \"enemies\"",
                            quoted(&mark.to_string())
                        ),
                    ),
                }
            }
        }
        let complaints = [
            (
                heroes.len() != 1,
                raw.rows.at,
                format!("a map has one hero, {HERO_MARK}, not {}", heroes.len()),
            ),
            (
                friends.len() > MOST_ALLIES,
                raw.rows.at,
                format!(
                    "a map has at most {MOST_ALLIES} allies, not {}",
                    friends.len()
                ),
            ),
            (
                !(1..=MOST_FOES).contains(&foes.len()),
                raw.rows.at,
                format!("a map has 1 to {MOST_FOES} enemies, not {}", foes.len()),
            ),
            (
                raw.leader.given && leaders.len() != 1,
                raw.leader.at,
                "the leader is the character of exactly one enemy on the map".into(),
            ),
            (
                raw.leader.given && raw.survive.given,
                raw.survive.at,
                "a map has \"leader\" or \"survive\", not both".into(),
            ),
        ];
        complaints
            .into_iter()
            .filter(|(holds, ..)| *holds)
            .for_each(|(_, at, message)| linker.faults.error(at, message));
        Some(Self {
            named: Named::new(raw.id.text()?, raw.name.text()),
            text: raw.text.text().unwrap_or_default().into(),
            act: act.map(|act| act as u32),
            ground: ground.into(),
            goal: leaders
                .pop()
                .map(Goal::Leader)
                .or(survive.map(|turns| Goal::Survive(turns as u32)))
                .unwrap_or(Goal::Rout),
            lineup: [heroes, friends, foes].concat(),
        })
    }
}
