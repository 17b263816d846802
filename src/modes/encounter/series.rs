//! Which fights an encounter is made of.

use crate::combat::{Rank, Start};
use crate::content::{Content, ENCOUNTERS, EncounterDef, MOST_ENEMIES};
use crate::data::{Named, text};
use crate::rng::{Stream, Streams};
use crate::turns::LoadError;

const SERIES: Stream = Stream::new("encounters");

/// One place in a series.
#[derive(Clone, Copy)]
enum Rung {
    Early,
    Late,
    Elite,
    Boss,
}

const LADDER: [Rung; 5] = [
    Rung::Early,
    Rung::Early,
    Rung::Late,
    Rung::Elite,
    Rung::Boss,
];

impl Rung {
    fn takes(self, encounter: &EncounterDef) -> bool {
        match self {
            Self::Early => encounter.rank == Rank::Normal && encounter.early,
            Self::Late => encounter.rank == Rank::Normal && !encounter.early,
            Self::Elite => encounter.rank == Rank::Elite,
            Self::Boss => encounter.rank == Rank::Boss,
        }
    }
}

/// Different encounters of the first act. A rung that the content has none for is left out.
pub(super) fn draw_series(content: &Content, streams: &mut Streams) -> Vec<EncounterDef> {
    let first_act = content.acts_played().next();
    let mut left: Vec<&EncounterDef> = content
        .encounters_in_play()
        .filter(|encounter| Some(encounter.act) == first_act)
        .collect();
    let mut series = Vec::new();
    for rung in LADDER {
        let fitting: Vec<usize> = (0..left.len())
            .filter(|place| rung.takes(left[*place]))
            .collect();
        if let Some(&place) = fitting.get(streams.index(SERIES, fitting.len())) {
            series.push(left.remove(place).clone());
        }
    }
    series
}

pub(super) fn find_encounter(content: &Content, id: &str) -> Result<EncounterDef, LoadError> {
    let index = content.find(ENCOUNTERS, id)?;
    Ok(content.encounters()[index].clone())
}

/// An encounter with no id, named after its enemies.
pub(super) fn of_enemies(content: &Content, ids: &[String]) -> Result<EncounterDef, LoadError> {
    if !(1..=MOST_ENEMIES).contains(&ids.len()) {
        return Err(format!("a fight has 1 to {MOST_ENEMIES} enemies, not {}", ids.len()).into());
    }
    let definitions = content.definitions();
    let mut enemies = Vec::new();
    let mut names = Vec::new();
    let mut rank = Rank::Normal;
    for id in ids {
        let found = definitions.find_enemy(id)?;
        let enemy = definitions.enemy(found);
        enemies.push(found);
        names.push(enemy.named().name());
        rank = rank.max(enemy.rank());
    }
    Ok(EncounterDef {
        scenery: None,
        ending: None,
        named: Named::new("", Some(&text::listed(&names, "and"))),
        act: 1,
        rank,
        early: false,
        is_removed: false,
        start: Start::new(enemies),
    })
}
